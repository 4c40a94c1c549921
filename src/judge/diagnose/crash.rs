//! Crashes that are really a want of memory. In C they are all the same silent signal.

use super::{Alarm, words};
use crate::error::Result;
use crate::judge::Verdict;
use crate::judge::trial::{Examiner, Trial, mentions};
use crate::language::Text;
use crate::run::Ending;

pub(super) fn memory_to_blame(
    examiner: &mut Examiner,
    failure: &Trial,
    alarm: Option<&Alarm>,
) -> Result<Option<Text>> {
    let finding = alarm.map_or("", |alarm| &alarm.message);
    if mentions(finding, &["out of memory", "allocation size"]) {
        return Ok(Some(words::allocation_refused()));
    }
    if !matches!(failure.run.ending, Ending::Signalled(_)) {
        return Ok(None);
    }
    if finding.contains("stack-overflow")
        || (alarm.is_none() && needs_more_stack(examiner, failure)?)
    {
        return Ok(Some(words::stack_overflow()));
    }
    oversized_globals(examiner)
}

/// The stack is as large as the memory limit, and shrinking stops just past its end.
fn needs_more_stack(examiner: &mut Examiner, failure: &Trial) -> Result<bool> {
    let roomy = examiner.limits.stretched((1, 0), (2, 0));
    Ok(examiner.try_within(failure.input.clone(), roomy)?.verdict != Verdict::RuntimeError)
}

/// A C program whose global arrays the system refuses dies before `main`, without a word.
fn oversized_globals(examiner: &mut Examiner) -> Result<Option<Text>> {
    let bytes = examiner.program.static_memory();
    // Arrays that are declared but barely touched cost nothing, so only a vast excess counts.
    Ok(bytes
        .filter(|&bytes| bytes > 8 * examiner.limits.memory)
        .map(|bytes| words::oversized_globals(bytes >> 20)))
}
