//! The same program under other hash seeds.

use super::{Made, Twin, Workshop, output_of};
use crate::engine::diagnose::{Cause, HASH_ORDER};
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::trial::Judge;
use crate::syntax::Code;
use crate::text::{Text, catalogue};

const SEEDS: u32 = 3;

struct Reseeded<'a>(Judge<'a>);

pub(super) fn make(workshop: Workshop) -> Made {
    let has_a_set = workshop.code.is_some_and(Code::may_follow_the_hash_seed);
    Ok(has_a_set.then(|| Box::new(Reseeded(workshop.judge)) as _))
}

impl Twin for Reseeded<'_> {
    fn name(&self) -> Text {
        under_other_seeds()
    }

    fn outputs(&self, input: &str, _own: &str) -> Result<Vec<String>> {
        let output = |hash_seed| output_of(Judge { hash_seed, ..self.0 }, input).transpose();
        (1..=SEEDS).filter_map(output).collect()
    }

    fn cause(&self, _lab: &Lab) -> Result<Option<Cause>> {
        Ok(Some(HASH_ORDER.shown_by(follows_the_seed(), None)))
    }
}

catalogue! {
    under_other_seeds() => "under other hash seeds", "해시 시드를 바꾼 것";
    follows_the_seed() =>
        "The result changes with Python's hash seed, which a judge draws anew for each run. A set of \
         strings has no fixed order, so sort it first.",
        "파이썬의 해시 시드에 따라 결과가 달라집니다. 채점기는 실행할 때마다 시드를 새로 정합니다. 문자열의 \
         set은 순서가 정해져 있지 않으니 먼저 정렬하세요.";
}
