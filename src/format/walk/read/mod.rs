//! Reads a text exactly, byte for byte, as a judge's test data must be.

mod misfits;
mod tokens;

use self::misfits::one_of;
use super::{Breach, Medium, State, Values, walk};
use crate::format::MAX_INPUT_BYTES;
use crate::format::error::{Flaw, Misfit, Token};
use crate::format::model::{Datum, Model, Slot};
use crate::format::syntax::{ROOT, Repeat};

pub(in crate::format) fn read(model: &Model, text: &str) -> Result<Values, Box<Misfit>> {
    let mut state = State::new(model);
    let edges = model
        .graphs
        .iter()
        .filter(|graph| graph.tree.is_some())
        .map(|graph| (graph.ends[0], Vec::new()))
        .collect();
    let mut reader = Reader { text, at: 0, token: 0, line: 0, needs_space: false, edges };
    if text.len() > MAX_INPUT_BYTES {
        return Err(reader.misfit(0, Flaw::TooLarge));
    }
    walk(&mut reader, &mut state, &model.loops[ROOT].body)?;
    if reader.at < text.len() { Err(reader.unexpected(Token::End)) } else { Ok(state.values) }
}

struct Reader<'t> {
    text: &'t str,
    at: usize,
    /// Where the latest token and the latest line begin.
    token: usize,
    line: usize,
    needs_space: bool,
    /// For the first variable of each tree, where each of its values begins.
    edges: Vec<(Slot, Vec<u32>)>,
}

type Stop = Box<Misfit>;

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn byte(&mut self, byte: u8, expected: Token) -> Result<(), Stop> {
        if self.text.as_bytes().get(self.at) != Some(&byte) {
            return Err(self.unexpected(expected));
        }
        self.at += 1;
        Ok(())
    }

    fn begin_token(&mut self) -> Result<(), Stop> {
        if std::mem::take(&mut self.needs_space) {
            self.byte(b' ', Token::Space)?;
        }
        self.token = self.at;
        Ok(())
    }
}

impl Medium for Reader<'_> {
    type Stop = Stop;

    fn value(&mut self, state: &mut State, slot: Slot) -> Result<(), Stop> {
        let variable = &state.model.variables[slot];
        state.prepare(slot);
        match &variable.kind {
            Datum::Length(string) => {
                let length = self.length(state, *string)?;
                state.values.columns[slot].push(length);
            }
            Datum::Word(words) | Datum::Character(words, _) => {
                self.begin_token()?;
                let index = self
                    .word(words)
                    .ok_or_else(|| self.unexpected(one_of(&variable.name, words)))?;
                state.values.columns[slot].push(index);
            }
            Datum::Number(notation) => {
                self.begin_token()?;
                if !self.number(&mut state.values, slot, *notation) {
                    let name = variable.name.clone();
                    return Err(self.unexpected(if notation.places == 0 {
                        Token::Integer(name)
                    } else {
                        Token::Decimal { name, places: notation.places }
                    }));
                }
                self.edges
                    .iter_mut()
                    .filter(|(own, _)| *own == slot)
                    .for_each(|(_, starts)| starts.push(self.token as u32));
            }
            Datum::Repeats | Datum::Total => return Ok(()),
        }
        state.accept(slot).map_err(|breach| self.stop(state, breach))
    }

    fn literal(&mut self, text: &str) -> Result<(), Stop> {
        self.begin_token()?;
        if !self.rest().starts_with(text) {
            return Err(self.unexpected(Token::Text(text.to_owned())));
        }
        self.at += text.len();
        Ok(())
    }

    fn space(&mut self) {
        self.needs_space = self.at > self.line;
    }

    fn line_break(&mut self) -> Result<(), Stop> {
        self.byte(b'\n', Token::LineBreak)?;
        (self.line, self.needs_space) = (self.at, false);
        Ok(())
    }

    fn repeats(&mut self, _: &mut State, _: usize) -> Result<usize, Stop> {
        Ok(MAX_INPUT_BYTES)
    }

    fn is_over(&mut self, state: &mut State, id: usize, done: usize) -> Result<bool, Stop> {
        let own = &state.model.loops[id];
        let Repeat::Until(end) = &own.repeat else { return Ok(true) };
        let is_over = match end {
            Some(end) => self
                .rest()
                .strip_prefix(end.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('\n')),
            None => self.rest().is_empty(),
        };
        // Lines that can be empty must not go round for ever.
        if done > self.text.len() {
            return Err(self.unexpected(end.clone().map_or(Token::End, Token::Text)));
        }
        if !is_over || done == 0 {
            return Ok(false);
        }
        own.counter().inspect(|(slot, _)| state.values.columns[*slot].push(done as i64));
        end.iter().try_for_each(|end| self.literal(end).and_then(|()| self.line_break()))?;
        Ok(true)
    }

    fn stop(&self, state: &State, breach: Breach) -> Stop {
        self.broken(state, breach)
    }
}
