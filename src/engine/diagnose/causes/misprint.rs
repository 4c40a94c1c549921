//! Output that holds the right answer in the wrong form.

use super::{Cause, CauseId, Lab};
use crate::engine::trial::Trial;
use crate::judges::{Comparison, decimal};
use crate::text::catalogue;

pub(super) const OUTPUT_FORMAT: CauseId = CauseId("output-format");

/// A way to print the right answer in the wrong form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Misprint {
    /// Every token is right.
    Blanks,
    /// Equal numbers that are written otherwise, such as `-0.00` and `0.00`.
    Notation,
    LetterCase,
    /// `47.0` or `2e+15` for an integer.
    FloatingPoint,
    /// Decimals that are right as far as they go.
    FewDigits,
    LeadingZeros,
    /// Such as a prompt, debugging lines, or a list's brackets and commas.
    ExtraText,
    /// Blanks or line breaks are missing, or stand inside a word.
    Spacing,
}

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

pub(super) fn find(lab: &Lab) -> Option<Cause> {
    let is_borne_out = |&kind: &Misprint| match kind {
        Misprint::ExtraText | Misprint::Spacing | Misprint::FewDigits => is_a_habit(lab, kind),
        Misprint::LeadingZeros => {
            lab.witnesses.failing().all(|it| Misprint::in_trial(it) == Some(kind))
        }
        _ => true,
    };
    let found = Misprint::in_trial(lab.failure).filter(is_borne_out);
    let text = match found.or(lab.failure.is_misprinted().then_some(Misprint::Notation))? {
        Misprint::Blanks => blanks(),
        Misprint::Notation => notation(),
        Misprint::LetterCase => letter_case(),
        Misprint::FloatingPoint => floating_point(),
        Misprint::FewDigits => few_digits(),
        Misprint::LeadingZeros => leading_zeros(),
        Misprint::ExtraText => extra_output(),
        Misprint::Spacing => spacing(),
    };
    Some(OUTPUT_FORMAT.shown_by(text, None))
}

/// A wrong output can hold the answer by chance, or lack an early exit. A habit of printing
/// shows in most outputs, and leaves hardly any that is wrong in another way.
fn is_a_habit(lab: &Lab, kind: Misprint) -> bool {
    let others = Vec::from_iter(lab.witnesses.drawn.iter());
    let alike = others.iter().filter(|other| Misprint::in_trial(other) == Some(kind)).count();
    let wrong = others.iter().filter(|other| !other.passed()).count();
    // A loop that prints once too often only repeats the answer's kind of word.
    let answers =
        Vec::from_iter(others.iter().chain([&lab.failure]).flat_map(|trial| &trial.expected));
    let is_alike = |a: &str, b: &str| a == b || (decimal(a).is_some() && decimal(b).is_some());
    let is_foreign = |word: &str| {
        !answers.iter().flat_map(|answer| tokens(answer)).any(|right| is_alike(right, word))
    };
    let has_own_text =
        kind != Misprint::ExtraText || tokens(&lab.failure.run.output).into_iter().any(is_foreign);
    has_own_text && alike >= 2 && alike * 4 >= wrong * 3 && wrong * 2 >= others.len()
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

catalogue! {
    blanks() =>
        "Every token is right, but the blanks or the empty lines before one are not.",
        "토큰은 모두 맞지만, 그 앞의 공백이나 빈 줄이 다릅니다.";
    notation() =>
        "The numbers are right, but are not written as the answer writes them. Check the places \
         after the point, and the sign of a zero.",
        "값은 맞지만 정답과 표기가 다릅니다. 소수점 아래 자릿수와 0의 부호를 확인하세요.";
    letter_case() =>
        "Only the letter case differs. Print the words exactly as the statement does; if the \
         judge takes either case, add --ignore-case.",
        "대소문자만 다릅니다. 문제에 적힌 그대로 출력하세요. 채점기가 대소문자를 가리지 않는다면 \
         --ignore-case를 붙이세요.";
    floating_point() =>
        "This is the right number in the wrong format: floating point. Use integer \
         variables and integer division.",
        "값은 맞지만 소수점이나 지수가 붙은 형태로 출력했습니다. 정수형 변수와 정수 나눗셈을 \
         사용하세요.";
    few_digits() =>
        "The decimals are right as far as they go. Print more of them.",
        "출력한 자리까지는 맞습니다. 소수점 아래를 더 많이 출력하세요.";
    leading_zeros() =>
        "Only the zeros in front of a number differ. Check how many digits the statement asks for.",
        "수 앞에 붙는 0만 다릅니다. 문제에서 몇 자리로 출력하라고 하는지 확인하세요.";
    extra_output() =>
        "The right answer is there, with extra text such as a prompt, debugging lines or \
         brackets. Print the answer alone.",
        "정답은 들어 있지만 입력 안내 문구, 디버그 출력, 괄호 같은 다른 내용이 섞여 있습니다. 답만 \
         출력하세요.";
    spacing() =>
        "Only the blanks and line breaks between the characters differ. Check what is printed \
         after each value.",
        "글자 사이의 공백이나 줄바꿈만 다릅니다. 값 하나를 출력한 뒤에 무엇을 출력하는지 확인하세요.";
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
}
