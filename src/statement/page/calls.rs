//! A page whose solution is a function: its examples are calls.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::headings::{self, Part};
use super::{Block, Kind, Page, Sample, start};
use crate::judges::Order;
use crate::prose::regex;
use crate::signature::{Parameter, Signature, Type};

const MOST_BYTES: usize = 200_000;
const MOST_CALLS: usize = 50;

struct Call {
    arguments: Vec<(String, Value)>,
    result: Option<Value>,
}

pub(super) fn read(page: &mut Page, blocks: &[Block]) {
    static MANY_CALLS: LazyLock<Regex> =
        LazyLock::new(|| regex(r#"Input:?\s*\["[A-Z]\w+", ?"[a-z].*\]\s*\[\["#));
    let text = Vec::from_iter(blocks.iter().map(|it| it.text.as_str())).join("\n");
    let text = start(&text, MOST_BYTES).replace(['`', '\u{200b}'], "").replace('\u{a0}', " ");
    let text = text.replace(['“', '”'], "\"");
    page.takes_many_calls = MANY_CALLS.is_match(&text);
    let mut calls = Vec::from_iter(text.split("Input").skip(1).take(MOST_CALLS).filter_map(listed));
    if calls.is_empty() {
        calls = tabled(&text);
    }
    let Some(first) = calls.first().filter(|_| page.samples.is_empty() || page.output.is_empty())
    else {
        return;
    };
    let parameter = |(name, _): &(String, _)| Parameter { name: name.clone(), kind: Type::Unknown };
    let mut signature = Signature {
        parameters: first.arguments.iter().map(parameter).collect(),
        ..Signature::default()
    };
    calls.retain(|it| it.arguments.len() == signature.parameters.len());
    let sample = |call: &Call| Sample {
        input: call.arguments.iter().map(|(_, value)| format!("{value}\n")).collect(),
        answer: call.result.as_ref().map(|value| format!("{value}\n")),
    };
    page.samples = calls.iter().map(sample).collect();
    page.samples.iter().for_each(|it| signature.learn_from_sample(&it.input, it.answer.as_deref()));
    if text.contains("Node.val") {
        signature.learn_nodes_by_name();
    }
    page.function = Some(signature);
    page.story.append(&mut page.input);
    end_constraints(page, blocks.iter().all(|it| it.kind == Kind::Copied));
    read_freedoms(page, &calls);
}

/// LeetCode's `: nums = [2,7], k = 9`, and the output that follows.
fn listed(mut text: &str) -> Option<Call> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| regex(r"^[:,;\s]*([A-Za-z_]\w*) *=\s*"));
    let mut arguments = Vec::new();
    while let Some(found) = NAME.captures(text) {
        let (value, rest) = value(&text[found[0].len()..])?;
        arguments.push((found[1].to_owned(), value));
        text = rest;
    }
    let output = text.trim_start_matches([',', '.']).trim_start().strip_prefix("Output")?;
    let result = value(output.trim_start_matches(':')).map(|it| it.0);
    (!arguments.is_empty()).then_some(Call { arguments, result })
}

/// Programmers' table: a column for each parameter, and one for the result.
fn tabled(text: &str) -> Vec<Call> {
    static GROUPED: LazyLock<Regex> = LazyLock::new(|| regex(r"^-?\d{1,3}(,\d{3})+$"));
    let cells =
        |line| Vec::from_iter(str::split(line, '\t').map(str::trim).filter(|it| !it.is_empty()));
    let is_name = |it: &&str| {
        it.starts_with(char::is_alphabetic)
            && it.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    let lines = Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()));
    let is_head = |&at: &usize| {
        let heads = cells(lines[at]);
        let names = Vec::from_iter(heads[own_columns(&heads)].iter().map(|it| name_in(it)));
        headings::find(lines[at - 1]).is_some_and(|it| it.0 == Part::Examples)
            && names.len() > 1
            && names[..names.len() - 1].iter().all(is_name)
            && headings::find(names[0]).is_none()
    };
    let Some(head) = (1..lines.len()).find(is_head) else { return Vec::new() };
    let heads = cells(lines[head]);
    let names = Vec::from_iter(heads[own_columns(&heads)].iter().map(|it| name_in(it)));
    // Older pages leave out the quotes around a string.
    let cell = |text: &str| match value(text).filter(|(_, rest)| rest.is_empty()) {
        Some((value, _)) => Some(value),
        None if GROUPED.is_match(text) => text.replace(',', "").parse().ok(),
        None => (!text.starts_with('[')).then(|| text.into()),
    };
    let call = |row: Vec<&str>| {
        let (result, values) = row[own_columns(&heads)].split_last()?;
        let arguments =
            names.iter().zip(values).map(|(name, text)| Some((name.to_string(), cell(text)?)));
        Some(Call { arguments: arguments.collect::<Option<_>>()?, result: cell(result) })
    };
    let rows =
        lines[head + 1..].iter().map(|line| cells(line)).take_while(|it| it.len() == heads.len());
    rows.take(MOST_CALLS).filter_map(call).collect()
}

