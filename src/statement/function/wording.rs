//! Rewords a page's sentences, so that each part of an argument is named as code would name it.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::format::Arguments;
use crate::prose::regex;
use crate::signature::{Signature, Type};
use crate::statement::sentences::{plain, split};

pub(super) struct Wording<'a> {
    signature: &'a Signature,
    rows: Vec<(Regex, &'static str)>,
}

/// Each with its pattern, its replacement and its example.
fn table() -> impl Iterator<Item = [&'static str; 3]> {
    include_str!("wording.txt").lines().filter(|it| !it.starts_with('#')).filter_map(|row| {
        let (pattern, rest) = row.split_once(" =>")?;
        let (replacement, example) = rest.split_once(" // ")?;
        Some([pattern, replacement.trim(), example])
    })
}

impl<'a> Wording<'a> {
    pub(super) fn new(signature: &'a Signature) -> Self {
        let names = |is_meant: fn(&Type) -> bool| {
            let own = signature.parameters.iter().filter(|it| is_meant(&it.kind));
            // No name is this, and it keeps the list from being empty.
            let names = own.map(|it| regex_lite::escape(&it.name)).chain(["_0_".into()]);
            format!(r"(\b(?:{})\b(?:\[[^\[\]]*\])*?)", Vec::from_iter(names).join("|"))
        };
        let (any, lists, strings) =
            (names(|_| true), names(|it| it.depth() > 0), names(|it| *it == Type::Text));
        let row = |[pattern, replacement, _]: [&'static str; 3]| {
            (
                regex(
                    &pattern.replace("{p}", &any).replace("{l}", &lists).replace("{s}", &strings),
                ),
                replacement,
            )
        };
        Self { signature, rows: table().map(row).collect() }
    }

    /// Each sentence of `line` as the page has it, and reworded.
    pub(super) fn sentences(&self, line: &str) -> Vec<(String, String)> {
        let reworded = |sentence: &String| {
            let usual = Arguments::usual_notation(sentence);
            self.rows.iter().fold(usual, |text, row| apply(row, &text)).trim().to_owned()
        };
        let sentences = split(&plain(&self.without_backquotes(line)));
        sentences.into_iter().map(|it| (reworded(&it), it)).map(|(new, old)| (old, new)).collect()
    }

    /// Code is set in backquotes, and so are the letters that a string may have.
    fn without_backquotes(&self, line: &str) -> String {
        static CODE: LazyLock<Regex> = LazyLock::new(|| regex("`([^`]*)`"));
        static NOTATION: LazyLock<Regex> =
            LazyLock::new(|| regex(r#"\w ?[<>=≤≥\[^_*+]|\w\.[a-z]|^-?\d|^\[|\w - \d|['"].*['"]"#));
        let lists_letters = ["consist", "haracter", "either", "이루어", "구성", " 중 ", "` 또는 `"]
            .iter()
            .any(|it| line.contains(it));
        let bare = CODE.replace_all(line, |found: &Captures| {
            let code = found[1].trim();
            let is_a_name = self.signature.parameters.iter().any(|it| it.name == code)
                || ((!lists_letters || line.contains(" ["))
                    && code.starts_with(char::is_lowercase));
            match is_a_name || NOTATION.is_match(code) || !code.is_ascii() {
                true => found[1].to_owned(),
                false => format!("'{}'", &found[1]),
            }
        });
        bare.replace(['‘', '’'], "'")
    }
}

fn apply((pattern, replacement): &(Regex, &str), text: &str) -> String {
    static GROUP: LazyLock<Regex> = LazyLock::new(|| regex(r"\$(\d)"));
    pattern.replace_all(text, &*GROUP.replace_all(replacement, "$${$1}")).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_rewords_its_example() {
        let signature = Signature::parse("int[] nums, int[][] edges, string s, int k").unwrap();
        for (row, [.., example]) in Wording::new(&signature).rows.iter().zip(table()) {
            assert_ne!(apply(row, example), example);
        }
    }
}
