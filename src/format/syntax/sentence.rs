//! A constraint line: clauses, each a comparison or a subject with its predicate, and their guards.

use super::parser::Parser;
use super::recognise::recognise;
use super::{Condition, Extent, Fact, Layout, Term, tokens};
use crate::format::expr::Relation;

/// What one constraint says, in plain notation.
pub(in crate::format) fn facts(line: &str, layout: &Layout) -> Option<Vec<Fact>> {
    Parser::new(&tokens::split(line).ok()?, layout).constraints()
}

impl Parser<'_> {
    /// The facts of the whole line; None if any part of it is not understood.
    pub(super) fn constraints(mut self) -> Option<Vec<Fact>> {
        self.list(&[",? and", ",", "."], Self::clause)?;
        self.eat(".");
        self.is_done().then(|| self.facts.into_iter().map(recognise).collect())
    }

    fn clause(&mut self) -> Option<()> {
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
        while let Some(more) = self.attempt(Self::trailing_guards) {
            guards.extend(more);
        }
        self.facts[first..].iter_mut().try_for_each(|fact| match fact {
            Fact::Holds(_, own) => {
                own.clone_from(&guards);
                Some(())
            }
            _ => {
                // `S_i has exactly 1 'G' (1 <= i <= H)` speaks of each row.
                if let Fact::Count { extent, .. } = fact
                    && !guards.is_empty()
                {
                    *extent = Extent::Row;
                }
                guards.iter().all(is_range_of_index).then_some(())
            }
        })
    }

    fn statement(&mut self, guards: &mut Vec<Condition>) -> Option<()> {
        let comparison = |parser: &mut Self| {
            let condition = parser.condition()?;
            if !matches!(&condition, Condition::Chain(_, relations) if relations.is_empty()) {
                parser.facts.push(condition.fact());
            }
            Some(())
        };
        self.attempt(Self::the_graph).or_else(|| self.attempt(comparison)).or_else(|| {
            let subjects = self.subjects()?;
            guards.extend(self.attempt(Self::bracketed_guards).unwrap_or_default());
            self.predicate(&subjects)
        })
    }

    fn guards(&mut self) -> Option<Vec<Condition>> {
        self.list(&[",? and", ","], Self::condition)
    }

    fn bracketed_guards(&mut self) -> Option<Vec<Condition>> {
        self.expect("( if?")?;
        self.guards().filter(|_| self.eat(")"))
    }

    fn leading_guards(&mut self) -> Option<Vec<Condition>> {
        let ending = if self.eat("if") { ",? then?" } else { "then" };
        // A comma ends these guards, so it cannot part them.
        self.list(&["and"], Self::condition).filter(|_| self.eat(ending))
    }

    fn trailing_guards(&mut self) -> Option<Vec<Condition>> {
        self.eat(",|.");
        if self.eat("if") { self.guards() } else { self.bracketed_guards() }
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
