//! Which quantity of the input a solution's time or memory follows.

use super::Investigation;
use super::note::Note;
use crate::engine::error::Result;
use crate::engine::verdict::{BadEnding, Verdict};

impl Investigation<'_> {
    /// For a tiny input the note is a guess, which gives way to a sanitizer's finding.
    pub(super) fn growth(&self) -> Result<Option<Note>> {
        let failure = self.failure;
        let time = failure.verdict == Verdict::TimeLimit;
        if matches!(failure.ending, Some(BadEnding::Stalled(_))) {
            return Ok(Some(Note::Waits));
        }
        if is_tiny(&failure.input) {
            return Ok(self.alarm.is_none().then_some(if time {
                Note::SlowOnTinyInput
            } else {
                Note::LargeOnTinyInput
            }));
        }
        let Some(known) = self.plan.problem.mistakes else { return Ok(None) };
        let (mut enough, mut harmless) = (Vec::new(), Vec::new());
        for (name, input) in known.axes(&failure.input) {
            if self.deadline.has_passed() {
                return Ok(None);
            }
            let fails = input == failure.input
                || self.judge.thorough().try_ungraded(&input)?.verdict == failure.verdict;
            if fails { &mut enough } else { &mut harmless }.push(name);
        }
        Ok(Some(Note::Follows { time, enough, harmless }))
    }
}

/// Few values, and so small that even their factorials and powers are.
fn is_tiny(input: &str) -> bool {
    let mut numbers = input.split(|next: char| !next.is_ascii_digit());
    input.split_ascii_whitespace().map(str::len).sum::<usize>() <= 12
        && numbers.all(|number| number.len() <= 1 && number <= "6")
}
