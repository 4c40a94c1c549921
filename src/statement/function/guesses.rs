//! Guesses that only a function's page needs, as its story tells what other pages put into the layout.

use serde_json::Value;

use super::story;
use crate::format::Arguments;
use crate::signature::{Signature, Type};
use crate::statement::draft::Draft;

/// A length that the page leaves open may be another, or an argument, in every sample. So may
/// any other, if the story `is_said` to have equal ones.
pub(super) fn equal_lengths(draft: &mut Draft, arguments: &Arguments, is_said: bool) {
    let singles = Vec::from_iter(arguments.values().filter(|it| it.is_single));
    for length in singles.iter().rev().filter(|it| it.is_length && !draft.samples.is_empty()) {
        let is_open = draft.named(&length.name).iter().all(|&at| draft.open_ends()[at][1]);
        let others = singles
            .iter()
            .filter(|it| it.name != length.name && (is_open || is_said && it.is_length));
        let is_taken = |name: &str| draft.guesses.iter().any(|it| it.starts_with(name));
        let mut equalities = others.filter(|it| !is_taken(&it.name)).flat_map(|other| {
            let one_less =
                (!other.is_length).then(|| format!("{} = {} - 1", length.name, other.name));
            [format!("{} = {}", length.name, other.name)]
                .into_iter()
                .chain(one_less.filter(|_| draft.samples.len() > 1))
        });
        if let Some(line) = equalities.find(|line| draft.holds(std::slice::from_ref(line))) {
            draft.guess(&[line]);
        }
    }
}

/// False if the hint's sentence is unread.
pub(super) fn take(hint: &story::Hint, draft: &mut Draft, arguments: &Arguments) -> bool {
    let mut holds = |line: &String| {
        let (line, before) = (arguments.flat(line), draft.guesses.len());
        let property = line.rsplit(" is ").next().unwrap_or_default();
        let is_stated = |it: &String| {
            it.ends_with(property)
                && it.contains(line.trim_start_matches('(').get(..2).unwrap_or_default())
        };
        let holds = draft.stated.iter().any(is_stated)
            || (draft.guess(&[line]) && draft.is_usable(&draft.so_far()));
        draft.guesses.truncate(if holds { usize::MAX } else { before });
        holds
    };
    hint.meanings.iter().filter(|ways| ways.iter().any(&mut holds)).count() > 0 || !hint.is_plain
}

/// Where a record names two of one list, they are seldom one and the same.
pub(super) fn different_picks(draft: &mut Draft, arguments: &Arguments, structure: &[String]) {
    let picks = Vec::from_iter(structure.iter().filter_map(|it| it.split_once(" in ")));
    for pair in picks.windows(2) {
        let [(one, list), (other, its_list)] = [pair[0], pair[1]];
        if list == its_list && one.split('[').next() == other.split('[').next() {
            draft.guess(&[arguments.flat(&format!("{one} != {other}"))]);
        }
    }
}

/// A square table that is symmetric in every sample, with one value down its diagonal, is a graph's.
pub(super) fn adjacency_matrices(
    draft: &mut Draft,
    signature: &Signature,
    arguments: &Arguments,
    samples: &[&str],
) {
    let samples = Vec::from_iter(samples.iter().filter_map(|it| signature.arguments(it).ok()));
    let tables = signature.parameters.iter().enumerate();
    for (at, table) in tables.filter(|(_, it)| it.kind == Type::Integer.in_lists(2)) {
        // A grid of one colour, or a tiny one, is symmetric by chance.
        let is_telling = |it: &&Value| {
            it[2][2].is_i64()
                && it[0].as_array().is_some_and(|row| row.iter().any(|it| *it != row[0]))
        };
        let telling = Vec::from_iter(samples.iter().map(|it| &it[at]).filter(is_telling));
        let [first, _, ..] = telling[..] else { continue };
        let name = &table.name;
        let lines =
            [format!("{name}[i][j] = {name}[j][i]"), format!("{name}[i][i] = {}", first[0][0])];
        draft.guess(&lines.map(|it| arguments.flat(&it)));
    }
}
