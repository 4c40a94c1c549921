//! Powers that a copy has flattened: a page's 10⁵ arrives as `105`, and its 2³¹ as `231`.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::regex;
use crate::format::error::Warning;

/// Nobody types these, so a text that has one was copied.
const COPIED_SIGNS: [char; 6] = ['≤', '≦', '⩽', '≥', '≧', '⩾'];

/// `lines` with their powers back, if they were copied and no exponent has survived.
pub(super) fn restore(
    lines: &[(usize, String)],
    warnings: &mut Vec<Warning>,
) -> Vec<(usize, String)> {
    static EXPONENT: LazyLock<Regex> =
        LazyLock::new(|| regex(r"\d *(?:\^|\*\*|<sup>)|\d[eE]\+?\d|[⁰¹²³⁴⁵⁶⁷⁸⁹]"));
    static LARGEST_INTEGER: LazyLock<Regex> = LazyLock::new(|| regex(r"\b2(?:31|63) *[-−–] *1\b"));
    // With whatever shows a number to be meant as it is: a typed sign, a factor, an index or a quote.
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r#"([<>]= *-?|= *|[*×⋅·] *|[_'"`] *\{?|\{[^}]*?|\d[.,])?\b(10(?:1[0-8]|[4-9])|2(?:31|63))\b( *[<>]=|[.,]\d| times)?"#,
        )
    });
    let texts =
        || lines.iter().map(|(_, text)| text).filter(|text| !text.trim_start().starts_with('#'));
    if texts().any(|text| EXPONENT.is_match(text))
        || !texts().any(|text| text.contains(COPIED_SIGNS))
    {
        return lines.to_vec();
    }
    let restored = |(line, text): &(usize, String)| {
        // A `;` parts two lines.
        let part = |found: &Captures| {
            let (before, after) = text.split_at(found.get(2).map_or(0, |number| number.start()));
            &text[before.rfind(';').unwrap_or(0)
                ..before.len() + after.find(';').unwrap_or(after.len())]
        };
        let raised = |found: &Captures| {
            let number = &found[2];
            let (base, exponent) = number.split_at(if number.starts_with('2') { 1 } else { 2 });
            let is_flat =
                found[0] == *number && (base == "10" || LARGEST_INTEGER.is_match(part(found)));
            if !is_flat || text.trim_start().starts_with('#') {
                return found[0].to_owned();
            }
            let power = format!("{base}^{exponent}");
            let warning =
                Warning::Raised { line: *line, number: number.into(), power: power.clone() };
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
            power
        };
        (*line, NUMBER.replace_all(text, raised).into_owned())
    };
    lines.iter().map(restored).collect()
}
