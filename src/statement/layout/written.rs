//! A layout that the page writes out in notation, as AtCoder does.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Layout;
use crate::prose::regex;
use crate::statement::sentences::{Section, Sentence};

pub(super) fn layout(sentences: &[Sentence]) -> Option<Layout> {
    // What stands for the lines of a query or a test case, which are given further down.
    static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?i)^(?:(?:query|test ?case|case|test|operation|event|クエリ|ケース|テストケース) ?_?\{?(\w+)\}?|(\w+)(?:-?(?:st|nd|rd|th) query| ?[番個つ]目のクエリ))$",
        )
    });
    let line = |sentence: &Sentence| match PLACEHOLDER.is_match(&sentence.text) {
        true => Some(PLACEHOLDER.replace(&sentence.text, "query_{$1$2}").into_owned()),
        false => (sentence.is_notation() || is_a_list_of_names(&sentence.text))
            .then(|| sentence.text.clone()),
    };
    let lines =
        Vec::from_iter(sentences.iter().filter(|it| it.section == Section::Input).filter_map(line));
    (!lines.is_empty()).then(|| Layout::written(lines))
}

/// Names that are words, as in `sx sy` or `name_1 age_1`, read as prose.
fn is_a_list_of_names(text: &str) -> bool {
    let is_name = |token: &str| token.contains('_') || token.len() <= 2 || token == "...";
    text.is_ascii()
        && !text.contains(['<', '>', '=', '('])
        && !text.ends_with(['.', ':'])
        && text.split(' ').all(is_name)
}
