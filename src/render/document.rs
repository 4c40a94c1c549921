//! Prose, figures and tables, before a language or a medium is chosen.

use crate::Lang;
use crate::text::{Phrase, Text};

#[derive(Clone, Default)]
pub(crate) struct Document {
    pub(super) blocks: Vec<Block>,
}

#[derive(Clone)]
pub(super) enum Block {
    Heading(Text),
    Verdict {
        text: Text,
        passed: bool,
    },
    Paragraph(Text),
    /// Something not to be missed.
    Callout(Text),
    List(Vec<Text>),
    /// Lines that stay as they are.
    Listing(Text),
    Table {
        columns: Vec<(Text, Align)>,
        rows: Vec<Vec<Text>>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

impl Document {
    pub(crate) fn heading(&mut self, text: impl Phrase) -> &mut Self {
        self.push(Block::Heading(Text::of(text)))
    }

    pub(crate) fn verdict(&mut self, text: Text, passed: bool) -> &mut Self {
        self.push(Block::Verdict { text, passed })
    }

    pub(crate) fn paragraph(&mut self, text: impl Phrase) -> &mut Self {
        self.push(Block::Paragraph(Text::of(text)))
    }

    pub(crate) fn callout(&mut self, text: Text) -> &mut Self {
        self.push(Block::Callout(text))
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = Text>) -> &mut Self {
        self.push(Block::List(items.into_iter().collect()))
    }

    pub(crate) fn listing(&mut self, lines: impl Phrase) -> &mut Self {
        self.push(Block::Listing(Text::of(lines)))
    }

    pub(crate) fn table<const COLUMNS: usize>(
        &mut self,
        columns: [(Text, Align); COLUMNS],
        rows: impl IntoIterator<Item = [Text; COLUMNS]>,
    ) -> &mut Self {
        self.push(Block::Table {
            columns: columns.into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        })
    }

    /// In a terminal's columns.
    pub(super) fn widest_listing(&self, lang: Lang) -> usize {
        let lines = self.blocks.iter().flat_map(|block| match block {
            Block::Listing(text) => text.get(lang).lines(),
            _ => "".lines(),
        });
        lines.map(textwrap::core::display_width).max().unwrap_or(0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }
}
