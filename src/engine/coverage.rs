//! What a search has covered.

use std::collections::HashSet;

use super::budget::Tally;
use super::plan::Stage;
use crate::run::Usage;

/// Inputs are told apart until this many are known to differ.
pub(crate) const ENOUGH_DISTINCT: usize = 20;

/// What a search has seen, apart from a failure.
#[derive(Default)]
pub(crate) struct Coverage {
    pub tallies: Vec<Tally>,
    /// Inputs tried. Only the last can have failed.
    pub cases: u64,
    pub compared: u64,
    /// The size of the largest input whose answer was compared.
    pub largest_compared: u64,
    /// Inputs that ran, but that were too much for the reference.
    pub unanswered: u64,
    pub refused: u64,
    /// Failures that do not count, because a trusted solution does no better.
    pub excused: u64,
    /// The smallest input that the reference turned down, and its last words.
    pub smallest_refused: Option<(String, String)>,
    /// Up to [`ENOUGH_DISTINCT`] inputs' fingerprints.
    pub distinct: HashSet<u64>,
    /// Among the passes.
    pub worst: Usage,
    /// How many of the small inputs, from the first on, are known not to fail.
    pub(super) small_cleared: u64,
}

impl Coverage {
    /// How many inputs the reference could not answer, or turned down.
    pub(crate) fn skipped(&self) -> u64 {
        self.unanswered + self.refused + self.excused
    }

    pub(super) fn taken(&self, stage: Stage) -> u64 {
        self.tallies.iter().find(|tally| tally.stage == stage).map_or(0, |tally| tally.taken)
    }
}
