//! The condition that failures share, in words.

use super::claims::{Claim, Property, Relation};
use crate::text::{Text, catalogue};

pub(super) fn claim(claim: &Claim) -> Text {
    match claim {
        Claim::Is(name, found) => is(name, property(*found)),
        Claim::Compares(one, relation, other) => compares(one, sign(*relation), other),
        Claim::IsMultipleOf(one, other) => is_multiple(one, other),
        Claim::Every(name, found) => every(name, property(*found)),
        Claim::Some(name, found) => some(name, property(*found)),
        Claim::Holds(list, single) => holds(list, single),
        Claim::Repeats(name) => repeats(name),
        Claim::RepeatsAtOnce(name) => repeats_at_once(name),
        Claim::AllEqual(name) => all_equal(name),
        Claim::Unsorted(name) => unsorted(name),
        Claim::HasLetters(name, letters) => has_letters(name, letters),
        Claim::BeginsWith(name, letter) => begins_with(name, letter),
        Claim::EndsWith(name, letter) => ends_with(name, letter),
        Claim::RepeatsLetter(name) => repeats_letter(name),
        Claim::OneLetter(name) => one_letter(name),
        Claim::InRow(one, relation, other) => in_row(one, sign(*relation), other),
        Claim::RepeatsPair(one, other) => repeats_pair(one, other),
    }
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "=",
        Relation::Less => "<",
        Relation::Greater => ">",
        Relation::AtMost => "≤",
        Relation::AtLeast => "≥",
        Relation::Unequal => "≠",
    }
}

fn property(property: Property) -> Text {
    match property {
        Property::Equals(value) => Text::of(value),
        Property::Negative => negative(),
        Property::Even => even(),
        Property::Odd => odd(),
        Property::MultipleOf(factor) => multiple_of(factor),
        Property::Square => square(),
        Property::PowerOf(base) => power_of(base),
        Property::AtLeast(bound) => at_least(bound),
        Property::AtMost(bound) => at_most(bound),
    }
}

catalogue! {
    only_when(claim, failures, with, without) =>
        "In these tests, it fails only when {claim}: {failures} of {with} such inputs failed, and none of \
         {without} others.",
        "실행해 본 입력에서는 {claim} 때만 틀립니다. 이 조건에 맞는 {with}개에서는 {failures}개가 \
         틀렸고, 나머지 {without}개는 모두 맞았습니다.";
    negative() => "negative", "음수";
    even() => "even", "짝수";
    odd() => "odd", "홀수";
    multiple_of(factor) => "a multiple of {factor}", "{factor}의 배수";
    square() => "a perfect square", "제곱수";
    power_of(base) => "a power of {base}", "{base}의 거듭제곱";
    at_least(bound) => "at least {bound}", "{bound} 이상";
    at_most(bound) => "at most {bound}", "{bound} 이하";
    is(name, property) => "{name} is {property}", "{name} 값이 {property}일";
    compares(one, sign, other) => "{one} {sign} {other}", "{one} 값 {sign} {other} 값일";
    is_multiple(one, other) => "{one} is a multiple of {other}", "{one} 값이 {other} 값의 배수일";
    every(name, property) => "every {name} is {property}", "{name} 값이 모두 {property}일";
    some(name, property) => "some {name} is {property}", "{name} 값 중에 {property}인 것이 있을";
    holds(list, single) => "some {list} equals {single}", "{list} 값 중에 {single} 값과 같은 것이 있을";
    repeats(name) => "some {name} occurs twice", "{name} 값 중에 서로 같은 것이 있을";
    repeats_at_once(name) => "some {name} equals the one before it", "{name} 값 중에 바로 앞과 같은 것이 있을";
    all_equal(name) => "every {name} is the same", "{name} 값이 모두 같을";
    unsorted(name) => "some {name} is smaller than the one before it", "{name} 값이 오름차순이 아닐";
    has_letters(name, letters) => "{name} holds '{letters}'", "{name}에 '{letters}' 부분이 있을";
    begins_with(name, letter) => "{name} begins with '{letter}'", "{name}의 첫 글자가 '{letter}'일";
    ends_with(name, letter) => "{name} ends with '{letter}'", "{name}의 마지막 글자가 '{letter}'일";
    repeats_letter(name) => "a letter occurs twice in {name}", "{name}에 같은 문자가 두 번 이상 나올";
    one_letter(name) => "all the letters of {name} are the same", "{name}의 문자가 모두 같을";
    in_row(one, sign, other) => "{one} {sign} {other} on some line", "{one} {sign} {other}인 줄이 있을";
    repeats_pair(one, other) => "two lines have the same ({one}, {other})", "({one}, {other}) 쌍이 같은 줄이 둘 이상 있을";
}
