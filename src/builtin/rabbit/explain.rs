//! A walk in words. Diagonals count from 1 here, as rows and columns do.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::{scene, words};
use crate::Lang;
use crate::builtin::Explanation;
use crate::rabbit::matrix::runs_down;
use crate::rabbit::{Matrix, Visit, Walk};
use crate::render::{Align, Document, Scene, grouped};
use crate::text::Text;

const DRAWN_SIZE: u64 = 14;
/// A table with more rows than this shows its two ends and its landmarks.
const LISTED_ROWS: usize = 30;
const ROWS_AT_EACH_END: usize = 4;
const MAX_INT: u128 = i32::MAX as u128;

impl Explanation for Walk {
    fn answer(&self) -> String {
        self.visits().last().map_or(0, |visit| visit.total).to_string()
    }

    fn steps(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.visits().map(|Visit { row, column, value, total }| {
            json!({ "row": row, "column": column, "value": value.to_string(), "total": total.to_string() })
        }))
    }

    fn document(&self) -> Document {
        let size = self.matrix().size();
        let mut document = Document::default();
        document.heading(words::the_matrix(size));
        if size <= DRAWN_SIZE {
            document.listing(drawing(self)).paragraph(words::drawing_key());
        }
        document.paragraph(words::method(size));
        list_diagonals(self, &mut document);
        list_visits(self, &mut document);
        document.heading(words::answer(self.answer()));
        document
    }

    fn scene(&self, lang: Lang) -> Scene {
        scene::build(self, lang)
    }
}

fn drawing(walk: &Walk) -> String {
    let matrix = walk.matrix();
    let visited: HashSet<u128> = walk.visits().map(|visit| visit.value).collect();
    let width = matrix.cells().to_string().len();
    let cell = |value: u128| {
        if visited.contains(&value) {
            format!("[{value:width$}]")
        } else {
            format!(" {value:width$} ")
        }
    };
    let line = |row| {
        (0..matrix.size()).map(|column| cell(matrix.value(row, column))).collect::<String>() + "\n"
    };
    (0..matrix.size()).map(line).collect()
}

/// From 0, as the formulas take it.
fn diagonal_of(visit: &Visit) -> u64 {
    visit.row + visit.column - 2
}

/// A diagonal's number, direction and half.
fn describe(matrix: Matrix, diagonal: u64) -> [Text; 3] {
    let half = match (diagonal + 1).cmp(&matrix.size()) {
        std::cmp::Ordering::Less => words::upper(),
        std::cmp::Ordering::Equal => words::longest(),
        std::cmp::Ordering::Greater => words::lower(),
    };
    [Text::of(diagonal + 1), if runs_down(diagonal) { words::down() } else { words::up() }, half]
}

fn list_diagonals(walk: &Walk, document: &mut Document) {
    let matrix = walk.matrix();
    let count = walk.visits().map(|visit| diagonal_of(&visit)).max().unwrap_or(0) as usize + 1;
    let shown = rows_to_show(count, usize::try_from(matrix.size() - 1));
    let rows = with_gaps(shown.iter().map(|&diagonal| {
        let [number, direction, half] = describe(matrix, diagonal as u64);
        let length = diagonal as u64 + 1 - 2 * matrix.overhang(diagonal as u64);
        (
            diagonal,
            [
                number,
                direction,
                half,
                Text::of(length),
                Text::of(matrix.diagonal_start(diagonal as u64)),
            ],
        )
    }));
    let columns = [
        (words::diagonal(), Align::Right),
        (words::runs(), Align::Left),
        (words::half(), Align::Left),
        (words::length(), Align::Right),
        (words::starts_at(), Align::Right),
    ];
    document.heading(words::the_diagonals()).table(columns, rows);
    if shown.len() < count {
        document.paragraph(words::diagonals_left_out(
            grouped((count - shown.len()) as u64),
            grouped(count as u64),
        ));
    }
}

fn list_visits(walk: &Walk, document: &mut Document) {
    let (matrix, count) = (walk.matrix(), walk.jumps().len() + 1);
    let first = |found: &dyn Fn(Visit) -> bool| walk.visits().position(found);
    let large_sum = first(&|visit| visit.total > MAX_INT);
    let large_value = first(&|visit| visit.value > MAX_INT);
    let lower_half = first(&|visit| diagonal_of(&visit) >= matrix.size());
    let shown = rows_to_show(count, [large_sum, large_value, lower_half].into_iter().flatten());

    let rows = with_gaps(walk.visits().enumerate().filter(|(index, _)| shown.contains(index)).map(
        |(index, visit)| {
            let jump = match index.checked_sub(1) {
                Some(before) => Text::of(format!("{index} {}", walk.jumps()[before].letter())),
                None => words::start(),
            };
            let [diagonal, direction, half] = describe(matrix, diagonal_of(&visit));
            let offset = visit.value - matrix.diagonal_start(diagonal_of(&visit));
            let [row, column, offset, value, total] =
                [visit.row.into(), visit.column.into(), offset, visit.value, visit.total]
                    .map(Text::of);
            (index, [jump, row, column, diagonal, direction, half, offset, value, total])
        },
    ));
    let columns = [
        (words::jump(), Align::Right),
        (words::row(), Align::Right),
        (words::column(), Align::Right),
        (words::diagonal(), Align::Right),
        (words::runs(), Align::Left),
        (words::half(), Align::Left),
        (words::offset(), Align::Right),
        (words::value(), Align::Right),
        (words::total(), Align::Right),
    ];
    document.heading(words::the_visits()).table(columns, rows);
    if shown.len() < count {
        document.paragraph(words::visits_left_out(
            grouped((count - shown.len()) as u64),
            grouped(count as u64),
        ));
    }
    for callout in
        [large_sum.map(words::sum_passes_32_bits), large_value.map(words::value_passes_32_bits)]
            .into_iter()
            .flatten()
    {
        document.callout(callout);
    }
}

fn rows_to_show(count: usize, landmarks: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
    if count <= LISTED_ROWS {
        return (0..count).collect();
    }
    let ends = (0..ROWS_AT_EACH_END).chain(count - ROWS_AT_EACH_END..count);
    ends.chain(landmarks).filter(|&row| row < count).collect()
}

/// The rows, with a mark wherever their numbers skip.
fn with_gaps<const COLUMNS: usize>(
    rows: impl Iterator<Item = (usize, [Text; COLUMNS])>,
) -> Vec<[Text; COLUMNS]> {
    let (mut table, mut next) = (Vec::new(), 0);
    for (number, row) in rows {
        if number != next {
            table
                .push(std::array::from_fn(|column| Text::of(if column == 0 { "..." } else { "" })));
        }
        table.push(row);
        next = number + 1;
    }
    table
}
