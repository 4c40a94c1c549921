//! Making long or foreign text fit to be shown.

/// Escapes whatever could steer a terminal or reorder a line.
pub(crate) fn printable(line: &str) -> String {
    let mut safe = String::new();
    for character in line.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\t' => safe.push_str("    "),
            _ if reorders || character.is_control() => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// The first `most` characters, and an ellipsis for any others.
pub(crate) fn capped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `300000` as `300,000`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A long line of letters as runs: `D×46340 R (LR)×9`.
pub(crate) fn as_runs(line: &str) -> String {
    const SHORTEST_RUN: usize = 4;
    const LONGEST_PATTERN: usize = 4;
    let letters: Vec<char> = line.chars().collect();
    let (mut rest, mut runs) = (&letters[..], String::new());
    while let [first, ..] = rest {
        let run = (1..=LONGEST_PATTERN.min(rest.len()))
            .map(|period| {
                (period, rest.chunks(period).take_while(|&chunk| chunk == &rest[..period]).count())
            })
            .find(|&(_, repeats)| repeats >= SHORTEST_RUN);
        let (period, repeats) = run.unwrap_or((1, 1));
        match run {
            None => runs.push(*first),
            Some((1, _)) => runs += &format!(" {first}×{repeats} "),
            Some(_) => runs += &format!(" ({})×{repeats} ", String::from_iter(&rest[..period])),
        }
        rest = &rest[period * repeats..];
    }
    runs.trim().replace("  ", " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_and_short_patterns_are_counted() {
        assert_eq!(as_runs(&("D".repeat(46340) + "R")), "D×46340 R");
        assert_eq!(as_runs(&format!("DDR{}{}", "DU".repeat(9), "L".repeat(4))), "DDR (DU)×9 L×4");
    }

    #[test]
    fn a_cut_falls_between_characters() {
        assert_eq!(capped("맞왜틀", 2), "맞왜…");
        assert_eq!(capped("맞왜틀", 3), "맞왜틀");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("\x1b[2J\u{9b}\u{202e}답\r"), r"\u{1b}[2J\u{9b}\u{202e}답\r");
    }
}
