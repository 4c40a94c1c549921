//! What a sentence can say of its subjects. The phrases combine freely, so "is a string of length
//! N consisting of digits" is three of them.

use super::parser::Parser;
use super::sentence::Subjects;
use super::{Condition, Fact, Name, Noun, Term};
use crate::format::expr::{Binary, Relation};

const LINKS: &[&str] =
    &[",", "each? of? which", "is|are|a|an|and|that|all|also|both|each|either|be|must"];
const COMPARISONS: &[(&str, Relation)] = &[
    ("at most", Relation::AtMost),
    ("does|do? not exceed|exceeding", Relation::AtMost),
    ("no|not more|greater|larger than", Relation::AtMost),
    ("less than or equal to", Relation::AtMost),
    ("at least", Relation::AtLeast),
    ("no|not less|smaller than", Relation::AtLeast),
    ("greater than or equal to", Relation::AtLeast),
    ("less|smaller than", Relation::Less),
    ("greater|more|larger than", Relation::Greater),
    ("not equal to", Relation::Differs),
    ("different from", Relation::Differs),
    ("equal|equals to?", Relation::Equal),
    ("positive", Relation::Greater),
    ("negative", Relation::Less),
    ("non - negative", Relation::AtLeast),
    ("nonnegative", Relation::AtLeast),
    ("non - zero", Relation::Differs),
];

type Predicate<'a> = fn(&mut Parser<'a>, &Subjects) -> Option<()>;

impl<'a> Parser<'a> {
    pub(super) fn predicates(&mut self, subjects: &Subjects) -> Option<()> {
        let all: [Predicate<'a>; 13] = [
            Self::noun,
            Self::length,
            Self::characters,
            Self::decimals,
            Self::count,
            Self::set,
            Self::permutation,
            Self::graph_of_pair,
            Self::divisibility,
            Self::comparison,
            Self::satisfying,
            Self::spaces,
            Self::values,
        ];
        let mut next = || {
            self.attempt(|parser| {
                parser.skip(LINKS);
                all.iter()
                    .find_map(|predicate| parser.attempt(|parser| predicate(parser, subjects)))
            })
        };
        next()?;
        while next().is_some() {}
        Some(())
    }

    pub(super) fn say_of_each(
        &mut self,
        subjects: &Subjects,
        fact: impl Fn(Name) -> Fact,
    ) -> Option<()> {
        self.facts.extend(subjects.names()?.into_iter().map(fact));
        Some(())
    }

    pub(super) fn hold_for_each(
        &mut self,
        terms: Vec<Term>,
        condition: impl Fn(Term) -> Condition,
    ) {
        self.facts.extend(terms.into_iter().map(|term| condition(term).fact()));
    }

    fn noun(&mut self, subjects: &Subjects) -> Option<()> {
        if self.eat("sequence|sequences of?") {
            return Some(());
        }
        let nouns = [
            ("integer|integers", Noun::Integer),
            ("real|decimal number|numbers", Noun::Real),
            ("string|strings", Noun::String),
        ];
        let noun = self.choose(&nouns)?;
        // "S is a string S of length 3".
        self.attempt(|parser| parser.term().filter(|again| subjects.items == [[again.clone()]]));
        let names = subjects.items.iter().flatten().filter_map(Term::name);
        self.facts.extend(names.map(|name| Fact::Is(name.clone(), noun)));
        Some(())
    }

    fn length(&mut self, subjects: &Subjects) -> Option<()> {
        let lengths = subjects.lengths()?;
        if self.eat_any(&["non - empty", "nonempty", "not empty"]) {
            self.hold_for_each(lengths, |length| {
                Condition::compare(1.into(), Relation::AtMost, length)
            });
        } else if let Some(rest) =
            self.choose(&[("of? odd -? length", 1), ("of? even -? length", 0)])
        {
            self.hold_for_each(lengths, |length| remainder(length, 2.into(), rest));
        } else if self.eat("have|has|of the? same|equal length|lengths") {
            self.all_equal(lengths)?;
        } else if self.eat("of|with|has|have|having|whose a? length|lengths of|is?") {
            let ranges = self.list(&["and"], |parser| parser.range(lengths.clone()));
            if ranges.is_none() {
                let amounts = self.amounts(lengths.len())?;
                let equal =
                    |(length, amount)| Condition::compare(length, Relation::Equal, amount).fact();
                self.facts.extend(lengths.into_iter().zip(amounts).map(equal));
            }
        } else {
            self.eat("of|with|has|have");
            let length = self.amount().filter(|_| self.eat("-? character|characters|letter"))?;
            self.hold_for_each(lengths, |own| {
                Condition::compare(own, Relation::Equal, length.clone())
            });
        }
        Some(())
    }

