//! The failing input, step by step: the lines that run, and the variables that they change.

mod records;
mod step;
mod value;

use std::time::Duration;

pub(crate) use self::step::{Change, Step};
pub(crate) use self::value::{Kind, Value};
use super::error::Result;
use super::lab::Lab;
use super::probed;
use super::verdict::Verdict;
use crate::run::{Job, MEGABYTE};

/// Telling of each line makes a run many times slower.
const LEAST_TIME: Duration = Duration::from_secs(10);
const ROOM_FOR_RECORDS: u64 = 64 * MEGABYTE;

pub(crate) enum TraceResult {
    NotSought,
    /// The language has no probes, or the source does not build with them.
    Impossible,
    /// The traced run printed something else, or ended in another way.
    Unfaithful,
    Found(Vec<Step>),
}

pub(super) fn find(lab: &Lab) -> Result<TraceResult> {
    let Some(code) = lab.code.filter(|code| code.takes_probes()) else {
        return Ok(TraceResult::Impossible);
    };
    let Some((watched, _)) = probed::build(lab, |refused| code.watched(refused), &[])? else {
        return Ok(TraceResult::Impossible);
    };
    let (failure, limits) = (lab.failure, lab.judge.limits);
    let time = if failure.verdict == Verdict::TimeLimit {
        limits.time
    } else {
        LEAST_TIME.max(limits.time)
    };
    let judge = lab.judge.of(&watched).thorough().within_time(time);
    let job = judge.job(&failure.input, failure.expected.as_deref());
    let traced = judge.run(&Job { output_limit: job.output_limit + ROOM_FOR_RECORDS, ..job })?;

    let wrong_at = failure.mismatch().map(|it| it.output.clone()).filter(|it| !it.is_empty());
    let (mut steps, output) = records::read(&traced.run.output, wrong_at.map(|range| range.start));
    let (plain, output) = (failure.run.output.replace('\r', ""), output.replace('\r', ""));
    let is_faithful = match failure.verdict {
        _ if failure.transcript.is_some() => traced.ends_like(failure),
        Verdict::WrongAnswer => traced.passed() && output == plain,
        // A program that is killed loses what it had not flushed, and the records flush all.
        Verdict::RuntimeError => {
            traced.run.ending == failure.run.ending && output.starts_with(&plain)
        }
        _ => !traced.passed() && (output.starts_with(&plain) || plain.starts_with(&output)),
    };
    steps.retain(|it| {
        !(it.changes.is_empty() && it.printed.is_empty() && code.only_defines(it.line))
    });
    steps.dedup_by(|later, earlier| earlier.takes_in(later));
    step::cut_unused_cells(&mut steps);
    Ok(if is_faithful && !steps.is_empty() {
        TraceResult::Found(steps)
    } else {
        TraceResult::Unfaithful
    })
}
