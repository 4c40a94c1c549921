//! The characters, words and numbers that a validator's source names.
//!
//! Where a validator reads any token and then checks it by hand, these are what it may accept.

use std::collections::BTreeSet;

use crate::syntax::{Code, SourceFile};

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
        let code = source.map(Code::new);
        let nodes = || code.iter().flat_map(|code| code.tree.nodes());
        let (mut characters, mut words) = (BTreeSet::new(), BTreeSet::new());
        for (node, text) in nodes().filter_map(|node| Some((node, node.quoted()?))) {
            if node.text().starts_with('\'') {
                characters.extend(Some(text).filter(|text| text.len() == 1));
            } else if node.is_data() && !text.is_empty() && !text.contains(['\\', '\n']) {
                words.insert(text.to_owned());
            }
        }
        let own = if characters.is_empty() { "a".into() } else { characters.into_iter().collect() };
        let capitals = ('A'..='Z').collect();
        Self {
            alphabets: [own, "0123456789".into(), capitals, "123456789".into(), "01".into()],
            words: words.into_iter().collect(),
            numbers: nodes().filter_map(|node| node.integer()?.abs().try_into().ok()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::SourceLanguage;

    #[test]
    fn data_is_told_from_names_and_messages() {
        let text = r#"#include "testlib.h"
            set<string> known = {"push", "pop"};
            string word = inf.readToken("[a-z]{1,9}", "word");
            ensuref(word == "top" || c == '#' || c == '.' || c == '\'', "a \"bad\" word");
            ensuref(total <= 200'000LL, "too many");"#;
        let source = SourceFile::new(SourceLanguage::Cpp, text);
        let literals = Literals::of(Some(&source));
        assert_eq!(literals.numbers, [200_000].into());
        assert_eq!(literals.words, ["pop", "push", "top"]);
        assert_eq!(literals.alphabets[OWN_ALPHABET as usize], "#.");
    }
}
