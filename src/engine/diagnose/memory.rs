//! Crashes that are really a want of memory. In C they are all the same silent signal.

use super::Investigation;
use super::note::Note;
use super::sanitizer::AlarmKind;
use crate::engine::crash;
use crate::engine::error::Result;
use crate::engine::verdict::{BadEnding, Verdict};
use crate::run::{MEGABYTE, Program, SourceLanguage};

impl Investigation<'_> {
    pub(super) fn want_of_memory(&self) -> Result<Option<Note>> {
        let (failure, limits, kind) =
            (self.failure, self.judge.limits, self.alarm.as_ref().map(|alarm| alarm.kind));
        if kind == Some(AlarmKind::AllocationRefused) {
            return Ok(Some(Note::AllocationRefused));
        }
        // Python stops at a depth of its own, long before the stack ends.
        let is_python =
            self.judge.source().is_some_and(|source| source.language == SourceLanguage::Python);
        let signalled = matches!(failure.ending, Some(BadEnding::Signalled(_)));
        if (crash::is_stack_overflow(&failure.run.errors) && !is_python)
            || failure.run.ending == crash::OUT_OF_STACK
            || (signalled && matches!(kind, Some(AlarmKind::StackOverflow { .. })))
            || (signalled && kind.is_none() && self.needs_more_stack()?)
        {
            let stack = failure.run.stack;
            let only_megabytes = (stack < limits.memory / 2).then_some(stack / MEGABYTE);
            return Ok(Some(Note::StackOverflow { only_megabytes }));
        }
        // Global arrays that the system refuses end a program before `main`, without a word. Those
        // that are declared but barely touched cost nothing, so only a vast excess counts.
        let globals = self.judge.solution.program().and_then(Program::static_memory);
        let oversized = globals.filter(|&bytes| signalled && bytes > 8 * limits.memory);
        Ok(oversized.map(|bytes| Note::OversizedGlobals { megabytes: bytes / MEGABYTE }))
    }

    /// The stack is as large as the memory limit, and shrinking stops just past its end.
    fn needs_more_stack(&self) -> Result<bool> {
        let roomy = self.judge.thorough().within(self.judge.limits.stretched((1, 0), (2, 0)));
        // Several runs show that it is not chance.
        for _ in 0..4 {
            if roomy.repeat(self.failure)?.verdict == Verdict::RuntimeError {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
