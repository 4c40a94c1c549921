//! Crashes that are really a want of memory. In C they are all the same silent signal.

use super::{Alarm, words};
use crate::error::Result;
use crate::judge::process::Ending;
use crate::judge::station::{Invocation, Place};
use crate::judge::trial::{Examiner, Trial, mentions};
use crate::judge::{Limits, Verdict};
use crate::language::Text;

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
    let roomy = examiner.program.limits.stretched((1, 0), (2, 0));
    Ok(examiner.try_within(failure.input.clone(), roomy)?.verdict != Verdict::RuntimeError)
}

/// A C program whose global arrays the system refuses dies before `main`, without a word.
fn oversized_globals(examiner: &mut Examiner) -> Result<Option<Text>> {
    let program = examiner.program;
    if !program.is_c_like() {
        return Ok(None);
    }
    let size =
        Invocation::new(vec!["size".into(), program.invocation.argv[0].clone()], Place::Scratch);
    // It comes with the compiler. Without it, there is just no note.
    let table = examiner
        .station
        .run(&size, "", Limits::new(5, 256))
        .map(|run| run.output)
        .unwrap_or_default();
    let bytes = table
        .lines()
        .nth(1)
        .and_then(|row| row.split_ascii_whitespace().nth(3)?.parse::<u64>().ok());
    // Arrays that are declared but barely touched cost nothing, so only a vast excess counts.
    Ok(bytes
        .filter(|&bytes| bytes > 8 * program.limits.memory)
        .map(|bytes| words::oversized_globals(bytes >> 20)))
}
