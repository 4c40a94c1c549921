//! A cursor over the tokens of one line. The grammar's parts add their own methods to it.

use super::tokens::{Lexeme, Token};
use super::{Fact, Layout};

pub(super) struct Parser<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    pub layout: &'a Layout,
    /// What the line has said so far.
    pub facts: Vec<Fact>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(tokens: &'a [Token], layout: &'a Layout) -> Self {
        Self { tokens, at: 0, layout, facts: Vec::new() }
    }

    pub(super) fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    pub(super) fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    pub(super) fn sees(&self, texts: &str) -> bool {
        self.peek().is_some_and(|token| token.is_any(texts))
    }

    /// The text of the next token, if it is of this kind.
    pub(super) fn take(&mut self, kind: Lexeme) -> Option<&'a str> {
        let token = self.peek().filter(|token| token.kind == kind)?;
        self.at += 1;
        Some(&token.text)
    }

    /// Steps over a phrase, or stays put. In `is|are all? distinct`, `|` parts the choices for one
    /// token and `?` lets it be absent.
    pub(super) fn eat(&mut self, phrase: &str) -> bool {
        let start = self.at;
        for word in phrase.split(' ') {
            let optional = word.strip_suffix('?');
            if self.sees(optional.unwrap_or(word)) {
                self.at += 1;
            } else if optional.is_none() {
                self.at = start;
                return false;
            }
        }
        self.at > start
    }

    pub(super) fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    pub(super) fn expect(&mut self, phrase: &str) -> Option<()> {
        self.eat(phrase).then_some(())
    }

    /// What the first phrase that is there stands for.
    pub(super) fn choose<T: Copy>(&mut self, phrases: &[(&str, T)]) -> Option<T> {
        phrases.iter().find(|(phrase, _)| self.eat(phrase)).map(|(_, meaning)| *meaning)
    }

    /// Runs `parse`, and undoes it if it fails.
    pub(super) fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (at, facts) = (self.at, self.facts.len());
        let parsed = parse(self);
        if parsed.is_none() {
            self.at = at;
            self.facts.truncate(facts);
        }
        parsed
    }

    /// One or more of `item`, with one of `separators` between them.
    pub(super) fn list<T>(
        &mut self,
        separators: &[&str],
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&mut item)?];
        while let Some(next) =
            self.attempt(|parser| parser.eat_any(separators).then(|| item(parser))?)
        {
            items.push(next);
        }
        Some(items)
    }
}
