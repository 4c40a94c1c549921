//! From HTML to blocks, in one pass over its tokens.

use std::collections::HashMap;
use std::convert::Infallible;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use self::tag::{Role, Tag};
use super::{Block, Kind, MAX_LINES, headings, start};

mod tag;

/// Of elements in one another, and of their names. No page has more; further tags do not count.
const MAX_ELEMENTS: usize = 1000;

pub(super) fn is_whole(text: &str) -> bool {
    let opening = start(text.trim_start(), 1000).to_ascii_lowercase();
    opening.starts_with('<') && ["<!doctype", "<html"].iter().any(|tag| opening.contains(tag))
}

pub(super) fn is_part(text: &str) -> bool {
    const TAGS: [&str; 11] = [
        "</p>", "</div>", "</pre>", "</li>", "</h", "</var>", "</su", "</span>", "</code>", "<br",
        "<p>",
    ];
    // The copy of a problem about HTML has tags too, but its headings are bare.
    TAGS.iter().any(|tag| text.contains(tag))
        && (text.trim_start().starts_with('<')
            || !text.lines().any(|line| !line.contains('<') && headings::find(line).is_some()))
}

pub(super) fn blocks(html: &str) -> Vec<Block> {
    let mut writer = Writer::default();
    let mut tag = Tag::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } => tag.begin(name),
            CallbackEvent::AttributeName { name } => tag.attribute(name),
            CallbackEvent::AttributeValue { value } => tag.value(&String::from_utf8_lossy(value)),
            CallbackEvent::CloseStartTag { self_closing } => writer.open(&tag, self_closing),
            CallbackEvent::EndTag { name } => writer.close(name),
            CallbackEvent::String { value } => writer.write(&String::from_utf8_lossy(value)),
            _ => {}
        }
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, emitter).finish();
    writer.end_block();
    writer.blocks
}

/// What holds inside an element.
#[derive(Clone, Copy, Default)]
struct Within {
    kind: Option<Kind>,
    is_hidden: bool,
    is_code: bool,
    /// Where the formula's text starts.
    formula: Option<usize>,
}

struct Element {
    name: usize,
    role: Role,
    within: Within,
    children: usize,
    /// What was written at its start, and what to write at its end.
    marks: (&'static str, &'static str),
}

#[derive(Default)]
struct Writer {
    blocks: Vec<Block>,
    text: String,
    open: Vec<Element>,
    /// A number for each tag's name, and how many of each are open: a stray end tag costs no search.
    names: HashMap<Vec<u8>, usize>,
    counts: Vec<usize>,
    /// The formula's own TeX is written, so its drawing is not wanted.
    has_source: bool,
    is_after_pre: bool,
}

impl Writer {
    fn within(&self) -> Within {
        self.open.last().map(|element| element.within).unwrap_or_default()
    }

    fn open(&mut self, tag: &Tag, is_closed: bool) {
        if self.open.len().max(self.names.len()) >= MAX_ELEMENTS || self.blocks.len() >= MAX_LINES {
            return;
        }
        let name = self.names.get(&tag.name).copied().unwrap_or_else(|| {
            self.names.insert(tag.name.clone(), self.counts.len());
            self.counts.push(0);
            self.counts.len() - 1
        });
        if tag.ends_its_like() && self.open.last().is_some_and(|last| last.name == name) {
            self.pop();
        }
        let mut within = self.within();
        let role = if within.is_hidden { Role::Hidden } else { tag.role() };
        let mut marks = ("", "");
        match (role, within.formula) {
            (Role::Hidden, _) => within.is_hidden = true,
            (Role::Source, Some(start)) => {
                self.text.truncate(start);
                self.has_source = false;
            }
            (Role::Formula | Role::Source, None) => {
                marks = ("$", "$");
                within.formula = Some(self.text.len() + 1);
                self.has_source = false;
            }
            (_, Some(_)) if self.has_source => {}
            (Role::Marked(before, after), _) => marks = (before, after),
            (_, Some(_)) => {}
            (Role::Break, _) if within.kind.is_some() => self.text.push('\n'),
            (Role::Break | Role::Block, _) => self.end_line(),
            (Role::Cell, _) if !self.text.trim_end().is_empty() => self.text.push('\t'),
            (Role::Own(kind), _) if within.kind.is_none() => {
                self.end_block();
                within.kind = Some(kind);
            }
            (Role::Code, _) if within.kind.is_none() && !within.is_code => {
                marks = ("`", "`");
                within.is_code = true;
            }
            _ => {}
        }
        // In MathML, a child's place says what it is.
        if let Some(parent) = self.open.last_mut().filter(|_| !self.has_source) {
            if let Role::Parted(between, _) = parent.role {
                self.text += between.get(parent.children).unwrap_or(&"");
                parent.children += 1;
            }
            if let Role::Parted(_, after) = role {
                marks.1 = after;
            }
        }
        self.text += marks.0;
        self.is_after_pre = role == Role::Own(Kind::Listing);
        self.counts[name] += 1;
        self.open.push(Element { name, role, within, children: 0, marks });
        if is_closed || tag.is_void() {
            self.pop();
        }
    }

    fn close(&mut self, name: &[u8]) {
        if let Some(&name) = self.names.get(name).filter(|&&name| self.counts[name] > 0) {
            while self.pop().is_some_and(|closed| closed != name) {}
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let Element { name, role, within, marks: (before, after), .. } = self.open.pop()?;
        self.counts[name] -= 1;
        if !before.is_empty() && self.text.ends_with(before) {
            self.text.truncate(self.text.len() - before.len());
        } else {
            self.text += after;
        }
        match role {
            Role::Source => self.has_source = true,
            Role::Own(kind) if self.within().kind.is_none() && within.formula.is_none() => {
                self.push(kind);
            }
            Role::Block if within.formula.is_none() => self.end_line(),
            _ => {}
        }
        self.has_source &= self.within().formula.is_some();
        Some(name)
    }

    fn write(&mut self, text: &str) {
        let within = self.within();
        let is_after_pre = std::mem::take(&mut self.is_after_pre);
        if within.is_hidden || self.has_source {
        } else if within.formula.is_some() {
            let text =
                text.strip_prefix(r"\(").and_then(|text| text.strip_suffix(r"\)")).unwrap_or(text);
            let is_layout = within.kind == Some(Kind::Listing);
            self.text +=
                &text.trim_matches('$').replace('\n', if is_layout { "$\n$" } else { " " });
        } else if matches!(within.kind, Some(Kind::Listing | Kind::Copied)) {
            self.text += text.strip_prefix('\n').filter(|_| is_after_pre).unwrap_or(text);
        } else if !self.text.is_empty() || !text.trim().is_empty() {
            self.text += &text.replace(['\n', '\t'], " ");
        }
    }

    fn end_line(&mut self) {
        let within = self.within();
        if within.kind.is_some() {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
        } else if within.is_code {
            if self.text != "`" {
                self.text.push('`');
                self.end_block();
                self.text.push('`');
            }
        } else {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        self.push(Kind::Paragraph);
    }

    fn push(&mut self, kind: Kind) {
        if kind == Kind::Copied {
            let room = MAX_LINES.saturating_sub(self.blocks.len());
            self.blocks.extend(super::copy::blocks(&self.text).into_iter().take(room));
        } else if self.blocks.len() < MAX_LINES
            && (kind == Kind::Listing || !self.text.trim().is_empty())
        {
            self.blocks.push(Block { kind, text: self.text.clone() });
        }
        self.text.clear();
    }
}
