//! A syntax tree, copied out of tree-sitter's so that a node knows its parent and its role there.

use std::ops::Range;

use tree_sitter::{Language, Parser, Point};

use super::rewrite::Edit;

const QUOTED: [&str; 4] = ["string", "string_literal", "char_literal", "character_literal"];

pub(crate) struct Tree<'a> {
    pub text: &'a str,
    /// Each comes before all that it holds.
    entries: Vec<Entry>,
}

struct Entry {
    kind: &'static str,
    /// The name of its field in its parent, or empty.
    role: &'static str,
    /// Punctuation, keywords and comments are not.
    is_named: bool,
    range: Range<usize>,
    line: usize,
    parent: usize,
    /// The first entry that it does not hold.
    end: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree<'a>,
    at: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl<'a> Tree<'a> {
    /// The grammar reads `shown`, which is as long as `text`.
    pub(super) fn parse(grammar: Language, text: &'a str, shown: &str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar).expect("the grammars are built for this tree-sitter");
        let mut tree = Self { text, entries: Vec::new() };
        tree.add(&mut parser, shown, None);
        tree
    }

    /// Adds what the parser makes of the whole text, or of a macro's body, which it had skipped.
    fn add(&mut self, parser: &mut Parser, shown: &str, body: Option<usize>) {
        let Some(parsed) = parser.parse(shown, None) else { return };
        let (mut cursor, mut open) = (parsed.walk(), Vec::from_iter(body));
        loop {
            let (node, at) = (cursor.node(), self.entries.len());
            self.entries.push(Entry {
                kind: node.kind(),
                role: cursor.field_name().unwrap_or_default(),
                is_named: node.is_named() && !node.is_extra(),
                range: node.byte_range(),
                line: node.start_position().row + 1,
                parent: open.last().copied().unwrap_or(0),
                end: 0,
            });
            if node.kind() == "preproc_arg"
                && cursor.field_name() == Some("value")
                && body.is_none()
            {
                let end_point = Point { row: node.end_position().row + 1, column: 0 };
                _ = parser.set_included_ranges(&[tree_sitter::Range { end_point, ..node.range() }]);
                self.add(parser, shown, Some(at));
            }
            self.entries[at].end = self.entries.len();
            if !QUOTED.contains(&node.kind()) && cursor.goto_first_child() {
                open.push(at);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(closed) = open.pop().filter(|_| cursor.goto_parent()) else { return };
                self.entries[closed].end = self.entries.len();
            }
        }
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|at| Node { tree: self, at })
    }

    pub(super) fn least_around(&self, range: Range<usize>) -> Option<Node<'_>> {
        let holds = |it: &Node| it.range().start <= range.start && range.end <= it.range().end;
        std::iter::successors(self.nodes().next(), |node| node.children().find(holds)).last()
    }

    /// Whether any of `words` stands in it, outside comments and strings.
    pub(crate) fn has(&self, words: &[&str]) -> bool {
        self.nodes().any(|node| words.contains(&node.word()))
    }

    pub(super) fn edits(&self, edit: impl Fn(Node) -> Option<Edit>) -> Vec<Edit> {
        self.nodes().filter_map(edit).collect()
    }

    /// Puts `text` on a line of its own after the last.
    pub(super) fn append(&self, text: &str) -> Edit {
        let (end, line) = (self.text.len(), self.text.lines().count());
        Edit { range: end..end, text: format!("\n{text}\n"), line }
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.at]
    }

    pub(super) fn kind(self) -> &'static str {
        self.entry().kind
    }

    pub(super) fn role(self) -> &'static str {
        self.entry().role
    }

    pub(super) fn is_named(self) -> bool {
        self.entry().is_named
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub(crate) fn line(self) -> usize {
        self.entry().line
    }

    pub(crate) fn text(self) -> &'a str {
        self.tree.text.get(self.range()).unwrap_or_default()
    }

    /// Its text if it is one token, and else nothing.
    pub(crate) fn word(self) -> &'a str {
        if self.entry().end == self.at + 1 { self.text() } else { "" }
    }

    /// What stands between its quotes, if it is a string or a character.
    pub(crate) fn quoted(self) -> Option<&'a str> {
        let text = QUOTED.contains(&self.kind()).then(|| self.text())?;
        text.get(text.find(['"', '\''])? + 1..text.len() - 1)
    }

    pub(crate) fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    /// The root is its own.
    pub(super) fn parent(self) -> Self {
        Self { at: self.entry().parent, ..self }
    }

    /// From itself up to the root.
    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| (node.at > 0).then(|| node.parent()))
    }

    pub(super) fn is_inside(self, kinds: &[&str]) -> bool {
        self.ancestors().any(|node| kinds.contains(&node.kind()))
    }

    /// Itself and all that it holds, in the order of the text.
    pub(super) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.at..self.entry().end).map(move |at| Self { at, ..self })
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        let from = move |at: usize| (at < self.entry().end).then_some(Self { at, ..self });
        std::iter::successors(from(self.at + 1), move |child| from(child.entry().end))
    }

    /// Its children, without punctuation, keywords and comments.
    pub(super) fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.is_named())
    }

    pub(super) fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    pub(super) fn field_text(self, role: &str) -> &'a str {
        self.field(role).map_or("", Self::text)
    }

    pub(crate) fn becomes(self, text: impl Into<String>) -> Edit {
        Edit { range: self.range(), text: text.into(), line: self.line() }
    }

    /// Unlike [`Self::becomes`], these leave room for edits within it.
    pub(super) fn between(self, before: &str, after: &str) -> [Edit; 2] {
        let Range { start, end } = self.range();
        [(start, before), (end, after)]
            .map(|(at, text)| Edit { range: at..at, ..self.becomes(text) })
    }
}
