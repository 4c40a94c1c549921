//! Strings that are more than letters: records such as `"muzi 300"`, and picks from another list.
//!
//! In the flat format a record is a tuple of its fields, and a pick is its place in that list.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::shapes::{SPLIT, TUPLES, running};
use super::{Argument, Arguments};
use crate::signature::{Signature, Type};

/// With fewer strings than this in the samples, any structure may be chance.
const ENOUGH: usize = 4;

impl Arguments {
    /// Fails with the line that the `values` break.
    pub(super) fn take_apart(&self, values: &mut [Value]) -> Result<(), String> {
        for (at, argument) in self.each.iter().enumerate() {
            if argument.is_record {
                values[at] = Value::from_iter(
                    texts(&values[at]).into_iter().map(|it| Value::from_iter(it.split(' '))),
                );
            }
            for (&column, &list) in &argument.picks {
                let places = texts(&values[list]).into_iter().map(String::from).zip(0_usize..);
                let places = HashMap::<_, _>::from_iter(places);
                for cell in argument.cells(&mut values[at], column) {
                    let place = cell.as_str().and_then(|it| places.get(it));
                    *cell = place.ok_or_else(|| self.pick(argument, column))?.to_string().into();
                }
            }
        }
        Ok(())
    }

    /// The other way round, for a line of JSON for each argument.
    pub(super) fn put_together(&self, input: String) -> String {
        if self.each.iter().all(|it| !it.is_record && it.picks.is_empty()) {
            return input;
        }
        let mut values = Vec::from_iter(input.lines().map(|it| it.parse().unwrap_or(Value::Null)));
        for (at, argument) in self.each.iter().enumerate() {
            for (&column, &list) in &argument.picks {
                let list = values[list].clone();
                for cell in argument.cells(&mut values[at], column) {
                    *cell = list[cell.as_str().and_then(|it| it.parse().ok()).unwrap_or(0)].clone();
                }
            }
            for record in
                values[at].as_array_mut().into_iter().flatten().filter(|_| argument.is_record)
            {
                *record = texts(record).join(" ").into();
            }
        }
        values.iter().map(|value| format!("{value}\n")).collect()
    }

    /// The line that says of which list a column is.
    pub(super) fn pick(&self, argument: &Argument, column: usize) -> String {
        let list = &self.each[argument.picks[&column]].name;
        format!("{} in {list}", self.variables[argument.columns[column]].shown)
    }
}

impl Argument {
    fn cells<'a>(&self, value: &'a mut Value, column: usize) -> Vec<&'a mut Value> {
        let Value::Array(items) = value else { return vec![value] };
        match self.is_tuples() {
            true => items.iter_mut().filter_map(|row| row.get_mut(column)).collect(),
            false => items.iter_mut().flat_map(|it| self.cells(it, column)).collect(),
        }
    }
}

fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        other => Vec::from_iter(other.as_str()),
    }
}

/// The lines on records and picks that all the `samples` bear out.
pub(crate) fn structure_of_strings(signature: &Signature, samples: &[&str]) -> Vec<String> {
    let samples = Vec::from_iter(samples.iter().filter_map(|it| signature.arguments(it).ok()));
    let strings = |at: usize| Vec::from_iter(samples.iter().map(|it| texts(&it[at])));
    let (mut lines, mut lists) = (Vec::new(), Vec::<(&str, Vec<HashSet<&str>>)>::new());
    for (at, parameter) in signature.parameters.iter().enumerate() {
        let (name, own) = (&parameter.name, strings(at));
        let all = own.concat();
        let is_a_list = parameter.kind == Type::Text.in_lists(1);
        let Some(fields) = all.get(ENOUGH - 1).map(|it| it.split(' ').count()) else { continue };
        let is_alike = |it: &&str| it.split(' ').filter(|it| !it.is_empty()).count() == fields;
        let mut columns = vec![(running(name, parameter.kind.depth()), own.clone())];
        if is_a_list && TUPLES.contains(&fields) && all.iter().all(is_alike) {
            lines.push(format!("{name}[i]{SPLIT}.length == {fields}"));
            columns = Vec::from_iter((0..fields).map(|nth| {
                let field =
                    own.iter().map(|all| all.iter().filter_map(|it| it.split(' ').nth(nth)));
                (format!("{name}[i]{SPLIT}[{nth}]"), field.map(Vec::from_iter).collect())
            }));
        }
        let before = lines.len() - usize::from(columns.len() > 1);
        for (place, picks) in &columns {
            let holds = |(_, list): &&(_, Vec<HashSet<_>>)| {
                list.iter().zip(picks).all(|(list, picks)| picks.iter().all(|it| list.contains(it)))
            };
            lines.extend(lists.iter().find(holds).map(|(list, _)| format!("{place} in {list}")));
        }
        let sets = Vec::from_iter(own.iter().map(|it| HashSet::from_iter(it.iter().copied())));
        let is_distinct = sets.iter().map(HashSet::len).sum::<usize>() == all.len();
        lists
            .extend((is_a_list && is_distinct && lines.len() == before).then_some((&**name, sets)));
    }
    lines
}
