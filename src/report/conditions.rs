//! The condition that failures share, in words.

use std::cmp::Ordering;

use crate::engine::diagnose::{Claim, Condition, Property};
use crate::text::{Text, catalogue};

pub(super) fn text(condition: &Condition) -> Text {
    only_when(
        claim(&condition.claim),
        condition.failures,
        condition.inputs_with,
        condition.inputs_without,
    )
}

fn claim(claim: &Claim) -> Text {
    match claim {
        Claim::Is(name, found) => is(name, property(*found)),
        Claim::Compares(one, order, other) => {
            let sign = match order {
                Ordering::Less => "<",
                Ordering::Equal => "=",
                Ordering::Greater => ">",
            };
            compares(one, sign, other)
        }
        Claim::IsMultipleOf(one, other) => is_multiple(one, other),
        Claim::Every(name, found) => every(name, property(*found)),
        Claim::Some(name, found) => some(name, property(*found)),
        Claim::Holds(list, single) => holds(list, single),
        Claim::Repeats(name) => repeats(name),
        Claim::AllEqual(name) => all_equal(name),
        Claim::Unsorted(name) => unsorted(name),
        Claim::HasLetters(name, letters) => has_letters(name, letters),
        Claim::RepeatsLetter(name) => repeats_letter(name),
        Claim::OneLetter(name) => one_letter(name),
        Claim::EqualInRow(one, other) => equal_in_row(one, other),
        Claim::RepeatsPair(one, other) => repeats_pair(one, other),
        Claim::Answer(answer) => answer_is(answer),
    }
}

fn property(property: Property) -> Text {
    match property {
        Property::Equals(value) => Text::of(value),
        Property::Negative => negative(),
        Property::Even => even(),
        Property::Odd => odd(),
    }
}

catalogue! {
    only_when(claim, failures, with, without) =>
        "It fails only when {claim}: {failures} of {with} such fresh inputs failed, and none of \
         {without} others.",
        "{claim} 때만 틀립니다. 새로 만든 입력 중 이 조건에 맞는 {with}개에서는 {failures}개가 \
         틀렸고, 나머지 {without}개는 모두 맞았습니다.";
    negative() => "negative", "음수";
    even() => "even", "짝수";
    odd() => "odd", "홀수";
    is(name, property) => "{name} is {property}", "{name} 값이 {property}일";
    compares(one, sign, other) => "{one} {sign} {other}", "{one} 값 {sign} {other} 값일";
    is_multiple(one, other) => "{one} is a multiple of {other}", "{one} 값이 {other} 값의 배수일";
    every(name, property) => "every {name} is {property}", "{name} 값이 모두 {property}일";
    some(name, property) => "some {name} is {property}", "{name} 값 중에 {property}인 것이 있을";
    holds(list, single) => "some {list} equals {single}", "{list} 값 중에 {single} 값과 같은 것이 있을";
    repeats(name) => "some {name} occurs twice", "{name} 값 중에 서로 같은 것이 있을";
    all_equal(name) => "every {name} is the same", "{name} 값이 모두 같을";
    unsorted(name) => "some {name} is smaller than the one before it", "{name} 값이 오름차순이 아닐";
    has_letters(name, letters) => "{name} holds '{letters}'", "{name}에 '{letters}' 부분이 있을";
    repeats_letter(name) => "a letter occurs twice in {name}", "{name}에 같은 문자가 두 번 이상 나올";
    one_letter(name) => "all the letters of {name} are the same", "{name}의 문자가 모두 같을";
    equal_in_row(one, other) => "{one} = {other} on some line", "{one} = {other}인 줄이 있을";
    repeats_pair(one, other) => "two lines have the same ({one}, {other})", "({one}, {other}) 쌍이 같은 줄이 둘 이상 있을";
    answer_is(answer) => "the answer is {answer}", "정답이 {answer}일";
}
