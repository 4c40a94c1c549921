//! Which lines of a solution run on an input.

use std::collections::BTreeSet;

use super::error::Result;
use super::parts::Solution;
use super::trial::{Judge, Trial};
use crate::run::Job;
use crate::syntax::TRACE;

/// `traced` is the solution after that change. None if its run does not end as `trial` did.
pub(super) fn lines_run(
    judge: Judge,
    traced: &dyn Solution,
    trial: &Trial,
) -> Result<Option<BTreeSet<usize>>> {
    let job = Job { collect: Some(TRACE), ..judge.job(&trial.input, trial.expected.as_deref()) };
    let again = judge.of(traced).try_job(job, trial.expected.clone())?;
    let record = again.run.collected.as_deref().filter(|_| again.ends_like(trial));
    Ok(record.map(|record| {
        String::from_utf8_lossy(record).lines().filter_map(|line| line.parse().ok()).collect()
    }))
}
