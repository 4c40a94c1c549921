//! An input's values by name, in which a diagnosis can speak of it.

use super::words;
use crate::text::{Phrase, Text};

/// It is told from others by its id, whatever the words for it.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    id: String,
    words: Text,
}

impl Name {
    pub(crate) fn new(id: impl Into<String>, words: Text) -> Self {
        Self { id: id.into(), words }
    }

    /// As a format or a program spells it. None if it only has a place in the input.
    pub(crate) fn spelling(&self) -> Option<&str> {
        (self.words == Text::of(&self.id)).then_some(&self.id)
    }

    /// For a number that follows from this one's values.
    pub(super) fn measure(&self, id: &str, words: Text) -> Self {
        Self::new(format!("{id} {}", self.id), words)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Phrase for &Name {
    fn say(&self, lang: crate::Lang) -> String {
        self.words.say(lang)
    }
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub name: Name,
    pub extent: Extent,
    /// For letters, their code points.
    pub values: Vec<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// One number in the whole input.
    Single,
    /// Numbers. Those of the same `row` stand side by side, as `u` and `v` do for an edge.
    List {
        row: Option<u32>,
    },
    Letters,
}

impl Variable {
    pub(crate) fn new(name: &str, extent: Extent, values: impl IntoIterator<Item = i64>) -> Self {
        Self { name: Name::new(name, Text::of(name)), extent, values: values.into_iter().collect() }
    }
}

/// Where no source has names: the numbers of the first line one by one, and the rest together.
/// `names` are a program's for the former, as far as it has any.
pub(super) fn by_position(input: &str, names: &[Option<&str>]) -> Vec<Variable> {
    const MOST_SINGLES: usize = 4;
    let numbers = |text: &str| {
        Vec::from_iter(text.split_ascii_whitespace().filter_map(|token| token.parse::<i64>().ok()))
    };
    let (first, rest) = input.split_once('\n').unwrap_or((input, ""));
    let single = |(place, token): (usize, &str)| {
        let name = match names.get(place - 1) {
            Some(Some(name)) => Name::new(*name, Text::of(name)),
            _ => Name::new(place.to_string(), words::value_on_first_line(place)),
        };
        Some(Variable { name, extent: Extent::Single, values: vec![token.parse().ok()?] })
    };
    let words = input.split_ascii_whitespace().filter(|token| token.parse::<f64>().is_err());
    let letters = words.flat_map(str::chars).map(|letter| u32::from(letter).into()).collect();
    let others = [
        Variable {
            name: Name::new("numbers", words::later_number()),
            extent: Extent::List { row: None },
            values: numbers(rest),
        },
        Variable {
            name: Name::new("letters", words::the_text()),
            extent: Extent::Letters,
            values: letters,
        },
    ];
    (1..=MOST_SINGLES)
        .zip(first.split_ascii_whitespace())
        .filter_map(single)
        .chain(others)
        .collect()
}
