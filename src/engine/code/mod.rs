//! A source as tokens, which is all the syntax that whywa needs. It may misread a program: an edit
//! counts only if the result builds and behaves.

mod lexer;

use std::collections::BTreeSet;
use std::ops::Range;

use self::lexer::next_token;
use crate::run::{SourceFile, SourceLanguage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Number,
    /// With its quotes.
    Quoted,
    Operator,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
}

/// A range of the source, and what replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edit(pub Range<usize>, pub String);

pub(crate) struct Code<'a> {
    pub source: &'a SourceFile,
    /// Without comments, and without any preprocessor line but `#define`.
    pub tokens: Vec<Token<'a>>,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn becomes(&self, text: impl Into<String>) -> Edit {
        Edit(self.start..self.end(), text.into())
    }

    pub(super) fn is_decimal(&self) -> bool {
        self.kind == Kind::Number
            && self.text.contains(['.', 'e', 'E'])
            && !self.text.contains(['x', 'X'])
    }

    /// Of `1_000`, `5LL`, `0x3f` or `1e9`.
    pub(crate) fn integer(&self) -> Option<i128> {
        let digits = self.text.replace(['_', '\''], "").to_lowercase();
        let digits = digits.trim_end_matches(['l', 'u']);
        match (digits.strip_prefix("0x"), digits.split_once('e')) {
            _ if self.kind != Kind::Number => None,
            (Some(hexadecimal), _) => i128::from_str_radix(hexadecimal, 16).ok(),
            (_, Some((factor, power))) => {
                10i128.checked_pow(power.parse().ok()?)?.checked_mul(factor.parse().ok()?)
            }
            _ => digits.parse().ok(),
        }
    }
}

impl<'a> Code<'a> {
    pub(crate) fn new(source: &'a SourceFile) -> Self {
        let has_hash_comments =
            matches!(source.language, SourceLanguage::Python | SourceLanguage::Ruby);
        let (text, mut tokens, mut start, mut line) = (&source.text, Vec::new(), 0, 1);
        while start < text.len() {
            let (kind, length) = next_token(&text[start..], has_hash_comments);
            let text = &text[start..start + length];
            tokens.extend(kind.map(|kind| Token { kind, text, start, line }));
            (start, line) = (start + length, line + text.matches('\n').count());
        }
        Self { source, tokens }
    }

    pub(super) fn language(&self) -> SourceLanguage {
        self.source.language
    }

    pub(super) fn is_c_like(&self) -> bool {
        matches!(self.language(), SourceLanguage::C | SourceLanguage::Cpp)
    }

