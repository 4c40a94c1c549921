//! An input, drawn as what it is. Where nothing shows what that is, there is no picture.

mod arguments;
mod pairs;
#[cfg(test)]
mod tests;

use self::pairs::{Table, shares_a_row};
use crate::engine::{Anatomy, Extent, Specimen, Variable};
use crate::render::figure::{Cells, Figure};
use crate::text::{Text, catalogue};

/// Past so many rows, columns or vertices, a picture is no easier to read than the text.
const MOST: usize = 30;

/// One part of the input.
pub(super) struct Picture {
    pub name: Text,
    /// The ways in which it can be meant, each with its title, the likeliest first.
    pub views: Vec<(Text, Figure)>,
}

pub(super) fn of(anatomy: &Anatomy) -> Vec<Picture> {
    let Anatomy { own, signature, .. } = anatomy;
    if let Some(signature) = signature {
        return arguments::pictures(signature, &own.text);
    }
    let tables = Table::all_in(own);
    let mut pictures = Vec::new();
    for (place, variable) in own.variables.iter().enumerate() {
        let table = tables.iter().find(|table| table.place == place);
        let mut views = table.map(|table| table.views(anatomy)).unwrap_or_default();
        // A lone number may be a size that each test case has.
        let is_telling = variable.values.len() > 1 || place + 1 == own.variables.len();
        let is_alone = !own
            .variables
            .iter()
            .any(|other| shares_a_row(variable, other) && other.name != variable.name);
        if is_telling && is_alone && variable.extent != Extent::Single {
            views.extend(rows_of(variable, own).and_then(|rows| cells(rows, 1)));
        }
        let name = table.map_or(variable.name.spelling().unwrap_or_default().into(), Table::title);
        pictures.extend((!views.is_empty()).then(|| Picture { name: Text::of(name), views }));
    }
    pictures
}

/// None if there are too many.
fn cells(mut rows: Vec<Vec<String>>, first_index: usize) -> Option<(Text, Figure)> {
    if rows.iter().all(|row| row.len() == 1) {
        rows = vec![rows.concat()];
    }
    let title = if rows.len() == 1 { array() } else { grid() };
    let fits = rows.len() <= MOST && rows.iter().all(|row| (1..=MOST).contains(&row.len()));
    fits.then(|| (title, Figure::Cells(Cells { rows, first_index, marked: Vec::new() })))
}

/// Its values, in the lines that they fill with nothing between them.
fn rows_of(variable: &Variable, input: &Specimen) -> Option<Vec<Vec<String>>> {
    let spelled = |&value: &i64| match variable.extent {
        Extent::Letters => char::from_u32(value as u32).map(String::from).unwrap_or_default(),
        _ => value.to_string(),
    };
    let values = Vec::from_iter(variable.values.iter().map(spelled));
    let by_token = |line: &str| Vec::from_iter(line.split_ascii_whitespace().map(String::from));
    let by_letter =
        |line: &str| Vec::from_iter(line.chars().filter(|it| *it != ' ').map(String::from));
    let rows = [by_token as fn(&str) -> Vec<String>, by_letter].into_iter().find_map(|split| {
        let lines = Vec::from_iter(input.text.lines().map(split));
        // From the end, as a first line of sizes may happen to read the same.
        (0..lines.len()).rev().find_map(|start| {
            let mut rest = &values[..];
            let rows = lines[start..].iter().map_while(|line| {
                rest = rest.strip_prefix(&line[..]).filter(|_| !line.is_empty())?;
                Some(line.clone())
            });
            Some(Vec::from_iter(rows)).filter(|_| rest.is_empty())
        })
    })?;
    // Lines of other lengths are several lists, unless they grow as a triangle does.
    let growth = |step| rows.windows(2).all(|pair| pair[0].len() + step == pair[1].len());
    (growth(0) || (growth(1) && variable.extent != Extent::Letters)).then_some(rows)
}

catalogue! {
    array() => "array", "배열";
    grid() => "grid", "격자";
}
