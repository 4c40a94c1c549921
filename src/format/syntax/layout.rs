//! The layout as a table of blocks and a table of variables, and what names mean in it.

use super::dots::{Gap, Header, Node, Shape};
use super::{Atom, Extent, Name, Term};
use crate::format::error::{Blamed, Mistake};
use crate::format::expr::{Binary, Expr};

/// The block that is the whole input.
pub(in crate::format) const ROOT: usize = 0;
const LETTERS: [&str; 4] = ["i", "j", "k", "l"];
/// The name by which constraints know which of the lines under `one of` was chosen.
const QUERY: &str = "query";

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

impl Layout {
    pub(super) fn new(nodes: &[Node]) -> Result<Self, Blamed> {
        let mut layout = Self::default();
        layout.add_block(ROOT, Repeat::Once, 0);
        layout.blocks[ROOT].body = layout.items(nodes, ROOT, &[])?;
        for id in 1..layout.blocks.len() {
            let block = &layout.blocks[id];
            let is_last = layout.blocks[ROOT].body.last() == Some(&Item::Repeat(id));
            if block.repeat == Repeat::Until(None) && !is_last {
                return Err(Mistake::NothingMayFollow.at(block.line));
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
            match &node.shape {
                Shape::Value(name) => {
                    let placed = name.indices.iter().map(|index| place(index, indices)).collect();
                    items.push(Item::Value(self.declare(
                        Name { base: name.base.clone(), indices: placed },
                        block,
                        node.line,
                    )));
                }
                Shape::Literal(text) => items.push(Item::Literal(text.clone())),
                Shape::Dots => return Err(Mistake::LooseDots.at(node.line)),
                Shape::Line(nodes) => {
                    items.extend(self.items(nodes, block, indices)?);
                    items.push(Item::Break);
                }
                Shape::Loop { level, first, last, body, gap } => {
                    let repeat = Repeat::Counted {
                        first: place(first, indices),
                        last: place(last, indices),
                    };
                    let id = self.add_block(block, repeat, node.line);
                    let mut body =
                        self.items(body, id, &[indices, &[(Atom::Index(*level), id)]].concat())?;
                    let is_row = !matches!(node_shape(&node.shape), Shape::Line(_));
                    body.extend((is_row && *gap != Gap::Nothing).then_some(Item::Space));
                    self.blocks[id].body = body;
                    self.blocks[id].is_unclear = is_row && *gap == Gap::Unclear;
                    items.push(Item::Repeat(id));
                }
                Shape::Block(header, body) => {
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
                    _ => return Err(Mistake::SameBeginning.at(node.line)),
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

    pub(in crate::format) fn named(&self, base: &str) -> impl Iterator<Item = usize> {
        (0..self.variables.len()).filter(move |&slot| self.variables[slot].name.base == base)
    }

    /// The blocks that repeat a variable within one test case, the innermost first.
    pub(in crate::format) fn loops(&self, slot: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.variables[slot].block), |&id| Some(self.blocks[id].parent))
            .take_while(|&id| id != ROOT && !self.blocks[id].is_case)
            .filter(|&id| self.blocks[id].repeat != Repeat::Once)
    }

    /// The variables that `NM` is the product of; a variable is its own.
    pub(super) fn factors(&self, word: &str) -> Option<Vec<Term>> {
        let known = |word: &str| self.named(word).next().map(|_| Name::bare(word).term());
        let letters = || word.chars().map(|letter| known(&letter.to_string())).collect();
        known(word).map(|name| vec![name]).or_else(|| (word.len() <= 3).then(letters)?)
    }

    /// Reads `HW` as a product, `Ai` as `A_i` and `A_{ij}` as `A_{i,j}`, unless they are names.
    pub(super) fn spell_out(&self, mut name: Name) -> Term {
        let letters = |text: &str| {
            let is_letters = !text.is_empty()
                && text.len() <= 3
                && text.chars().all(|letter| "ijk".contains(letter));
            is_letters.then(|| {
                text.chars()
                    .map(|letter| Name::bare(&letter.to_string()).term())
                    .collect::<Vec<_>>()
            })
        };
        if let [index] = &name.indices[..]
            && let Some(indices) = index.word().and_then(letters)
        {
            name.indices = indices;
        }
        if name.indices.is_empty() && self.named(&name.base).next().is_none() {
            let split =
                name.base.split_at_checked(1).filter(|(base, _)| self.named(base).next().is_some());
            if let Some((base, rest)) = split
                && let Some(indices) = letters(rest).filter(|_| self.factors(rest).is_none())
            {
                return Name { base: base.to_owned(), indices }.term();
            }
            if let Some(product) = self.factors(&name.base).and_then(|factors| {
                factors.into_iter().reduce(|left, right| left.with(Binary::Multiply, right))
            }) {
                return product;
            }
        }
        name.term()
    }

    pub(in crate::format) fn spell_out_all(&self, term: &Term) -> Term {
        term.substitute(&|atom| {
            if let Atom::Name(name) = atom
                && name.indices.is_empty()
            {
                Some(self.spell_out(name.clone()))
            } else {
                None
            }
        })
    }

    /// The name of all values from `first` to `last`, if those are the two ends of a row.
    pub(super) fn span(&self, first: &Name, last: &Name) -> Option<(Name, Extent)> {
        let ((from, outer), (to, same)) = (first.indices.split_last()?, last.indices.split_last()?);
        (first.base == last.base && outer == same).then_some(())?;
        let slot = self.named(&first.base).next()?;
        let letter = LETTERS
            .iter()
            .map(|letter| Name::bare(letter).term())
            .find(|letter| !outer.contains(letter))?;
        let in_layout = |term: &Term| {
            term.substitute(&|atom| {
                outer.first().filter(|_| matches!(atom, Atom::Index(_))).cloned()
            })
        };
        let is_whole = match &self.blocks[self.variables[slot].block].repeat {
            Repeat::Counted { first, last }
                if in_layout(first) == *from && in_layout(last) == *to =>
            {
                true
            }
            _ => to
                .small()
                .zip(from.small())
                .is_some_and(|(to, from)| to - from + 1 == self.named(&first.base).count() as i64),
        };
        let name = Name { base: first.base.clone(), indices: [outer, &[letter]].concat() };
        is_whole.then_some((name, if outer.is_empty() { Extent::Case } else { Extent::Row }))
    }

    /// The name of the characters of the string `name`.
    pub(super) fn characters(&self, name: &Name) -> Name {
        let depth = self.named(&name.base).next().map_or(0, |slot| self.depth(slot));
        let letters = LETTERS.iter().map(|letter| Name::bare(letter).term());
        let mut indices = name.indices.clone();
        indices.extend(
            letters
                .filter(|letter| !name.indices.contains(letter))
                .take((depth + 1).saturating_sub(indices.len())),
        );
        Name { base: name.base.clone(), indices }
    }

    /// How many indices name one value of a variable. One more names a character of it.
    pub(in crate::format) fn depth(&self, slot: usize) -> usize {
        self.loops(slot).count().max(self.variables[slot].name.indices.len())
    }

    /// The variable that tells the types of queries apart.
    pub(super) fn query_type(&self) -> Option<Name> {
        self.named(QUERY).next().map(|_| Name::bare(QUERY))
    }
}

/// What a loop is made of, seen through the loops within it.
fn node_shape(shape: &Shape) -> &Shape {
    match shape {
        Shape::Loop { body, .. } => node_shape(&body[0].shape),
        _ => shape,
    }
}
