//! Pictures of a function's arguments.

use serde_json::Value;

use super::pairs::{self, Table};
use super::{MOST, Picture, cells};
use crate::render::figure::{Figure, Network};
use crate::signature::{Parameter, Signature, Type};
use crate::text::Text;

/// Parts of the usual names for a list of each.
const EDGES: &str = "edge road connection prerequisite relation vertex wire flight fare cost path";
const INTERVALS: &str = "interval range route meeting event segment target";
const POINTS: &str = "point coord dot";

pub(super) fn pictures(signature: &Signature, input: &str) -> Vec<Picture> {
    let arguments = signature.arguments(input).unwrap_or_default();
    let named = signature.parameters.iter().zip(&arguments);
    let size = named.clone().find(|(it, _)| it.name == "n").and_then(|(_, it)| it.as_i64());
    let picture = |(parameter, value): (&Parameter, &Value)| {
        let views = views(parameter, value, size).filter(|views| !views.is_empty())?;
        Some(Picture { name: Text::of(&parameter.name), views })
    };
    named.filter_map(picture).collect()
}

fn views(parameter: &Parameter, value: &Value, size: Option<i64>) -> Option<Vec<(Text, Figure)>> {
    let items = value.as_array().filter(|items| !items.is_empty())?;
    if parameter.kind == Type::Tree {
        let levels = Vec::from_iter(items.iter().map(|it| (!it.is_null()).then(|| spelled(it))));
        let tree = (pairs::tree(), Figure::Network(Network::binary_tree(&levels)));
        return (levels.iter().flatten().count() <= MOST).then(|| vec![tree]);
    }
    let is_a_map = |item: &Value| {
        let length = |it: &Value| it.as_str().map(|text| text.chars().count());
        length(item).is_some_and(|own| own > 1) && length(item) == length(&items[0])
    };
    let rows = match items.iter().map(Value::as_array).collect::<Option<Vec<_>>>() {
        Some(rows) => rows.iter().map(|row| row.iter().map(spelled).collect()).collect(),
        None if items.len() > 1 && items.iter().all(is_a_map) => {
            items.iter().map(|it| spelled(it).chars().map(String::from).collect()).collect()
        }
        None => vec![items.iter().map(spelled).collect()],
    };
    let of_pairs = of_pairs(&parameter.name.to_lowercase(), value, size).unwrap_or_default();
    Some(of_pairs.into_iter().chain(cells(rows, 0)).collect())
}

fn of_pairs(name: &str, value: &Value, size: Option<i64>) -> Option<Vec<(Text, Figure)>> {
    let rows: Vec<Vec<i64>> = serde_json::from_value(value.clone()).ok()?;
    (rows.len() <= 2 * MOST && rows.iter().all(|row| (2..=3).contains(&row.len()))).then_some(())?;
    let table = Table { place: 0, names: Vec::new(), rows, size };
    let is_among = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    let has = |vertex: i64| table.pairs().flatten().any(|end| end == vertex);
    if is_among(POINTS) {
        Some(vec![table.as_points()])
    } else if is_among(INTERVALS) && table.pairs().all(|[from, to]| from <= to) {
        Some(vec![table.as_intervals()])
    } else if is_among(EDGES) {
        // Unless an end shows where the numbers begin, the vertices on no edge are not known.
        let first = if has(0) { Some(0) } else { size.filter(|&last| has(last)).map(|_| 1) };
        let graph = Table { size: first.and(size), ..table }.graph(first.unwrap_or(0))?;
        let is_a_tree = graph.is_a_tree();
        Some(graph.views(is_a_tree, name.contains("prerequisite") || name.contains("flight")))
    } else {
        None
    }
}

fn spelled(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
