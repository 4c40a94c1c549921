//! A layout that has no constraints yet: what a reader of statements needs, to find those out.

use super::compile::{self, Ends};
use super::expr::{Binary, Expr};
use super::paste::Pasted;
use super::syntax::{self, Atom, Item, Layout, Name, ROOT, Repeat, Term};

/// Arithmetic over values, each by its place in a list.
pub(crate) type Arithmetic = Expr<usize>;

pub(crate) struct Sketch {
    layout: Layout,
    /// In plain notation.
    pub lines: Vec<String>,
}

/// One name of a layout.
#[derive(Clone)]
pub(crate) struct Field {
    pub name: String,
    /// Fields of one block stand side by side.
    pub block: usize,
    /// Whether a test case has many of it.
    pub is_repeated: bool,
    pub is_in_row: bool,
    /// Whether it is a cell of a table.
    pub is_cell: bool,
    /// The blocks whose repeats it counts.
    pub counts: Vec<usize>,
    pub counts_cases: bool,
}

/// What the samples have in one field.
#[derive(Clone, Default)]
pub(crate) struct Tokens<'s> {
    pub all: Vec<&'s str>,
    /// Whether they have blanks between them, if they are seen in a row.
    pub are_spaced: Option<bool>,
    /// The fields whose latest value has been the length of each.
    pub as_long_as: Vec<usize>,
}

impl Sketch {
    pub(crate) fn parse(layout: &str) -> Option<Self> {
        let document = document(layout)?;
        Some(Self { layout: document.layout, lines: document.shown })
    }

    pub(crate) fn fields(&self) -> Vec<Field> {
        let Layout { blocks, variables } = &self.layout;
        let field = |slot: usize| {
            let declared = &variables[slot];
            let is_own =
                |atom: &Atom| matches!(atom, Atom::Name(name) if name.base == declared.name.base);
            let counts = |id: &usize| matches!(&blocks[*id].repeat, Repeat::Counted { last, .. } if self.layout.spell_out_all(last).has(&is_own));
            let counts = Vec::from_iter((0..blocks.len()).filter(counts));
            Field {
                name: declared.shown_name(),
                block: declared.block,
                is_repeated: self.layout.loops(slot).next().is_some(),
                is_in_row: !blocks[declared.block]
                    .body
                    .iter()
                    .any(|item| matches!(item, Item::Break | Item::OneOf(..))),
                is_cell: declared.name.indices.len() > 1,
                counts_cases: counts.iter().any(|&id| blocks[id].is_case),
                counts,
            }
        };
        (0..variables.len()).map(field).collect()
    }

    /// The tokens of each field. `lines` are the fields that take the rest of their line, blanks and
    /// all. None if a sample has another layout.
    pub(crate) fn survey<'s>(
        &self,
        samples: &[&'s str],
        lines: &[String],
    ) -> Option<Vec<Tokens<'s>>> {
        let count = self.layout.variables.len();
        let mut survey = Survey {
            layout: &self.layout,
            lines,
            fields: Vec::from_iter(
                (0..count)
                    .map(|slot| Tokens { as_long_as: (0..slot).collect(), ..Tokens::default() }),
            ),
            indices: vec![0; self.layout.blocks.len()],
            rest: "",
            fuel: 0,
        };
        for sample in samples {
            (survey.rest, survey.fuel) = (sample, sample.len() + 1);
            survey.items(&self.layout.blocks[ROOT].body, false)?;
            survey.rest.is_empty().then_some(())?;
        }
        Some(survey.fields)
    }

    /// The constraints that a line holds, one by one.
    pub(crate) fn constraints(&self, line: &str) -> Option<Vec<String>> {
        Some(syntax::facts(line, &self.layout)?.iter().map(ToString::to_string).collect())
    }
}

fn document(text: &str) -> Option<syntax::Document> {
    let lines =
        (text.len() <= super::MAX_TEXT_BYTES).then(|| Pasted::new(text).lines(&mut Vec::new()))?;
    syntax::read(&lines.ok()?, &mut Vec::new()).ok()
}

/// Which bounds each number and each length has, in a format that may still lack some.
pub(crate) fn ends(format: &str) -> Option<Vec<Ends>> {
    compile::ends(&document(format)?).ok()
}

impl Arithmetic {
    /// None if it has other names than these.
    pub(crate) fn parse(text: &str, names: &[String]) -> Option<Self> {
        let place = |name: &str| names.iter().rposition(|own| own == name).map(Expr::Leaf);
        let mut resolve = |atom: &Atom| {
            let Atom::Name(name) = atom else { return Err(()) };
            let letters = || {
                let factors = name.base.chars().map(|letter| place(&letter.to_string()));
                factors.reduce(|one, other| Some(one?.with(Binary::Multiply, other?)))?
            };
            place(&name.to_string()).or_else(|| place(&name.base)).or_else(letters).ok_or(())
        };
        syntax::term(text)?.try_map(&mut resolve).ok().filter(Self::is_cheap)
    }