    /// The text of the token `offset` places from the one `at`; empty past either end.
    pub(crate) fn near(&self, at: usize, offset: isize) -> &'a str {
        at.checked_add_signed(offset)
            .and_then(|at| self.tokens.get(at))
            .map_or("", |token| token.text)
    }

    /// The value of a number that begins `at` a token, as in `7`, `10**9` or `1<<30`, and its tokens.
    pub(super) fn constant(&self, at: usize) -> Option<(i128, Range<usize>)> {
        let first = self.tokens[at].integer()?;
        let power = self.tokens.get(at + 2).and_then(|power| power.integer()?.try_into().ok());
        Some(match (first, self.near(at, 1), power) {
            (base, "**", Some(power)) => (base.saturating_pow(power), at..at + 3),
            (1, "<<", Some(power)) => (2i128.saturating_pow(power), at..at + 3),
            _ => (first, at..at + 1),
        })
    }

    /// The numbers above 2 that it spells out, in order of size.
    pub(crate) fn constants(&self) -> Vec<i64> {
        let is_a_power = |at| at >= 2 && self.constant(at - 2).is_some_and(|(_, it)| it.len() > 1);
        let places = (0..self.tokens.len()).filter(|&at| !is_a_power(at));
        let values = places.filter_map(|at| i64::try_from(self.constant(at)?.0).ok());
        BTreeSet::from_iter(values.filter(|&value| value > 2)).into_iter().collect()
    }

    pub(super) fn has(&self, words: &[&str]) -> bool {
        self.tokens.iter().any(|token| words.contains(&token.text))
    }

    /// Whether it is Python that may have a set, or take a hash.
    pub(super) fn may_follow_the_hash_seed(&self) -> bool {
        let opens_a_set = |at: usize| {
            let end = self.expression_end(at + 1, |next| next.text == ":");
            self.tokens[at].text == "{" && end > at + 1 && self.near(end, 0) != ":"
        };
        self.language() == SourceLanguage::Python
            && (self.has(&["set", "frozenset", "hash", "keys"])
                || (0..self.tokens.len()).any(opens_a_set))
    }

    /// The text of a token's line, trimmed.
    pub(super) fn line_of(&self, token: &Token) -> &'a str {
        let text = &self.source.text;
        let start = text[..token.start].rfind('\n').map_or(0, |at| at + 1);
        text[start..].lines().next().unwrap_or_default().trim()
    }

    /// The first token from `from` on that `ends` an expression, outside any bracket opened on the
    /// way; or else the bracket that closes around it.
    pub(super) fn expression_end(&self, from: usize, ends: impl Fn(&Token) -> bool) -> usize {
        let mut depth = 0;
        let length = self.tokens[from..].iter().position(|token| {
            let is_end = depth == 0 && ends(token);
            depth += i32::from(matches!(token.text, "(" | "[" | "{"))
                - i32::from(matches!(token.text, ")" | "]" | "}"));
            is_end || depth < 0
        });
        length.map_or(self.tokens.len(), |length| from + length)
    }

    /// Rewrites the text that some tokens span.
    pub(super) fn wrap(
        &self,
        tokens: Range<usize>,
        rewrite: impl Fn(&str) -> String,
    ) -> Option<Edit> {
        let spanned = self.tokens.get(tokens)?;
        let range = spanned.first()?.start..spanned.last()?.end();
        Some(Edit(range.clone(), rewrite(&self.source.text[range])))
    }

    /// The edits that `edit` makes of single tokens, each given with its place.
    pub(super) fn edits(&self, edit: impl Fn(usize, &Token) -> Option<Edit>) -> Vec<Edit> {
        self.tokens.iter().enumerate().filter_map(|(at, token)| edit(at, token)).collect()
    }

    /// The source after `edits`. Of two that overlap, the first counts.
    pub(super) fn edited(&self, edits: &[Edit]) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| edit.0.start);
        let (mut text, mut done) = (String::new(), 0);
        for Edit(range, new) in edits {
            if range.start >= done {
                text.extend([&self.source.text[done..range.start], new]);
                done = range.end;
            }
        }
        text + &self.source.text[done..]
    }

    pub(super) fn line_number(&self, edit: &Edit) -> usize {
        self.source.text[..edit.0.start].matches('\n').count() + 1
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;

    pub(in crate::engine) fn source(language: SourceLanguage, text: &str) -> SourceFile {
        SourceFile { name: "a".into(), text: text.into(), language }
    }

    #[test]
    fn comments_are_skipped_and_strings_stay_whole() {
        let words = |language, text| {
            Vec::from_iter(Code::new(&source(language, text)).tokens.iter().map(|token| token.text))
                .join("·")
        };
        assert_eq!(
            words(SourceLanguage::C, "#include <a>\nx<<=1e-9/* 1 */+'\\''; // y\n\"a//\""),
            "x·<<=·1e-9·+·'\\''·;·\"a//\""
        );
        assert_eq!(
            words(SourceLanguage::Python, "a//2 # b\n'''c\n'd'''**.5"),
            "a·//·2·'''c\n'd'''·**·.5"
        );
    }

    #[test]
    fn constants_are_read_as_the_languages_write_them() {
        let text = "if (a1 == 777LL || i<42) x = 1e9 + 10 ** 5 - (1<<20) + 1_000; y = 9**99 # 8";
        let constants = Code::new(&source(SourceLanguage::Python, text)).constants();
        assert_eq!(constants, [42, 777, 1000, 100_000, 1 << 20, 1_000_000_000]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_text_survives_its_tokens(text in "[a1.e'\"\\\\/*#<= \n한-]{0,30}", python: bool) {
            let source = source(if python { SourceLanguage::Python } else { SourceLanguage::Cpp }, &text);
            let code = Code::new(&source);
            prop_assert_eq!(code.edited(&code.edits(|_, token| Some(token.becomes(token.text)))), text);
        }
    }
}
