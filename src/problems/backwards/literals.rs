//! The characters, words and numbers that a validator's source names.
//!
//! Where a validator reads any token and then checks it by hand, these are what it may accept.

use std::collections::BTreeSet;

pub(super) const ALPHABETS: u8 = 5;
/// The number of the alphabet that holds the source's own characters.
pub(super) const OWN_ALPHABET: u8 = 0;

pub(super) struct Literals {
    pub alphabets: [String; ALPHABETS as usize],
    pub words: Vec<String>,
    pub numbers: BTreeSet<u64>,
}

impl Literals {
    pub(super) fn of(source: &str) -> Self {
        let (mut characters, mut words) = (BTreeSet::new(), BTreeSet::new());
        for line in source.lines().filter(|line| !line.trim_start().starts_with(['#', '/'])) {
            let (mut code, mut rest) = (String::new(), line);
            while let Some((before, quote, text, after)) = next_literal(rest) {
                code += before;
                if quote == '\'' && text.len() == 1 {
                    characters.insert(text);
                } else if quote == '"' && is_data(&code) && !text.is_empty() {
                    words.insert(text);
                }
                rest = after;
            }
        }
        let own = if characters.is_empty() { "a".into() } else { characters.into_iter().collect() };
        let capitals = ('A'..='Z').collect();
        Self {
            alphabets: [own, "0123456789".into(), capitals, "123456789".into(), "01".into()],
            words: words.into_iter().filter(|word| !word.contains('\\')).map(Into::into).collect(),
            numbers: (source.split(|c: char| !c.is_ascii_alphanumeric() && c != '\''))
                .filter_map(|token| token.replace(['\'', 'L'], "").parse().ok())
                .collect(),
        }
    }
}

/// What comes before the next literal, its quotation mark, its text, and what comes after it.
fn next_literal(code: &str) -> Option<(&str, char, &str, &str)> {
    let (before, rest) = code.split_at(code.find(['"', '\''])?);
    let quote = rest.chars().next()?;
    let mut escaped = false;
    let (text, after) = rest[1..].split_once(|character| {
        let closes = character == quote && !escaped;
        escaped = character == '\\' && !escaped;
        closes
    })?;
    Some((before, quote, text, after))
}

/// A string that is compared, assigned or listed; not a pattern, a name or a message in a call.
fn is_data(before: &str) -> bool {
    let before = before.trim_end();
    let in_call = before.rfind('(') > before.rfind('{');
    before.ends_with(['=', '{']) || !in_call
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_is_told_from_names_and_messages() {
        let literals = Literals::of(
            r#"#include "testlib.h"
            set<string> known = {"push", "pop"};
            string word = inf.readToken("[a-z]{1,9}", "word");
            ensuref(word == "top" || c == '#' || c == '.' || c == '\'', "a \"bad\" word");
            ensuref(total <= 200'000LL, "too many");"#,
        );
        assert_eq!(literals.numbers, [1, 9, 200_000].into());
        assert_eq!(literals.words, ["pop", "push", "top"]);
        assert_eq!(literals.alphabets[OWN_ALPHABET as usize], "#.");
    }
}
