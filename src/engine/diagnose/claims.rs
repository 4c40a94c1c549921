//! What can be said of an input, in its own names.

use std::cmp::Ordering;
use std::collections::HashSet;

use crate::engine::variables::{Shape, Variable};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// Of a single number.
    Is(Text, Property),
    Compares(Text, Ordering, Text),
    IsMultipleOf(Text, Text),
    Every(Text, Property),
    Some(Text, Property),
    /// A list holds the value of a single number.
    Holds(Text, Text),
    Repeats(Text),
    AllEqual(Text),
    Unsorted(Text),
    /// A few letters stand in a row.
    HasLetters(Text, String),
    RepeatsLetter(Text),
    OneLetter(Text),
    /// Two variables are equal on some row.
    EqualInRow(Text, Text),
    /// Two rows have the same pair of values.
    RepeatsPair(Text, Text),
    Answer(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Equals(i64),
    Negative,
    Even,
    Odd,
}

/// What a claim is about.
pub(super) struct Facts<'a> {
    pub variables: Vec<Variable>,
    pub answer: Option<&'a str>,
}

impl Facts<'_> {
    pub(super) fn values(&self, name: &Text) -> &[i64] {
        let variable = self.variables.iter().find(|variable| variable.name == *name);
        variable.map_or(&[], |variable| &variable.values)
    }
}

impl Property {
    fn holds(self, value: i64) -> bool {
        match self {
            Self::Equals(other) => value == other,
            Self::Negative => value < 0,
            Self::Even => value % 2 == 0,
            Self::Odd => value % 2 != 0,
        }
    }
}

impl Claim {
    /// Every claim that is true of `facts`, the plainest first.
    pub(super) fn all_about(facts: &Facts) -> Vec<Self> {
        const LONGEST_ANSWER: usize = 12;
        let mut claims = Vec::new();
        for (at, variable) in facts.variables.iter().enumerate() {
            claims.extend(Self::about_one(variable));
            for other in &facts.variables[at + 1..] {
                claims.extend(Self::about_two(variable, other));
            }
        }
        let answer = facts.answer.filter(|answer| {
            (1..=LONGEST_ANSWER).contains(&answer.len()) && !answer.contains('\n')
        });
        claims.extend(answer.map(|answer| Self::Answer(answer.into())));
        claims.retain(|claim| claim.holds(facts));
        claims
    }

    fn about_one(variable: &Variable) -> Vec<Self> {
        const MOST_VALUES: usize = 8;
        let (name, mut values) = (|| variable.name.clone(), variable.values.clone());
        values.sort_unstable();
        values.dedup();
        let equals = values.iter().take(MOST_VALUES).map(|&value| Property::Equals(value));
        match variable.shape {
            Shape::Single => equals
                .chain([Property::Negative, Property::Even, Property::Odd])
                .map(|property| Self::Is(name(), property))
                .collect(),
            Shape::List { .. } => equals
                .chain([Property::Negative])
                .flat_map(|property| [Self::Every(name(), property), Self::Some(name(), property)])
                .chain([Self::Repeats(name()), Self::AllEqual(name()), Self::Unsorted(name())])
                .collect(),
            Shape::Letters => {
                let text = &variable.values[..variable.values.len().min(MOST_VALUES)];
                let spell = |codes: &[i64]| {
                    codes.iter().filter_map(|&code| char::from_u32(code as u32)).collect()
                };
                (1..=3)
                    .flat_map(|length| text.windows(length))
                    .map(|codes| Self::HasLetters(name(), spell(codes)))
                    .chain([Self::RepeatsLetter(name()), Self::OneLetter(name())])
                    .collect()
            }
        }
    }

    fn about_two(one: &Variable, other: &Variable) -> Vec<Self> {
        let (first, second) = (|| one.name.clone(), || other.name.clone());
        match (one.shape, other.shape) {
            (Shape::Single, Shape::Single) => vec![
                Self::Compares(first(), one.values.cmp(&other.values), second()),
                Self::IsMultipleOf(first(), second()),
                Self::IsMultipleOf(second(), first()),
            ],
            (Shape::Single, Shape::List { .. }) => vec![Self::Holds(second(), first())],
            (Shape::List { row: Some(row) }, Shape::List { row: Some(same) }) if row == same => {
                vec![Self::EqualInRow(first(), second()), Self::RepeatsPair(first(), second())]
            }
            _ => Vec::new(),
        }
    }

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
            Self::Compares(one, order, other) => pairs(one, other).any(|(a, b)| a.cmp(b) == *order),
            Self::IsMultipleOf(one, other) => {
                pairs(one, other).any(|(a, &b)| a.checked_rem(b) == Some(0))
            }
            Self::Holds(list, single) => of(single).iter().any(|value| of(list).contains(value)),
            Self::Repeats(name) | Self::RepeatsLetter(name) => has_repeat(of(name)),
            Self::AllEqual(name) | Self::OneLetter(name) => {
                of(name).first().is_some_and(|first| of(name).iter().all(|value| value == first))
            }
            Self::Unsorted(name) => !of(name).is_sorted(),
            Self::HasLetters(name, letters) => {
                let codes =
                    Vec::from_iter(letters.chars().map(|letter| i64::from(u32::from(letter))));
                of(name).windows(codes.len().max(1)).any(|window| window == codes)
            }
            Self::EqualInRow(one, other) => pairs(one, other).any(|(a, b)| a == b),
            Self::RepeatsPair(one, other) => has_repeat(pairs(one, other)),
            Self::Answer(answer) => facts.answer == Some(answer),
        }
    }

    /// Whether a longer input is more likely to meet it, or less, by its length alone.
    pub(super) fn follows_length(&self) -> bool {
        !matches!(
            self,
            Self::Is(..) | Self::Compares(..) | Self::IsMultipleOf(..) | Self::Answer(_)
        )
    }
}

fn has_repeat<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().any(|item| !seen.insert(item))
}
