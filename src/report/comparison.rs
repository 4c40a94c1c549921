//! Showing where an output first differs from the answer.

use std::ops::Range;

use textwrap::core::display_width;

use super::words;
use crate::judges::Mismatch;
use crate::render::{Document, capped, printable};
use crate::text::Text;

const LONGEST_TOKEN: usize = 30;
/// Characters that are shown on each side of the token.
const CONTEXT: usize = 22;

/// A token in a text, or the text's end.
pub(super) struct Place<'a> {
    text: &'a str,
    range: Range<usize>,
}

impl<'a> Place<'a> {
    pub(super) fn new(text: &'a str, range: &Range<usize>) -> Self {
        let text = text.trim_ascii_end();
        Self { text, range: range.start.min(text.len())..range.end.min(text.len()) }
    }

    pub(super) fn token(&self) -> Option<&'a str> {
        Some(&self.text[self.range.clone()]).filter(|token| !token.is_empty())
    }

    /// Its line, and its place among that line's tokens, both from 1.
    pub(super) fn position(&self) -> (usize, usize) {
        let before = &self.text[..self.range.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        // Only within JSON does a token begin where no blank is.
        let is_json = line.ends_with([',', '[']) || (self.token() == Some("]") && !line.is_empty());
        let tokens =
            if is_json { line.matches(',').count() } else { line.split_ascii_whitespace().count() };
        (before.matches('\n').count() + 1, tokens + 1)
    }

    fn is_everything(&self) -> bool {
        self.token().unwrap_or_default() == self.text.trim_ascii()
            && self.range.len() <= LONGEST_TOKEN
    }

    /// Its line and the two around it, with a mark under the byte at `focus` in the token.
    fn excerpt(&self, focus: usize) -> Vec<String> {
        let (before, after) = self.text.split_at(self.range.start + focus.min(self.range.len()));
        let (mut earlier, mut later) = (before.rsplit('\n'), after.lines());
        let (head, tail) = (earlier.next().unwrap_or_default(), later.next().unwrap_or_default());
        let head = match head.char_indices().rev().nth(CONTEXT) {
            Some((at, character)) => format!("…{}", &head[at + character.len_utf8()..]),
            None => head.into(),
        };
        let gap = if self.token().is_none() && !head.is_empty() { " " } else { "" };
        let line = self.position().0;
        let width = (line + 1).to_string().len();
        let neighbour = |number: usize, text: &str| {
            format!("{number:width$} | {}", capped(text.trim_ascii_end(), 2 * CONTEXT))
        };
        let margin = " ".repeat(display_width(&printable(&head)));
        let own = [
            format!("{line:width$} | {head}{}", capped(tail, CONTEXT)),
            format!("{:width$} | {margin}{gap}^", ""),
        ];
        let previous = earlier.next().map(|text| neighbour(line - 1, text));
        previous
            .into_iter()
            .chain(own)
            .chain(later.next().map(|text| neighbour(line + 1, text)))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Excerpts {
    Listed,
    /// A page puts them side by side.
    LeftOut,
}

pub(super) fn describe(
    document: &mut Document,
    output: &str,
    answer: &str,
    mismatch: &Mismatch,
    excerpts: Excerpts,
) {
    if mismatch.in_blanks {
        return describe_blanks(document, output, answer, mismatch, excerpts);
    }
    let (right, printed) =
        (Place::new(answer, &mismatch.answer), Place::new(output, &mismatch.output));
    let name = |place: &Place| match place.token() {
        Some(token) => Text::of(capped(token, LONGEST_TOKEN)),
        None if place.text.is_empty() => words::nothing(),
        None => words::nothing_more(),
    };
    let difference = words::expected_got(name(&right), name(&printed));
    if right.is_everything() && printed.is_everything() {
        document.paragraph(difference);
        return;
    }
    let (line, token) = if printed.token().is_some() { &printed } else { &right }.position();
    document.paragraph(words::at_token(line, token, difference));

    // In a long token, the mark goes under the first character that differs.
    let pairs =
        right.token().unwrap_or_default().chars().zip(printed.token().unwrap_or_default().chars());
    let common: usize =
        pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum();
    let focus = if right.range.len().max(printed.range.len()) > CONTEXT { common } else { 0 };
    list(document, [&right, &printed], focus, excerpts);
}

fn list(document: &mut Document, [right, printed]: [&Place; 2], focus: usize, excerpts: Excerpts) {
    if excerpts == Excerpts::Listed {
        document.listing(labelled([
            (words::answer_label(), right.excerpt(focus)),
            (words::output_label(), printed.excerpt(focus)),
        ]));
    }
}

/// With signs for what cannot be seen.
pub(super) fn visible(blanks: &str) -> String {
    blanks.replace(' ', "·").replace('\t', "→").replace('\r', "").replace('\n', "↵")
}

fn describe_blanks(
    document: &mut Document,
    output: &str,
    answer: &str,
    mismatch: &Mismatch,
    excerpts: Excerpts,
) {
    let name = |blanks: &str| match blanks {
        "" => words::no_blank(),
        _ => Text::of(capped(&visible(blanks), LONGEST_TOKEN)),
    };
    // The mark goes under the token that follows them.
    let [right, printed] =
        [(answer, &mismatch.answer), (output, &mismatch.output)].map(|(text, blanks)| {
            let token = text[blanks.end..].split_ascii_whitespace().next().unwrap_or_default();
            Place::new(text, &(blanks.end..blanks.end + token.len()))
        });
    let line = printed.position().0;
    document.paragraph(words::blanks_differ(
        line,
        name(&answer[mismatch.answer.clone()]),
        name(&output[mismatch.output.clone()]),
    ));
    list(document, [&right, &printed], 0, excerpts);
    document.paragraph(words::blank_marks());
}

/// Blocks of lines, each with its label in the margin.
pub(super) fn labelled<const COUNT: usize>(blocks: [(Text, Vec<String>); COUNT]) -> Text {
    Text::build(|lang| {
        let width =
            blocks.iter().map(|(label, _)| display_width(label.get(lang))).max().unwrap_or(0);
        let mut text = String::new();
        for (label, lines) in &blocks {
            for (label, line) in
                [label.get(lang)].into_iter().chain(std::iter::repeat("")).zip(lines)
            {
                text += &format!("{label}{}  {line}\n", " ".repeat(width - display_width(label)));
            }
        }
        text
    })
}
