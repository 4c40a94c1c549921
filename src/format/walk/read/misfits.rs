//! Where a text stops fitting its format, and why.

use super::{Reader, Stop};
use crate::format::error::{Flaw, Misfit, Token};
use crate::format::model::{Datum, Notation, Words};
use crate::format::syntax::class;
use crate::format::walk::{Breach, State};
use crate::render::capped;

/// How much of a token a message shows.
const SHOWN: usize = 40;

impl Reader<'_> {
    pub(super) fn misfit(&self, offset: usize, flaw: Flaw) -> Stop {
        let before = &self.text[..offset];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Box::new(Misfit { line, column, flaw })
    }

    pub(super) fn unexpected(&self, expected: Token) -> Stop {
        let found = match self.rest().chars().next() {
            None => Token::End,
            Some(' ') => Token::Space,
            Some('\n') => Token::LineBreak,
            Some(blank) if blank.is_whitespace() => Token::Text(blank.to_string()),
            Some(_) => Token::Text(capped(
                self.rest().split(char::is_whitespace).next().unwrap_or_default(),
                SHOWN,
            )),
        };
        self.misfit(self.at, Flaw::Unexpected { expected, found })
    }

    pub(super) fn broken(&self, state: &State, breach: Breach) -> Stop {
        let breaks = |claim: usize| Flaw::Breaks(state.model.claims[claim].clone());
        match breach {
            Breach::TooLarge => self.misfit(self.token, Flaw::TooLarge),
            Breach::Breaks(claim) => self.misfit(self.token, breaks(claim)),
            Breach::Edge(claim, slot, nth) => {
                let start = self
                    .edges
                    .iter()
                    .find(|(own, _)| *own == slot)
                    .and_then(|(_, starts)| starts.get(nth));
                self.misfit(start.map_or(self.token, |&start| start as usize), breaks(claim))
            }
            Breach::Range(slot, range) => {
                let variable = &state.model.variables[slot];
                let notation = if let Datum::Number(notation) = variable.kind {
                    notation
                } else {
                    Notation::default()
                };
                let is_odd = variable.words().is_some() || !range.has_least() || !range.has_most();
                if let Some(rule) = variable.rules().next().filter(|_| is_odd) {
                    return self.misfit(self.token, breaks(rule.claim));
                }
                let found = match variable.is_written() {
                    true => capped(&self.text[self.token..self.at], SHOWN),
                    false => capped(
                        &state.values.exact(slot, state.values.columns[slot].len() - 1).to_string(),
                        SHOWN,
                    ),
                };
                let [least, most] = [range.least, range.most].map(|end| match variable.words() {
                    Some(words) => words.list[end as usize].clone(),
                    None => notation.spell(&end.into()),
                });
                self.misfit(
                    self.token,
                    Flaw::OutOfRange { name: variable.name.clone(), least, most, found },
                )
            }
        }
    }
}

pub(super) fn one_of(name: &str, words: &Words) -> Token {
    let letters: Vec<char> = words.list.iter().flat_map(|word| word.chars()).collect();
    let words = if words.are_characters() { class(&letters) } else { words.list.join(" ") };
    Token::OneOf { name: name.to_owned(), words: capped(&words, SHOWN) }
}
