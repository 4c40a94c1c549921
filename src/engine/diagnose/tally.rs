//! How one edit has done on the inputs so far.

use crate::engine::trial::Trial;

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
