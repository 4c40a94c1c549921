//! Java's memory as the judge sees it. There the first heap is large, so garbage piles up.

use std::time::Duration;

use crate::engine::budget::Deadline;
use crate::engine::error::Result;
use crate::engine::plan::Plan;
use crate::engine::trial::Judge;
use crate::run::{Instrument, SourceLanguage};

const TIME: Duration = Duration::from_secs(5);
/// Below this, a server is asked first whether there is any garbage to speak of.
const SHORT_INPUT: usize = 1 << 10;

/// The bytes that a solution takes at the problem's limits, if that is more than it may.
pub(crate) fn with_judge_heap(plan: &Plan, judge: Judge) -> Result<Option<u64>> {
    let is_java = judge.source().is_some_and(|source| source.language == SourceLanguage::Java);
    let has_large_heap =
        judge.solution.program().is_some_and(|it| it.recipe().judge.has_allowances);
    if !(is_java && has_large_heap) {
        return Ok(None);
    }
    let Some(program) = judge.variant(|recipe| recipe.instrument = Instrument::JudgeHeap)? else {
        return Ok(None);
    };
    let roomy = judge.of(&program).thorough().within(judge.limits.stretched((1, 0), (1, 1024)));
    let deadline = Deadline::after(TIME);
    for case in plan.extremes().take_while(|_| !deadline.has_passed()) {
        let input = case?.input.text;
        if input.len() < SHORT_INPUT && judge.try_ungraded(&input)?.is_trifling() {
            continue;
        }
        let memory = roomy.try_ungraded(&input)?.run.usage.memory;
        if memory > judge.limits.memory {
            return Ok(Some(memory));
        }
    }
    Ok(None)
}
