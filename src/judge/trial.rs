//! One run of a solution on one input, and its verdict.

use super::{Limits, Subject};
use crate::error::Result;
use crate::run::{Ending, Job, Program, Run};

/// What runtimes say as they give up for want of memory.
const REFUSALS: [&str; 5] = [
    "std::bad_alloc",
    "MemoryError",
    "memory allocation of",
    "heap out of memory",
    "allocation failed",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Whether it rests on a measurement, which noise can tip.
    pub(super) fn is_measured(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    fn of(run: &Run, limits: Limits, expected: &str) -> Self {
        match run.ending {
            Ending::Flooded => Self::OutputLimit,
            _ if run.usage.memory > limits.memory => Self::MemoryLimit,
            _ if run.usage.time > limits.time => Self::TimeLimit,
            Ending::OverLimit | Ending::Stalled => Self::TimeLimit,
            Ending::Exited(0)
                if run.output.split_ascii_whitespace().eq(expected.split_ascii_whitespace()) =>
            {
                Self::Accepted
            }
            Ending::Exited(0) => Self::WrongAnswer,
            _ if mentions(&run.errors, &REFUSALS) => Self::MemoryLimit,
            Ending::Exited(_) | Ending::Signalled(_) => Self::RuntimeError,
        }
    }
}

/// Whether `text` holds any of `signs`.
pub(super) fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

#[derive(Clone)]
pub(crate) struct Trial {
    pub input: String,
    pub(super) expected: String,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
}

/// Tries one program on inputs of one problem.
pub(super) struct Examiner<'a> {
    pub subject: &'a dyn Subject,
    pub program: &'a Program,
    pub limits: Limits,
}

impl Examiner<'_> {
    pub(super) fn try_input(&mut self, input: String) -> Result<Trial> {
        self.try_within(input, self.limits)
    }

    pub(super) fn try_within(&mut self, input: String, limits: Limits) -> Result<Trial> {
        let mut run = self.program.run(&Job::new(&input, limits))?;
        run.output = run.output.trim_start_matches('\u{feff}').trim_ascii().to_owned();
        let expected = self.subject.answer(&input);
        Ok(Trial { verdict: Verdict::of(&run, limits, &expected), input, expected, run })
    }
}
