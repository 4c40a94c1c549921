//! Where an answer ends, if no markup shows it. A wrong end gives a false verdict, so any doubt
//! costs the answer.

/// How many of `lines` are the answer, and whether that is sure.
pub(super) fn of_answer(lines: &[&str], _asked: &[String]) -> (usize, bool) {
    (lines.len(), false)
}
