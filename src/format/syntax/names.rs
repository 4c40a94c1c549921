//! What names mean in a layout.

use super::{Atom, Extent, Name, Term};
use super::{Layout, ROOT, Repeat};
use crate::format::expr::Binary;

const LETTERS: [&str; 4] = ["i", "j", "k", "l"];

impl Layout {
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
}
