//! From Markdown to HTML, which it may hold anyway.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::headings::{self, Part};
use super::start;

/// The parser may keep a node for each sign and line, so a text with more is read as a copy.
const MAX_MARKS: usize = 100_000;

/// A grid of `#` or `*` proves nothing: it takes a fence, or a known heading that is marked up.
pub(super) fn is_marked(text: &str) -> bool {
    let mut before = "";
    let mut bare = 0;
    let mut fences = 0;
    for line in text.lines().map(str::trim_end) {
        let is_underline = line.len() > 2 && line.trim_matches(['-', '=']).is_empty();
        let is_known = headings::find(line).is_some();
        // Under a later heading, the rule may be a sample's first line.
        let is_first = || {
            bare == 1
                && matches!(
                    headings::find(before),
                    Some((Part::Story | Part::Input | Part::Constraints, _))
                )
        };
        if (is_known && (line.starts_with("**") || is_atx(line))) || (is_underline && is_first()) {
            return true;
        }
        bare += usize::from(is_known && !line.contains('<'));
        fences += usize::from(line.starts_with("```") || line.starts_with("> $"));
        fences += usize::from(bare == 0 && (line.starts_with("- $") || line.starts_with("* $")));
        before = line;
    }
    fences > 0
}

fn is_atx(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

pub(super) fn to_html(text: &str) -> Option<String> {
    let marks = text.bytes().filter(|&byte| byte.is_ascii_punctuation() || byte == b'\n').count();
    // It pads each row of a table to the width of the first.
    let is_wide = |line: &str| {
        line.starts_with(['|', '-', ':']) && line.matches('|').count() > 50 && line.contains('-')
    };
    if marks > MAX_MARKS || text.lines().any(is_wide) {
        return None;
    }
    let mut writer = Writer { source: text, html: String::new(), done: 0, verbatim: 0 };
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        writer.take(event, range);
    }
    Some(writer.html)
}

struct Writer<'a> {
    source: &'a str,
    html: String,
    /// The source up to here is written already, whatever the parser makes of it.
    done: usize,
    /// How many listings and pictures the parser is in.
    verbatim: usize,
}

impl Writer<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) {
        if range.end <= self.done {
            return;
        }
        let source = &self.source[range.clone()];
        let first_line = start(source, 200).lines().next().unwrap_or_default();
        match event {
            Event::Text(text) if self.verbatim > 0 => self.escape(&text),
            Event::Text(text) if *text != *source => self.escape(&text),
            Event::Text(_) => self.text(range),
            Event::Code(code) => {
                self.html += "<code>";
                self.escape(&code);
                self.html += "</code>";
            }
            Event::Html(html) | Event::InlineHtml(html) => self.html += &html,
            Event::SoftBreak | Event::HardBreak | Event::Rule => self.html += "<br>",
            Event::Start(Tag::Heading { level, .. }) => self.html += &format!("<{level}>"),
            Event::End(TagEnd::Heading(level)) => {
                self.html += &format!("</{level}>");
                self.bare_sample(first_line, range.end);
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                // A fence may be named `input1`, or `input1|2,4` with the lines to shade.
                if let CodeBlockKind::Fenced(name) = kind
                    && let name = name.split('|').next().unwrap_or_default()
                    && headings::find(name).is_some_and(|(part, _)| part != Part::Around)
                {
                    self.html += &format!("<h6>sample {name}</h6>");
                }
                self.html += "<pre>\n";
                self.verbatim += 1;
            }
            Event::End(TagEnd::CodeBlock) => {
                self.html += "</pre>";
                self.verbatim = 0;
            }
            Event::Start(Tag::Image { .. }) => self.done = range.end,
            // `N*M and 2*K` has no emphasis.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if self.source[..range.start]
                    .ends_with(|last: char| last.is_ascii_alphanumeric() || last == ')') =>
            {
                self.html += &source[..1];
            }
            Event::Start(Tag::Paragraph)
                if self.has_bare_sample(first_line, range.start + first_line.len()) =>
            {
                self.html += "<h6>";
                self.escape(first_line);
                self.html += "</h6>";
                self.bare_sample(first_line, range.start + first_line.len());
            }
            Event::Start(Tag::TableCell) => self.html += "<td>",
            Event::Start(Tag::Paragraph | Tag::Item)
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow) =>
            {
                self.html += "<hr>";
            }
            _ => {}
        }
    }

    /// A formula is taken from the source, since its `_`, `*` and `\` are not Markdown's. The
    /// parser's own rule for formulas refuses `$ N $`.
    fn text(&mut self, range: Range<usize>) {
        let mut at = range.start.max(self.done);
        if self.source[..at].ends_with('\\') && self.source[at..].starts_with('(') {
            at = self.formula(at - 1, r"\(", r"\)").unwrap_or(at);
        }
        while at < range.end {
            let rest = &self.source[at..range.end];
            let plain = rest.find('$').unwrap_or(rest.len());
            self.escape(&rest[..plain]);
            at += plain;
            let signs = &rest[plain..rest.len() - rest[plain..].trim_start_matches('$').len()];
            if !signs.is_empty() {
                at = self.formula(at, signs, signs).unwrap_or_else(|| {
                    self.html += signs;
                    at + signs.len()
                });
            }
        }
    }

    /// Writes the formula that starts at `at`, and gives its end.
    fn formula(&mut self, at: usize, opening: &str, closing: &str) -> Option<usize> {
        let rest = start(&self.source[at + opening.len()..], 1000);
        let tex = &rest[..rest.find(closing)?];
        if tex.contains(if opening == "$" { "\n" } else { "\n\n" }) || tex.contains('`') {
            return None;
        }
        // Its entities are left for the reader of HTML.
        self.html += &format!("${}$", tex.replace('<', "&lt;"));
        self.done = at + opening.len() + tex.len() + closing.len();
        Some(self.done)
    }

    /// Whether a sample with no fence follows the `heading` that ends at `at`.
    fn has_bare_sample(&self, heading: &str, at: usize) -> bool {
        const MARKS: [&str; 6] = ["`", "~~~", "<", "    ", "\t", ">"];
        let rest = start(&self.source[at..], 200).trim_start_matches('\n');
        let line = rest.lines().next().unwrap_or_default();
        let is_bare = !MARKS.iter().any(|mark| line.starts_with(mark));
        match headings::find(heading) {
            Some((Part::SampleInput | Part::SampleOutput, _)) => is_bare,
            Some((Part::Input | Part::Output, _)) => is_bare && !line.contains(char::is_alphabetic),
            _ => false,
        }
    }

    /// Such a sample is read as a copy would be, since its `#` and `*` are not Markdown's.
    fn bare_sample(&mut self, heading: &str, at: usize) {
        if !self.has_bare_sample(heading, at) {
            return;
        }
        let is_underlined = self.source[..at].trim_end().ends_with(['-', '=']);
        let is_sample = |line: &&str| {
            let is_heading = if is_underlined {
                headings::find(line).is_some()
            } else {
                is_atx(line) && line.contains(char::is_alphabetic)
            };
            !is_heading && !line.starts_with("```")
        };
        let rest = &self.source[at..];
        let length = rest.split_inclusive('\n').take_while(is_sample).map(str::len).sum();
        self.html += "<copied-lines>";
        self.escape(&rest[..length]);
        self.html += "</copied-lines>";
        self.done = at + length;
    }

    fn escape(&mut self, text: &str) {
        self.html += &text.replace('&', "&amp;").replace('<', "&lt;");
    }
}
