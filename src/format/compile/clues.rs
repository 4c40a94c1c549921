//! What the facts reveal about the kind of each variable.

use super::names::Match;
use super::{Compiler, Result};
use crate::format::error::Defect;
use crate::format::expr::{Expr, Relation, Unary};
use crate::format::model::{Notation, Words};
use crate::format::pattern::Pattern;
use crate::format::syntax::{Atom, Condition, Fact, Name, Noun, Term};

const MAX_PLACES: u32 = 18;

const MAX_PATTERNS: usize = 32;

/// What the facts say about one variable.
#[derive(Clone, Default)]
pub(super) struct Clues {
    /// What all of its values, or characters, are taken from.
    pub words: Option<Vec<String>>,
    /// What some of them are taken from.
    pub some_words: Vec<String>,
    pub has_alphabet: bool,
    /// A fact names one character of it.
    pub is_indexed: bool,
    pub patterns: Vec<(Pattern, usize)>,
    pub notation: Option<Notation>,
    pub noun: Option<Noun>,
    /// It stands between bars, as a length or an absolute value does.
    pub has_bars: bool,
    /// The bars have a bound that a length would have.
    pub looks_long: bool,
    pub is_compared: bool,
    pub spaces: Option<bool>,
}

impl Clues {
    fn allow_only(&mut self, mut words: Vec<String>) {
        if let Some(before) = self.words.take().map(Words::new) {
            words.retain(|word| before.index(word).is_some());
        }
        self.words = Some(words);
    }

    fn spell_with(&mut self, alphabet: &[char]) {
        self.has_alphabet = true;
        self.allow_only(alphabet.iter().map(char::to_string).collect());
    }
}

impl Compiler<'_> {
    pub(super) fn gather(&self, fact: &Fact, clues: &mut [Clues]) -> Result<()> {
        let mut note = |name: &Name, add: &dyn Fn(&mut Clues, &Match)| {
            self.layout
                .matches(name)
                .map(|all| all.iter().for_each(|found| add(&mut clues[found.slot], found)))
        };
        match fact {
            Fact::Alphabet(name, alphabet) => note(name, &|clues, _| clues.spell_with(alphabet)),
            Fact::Matches(name, text) => {
                let pattern = Pattern::new(text).ok_or(Defect::BadPattern)?;
                note(name, &|clues, _| {
                    clues.spell_with(&pattern.alphabet());
                    clues.patterns.push((pattern.clone(), self.claim));
                })?;
                let count: usize = clues.iter().map(|clues| clues.patterns.len()).sum();
                if count > MAX_PATTERNS { Err(Defect::TooComplex) } else { Ok(()) }
            }
            Fact::Decimals { name, places, .. } if *places > MAX_PLACES => {
                Err(Defect::NoDecimals(name.to_string()))
            }
            Fact::Decimals { name, places, exactly } => note(name, &|clues, _| {
                let is_trimmed = !exactly && clues.notation.is_none_or(|before| before.is_trimmed);
                clues.notation =
                    Some(Notation { places: *places, is_trimmed, ..Notation::default() });
            }),
            Fact::Spaces(name, spaced) => note(name, &|clues, _| clues.spaces = Some(*spaced)),
            Fact::Is(name, noun) => note(name, &|clues, _| clues.noun = Some(*noun)),
            Fact::Holds(Condition::OneOf(Expr::Leaf(Atom::Name(name)), values), guards) => {
                let Some(words) = values.iter().map(as_word).collect::<Option<Vec<_>>>() else {
                    return Ok(());
                };
                let is_range = |guard: &Condition| {
                    guard.links().all(|(_, relation, _)| relation == Relation::AtMost)
                        && matches!(guard, Condition::Chain(..))
                };
                note(name, &|clues, found| {
                    let indices: Vec<&Term> = found
                        .indices
                        .iter()
                        .map(|(_, index)| index)
                        .chain(&found.character)
                        .collect();
                    let runs = |(nth, index): (usize, &&Term)| {
                        index.word().is_some_and(|word| self.layout.is_letter(word))
                            && !indices[..nth].contains(index)
                    };
                    clues.is_indexed |= found.character.is_some();
                    if guards.iter().all(is_range) && indices.iter().enumerate().all(runs) {
                        clues.allow_only(words.clone());
                    } else {
                        clues.some_words.extend(words.clone());
                    }
                })
            }
            Fact::Holds(condition, _) => {
                for (left, relation, right) in condition.links() {
                    for (side, relation, other) in
                        [(left, relation, right), (right, relation.mirrored(), left)]
                    {
                        let looks_long = !relation.rises() && other.small() != Some(0);
                        // A name that is unknown here may be an index, and is looked at later.
                        let _ = match side {
                            Expr::Leaf(Atom::Name(name)) => {
                                note(name, &|clues, _| clues.is_compared = true)
                            }
                            Expr::Unary(Unary::Absolute, inner) => {
                                inner.name().map_or(Ok(()), |name| {
                                    note(name, &|clues, _| {
                                        (clues.has_bars, clues.looks_long) =
                                            (true, clues.looks_long || looks_long)
                                    })
                                })
                            }
                            _ => Ok(()),
                        };
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// A value of `is one of`, as the input would have it.
pub(super) fn as_word(value: &Term) -> Option<String> {
    match value {
        Expr::Leaf(Atom::Quote(word)) => Some(word.clone()),
        Expr::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

pub(super) fn as_integer(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}
