//! Builds a solution, searches for an input that it fails, shrinks that, and looks for the cause.
//! It sees a problem only as a [`Subject`].

mod build;
mod diagnose;
mod finding;
pub(crate) mod interrupt;
mod limits;
mod plan;
pub(crate) mod process;
pub(crate) mod report;
mod search;
mod shrink;
mod station;
mod subject;
mod trial;
mod words;

use std::time::Duration;

pub(crate) use self::build::Candidate;
use self::finding::{Failure, Pass};
pub(crate) use self::finding::{Finding, Report};
pub(crate) use self::limits::Limits;
use self::plan::Plan;
use self::station::Station;
pub(crate) use self::subject::{Dial, Family, Mistake, Model, RANDOM_FAMILY, Subject};
use self::trial::Examiner;
pub(crate) use self::trial::Verdict;
pub(crate) use crate::choices::Rng;
use crate::error::Result;
use crate::language::Text;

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
    candidate: &Candidate,
    options: &Options,
    progress: Progress,
) -> Result<Report> {
    let plan = Plan::new(subject, options);
    progress(Phase::Building, 0, plan.len());
    // Declared first, so that it is removed after the processes that use it have ended.
    let scratch =
        tempfile::Builder::new().prefix("whywa-").tempdir().map_err(station::no_scratch)?;
    let jobs = plan.len().min(options.jobs as u64);
    let mut stations: Vec<Station> =
        (0..jobs).map(|number| Station::open(scratch.path(), number)).collect::<Result<_>>()?;

    let program = match candidate.build(&mut stations[0], subject.limits(), options)? {
        Ok(program) => program,
        Err(complaint) => return Ok(Report { cases: 0, finding: Finding::NotBuilt(complaint) }),
    };
    let mut examiners: Vec<Examiner> = stations
        .iter_mut()
        .map(|station| Examiner { subject, program: &program, station })
        .collect();
    let search = search::run(&plan, &mut examiners, progress)?;
    let (cases, examiner) = (search.cases, &mut examiners[0]);
    let enter = |phase| progress(phase, cases, plan.len());

    let Some(mut trial) = search.failure else {
        enter(Phase::Diagnosing);
        let sanitizers = diagnose::sanitize(examiner, plan.extremes())?;
        let pass =
            Pass { tried: plan.tally(), worst: search.worst, limits: program.limits, sanitizers };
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
        limits: program.limits,
        trial,
        diagnosis,
    };
    Ok(Report { cases, finding: Finding::Failed(Box::new(failure)) })
}
