//! Output that is not just an integer.

use super::words;
use crate::language::Text;

pub(super) fn describe(output: &str, expected: &str) -> Option<Text> {
    if output.is_empty() {
        return Some(words::printed_nothing());
    }
    if output.parse::<i128>().is_ok_and(|number| number.to_string() == output) {
        return None;
    }
    let right = expected.parse::<f64>().unwrap_or(f64::NAN);
    let mut numbers = output.split(|character: char| !character.is_ascii_digit());
    Some(match output.parse::<f64>() {
        // C++ streams print six digits.
        Ok(printed) if output.contains(['e', 'E']) && (printed - right).abs() <= right * 1e-5 => {
            words::floating_point()
        }
        Ok(printed) if output.contains('.') && printed == right => words::floating_point(),
        Ok(printed) if printed != right => words::not_an_integer(),
        _ if numbers.any(|number| number.trim_start_matches('0') == expected) => {
            words::extra_output()
        }
        _ => words::not_an_integer(),
    })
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
    fn the_number_is_called_right_only_if_it_is() {
        for (output, expected, note) in [
            ("", "47", Some(words::printed_nothing())),
            ("47.0", "47", Some(words::floating_point())),
            ("2e+15", "2000015000049998", Some(words::floating_point())),
            ("N? 47", "47", Some(words::extra_output())),
            ("at 1 1\n47", "47", Some(words::extra_output())),
            ("047", "47", Some(words::extra_output())),
            ("48", "47", None),
            ("-47", "47", None),
            ("47.5", "47", Some(words::not_an_integer())),
            ("answer: 470", "47", Some(words::not_an_integer())),
        ] {
            assert_eq!(describe(output, expected), note, "{output}");
        }
    }

    #[test]
    fn a_prompt_or_a_zero_fraction_does_not_hide_the_number() {
        let outputs = ["-3", "N K: 3", "1 2\n3.00", "3.5", "3 moves", ""];
        assert_eq!(outputs.map(meant_number), [Some(-3), Some(3), Some(3), None, None, None]);
    }
}
