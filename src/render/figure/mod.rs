//! Pictures of small data. They take their colours from `figure.css`.

mod network;
mod plot;

use std::collections::BTreeSet;

use maud::{Markup, html};

pub(crate) use self::network::{Edge, Network};
use super::printable;

pub(crate) const STYLE: &str = include_str!("figure.css");
/// A grid of no more kinds of cell than this is a map, and is shaded.
const TONES: usize = 5;

pub(crate) enum Figure {
    Cells(Cells),
    Network(Network),
    Intervals(Vec<[i64; 2]>),
    Points(Vec<[i64; 2]>),
}

/// An array, if it has one row, and else a grid.
#[derive(Default)]
pub(crate) struct Cells {
    pub rows: Vec<Vec<String>>,
    pub first_index: usize,
    /// Each by its row and its column, from 0.
    pub marked: Vec<(usize, usize)>,
}

impl Figure {
    /// `name` is what a screen reader says in its place.
    pub(crate) fn draw(&self, name: &str) -> Markup {
        match self {
            Self::Cells(cells) => cells.draw(),
            Self::Network(network) => network.draw(name),
            Self::Intervals(intervals) => plot::intervals(intervals, name),
            Self::Points(points) => plot::points(points, name),
        }
    }
}

impl Cells {
    pub(crate) fn draw(&self) -> Markup {
        let (is_a_grid, first) = (self.rows.len() > 1, self.first_index);
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let kinds = BTreeSet::from_iter(self.rows.iter().flatten().map(String::as_str));
        let is_a_map =
            is_a_grid && kinds.len() <= TONES && kinds.iter().all(|it| it.chars().count() == 1);
        let tone = |cell: &str| {
            let mut shaded = kinds.iter().filter(|it| is_a_map && ![".", "0"].contains(it));
            shaded.position(|it| *it == cell)
        };
        html! {
            div.cells { table {
                tr {
                    @if is_a_grid { th {} }
                    @for column in 0..columns { th { (first + column) } }
                }
                @for (row, cells) in self.rows.iter().enumerate() { tr {
                    @if is_a_grid { th { (first + row) } }
                    @for (column, cell) in cells.iter().enumerate() {
                        td.changed[self.marked.contains(&(row, column))] data-tone=[tone(cell)] {
                            (printable(cell))
                        }
                    }
                } }
            } }
        }
    }
}