    /// "N and M, respectively", or one amount for all.
    fn amounts(&mut self, count: usize) -> Option<Vec<Term>> {
        let listed = self.attempt(|parser| {
            let amounts = parser.list(&[",? and", ","], |parser| {
                (!parser.sees("respectively")).then(|| parser.amount())?
            })?;
            (amounts.len() == count && parser.eat(",? respectively")).then_some(amounts)
        });
        listed.or_else(|| Some(vec![self.amount()?; count]))
    }

    fn all_equal(&mut self, terms: Vec<Term>) -> Option<()> {
        let relations = vec![Relation::Equal; terms.len().checked_sub(2)? + 1];
        self.facts.push(
            Condition::Chain(terms.into_iter().map(|term| vec![term]).collect(), relations).fact(),
        );
        Some(())
    }

    fn comparison(&mut self, subjects: &Subjects) -> Option<()> {
        let terms = subjects.terms()?;
        self.attempt(|parser| parser.range(terms.clone()))
            .or_else(|| self.expect("equal").and_then(|()| self.all_equal(terms)))
    }

    /// "between 1 and 10 (inclusive)", "at most N", "positive".
    fn range(&mut self, terms: Vec<Term>) -> Option<()> {
        if self.eat("between|from") {
            let least = self.amount().filter(|_| self.eat("and|to|through"))?;
            let most = self.amount()?;
            self.eat_any(&["( both? inclusive )", ",? both? inclusive"]);
            self.facts.push(
                Condition::Chain(vec![vec![least], terms, vec![most]], vec![Relation::AtMost; 2])
                    .fact(),
            );
            return Some(());
        }
        let relation = self.choose(COMPARISONS)?;
        let is_sign = self.tokens[self.at - 1].is_any("positive|negative|nonnegative|zero");
        let bound = if is_sign { 0.into() } else { self.amount()? };
        self.hold_for_each(terms, |term| Condition::compare(term, relation, bound.clone()));
        Some(())
    }

    fn satisfying(&mut self, _: &Subjects) -> Option<()> {
        self.eat_any(&["satisfying|satisfies|satisfy", "such that"]).then_some(())?;
        let condition = self.condition()?;
        self.facts.push(condition.fact());
        Some(())
    }

    fn divisibility(&mut self, subjects: &Subjects) -> Option<()> {
        let terms = subjects.terms()?;
        if self.eat("prime|primes number|numbers?") {
            self.hold_for_each(terms, Condition::Prime);
            return Some(());
        }
        let (divisor, rest) = match self
            .choose(&[("even number|numbers?", 0), ("odd number|numbers?", 1)])
        {
            Some(rest) => (2.into(), rest),
            None => {
                (self.expect("multiple|multiples|divisible of|by").and_then(|()| self.term())?, 0)
            }
        };
        self.hold_for_each(terms, |term| remainder(term, divisor.clone(), rest));
        Some(())
    }

    fn decimals(&mut self, subjects: &Subjects) -> Option<()> {
        self.eat_any(&["has|have|with", "given with|to", "representable using|with"])
            .then_some(())?;
        let exactly = !self.eat_any(&["at most", "up to"]);
        self.eat("exactly");
        let places = u32::try_from(self.amount()?.small()?).ok()?;
        let phrases = [
            "decimals",
            "decimal place|places|digit|digits?",
            "digit|digits after the decimal point",
        ];
        self.eat_any(&phrases).then_some(())?;
        self.eat("in the? input");
        self.say_of_each(subjects, |name| Fact::Decimals { name, places, exactly })
    }

    fn spaces(&mut self, subjects: &Subjects) -> Option<()> {
        let spaced = self.choose(&[("has|have no spaces", false), ("has|have spaces", true)])?;
        self.say_of_each(subjects, |name| Fact::Spaces(name, spaced))
    }
}

fn remainder(term: Term, divisor: Term, rest: i64) -> Condition {
    Condition::compare(term.with(Binary::Remainder, divisor), Relation::Equal, rest.into())
}
