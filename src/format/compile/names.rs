//! Which variables a name in a constraint stands for.
//!
//! One name can stand for several: `x_i` for `x_1` and `x_2` that the layout spells out, and `x`
//! for the `x` of each type of query. A constraint is then compiled once for each way to read it.

use super::{Compiler, MAX_RULES, Result};
use crate::format::error::Defect;
use crate::format::expr::Expr;
use crate::format::model::Slot;
use crate::format::syntax::{Atom, Extent, Layout, Name, ROOT, Repeat, Term};

/// A name, read as one variable.
#[derive(Clone, Debug, Default)]
pub(super) struct Match {
    pub slot: Slot,
    /// The index that it gives to each of these loops.
    pub indices: Vec<(usize, Term)>,
    /// The index of a character, if it names one within a string.
    pub character: Option<Term>,
    /// What its letters must be: `i` is 2 where `x_i` is read as `x_2`.
    pub letters: Vec<(String, Term)>,
}

/// One way to read all the names of a constraint.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading(pub Vec<(Name, Match)>);

impl Reading {
    pub(super) fn of(&self, name: &Name) -> Option<&Match> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, found)| found)
    }

    pub(super) fn letter(&self, letter: &str) -> Option<&Term> {
        let mut letters = self.0.iter().flat_map(|(_, found)| &found.letters);
        letters.find(|(own, _)| own == letter).map(|(_, value)| value)
    }
}

impl Layout {
    /// Whether a word in an index runs over it, as `i` does, rather than names a value, as `N` does.
    pub(super) fn is_letter(&self, word: &str) -> bool {
        let counts = |atom: &Atom| matches!(atom, Atom::Name(name) if name.base == word);
        let is_count = || {
            self.blocks.iter().any(
                |block| matches!(&block.repeat, Repeat::Counted { last, .. } if last.has(&counts)),
            )
        };
        self.named(word).next().is_none() || (matches!(word, "i" | "j" | "k") && !is_count())
    }

    pub(super) fn matches(&self, name: &Name) -> Result<Vec<Match>> {
        let mut all: Vec<Match> =
            self.named(&name.base).filter_map(|slot| self.read_as(name, slot)).collect();
        if all.iter().any(|found| found.letters.is_empty()) {
            all.retain(|found| found.letters.is_empty());
        }
        if all.is_empty() { Err(Defect::UnknownName(name.to_string())) } else { Ok(all) }
    }

    fn read_as(&self, name: &Name, slot: Slot) -> Option<Match> {
        let declared = &self.variables[slot].name.indices;
        let mut found = Match { slot, ..Match::default() };
        let mut given = &name.indices[..];
        let is_in_case = self.blocks[self.variables[slot].block].is_case && declared.is_empty();
        if given.len() == self.depth(slot) + 1 {
            found.character = given.last().cloned();
            // If it is no string, the index is that of the test case.
            if !is_in_case {
                given = &given[..given.len() - 1];
            } else {
                return Some(found);
            }
        }
        let (outer, own) = given.split_at(given.len().saturating_sub(declared.len()));
        let is_declared = |id: &usize| {
            declared.iter().any(|index| index.split().0.leaf() == Some(&Atom::Index(*id)))
        };
        let mut loops = self.loops(slot).filter(|id| !is_declared(id));
        for index in outer.iter().rev() {
            found.indices.push((loops.next()?, index.clone()));
        }
        for (nth, declared) in declared.iter().enumerate() {
            match (declared.split(), own.get(nth)) {
                ((Expr::Leaf(Atom::Index(id)), offset), Some(index)) => {
                    found.indices.push((*id, index.clone().plus(-offset)))
                }
                ((Expr::Leaf(Atom::Index(_)), _), None) => {}
                (_, Some(index)) if index == declared => {}
                (_, Some(index)) => {
                    let (letter, offset) = index.split();
                    let letter = letter.word().filter(|word| self.is_letter(word))?;
                    found.letters.push((letter.to_owned(), declared.clone().plus(-offset)));
                }
                // Without an index, `L < R` pairs L_1 with R_1.
                (_, None) => found.letters.push((nth.to_string(), declared.clone())),
            }
        }
        Some(found)
    }
}

