//! An input as a list of choices.
//!
//! Whatever makes inputs, be it a format, a generator or a validator that runs backwards, makes
//! them by choosing bounded integers. To vary or shrink an input, the engine edits the list and has
//! it made again, so that the result is valid by construction. The idea is Hypothesis's (MacIver
//! and Donaldson, "Test-Case Reduction via Test-Case Generation", ECOOP 2020).

mod complexity;
mod replay;
mod rng;

pub(crate) use self::complexity::Complexity;
pub(crate) use self::replay::Replay;
pub(crate) use self::rng::Rng;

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
