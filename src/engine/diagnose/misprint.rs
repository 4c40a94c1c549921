//! Output that holds the right answer in the wrong form.

use super::Investigation;
use super::note::{Misprint, Note};
use crate::engine::crash;
use crate::engine::trial::Trial;
use crate::judges::{Comparison, decimal};

impl Misprint {
    fn of(output: &str, answer: &str) -> Option<Self> {
        let (printed, right) = (tokens(output), tokens(answer));
        let each = |same: fn(&str, &str) -> bool| {
            printed.len() == right.len()
                && printed.iter().zip(&right).all(|(a, b)| a == b || same(a, b))
        };
        let (mut words, wanted) = (words(output), Vec::from_iter(words(answer)));
        Some(if printed == right {
            Self::Blanks
        } else if each(str::eq_ignore_ascii_case) {
            Self::LetterCase
        } else if each(is_in_floating_point) {
            Self::FloatingPoint
        } else if each(|printed, right| Comparison::TOKENS.within(0.0).same(printed, right)) {
            Self::Notation
        } else if each(is_rounded) {
            Self::FewDigits
        } else if each(is_padded_otherwise) {
            Self::LeadingZeros
        } else if printed.concat() == right.concat() {
            Self::Spacing
        } else if !wanted.is_empty()
            && wanted.iter().all(|&word| words.any(|next| is_close(next, word)))
        {
            Self::ExtraText
        } else {
            return None;
        })
    }

    fn in_trial(trial: &Trial) -> Option<Self> {
        Self::of(&trial.run.output, trial.mismatch().and(trial.expected.as_ref())?)
    }
}

impl Investigation<'_> {
    pub(super) fn misprint(&self) -> Option<Note> {
        let output = self.failure.run.output.trim_ascii();
        if crash::has_lost_a_thread(&self.failure.run.errors) {
            return Some(Note::LostThread);
        } else if output.is_empty() {
            // Otherwise it knows how to print, and only does not get there.
            return self
                .passing()
                .all(|it| it.run.output.is_empty())
                .then_some(Note::PrintedNothing);
        }
        let misprint = match Misprint::in_trial(self.failure) {
            Some(kind @ (Misprint::ExtraText | Misprint::Spacing | Misprint::FewDigits)) => {
                self.is_a_habit(kind).then_some(kind)
            }
            Some(Misprint::LeadingZeros) => {
                let is_alike = |other| Misprint::in_trial(other) == Some(Misprint::LeadingZeros);
                self.failing().all(is_alike).then_some(Misprint::LeadingZeros)
            }
            found => found,
        };
        let misprint = misprint.or(self.failure.is_misprinted().then_some(Misprint::Notation));
        let must_be_an_integer =
            self.plan.problem.mistakes.is_some() && output.parse::<i128>().is_err();
        misprint.map(Note::Misprint).or(must_be_an_integer.then_some(Note::NotAnInteger))
    }

    /// A wrong output can hold the answer by chance, or lack an early exit. A habit of printing
    /// shows in most outputs, and leaves hardly any that is wrong in another way.
    fn is_a_habit(&self, kind: Misprint) -> bool {
        let others = Vec::from_iter(self.drawn.all());
        let alike = others.iter().filter(|other| Misprint::in_trial(other) == Some(kind)).count();
        let wrong = others.iter().filter(|other| !other.passed()).count();
        // A loop that prints once too often only repeats the answer's kind of word.
        let answers =
            Vec::from_iter(others.iter().chain([&self.failure]).flat_map(|trial| &trial.expected));
        let is_alike = |a: &str, b: &str| a == b || (decimal(a).is_some() && decimal(b).is_some());
        let is_foreign = |word: &str| {
            !answers.iter().flat_map(|answer| tokens(answer)).any(|right| is_alike(right, word))
        };
        let has_own_text = kind != Misprint::ExtraText
            || tokens(&self.failure.run.output).into_iter().any(is_foreign);
        has_own_text && alike >= 2 && alike * 4 >= wrong * 3 && wrong * 2 >= others.len()
    }
}

