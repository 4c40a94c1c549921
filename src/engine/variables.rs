//! An input's values by name, in which a diagnosis can speak of it.

use super::words;
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Variable {
    pub name: Text,
    pub shape: Shape,
    /// For letters, their code points.
    pub values: Vec<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One number in the whole input.
    Single,
    /// Numbers. Those of the same `row` stand side by side, as `u` and `v` do for an edge.
    List {
        row: Option<u32>,
    },
    Letters,
}

impl Variable {
    pub(crate) fn new(name: &str, shape: Shape, values: impl IntoIterator<Item = i64>) -> Self {
        Self { name: Text::of(name), shape, values: values.into_iter().collect() }
    }
}

/// Where no source has names: the numbers of the first line one by one, and the rest together.
pub(super) fn by_position(input: &str) -> Vec<Variable> {
    const MOST_SINGLES: usize = 4;
    let numbers = |text: &str| {
        Vec::from_iter(text.split_ascii_whitespace().filter_map(|token| token.parse::<i64>().ok()))
    };
    let (first, rest) = input.split_once('\n').unwrap_or((input, ""));
    let single = |(place, token): (usize, &str)| {
        Some(Variable {
            name: words::value_on_first_line(place),
            shape: Shape::Single,
            values: vec![token.parse().ok()?],
        })
    };
    let words = input.split_ascii_whitespace().filter(|token| token.parse::<f64>().is_err());
    let letters = words.flat_map(str::chars).map(|letter| u32::from(letter).into()).collect();
    let others = [
        Variable {
            name: words::later_number(),
            shape: Shape::List { row: None },
            values: numbers(rest),
        },
        Variable { name: words::the_text(), shape: Shape::Letters, values: letters },
    ];
    (1..=MOST_SINGLES)
        .zip(first.split_ascii_whitespace())
        .filter_map(single)
        .chain(others)
        .collect()
}
