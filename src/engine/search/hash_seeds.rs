//! Python orders a set of strings by a seed, which a judge draws anew for each run. A search has
//! one seed, so some of its inputs run again under others.

use super::attempt::Outcome;
use super::{Found, Search};
use crate::engine::clock::Step;
use crate::engine::error::Result;
use crate::engine::plan::Stage;
use crate::engine::sweep::sweep;
use crate::engine::trial::Judge;
use crate::syntax::Code;

/// Of each stage, under each seed.
const INPUTS: u64 = 30;

impl Search<'_> {
    pub(super) fn try_other_hash_seeds(&mut self) -> Result<Option<Found>> {
        if !self.judge.source().is_some_and(|source| Code::new(source).may_follow_the_hash_seed()) {
            return Ok(None);
        }
        let (usual, deadline) = (self.judge, self.plan.clock.start(Step::Survey));
        for hash_seed in 1..=Judge::OTHER_HASH_SEEDS {
            self.judge.hash_seed = hash_seed;
            let cases = self.some_cases(hash_seed.into());
            let task = |at: u64| self.try_case(cases[at as usize].0, cases[at as usize].1);
            let last =
                sweep(0..cases.len() as u64, self.plan.jobs, deadline, task, Outcome::is_failure)?
                    .pop();
            if let Some(Outcome::Failed(found)) = last.map(|last| self.confirm(last)).transpose()? {
                return Ok(Some(*found));
            }
        }
        self.judge = usual;
        Ok(None)
    }

    /// Cases that have run, spread over each stage. Each `round` has others, where there are enough.
    fn some_cases(&self, round: u64) -> Vec<(Stage, u64)> {
        let mut cases = Vec::new();
        for turn in 0..INPUTS {
            for tally in &self.coverage.tallies {
                let stride = tally.taken.div_ceil(INPUTS).max(1);
                let number = turn * stride + round % stride;
                if number < tally.taken
                    && !matches!(tally.stage, Stage::Kept | Stage::Tests | Stage::Limits)
                {
                    cases.push((tally.stage, number));
                }
            }
        }
        cases
    }
}
