//! Crashes that are really a want of memory. In C they are all the same silent signal.

use super::{AlarmKind, Bearing, Change, Lab, Note, Result};
use crate::engine::verdict::{BadEnding, Verdict};
use crate::run::{MEGABYTE, Program, crash};
use crate::text::catalogue;

pub(super) fn find(lab: &Lab) -> Result<Option<Note>> {
    let (run, limit, kind) =
        (&lab.failure.run, lab.judge.limits.memory, lab.alarm.map(|it| it.kind));
    let has_own_depth = lab.rewrite(Change::DeepRecursion).is_some();
    let signalled = matches!(lab.failure.ending, Some(BadEnding::Signalled(_)));
    let text = if kind == Some(AlarmKind::AllocationRefused) {
        Some(allocation_refused())
    } else if (crash::is_stack_overflow(&run.errors) && !has_own_depth)
        || run.ending == crash::OUT_OF_STACK
        || (signalled && matches!(kind, Some(AlarmKind::StackOverflow { .. })))
        || (signalled && kind.is_none() && needs_more_stack(lab)?)
    {
        Some(if run.stack < limit / 2 {
            small_stack(run.stack / MEGABYTE)
        } else {
            stack_overflow()
        })
    } else {
        // Global arrays that the system refuses end a program before `main`, without a word. Those
        // that are declared but barely touched cost nothing, so only a vast excess counts.
        let globals = lab.judge.solution.program().and_then(Program::static_memory);
        globals
            .filter(|&bytes| signalled && bytes > 8 * limit)
            .map(|bytes| oversized_globals(bytes / MEGABYTE))
    };
    Ok(text.map(|text| Bearing::Remark.note(text)))
}

/// The stack is as large as the memory limit, and shrinking stops just past its end.
fn needs_more_stack(lab: &Lab) -> Result<bool> {
    let roomy =
        lab.judge.thorough().within(lab.judge.limits.with_memory(2 * lab.judge.limits.memory));
    // Several runs show that it is not chance.
    for _ in 0..4 {
        if roomy.repeat(lab.failure)?.verdict == Verdict::RuntimeError {
            return Ok(false);
        }
    }
    Ok(true)
}

catalogue! {
    allocation_refused() =>
        "The solution asks for more memory than the system will give.",
        "시스템이 줄 수 있는 것보다 많은 메모리를 요청합니다.";
    small_stack(megabytes) =>
        "The stack overflows, but it is only {megabytes} MB here, and the judge may allow more. \
         The runtime or the system limits it; on Unix, see `ulimit -s`.",
        "스택이 넘칩니다. 다만 여기서는 런타임이나 시스템의 제한(유닉스에서는 `ulimit -s`) 때문에 \
         스택이 {megabytes} MB뿐이고, 채점기에서는 더 클 수 있습니다.";
    stack_overflow() =>
        "The stack overflows, although it is as large as the memory limit. A local array is too \
         large, or recursion too deep.",
        "스택이 메모리 제한만큼 큰데도 넘칩니다. 지역 배열이 너무 크거나 재귀가 너무 깊습니다.";
    oversized_globals(megabytes) =>
        "Its global arrays ask for {megabytes} MB of memory, far past the limit.",
        "전역 배열이 요구하는 메모리가 {megabytes} MB로, 제한을 크게 넘습니다.";
}
