//! The characters, words and numbers that a validator's source names.
//!
//! Where a validator reads any token and then checks it by hand, these are what it may accept.

use std::collections::BTreeSet;

use crate::engine::code::{Code, Kind, Token};
use crate::run::SourceFile;

pub(super) const ALPHABETS: u8 = 5;
/// The number of the alphabet that holds the source's own characters.
pub(super) const OWN_ALPHABET: u8 = 0;

pub(super) struct Literals {
    pub alphabets: [String; ALPHABETS as usize],
    pub words: Vec<String>,
    pub numbers: BTreeSet<u64>,
}

impl Literals {
    pub(super) fn of(source: Option<&SourceFile>) -> Self {
        let tokens = source.map_or(Vec::new(), |source| Code::new(source).tokens);
        let (mut characters, mut words) = (BTreeSet::new(), BTreeSet::new());
        for (at, token) in tokens.iter().enumerate().filter(|(_, it)| it.kind == Kind::Quoted) {
            let text = token.text.get(1..token.text.len() - 1).unwrap_or_default();
            if token.text.starts_with('\'') {
                characters.extend(Some(text).filter(|text| text.len() == 1));
            } else if is_data(&tokens[..at]) && !text.is_empty() && !text.contains(['\\', '\n']) {
                words.insert(text.to_owned());
            }
        }
        let own = if characters.is_empty() { "a".into() } else { characters.into_iter().collect() };
        let capitals = ('A'..='Z').collect();
        Self {
            alphabets: [own, "0123456789".into(), capitals, "123456789".into(), "01".into()],
            words: words.into_iter().collect(),
            numbers: tokens.iter().filter_map(|token| token.integer()?.try_into().ok()).collect(),
        }
    }
}

/// A string that is compared, assigned or listed; not a pattern, a name or a message in a call.
fn is_data(before: &[Token]) -> bool {
    let mut opening = before.iter().rev().filter(|token| ["(", "{", ";"].contains(&token.text));
    before.last().is_some_and(|token| token.text.ends_with('='))
        || opening.next().is_none_or(|token| token.text != "(")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::SourceLanguage;

    #[test]
    fn data_is_told_from_names_and_messages() {
        let text = r#"#include "testlib.h"
            set<string> known = {"push", "pop"};
            string word = inf.readToken("[a-z]{1,9}", "word");
            ensuref(word == "top" || c == '#' || c == '.' || c == '\'', "a \"bad\" word");
            ensuref(total <= 200'000LL, "too many");"#;
        let language = SourceLanguage::Cpp;
        let source = SourceFile { name: String::new(), text: text.into(), language };
        let literals = Literals::of(Some(&source));
        assert_eq!(literals.numbers, [200_000].into());
        assert_eq!(literals.words, ["pop", "push", "top"]);
        assert_eq!(literals.alphabets[OWN_ALPHABET as usize], "#.");
    }
}
