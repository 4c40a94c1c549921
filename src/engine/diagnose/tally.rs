//! How one edit has done on the inputs so far.

use crate::engine::trial::Trial;

/// An edit that scores less shows nothing.
const LEAST_SCORE: f64 = 0.45;
/// Many an edit mends one or two inputs by chance, as it breaks others.
const LEAST_FAILING: usize = 3;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub failing: usize,
    pub mended: usize,
    pub passing: usize,
    pub spoiled: usize,
}

impl Tally {
    pub(crate) fn is_perfect(self) -> bool {
        self.mended == self.failing && self.spoiled == 0
    }

    pub(super) fn is_evidence(self) -> bool {
        self.is_perfect()
            || (self.score() >= LEAST_SCORE && self.failing >= LEAST_FAILING && self.spoils_few())
    }

    /// One that spoils more mostly swaps one answer for another.
    pub(super) fn spoils_few(self) -> bool {
        self.spoiled * 10 <= self.passing
    }

    /// The share that it mends, less the share that it spoils.
    pub(super) fn score(self) -> f64 {
        self.mended as f64 / self.failing as f64 - self.spoiled as f64 / self.passing.max(1) as f64
    }

    pub(super) fn count(&mut self, trial: &Trial, passes: bool) {
        if trial.passed() {
            (self.passing, self.spoiled) = (self.passing + 1, self.spoiled + usize::from(!passes));
        } else {
            (self.failing, self.mended) = (self.failing + 1, self.mended + usize::from(passes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn an_edit_that_is_not_perfect_must_mend_several_inputs_and_break_few() {
        let is_evidence = |mended, failing, spoiled| {
            Tally { failing, mended, passing: 100, spoiled }.is_evidence()
        };
        assert!(is_evidence(1, 1, 0) && is_evidence(3, 3, 2));
        assert!(!is_evidence(1, 1, 2) && !is_evidence(3, 9, 0) && !is_evidence(9, 9, 11));
    }
}
