//! The line `arguments: int[] nums, int k`, which makes a format that of a function.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::Arguments;
use super::notation::Place;
use super::shapes::VARIES;
use crate::prose::regex;
use crate::signature::{Parameter, Signature, Type};

static DECLARATION: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?m)(^\x{feff}?|;|\r) *arguments *:([^;\r\n]*)"));

pub(crate) fn is_declared(format: &str) -> Option<Signature> {
    Signature::parse(&split(format)?.0)
}

/// The list of parameters, and the rest of the text with its lines in their places.
pub(in crate::format) fn split(format: &str) -> Option<(String, String)> {
    let list = DECLARATION.captures(format)?[2].to_owned();
    Some((list, DECLARATION.replace(format, "$1").into_owned()))
}

/// That line, and those for the shapes that the `samples` show and the `constraints` do not.
pub(crate) fn declaration(
    signature: &Signature,
    samples: &[&str],
    constraints: &str,
) -> Vec<String> {
    let samples = Vec::from_iter(samples.iter().filter_map(|it| signature.arguments(it).ok()));
    let shape = |(at, Parameter { name, kind }): (usize, &Parameter)| {
        let length = |row: &Value| row.as_array().map(Vec::len).or(row.as_str().map(str::len));
        let tables = samples.iter().filter_map(|sample| sample[at].as_array());
        let tables =
            Vec::<Vec<usize>>::from_iter(tables.map(|it| it.iter().filter_map(length).collect()));
        let widths = tables.concat();
        let are_alike = |widths: &[usize]| widths.iter().all(|it| *it == widths[0]);
        let is_told = ["[i].length", "[0].length", "[i][j]"]
            .iter()
            .any(|it| constraints.contains(&format!("{name}{it}")));
        let is_table =
            tables.iter().all(|it| are_alike(it)) && tables.iter().any(|it| it.len() > 1);
        let is_square = tables.iter().all(|it| it.first().is_none_or(|width| *width == it.len()));
        let has_only_words_or_times = || {
            let mut rows = samples
                .iter()
                .filter_map(|it| it[at].as_array())
                .flatten()
                .filter_map(Value::as_str);
            let is_a_word = |row: &str| {
                row.chars().all(char::is_alphabetic) && row.contains(char::is_lowercase)
            };
            rows.all(|row| is_a_word(row) || row.get(2..3) == Some(":"))
        };
        match (kind.depth(), kind.is_made_of_nodes()) {
            (2, false) if !tables.iter().all(|it| are_alike(it)) => Some(format!("{name}{VARIES}")),
            (2, false) if are_alike(&widths) && !is_told && !is_square => {
                Some(format!("{name}[i].length == {}", widths[0]))
            }
            (1, false)
                if is_table && widths.iter().any(|it| *it > 2) && !has_only_words_or_times() =>
            {
                Some(format!("{name}[i].length == {name}[0].length"))
            }
            _ => None,
        }
    };
    let shapes = signature.parameters.iter().enumerate().filter_map(shape);
    [format!("arguments: {signature}")].into_iter().chain(shapes).collect()
}

/// Where neither a source nor a sample tells a type, the way that the `constraints` speak of it may.
pub(crate) fn learn_types(signature: &mut Signature, constraints: &str) {
    let constraints = Arguments::usual_notation(constraints);
    for Parameter { name, kind } in signature.parameters.iter_mut().filter(|it| !it.kind.is_known())
    {
        let (mut depth, mut told) = (0, None);
        for line in constraints.split([';', '\n', '\r']) {
            let has = |words: &[&str]| words.iter().any(|it| line.contains(it));
            for place in Place::all_in(line).filter(|it| it.name == name) {
                let is_a_whole =
                    place.is_length || has(&["distinct", "sorted", "creasing", "permutation"]);
                depth = depth.max(place.indices.len() + usize::from(is_a_whole));
                if has(&["consist", " matches "]) {
                    told = Some(Type::Text.in_lists(place.indices.len()));
                } else if has(&["'", "\""]) && !place.is_length {
                    told = told.or(Some(Type::Text.in_lists(place.indices.len())));
                } else if has(&["decimal"]) {
                    told = Some(Type::Decimal.in_lists(place.indices.len()));
                }
            }
        }
        kind.refine(&told.unwrap_or(Type::Unknown.in_lists(depth)));
    }
}
