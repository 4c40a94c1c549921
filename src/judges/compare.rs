//! Holding an output against an answer, by fixed rules.

use std::ops::Range;

use super::items::{self, Order};
use super::tokens::Tokens;

/// A function's result is shown whole, up to this length.
const SHORT_RESULT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub blanks: Blanks,
    pub case: Case,
    /// None compares numbers as text.
    pub tolerance: Option<Tolerance>,
    pub tokens: Tokens,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blanks {
    Ignored,
    /// Those at the end of a line or of the text do not count, and a blank equals a line break.
    Baekjoon,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    Kept,
    FreeInYesNo,
    Free,
}

/// A number may be off by either amount.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    /// Otherwise two integers must be the same text.
    pub for_integers: bool,
}

/// Where the first tokens that differ lie, or else the first runs of blanks that do. A text that
/// has ended has an empty range at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub answer: Range<usize>,
    pub output: Range<usize>,
    pub in_blanks: bool,
}

impl Comparison {
    pub(crate) const TOKENS: Self = Self {
        blanks: Blanks::Ignored,
        case: Case::Kept,
        tolerance: None,
        tokens: Tokens::Words,
        order: Order::Kept,
    };
    pub(super) const BAEKJOON: Self = Self { blanks: Blanks::Baekjoon, ..Self::TOKENS };
    /// Its default validator, with no flags.
    pub(crate) const KATTIS: Self = Self { case: Case::Free, ..Self::TOKENS };

    pub(super) fn by_tokens(self) -> Self {
        Self { blanks: Blanks::Ignored, ..self }
    }

    pub(crate) fn within(self, error: f64) -> Self {
        let tolerance = Tolerance { absolute: error, relative: error, for_integers: false };
        Self { tolerance: Some(tolerance), ..self }
    }

    pub(crate) fn mismatch(self, output: &str, answer: &str) -> Option<Mismatch> {
        let mismatch = match self.order {
            _ if output == answer => None,
            Order::Kept => self.in_order(output, answer),
            _ => self.in_any_order(output, answer),
        }?;
        let [whole_answer, whole_output] = [answer, output].map(|it| 0..it.trim_ascii_end().len());
        let is_short =
            self.tokens == Tokens::Json && whole_answer.end.max(whole_output.end) <= SHORT_RESULT;
        Some(if is_short {
            Mismatch { answer: whole_answer, output: whole_output, ..mismatch }
        } else {
            mismatch
        })
    }

    /// Its tokens are two items that have no partner.
    fn in_any_order(self, output: &str, answer: &str) -> Option<Mismatch> {
        let [printed, right] = items::unmatched([output, answer], self.tokens, self.order);
        let pair = |nth: usize| {
            let item = |items: &[Range<usize>], text: &str| {
                items.get(nth).cloned().unwrap_or(text.len()..text.len())
            };
            Mismatch {
                answer: item(&right, answer),
                output: item(&printed, output),
                in_blanks: false,
            }
        };
        let differs = |it: &Mismatch| {
            self.by_tokens()
                .in_order(&output[it.output.clone()], &answer[it.answer.clone()])
                .is_some()
        };
        (0..printed.len().max(right.len())).map(pair).find(differs)
    }

    fn in_order(self, output: &str, answer: &str) -> Option<Mismatch> {
        let (gap, token) =
            (|text, from| self.tokens.gap(text, from), |text, from| self.tokens.token(text, from));
        let (mut printed, mut right, mut in_blanks) = (0..0, 0..0, None);
        loop {
            let gaps = (gap(output, printed.end), gap(answer, right.end));
            (printed, right) = (token(output, gaps.0.end), token(answer, gaps.1.end));
            if !self.same(&output[printed.clone()], &answer[right.clone()]) {
                return Some(Mismatch { answer: right, output: printed, in_blanks: false });
            }
            let is_last = right.is_empty();
            if in_blanks.is_none()
                && !self.blanks.same(&output[gaps.0.clone()], &answer[gaps.1.clone()], is_last)
            {
                in_blanks = Some(Mismatch { answer: gaps.1, output: gaps.0, in_blanks: true });
            }
            if is_last {
                return in_blanks;
            }
        }
    }

    pub(crate) fn same(self, printed: &str, right: &str) -> bool {
        let is_free = || match self.case {
            Case::Kept => false,
            Case::FreeInYesNo => ["yes", "no"].iter().any(|word| word.eq_ignore_ascii_case(right)),
            Case::Free => true,
        };
        printed == right
            || (is_free() && printed.to_lowercase() == right.to_lowercase())
            || self.tolerance.is_some_and(|tolerance| tolerance.allows(printed, right))
    }
}

