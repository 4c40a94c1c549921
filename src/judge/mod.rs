//! Builds a solution, searches for an input that it fails, shrinks that, and looks for the cause.
//! It sees a problem only as a [`Subject`].

mod diagnose;
mod finding;
mod plan;
pub(crate) mod report;
mod search;
mod shrink;
mod subject;
mod trial;
mod words;

use std::time::Duration;

use self::finding::{Failure, Pass};
pub(crate) use self::finding::{Finding, Report};
use self::plan::Plan;
pub(crate) use self::subject::{Dial, Family, Mistake, Model, RANDOM_FAMILY, Subject};
use self::trial::Examiner;
pub(crate) use self::trial::Verdict;
pub(crate) use crate::choices::Rng;
use crate::error::Result;
use crate::language::Text;
pub(crate) use crate::run::Limits;
use crate::run::{MEGABYTE, Recipe, Runner};

pub(crate) struct Options {
    pub cases: Option<u64>,
    pub seed: u64,
    pub jobs: usize,
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// A contest input to try instead of searching.
    pub only_input: Option<String>,
    pub hints: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Building,
    Searching,
    Shrinking,
    Diagnosing,
}

impl Phase {
    pub(crate) fn name(self) -> Text {
        match self {
            Self::Building => words::building(),
            Self::Searching => words::searching(),
            Self::Shrinking => words::shrinking(),
            Self::Diagnosing => words::diagnosing(),
        }
    }
}

/// Is told the current phase, the cases done, and the cases planned.
pub(crate) type Progress<'a> = &'a (dyn Fn(Phase, u64, u64) + Sync);

/// Fails if the candidate cannot be judged at all, or on an interrupt. Either way, it leaves no
/// process or file behind.
pub(crate) fn check(
    subject: &dyn Subject,
    candidate: &Recipe,
    options: &Options,
    progress: Progress,
) -> Result<Report> {
    let plan = Plan::new(subject, options);
    progress(Phase::Building, 0, plan.len());
    let runner = Runner::start(plan.len().min(options.jobs as u64) as usize)?;
    let program = match runner.build(candidate)? {
        Ok(program) => program,
        Err(error) => return Ok(Report { cases: 0, finding: Finding::NotBuilt(error.message) }),
    };
    let allowed = program.allowance(subject.limits());
    let limits = Limits {
        time: options.time_limit.unwrap_or(allowed.time),
        memory: options.megabytes.map_or(allowed.memory, |megabytes| megabytes * MEGABYTE),
    };
    let mut examiners: Vec<Examiner> =
        (0..runner.jobs()).map(|_| Examiner { subject, program: &program, limits }).collect();
    let search = search::run(&plan, &mut examiners, progress)?;
    let (cases, examiner) = (search.cases, &mut examiners[0]);
    let enter = |phase| progress(phase, cases, plan.len());

    let Some(mut trial) = search.failure else {
        enter(Phase::Diagnosing);
        let sanitizers = diagnose::sanitize(examiner, plan.extremes())?;
        let pass = Pass { tried: plan.tally(), worst: search.worst, limits, sanitizers };
        return Ok(Report { cases, finding: Finding::Passed(pass) });
    };
    let passed_below = plan.passed_below(cases - 1);
    if options.only_input.is_none() {
        enter(Phase::Shrinking);
        trial = shrink::run(examiner, trial, passed_below, &plan)?;
    }
    enter(Phase::Diagnosing);
    let diagnosis = options.hints.then(|| diagnose::run(examiner, &trial, &plan)).transpose()?;
    let failure = Failure {
        minimal: subject.size(&trial.input) <= passed_below,
        given: options.only_input.is_some(),
        limits,
        trial,
        diagnosis,
    };
    Ok(Report { cases, finding: Finding::Failed(Box::new(failure)) })
}

impl From<crate::run::Error> for crate::Error {
    fn from(error: crate::run::Error) -> Self {
        Self::new(crate::ErrorKind::Io, error.text())
    }
}
