//! What a check finds, as plain data.

use std::time::Duration;

use super::anatomy::Anatomy;
use super::clock::Step;
use super::coverage::Coverage;
use super::diagnose::{Cause, Clue, Suspect};
use super::fix::FixResult;
use super::guesswork::Reservations;
use super::sanitizer::Sanitizers;
use super::trace::TraceResult;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::run::Limits;
use crate::run::build_hint::BuildHint;
use crate::syntax::SourceFile;
use crate::text::Text;

pub(crate) struct Report {
    pub coverage: Coverage,
    pub finding: Finding,
    /// The steps that the clock ended, so that another run may find something else.
    pub cut_short: Vec<Step>,
}

pub(crate) enum Finding {
    Passed(Pass),
    Failed(Box<Failure>),
    NotBuilt(NotBuilt),
}

pub(crate) struct Pass {
    pub limits: Limits,
    /// Whether the problem has no other inputs than those that ran.
    pub exhaustive: bool,
    /// Whether the user chose the one input that ran.
    pub is_given: bool,
    /// Whether there is a reference, or a checker that needs none.
    pub can_grade: bool,
    /// Whether the search had inputs at the limits to run.
    pub knows_the_limits: bool,
    pub sanitizers: Sanitizers,
    /// For Java: the bytes that it takes with the judge's heap, if that is over the limit.
    pub with_judge_heap: Option<u64>,
    pub twins: TwinSurvey,
}

/// What the twins of a solution that passes have shown.
#[derive(Default)]
pub(crate) struct TwinSurvey {
    /// The names of those that ran.
    pub tried: Vec<Text>,
    pub hints: Vec<TwinHint>,
}

/// A difference that proves no fault.
#[derive(Clone)]
pub(crate) struct TwinHint {
    pub twin: Text,
    pub input: String,
    /// The solution's, and the twin's.
    pub outputs: [String; 2],
    pub why_no_proof: Text,
}

pub(crate) struct Failure {
    pub trial: Trial,
    pub anatomy: Anatomy,
    /// Whether containment is a likely cause.
    pub refused: bool,
    pub provenance: Provenance,
    pub limits: Limits,
    pub(super) hash_seed: u32,
    pub doubts: Vec<Doubt>,
    pub reservations: Reservations,
    /// Whether its answer came with its input.
    pub rests_on_a_sample: bool,
    /// Whether its answer is only what the solution's own twin gives.
    pub rests_on_a_twin: bool,
    /// For TLE: what the reference takes on the same input, if it manages.
    pub reference_time: Option<Duration>,
    pub samples: SampleResult,
    /// The strongest first. Empty if the user wants no hint.
    pub clues: Vec<Clue>,
    pub fix: FixResult,
    pub trace: TraceResult,
    /// The solution's, if it has one.
    pub source: Option<SourceFile>,
}

/// What a failure rests on, that only the user can know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// That the judge counts blanks.
    Blanks,
    /// That it compares numbers as text.
    Numbers,
    /// That the order of the lines or the items counts.
    Order,
    /// That the answer is what the solution's own twin gives.
    Twin,
    /// That only one answer is right.
    OneAnswer,
    /// That the problem's time limit, or its memory limit, is the usual one.
    TimeLimit,
    MemoryLimit,
    /// That the source is submitted for CPython, and not for PyPy.
    Interpreter,
}

/// How the failing input came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provenance {
    /// The user chose it.
    Given,
    /// A sample, which is not shrunk, as a smaller input might not be valid.
    Sample,
    /// A generator printed it, and whywa cannot steer that generator.
    Drawn,
    Shrunk,
    /// Every smaller input was run, and passed.
    Minimal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SampleResult {
    /// There are none with a known answer, or they were not run.
    Unknown,
    Passed(usize),
    /// With the name of the first that fails.
    Failed(String),
}

pub(crate) struct NotBuilt {
    /// The compiler's words.
    pub message: String,
    pub hint: Option<BuildHint>,
}

impl Failure {
    pub(crate) fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.clues
            .iter()
            .filter_map(|clue| if let Clue::Cause(cause) = clue { Some(cause) } else { None })
    }

    pub(crate) fn suspects(&self) -> &[Suspect] {
        let listed = self
            .clues
            .iter()
            .find_map(|clue| if let Clue::Suspects(all) = clue { Some(all) } else { None });
        listed.map_or(&[], Vec::as_slice)
    }

    /// Those of a built-in problem's known mistakes.
    pub(crate) fn mistake_ids(&self) -> Vec<&'static str> {
        match self.clues.first() {
            Some(Clue::Mistakes(mistakes, _)) => {
                mistakes.iter().map(|mistake| mistake.id).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The mistakes' and the causes', each once.
    pub(crate) fn ids(&self) -> Vec<&'static str> {
        let mistakes = self.mistake_ids();
        let causes = self.causes().map(|cause| cause.id.0).filter(|id| !mistakes.contains(id));
        mistakes.iter().copied().chain(causes).collect()
    }
}

impl Report {
    pub(crate) fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Passed(_) => Verdict::Accepted,
            Finding::Failed(failure) => failure.trial.verdict,
            Finding::NotBuilt(_) => Verdict::CompileError,
        }
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        match &self.finding {
            Finding::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