/// Without one that numbers the examples, and one that explains them.
fn own_columns(heads: &[&str]) -> Range<usize> {
    let is_numbered = heads.first().is_some_and(|it| ["no", "예제", "번호"].contains(it));
    usize::from(is_numbered)..heads.len() - usize::from(heads.last() == Some(&"설명"))
}

/// A head may say what it is, with the name in brackets.
fn name_in(head: &str) -> &str {
    head.strip_suffix(')').and_then(|it| it.rsplit('(').next()).unwrap_or(head)
}

/// The JSON or the Python that `text` begins with, and the rest.
fn value(text: &str) -> Option<(Value, &str)> {
    let read = |json: &str| {
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<Value>();
        Some((values.next()?.ok()?, text.get(values.byte_offset()..)?))
    };
    let words = [("'", "\""), ("True", "true"), ("False", "false"), ("None", "null")];
    read(text)
        .or_else(|| read(&words.iter().fold(text.to_owned(), |text, it| text.replace(it.0, it.1))))
}

fn end_constraints(page: &mut Page, is_a_copy: bool) {
    const AFTER: [&str; 6] =
        ["Follow", "Note: This", "Seen this", "Solutions", "Accepted", "Topics"];
    let end = page.constraints.iter().position(|line| AFTER.iter().any(|it| line.starts_with(it)));
    page.constraints.truncate(end.unwrap_or(usize::MAX));
    page.notes.truncate(page.notes.iter().position(|it| it == "Solutions").unwrap_or(usize::MAX));
    // LeetCode writes `<=`, and a copy flattens its powers all the same.
    if is_a_copy {
        page.constraints.iter_mut().for_each(|line| *line = line.replace("<=", "≤"));
    }
}

fn read_freedoms(page: &mut Page, calls: &[Call]) {
    static ANY_ORDER: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?i)(return|answer|output|result)[^.]* any order|order[^.]*(does not|doesn't) matter|순서[는에]? ?(상관|관계) ?없[^.]*return",
        )
    });
    static ANY_ANSWER: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"(?i)\breturn (just )?any\b|\bany\b[^.]*\b(accepted|acceptable)\b|아무[^.]*return")
    });
    let lines =
        || page.story.iter().chain(&page.constraints).flat_map(|it| it.split_inclusive(". "));
    let results = || calls.iter().filter_map(|it| it.result.as_ref()?.as_array());
    let is_sorted = |row: &Vec<Value>| row.is_sorted_by_key(|it| (it.as_i64(), it.as_str()));
    // Where the examples sort each inner list, as for subsets, that is as free as the outer one.
    let are_sets = results().flatten().filter_map(Value::as_array).all(is_sorted);
    let is_free = results().next().is_some() && lines().any(|it| ANY_ORDER.is_match(it));
    let any_answer = lines().find(|it| ANY_ANSWER.is_match(&it.replace("any order", "")));
    page.any_answer = any_answer.map(|it| it.trim().to_owned());
    page.order = match (is_free, are_sets) {
        (false, _) => Order::Kept,
        (true, false) => Order::Any,
        (true, true) => Order::AnyWithinToo,
    };
}