fn tokens(text: &str) -> Vec<&str> {
    text.split_ascii_whitespace().collect()
}

/// Numbers and words, without the punctuation around them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let apart = |next: char| next.is_whitespace() || ",:=?[](){}'\"".contains(next);
    text.split(apart).filter(|word| !word.is_empty())
}

/// Real numbers seldom agree in their last digits.
fn is_close(printed: &str, right: &str) -> bool {
    printed == right
        || (printed.contains('.') && Comparison::TOKENS.within(1e-9).same(printed, right))
}

/// Such as `9:5` for `09:05`. After a decimal point, a zero is no padding.
fn is_padded_otherwise(printed: &str, right: &str) -> bool {
    fn unpadded(token: &str) -> impl Iterator<Item = &[u8]> {
        let runs = token.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| &run[run.iter().take_while(|&&byte| byte == b'0').count()..])
    }
    !right.contains('.') && unpadded(printed).eq(unpadded(right))
}

fn is_in_floating_point(printed: &str, right: &str) -> bool {
    match (printed.split_once('.'), decimal(printed), decimal(right)) {
        // C++ streams print six digits.
        (_, Some(value), Some(exact)) if printed.contains(['e', 'E']) && !right.contains('.') => {
            (value - exact).abs() <= exact.abs() * 1e-5
        }
        (Some((whole, zeros)), ..) => whole == right && zeros.bytes().all(|digit| digit == b'0'),
        _ => false,
    }
}

/// A whole number may be the result of an integer division, so there must be decimals.
fn is_rounded(printed: &str, right: &str) -> bool {
    let digits = |token: &str| token.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let rounded = decimal(right).map(|exact| format!("{exact:.*}", digits(printed)));
    (1..digits(right)).contains(&digits(printed))
        && !printed.ends_with(".0")
        && rounded.as_deref() == Some(printed)
}

/// The number that `output` ends in, after any prompt and before any `.0`.
pub(super) fn meant_number(output: &str) -> Option<i128> {
    let last =
        output.rsplit(|character: char| !matches!(character, '0'..='9' | '-' | '.')).next()?;
    let (whole, fraction) = last.split_once('.').unwrap_or((last, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_called_right_only_if_it_is() {
        for (output, answer, misprint) in [
            ("47.0", "47", Some(Misprint::FloatingPoint)),
            ("1 2e+15", "1 2000015000049998", Some(Misprint::FloatingPoint)),
            ("YES\nno", "Yes\nNo", Some(Misprint::LetterCase)),
            ("0.67", "0.6666666", Some(Misprint::FewDigits)),
            ("0.66", "0.6666666", None),
            ("N? 47", "47", Some(Misprint::ExtraText)),
            ("[1, 2]", "1 2", Some(Misprint::ExtraText)),
            ("12", "1\n2", Some(Misprint::Spacing)),
            ("[0.30000000000000004, 1]", "0.3 1", Some(Misprint::ExtraText)),
            ("22:3", "22:03", Some(Misprint::LeadingZeros)),
            ("22:3", "22:30", None),
            ("1.5", "1.05", None),
            ("[2, 1]", "1 2", None),
            ("*", " *", Some(Misprint::Blanks)),
            ("-0.00 0.5", "0.00 0.50", Some(Misprint::Notation)),
            ("-47", "47", None),
            ("47.5", "47", None),
            ("answer: 470", "47", None),
        ] {
            assert_eq!(Misprint::of(output, answer), misprint, "{output}");
        }
    }

    #[test]
    fn a_prompt_or_a_zero_fraction_does_not_hide_the_number() {
        let outputs = ["-3", "N K: 3", "1 2\n3.00", "3.5", "3 moves", ""];
        assert_eq!(outputs.map(meant_number), [Some(-3), Some(3), Some(3), None, None, None]);
    }
}
