//! Java's memory as the judge sees it. There the first heap is large, so garbage piles up.

use super::clock::Step;
use super::error::Result;
use super::plan::Plan;
use super::trial::Judge;
use crate::run::{Instrument, MEGABYTE};

const SURVEYED: usize = 10;
/// Below this, a server is asked first whether there is any garbage to speak of.
const SHORT_INPUT: usize = 1 << 10;

/// The bytes that a solution takes at the problem's limits, if that is more than it may.
pub(super) fn with_judge_heap(plan: &Plan, judge: Judge) -> Result<Option<u64>> {
    let built = judge.solution.program().map(|program| program.with(Instrument::JudgeHeap));
    let Some(program) = built.transpose()?.flatten() else { return Ok(None) };
    let roomy = judge
        .of(&program)
        .thorough()
        .within(judge.limits.with_memory(judge.limits.memory + 1024 * MEGABYTE));
    let deadline = plan.clock.start(Step::Survey);
    for case in plan.extremes().take(SURVEYED).take_while(|_| !deadline.cuts()) {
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
