//! What an output is held to, where not all of the judge's rules are known.

use super::compare::{Case, Comparison, Mismatch, decimal};
use super::items::Order;
use super::tokens::Tokens;

const USUAL_TOLERANCE: f64 = 1e-6;
/// LeetCode's.
const TOLERANCE_OF_RESULTS: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standard {
    /// An output that passes this is right for certain.
    strict: Comparison,
    known: Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Known {
    Everything,
    /// Each statement names its own.
    AllButTheTolerance,
    Nothing,
}

/// How a problem's answers write their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Whole,
    /// Always with so many places, as for money.
    Fixed(usize),
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Accepted,
    /// Right, within a tolerance that nobody has stated.
    Tolerated(Mismatch),
    /// The right values, in a form that only some judges take.
    Misprinted(Mismatch),
    Differs(Mismatch),
    /// With a checker's message.
    Rejected(String),
}

impl Standard {
    pub(super) const UNKNOWN: Self = Self { strict: Comparison::BAEKJOON, known: Known::Nothing };

    pub(crate) const fn stated(strict: Comparison) -> Self {
        Self { strict, known: Known::Everything }
    }

    pub(super) const fn tolerant(strict: Comparison) -> Self {
        Self { strict, known: Known::AllButTheTolerance }
    }

    /// With what the user knows. A judge that allows either of these reads tokens.
    pub(crate) fn overridden(mut self, tolerance: Option<f64>, ignore_case: bool) -> Self {
        if let Some(error) = tolerance {
            self = Self::stated(self.strict.by_tokens().within(error));
        }
        if ignore_case {
            self.strict = Comparison { case: Case::Free, ..self.strict.by_tokens() };
        }
        self
    }

    /// For what a function returns.
    pub(crate) fn of_results(self) -> Self {
        let by_value = self.strict.by_tokens().within(TOLERANCE_OF_RESULTS);
        Self::stated(Comparison { tokens: Tokens::Json, ..by_value })
    }

    pub(crate) fn in_order(self, order: Order) -> Self {
        Self { strict: Comparison { order, ..self.strict }, ..self }
    }

    /// Whether `output` would be right if its items could come in any order.
    pub(crate) fn is_reordered(self, output: &str, answer: &str) -> bool {
        self.in_order(Order::Any).strict.mismatch(output, answer).is_none()
    }

    pub(crate) fn is_guessed(&self) -> bool {
        self.known != Known::Everything
    }

    /// Whether the usual tolerance would let `output` pass.
    pub(crate) fn is_close(output: &str, answer: &str) -> bool {
        Comparison::TOKENS.within(USUAL_TOLERANCE).mismatch(output, answer).is_none()
    }

    /// `notation` is asked only if it decides.
    pub(crate) fn judge<E>(
        self,
        output: &str,
        answer: &str,
        notation: impl FnOnce() -> Result<Notation, E>,
    ) -> Result<Judgement, E> {
        let Some(first) = self.strict.mismatch(output, answer) else {
            return Ok(Judgement::Accepted);
        };
        if self.known == Known::Everything {
            return Ok(Judgement::Differs(first));
        } else if first.in_blanks {
            return Ok(Judgement::Misprinted(first));
        }
        let beyond = |error| self.strict.within(error).mismatch(output, answer);
        let in_blanks = match beyond(USUAL_TOLERANCE) {
            Some(mismatch) if !mismatch.in_blanks => return Ok(Judgement::Differs(mismatch)),
            in_blanks => in_blanks,
        };
        Ok(match (notation()?.unless_broken_by(answer), self.known) {
            (Notation::Whole, Known::AllButTheTolerance) => Judgement::Differs(first),
            (Notation::Free, _) | (_, Known::AllButTheTolerance) => {
                in_blanks.map_or(Judgement::Tolerated(first), Judgement::Misprinted)
            }
            _ => (beyond(0.0).filter(|mismatch| !mismatch.in_blanks))
                .map_or(Judgement::Misprinted(first), Judgement::Differs),
        })
    }
}

impl Notation {
    /// So many answers must bear out a number of places, unless the samples show it.
    pub(crate) const ENOUGH_ANSWERS: usize = 20;

