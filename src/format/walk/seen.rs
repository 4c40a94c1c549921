//! The values that a set has had so far.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::State;
use crate::format::model::{Datum, Member, Part, Set};

pub(in crate::format) type FastSet<T> = HashSet<T, BuildHasherDefault<Mixer>>;

/// Numbers below this are looked up in a table rather than hashed.
const TABLE: usize = 1 << 22;

#[derive(Default)]
pub(super) struct Seen {
    /// How many repeats of the set's scope had begun.
    repeat: u32,
    /// For each small number, the repeat in which it was last seen.
    table: Vec<u32>,
    numbers: FastSet<u64>,
    texts: FastSet<String>,
}

pub(super) enum Key {
    Number(u64),
    Text(String),
}

impl Seen {
    /// Empties the set if a new repeat of its scope has begun.
    pub(super) fn during(&mut self, repeat: usize) -> &mut Self {
        if self.repeat != repeat as u32 {
            // Clearing one large hash table for each of many small test cases would take quadratic time.
            *self = Self {
                repeat: repeat as u32,
                table: std::mem::take(&mut self.table),
                ..Self::default()
            };
        }
        self
    }

    /// Puts the key in or takes it out, and says whether it was there.
    pub(super) fn put(&mut self, key: Key, is_in: bool) -> bool {
        match key {
            Key::Number(number) if number < TABLE as u64 => {
                self.table.resize(self.table.len().max(number as usize + 1), 0);
                std::mem::replace(
                    &mut self.table[number as usize],
                    if is_in { self.repeat } else { 0 },
                ) == self.repeat
            }
            Key::Number(number) if is_in => !self.numbers.insert(number),
            Key::Number(number) => self.numbers.remove(&number),
            Key::Text(text) if is_in => !self.texts.insert(text),
            Key::Text(text) => self.texts.remove(&text),
        }
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        match key {
            Key::Number(number) if *number < TABLE as u64 => {
                self.table.get(*number as usize) == Some(&self.repeat)
            }
            Key::Number(number) => self.numbers.contains(number),
            Key::Text(text) => self.texts.contains(text),
        }
    }
}

impl State<'_> {
    /// The latest values of a member; None if one does not exist.
    pub(super) fn key(&self, set: &Set, member: &Member) -> Option<Key> {
        let number = |part: &Part| {
            let Part::Value(leaf) = part else { return None };
            let slot = leaf.slot()?;
            let is_plain = match &self.model.variables[slot].kind {
                Datum::Number(notation) => !notation.is_big,
                _ => set.members.len() == 1,
            };
            is_plain.then(|| Some(self.values.columns[slot][self.locate(leaf)?]))?
        };
        let half = |part| i32::try_from(number(part)?).ok().map(|half| u64::from(half as u32));
        let packed = match &member[..] {
            [one] => number(one).map(|number| number as u64),
            [one, other] => half(one).zip(half(other)).map(|(one, other)| {
                if set.is_unordered && other < one { other << 32 | one } else { one << 32 | other }
            }),
            _ => None,
        };
        if let Some(packed) = packed {
            return Some(Key::Number(packed));
        }
        let mut texts: Vec<String> =
            member.iter().map(|part| self.text(part)).collect::<Option<_>>()?;
        if set.is_unordered {
            texts.sort();
        }
        Some(Key::Text(texts.join("\n")))
    }

    fn text(&self, part: &Part) -> Option<String> {
        let variable = &self.model.variables[part.slot()?];
        Some(match (part, variable.words()) {
            (Part::String(slot), _) => {
                self.values.string(self.model, *slot, self.values.run(variable.scope))
            }
            (Part::Value(leaf), Some(words)) => {
                words.list[self.range(leaf)?.least as usize].clone()
            }
            (Part::Value(leaf), None) => self.exact(leaf)?.to_string(),
        })
    }
}

/// One wide multiplication for each word, which is several times as fast as the standard hasher.
#[derive(Default)]
pub(in crate::format) struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
