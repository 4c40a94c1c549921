//! The layout as a table of blocks and a table of variables.

use super::dots::{Content, Gap, Header, Node};
use super::{Atom, Name, Term};
use crate::format::error::{Blamed, Defect};
use crate::format::expr::Expr;

/// The block that is the whole input.
pub(in crate::format) const ROOT: usize = 0;
/// The name by which constraints know which of the lines under `one of` was chosen.
pub(super) const QUERY: &str = "query";

#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Layout {
    pub blocks: Vec<Block>,
    /// In the order of the input.
    pub variables: Vec<Declared>,
}

#[derive(Clone, Debug)]
pub(in crate::format) struct Block {
    pub parent: usize,
    pub repeat: Repeat,
    pub body: Vec<Item>,
    pub line: usize,
    /// Whether each repeat is a test case, within which constraints hold.
    pub is_case: bool,
    /// A row that may have been meant with or without spaces.
    pub is_unclear: bool,
    /// How many variables come before it.
    pub start: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::format) enum Repeat {
    /// The whole input, or one of the lines under `one of`.
    Once,
    Counted {
        first: Term,
        last: Term,
    },
    /// With its last line, or None for the end of the input.
    Until(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::format) enum Item {
    Value(usize),
    Literal(String),
    /// A space, if the line has a token on both sides of it.
    Space,
    Break,
    Repeat(usize),
    /// The variable that holds the first word of the line, and a block for each such word.
    OneOf(usize, Vec<(String, usize)>),
}

#[derive(Clone, Debug)]
pub(in crate::format) struct Declared {
    /// An index that runs is `Atom::Index` of its block.
    pub name: Name,
    pub block: usize,
    pub line: usize,
}

impl Declared {
    /// Without its indices, if those all run.
    pub(in crate::format) fn shown_name(&self) -> String {
        let runs = |index: &Term| index.has(&|atom| matches!(atom, Atom::Index(_)));
        if self.name.indices.iter().all(runs) {
            self.name.base.clone()
        } else {
            self.name.to_string()
        }
    }
}

impl Layout {
    pub(super) fn new(nodes: &[Node]) -> Result<Self, Blamed> {
        let mut layout = Self::default();
        layout.add_block(ROOT, Repeat::Once, 0);
        layout.blocks[ROOT].body = layout.items(nodes, ROOT, &[])?;
        for id in 1..layout.blocks.len() {
            let block = &layout.blocks[id];
            let is_last = layout.blocks[ROOT].body.last() == Some(&Item::Repeat(id));
            if block.repeat == Repeat::Until(None) && !is_last {
                return Err(Defect::NothingMayFollow.at(block.line));
            }
        }
        Ok(layout)
    }

    fn add_block(&mut self, parent: usize, repeat: Repeat, line: usize) -> usize {
        let start = self.variables.len();
        self.blocks.push(Block {
            parent,
            repeat,
            body: Vec::new(),
            line,
            is_case: false,
            is_unclear: false,
            start,
        });
        self.blocks.len() - 1
    }

    fn declare(&mut self, name: Name, block: usize, line: usize) -> usize {
        self.variables.push(Declared { name, block, line });
        self.variables.len() - 1
    }

    /// `indices` says which block each index around `nodes` belongs to.
    fn items(
        &mut self,
        nodes: &[Node],
        block: usize,
        indices: &[(Atom, usize)],
    ) -> Result<Vec<Item>, Blamed> {
        let place = |term: &Term, indices: &[(Atom, usize)]| {
            term.substitute(&|atom| {
                indices
                    .iter()
                    .rfind(|(index, _)| index == atom)
                    .map(|(_, block)| Expr::Leaf(Atom::Index(*block)))
            })
        };
        let mut items = Vec::new();
        for (nth, node) in nodes.iter().enumerate() {
            items.extend((nth > 0 && node.spaced).then_some(Item::Space));
            match &node.content {
                Content::Value(name) => {
                    let placed = name.indices.iter().map(|index| place(index, indices)).collect();
                    items.push(Item::Value(self.declare(
                        Name { base: name.base.clone(), indices: placed },
                        block,
                        node.line,
                    )));
                }
                Content::Literal(text) => items.push(Item::Literal(text.clone())),
                Content::Dots => return Err(Defect::LooseDots.at(node.line)),
                Content::Line(nodes) => {
                    items.extend(self.items(nodes, block, indices)?);
                    items.push(Item::Break);
                }
                Content::Loop { level, first, last, body, gap } => {
                    let repeat = Repeat::Counted {
                        first: place(first, indices),
                        last: place(last, indices),
                    };
                    let id = self.add_block(block, repeat, node.line);
                    let mut body =
                        self.items(body, id, &[indices, &[(Atom::Index(*level), id)]].concat())?;
                    let is_row = !matches!(innermost(&node.content), Content::Line(_));
                    body.extend((is_row && *gap != Gap::Nothing).then_some(Item::Space));
                    self.blocks[id].body = body;
                    self.blocks[id].is_unclear = is_row && *gap == Gap::Unclear;
                    items.push(Item::Repeat(id));
                }
                Content::Block(header, body) => {
                    let repeat = match header {
                        Header::Times(count) | Header::OneOf(count) => {
                            Repeat::Counted { first: 1.into(), last: place(count, indices) }
                        }
                        Header::Until(end) => Repeat::Until(end.clone()),
                    };
                    let id = self.add_block(block, repeat, node.line);
                    self.fill_block(id, header, body, indices)?;
                    items.push(Item::Repeat(id));
                }
            }
        }
        Ok(items)
    }

    fn fill_block(
        &mut self,
        id: usize,
        header: &Header,
        body: &[Node],
        indices: &[(Atom, usize)],
    ) -> Result<(), Blamed> {
        // In `M times: u_i v_i`, the letter is the block's index.
        let indices = [indices, &[(Atom::Name(Name::bare("i")), id)]].concat();
        if let Header::OneOf(_) = header {
            let selector = self.declare(Name::bare(QUERY), id, self.blocks[id].line);
            let mut choices: Vec<(String, usize)> = Vec::new();
            for node in body {
                let choice = self.add_block(id, Repeat::Once, node.line);
                let mut items = self.items(std::slice::from_ref(node), choice, &indices)?;
                match items.remove(0) {
                    Item::Literal(word) if choices.iter().all(|(other, _)| *other != word) => {
                        choices.push((word, choice))
                    }
                    _ => return Err(Defect::SameBeginning.at(node.line)),
                }
                self.blocks[choice].body = items;
            }
            self.blocks[id].body = vec![Item::OneOf(selector, choices)];
            return Ok(());
        }
        self.blocks[id].body = self.items(body, id, &indices)?;
        let own = &self.variables[self.blocks[id].start..];
        let is_own = |atom: &Atom| matches!(atom, Atom::Name(name) if own.iter().any(|own| own.name.base == name.base));
        let holds_a_count = self.blocks[id + 1..].iter().any(
            |inner| matches!(&inner.repeat, Repeat::Counted { last, .. } if last.has(&is_own)),
        );
        let is_named_so = match header {
            Header::Times(count) => {
                matches!(count.word(), Some("T" | "t" | "TC" | "tc")) && self.blocks[id].start == 1
            }
            _ => true,
        };
        self.blocks[id].is_case = is_named_so || holds_a_count || body.len() > 1;
        Ok(())
    }
}

/// What a loop is made of, seen through the loops within it.
fn innermost(content: &Content) -> &Content {
    match content {
        Content::Loop { body, .. } => innermost(&body[0].content),
        _ => content,
    }
}