    pub(crate) fn of(samples: &[&str], answers: &[&str]) -> Self {
        let mut all = samples.iter().chain(answers).flat_map(|answer| places(answer));
        let Some(first) = all.next() else { return Self::Whole };
        let showing = |texts: &[&str]| texts.iter().filter_map(|text| places(text).next()).count();
        let is_shown = showing(samples) > 0 || showing(answers) >= Self::ENOUGH_ANSWERS;
        match is_shown && (2..=5).contains(&first) && all.all(|own| own == first) {
            true => Self::Fixed(first),
            false => Self::Free,
        }
    }

    fn unless_broken_by(self, answer: &str) -> Self {
        if places(answer).all(|own| self == Self::Fixed(own)) { self } else { Self::Free }
    }
}

/// The places after the point in each of the decimals of `text`; 0 where there is an exponent.
fn places(text: &str) -> impl Iterator<Item = usize> {
    let is_decimal = |token: &&str| token.contains(['.', 'e', 'E']) && decimal(token).is_some();
    text.split_ascii_whitespace().filter(is_decimal).map(|token| match token.split_once('.') {
        Some((_, fraction)) if !fraction.contains(['e', 'E']) => fraction.len(),
        _ => 0,
    })
}

impl Judgement {
    /// Whether no judge would take the output.
    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self, Self::Differs(_) | Self::Rejected(_))
    }

    /// Where an output goes wrong, be it only in its form.
    pub(crate) fn mismatch(&self) -> Option<&Mismatch> {
        match self {
            Self::Misprinted(mismatch) | Self::Differs(mismatch) => Some(mismatch),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Notation::{Fixed, Free, Whole};
    use super::*;

    fn judged(standard: Standard, notation: Notation, output: &str, answer: &str) -> &'static str {
        match standard.judge(output, answer, || Ok::<_, ()>(notation)).unwrap() {
            Judgement::Accepted => "right",
            Judgement::Tolerated(_) => "tolerated",
            Judgement::Misprinted(_) => "form",
            Judgement::Differs(_) | Judgement::Rejected(_) => "value",
        }
    }

    #[test]
    fn each_judge_tells_value_from_form_in_its_own_way() {
        let (tolerant, baekjoon) =
            (Standard::tolerant(Comparison::TOKENS), Standard::stated(Comparison::BAEKJOON));
        for (notation, output, answer, expected) in [
            (Whole, "1 \n2\n\n", "1 2", ["right", "right", "right"]),
            (Whole, "*\n**", " *\n**", ["form", "right", "value"]),
            (Whole, "32.0", "32", ["form", "value", "value"]),
            (Whole, "1e+06", "1000001", ["value", "value", "value"]),
            (Whole, "0.5000001", "0.5", ["tolerated", "tolerated", "value"]),
            (Free, "32.0", "32", ["tolerated", "tolerated", "value"]),
            (Free, " 32.0", "32", ["form", "tolerated", "value"]),
            (Free, "0.51", "0.5", ["value", "value", "value"]),
            (Fixed(2), "100000.01", "100000.00", ["value", "tolerated", "value"]),
            (Fixed(2), "-0.00", "0.00", ["form", "tolerated", "value"]),
        ] {
            let standards = [Standard::UNKNOWN, tolerant, baekjoon];
            let found = standards.map(|standard| judged(standard, notation, output, answer));
            assert_eq!(found, expected, "{output} for {answer}");
        }
        let stated = Standard::UNKNOWN.overridden(Some(1e-3), true);
        assert_eq!(judged(stated, Whole, " YES 32.001", "yes 32"), "right");
    }

    #[test]
    fn a_number_of_places_needs_the_samples_or_twenty_answers() {
        assert_eq!(Notation::of(&["3"], &["yes 1"]), Whole);
        assert_eq!(Notation::of(&["0.50"], &["-1"]), Fixed(2));
        assert_eq!(Notation::of(&[], &["1.25"; 20]), Fixed(2));
        assert_eq!(Notation::of(&[], &["1.25"; 19]), Free);
        assert_eq!(Notation::of(&["0.50"], &["0.333333333"]), Free);
        assert_eq!(Notation::of(&["0.5"], &[]), Free);
        assert_eq!(Notation::of(&["0.500000"], &[]), Free);
    }
}
