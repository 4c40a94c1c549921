//! What a check finds, as plain data.

use super::diagnose::{Diagnosis, Sanitizers};
use super::plan::Tally;
use super::trial::Trial;
use super::{Limits, Verdict};
use crate::run::Usage;

pub(crate) struct Report {
    /// Inputs tried, up to the first failure.
    pub cases: u64,
    pub finding: Finding,
}

pub(crate) enum Finding {
    Passed(Pass),
    Failed(Box<Failure>),
    /// With the compiler's words.
    NotBuilt(String),
}

pub(crate) struct Pass {
    pub(super) tried: Vec<Tally>,
    pub(super) worst: Usage,
    pub(super) limits: Limits,
    pub(super) sanitizers: Sanitizers,
}

pub(crate) struct Failure {
    pub trial: Trial,
    /// Whether every smaller input was run, and passed.
    pub(super) minimal: bool,
    /// Whether the user chose the input.
    pub(super) given: bool,
    pub(super) limits: Limits,
    /// None if the user wants no hint.
    pub(super) diagnosis: Option<Diagnosis>,
}

impl Report {
    pub(crate) fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Passed(_) => Verdict::Accepted,
            Finding::Failed(failure) => failure.trial.verdict,
            Finding::NotBuilt(_) => Verdict::CompileError,
        }
    }
}
