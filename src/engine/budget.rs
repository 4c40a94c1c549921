//! Sharing a search's cases and its time among the stages.

use std::time::Duration;

use super::clock::Deadline;
use super::plan::Stage;

/// What the user allows a search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    pub cases: Option<u64>,
    pub time: Option<Duration>,
}

/// How one stage went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub stage: Stage,
    /// In a default search.
    pub planned: u64,
    /// Within the budget of cases.
    pub allowed: u64,
    /// Cases taken, including the draws that came to nothing.
    pub taken: u64,
    /// Those draws.
    pub not_made: u64,
    /// Cases that the solution ran and passed.
    pub passed: u64,
}

impl Tally {
    pub(super) fn is_open(&self) -> bool {
        self.taken < self.allowed
    }

    pub(super) fn close(&mut self) {
        self.allowed = self.taken;
    }

    pub(crate) fn left(&self) -> u64 {
        self.planned.saturating_sub(self.taken)
    }
}

/// The fixed inputs come first. The other stages get equal shares, and pass on what they cannot use.
pub(super) fn share_cases(stages: &[(Stage, u64)], cases: Option<u64>) -> Vec<Tally> {
    let tally = |&(stage, planned)| Tally {
        stage,
        planned,
        allowed: planned,
        taken: 0,
        not_made: 0,
        passed: 0,
    };
    let mut tallies: Vec<Tally> = stages.iter().map(tally).collect();
    let Some(mut left) = cases else { return tallies };
    let mut by_need: Vec<&mut Tally> = tallies.iter_mut().collect();
    by_need.sort_by_key(|tally| if tally.stage.is_fixed() { 0 } else { tally.planned });
    for (sharers, tally) in (1..=by_need.len() as u64).rev().zip(by_need) {
        let share = if tally.stage.is_fixed() { left } else { left.div_ceil(sharers) };
        tally.allowed = tally.planned.min(share);
        left -= tally.allowed;
    }
    tallies
}

/// When the first of `tallies` must give way to the others.
pub(super) fn share_time<'a>(tallies: &[Tally], deadline: Deadline<'a>) -> Deadline<'a> {
    let weights = tallies.iter().filter(|tally| tally.is_open()).map(|tally| tally.stage.weight());
    let (own, all) = (tallies[0].stage.weight(), weights.sum::<u32>().max(1));
    deadline.share(own, all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_cases_go_to_the_samples_and_then_to_every_stage() {
        let stages =
            [(Stage::Samples, 3), (Stage::Small, 255), (Stage::Random, 500), (Stage::Limits, 5)];
        let shares =
            |cases| Vec::from_iter(share_cases(&stages, cases).iter().map(|tally| tally.allowed));
        assert_eq!(shares(Some(2)), [2, 0, 0, 0]);
        assert_eq!(shares(Some(9)), [3, 2, 2, 2]);
        assert_eq!(shares(Some(108)), [3, 50, 50, 5]);
        assert_eq!(shares(None), [3, 255, 500, 5]);
    }
}
