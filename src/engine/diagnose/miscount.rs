//! How the wrong numbers that a solution prints stand to the right ones.

use dashu_int::IBig;

use crate::engine::lab::Lab;
use crate::engine::trial::Trial;
use crate::text::{Text, catalogue};

const LEAST_FAILURES: usize = 20;

/// Whether the first wrong number always errs to one side.
pub(super) fn find(lab: &Lab) -> Option<Text> {
    let numbers = wrong_numbers(lab).filter(|numbers| numbers.len() >= LEAST_FAILURES)?;
    let is_too_large = numbers[0].0 > numbers[0].1;
    let side = if is_too_large { too_large() } else { too_small() };
    let text = match offset(&numbers).and_then(|offset| i64::try_from(offset).ok()) {
        Some(offset) => miscount_by(numbers.len(), side, offset.unsigned_abs()),
        None => miscount(numbers.len(), side),
    };
    numbers.iter().all(|(printed, right)| (printed > right) == is_too_large).then_some(text)
}

/// For each failure, its first wrong token and the right one, if all of those are integers.
pub(super) fn wrong_numbers(lab: &Lab) -> Option<Vec<(IBig, IBig)>> {
    let numbers = |trial: &Trial| {
        let mismatch = trial.mismatch()?;
        let printed = integer(&trial.run.output[mismatch.output.clone()])?;
        let right = integer(&trial.expected.as_ref()?[mismatch.answer.clone()])?;
        (printed != right).then_some((printed, right))
    };
    [lab.failure].into_iter().chain(lab.witnesses.failing()).map(numbers).collect()
}

fn integer(token: &str) -> Option<IBig> {
    const MOST_DIGITS: usize = 10_000;
    (token.len() <= MOST_DIGITS).then(|| token.parse().ok())?
}

/// The difference, if it is always the same.
pub(super) fn offset(numbers: &[(IBig, IBig)]) -> Option<IBig> {
    let mut offsets = numbers.iter().map(|(printed, right)| printed - right);
    let first = offsets.next()?;
    offsets.all(|offset| offset == first).then_some(first)
}

catalogue! {
    too_large() => "too large", "큽니다";
    too_small() => "too small", "작습니다";
    miscount(inputs, side) =>
        "On all {inputs} failing inputs that were tried, the first wrong number is {side}.",
        "실행해 본 반례 {inputs}개 모두에서, 처음 틀린 수가 정답보다 {side}.";
    miscount_by(inputs, side, by) =>
        "On all {inputs} failing inputs that were tried, the first wrong number is {side} by {by}.",
        "실행해 본 반례 {inputs}개 모두에서, 처음 틀린 수가 정답보다 {by}만큼 {side}.";
}
