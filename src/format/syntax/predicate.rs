//! What a sentence can say of its subjects. The phrases combine freely, so "is a string of length
//! N consisting of digits" is three of them.

use super::parser::Parser;
use super::sentence::Subjects;
use super::tokens::Kind;
use super::{Atom, Condition, Extent, Fact, Name, Noun, Term};
use crate::format::expr::{Binary, Expr, Relation, Unary};

const LINKS: &[&str] =
    &[",", "each? of? which", "is|are|a|an|and|that|all|also|both|each|either|be|must"];
const ORDERS: &[(&str, Relation)] = &[
    ("sorted? in? strictly? decreasing order?", Relation::Greater),
    ("sorted? in? descending order?", Relation::AtLeast),
    ("sorted? in? non - increasing order?", Relation::AtLeast),
    ("sorted? in? non - decreasing order?", Relation::AtMost),
    ("sorted? in? ascending order?", Relation::AtMost),
    ("sorted? in? strictly? increasing order?", Relation::Less),
    ("sorted|nondecreasing", Relation::AtMost),
];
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

    fn hold_for_each(&mut self, terms: Vec<Term>, condition: impl Fn(Term) -> Condition) {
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
            self.list(&["and"], |parser| parser.attempt(|parser| parser.range(lengths.clone())))
                .map(drop)
                .or_else(|| {
                    let length = self.amount()?;
                    self.hold_for_each(lengths, |own| {
                        Condition::compare(own, Relation::Equal, length.clone())
                    });
                    Some(())
                })?;
        } else {
            self.eat("of|with|has|have");
            let length = self.amount().filter(|_| self.eat("-? character|characters|letter"))?;
            self.hold_for_each(lengths, |own| {
                Condition::compare(own, Relation::Equal, length.clone())
            });
        }
        Some(())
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

    /// `has exactly 1 'G'`, "contains at least one occurrence of 1".
    fn count(&mut self, subjects: &Subjects) -> Option<()> {
        let is_prose =
            self.choose(&[("has|have", false), ("contains|contain|containing", true)])?;
        let counts = self.list(&[",? and", ","], |parser| {
            let quantity = parser.attempt(Self::quantity);
            parser.skip(&["occurrence|occurrences of", "the? character|characters|letter|letters"]);
            let word = if quantity.is_some() {
                parser.word()?
            } else {
                parser.take(Kind::Quote)?.to_owned()
            };
            parser.eat("s");
            Some((quantity.unwrap_or((Relation::AtLeast, 1.into())), word))
        })?;
        let extent = self.extent().or(subjects.extent);
        for ((relation, amount), word) in counts {
            self.say_of_each(subjects, |name| {
                let of_one_row = is_prose && !name.indices.is_empty();
                let extent = extent.unwrap_or(if of_one_row { Extent::Row } else { Extent::Case });
                Fact::Count { name, word: word.clone(), relation, amount: amount.clone(), extent }
            })?;
        }
        Some(())
    }

    fn set(&mut self, subjects: &Subjects) -> Option<()> {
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

    fn permutation(&mut self, subjects: &Subjects) -> Option<()> {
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
        if self.peek()?.kind == Kind::Quote {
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
    fn values(&mut self, subjects: &Subjects) -> Option<()> {
        let follows_verb = self.tokens[self.at - 1].is_any("is|are|either|be");
        let values = if self.eat("one of the? following? :?") {
            self.words()?
        } else {
            self.literals().filter(|_| follows_verb)?
        };
        self.hold_for_each(subjects.terms()?, |term| match (&term, &values[..]) {
            (Expr::Unary(Unary::Absolute, _), [value]) => {
                Condition::compare(term, Relation::Equal, value.clone())
            }
            _ => Condition::OneOf(term, values.clone()),
        });
        Some(())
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
        let is_prose = rest.iter().any(|token| token.is(",") || token.kind == Kind::Quote);
        let mut words: Vec<String> = Vec::new();
        for (at, token) in rest.iter().enumerate() {
            let is_apart = at == 0 || token.spaced || rest[at - 1].is(",");
            match words.last_mut() {
                _ if token.is("...") || (at > 1 && token.is_any("is|are")) => return None,
                _ if token.is(",") || (is_prose && token.is_any("or|and")) => {}
                Some(_) if is_prose && matches!(token.kind, Kind::Relation(_)) => return None,
                Some(word) if !is_apart => *word += &token.text,
                _ => words.push(token.text.clone()),
            }
        }
        self.at = self.tokens.len();
        (!words.is_empty())
            .then(|| words.into_iter().map(|word| Expr::Leaf(Atom::Quote(word))).collect())
    }
}

fn remainder(term: Term, divisor: Term, rest: i64) -> Condition {
    Condition::compare(term.with(Binary::Remainder, divisor), Relation::Equal, rest.into())
}