impl Blanks {
    fn same(self, printed: &str, right: &str, is_last: bool) -> bool {
        // Only what follows the last line break ends no line.
        fn counted(gap: &str) -> impl Iterator<Item = char> {
            let breaks = gap.matches('\n').map(|_| ' ');
            breaks.chain(gap.rsplit('\n').next().unwrap_or_default().chars())
        }
        match self {
            Self::Ignored => true,
            Self::Baekjoon => is_last || printed == right || counted(printed).eq(counted(right)),
            Self::Exact => printed == right,
        }
    }
}

impl Tolerance {
    fn allows(self, printed: &str, right: &str) -> bool {
        // 0.000001 and 0.000002 are a hair more than 10^-6 apart, once they are binary.
        const ROUNDING: f64 = 4.0 * f64::EPSILON;
        let is_integer = |token: &str| !token.contains(['.', 'e', 'E']);
        let Some((value, exact)) = decimal(printed).zip(decimal(right)) else { return false };
        let allowed = self.absolute.max(self.relative * exact.abs());
        let slack = if allowed > 0.0 { ROUNDING * exact.abs().max(allowed) } else { 0.0 };
        (self.for_integers || !(is_integer(printed) && is_integer(right)))
            && (value - exact).abs() <= allowed + slack
    }
}

/// Not `inf` or `nan`.
pub(crate) fn decimal(token: &str) -> Option<f64> {
    token.parse().ok().filter(|value: &f64| value.is_finite())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn decimals_have_a_tolerance_and_integers_have_none() {
        let usual = Comparison::TOKENS.within(1e-6);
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
        assert!(Comparison::TOKENS.mismatch("47.0", "47").is_some());
    }

    #[test]
    fn items_may_come_in_any_order_but_each_as_often() {
        let same = |tokens, order, output, answer| {
            Comparison { tokens, order, ..Comparison::TOKENS.within(1e-5) }
                .mismatch(output, answer)
                .is_none()
        };
        for (output, answer, expected) in [
            (r#"[ 1, 2.0, "a, b" ]"#, r#"[1,2,"a, b"]"#, [true, true, true]),
            (r#"["a,b"]"#, r#"["a, b"]"#, [false, false, false]),
            ("[[3,4],[1,2]]", "[[1,2],[3,4]]", [false, true, true]),
            ("[[2,1],[3,4]]", "[[3,4],[1,2]]", [false, false, true]),
            ("[[1,3],[2,4]]", "[[1,2],[3,4]]", [false, false, false]),
            ("[10.0,0.3333333]", "[0.333333333,10]", [false, true, true]),
            ("[1,1,2]", "[1,2,2]", [false, false, false]),
            ("[1]", "1", [false, false, false]),
        ] {
            let orders = [Order::Kept, Order::Any, Order::AnyWithinToo];
            assert_eq!(
                orders.map(|it| same(Tokens::Json, it, output, answer)),
                expected,
                "{output}"
            );
        }
        assert!(same(Tokens::Words, Order::Any, "3 4 \r\n1 2", "1 2\n3 4\n"));
        assert!(!same(Tokens::Words, Order::Any, "2 1\n3 4", "1 2\n3 4\n"));
    }

    #[test]
    fn case_can_be_free_in_yes_and_no_alone() {
        let same =
            |case, printed, right| Comparison { case, ..Comparison::TOKENS }.same(printed, right);
        assert!(same(Case::FreeInYesNo, "yEs", "YES") && same(Case::Free, "alice", "Alice"));
        assert!(!same(Case::FreeInYesNo, "alice", "Alice") && !same(Case::Kept, "no", "NO"));
    }

    #[test]
    fn a_token_that_differs_comes_before_blanks_that_do() {
        let mismatch = |output| {
            let found = Comparison::BAEKJOON.mismatch(output, "1 22\n3")?;
            Some((found.answer, found.output, found.in_blanks))
        };
        assert_eq!(mismatch("1  2 4"), Some((2..4, 3..4, false)));
        assert_eq!(mismatch("1 22"), Some((5..6, 4..4, false)));
        assert_eq!(mismatch("1  22 3"), Some((1..2, 1..3, true)));
        assert_eq!(mismatch("1 \r\n22 3\n\n"), None);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        /// The rule as testcase.ac states it, on whole texts.
        #[test]
        fn baekjoon_trims_each_line_and_takes_a_break_for_a_blank(
            texts in prop::array::uniform2("[ \n\t\r]{0,2}a[ \n\r]{1,3}b[ \n]{0,2}"),
        ) {
            let [one, other] = texts.each_ref().map(|text| {
                Vec::from_iter(text.trim_end().split('\n').map(str::trim_end)).join(" ")
            });
            prop_assert_eq!(Comparison::BAEKJOON.mismatch(&texts[0], &texts[1]).is_none(), one == other);
        }
    }
}
