//! The structure of a text: comments, bullets, `;`, and blocks in braces, which become indentation.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Line, symbols};
use crate::format::MAX_DEPTH;
use crate::format::error::{Blamed, Defect};
use crate::prose::regex;

/// Deeper than any indentation in a text of 64 kB.
pub(super) const LEVEL: usize = 1 << 20;

pub(super) fn split(given: &[(usize, String)]) -> Result<Vec<Line>, Blamed> {
    let mut blocks = Blocks::default();
    for (number, text) in given {
        let (indent, text) = blocks.without_markup(text);
        if text.starts_with('#') || text.starts_with("```") || text.starts_with("~~~") {
            continue;
        }
        for (nth, part) in symbols::plain(text).iter().enumerate() {
            // The one blank that usually follows a `;` is not indentation.
            let blanks = if nth == 0 { 0 } else { part.len() - part.trim_start().len() };
            if !part.trim_start().starts_with('#') {
                blocks.add(*number, indent + blanks.saturating_sub(1), part.trim())?;
            }
        }
    }
    match blocks.open.last() {
        Some(&line) => Err(Defect::OpenBrace.at(line)),
        None => Ok(blocks.lines),
    }
}

#[derive(Default)]
struct Blocks {
    lines: Vec<Line>,
    /// The line of each brace that is still open.
    open: Vec<usize>,
    /// The indentation of the `one of:` whose lines these are.
    one_of: Option<usize>,
}

impl Blocks {
    /// The indentation, and what follows it and any bullet or mark of quotation.
    fn without_markup<'a>(&mut self, line: &'a str) -> (usize, &'a str) {
        let is_blank = |character: char| {
            character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
        };
        let line = line.strip_prefix('>').unwrap_or(line);
        let text = line.trim_start_matches(is_blank);
        let blanks = line[..line.len() - text.len()].chars().filter(|blank| blank.is_whitespace());
        let indent = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
        self.one_of = self.one_of.filter(|&header| indent > header || text.is_empty());
        // Under `one of`, the minus in `- x` is part of the input.
        let is_query = self.one_of.is_some() && !text.contains(['<', '=', '≤', '$']);
        let bullets = ["- ", "* ", "+ ", "> ", "-\t", "•", "・ ", "◦", "‣", "· "];
        let bare =
            bullets.iter().find_map(|bullet| text.strip_prefix(bullet)).filter(|_| !is_query);
        if text.trim_end().ends_with("one of:") {
            self.one_of = Some(indent);
        }
        (indent, bare.unwrap_or(text).trim_matches(is_blank))
    }

    fn add(&mut self, number: usize, indent: usize, mut text: &str) -> Result<(), Blamed> {
        static OPENING: LazyLock<Regex> =
            LazyLock::new(|| regex(r"^(.*?(?:\btimes|\bone of)|until\b[^:]*) *: *\{"));
        while let Some(found) = text.contains(':').then(|| OPENING.captures(text)).flatten() {
            self.push(number, indent, &format!("{}:", &found[1]));
            self.open.push(number);
            if self.open.len() > MAX_DEPTH {
                return Err(Defect::TooDeep.at(number));
            }
            text = text[found[0].len()..].trim();
        }
        let unmatched = text.matches('}').count().saturating_sub(text.matches('{').count());
        let mut closed = 0;
        while let Some(rest) =
            text.strip_suffix('}').filter(|_| closed < unmatched.min(self.open.len()))
        {
            text = rest.trim_end();
            closed += 1;
        }
        self.push(number, indent, text);
        self.open.truncate(self.open.len() - closed);
        Ok(())
    }

    fn push(&mut self, number: usize, indent: usize, text: &str) {
        if !text.is_empty() {
            let indent = indent + LEVEL * self.open.len();
            self.lines.push(Line { number, indent, text: text.to_owned() });
        }
    }
}
