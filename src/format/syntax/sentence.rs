//! A constraint line: clauses, each a comparison or a subject with its predicates, and their guards.

use super::parser::Parser;
use super::recognise::recognise;
use super::tokens::Lexeme;
use super::{Condition, Extent, Fact, Name, Term};
use crate::format::expr::{Relation, Unary};

/// What a sentence is about.
pub(super) struct Subjects {
    /// Each is one term, or the parts of a tuple.
    pub items: Vec<Vec<Term>>,
    /// Set where the words say how far a set reaches.
    pub extent: Option<Extent>,
    /// "Each of A and B" speaks of them one by one.
    pub each: bool,
}

impl Subjects {
    pub(super) fn terms(&self) -> Option<Vec<Term>> {
        self.items.iter().map(|item| (item.len() == 1).then(|| item[0].clone())).collect()
    }

    pub(super) fn names(&self) -> Option<Vec<Name>> {
        self.terms()?.iter().map(|term| term.name().cloned()).collect()
    }

    pub(super) fn lengths(&self) -> Option<Vec<Term>> {
        Some(self.names()?.iter().map(|name| name.term().under(Unary::Absolute)).collect())
    }
}

const PREAMBLES: &[&str] = &[
    "it is guaranteed that",
    "that is ,",
    "also|additionally|moreover|furthermore|here ,",
    "in|for a|one|each|every single? input|file|test file|case? ,",
    "for|in each|every query ,",
];
const ASIDES: &[&str] = &[
    ",? for|in each|every|all test? query|queries|case|cases",
    "holds|hold",
    "( defined in the? problem statement )",
];

