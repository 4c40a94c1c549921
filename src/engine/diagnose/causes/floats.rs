//! Floating point rounds the result off.

use super::{AlarmKind, Cause, CauseId, Change, Lab, Result};
use crate::text::catalogue;

const FLOAT_PRECISION: CauseId = CauseId("float-precision");

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let finer =
        lab.rewrite(Change::FinerArithmetic).filter(|_| !lab.alarm_is(AlarmKind::OutsideAnArray));
    let line = finer.as_ref().and_then(|finer| finer.only_line());
    Ok(lab.cures(finer.as_ref())?.then(|| FLOAT_PRECISION.shown_by(finer_arithmetic(), line)))
}

catalogue! {
    finer_arithmetic() =>
        "Floating point rounds the result off: with more precise arithmetic, this input passes. \
         Stay with integers where you can, as with // and isqrt.",
        "부동소수점 오차 때문에 틀립니다. 더 정밀하게 계산하면 이 입력을 통과합니다. 되도록 //나 \
         isqrt 같은 정수 연산을 사용하세요.";
}

#[cfg(test)]
mod tests {
    use crate::engine::fake::*;

    #[test]
    fn a_line_is_named_only_if_no_other_rounds() {
        let cause = |text| cause_of(Java, text, "double x", Ok(0));
        assert_eq!(cause("\nfloat x;"), Some(("float-precision", Some(2))));
        assert_eq!(cause("float x;\nfloat y;"), Some(("float-precision", None)));
    }
}
