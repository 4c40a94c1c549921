//! The twin with 64-bit integers. It counts only where a signed number is seen to overflow.

use super::{Evidence, Made, Twin, Workshop, output_of};
use crate::engine::diagnose::{Cause, OVERFLOW_32};
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::parts::Solution;
use crate::run::crash;
use crate::syntax::Change;
use crate::text::{Text, catalogue};

/// On so many of the smallest inputs, it must not differ for any other reason.
const SMALL_INPUTS: usize = 30;

struct Wider<'a> {
    workshop: Workshop<'a>,
    wide: Box<dyn Solution>,
    /// It throws on an overflow, in a language that has no sanitizer.
    checked: Option<Box<dyn Solution>>,
    gives_wide_numbers: bool,
}

pub(super) fn make(workshop: Workshop) -> Made {
    let checked = workshop.changed(Change::CheckedArithmetic)?;
    let can_see_overflows = checked.is_some() || workshop.sanitized.get()?.is_some();
    let Some(code) = workshop.code.filter(|_| can_see_overflows) else { return Ok(None) };
    let Some(wide) = workshop.changed(Change::WiderIntegers { bits: 32 })? else { return Ok(None) };
    let function = workshop.judge.solution.program().and_then(|it| it.recipe().calling.function());
    let twin = Wider {
        workshop,
        wide,
        checked,
        gives_wide_numbers: code.gives_only_wide_numbers(function),
    };
    // Wider types can change a program's meaning, as where it fills an array byte by byte.
    for input in workshop.plan.small.inputs.iter().take(SMALL_INPUTS) {
        let own = output_of(workshop.judge, input)?;
        if own != output_of(workshop.judge.of(&*twin.wide), input)?
            && twin.overflow(input)?.is_none()
        {
            return Ok(None);
        }
    }
    Ok(Some(Box::new(twin)))
}

impl Wider<'_> {
    /// With its line, if that is known.
    fn overflow(&self, input: &str) -> Result<Option<Option<usize>>> {
        let Workshop { judge, sanitized, .. } = self.workshop;
        let Some(checked) = &self.checked else {
            let alarm = sanitized.alarm_on(input, judge)?;
            let is_one = |message: &str| {
                message.contains("integer overflow") && message.contains("type 'int'")
            };
            return Ok(alarm.filter(|it| is_one(&it.message)).map(|it| it.line_number()));
        };
        let errors = judge.of(&**checked).try_ungraded(input)?.run.errors;
        Ok(errors.contains("integer overflow").then(|| crash::line(&errors, judge.source()?)))
    }
}

impl Twin for Wider<'_> {
    fn name(&self) -> Text {
        with_wider_integers()
    }

    fn outputs(&self, input: &str, _own: &str) -> Result<Vec<String>> {
        Ok(Vec::from_iter(output_of(self.workshop.judge.of(&*self.wide), input)?))
    }

    fn evidence(&self, input: &str, output: &str) -> Result<Evidence> {
        let mut numbers = output.split(|it: char| !it.is_ascii_digit() && it != '-');
        let is_too_large =
            numbers.any(|it| it.parse::<i64>().is_ok() && it.parse::<i32>().is_err());
        Ok(match self.overflow(input)? {
            None => Evidence::Nothing,
            Some(_) if is_too_large && !self.gives_wide_numbers => Evidence::Hint(does_not_fit()),
            Some(_) => Evidence::Proof,
        })
    }

    fn cause(&self, lab: &Lab) -> Result<Option<Cause>> {
        Ok(self.overflow(&lab.failure.input)?.map(|line| OVERFLOW_32.shown_by(overflows(), line)))
    }
}

catalogue! {
    with_wider_integers() => "with 64-bit integers", "정수를 64비트로 바꾼 것";
    does_not_fit() =>
        "A number overflows 32 bits, but the right answer would not fit the type that is printed either. \
         Unless the statement promises that it does, use a 64-bit type.",
        "32비트 오버플로가 일어나지만, 정답 자체가 출력하는 타입에 들어가지 않습니다. 답이 그 범위 안에 \
         있다는 보장이 문제에 없다면 64비트 타입을 쓰세요.";
    overflows() =>
        "A signed number overflows 32 bits on this input, and with 64-bit integers the result is another.",
        "이 입력에서 32비트 부호 있는 정수의 오버플로가 일어나고, 64비트 정수로 바꾸면 결과가 달라집니다.";
}
