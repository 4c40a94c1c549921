//! The values that a set has had so far.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::State;
use crate::format::model::{Kind, Member, Part, Set};

pub(in crate::format) type FastSet<T> = HashSet<T, BuildHasherDefault<Mixer>>;

#[derive(Default)]
pub(super) struct Seen {
    /// How many repeats of the set's scope had begun.
    repeat: usize,
    pairs: FastSet<(i64, i64)>,
    texts: FastSet<String>,
}

pub(super) enum Key {
    Pair((i64, i64)),
    Text(String),
}

impl Seen {
    /// Empties the set if a new repeat of its scope has begun.
    pub(super) fn during(&mut self, repeat: usize) -> &mut Self {
        if self.repeat != repeat {
            // Clearing one large table for each of many small test cases would take quadratic time.
            *self = Self { repeat, ..Self::default() };
        }
        self
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        match key {
            Key::Pair(pair) => self.pairs.contains(pair),
            Key::Text(text) => self.texts.contains(text),
        }
    }

    pub(super) fn insert(&mut self, key: Key) -> bool {
        match key {
            Key::Pair(pair) => self.pairs.insert(pair),
            Key::Text(text) => self.texts.insert(text),
        }
    }

    pub(super) fn remove(&mut self, key: &Key) {
        match key {
            Key::Pair(pair) => self.pairs.remove(pair),
            Key::Text(text) => self.texts.remove(text),
        };
    }
}

impl State<'_> {
    /// The latest values of a member; None if one does not exist.
    pub(super) fn key(&self, set: &Set, member: &Member) -> Option<Key> {
        let number = |part: &Part| {
            let Part::Value(leaf) = part else { return None };
            let slot = leaf.slot()?;
            let is_plain = match &self.model.variables[slot].kind {
                Kind::Number(notation) => !notation.is_big,
                _ => set.members.len() == 1,
            };
            is_plain.then(|| Some(self.values.columns[slot][self.locate(leaf)?]))?
        };
        let pair = match &member[..] {
            [one] => number(one).zip(Some(0)),
            [one, other] => number(one).zip(number(other)),
            _ => None,
        };
        if let Some((one, other)) = pair {
            return Some(Key::Pair(if set.is_unordered && other < one {
                (other, one)
            } else {
                (one, other)
            }));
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
