//! The lines of the source that a failure points at.

use super::clue::Lines;
use super::lab::Lab;
use crate::engine::error::Result;
use crate::engine::tracer::lines_run;
use crate::syntax::Change;

const LEAST_PASSING: usize = 10;

pub(super) fn find(lab: &Lab) -> Result<Option<Lines>> {
    let Some(source) = lab.judge.source() else { return Ok(None) };
    let (numbers, passing_inputs) = match lab.crash_line() {
        Some(line) => (vec![line], None),
        None => run_only_on_failure(lab)?,
    };
    let lines =
        Vec::from_iter(numbers.into_iter().filter_map(|it| Some((it, source.line(it)?.into()))));
    Ok((!lines.is_empty()).then(|| Lines { file: source.name.clone(), lines, passing_inputs }))
}

/// The lines that run on every failing input, and on none of so many passing ones.
fn run_only_on_failure(lab: &Lab) -> Result<(Vec<usize>, Option<usize>)> {
    let has_enough = lab.witnesses.passing().count() >= LEAST_PASSING;
    let Some(traced) = lab.build(lab.rewrite(Change::Traced).filter(|_| has_enough).as_ref())?
    else {
        return Ok(Default::default());
    };
    let mut lines = lines_run(lab.judge, &*traced, lab.failure)?.unwrap_or_default();
    let mut passed = 0;
    for trial in lab.witnesses.failing().take(10).chain(lab.witnesses.passing()) {
        if lines.is_empty() || lab.deadline.cuts() {
            break;
        }
        if let Some(run) = lines_run(lab.judge, &*traced, trial)? {
            lines.retain(|line| run.contains(line) != trial.passed());
            passed += usize::from(trial.passed());
        }
    }
    Ok((lines.into_iter().filter(|_| passed >= LEAST_PASSING).collect(), Some(passed)))
}
