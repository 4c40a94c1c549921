//! Headings and the prose around a layout. Where a statement lists `query_1 ... query_Q` and gives
//! the lines of a query further down, those become a block.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Line;
use super::blocks::LEVEL;
use crate::format::error::Warning;
use crate::prose::regex;

/// A sentence that is made of these words alone says where the input comes from, and no more.
const ABOUT_THE_LAYOUT: &str = "a an and are as be below by every listed problem statement case cases constraint constraints \
    constrains denote denotes described each first follow following follows form format formats \
    forms from given here i in input inputs is it its j k limits line lines means next of one other \
    processed provided queries query represent represents short specification specifications standard \
    stdin test testcase th that the then these three to two four five types type where which words \
    입력 형식 제한 제약 조건 사항";

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)^(?:query|test ?case|case|test|operation|event) ?_?\{?([^ {}]+)\}?$")
});

pub(super) fn remove(lines: Vec<Line>, warnings: &mut Vec<Warning>) -> Vec<Line> {
    let mut kept: Vec<Line> = Vec::new();
    let mut header: Option<usize> = None;
    let mut lines = lines.into_iter().flat_map(sentences).peekable();
    while let Some(mut line) = lines.next() {
        let is_open = header.is_some_and(|at| at + 1 == kept.len());
        if let Some(count) = announced_cases(&line.text).or_else(|| listed(&line, &mut kept)) {
            if !is_open {
                header = Some(kept.len());
                kept.push(Line { text: format!("{count} times:"), indent: 0, ..line });
            }
        } else if let Some(rest) = without_filler(&line.text) {
            kept.extend(rest.map(|text| Line { text: text.to_owned(), ..line }));
        } else if is_open && is_introduction(&line.text) && lines.peek().is_some() {
            warnings.push(Warning::Introduction { line: line.number });
        } else {
            line.indent += if header.is_some() { LEVEL } else { 0 };
            kept.push(line);
        }
    }
    warnings.dedup();
    if let Some(at) = header {
        let is_typed = |line: &&Line| line.text.starts_with(|first: char| !first.is_alphabetic());
        let body: Vec<&Line> = kept[at + 1..].iter().filter(|line| is_layout(&line.text)).collect();
        if body.len() > 1 && body.iter().all(is_typed) {
            kept[at].text = kept[at].text.replace("times:", "times one of:");
        }
    }
    kept
}

fn sentences(line: Line) -> Vec<Line> {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| regex(r"[^.]\. [A-Z][a-z]"));
    let mut starts = vec![0];
    if line.text.contains(". ") {
        starts.extend(BREAK.find_iter(&line.text).map(|found| found.end() - 2));
    }
    starts.push(line.text.len());
    let sentence = |ends: &[usize]| line.text[ends[0]..ends[1]].trim().to_owned();
    starts.windows(2).map(|ends| Line { text: sentence(ends), ..line }).collect()
}

/// Whether `text` is filler; and if so, the constraint in its last clause, if there is one.
fn without_filler(text: &str) -> Option<Option<&str>> {
    let is_filler = |text: &str| {
        let lower = text.to_lowercase();
        let words: Vec<&str> =
            lower.split(|c| " ,.:*-_{}()".contains(c)).filter(|word| !word.is_empty()).collect();
        let topics = ["input", "constrain", "format", "limits", "입력", "제한", "제약"];
        let is_prose = words.len() > 3 && (lower.contains("query") || lower.contains("case"));
        let is_known = |word: &&str| ABOUT_THE_LAYOUT.split(' ').any(|known| known == *word);
        (is_prose || topics.iter().any(|topic| lower.contains(topic))) && words.iter().all(is_known)
    };
    if is_filler(text) || (text.len() > 2 && text.chars().all(|mark| "-=".contains(mark))) {
        return Some(None);
    }
    let (before, clause) = text.split_once(", where ")?;
    is_filler(before).then_some(Some(clause.trim_end_matches(':')))
}

/// The `T` of "Then, T test cases follow".
fn announced_cases(text: &str) -> Option<String> {
    static CASES: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:Then,? )?(\w+) (?:test cases|queries) follows?(.*)$"));
    let found = text.contains(" follow").then(|| CASES.captures(text))??;
    (found[2].len() < 2 || without_filler(&found[2]) == Some(None)).then(|| found[1].to_owned())
}

/// The `Q` of `query_1`, `...`, `query_Q`, if `line` is the last of those. It takes the others away.
fn listed(line: &Line, kept: &mut Vec<Line>) -> Option<String> {
    let (dots, before) = kept.split_last()?;
    if !matches!(dots.text.as_str(), "..." | ":") {
        return None;
    }
    let count = PLACEHOLDER.captures(&line.text)?[1].to_owned();
    let first = before.iter().rev().take_while(|line| PLACEHOLDER.is_match(&line.text)).count();
    (first > 0).then(|| {
        kept.truncate(kept.len() - first - 1);
        count
    })
}

fn has_prose(text: &str) -> bool {
    text.split(' ').any(|word| matches!(word, "is" | "are" | "the" | "of" | "has" | "matches"))
}

fn is_introduction(text: &str) -> bool {
    has_prose(text) && !text.contains(['<', '>']) && !text.contains("guarantee") && {
        let about = ["given", "format", "follow", "begins", "line", "represent", "denote"];
        about.iter().any(|word| text.contains(word))
    }
}

fn is_layout(text: &str) -> bool {
    !has_prose(text) && !text.contains(['<', '>', '='])
}
