//! Text as a browser copies it.

use super::{Block, Kind, first_lines};

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let read = first_lines(text);
    // So that a sample is seen to be cut off.
    let cut = (read.len() < text.len()).then_some("…");
    read.lines().chain(cut).map(|line| Block { kind: Kind::Copied, text: line.into() }).collect()
}

pub(super) fn mend(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| line.to_string()).collect()
}
