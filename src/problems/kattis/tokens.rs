//! The default output validator.

use std::ops::Range;

use crate::engine::{Judgement, Mismatch};

#[derive(Default)]
pub(super) struct Comparison {
    case_sensitive: bool,
    space_sensitive: bool,
    relative: Option<f64>,
    absolute: Option<f64>,
}

impl Comparison {
    pub(super) fn parse(arguments: &[String]) -> Option<Self> {
        let (mut parsed, mut words) = (Self::default(), arguments.iter());
        while let Some(word) = words.next() {
            let mut tolerance = || number(words.next()?).filter(|it| *it >= 0.0).map(Some);
            match word.as_str() {
                "case_sensitive" => parsed.case_sensitive = true,
                "space_change_sensitive" => parsed.space_sensitive = true,
                "float_relative_tolerance" => parsed.relative = tolerance()?,
                "float_absolute_tolerance" => parsed.absolute = tolerance()?,
                "float_tolerance" => [parsed.relative, parsed.absolute] = [tolerance()?; 2],
                _ => return None,
            }
        }
        Some(parsed)
    }

    pub(super) fn judge(&self, output: &str, answer: &str) -> Judgement {
        let next = |text: &str, from| self.next_piece(text, from);
        let mismatch =
            Mismatch::first(output, answer, next, |printed, right| self.same(printed, right));
        mismatch.map_or(Judgement::Accepted, Judgement::Differs)
    }

    /// A token; or a run of blanks, where those count.
    fn next_piece(&self, text: &str, from: usize) -> Range<usize> {
        let rest =
            if self.space_sensitive { &text[from..] } else { text[from..].trim_ascii_start() };
        let is_blank = rest.starts_with(|first: char| first.is_ascii_whitespace());
        let length = rest.bytes().take_while(|byte| byte.is_ascii_whitespace() == is_blank).count();
        let start = text.len() - rest.len();
        start..start + length
    }

    fn same(&self, printed: &str, right: &str) -> bool {
        let near = |(printed, right): (f64, f64)| {
            let allowed = [self.absolute, self.relative.map(|share| share * right.abs())];
            allowed.into_iter().flatten().any(|allowed| (printed - right).abs() <= allowed)
        };
        printed == right
            || !self.case_sensitive && printed.eq_ignore_ascii_case(right)
            || number(printed).zip(number(right)).is_some_and(near)
    }
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|value: &f64| value.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_flag_means_what_the_specification_says() {
        for (flags, output, answer, accepted) in [
            ("", "yes  1\r\n", "YES 1", true),
            ("", "1.0", "1", false),
            ("", "1", "1 2", false),
            ("case_sensitive", "yes", "YES", false),
            ("space_change_sensitive", "1  2\n", "1 2\n", false),
            ("space_change_sensitive", "1 2", "1 2\n", false),
            ("space_change_sensitive", "a 2\n", "A 2\n", true),
            ("float_tolerance 1e-6", "3.14000000e-2", "0.0314", true),
            ("float_tolerance 0.01", "1005", "1000", true),
            ("float_absolute_tolerance 0.01", "1005", "1000", false),
            ("float_absolute_tolerance 0.01", "0.005", "0", true),
            ("float_relative_tolerance 0.01", "0.005", "0.001", false),
            ("float_tolerance 0.01", "nan", "1", false),
        ] {
            let words: Vec<String> = flags.split_whitespace().map(Into::into).collect();
            let judgement = Comparison::parse(&words).unwrap().judge(output, answer);
            assert_eq!(judgement == Judgement::Accepted, accepted, "{flags}: {output}");
        }
        assert!(Comparison::parse(&["float_tolerance".into()]).is_none());
        assert!(Comparison::parse(&["lenient".into()]).is_none());
    }
}
