//! What can be said of an input, in its own names.

use std::collections::HashSet;

use super::facts::{Facts, spelled};
use crate::engine::variables::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    /// Of a single number.
    Is(Name, Property),
    Compares(Name, Relation, Name),
    IsMultipleOf(Name, Name),
    Every(Name, Property),
    Some(Name, Property),
    /// A list holds the value of a single number.
    Holds(Name, Name),
    Repeats(Name),
    RepeatsAtOnce(Name),
    AllEqual(Name),
    Unsorted(Name),
    /// A few letters stand in a row.
    HasLetters(Name, String),
    BeginsWith(Name, String),
    EndsWith(Name, String),
    RepeatsLetter(Name),
    OneLetter(Name),
    /// Two variables compare so on some row.
    InRow(Name, Relation, Name),
    /// Two rows have the same pair of values.
    RepeatsPair(Name, Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Equals(i64),
    Negative,
    Even,
    Odd,
    MultipleOf(i64),
    Square,
    PowerOf(i64),
    AtLeast(i64),
    AtMost(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Unequal,
}

impl Property {
    fn holds(self, value: i64) -> bool {
        match self {
            Self::Equals(other) => value == other,
            Self::Negative => value < 0,
            Self::Even => value % 2 == 0,
            Self::Odd => value % 2 != 0,
            Self::MultipleOf(factor) => value % factor == 0,
            Self::Square => value.checked_isqrt().is_some_and(|root| root * root == value),
            Self::PowerOf(base) => {
                value.checked_ilog(base).is_some_and(|power| base.pow(power) == value)
            }
            Self::AtLeast(bound) => value >= bound,
            Self::AtMost(bound) => value <= bound,
        }
    }
}

impl Relation {
    pub(super) const ALL: [Self; 6] =
        [Self::Equal, Self::Less, Self::Greater, Self::AtMost, Self::AtLeast, Self::Unequal];

    fn holds(self, (one, other): (&i64, &i64)) -> bool {
        match self {
            Self::Equal => one == other,
            Self::Less => one < other,
            Self::Greater => one > other,
            Self::AtMost => one <= other,
            Self::AtLeast => one >= other,
            Self::Unequal => one != other,
        }
    }
}

impl Claim {
    pub(super) fn holds(&self, facts: &Facts) -> bool {
        let of = |name| facts.values(name);
        let pairs = |one, other| of(one).iter().zip(of(other));
        match self {
            Self::Is(name, property) | Self::Some(name, property) => {
                of(name).iter().any(|&value| property.holds(value))
            }
            Self::Every(name, property) => {
                !of(name).is_empty() && of(name).iter().all(|&value| property.holds(value))
            }
            Self::Compares(one, relation, other) | Self::InRow(one, relation, other) => {
                pairs(one, other).any(|pair| relation.holds(pair))
            }
            Self::IsMultipleOf(one, other) => {
                pairs(one, other).any(|(a, &b)| a.checked_rem(b) == Some(0))
            }
            Self::Holds(list, single) => of(single).iter().any(|value| of(list).contains(value)),
            Self::Repeats(name) | Self::RepeatsLetter(name) => has_repeat(of(name)),
            Self::RepeatsAtOnce(name) => of(name).windows(2).any(|pair| pair[0] == pair[1]),
            Self::AllEqual(name) | Self::OneLetter(name) => {
                of(name).first().is_some_and(|first| of(name).iter().all(|value| value == first))
            }
            Self::Unsorted(name) => !of(name).is_sorted(),
            Self::HasLetters(name, letters) => spelled(of(name)).contains(letters),
            Self::BeginsWith(name, letters) => spelled(of(name)).starts_with(letters),
            Self::EndsWith(name, letters) => spelled(of(name)).ends_with(letters),
            Self::RepeatsPair(one, other) => has_repeat(pairs(one, other)),
        }
    }
}

fn has_repeat<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().any(|item| !seen.insert(item))
}
