//! The recursion goes too deep.

use super::{AlarmKind, Cause, CauseId, Change, Lab, Result};
use crate::run::{Limits, crash};
use crate::text::catalogue;

const RECURSION_DEPTH: CauseId = CauseId("recursion-depth");

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let (run, Limits { time, memory }) = (&lab.failure.run, lab.judge.limits);
    if !(lab.alarm_is(AlarmKind::StackOverflow { recursive: true })
        || crash::is_stack_overflow(&run.errors))
    {
        return Ok(None);
    }
    let is_cured = match lab.rewrite(Change::DeepRecursion) {
        Some(deeper) => lab.cures(Some(&deeper))?,
        // The stack grows with the memory limit.
        None => {
            let roomy = lab.judge.thorough().within(Limits { time: 2 * time, memory: 4 * memory });
            let again = roomy.repeat(lab.failure)?;
            again.passed() && again.run.stack > run.stack
        }
    };
    Ok(is_cured.then(|| RECURSION_DEPTH.shown_by(deeper_recursion(), lab.crash_line())))
}

catalogue! {
    deeper_recursion() =>
        "The recursion goes too deep: with a higher limit, this input passes. In Python, call \
         sys.setrecursionlimit; elsewhere, use a loop.",
        "재귀가 너무 깊습니다. 한도를 높이면 이 입력을 통과합니다. 파이썬에서는 \
         sys.setrecursionlimit을 호출하고, 다른 언어에서는 반복문으로 바꾸세요.";
}

#[cfg(test)]
mod tests {
    use crate::engine::fake::*;

    #[test]
    fn a_recursion_that_no_limit_would_mend_is_not_too_deep() {
        let cause = |mended_by| cause_of(Python, "f()", mended_by, Err("RecursionError: no"));
        assert_eq!(
            [cause("setrecursionlimit"), cause("another edit")],
            [Some(("recursion-depth", None)), None]
        );
    }
}
