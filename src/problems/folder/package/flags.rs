//! The flags of the default output validator.

use crate::judges::{Blanks, Case, Comparison, Tolerance, decimal};

/// None if it does not know one of them.
pub(super) fn comparison(flags: &[String]) -> Option<Comparison> {
    let (mut comparison, mut words) = (Comparison::KATTIS, flags.iter());
    while let Some(word) = words.next() {
        let (absolute, relative) = match word.as_str() {
            "case_sensitive" => {
                comparison.case = Case::Kept;
                continue;
            }
            "space_change_sensitive" => {
                comparison.blanks = Blanks::Exact;
                continue;
            }
            "float_absolute_tolerance" => (true, false),
            "float_relative_tolerance" => (false, true),
            "float_tolerance" => (true, true),
            _ => return None,
        };
        let error = decimal(words.next()?).filter(|error| *error >= 0.0)?;
        let old = comparison.tolerance.unwrap_or_default();
        comparison.tolerance = Some(Tolerance {
            absolute: if absolute { error } else { old.absolute },
            relative: if relative { error } else { old.relative },
            for_integers: true,
        });
    }
    Some(comparison)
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
            let mismatch = comparison(&words).unwrap().mismatch(output, answer);
            assert_eq!(mismatch.is_none(), accepted, "{flags}: {output}");
        }
        assert!(comparison(&["float_tolerance".into()]).is_none());
        assert!(comparison(&["lenient".into()]).is_none());
    }
}
