//! A variable's value as a student would draw it, and as JSON.

use serde::{Serialize, Serializer};
use textwrap::core::display_width;

use crate::engine::trace::{Change, Kind, Value};
use crate::render::capped;

const WIDTH: usize = 38;
const MOST_ROWS: usize = 12;
const MOST_CELLS: usize = 3;

/// As lines. Unless it is to be drawn `whole`, a table or a long row shows only its changed cells.
pub(super) fn change(Change { name, old, new }: &Change, whole: bool) -> Vec<String> {
    let cells = Vec::from_iter(old.iter().flat_map(|old| new.differences(old)));
    let cell = |(place, value): &(Vec<usize>, &Value)| {
        let indices = String::from_iter(place.iter().map(|at| format!("[{at}]")));
        capped(&format!("{name}{indices} = {}", inline(value)), WIDTH)
    };
    let has_few =
        (1..=MOST_CELLS).contains(&cells.len()) && cells.iter().all(|it| !it.0.is_empty());
    let plain = format!("{name} = {}", inline(new));
    match rows(new).filter(|rows| rows.len() > 1) {
        Some(rows) if has_few && (!whole || rows[1] == "…") => cells.iter().map(cell).collect(),
        Some(rows) => {
            let lead = |at| {
                if at == 0 { format!("{name} = ") } else { " ".repeat(display_width(name) + 3) }
            };
            let more = (rows.len() > MOST_ROWS).then(|| "…".to_owned());
            let rows = rows.into_iter().take(MOST_ROWS).chain(more).enumerate();
            rows.map(|(at, row)| capped(&(lead(at) + &row), WIDTH)).collect()
        }
        None if has_few && plain.chars().count() > WIDTH => cells.iter().map(cell).collect(),
        None => {
            let lines =
                textwrap::wrap(&plain, textwrap::Options::new(WIDTH).subsequent_indent("  "));
            let more = (lines.len() > 3).then(|| "  …".to_owned());
            lines.iter().take(3).map(|line| line.to_string()).chain(more).collect()
        }
    }
}

/// Its cells, if it has rows of one length, whose cells are plain, or else letters.
pub(super) fn grid(value: &Value) -> Option<Vec<Vec<String>>> {
    let rows = value.cells()?;
    let known = rows.strip_suffix(&[Value::MORE]).unwrap_or(rows);
    let cells = |row: &Value| match row {
        Value::Text(text) => Some(Vec::from_iter(text.chars().map(String::from))),
        _ => (row.cells()?.iter())
            .map(|cell| match cell {
                Value::Word(word) => Some(word.to_string()),
                Value::Text(text) => Some(text.clone()),
                Value::Items(..) => None,
            })
            .collect(),
    };
    let grid: Vec<Vec<String>> = known.iter().map(cells).collect::<Option<_>>()?;
    let columns = grid.first()?.len();
    (columns > 1 && grid.iter().all(|row| row.len() == columns)).then_some(grid)
}

/// Whether some of its rows or cells were left out.
pub(super) fn goes_on(value: &Value) -> bool {
    value.cells().is_some_and(|cells| cells.last() == Some(&Value::MORE))
}

fn rows(value: &Value) -> Option<Vec<String>> {
    let grid = grid(value)?;
    let width =
        |column: usize| grid.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        Vec::from_iter(row.iter().enumerate().map(|(at, cell)| format!("{cell:>0$}", width(at))))
            .join(" ")
    };
    Some(grid.iter().map(line).chain(goes_on(value).then(|| "…".into())).collect())
}

pub(super) fn inline(value: &Value) -> String {
    let (kind, items) = match value {
        Value::Word(word) => return word.to_string(),
        Value::Text(text) => return format!("{text:?}"),
        Value::Items(kind, items) => (kind, items),
    };
    let item = |item: &Value| match (kind, pair(item)) {
        (Kind::Map, Some((key, value))) => format!("{}: {}", inline(key), inline(value)),
        (Kind::Record, Some((key, value))) => format!("{}: {}", key_text(key), inline(value)),
        _ => inline(item),
    };
    let (open, close) = match kind {
        Kind::List | Kind::Array => ("[", "]"),
        Kind::Tuple => ("(", ")"),
        Kind::Set | Kind::Map | Kind::Record => ("{", "}"),
        Kind::Queue | Kind::Stack | Kind::Heap if items.is_empty() => ("[", "]"),
        Kind::Queue => ("front [", "] back"),
        Kind::Stack => ("[", "] top"),
        Kind::Heap => ("top [", "]"),
    };
    format!("{open}{}{close}", Vec::from_iter(items.iter().map(item)).join(", "))
}

fn pair(item: &Value) -> Option<(&Value, &Value)> {
    let Value::Items(Kind::Tuple, parts) = item else { return None };
    parts.first().zip(parts.get(1))
}

fn key_text(key: &Value) -> String {
    if let Value::Text(text) = key { text.clone() } else { inline(key) }
}

/// A number that JSON cannot hold exactly stays a string.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Word(word) => {
                match (word.to_lowercase().as_str(), word.parse::<serde_json::Number>()) {
                    (truth @ ("true" | "false"), _) => serializer.serialize_bool(truth == "true"),
                    ("none" | "null", _) => serializer.serialize_none(),
                    (word, Ok(number)) if !number.is_f64() || word.contains(['.', 'e']) => {
                        number.serialize(serializer)
                    }
                    _ => serializer.serialize_str(word),
                }
            }
            Self::Text(text) => serializer.serialize_str(text),
            Self::Items(Kind::Map | Kind::Record, items) => {
                serializer.collect_map(items.iter().map(|item| {
                    let (key, value) = pair(item).unwrap_or((item, item));
                    (key_text(key), value)
                }))
            }
            Self::Items(_, items) => items.serialize(serializer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(items: impl IntoIterator<Item = Value>) -> Value {
        Value::Items(Kind::List, items.into_iter().collect())
    }

    fn word(text: &'static str) -> Value {
        Value::Word(text.into())
    }

    #[test]
    fn a_grid_is_drawn_in_columns_or_by_the_cell_that_changed() {
        let grid = |cell| list([list(["1", "0"].map(word)), list([cell, "7"].map(word))]);
        let step = Change { name: "dp".into(), old: Some(grid("0")), new: grid("-25") };
        assert_eq!(change(&step, true), ["dp =   1 0", "     -25 7"]);
        assert_eq!(change(&step, false), ["dp[1][0] = -25"]);
    }

    #[test]
    fn json_has_numbers_where_they_are_exact() {
        let row = list(["7", "0.5", "True", "None", "inf", "100000000000000000001"].map(word));
        let map = Value::Items(Kind::Map, vec![Value::Items(Kind::Tuple, vec![word("3"), row])]);
        assert_eq!(
            serde_json::to_string(&map).unwrap(),
            r#"{"3":[7,0.5,true,null,"inf","100000000000000000001"]}"#
        );
    }
}
