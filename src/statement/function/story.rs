//! What a story says of the arguments in passing, as in "Given a sorted array of distinct integers".

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::prose::regex;
use crate::signature::{Parameter, Signature, Type};

/// Words, and what they may mean of a list. The first meaning that the samples bear out is taken.
const PROPERTIES: [(&str, &[&str]); 7] = [
    ("distinct|unique|서로 다른|중복되지 않", &["distinct"]),
    ("strictly increasing", &["increasing"]),
    ("sorted|ascending|non-decreasing|정렬[된되]|오름차순", &["sorted", "non-increasing"]),
    ("permutation|순열|한 ?번씩", &["a permutation"]),
    (r"\btree\b|트리", &["a tree"]),
    (r"\bconnected\b.*graph", &["connected"]),
    ("acyclic|DAG", &["a DAG"]),
];

/// A sentence, and the constraints of which it may mean any.
pub(super) struct Hint<'a> {
    pub sentence: &'a str,
    /// A list of alternatives for each parameter that it may be about.
    pub meanings: Vec<Vec<String>>,
    /// Whether it is unread if none holds.
    pub is_plain: bool,
}

pub(super) fn mentions(sentence: &str, name: &str) -> Option<usize> {
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let places = sentence.match_indices(name).map(|it| it.0);
    { places }.find(|&at| {
        !sentence[..at].ends_with(is_in_a_name)
            && !sentence[at + name.len()..].starts_with(is_in_a_name)
    })
}

/// Without what is asked for, which speaks of the result.
fn premise(sentence: &str) -> &str {
    static QUESTION: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"(?i)\b(return|find|determine|write|check|count|compute|calculate)\b|주어[질지집]")
    });
    QUESTION.find(sentence).map_or(sentence, |it| &sentence[..it.start()])
}

fn introduces(sentence: &str) -> bool {
    ["iven", "There is", "There exists", "You have", "매개변수", "주어"]
        .iter()
        .any(|it| sentence.contains(it))
}

pub(super) fn hints<'a>(signature: &Signature, story: &'a [(String, String)]) -> Vec<Hint<'a>> {
    static PATTERNS: LazyLock<[Regex; 7]> = LazyLock::new(|| PROPERTIES.map(|it| regex(it.0)));
    let mut hints = Vec::new();
    for (sentence, _) in story.iter().filter(|it| introduces(&it.0)) {
        let premise = premise(sentence);
        for (_, (_, properties)) in
            PATTERNS.iter().zip(PROPERTIES).filter(|it| it.0.is_match(premise))
        {
            let is_of_edges = ["a tree", "connected", "a DAG"].contains(&properties[0]);
            let is_meant = |it: &&Parameter| match is_of_edges {
                true => it.kind.depth() == 2,
                false => {
                    mentions(premise, &it.name).is_some()
                        && (it.kind.depth() > 0 || it.kind.is_made_of_nodes())
                }
            };
            let meaning = |it: &Parameter| {
                Vec::from_iter(properties.iter().map(|is| format!("{} is {is}", it.name)))
            };
            let meanings =
                Vec::from_iter(signature.parameters.iter().filter(is_meant).map(meaning));
            let has_nodes = signature.parameters.iter().any(|it| it.kind == Type::Tree);
            let is_plain = !meanings.is_empty() || (properties[0] == "a tree" && !has_nodes);
            hints.push(Hint { sentence, meanings, is_plain });
        }
    }
    hints
}

pub(super) fn says_lengths_are_equal(story: &[(String, String)]) -> bool {
    static EQUAL: LazyLock<Regex> =
        LazyLock::new(|| regex("(same|equal) (length|size)|(길이|크기)가 (같|동일)"));
    story.iter().any(|(it, _)| introduces(it) && EQUAL.is_match(premise(it)))
}

/// The lines on shapes that the sentences hold or imply.
pub(super) fn shapes<'a>(
    signature: &Signature,
    sentences: impl Iterator<Item = &'a String>,
) -> Vec<String> {
    static TUPLE: LazyLock<Regex> =
        LazyLock::new(|| regex(r"\w+\[\w+\](\.split\(\))? ?==? ?\[[\w{}, ]+\]"));
    static TABLE: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(\w+)[은는] (?:크기가 )?([A-Za-z]) ?[x×*] ?([A-Za-z])\b"));
    let mut lines = Vec::new();
    for sentence in sentences {
        lines.extend(TUPLE.find_iter(sentence).map(|it| it.as_str().to_owned()));
        if let Some(found) = TABLE.captures(sentence) {
            lines.extend(
                [("", 2), ("[i]", 3)]
                    .map(|(row, nth)| format!("{}{row}.length == {}", &found[1], &found[nth])),
            );
        }
        if ["binary search tree", "BST"]
            .iter()
            .any(|it| premise(sentence).to_lowercase().contains(&it.to_lowercase()))
        {
            let trees = signature.parameters.iter().filter(|it| it.kind == Type::Tree);
            lines.extend(trees.map(|it| format!("{} is a binary search tree", it.name)));
        }
    }
    lines
}

/// The words just before the last mention of a parameter, which say what it holds.
pub(super) fn words_for(name: &str, story: &[(String, String)]) -> Vec<String> {
    let before = story.iter().rev().find_map(|(it, _)| Some(&it[..mentions(it, name)?]));
    let phrase =
        before.and_then(|it| it.rsplit(|it: char| it == ',' || it.is_ascii_alphabetic()).next());
    phrase
        .into_iter()
        .flat_map(|it| it.split_whitespace().rev().take(6))
        .map(String::from)
        .collect()
}
