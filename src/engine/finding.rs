//! What a check finds, as plain data.

use std::time::Duration;

use super::coverage::Coverage;
use super::diagnose::{Alarm, BuildHint, Diagnosis, Sanitizers};
use super::fix::Fix;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::run::Limits;

pub(crate) struct Report {
    pub coverage: Coverage,
    pub finding: Finding,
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
}

pub(crate) struct Failure {
    pub trial: Trial,
    /// Whether containment is a likely cause.
    pub refused: bool,
    pub provenance: Provenance,
    pub limits: Limits,
    pub(super) hash_seed: u32,
    pub doubts: Vec<Doubt>,
    /// Whether its answer came with its input.
    pub rests_on_a_sample: bool,
    /// For TLE: what the reference takes on the same input, if it manages.
    pub reference_time: Option<Duration>,
    pub samples: SampleResult,
    /// None if the user wants no hint.
    pub diagnosis: Option<Diagnosis>,
    pub fix: FixResult,
}

/// What a failure rests on, that only the user can know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// That the judge counts blanks.
    Blanks,
    /// That it compares numbers as text.
    Numbers,
    /// That only one answer is right.
    OneAnswer,
    /// That the problem's time limit, or its memory limit, is the usual one.
    TimeLimit,
    MemoryLimit,
    /// That the source is submitted for CPython, and not for PyPy.
    Interpreter,
}

pub(crate) enum FixResult {
    /// As for another language, or without a reference.
    Impossible,
    NotSought,
    NotFound,
    Found(Fix),
}

/// How the failing input came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provenance {
    /// The user chose it.
    Given,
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
    /// The ids of the known mistakes and of the confirmed causes.
    pub(crate) fn cause_ids(&self) -> Vec<&'static str> {
        let Some(found) = &self.diagnosis else { return Vec::new() };
        let mut ids = Vec::from_iter(found.mistakes.iter().map(|mistake| mistake.id));
        for id in found.causes.iter().map(|cause| cause.evidence.id()) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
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

    /// The lines of the source that a cause, a sanitizer or coverage points at, the surest first.
    pub(crate) fn suspect_lines(&self) -> Vec<usize> {
        let line_of = |alarm: &Alarm| Some(alarm.line.as_ref()?.0);
        match (&self.finding, self.failure().and_then(|failure| failure.diagnosis.as_ref())) {
            (Finding::Passed(Pass { sanitizers: Sanitizers::Alarmed { alarm, .. }, .. }), _) => {
                Vec::from_iter(line_of(alarm))
            }
            (_, Some(found)) => {
                let traced =
                    found.lines.iter().flat_map(|found| &found.lines).map(|(number, _)| *number);
                let by_causes = found.causes.iter().filter_map(|cause| cause.line);
                by_causes.chain(found.alarm.as_ref().and_then(line_of)).chain(traced).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        match &self.finding {
            Finding::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
