//! The wrong numbers are right, once they are reduced.

use dashu_int::IBig;

use super::{Cause, CauseId, Lab};
use crate::engine::diagnose::miscount::{offset, wrong_numbers};
use crate::text::catalogue;

const MISSING_MODULO: CauseId = CauseId("missing-modulo");
const USUAL_MODULI: [i64; 2] = [1_000_000_007, 998_244_353];
/// A wrong number is hardly ever off by a multiple of so large a one by chance.
const LEAST_MODULUS: i64 = 10_000;

pub(super) fn find(lab: &Lab) -> Option<Cause> {
    let numbers = wrong_numbers(lab)?;
    // Where all are off by one and the same amount, that may be no modulus at all.
    let named = lab
        .plan
        .problem
        .constants
        .iter()
        .rev()
        .filter(|&&it| it >= LEAST_MODULUS && offset(&numbers).is_none());
    let modulus = USUAL_MODULI.iter().chain(named).find(|&&modulus| {
        let reduced = |number: &IBig| IBig::from((number % modulus + modulus) % modulus);
        numbers.iter().all(|(printed, right)| reduced(printed) == *right)
    })?;
    Some(MISSING_MODULO.shown_by(unreduced(modulus), None))
}

catalogue! {
    unreduced(modulus) =>
        "The wrong number is right modulo {modulus}, but it is not reduced. Take the remainder \
         after the last step too, and make it positive after a subtraction.",
        "틀린 값도 {modulus}에 대한 나머지는 정답과 같습니다. 마지막 계산 뒤에도 나머지를 구하고, \
         뺄셈으로 음수가 되었다면 양수로 바꾸세요.";
}
