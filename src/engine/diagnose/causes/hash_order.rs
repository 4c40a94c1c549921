//! The result follows the order of a set, which a judge draws anew for each run.

use super::{Cause, CauseId, Lab, Result};
use crate::engine::trial::Judge;
use crate::syntax::Code;
use crate::text::catalogue;

pub(in crate::engine) const HASH_ORDER: CauseId = CauseId("hash-order");

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    if !lab.code.is_some_and(Code::may_follow_the_hash_seed) {
        return Ok(None);
    }
    let passes = |hash_seed| -> Result<bool> {
        Ok(Judge { hash_seed, ..lab.judge.thorough() }.repeat(lab.failure)?.passed())
    };
    for other in (0..=Judge::OTHER_HASH_SEEDS).take_while(|_| !lab.deadline.cuts()) {
        if passes(other)? {
            // Chance of any other kind would not keep to the seeds.
            for _ in 0..4 {
                if !passes(other)? || passes(lab.judge.hash_seed)? {
                    return Ok(None);
                }
            }
            return Ok(Some(HASH_ORDER.shown_by(follows_hash_seed(), None)));
        }
    }
    Ok(None)
}

catalogue! {
    follows_hash_seed() =>
        "The result follows Python's hash seed, which a judge draws anew for each run: under another \
         seed, this input passes. A set of strings has no fixed order, so sort it first.",
        "결과가 파이썬의 해시 시드에 따라 달라집니다. 채점기는 실행할 때마다 시드를 새로 정하는데, \
         다른 시드에서는 이 입력을 통과합니다. 문자열의 set은 순서가 정해져 있지 않으니 먼저 정렬하세요.";
}
