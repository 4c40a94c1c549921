//! The characters of a string, as a class like `[a-z]` or in words.

use super::parser::Parser;
use super::sentence::Subjects;
use super::tokens::Lexeme;
use super::{Atom, Condition, Extent, Fact};
use crate::format::expr::{Expr, Relation, Unary};
use crate::format::pattern;

const NOUNS: &str =
    "English|Latin|letter|letters|alphabet|alphabets|alphabetic|character|characters";

impl Parser<'_> {
    pub(super) fn characters(&mut self, subjects: &Subjects) -> Option<()> {
        if self.eat("matches") {
            let pattern = self.take(Lexeme::Pattern)?;
            return self.say_of_each(subjects, |name| Fact::Matches(name, pattern.to_owned()));
        }
        if let Some(at_end) = self.choose(&[
            ("ends|end|ending with", true),
            ("begins|starts|beginning|starting with", false),
        ]) {
            let words = self.list(&[",? or", ","], |parser| parser.take(Lexeme::Quote))?;
            let any = words.into_iter().map(regex_lite::escape).collect::<Vec<_>>().join("|");
            let pattern = if at_end { format!(".*({any})") } else { format!("({any}).*") };
            return self.say_of_each(subjects, |name| Fact::Matches(name, pattern.clone()));
        }
        let verbs = [
            "consists|consist|consisting|composed|made only|solely|up? of only?",
            "contains|contain|containing only",
            "of",
        ];
        let is_one = !self.eat_any(&verbs);
        // "is a lowercase letter" names a class, where "is 'a'" would name a value.
        (!is_one || self.sees("lowercase|uppercase|English|digit")).then_some(())?;
        let mut alphabet = self.alphabet()?;
        self.eat("only");
        alphabet.sort_unstable();
        alphabet.dedup();
        if is_one {
            let values: Vec<_> =
                alphabet.iter().map(|letter| Expr::Leaf(Atom::Quote(letter.to_string()))).collect();
            self.facts.extend(
                subjects
                    .terms()?
                    .into_iter()
                    .map(|term| Condition::OneOf(term, values.clone()).fact()),
            );
            return Some(());
        }
        self.say_of_each(subjects, |name| Fact::Alphabet(name, alphabet.clone()))
    }

    fn alphabet(&mut self) -> Option<Vec<char>> {
        if let Some(class) = self.take(Lexeme::Pattern) {
            return pattern::class(class);
        }
        Some(self.list(&[",? and|or", ","], Self::class)?.concat())
    }

    /// "lowercase English letters", "digits from 1 through 9", "the character X".
    fn class(&mut self) -> Option<Vec<char>> {
        self.skip(&["the|a|an"]);
        let start = self.at;
        self.skip(&[NOUNS]);
        let kinds = [
            ("lowercase|small", ('a', 'z')),
            ("lower -? case", ('a', 'z')),
            ("uppercase|capital", ('A', 'Z')),
            ("upper -? case", ('A', 'Z')),
            ("decimal? digit|digits", ('0', '9')),
        ];
        let kind = self.choose(&kinds);
        self.skip(&[NOUNS]);
        let is_english = self.tokens[start..self.at].iter().any(|token| token.is("English"));
        let listed = self.attempt(|parser| {
            let bracket = parser.eat("(");
            parser.eat("from|between");
            let is_between = parser.tokens[parser.at - 1].is("between");
            parser
                .letters(if is_between { "and" } else { "to|through|-" })
                .filter(|_| !bracket || parser.eat(")"))
        });
        self.eat("( inclusive )");
        listed
            .or_else(|| kind.map(|(first, last)| (first..=last).collect()))
            .or_else(|| is_english.then(|| ('A'..='Z').chain('a'..='z').collect()))
    }

    /// `'a'`, `'a' to 'e'` or `'a', 'b', ..., 'z'`.
    fn letters(&mut self, through: &str) -> Option<Vec<char>> {
        let first = self.letter()?;
        let last = self.attempt(|parser| {
            if !parser.eat(through) {
                parser.attempt(|parser| parser.expect(",").and_then(|()| parser.letter()));
                parser.expect(",? ... ,? and|or?")?;
            }
            parser.letter()
        });
        self.eat("s");
        let last = last.unwrap_or(first);
        (first == last || first < last && last.is_ascii()).then(|| (first..=last).collect())
    }

    fn letter(&mut self) -> Option<char> {
        // Where a copy has lost the quotes, a lone letter or sign stands for itself.
        let token = self
            .peek()
            .filter(|token| !token.is_any(",|(|)") || self.at + 1 == self.tokens.len())?;
        let ends_sentence = token.is(".") && !token.spaced;
        self.at += 1;
        let is_subject = token.kind == Lexeme::Word && self.sees("is|are|has|contains|consists");
        token.text.parse().ok().filter(|_| !ends_sentence && !is_subject)
    }

    /// "a permutation of 'a', 'b', ..., 'z'", or of the letters of a word.
    pub(super) fn rearranged_letters(&mut self, subjects: &Subjects) -> Option<()> {
        let letters = self
            .attempt(Self::alphabet)
            .or_else(|| Some(self.take(Lexeme::Quote)?.chars().collect()))?;
        let names = subjects.names()?;
        let mut alphabet = letters.clone();
        alphabet.sort_unstable();
        alphabet.dedup();
        (alphabet.len() == letters.len()).then_some(())?;
        if names.len() == letters.len() && !subjects.each {
            let values: Vec<_> =
                letters.iter().map(|letter| Expr::Leaf(Atom::Quote(letter.to_string()))).collect();
            self.facts.extend(
                names.iter().map(|name| Condition::OneOf(name.term(), values.clone()).fact()),
            );
            self.facts
                .push(Fact::Distinct(names.into_iter().map(|name| vec![name]).collect(), None));
            return Some(());
        }
        for name in names {
            let length = name.term().under(Unary::Absolute);
            self.facts.push(
                Condition::compare(length, Relation::Equal, (letters.len() as i64).into()).fact(),
            );
            self.facts
                .push(Fact::Distinct(vec![vec![self.layout.characters(&name)]], Some(Extent::Row)));
            self.facts.push(Fact::Alphabet(name, alphabet.clone()));
        }
        Some(())
    }
}
