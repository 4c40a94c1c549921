//! A number outgrows its type, or the constant that stands for infinity.

use dashu_int::IBig;

use super::{AlarmKind, Cause, CauseId, Change, Lab, Result};
use crate::engine::diagnose::miscount::wrong_numbers;
use crate::engine::trial::Trial;
use crate::syntax::{Code, Edit};
use crate::text::catalogue;

pub(in crate::engine) const OVERFLOW_32: CauseId = CauseId("overflow-32");
const OVERFLOW_64: CauseId = CauseId("overflow-64");
const INFINITY_TOO_SMALL: CauseId = CauseId("infinity-too-small");
const LARGE: i128 = 1000;

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    if lab.alarm_is(AlarmKind::OutsideAnArray) {
        return Ok(None);
    }
    let Some(code) = lab.code else { return Ok(wrapped_outputs(lab)) };
    // Each experiment takes a build.
    if lab.alarm.is_none() && lab.sanitized.get()?.is_some() && !has_large_numbers(lab, code) {
        return larger_infinity(lab, code, &[], LARGE.pow(2));
    }
    let (wider, overflow) = (lab.rewrite(Change::WiderIntegers { bits: 32 }), overflow_alarm(lab));
    let widened = lab.build(wider.as_ref())?;
    if lab.is_cured(widened.as_deref())? {
        return Ok(Some(
            OVERFLOW_32.shown_by(wider_integers(32, 64), overflow.and_then(|(_, line)| line)),
        ));
    }
    if lab.cures(lab.rewrite(Change::WiderIntegers { bits: 64 }).as_ref())? {
        return Ok(Some(OVERFLOW_64.shown_by(wider_integers(64, 128), None)));
    }
    let base = wider.filter(|_| widened.is_some()).unwrap_or_default().edits;
    if let Some(cause) = larger_infinity(lab, code, &base, i128::MAX)? {
        return Ok(Some(cause));
    }
    let Some((bits, line)) = overflow else { return Ok(wrapped_outputs(lab)) };
    // An overflow may be harmless, as in a hash. One that matters changes the result.
    let matters = match widened.filter(|_| bits == 32) {
        Some(widened) => !lab.judge.of(&*widened).repeat(lab.failure)?.ends_like(lab.failure),
        None => passes_without_alarm(lab)?,
    };
    let id = if bits == 32 { OVERFLOW_32 } else { OVERFLOW_64 };
    Ok(matters.then(|| id.shown_by(sanitizer_overflow(bits), line)))
}

/// Of the constants `below` this, each is tried together with `base`.
fn larger_infinity(lab: &Lab, code: &Code, base: &[Edit], below: i128) -> Result<Option<Cause>> {
    let edits = code.larger_infinities(below);
    let cause = |edit: &Edit| {
        INFINITY_TOO_SMALL
            .shown_by(larger_constant(&code.source.text[edit.range.clone()]), edit.line)
    };
    Ok(lab.first_cure(base, &edits)?.map(cause))
}

/// Without one, a number that is cut short unseen by the sanitizer has nowhere to come from.
fn has_large_numbers(lab: &Lab, code: &Code) -> bool {
    let Trial { input, expected, run, .. } = lab.failure;
    let texts = [input, &run.output].into_iter().chain(expected);
    let mut numbers = texts.flat_map(|text| text.split(|it: char| !it.is_ascii_digit()));
    numbers.any(|digits| digits.len() > LARGE.ilog10() as usize)
        || code.constants().last() > Some(&i32::MAX.into())
        || code.tree.has(&["unsigned", "uint32_t", "pow"])
}

/// Where no wider program builds, the numbers may still speak for themselves.
fn wrapped_outputs(lab: &Lab) -> Option<Cause> {
    let is_wrapped = |(printed, right): &(IBig, IBig)| {
        i32::try_from(printed).is_ok() && (printed - right) % (1i64 << 32) == 0
    };
    wrong_numbers(lab)?.iter().all(is_wrapped).then(|| OVERFLOW_32.shown_by(wrapped(), None))
}

/// A loop whose counter wraps around never ends.
pub(super) fn find_endless_loop(lab: &Lab) -> Result<Option<Cause>> {
    let Some((32, line)) = overflow_alarm(lab) else { return Ok(None) };
    let is_cured = lab.cures(lab.rewrite(Change::WiderIntegers { bits: 32 }).as_ref())?;
    Ok(is_cured.then(|| OVERFLOW_32.shown_by(wider_integers(32, 64), line)))
}

/// The width of the type that the sanitizer saw overflow, and the line.
fn overflow_alarm(lab: &Lab) -> Option<(u32, Option<usize>)> {
    let alarm = lab.alarm.filter(|alarm| alarm.kind == AlarmKind::IntegerOverflow)?;
    let bits = match alarm.message.split('\'').nth(1)? {
        "int" => 32,
        name if name.contains("long") || name.contains("64") || name == "ll" => 64,
        _ => return None,
    };
    Some((bits, alarm.line_number()))
}

/// Whether the inputs that pass, of which there must be some, are free of any alarm.
fn passes_without_alarm(lab: &Lab) -> Result<bool> {
    for trial in lab.witnesses.passing().take(10) {
        if lab.sanitized.alarm_on(&trial.input, lab.judge)?.is_some() {
            return Ok(false);
        }
    }
    Ok(lab.witnesses.passing().next().is_some())
}

catalogue! {
    wider_integers(bits, wider) =>
        "A number overflows {bits} bits: with {wider}-bit integers everywhere, this input passes.",
        "{bits}비트 오버플로가 일어납니다. 정수를 모두 {wider}비트로 바꾸면 이 입력을 통과합니다.";
    sanitizer_overflow(bits) =>
        "A signed number overflows {bits} bits on this input, as the sanitizer shows.",
        "새니타이저로 확인한 결과, 이 입력에서 {bits}비트 부호 있는 정수의 오버플로가 일어납니다.";
    wrapped() =>
        "A number overflows 32 bits: each wrong number is what is left of the right one in an int.",
        "32비트 오버플로가 일어납니다. 틀린 값은 모두 정답을 int에 담았을 때 남는 값입니다.";
    larger_constant(constant) =>
        "The constant {constant} is too small: with a larger one, this input passes.",
        "상수 {constant} 값이 너무 작습니다. 더 큰 값으로 바꾸면 이 입력을 통과합니다.";
}

#[cfg(test)]
mod tests {
    use crate::engine::fake::*;

    #[test]
    fn the_change_that_mends_it_names_the_cause() {
        let cause = |language, text, mended_by| cause_of(language, text, mended_by, Ok(0));
        assert_eq!(cause(Cpp, "int sum;", "long long sum"), Some(("overflow-32", Some(1))));
        assert_eq!(cause(Rust, "fn f(sum: i64) {}", "i128"), Some(("overflow-64", None)));
        assert_eq!(cause(Python, "\nlow = 999", "10**40"), Some(("infinity-too-small", Some(2))));
        assert_eq!(cause(Cpp, "int ) sum; @", "another edit"), None);
    }
}
