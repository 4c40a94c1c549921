//! The usual checker: an output is right if its tokens are the answer's.

use std::ops::Range;

use super::error::Result;
use super::parts::{Checker, Judgement, Mismatch};

#[derive(Clone, Copy, Default)]
pub(crate) struct Tokens {
    /// Absolute or relative, for numbers with a point or an exponent. None compares them as text.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Tokens {
    pub(crate) const TOLERANT: Self = Self { tolerance: Some(1e-6), ignore_case: false };

    pub(crate) fn mismatch(self, output: &str, answer: &str) -> Option<Mismatch> {
        Mismatch::first(output, answer, next_token, |printed, right| self.same(printed, right))
    }

    fn same(self, printed: &str, right: &str) -> bool {
        printed == right
            || (self.ignore_case && printed.to_lowercase() == right.to_lowercase())
            || self.tolerance.is_some_and(|tolerance| near(printed, right, tolerance))
    }
}

impl Mismatch {
    /// `next` finds the piece of a text that follows an offset.
    pub(crate) fn first(
        output: &str,
        answer: &str,
        next: impl Fn(&str, usize) -> Range<usize>,
        same: impl Fn(&str, &str) -> bool,
    ) -> Option<Self> {
        if output == answer {
            return None;
        }
        let (mut printed, mut right) = (next(output, 0), next(answer, 0));
        while !(printed.is_empty() && right.is_empty()) {
            if !same(&output[printed.clone()], &answer[right.clone()]) {
                return Some(Self { answer: right, output: printed });
            }
            (printed, right) = (next(output, printed.end), next(answer, right.end));
        }
        None
    }
}

impl Checker for Tokens {
    fn name(&self) -> &str {
        "tokens"
    }

    fn check(&self, _input: &str, output: &str, answer: &str) -> Result<Judgement> {
        Ok(self.mismatch(output, answer).map_or(Judgement::Accepted, Judgement::Differs))
    }

    fn has_a_tolerance(&self) -> bool {
        self.tolerance.is_some()
    }
}

fn next_token(text: &str, from: usize) -> Range<usize> {
    let rest = text[from..].trim_ascii_start();
    let start = text.len() - rest.len();
    start..start + rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len())
}

fn near(printed: &str, right: &str, tolerance: f64) -> bool {
    // 0.000001 and 0.000002 are a hair more than 10^-6 apart, once they are binary.
    const ROUNDING: f64 = 4.0 * f64::EPSILON;
    let is_integer = |token: &str| !token.contains(['.', 'e', 'E']);
    let (Some(printed_value), Some(right_value)) = (decimal(printed), decimal(right)) else {
        return false;
    };
    let slack = if tolerance > 0.0 { tolerance + ROUNDING } else { 0.0 };
    !(is_integer(printed) && is_integer(right))
        && (printed_value - right_value).abs() <= slack * right_value.abs().max(1.0)
}

/// Not `inf` or `nan`.
pub(super) fn decimal(token: &str) -> Option<f64> {
    token.parse().ok().filter(|value: &f64| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_have_a_tolerance_and_integers_have_none() {
        let usual = Tokens { tolerance: Some(1e-6), ignore_case: false };
        for (output, answer, same) in [
            ("1  2\r\n\n3", "1 2 3\n", true),
            ("0.333333", "0.3333333333", true),
            ("0.000002", "0.000001", true),
            ("0.33333", "0.3333333333", false),
            ("1000000100.0", "1000000000", true),
            ("1e+09", "1000000000", true),
            ("1000000001", "1000000000", false),
            ("-0.000", "0.0", true),
            ("07", "7", false),
            ("nan", "0.5", false),
            ("1e999", "2e999", false),
            ("YES", "yes", false),
            ("1 2", "1 2 3", false),
        ] {
            assert_eq!(usual.mismatch(output, answer).is_none(), same, "{output} {answer}");
        }
        assert!(Tokens { ignore_case: true, ..usual }.mismatch("YES", "yes").is_none());
        assert!(Tokens::default().mismatch("47.0", "47").is_some());
    }

    #[test]
    fn a_mismatch_is_the_first_token_that_differs() {
        let mismatch = |output| Tokens::default().mismatch(output, "1 22\n3");
        assert_eq!(mismatch("1  2 4"), Some(Mismatch { answer: 2..4, output: 3..4 }));
        assert_eq!(mismatch("1 22"), Some(Mismatch { answer: 5..6, output: 4..4 }));
    }
}
