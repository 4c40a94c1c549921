//! Reads a text exactly, byte for byte, as a judge's test data must be.

use dashu_int::IBig;

use super::{Fault, Medium, State, Values, walk};
use crate::format::MAX_INPUT_BYTES;
use crate::format::error::{Flaw, Misfit, Token};
use crate::format::model::{Kind, Model, Notation, Slot, Words};
use crate::format::syntax::{Item, ROOT, Repeat, class};

const MAX_DIGITS: usize = 1_000_020;
/// How much of a token a message shows.
const SHOWN: usize = 40;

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

fn shortened(text: &str) -> String {
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn misfit(&self, offset: usize, flaw: Flaw) -> Stop {
        let before = &self.text[..offset];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Box::new(Misfit { line, column, flaw })
    }

    fn unexpected(&self, expected: Token) -> Stop {
        let found = match self.rest().chars().next() {
            None => Token::End,
            Some(' ') => Token::Space,
            Some('\n') => Token::LineBreak,
            Some(blank) if blank.is_whitespace() => Token::Text(blank.to_string()),
            Some(_) => Token::Text(shortened(
                self.rest().split(char::is_whitespace).next().unwrap_or_default(),
            )),
        };
        self.misfit(self.at, Flaw::Unexpected { expected, found })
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

    fn digits(&self, from: usize) -> usize {
        self.text.as_bytes()[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()
    }

    /// False if there is no number in this notation.
    fn number(&mut self, values: &mut Values, slot: Slot, notation: Notation) -> bool {
        let bytes = self.text.as_bytes();
        let is_negative = bytes.get(self.at) == Some(&b'-');
        let start = self.at + usize::from(is_negative);
        let whole = if notation.is_glued {
            usize::from(bytes.get(start).is_some_and(u8::is_ascii_digit))
        } else {
            self.digits(start)
        };
        let has_point = notation.places > 0 && bytes.get(start + whole) == Some(&b'.');
        let decimals = if has_point { self.digits(start + whole + 1) } else { 0 };
        let end = start + whole + usize::from(has_point) + decimals;
        let places = notation.places as usize;
        let has_its_places = decimals == places
            || (notation.is_trimmed && decimals < places && has_point == (decimals > 0));
        let is_zero = || bytes[start..end].iter().all(|byte| matches!(byte, b'0' | b'.'));
        if whole == 0
            || whole > MAX_DIGITS
            || (whole > 1 && bytes[start] == b'0')
            || !has_its_places
            || (is_negative && is_zero())
        {
            return false;
        }
        let written = &self.text[self.at..end];
        if whole <= 19 && places == 0 && !notation.is_big {
            let size =
                bytes[start..end].iter().fold(0, |size, digit| 10 * size + u64::from(digit - b'0'));
            match i64::try_from(if is_negative { -i128::from(size) } else { size.into() }) {
                Ok(value) => values.columns[slot].push(value),
                Err(_) => return self.too_large(values, slot, written),
            }
        } else {
            let Ok(number) =
                format!("{}{}", written.replace('.', ""), "0".repeat(places - decimals))
                    .parse::<IBig>()
            else {
                return false;
            };
            match i64::try_from(&number) {
                _ if notation.is_big => values.push_big(slot, number),
                Ok(value) => values.columns[slot].push(value),
                Err(_) => return self.too_large(values, slot, written),
            }
        }
        self.at = end;
        true
    }

    /// Keeps a number that does not fit its column, only so that it is refused as out of range.
    fn too_large(&mut self, values: &mut Values, slot: Slot, written: &str) -> bool {
        values.bigs[slot] = vec![IBig::ZERO; values.columns[slot].len()];
        values.push_big(
            slot,
            IBig::from(if written.starts_with('-') { i128::MIN } else { i128::MAX }),
        );
        self.at += written.len();
        true
    }

    /// The longest of the words that stands here.
    fn word(&mut self, words: &Words) -> Option<i64> {
        let rest = self.rest();
        let longest = words.list.last()?.len();
        if longest == 1 {
            let index = words.index(rest.get(..1)?)?;
            self.at += 1;
            return Some(index as i64);
        }
        let (length, index) = (1..=longest)
            .rev()
            .find_map(|length| Some((length, words.index(rest.get(..length)?)?)))?;
        self.at += length;
        Some(index as i64)
    }

    /// Counts the characters of the string that begins here. An empty one needs no space before it.
    fn length(&mut self, state: &State, string: Slot) -> Result<i64, Stop> {
        let variable = &state.model.variables[string];
        let Some(words) = variable.words() else { return Ok(0) };
        let is_letter = |letter: &char| words.index(letter.encode_utf8(&mut [0; 4])).is_some();
        let rest = if self.needs_space {
            self.rest().strip_prefix(' ').unwrap_or_default()
        } else {
            self.rest()
        };
        let (count, bytes) = rest
            .chars()
            .take_while(is_letter)
            .fold((0, 0), |(count, bytes), letter| (count + 1, bytes + letter.len_utf8()));
        let is_cut_short = rest[bytes..].starts_with(|next: char| !next.is_whitespace());
        let body = &state.model.loops[state.model.loops[variable.scope].parent].body;
        let is_followed = || {
            body.windows(2).any(|pair| {
                pair[0] == Item::Value(string)
                    && matches!(pair[1], Item::Value(_) | Item::Literal(_))
            })
        };
        if count > 0 || is_cut_short {
            self.begin_token()?;
        }
        if is_cut_short && !is_followed() {
            self.at += bytes;
            let found = Token::Text(self.rest().chars().take(1).collect());
            return Err(self.misfit(
                self.at,
                Flaw::Unexpected { expected: one_of(&variable.name, words), found },
            ));
        }
        self.token = self.at;
        Ok(count)
    }
}

fn one_of(name: &str, words: &Words) -> Token {
    let letters: Vec<char> = words.list.iter().flat_map(|word| word.chars()).collect();
    let words = if words.are_characters() { class(&letters) } else { words.list.join(" ") };
    Token::OneOf { name: name.to_owned(), words: shortened(&words) }
}

impl Medium for Reader<'_> {
    type Stop = Stop;

    fn value(&mut self, state: &mut State, slot: Slot) -> Result<(), Stop> {
        let variable = &state.model.variables[slot];
        state.prepare(slot);
        match &variable.kind {
            Kind::Length(string) => {
                let length = self.length(state, *string)?;
                state.values.columns[slot].push(length);
            }
            Kind::Word(words) | Kind::Character(words, _) => {
                self.begin_token()?;
                let index = self
                    .word(words)
                    .ok_or_else(|| self.unexpected(one_of(&variable.name, words)))?;
                state.values.columns[slot].push(index);
            }
            Kind::Number(notation) => {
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
            Kind::Repeats | Kind::Total => return Ok(()),
        }
        state.accept(slot).map_err(|fault| self.stop(state, fault))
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

    fn stop(&self, state: &State, fault: Fault) -> Stop {
        let breaks = |claim: usize| Flaw::Breaks(state.model.claims[claim].clone());
        match fault {
            Fault::TooLarge => self.misfit(self.token, Flaw::TooLarge),
            Fault::Breaks(claim) => self.misfit(self.token, breaks(claim)),
            Fault::Edge(claim, slot, nth) => {
                let start = self
                    .edges
                    .iter()
                    .find(|(own, _)| *own == slot)
                    .and_then(|(_, starts)| starts.get(nth));
                self.misfit(start.map_or(self.token, |&start| start as usize), breaks(claim))
            }
            Fault::Range(slot, range) => {
                let variable = &state.model.variables[slot];
                let notation = if let Kind::Number(notation) = variable.kind {
                    notation
                } else {
                    Notation::default()
                };
                let is_odd = variable.words().is_some() || !range.has_least() || !range.has_most();
                if let Some(rule) = variable.rules().next().filter(|_| is_odd) {
                    return self.misfit(self.token, breaks(rule.claim));
                }
                let found = match variable.is_written() {
                    true => shortened(&self.text[self.token..self.at]),
                    false => shortened(
                        &state.values.exact(slot, state.values.columns[slot].len() - 1).to_string(),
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
