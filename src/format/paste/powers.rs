//! Powers that a copy has flattened: a page's 10⁵ arrives as `105`, and its 2³¹ as `231`.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::format::error::Warning;
use crate::prose::regex;

/// Nobody types these, so a text that has one was copied.
const COPIED_SIGNS: [char; 6] = ['≤', '≦', '⩽', '≥', '≧', '⩾'];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Format,
    /// Nobody has typed in it, so `2⋅105` is a power, and a comma may part two bounds.
    Statement,
}

/// `lines` with their powers back, if they were copied and no exponent has survived.
pub(super) fn restore(
    lines: &[(usize, String)],
    warnings: &mut Vec<Warning>,
) -> Vec<(usize, String)> {
    let is_comment = |text: &str| text.trim_start().starts_with('#');
    if !are_flat(lines.iter().map(|(_, text)| text.as_str()).filter(|text| !is_comment(text))) {
        return lines.to_vec();
    }
    let restored = |(line, text): &(usize, String)| {
        if is_comment(text) {
            return (*line, text.clone());
        }
        let raised = raise(text, Source::Format, |_, base, exponent| {
            let (number, power) = (format!("{base}{exponent}"), format!("{base}^{exponent}"));
            let warning = Warning::Raised { line: *line, number, power: power.clone() };
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
            Some(power)
        });
        (*line, raised)
    };
    lines.iter().map(restored).collect()
}

/// Whether `texts` were copied, and no exponent has survived.
pub(crate) fn are_flat<'a>(mut texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    static EXPONENT: LazyLock<Regex> =
        LazyLock::new(|| regex(r"\d *(?:\^|\*\*|<sup>)|\d[eE]\+?\d|[⁰¹²³⁴⁵⁶⁷⁸⁹]"));
    texts.clone().any(|text| text.contains(COPIED_SIGNS))
        && !texts.any(|text| EXPONENT.is_match(text))
}

/// `text` with what `power` makes of each flat number, from its offset, base and exponent.
pub(crate) fn raise(
    text: &str,
    source: Source,
    mut power: impl FnMut(usize, &str, &str) -> Option<String>,
) -> String {
    static LARGEST_INTEGER: LazyLock<Regex> = LazyLock::new(|| regex(r"\b2(?:31|63) *[-−–] *1\b"));
    // With whatever shows a number to be meant as it is: a typed sign, a factor, an index or a quote.
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r#"([<>]= *-?|= *|[*×⋅·] *|[_'"`] *\{?|\{[^}]*?|\d[.,])?\b(10(?:1[0-8]|[4-9])|2(?:31|63))\b( *[<>]=|[.,]\d| times)?"#,
        )
    });
    if !["10", "231", "263"].iter().any(|digits| text.contains(digits)) {
        return text.to_owned();
    }
    // A `;` parts two lines. Where each ends, and whether it has a largest integer.
    let mut end = 0;
    let part = |part: &str| {
        end += part.len();
        (end, LARGEST_INTEGER.is_match(part))
    };
    let parts: Vec<(usize, bool)> = text.split_inclusive(';').map(part).collect();
    let raised = |found: &Captures| {
        let (before, after) = [1, 3].map(|nth| found.get(nth).map_or("", |it| it.as_str())).into();
        let (number, at) = (&found[2], found.get(2).map_or(0, |number| number.start()));
        let (base, exponent) = number.split_at(if number.starts_with('2') { 1 } else { 2 });
        let is_bare = if source == Source::Format {
            before.is_empty() && after.is_empty()
        } else {
            let digits = text[at + number.len()..].bytes().skip(1).take_while(u8::is_ascii_digit);
            (before.is_empty() || before.starts_with(['*', '×', '⋅', '·']))
                && (matches!(after, "" | " times") || after.starts_with(',') && digits.count() != 3)
        };
        let is_flat =
            is_bare && (base == "10" || parts[parts.partition_point(|(end, _)| *end <= at)].1);
        let power = is_flat.then(|| power(at, base, exponent)).flatten();
        format!("{before}{}{after}", power.as_deref().unwrap_or(number))
    };
    NUMBER.replace_all(text, raised).into_owned()
}
