//! A problem's page, taken apart by its headings.
//!
//! `html`, `markdown` or `copy` makes blocks of the text. `sections` sorts those by `headings`, and
//! `samples`, `header` and `phrases` read what the sections hold.

mod calls;
mod copy;
mod flat;
mod header;
mod headings;
mod html;
mod markdown;
mod notation;
mod phrases;
mod samples;
mod sections;

use self::sections::Sections;
use crate::judges::{OnlineJudge, Order};
use crate::signature::Signature;

/// No statement has more lines. The rest is not read, which bounds the time that any text takes.
const MAX_LINES: usize = 20_000;
/// Nor has any more prose. Past this, what a copy did to the formulas is left as it is.
const MAX_MENDED_BYTES: usize = 128 << 10;

/// Each section is a list of lines: a paragraph, an item of a list, or a line of a listing.
///
/// Notation survives as text, however the page was copied: TeX stands between `$`, exponents and
/// indices are `10^{5}` and `a_{i}`, and what the page set as code stands between backquotes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    pub title: Option<String>,
    pub story: Vec<String>,
    /// A text with no heading is all taken for this.
    pub input: Vec<String>,
    pub constraints: Vec<String>,
    pub output: Vec<String>,
    pub notes: Vec<String>,
    pub samples: Vec<Sample>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub judge: Option<OnlineJudge>,
    pub tolerance: Option<f64>,
    /// The words by which the page allows several answers.
    pub any_answer: Option<String>,
    /// The words by which it shows that the problem is interactive.
    pub interaction: Option<String>,
    /// For a function, what its examples show. The samples are then JSON.
    pub function: Option<Signature>,
    /// Whether its examples call the methods of one object, one after the other.
    pub takes_many_calls: bool,
    /// Of the items of a function's result.
    pub order: Order,
    /// Each number that a copy had flattened, and the power that it is read as.
    pub raised: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

#[derive(Clone, Debug)]
struct Block {
    kind: Kind,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Marked up as one, with its level.
    Heading(u8),
    Paragraph,
    /// Preformatted, and of any number of lines.
    Listing,
    /// One line of a copy, as it came: it may be any of the others, or a piece of a formula.
    Copied,
}

impl Page {
    pub(crate) fn read(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let blocks = if html::is_whole(&text) {
            html::blocks(&text)
        } else if markdown::is_marked(first_lines(&text)) {
            markdown::to_html(&text).map_or_else(|| copy::blocks(&text), |html| html::blocks(&html))
        } else if html::is_part(first_lines(&text)) {
            html::blocks(&text)
        } else {
            copy::blocks(&text)
        };
        let Sections { head, rest, mut page } = Sections::new(&blocks);
        let is_title = |block: &&Block| {
            block.kind == Kind::Heading(1) && headings::find(&block.text).is_none()
        };
        let title = blocks.iter().find(is_title).map(|block| notation::tidy(&block.text));
        page.title = title.and_then(|title| header::title(&title));
        header::read(&mut page, &head, &rest, &text);
        phrases::read(&mut page, &head);
        calls::read(&mut page, &blocks);
        if page.prose().map(str::len).sum::<usize>() <= MAX_MENDED_BYTES {
            flat::raise_powers(&mut page);
            if page.function.is_none() && blocks.iter().all(|block| block.kind == Kind::Copied) {
                flat::lower_indices(&mut page);
            }
        }
        page
    }

    fn prose(&self) -> impl Iterator<Item = &str> + Clone {
        let sections = [&self.story, &self.input, &self.constraints, &self.output, &self.notes];
        sections.into_iter().flatten().map(String::as_str)
    }
}

fn first_lines(text: &str) -> &str {
    text.match_indices('\n').nth(MAX_LINES).map_or(text, |(end, _)| &text[..end])
}

/// The start of `text`, in at most so many bytes.
fn start(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rev().find(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Whether it is Korean or Japanese.
fn is_eastern(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}' | '가'..='힣')
}

#[cfg(test)]
mod tests;
