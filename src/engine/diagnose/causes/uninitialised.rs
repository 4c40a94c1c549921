//! A value is read before it is set.

use super::{AlarmKind, Cause, CauseId, Change, Lab, Result};
use crate::engine::trial::Trial;
use crate::run::{Job, crash};
use crate::syntax::Code;
use crate::text::catalogue;

const UNINITIALISED: CauseId = CauseId("uninitialised");

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    // Past an array's end, other variables' memory is read, whether they were set or not.
    if lab.alarm_is(AlarmKind::OutsideAnArray) || !reads_its_input(lab) {
        return Ok(None);
    }
    if !lab.code.is_some_and(Code::may_read_what_is_unset) {
        return Ok(None);
    }
    let Some(zeros) = with_filled_memory(lab, true)? else { return Ok(None) };
    let Some(pattern) = with_filled_memory(lab, false)? else { return Ok(None) };
    let follows_the_fill = !zeros.ends_like(&pattern);
    // Both fills may suit it, where what the memory happened to hold did not.
    let needs_a_fill = !zeros.ends_like(lab.failure) && lab.alarm.is_none();
    if !(follows_the_fill || needs_a_fill) {
        return Ok(None);
    }
    let line = line_of_unset_variable(lab)?;
    // A failure by chance has no witnesses, and goes away without any fill.
    let is_sure = follows_the_fill || !lab.witnesses.drawn.is_empty() || line.is_some();
    Ok(is_sure.then(|| reads_unset_memory(line)))
}

pub(in crate::engine) fn reads_unset_memory(line: Option<usize>) -> Cause {
    UNINITIALISED.shown_by(follows_memory(), line)
}

/// None if the result differs from run to run anyway, which shows nothing.
fn with_filled_memory(lab: &Lab, with_zeros: bool) -> Result<Option<Trial>> {
    let Some(filled) = lab.changed(Change::FilledMemory { with_zeros })? else { return Ok(None) };
    let (judge, Trial { input, expected, .. }) = (lab.judge.of(&*filled).thorough(), lab.failure);
    let job = Job { environment: malloc_fill(with_zeros), ..judge.job(input, expected.as_deref()) };
    let runs: Vec<Trial> =
        (0..5).map(|_| judge.try_job(job.clone(), expected.clone())).collect::<Result<_>>()?;
    Ok(runs.iter().all(|run| run.ends_like(&runs[0])).then(|| runs[0].clone()))
}

/// The GNU C library fills what `malloc` returns with the complement of this byte.
pub(in crate::engine) fn malloc_fill(with_zeros: bool) -> Vec<(String, String)> {
    vec![("MALLOC_PERTURB_".into(), if with_zeros { "255" } else { "129" }.into())]
}

/// A variable is also left unset by a read that fails, which is another fault.
fn reads_its_input(lab: &Lab) -> bool {
    let others = &lab.witnesses.drawn;
    others.len() < 2 || others.iter().any(|other| other.run.output != lab.failure.run.output)
}

/// The compiler can often tell, when it is asked to.
pub(in crate::engine) fn line_of_unset_variable(lab: &Lab) -> Result<Option<usize>> {
    let Some((program, strict)) =
        lab.judge.solution.program().zip(lab.rewrite(Change::RefusingUnset))
    else {
        return Ok(None);
    };
    let complaint =
        program.rewritten(&strict)?.err().map(|error| error.message).unwrap_or_default();
    let error =
        complaint.lines().find(|line| line.contains("error:") && line.contains("uninitialized"));
    Ok(error.zip(program.source()).and_then(|(error, source)| crash::line(error, source)))
}

catalogue! {
    follows_memory() =>
        "A value is read before it is set: the result changes with what fresh memory is filled with.",
        "초기화하지 않은 값을 읽습니다. 새 메모리에 들어 있는 값에 따라 결과가 달라집니다.";
}
