//! An input as a list of choices.
//!
//! Whatever makes inputs, be it a format, a generator or a validator that runs backwards, makes
//! them by choosing bounded integers. To vary or shrink an input, the engine edits the list and has
//! it made again, so that the result is valid by construction. The idea is Hypothesis's (MacIver
//! and Donaldson, "Test-Case Reduction via Test-Case Generation", ECOOP 2020).

mod complexity;
mod replay;
mod rng;
mod style;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub(crate) use self::complexity::Complexity;
pub(crate) use self::replay::Replay;
pub(crate) use self::rng::Rng;
pub(crate) use self::style::{Style, styled};

/// One integer that was chosen, from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    /// What it is for: a variable of a format, or a call in a program. All the values of a row
    /// share one site, and that is how the shrinker sees the row.
    pub site: u32,
    pub least: i64,
    pub most: i64,
    pub value: i64,
}

impl Choice {
    /// The value nearest to 0 that it could have.
    pub(crate) fn simplest(self) -> i64 {
        0.clamp(self.least, self.most)
    }

    /// How far it is from its simplest value.
    pub(crate) fn distance(&self) -> u64 {
        self.value.abs_diff(self.simplest())
    }

    /// On the same side of its simplest value.
    pub(crate) fn at_distance(self, distance: u64) -> Self {
        let value = match self.value < self.simplest() {
            true => self.simplest().saturating_sub_unsigned(distance),
            false => self.simplest().saturating_add_unsigned(distance),
        };
        Self { value, ..self }
    }

    /// Its place in the order 0, 1, −1, 2, −2 and so on.
    pub(crate) fn rank(&self) -> (u64, bool) {
        (self.distance(), self.value < 0)
    }
}

/// A valid input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub text: String,
    /// Those that made it; empty if they were not recorded.
    pub choices: Vec<Choice>,
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self { text, choices: Vec::new() }
    }
}

/// Stands in for an input or an output that need only be recognised. It is the same in every run.
pub(crate) fn fingerprint(value: &(impl Hash + ?Sized)) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
