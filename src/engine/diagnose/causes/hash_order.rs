//! `hash-order`.

use super::{Cause, Evidence, Investigation};
use crate::engine::code::Code;
use crate::engine::error::Result;
use crate::engine::trial::Judge;

impl Investigation<'_> {
    pub(super) fn hash_order(&self) -> Result<Option<Cause>> {
        if !self.code.as_ref().is_some_and(Code::may_follow_the_hash_seed) {
            return Ok(None);
        }
        let passes = |hash_seed| -> Result<bool> {
            Ok(Judge { hash_seed, ..self.judge.thorough() }.repeat(self.failure)?.passed())
        };
        for other in (0..=Judge::OTHER_HASH_SEEDS).take_while(|_| !self.deadline.has_passed()) {
            if passes(other)? {
                // Chance of any other kind would not keep to the seeds.
                for _ in 0..4 {
                    if !passes(other)? || passes(self.judge.hash_seed)? {
                        return Ok(None);
                    }
                }
                return Ok(Some(Evidence::FollowsHashSeed.at(None)));
            }
        }
        Ok(None)
    }
}
