//! A check's findings, for people and for programs.

mod json;
mod prose;
mod words;

use std::path::PathBuf;

pub(crate) use self::json::json;
pub(crate) use self::prose::{document, fits_on_screen, summary};
use super::Report;
use crate::error::Result;

/// What a solution printed is cut to this many characters.
const SHOWN_OUTPUT: usize = 400;

/// One program's part of a run of `check`.
pub(crate) struct Entry {
    pub problem: &'static str,
    pub program: String,
    /// An error if it could not be judged.
    pub outcome: Result<Report>,
    /// Where its failing input went.
    pub saved: Option<PathBuf>,
}

/// The last lines of standard error, which is where a crash says why.
fn last_words(errors: &str) -> String {
    const LINES: usize = 12;
    let is_node_frame = |line: &str| line.starts_with("    at ") && line.contains("node:");
    let lines: Vec<&str> =
        errors.trim_ascii().lines().filter(|line| !is_node_frame(line)).collect();
    // The JVM is the exception: it gives the reason first, and then up to 1,024 frames.
    let start = lines.iter().rposition(|line| line.starts_with("Exception in thread"));
    let last = &lines[start.unwrap_or(lines.len().saturating_sub(LINES))..];
    clipped(last.iter().copied(), LINES)
}

fn clipped<'a>(lines: impl Iterator<Item = &'a str>, most: usize) -> String {
    const LINE_LENGTH: usize = 160;
    let mut lines: Vec<String> =
        lines.take(most + 1).map(|line| crate::render::capped(line, LINE_LENGTH)).collect();
    if let Some(one_too_many) = lines.get_mut(most) {
        *one_too_many = "…".into();
    }
    lines.join("\n")
}
