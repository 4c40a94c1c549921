//! Numbers, words and strings, as an input must write them.

use dashu_int::IBig;

use super::misfits::one_of;
use super::{Reader, Stop};
use crate::format::error::{Flaw, Token};
use crate::format::model::{Notation, Slot, Words};
use crate::format::syntax::Item;
use crate::format::walk::{State, Values};

const MAX_DIGITS: usize = 1_000_020;

impl Reader<'_> {
    fn digits(&self, from: usize) -> usize {
        self.text.as_bytes()[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()
    }

    /// False if there is no number in this notation.
    pub(super) fn number(&mut self, values: &mut Values, slot: Slot, notation: Notation) -> bool {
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
    pub(super) fn word(&mut self, words: &Words) -> Option<i64> {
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
    pub(super) fn length(&mut self, state: &State, string: Slot) -> Result<i64, Stop> {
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
