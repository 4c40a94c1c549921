//! What a diagnosis finds.

use crate::engine::mistakes::{Exhibit, Mistake};
use crate::engine::sanitizer::Alarm;
use crate::text::{Text, catalogue};

/// A cause's name in reports. Each is declared beside its experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CauseId(pub &'static str);

pub(crate) struct Cause {
    pub id: CauseId,
    /// What the experiment showed, and what to do.
    pub text: Text,
    pub line: Option<usize>,
}

impl CauseId {
    pub(super) fn shown_by(self, text: Text, line: impl Into<Option<usize>>) -> Cause {
        let line = line.into();
        Cause {
            id: self,
            text: Text::join([text].into_iter().chain(line.map(see_line)), " "),
            line,
        }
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

/// Lines of the source, each with its number.
pub(crate) struct Lines {
    pub file: String,
    pub lines: Vec<(usize, String)>,
    /// How many passing inputs do not run them; None for the line of a crash.
    pub passing_inputs: Option<usize>,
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
    Lines(Lines),
}

impl Clue {
    pub(crate) fn is_a_cause(&self) -> bool {
        matches!(self, Self::Mistakes(..) | Self::Cause(_))
    }
}

catalogue! {
    see_line(line) => "See line {line}.", "{line}번째 줄을 보세요.";
}
