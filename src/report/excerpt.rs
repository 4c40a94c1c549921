//! Cutting inputs, outputs and error messages down to what a screen holds.

use crate::render::{as_runs, capped};
use crate::run::crash;

pub(super) const LINE_LENGTH: usize = 72;
const INPUT_LINES: usize = 30;
/// Of an input that does not fit, and is saved anyway.
const PREVIEW_LINES: usize = 8;

pub(crate) fn fits_on_screen(input: &str) -> bool {
    input.lines().count() <= INPUT_LINES
        && input.lines().all(|line| line.chars().count() <= LINE_LENGTH)
}

pub(super) struct Preview {
    pub text: String,
    /// Whether it writes repeated letters as `D×100`.
    pub has_runs: bool,
}

pub(super) fn preview(input: &str) -> Preview {
    if fits_on_screen(input) {
        return Preview { text: input.into(), has_runs: false };
    }
    let (mut lines, mut has_runs) = (Vec::new(), false);
    for line in input.lines().take(PREVIEW_LINES + 1) {
        // Runs would garble numbers, and hide where one word ends.
        let is_one_word =
            !line.contains(|next: char| next.is_ascii_digit() || next.is_whitespace());
        let is_long = line.chars().nth(LINE_LENGTH).is_some();
        let shown = cut(&if is_long && is_one_word { as_runs(line) } else { line.into() });
        has_runs |= is_long && is_one_word && shown.contains('×');
        lines.push(shown);
    }
    Preview { text: first_lines(&lines.join("\n"), PREVIEW_LINES), has_runs }
}

/// Between two tokens where it can, so that no number looks like another.
fn cut(line: &str) -> String {
    let shown = capped(line, LINE_LENGTH - 2);
    match shown.rsplit_once(' ') {
        _ if line.chars().nth(LINE_LENGTH).is_none() => line.into(),
        Some((whole_tokens, _)) => format!("{whole_tokens} …"),
        None => shown,
    }
}

pub(super) fn first_lines(text: &str, most: usize) -> String {
    const LONGEST: usize = 160;
    let mut lines: Vec<String> =
        text.lines().take(most + 1).map(|line| capped(line, LONGEST)).collect();
    if let Some(one_too_many) = lines.get_mut(most) {
        *one_too_many = "…".into();
    }
    lines.join("\n")
}

/// The part of standard error where a crash says why.
pub(super) fn error_tail(errors: &str) -> String {
    const LINES: usize = 12;
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let mut lines: Vec<&str> = errors.trim_ascii().lines().collect();
    lines.retain(|line| !(is_frame(line) && line.contains("node:")));
    lines.dedup_by(|one, other| is_frame(one) && one == other);
    // Java and Node.js give the reason first, and then any number of frames.
    let reason =
        crash::reason(errors).and_then(|reason| lines.iter().rposition(|&line| line == reason));
    let before_frames = reason.filter(|&at| lines.get(at + 1).is_some_and(|line| is_frame(line)));
    first_lines(
        &lines[before_frames.unwrap_or(lines.len().saturating_sub(LINES))..].join("\n"),
        LINES,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_never_shown_as_runs_or_cut_in_two() {
        let shown = preview(&format!("{}\n{}R\n", "100000 ".repeat(50), "D".repeat(100)));
        assert_eq!(shown.text, format!("{}…\nD×100 R", "100000 ".repeat(10)));
        assert!(shown.has_runs);
    }
}