    /// No count is a tower of powers, and computing one takes long.
    fn is_cheap(&self) -> bool {
        match self {
            Self::Binary(Binary::Power, base, exponent) => {
                base.small() == Some(2) && exponent.split().0.leaf().is_some()
                    || base.is_cheap() && exponent.small().is_some_and(|it| it < 4)
            }
            Self::Binary(_, left, right) => left.is_cheap() && right.is_cheap(),
            Self::Unary(_, inner) => inner.is_cheap(),
            Self::Number(_) | Self::Leaf(_) => true,
        }
    }

    pub(crate) fn spell(&self, names: &[String]) -> String {
        let Ok(term) = self
            .try_map::<_, std::convert::Infallible>(&mut |&at| Ok(Name::bare(&names[at]).term()));
        term.to_string()
    }

    /// Its value as a count, where the values are these tokens.
    pub(crate) fn count(&self, tokens: &[&str]) -> Option<usize> {
        as_count(self, |&at| tokens.get(at)?.parse().ok()).and_then(|count| count.try_into().ok())
    }
}

fn as_count<L: Clone + PartialEq>(
    term: &Expr<L>,
    value: impl Fn(&L) -> Option<i32>,
) -> Option<i32> {
    term.exact(&|leaf| value(leaf).map(Into::into))?.try_into().ok()
}

struct Survey<'a, 's> {
    layout: &'a Layout,
    lines: &'a [String],
    fields: Vec<Tokens<'s>>,
    /// The index that each block is at.
    indices: Vec<i32>,
    rest: &'s str,
    /// Repeats that take nothing must not go round for ever.
    fuel: usize,
}

impl Survey<'_, '_> {
    /// `is_glued`: each value is one character.
    fn items(&mut self, items: &[Item], is_glued: bool) -> Option<()> {
        for (at, item) in items.iter().enumerate() {
            self.rest = self.rest.trim_start_matches(' ');
            match item {
                Item::Value(slot) => self.value(*slot, items.get(at + 1), is_glued)?,
                Item::Literal(text) => self.rest = self.rest.strip_prefix(text.as_str())?,
                Item::Space => {}
                Item::Break if self.rest.is_empty() => {}
                Item::Break => self.rest = self.rest.strip_prefix('\n')?,
                Item::Repeat(id) => self.repeat(*id)?,
                Item::OneOf(selector, choices) => {
                    self.value(*selector, None, false)?;
                    let word = self.fields[*selector].all.last()?;
                    let (_, id) = choices.iter().find(|(own, _)| own == word)?;
                    self.items(&self.layout.blocks[*id].body, false)?;
                }
            }
        }
        Some(())
    }

    fn value(&mut self, slot: usize, next: Option<&Item>, is_glued: bool) -> Option<()> {
        let length = match next {
            _ if self.lines.contains(&self.layout.variables[slot].name.base) => {
                self.rest.find('\n')?
            }
            Some(Item::Literal(text)) => self.rest.find(text.as_str())?,
            _ if is_glued || matches!(next, Some(Item::Value(_))) => {
                self.rest.chars().next()?.len_utf8()
            }
            _ => self.rest.find([' ', '\n'])?,
        };
        let token;
        (token, self.rest) = self.rest.split_at(length);
        let (earlier, own) = self.fields.split_at_mut(slot);
        let length = token.chars().count();
        own[0]
            .as_long_as
            .retain(|&other| earlier[other].all.last().is_some_and(|it| it.parse() == Ok(length)));
        own[0].all.push(token);
        (!token.trim().is_empty() && !token.contains('\n')).then_some(())
    }

    fn repeat(&mut self, id: usize) -> Option<()> {
        let block = &self.layout.blocks[id];
        let (first, last) = match &block.repeat {
            Repeat::Counted { first, last } => (self.evaluate(first)?, self.evaluate(last)?),
            _ => (1, i32::MAX),
        };
        let mut is_glued = false;
        if let [Item::Value(slot)] | [Item::Value(slot), Item::Space] = block.body[..]
            && last > first
        {
            is_glued = !self.rest.lines().next()?.contains(' ');
            self.fields[slot].are_spaced = Some(!is_glued);
        }
        for index in first..=last {
            if let Repeat::Until(end) = &block.repeat
                && index > 1
                && self.rest.lines().next() == end.as_deref()
            {
                self.rest = self.rest.split_once('\n').unwrap_or_default().1;
                break;
            }
            (self.indices[id], self.fuel) = (index, self.fuel.checked_sub(1)?);
            self.items(&block.body, is_glued)?;
        }
        Some(())
    }

    fn evaluate(&self, term: &Term) -> Option<i32> {
        as_count(&self.layout.spell_out_all(term), |atom| match atom {
            Atom::Index(id) => Some(self.indices[*id]),
            Atom::Name(name) => {
                let slots = Vec::from_iter(self.layout.named(&name.base));
                let exact = slots.iter().find(|&&slot| self.layout.variables[slot].name == *name);
                self.fields[*exact.or(slots.first())?].all.last()?.parse().ok()
            }
            _ => None,
        })
    }
}
