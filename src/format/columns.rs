//! An input's values by the format's names.

use super::model::{Datum, Model, Variable};
use super::syntax::ROOT;
use super::walk::Values;

pub(crate) struct Column {
    pub name: String,
    /// The loop that repeats it, if any does.
    pub row: Option<u32>,
    /// Whether the values are letters' code points.
    pub is_text: bool,
    pub values: Vec<i64>,
}

/// Only integers and letters have a column, and only under a name that means one thing.
pub(super) fn columns(model: &Model, values: Values) -> Vec<Column> {
    let column = |(variable, values): (&Variable, Vec<i64>)| {
        let (is_text, values) = match &variable.kind {
            Datum::Number(notation) if notation.places == 0 && !notation.is_big => (false, values),
            Datum::Word(words) | Datum::Character(words, _) if words.are_characters() => {
                let letters = values.iter().flat_map(|&index| words.list[index as usize].chars());
                (true, letters.map(|letter| u32::from(letter).into()).collect())
            }
            _ => return None,
        };
        let row = (variable.scope != ROOT).then_some(variable.scope as u32);
        Some(Column { name: variable.name.clone(), row, is_text, values })
    };
    let mut columns = Vec::from_iter(model.variables.iter().zip(values.columns).filter_map(column));
    let names = Vec::from_iter(columns.iter().map(|column| column.name.clone()));
    columns.retain(|column| names.iter().filter(|&name| *name == column.name).count() == 1);
    columns
}