impl Parser<'_> {
    /// The facts of the whole line; None if any part of it is not understood.
    pub(super) fn constraints(mut self) -> Option<Vec<Fact>> {
        self.list(&[",? and", ",", "."], Self::clause)?;
        self.eat(".");
        self.is_done().then(|| self.facts.into_iter().map(recognise).collect())
    }

    fn clause(&mut self) -> Option<()> {
        self.skip(PREAMBLES);
        self.attempt(Self::kind_of_query);
        let first = self.facts.len();
        let mut guards = self.attempt(Self::leading_guards).unwrap_or_default();
        let is_led = !guards.is_empty();
        self.statement(&mut guards)?;
        // "If i = 1, then A = 0 and B = 0" guards both.
        while is_led
            && self
                .attempt(|parser| {
                    parser.eat_any(&[",? and", ","]).then(|| parser.statement(&mut guards))?
                })
                .is_some()
        {}
        self.skip(ASIDES);
        while let Some(more) = self.attempt(Self::trailing_guards) {
            guards.extend(more);
            self.skip(ASIDES);
        }
        self.facts[first..].iter_mut().try_for_each(|fact| match fact {
            Fact::Holds(_, own) => {
                own.clone_from(&guards);
                Some(())
            }
            _ => {
                // "S_i has exactly one G (1 <= i <= H)" speaks of each row.
                if let Fact::Count { extent, .. } = fact
                    && !guards.is_empty()
                {
                    *extent = Extent::Row;
                }
                guards.iter().all(is_range_of_index).then_some(())
            }
        })
    }

    /// "For each query of the first type,". What follows then holds for its names in every query.
    fn kind_of_query(&mut self) -> Option<()> {
        const WORDS: &str = "each|every|all|a|the|of|in|type|kind|format|form|first|second|third|-";
        let describe = |parser: &mut Self| while parser.eat(WORDS) || parser.word().is_some() {};
        self.expect("for|in")?;
        describe(self);
        self.expect("query|queries")?;
        describe(self);
        self.expect(",|:")
    }

    fn statement(&mut self, guards: &mut Vec<Condition>) -> Option<()> {
        (self.attempt(Self::all_integers))
            .or_else(|| self.attempt(Self::graph_sentence))
            .or_else(|| self.attempt(Self::existence))
            .or_else(|| {
                self.attempt(|parser| {
                    let condition = parser.condition()?;
                    if !matches!(&condition, Condition::Chain(_, relations) if relations.is_empty())
                    {
                        parser.facts.push(condition.fact());
                    }
                    parser.attempt(Self::length_is_defined);
                    Some(())
                })
            })
            .or_else(|| {
                let subjects = self.subjects()?;
                guards.extend(self.attempt(Self::bracketed_guards).unwrap_or_default());
                self.predicates(&subjects)
            })
    }

    /// Values are integers unless something says otherwise, so this adds nothing.
    fn all_integers(&mut self) -> Option<()> {
        const WORDS: &str =
            "all|every|each|the|of|in|given|input|inputs|value|values|number|numbers|other|from";
        self.expect(WORDS)?;
        self.skip(&[WORDS]);
        self.expect("is|are|consists|consist all? of? an? integer|integers")?;
        self.eat("values");
        Some(())
    }

    /// "(|S| is the length of S.)"
    fn length_is_defined(&mut self) -> Option<()> {
        self.expect("(|, where?")?;
        let length = self.term()?;
        self.expect("is|denotes")?;
        self.term().filter(|meaning| *meaning == length)?;
        self.eat(".? )");
        Some(())
    }

    fn guards(&mut self) -> Option<Vec<Condition>> {
        self.list(&[",? and", ","], Self::condition)
    }

    fn bracketed_guards(&mut self) -> Option<Vec<Condition>> {
        self.expect("( for|if? all|each|every?")?;
        self.guards().filter(|_| self.eat(")"))
    }

    /// "for each i", "for all 1 <= i <= N", "for every integer i such that …".
    fn quantifier(
        &mut self,
        guards: fn(&mut Self) -> Option<Vec<Condition>>,
    ) -> Option<Vec<Condition>> {
        self.expect("for all|each|every|any? integer|integers|pair|pairs?")?;
        self.attempt(guards).or_else(|| {
            let is_index = |name: &Name| name.base.len() == 1 && name.indices.is_empty();
            self.list(&[",", "and"], |parser| {
                parser.name().filter(|name| {
                    is_index(name) && parser.layout.named(&name.base).next().is_none()
                })
            })?;
            if self.eat_any(&["such that", "with|satisfying"]) {
                return guards(self);
            }
            Some(self.attempt(Self::bracketed_guards).unwrap_or_default())
        })
    }

    fn leading_guards(&mut self) -> Option<Vec<Condition>> {
        // A comma ends these guards, so it cannot part them.
        let guards = |parser: &mut Self| parser.list(&["and"], Self::condition);
        if self.sees("for") {
            return self.quantifier(guards).filter(|_| self.eat(",|:"));
        }
        let ending = if self.eat("if|when|whenever") { ",? then?" } else { "then" };
        guards(self).filter(|_| self.eat(ending))
    }

    fn trailing_guards(&mut self) -> Option<Vec<Condition>> {
        self.eat(",|.");
        if self.sees("(") {
            return self.bracketed_guards();
        }
        if self.eat("if|when|whenever") { self.guards() } else { self.quantifier(Self::guards) }
    }

    fn subjects(&mut self) -> Option<Subjects> {
        let each = self.eat("each|every of?");
        self.skip(&["each|every|all|both of?", "the? given? pair|pairs|sequence|sequences|string|strings|point|points|values|elements|integers|tuples|edges of|in?"]);
        let of_characters = self.eat("the? character|characters|letter|letters|digit|digits of|in");
        let of_lengths = self.eat("the? lengths of");
        let mut extent = of_characters.then_some(Extent::Row);
        let mut items = self.list(&[",? and", ","], |parser| {
            let span = parser.attempt(Self::span).or_else(|| {
                parser.attempt(|parser| {
                    // "P = (P_1, ..., P_N)" names the row twice.
                    parser.attempt(|parser| parser.name().filter(|_| parser.eat("=")));
                    parser.expect("(")?;
                    parser.span().filter(|_| parser.eat(")"))
                })
            });
            if let Some((name, reach)) = span {
                extent = Some(reach);
                return Some(vec![name.term()]);
            }
            let is_verb = parser.sees("is|are|has|satisfies|does|which|each");
            parser.attempt(Self::tuple).or_else(|| Some(vec![parser.term().filter(|_| !is_verb)?]))
        })?;
        // "The length of S, |S|, …" names one thing twice.
        items.dedup();
        for term in items.iter_mut().flatten() {
            if of_characters {
                *term = self.layout.characters(term.name()?).term();
            } else if of_lengths {
                *term = term.clone().under(Unary::Absolute);
            }
        }
        Some(Subjects { items, extent, each })
    }

    /// "There is at least one i such that t_i = 2", and "… one query of type 2".
    fn existence(&mut self) -> Option<()> {
        self.eat("there is|are|exist|exists");
        let (relation, amount) = self.quantity()?;
        let (name, word) = if self.eat("query|queries in|of the? format|type|form") {
            let example = self.take(Lexeme::Quote).or_else(|| self.take(Lexeme::Number))?;
            self.eat("is|are given");
            (self.layout.query_type()?, example.split(' ').next()?.to_owned())
        } else {
            self.skip(&["pair|pairs|index|indices|integer|integers|of"]);
            let start = self.at;
            self.attempt(Self::tuple)
                .map(drop)
                .or_else(|| self.attempt(Self::guards).map(drop))
                .or_else(|| self.name().map(drop))?;
            self.attempt(Self::bracketed_guards);
            let indices = &self.tokens[start..self.at];
            self.expect("such that")?;
            let name = self.name().filter(|name| !name.indices.is_empty())?;
            let is_bound = |index: &Term| {
                indices.iter().any(|token| Some(token.text.as_str()) == index.word())
            };
            name.indices.iter().all(is_bound).then_some(())?;
            self.expect("=|is")?;
            (name, self.word()?)
        };
        self.facts.push(Fact::Count { name, word, relation, amount, extent: Extent::Case });
        Some(())
    }

    /// "exactly 2", "at least one", "two or more".
    pub(super) fn quantity(&mut self) -> Option<(Relation, Term)> {
        let before = self.choose(&[
            ("exactly", Relation::Equal),
            ("at least", Relation::AtLeast),
            ("at most", Relation::AtMost),
        ]);
        let amount = self.amount()?;
        let after = [("or more", Relation::AtLeast), ("or fewer|less", Relation::AtMost)];
        Some((before.or_else(|| self.choose(&after))?, amount))
    }

    /// A quoted word, or a number as a word.
    pub(super) fn word(&mut self) -> Option<String> {
        self.take(Lexeme::Quote).or_else(|| self.take(Lexeme::Number)).map(String::from)
    }
}

/// `1 <= i <= N`, which a fact about a whole row can do without.
fn is_range_of_index(guard: &Condition) -> bool {
    let is_index = |term: &Term| matches!(term.word(), Some("i" | "j" | "k"));
    matches!(guard, Condition::Chain(..))
        && guard.links().all(|(left, relation, right)| {
            relation != Relation::Equal && (is_index(left) || is_index(right))
        })
}
