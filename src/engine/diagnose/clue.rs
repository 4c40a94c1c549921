//! What a diagnosis finds.

use super::hot::HotLine;
use super::tally::Tally;
use crate::engine::mistakes::{Exhibit, Mistake};
use crate::engine::sanitizer::Alarm;
use crate::text::{Text, catalogue};

/// A cause's name in reports. Each is declared beside its experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CauseId(pub &'static str);

pub(crate) struct Cause {
    pub id: CauseId,
    /// What the experiment showed, and what to do.
    pub finding: Text,
    /// Where the edit that mends it goes, or else where it shows.
    pub line: Option<usize>,
}

impl CauseId {
    pub(in crate::engine) fn shown_by(self, text: Text, line: impl Into<Option<usize>>) -> Cause {
        Cause { id: self, finding: text, line: line.into() }
    }
}

impl Suspect {
    pub(super) fn has_an_edit(&self) -> bool {
        matches!(self.evidence, Evidence::Edit(_))
    }

    pub(super) fn mends_all(&self) -> bool {
        matches!(self.evidence, Evidence::Edit(tally) if tally.is_perfect())
    }
}

impl Cause {
    pub(super) fn suspect(&self) -> Option<Suspect> {
        Some(Suspect { line: self.line?, evidence: Evidence::Cause(self.id) })
    }

    pub(crate) fn text(&self) -> Text {
        Text::join([self.finding.clone()].into_iter().chain(self.line.map(see_line)), " ")
    }
}

/// What was observed, short of a confirmed cause.
pub(crate) struct Note {
    pub text: Text,
    pub(super) bearing: Bearing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bearing {
    /// It accounts for the failure, so no experiment is needed.
    Explains,
    Remark,
    /// It gives way to a cause.
    Guess,
}

impl Bearing {
    pub(super) fn note(self, text: Text) -> Note {
        Note { text, bearing: self }
    }
}

#[derive(Default)]
pub(super) struct Lines {
    /// The likeliest first.
    pub suspects: Vec<Suspect>,
    /// Those that each failing input runs, and no passing one.
    pub only_on_failure: Vec<usize>,
}

impl Lines {
    pub(super) fn into_clues(self) -> impl Iterator<Item = Clue> {
        let suspects = (!self.suspects.is_empty()).then_some(Clue::Suspects(self.suspects));
        suspects.into_iter().chain([Clue::Lines(self.only_on_failure)])
    }
}

/// A line to look at.
pub(crate) struct Suspect {
    pub line: usize,
    pub evidence: Evidence,
}

pub(crate) enum Evidence {
    /// How its best edit did.
    Edit(Tally),
    Cause(CauseId),
    Crash,
    Hot(HotLine),
}

/// What every failure has in common, and what the tests show of it.
pub(crate) struct Condition {
    pub text: Text,
    /// The inputs that meet it, and how many of those fail.
    pub inputs_with: usize,
    pub failures: usize,
    /// The inputs that do not. None of those fails.
    pub inputs_without: usize,
}

/// A diagnosis is a list of these, in this order, which is that of their strength.
pub(crate) enum Clue {
    /// Together they reproduce the solution, on so many inputs.
    Mistakes(Vec<Mistake>, usize),
    Cause(Cause),
    Note(Note),
    Exhibit(Exhibit),
    Alarm(Alarm),
    /// Nothing explains it. So many of the inputs that were drawn fail too.
    Frequency {
        failed: usize,
        drawn: usize,
    },
    Condition(Condition),
    /// How the wrong numbers stand to the right ones.
    Miscount(Text),
    /// A near input that passes.
    Neighbour(String),
    /// The likeliest first.
    Suspects(Vec<Suspect>),
    /// The line of a crash, or else those that only failing inputs run.
    Lines(Vec<usize>),
}

impl Clue {
    pub(crate) fn is_a_cause(&self) -> bool {
        matches!(self, Self::Mistakes(..) | Self::Cause(_))
    }
}

catalogue! {
    see_line(line) => "See line {line}.", "{line}번째 줄을 보세요.";
}
