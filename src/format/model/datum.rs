//! What a variable's values are, and how they are written.

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

use super::Slot;
use crate::format::pattern::Pattern;

#[derive(Clone, Debug)]
pub(in crate::format) enum Datum {
    /// Kept as a multiple of its last decimal.
    Number(Notation),
    /// Kept as an index into the words.
    Word(Words),
    /// One character of a string, whose loop is its scope.
    Character(Words, Box<Spelling>),
    /// The length of this string.
    Length(Slot),
    /// How often the lines under `until` are repeated.
    Repeats,
    /// The total of a sum.
    Total,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::format) struct Notation {
    pub places: u32,
    /// Whether it may have fewer decimals than `places`.
    pub is_trimmed: bool,
    /// One digit, with nothing between it and its neighbour.
    pub is_glued: bool,
    /// Past 64 bits.
    pub is_big: bool,
}

#[derive(Clone, Debug)]
pub(in crate::format) struct Words {
    /// The shortest first, and then by code.
    pub list: Vec<String>,
    by_byte: Vec<Option<u8>>,
}

#[derive(Clone, Debug)]
pub(in crate::format) struct Spelling {
    pub length: Slot,
    /// Whether earlier values settle the length, so that it is no choice.
    pub is_settled: bool,
    /// Each with its claim.
    pub patterns: Vec<(Pattern, usize)>,
    /// Like `Variable::sets`, for the whole string.
    pub sets: Vec<(usize, usize)>,
}

impl Notation {
    pub(in crate::format) fn spell(self, number: &IBig) -> String {
        let places = self.places as usize;
        let digits = number.unsigned_abs().to_string();
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, decimals) = digits.split_at(digits.len() - places);
        let decimals = if self.is_trimmed { decimals.trim_end_matches('0') } else { decimals };
        let (sign, point) = (
            if *number < IBig::ZERO { "-" } else { "" },
            if decimals.is_empty() { "" } else { "." },
        );
        format!("{sign}{whole}{point}{decimals}")
    }
}

impl Words {
    pub(in crate::format) fn new(mut list: Vec<String>) -> Self {
        list.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        list.dedup();
        let index = |byte: u8| {
            list.iter()
                .take(128)
                .position(|word| word.as_bytes() == [byte])
                .map(|index| index as u8)
        };
        Self { by_byte: (0..128).map(index).collect(), list }
    }

    pub(in crate::format) fn index(&self, word: &str) -> Option<usize> {
        match word.as_bytes() {
            [byte] => self.by_byte[usize::from(*byte)].map(usize::from),
            _ => self
                .list
                .binary_search_by(|own| (own.len(), own.as_str()).cmp(&(word.len(), word)))
                .ok(),
        }
    }

    pub(in crate::format) fn are_characters(&self) -> bool {
        self.list.iter().all(|word| word.chars().count() == 1)
    }
}
