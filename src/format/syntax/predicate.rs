//! What a constraint can say of its subjects: `is distinct`, `consists of [a-z]`, `has 3 decimals`.

use super::parser::Parser;
use super::tokens::Lexeme;
use super::{Atom, Condition, Extent, Fact, Name, Noun, Term};
use crate::format::expr::{Expr, Relation, Unary};
use crate::format::pattern;

const ORDERS: &[(&str, Relation)] = &[
    ("sorted", Relation::AtMost),
    ("increasing", Relation::Less),
    ("decreasing", Relation::Greater),
    ("non - increasing", Relation::AtLeast),
];

/// What a constraint is about.
pub(super) struct Subjects {
    /// Each is one term, or the parts of a tuple.
    pub items: Vec<Vec<Term>>,
    /// Set where the way that they are written says how far a set reaches.
    pub extent: Option<Extent>,
}

impl Subjects {
    fn terms(&self) -> Option<Vec<Term>> {
        self.items.iter().map(|item| (item.len() == 1).then(|| item[0].clone())).collect()
    }

    fn names(&self) -> Option<Vec<Name>> {
        self.terms()?.iter().map(|term| term.name().cloned()).collect()
    }
}

impl Parser<'_> {
    pub(super) fn subjects(&mut self) -> Option<Subjects> {
        let of_characters = self.eat("characters of");
        let mut extent = of_characters.then_some(Extent::Row);
        let mut items = self.list(&[","], |parser| {
            let span = parser.attempt(|parser| {
                let is_bracketed = parser.eat("(");
                parser.span().filter(|_| !is_bracketed || parser.eat(")"))
            });
            if let Some((name, reach)) = span {
                extent = Some(reach);
                return Some(vec![name.term()]);
            }
            parser.attempt(Self::tuple).or_else(|| Some(vec![parser.term()?]))
        })?;
        for term in items.iter_mut().flatten().filter(|_| of_characters) {
            *term = self.layout.characters(term.name()?).term();
        }
        Some(Subjects { items, extent })
    }

    pub(super) fn predicate(&mut self, subjects: &Subjects) -> Option<()> {
        if self.eat("matches") {
            let pattern = self.take(Lexeme::Pattern)?;
            self.say_of_each(subjects, |name| Fact::Matches(name, pattern.to_owned()))
        } else if self.eat("consists|consist of") {
            let alphabet = pattern::class(self.take(Lexeme::Pattern)?)?;
            self.say_of_each(subjects, |name| Fact::Alphabet(name, alphabet.clone()))
        } else if self.eat("has|have") {
            let all = [Self::spaces, Self::decimals, Self::count];
            all.iter().find_map(|predicate| self.attempt(|parser| predicate(parser, subjects)))
        } else {
            self.expect("is|are")?;
            let all = [Self::set, Self::noun, Self::graph_of_pair, Self::values];
            all.iter().find_map(|predicate| self.attempt(|parser| predicate(parser, subjects)))
        }
    }

    fn say_of_each(&mut self, subjects: &Subjects, fact: impl Fn(Name) -> Fact) -> Option<()> {
        self.facts.extend(subjects.names()?.into_iter().map(fact));
        Some(())
    }

    fn hold_for_each(
        &mut self,
        subjects: &Subjects,
        condition: impl Fn(Term) -> Condition,
    ) -> Option<()> {
        self.facts.extend(subjects.terms()?.into_iter().map(|term| condition(term).fact()));
        Some(())
    }

    fn spaces(&mut self, subjects: &Subjects) -> Option<()> {
        let spaced = self.choose(&[("no spaces", false), ("spaces", true)])?;
        self.say_of_each(subjects, |name| Fact::Spaces(name, spaced))
    }

    fn decimals(&mut self, subjects: &Subjects) -> Option<()> {
        let exactly = !self.eat("at most");
        let places = u32::try_from(self.term()?.small()?).ok().filter(|_| self.eat("decimals"))?;
        self.say_of_each(subjects, |name| Fact::Decimals { name, places, exactly })
    }

    /// `exactly 1 'G'`.
    fn count(&mut self, subjects: &Subjects) -> Option<()> {
        let ways = [
            ("exactly", Relation::Equal),
            ("at least", Relation::AtLeast),
            ("at most", Relation::AtMost),
        ];
        let (relation, amount) = (self.choose(&ways)?, self.term()?);
        let word = self.take(Lexeme::Quote).or_else(|| self.take(Lexeme::Number))?;
        let extent = self.extent().or(subjects.extent).unwrap_or(Extent::Case);
        self.say_of_each(subjects, |name| Fact::Count {
            name,
            word: word.into(),
            relation,
            amount: amount.clone(),
            extent,
        })
    }

    fn set(&mut self, subjects: &Subjects) -> Option<()> {
        if let Some(order) = self.choose(ORDERS) {
            return self.say_of_each(subjects, |name| Fact::Order(name, order));
        }
        self.expect("distinct")?;
        let extent = self.extent().or(subjects.extent);
        let names = |item: &Vec<Term>| item.iter().map(|term| term.name().cloned()).collect();
        self.facts
            .push(Fact::Distinct(subjects.items.iter().map(names).collect::<Option<_>>()?, extent));
        Some(())
    }

    fn noun(&mut self, subjects: &Subjects) -> Option<()> {
        if self.eat("prime") {
            return self.hold_for_each(subjects, Condition::Prime);
        } else if self.eat("a permutation") {
            return self.say_of_each(subjects, Fact::Permutation);
        }
        let noun = self.choose(&[
            ("an integer", Noun::Integer),
            ("a real number", Noun::Real),
            ("a string", Noun::String),
        ])?;
        self.say_of_each(subjects, |name| Fact::Is(name, noun))
    }

    /// `is one of push pop`, "is 0 or 1", "is 3".
    pub(super) fn values(&mut self, subjects: &Subjects) -> Option<()> {
        let values = if self.eat("one of") {
            self.words()?
        } else {
            self.attempt(Self::bare_characters).or_else(|| self.literals())?
        };
        self.hold_for_each(subjects, |term| match (&term, &values[..]) {
            (Expr::Unary(Unary::Absolute, _), [value]) => {
                Condition::compare(term, Relation::Equal, value.clone())
            }
            _ => Condition::OneOf(term, values.clone()),
        })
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
                _ if token.is("...")
                    || (at == 0 && token.is("the"))
                    || (at > 1 && token.is_any("is|are")) =>
                {
                    return None;
                }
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
