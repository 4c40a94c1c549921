//! From a text as people paste it to plain lines.

mod blocks;
mod filler;
pub(crate) mod katex;
pub(crate) mod powers;
mod symbols;

use super::error::{Blamed, Warning};

/// A line in plain ASCII notation, save for what it quotes.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Where it begins in the text, from 1.
    pub number: usize,
    pub indent: usize,
    pub text: String,
}

pub(super) struct Pasted {
    /// Each line as it was given, for errors. A formula that KaTeX broke up is one line again.
    pub given: Vec<(usize, String)>,
    pub is_katex: bool,
}

impl Pasted {
    pub(super) fn new(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}'], "\n");
        let joined = katex::join(&text);
        let is_katex = joined.is_some();
        let given = joined.unwrap_or_else(|| (1..).zip(text.lines().map(String::from)).collect());
        Self { given, is_katex }
    }

    pub(super) fn lines(&self, warnings: &mut Vec<Warning>) -> Result<Vec<Line>, Blamed> {
        let lines = blocks::split(&powers::restore(&self.given, warnings))?;
        Ok(filler::remove(lines, warnings))
    }
}

/// One line, with its TeX, its Markdown and its Unicode signs in plain notation.
pub(crate) fn plain_notation(line: &str) -> String {
    symbols::plain(line).join(";")
}