impl Compiler<'_> {
    /// The names of variables in these terms, which leaves out the letters of indices.
    pub(super) fn names_in<'t>(
        &self,
        terms: impl IntoIterator<Item = (&'t Term, bool)>,
    ) -> Vec<Name> {
        let mut found: Vec<(&Name, bool)> = Vec::new();
        let mut pending: Vec<(&Term, bool)> = terms.into_iter().collect();
        while let Some((term, may_be_letter)) = pending.pop() {
            for atom in term.leaves() {
                match atom {
                    Atom::Name(name) => {
                        found.push((name, may_be_letter));
                        let running = |index: &&Term| {
                            index.split().0.word().is_none_or(|word| {
                                self.layout.is_letter(word)
                                    || self.layout.named(&name.base).any(|slot| {
                                        self.layout.loops(slot).next().is_some()
                                            || self.variable(slot).spelling().is_some()
                                    })
                            })
                        };
                        // The A of `x_A` is part of the name, where the layout has just that.
                        if self.layout.variables.iter().all(|it| it.name != *name) {
                            pending.extend(
                                name.indices.iter().filter(running).map(|index| (index, true)),
                            );
                        }
                    }
                    // Each row has a sum of its own, so its variable is read along with the others.
                    Atom::Sum(term, Extent::Row) => pending.push((term, false)),
                    _ => {}
                }
            }
        }
        let is_letter = |name: &Name| {
            let is_short = name.base.len() <= 2 && name.base.starts_with(char::is_lowercase);
            name.indices.is_empty()
                && is_short
                && self.layout.is_letter(&name.base)
                && found.contains(&(name, true))
        };
        let mut names: Vec<Name> = Vec::new();
        for (name, _) in found.iter().rev() {
            if !is_letter(name) && !names.contains(name) {
                names.push((*name).clone());
            }
        }
        names
    }

    /// All the ways to read these names together.
    pub(super) fn readings(&self, names: &[Name]) -> Result<Vec<Reading>> {
        let mut readings = vec![Reading::default()];
        for name in names {
            let matches = self.layout.matches(name)?;
            let mut longer = Vec::new();
            for reading in &readings {
                let agrees = |found: &&Match| {
                    found.letters.iter().all(|(letter, value)| {
                        reading.letter(letter).is_none_or(|own| own == value)
                    })
                };
                longer.extend(matches.iter().filter(agrees).map(|found| {
                    Reading([&reading.0[..], &[(name.clone(), found.clone())]].concat())
                }));
                if longer.len() > MAX_RULES {
                    return Err(Defect::TooComplex);
                }
            }
            readings = longer;
        }
        // Where `l` and `r` come up in several places, each `l` belongs to the `r` beside it.
        readings.retain(|reading| {
            self.pairs(reading).all(|(one, other)| !self.are_alternatives(one, other))
        });
        let is_nested = |reading: &Reading| {
            self.pairs(reading).all(|(one, other)| {
                self.model.encloses(one, other) || self.model.encloses(other, one)
            })
        };
        let is_ambiguous = |name: &Name| {
            self.layout.matches(name).is_ok_and(|all| all.len() > 1 && all[0].letters.is_empty())
        };
        if names.iter().filter(|name| is_ambiguous(name)).count() > 1
            && readings.iter().any(is_nested)
        {
            readings.retain(is_nested);
        }
        if readings.is_empty() { Err(Defect::CannotRelate) } else { Ok(readings) }
    }

    fn pairs(&self, reading: &Reading) -> impl Iterator<Item = (usize, usize)> {
        let blocks = || reading.0.iter().map(|(_, found)| self.layout.variables[found.slot].block);
        blocks().flat_map(move |one| blocks().map(move |other| (one, other)))
    }

    fn are_alternatives(&self, one: usize, other: usize) -> bool {
        let choice = |scope| {
            self.model
                .around(scope)
                .find(|&id| self.model.loops[id].repeat == Repeat::Once)
                .unwrap_or(ROOT)
        };
        let (one, other) = (choice(one), choice(other));
        one != other
            && one != ROOT
            && other != ROOT
            && self.model.loops[one].parent == self.model.loops[other].parent
    }
}
