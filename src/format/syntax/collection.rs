//! What a sentence can say of all the values of a name together.

use super::parser::Parser;
use super::sentence::Subjects;
use super::tokens::Lexeme;
use super::{Atom, Condition, Extent, Fact, Name, Term};
use crate::format::expr::{Expr, Relation, Unary};

const ORDERS: &[(&str, Relation)] = &[
    ("sorted? in? strictly? decreasing order?", Relation::Greater),
    ("sorted? in? descending order?", Relation::AtLeast),
    ("sorted? in? non - increasing order?", Relation::AtLeast),
    ("sorted? in? non - decreasing order?", Relation::AtMost),
    ("sorted? in? ascending order?", Relation::AtMost),
    ("sorted? in? strictly? increasing order?", Relation::Less),
    ("sorted|nondecreasing", Relation::AtMost),
];

impl Parser<'_> {
    /// `has exactly 1 'G'`, "contains at least one occurrence of 1".
    pub(super) fn count(&mut self, subjects: &Subjects) -> Option<()> {
        let is_prose =
            self.choose(&[("has|have", false), ("contains|contain|containing", true)])?;
        let counts = self.list(&[",? and", ","], |parser| {
            let quantity = parser.attempt(Self::quantity);
            parser.skip(&["occurrence|occurrences of", "the? character|characters|letter|letters"]);
            let word = if quantity.is_some() {
                parser.word()?
            } else {
                parser.take(Lexeme::Quote)?.to_owned()
            };
            parser.eat("s");
            Some((quantity.unwrap_or((Relation::AtLeast, 1.into())), word))
        })?;
        let extent = self.extent().or(subjects.extent);
        for ((relation, amount), word) in counts {
            self.say_of_each(subjects, |name| {
                let of_one_row = (is_prose || subjects.each) && !name.indices.is_empty();
                let extent = extent.unwrap_or(if of_one_row { Extent::Row } else { Extent::Case });
                Fact::Count { name, word: word.clone(), relation, amount: amount.clone(), extent }
            })?;
        }
        Some(())
    }

    pub(super) fn set(&mut self, subjects: &Subjects) -> Option<()> {
        if let Some(order) = self.choose(ORDERS) {
            return self.say_of_each(subjects, |name| Fact::Order(name, order));
        }
        self.expect("pairwise|mutually? distinct|different|unique")?;
        self.eat_any(&["from each other", "from one another"]);
        (!self.sees("from")).then_some(())?;
        let extent = self.extent().or(subjects.extent);
        let names = |item: &Vec<Term>| item.iter().map(|term| term.name().cloned()).collect();
        let members: Vec<Vec<Name>> = subjects.items.iter().map(names).collect::<Option<_>>()?;
        if subjects.each {
            self.facts
                .extend(members.into_iter().map(|member| Fact::Distinct(vec![member], extent)));
        } else {
            self.facts.push(Fact::Distinct(members, extent));
        }
        Some(())
    }

    pub(super) fn permutation(&mut self, subjects: &Subjects) -> Option<()> {
        let is_listed = self.eat("contains|containing each? of?");
        if !is_listed {
            self.expect("permutation|permutations|rearrangement")?;
            if self
                .attempt(|parser| parser.expect("of length").and_then(|()| parser.term()))
                .is_some()
                || !self.eat("of")
            {
                return self.say_of_each(subjects, Fact::Permutation);
            }
        }
        if self.peek()?.kind == Lexeme::Quote {
            self.rearranged_letters(subjects)?;
        } else {
            self.skip(&["the", "integers|numbers", "from"]);
            let bracket = self.eat("(|{");
            let first = self.term()?;
            self.attempt(|parser| {
                parser.expect(",").and_then(|()| parser.list(&[","], Self::term))
            });
            self.eat_any(&[",? ... ,?", "to|through"]).then_some(())?;
            let last = self.term().filter(|_| !bracket || self.eat(")|}"))?;
            self.hold_for_each(subjects.terms()?, |term| {
                Condition::between(first.clone(), term, last.clone())
            });
            self.say_of_each(subjects, Fact::Permutation)?;
        }
        (!is_listed || self.eat("exactly once each?")).then_some(())
    }

    /// `is one of push pop`, "is 0 or 1", "is 3".
    pub(super) fn values(&mut self, subjects: &Subjects) -> Option<()> {
        let follows_verb = self.tokens[self.at - 1].is_any("is|are|either|be");
        let values = if self.eat("one of the? following? :?") {
            self.words()?
        } else {
            self.attempt(Self::bare_characters)
                .or_else(|| self.literals())
                .filter(|_| follows_verb)?
        };
        self.hold_for_each(subjects.terms()?, |term| match (&term, &values[..]) {
            (Expr::Unary(Unary::Absolute, _), [value]) => {
                Condition::compare(term, Relation::Equal, value.clone())
            }
            _ => Condition::OneOf(term, values.clone()),
        });
        Some(())
    }

    /// `. or #`, from a copy that has lost the font in which they stood.
    fn bare_characters(&mut self) -> Option<Vec<Term>> {
        let character = |parser: &mut Self| {
            let token =
                parser.peek().filter(|token| token.spaced && token.text.chars().count() == 1)?;
            let is_bare = token.kind == Lexeme::Sign
                || (token.kind == Lexeme::Word
                    && parser.layout.named(&token.text).next().is_none());
            parser.at += 1;
            let ends_there = parser.is_done() || parser.sees(",|or|.");
            (is_bare && ends_there).then(|| Expr::Leaf(Atom::Quote(token.text.clone())))
        };
        self.list(&[",? or", ","], character).filter(|characters| characters.len() > 1)
    }

    /// The rest of the line as words that blanks or commas part.
    fn words(&mut self) -> Option<Vec<Term>> {
        let mut rest = &self.tokens[self.at..];
        if let [open, inside @ .., close] = rest
            && open.is("{")
            && close.is("}")
            && !inside.is_empty()
        {
            rest = inside;
        }
        if let [before @ .., stop] = rest
            && stop.is(".")
            && !stop.spaced
        {
            rest = before;
        }
        let is_prose = rest.iter().any(|token| token.is(",") || token.kind == Lexeme::Quote);
        let mut words: Vec<String> = Vec::new();
        for (at, token) in rest.iter().enumerate() {
            let is_apart = at == 0 || token.spaced || rest[at - 1].is(",");
            match words.last_mut() {
                _ if token.is("...") || (at > 1 && token.is_any("is|are")) => return None,
                _ if token.is(",") || (is_prose && token.is_any("or|and")) => {}
                Some(_) if is_prose && matches!(token.kind, Lexeme::Relation(_)) => return None,
                Some(word) if !is_apart => *word += &token.text,
                _ => words.push(token.text.clone()),
            }
        }
        self.at = self.tokens.len();
        (!words.is_empty())
            .then(|| words.into_iter().map(|word| Expr::Leaf(Atom::Quote(word))).collect())
    }
}
