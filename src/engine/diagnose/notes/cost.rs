//! Which quantity of the input a solution's time or memory follows.

use super::{Bearing, Lab, Note, Result};
use crate::engine::verdict::{BadEnding, Verdict};
use crate::text::catalogue;

pub(super) fn find(lab: &Lab) -> Result<Option<Note>> {
    let (failure, is_time) = (lab.failure, lab.failure.verdict == Verdict::TimeLimit);
    if matches!(failure.ending, Some(BadEnding::Stalled(_))) {
        return Ok(Some(Bearing::Explains.note(waits())));
    }
    if is_tiny(&failure.input) {
        let text = if is_time { slow_on_tiny_input() } else { large_on_tiny_input() };
        return Ok(lab.alarm.is_none().then(|| Bearing::Guess.note(text)));
    }
    let Some(known) = lab.plan.problem.mistakes else { return Ok(None) };
    let (mut enough, mut harmless) = (Vec::new(), Vec::new());
    for (name, input) in known.axes(&failure.input) {
        let fails = input == failure.input
            || lab.judge.thorough().try_ungraded(&input)?.verdict == failure.verdict;
        if fails { &mut enough } else { &mut harmless }.push(name);
    }
    let cost = if is_time { time() } else { memory() };
    Ok(Some(Bearing::Remark.note(match (enough.join(", "), harmless.join(", ")) {
        (none, all) if none.is_empty() => follows_together(cost, all),
        (all, none) if none.is_empty() => follows_each(cost, all),
        (enough, harmless) => follows(cost, enough, harmless),
    })))
}

/// Few values, and so small that even their factorials and powers are.
fn is_tiny(input: &str) -> bool {
    let mut numbers = input.split(|next: char| !next.is_ascii_digit());
    input.split_ascii_whitespace().map(str::len).sum::<usize>() <= 12
        && numbers.all(|number| number.len() <= 1 && number <= "6")
}

catalogue! {
    waits() =>
        "The solution is not computing but waiting: it sleeps, or expects more input.",
        "계산하지 않고 기다리고만 있습니다. sleep 중이거나 입력을 더 기다리는 것 같습니다.";
    slow_on_tiny_input() =>
        "This input is tiny, so the time does not follow its size. Look for an endless loop, or \
         for a large fixed amount of work.",
        "아주 작은 입력이므로 입력 크기 탓이 아닙니다. 무한 루프나 지나치게 큰 전처리가 있는지 \
         확인하세요.";
    large_on_tiny_input() =>
        "This input is tiny, so the memory does not follow its size. Look for a table of fixed \
         size, or for endless growth or recursion.",
        "아주 작은 입력이므로 입력 크기 탓이 아닙니다. 크기를 고정해 둔 큰 배열이나 끝없는 할당, \
         무한 재귀가 있는지 확인하세요.";
    time() => "time", "실행 시간";
    memory() => "memory", "메모리 사용량";
    follows(cost, quantity, others) =>
        "The {cost} follows {quantity}: it stays over the limit when {others} is made small, and \
         not when {quantity} is.",
        "{cost}은 {quantity}에 따라 늘어납니다. {others} 값을 줄여도 제한을 넘고, {quantity} 값을 \
         줄이면 넘지 않습니다.";
    follows_together(cost, quantities) =>
        "The {cost} follows both together ({quantities}): with either one made small, it is \
         within the limit.",
        "{cost}은 {quantities} 값이 모두 클 때만 제한을 넘습니다. 둘 중 하나만 줄여도 제한 안에 \
         들어옵니다.";
    follows_each(cost, quantities) =>
        "The {cost} follows each on its own ({quantities}): either one alone takes it over the \
         limit.",
        "{cost}은 두 값({quantities}) 중 어느 하나만 커도 제한을 넘습니다.";
}
