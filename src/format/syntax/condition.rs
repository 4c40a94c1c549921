//! Comparisons: chains, lists and tuples.

use super::parser::Parser;
use super::tokens::Lexeme;
use super::{Atom, Condition, Fact, Term};
use crate::format::expr::{Expr, Relation, Unary};

const MAX_LIST: usize = 64;

impl Parser<'_> {
    pub(super) fn condition(&mut self) -> Option<Condition> {
        let mut any = self.list(&[",? or"], |parser| {
            (parser.attempt(Self::tuples))
                .or_else(|| parser.attempt(Self::membership))
                .or_else(|| parser.chain())
        })?;
        if any.len() == 1 {
            return any.pop();
        }
        // `C = '.' or C = '#'` says what C can be.
        let links: Vec<_> = any.iter().flat_map(Condition::links).collect();
        let is_case = |link: &(&Term, Relation, &Term)| {
            link.0 == links[0].0 && link.1 == Relation::Equal && is_literal(link.2)
        };
        if links.len() == any.len() && links.iter().all(is_case) {
            let values = links.iter().map(|link| link.2.clone()).collect();
            return Some(Condition::OneOf(links[0].0.clone(), values));
        }
        Some(Condition::Any(any))
    }

    pub(super) fn tuple(&mut self) -> Option<Vec<Term>> {
        self.expect("(")?;
        self.list(&[","], Self::term).filter(|parts| parts.len() > 1 && self.eat(")"))
    }

    fn tuples(&mut self) -> Option<Condition> {
        let left = self.tuple()?;
        self.take(Lexeme::Relation(Relation::Differs))?;
        let right = self.tuple().filter(|right| right.len() == left.len())?;
        let differs = |(left, right)| Condition::compare(left, Relation::Differs, right);
        Some(Condition::Any(left.into_iter().zip(right).map(differs).collect()))
    }

    /// `t in {1, 2}` or `t = 1, 2`.
    fn membership(&mut self) -> Option<Condition> {
        let subject = self.name()?.term();
        let values = if self.eat("in {") {
            self.list(&[","], Self::term).filter(|_| self.eat("}"))?
        } else {
            self.expect("=")?;
            self.literals().filter(|values| values.len() > 1)?
        };
        Some(Condition::OneOf(subject, values))
    }

    /// `1, 2 or 3`, or the same with quoted words.
    pub(super) fn literals(&mut self) -> Option<Vec<Term>> {
        self.list(&[",? or", ","], |parser| {
            parser.term().filter(is_literal).filter(|_| parser.relation().is_none())
        })
    }

    fn relation(&mut self) -> Option<Relation> {
        let Lexeme::Relation(relation) = self.peek()?.kind else { return None };
        self.at += 1;
        Some(relation)
    }

    fn chain(&mut self) -> Option<Condition> {
        let (mut lists, mut relations) = (Vec::new(), Vec::new());
        loop {
            let list = self.names(&lists, &relations)?;
            lists.push(list);
            let Some(relation) = self.relation() else { break };
            if self.eat("...") {
                return self.ordered_row(lists, relations, relation);
            }
            relations.push(relation);
        }
        (!relations.is_empty()).then_some(Condition::Chain(lists, relations))
    }

    /// One place in a chain: a term, or a list of names.
    fn names(&mut self, lists: &[Vec<Term>], relations: &[Relation]) -> Option<Vec<Term>> {
        let item = |parser: &mut Self| {
            parser.attempt(Self::span).map(|(name, _)| name.term()).or_else(|| parser.term())
        };
        let mut list = vec![item(self)?];
        let start = self.at;
        while is_listable(&list[0]) && list.len() < MAX_LIST {
            let next = self.attempt(|parser| {
                parser.expect(",")?;
                item(parser).filter(|next| is_listable(next) && parser.ends_a_name())
            });
            let Some(next) = next else { break };
            list.push(next);
        }
        if list.len() > 1 && self.begins_another(lists, relations, &list) {
            self.at = start;
            list.truncate(1);
        }
        Some(list)
    }

    /// Not so for the "for" of ", for each i", or the S of ", S is a string".
    fn ends_a_name(&self) -> bool {
        let is_filler = self.tokens[self.at - 1].is_any("and|or|if|for|then|where|when");
        !is_filler
            && self
                .peek()
                .is_none_or(|token| token.kind != Lexeme::Word || token.is_any("for|if|and"))
    }

    /// Whether the comma in `… <= a, b <= …` parts two comparisons rather than two names.
    fn begins_another(&self, lists: &[Vec<Term>], relations: &[Relation], list: &[Term]) -> bool {
        let ahead = self.tokens[self.at..]
            .iter()
            .take_while(|token| !token.spaced || !token.is_any("(|and|for|if"));
        let mut ahead = ahead
            .take(MAX_LIST)
            .scan(0, |depth, token| {
                *depth += token.nesting();
                (*depth > 0 || !token.is(",")).then_some(token.kind)
            })
            .filter_map(
                |kind| if let Lexeme::Relation(relation) = kind { Some(relation) } else { None },
            );
        let (Some(&before), Some(after)) = (relations.last(), ahead.next()) else { return false };
        let depth = |term: &Term| term.name().map(|name| name.indices.len());
        let turns = !before.is_order() || !after.is_order() || before.rises() != after.rises();
        let repeats = lists.iter().flatten().any(|term| *term == list[1]) || list[0] == list[1];
        let are_pairs = lists.len() == 1
            && list.len() == 2
            && depth(&lists[0][0]) == depth(&list[0])
            && depth(&list[0]).is_some();
        turns || repeats || are_pairs || (relations.len() > 1 && ahead.next().is_some())
    }

    /// The rest of `1 <= X_1 < X_2 < ... < X_M <= N`, from behind the dots.
    fn ordered_row(
        &mut self,
        mut lists: Vec<Vec<Term>>,
        mut relations: Vec<Relation>,
        order: Relation,
    ) -> Option<Condition> {
        let mut last = None;
        let base = lists.last()?[0].name()?.base.clone();
        let of_row = |term: &Term| term.name().filter(|name| name.base == base).cloned();
        while let Some(next) = self.attempt(|parser| {
            parser.relation().filter(|&relation| relation == order)?;
            of_row(&parser.term()?)
        }) {
            last = Some(next);
        }
        let start = lists.iter().position(|list| list.len() == 1 && of_row(&list[0]).is_some())?;
        let (first, last) = (of_row(&lists[start][0])?, last?);
        let (name, _) = self.layout.span(&first, &last)?;
        (order.is_order() && relations[start..].iter().all(|&relation| relation == order))
            .then_some(())?;
        self.facts.push(Fact::Order(name.clone(), order));

        lists.truncate(start);
        relations.truncate(start);
        lists.push(vec![name.term()]);
        while let Some(relation) = self.relation() {
            relations.push(relation);
            lists.push(vec![self.term()?]);
        }
        // A bound on an end of the row bounds all of it, but an equality holds for that end alone.
        for (link, end, bound) in
            [(start.wrapping_sub(1), first, start.wrapping_sub(1)), (start, last, start + 1)]
        {
            match relations.get(link) {
                Some(Relation::Equal) => {
                    self.facts.push(
                        Condition::compare(end.term(), Relation::Equal, lists[bound][0].clone())
                            .fact(),
                    );
                    relations[link] =
                        if order.rises() { Relation::AtMost } else { Relation::AtLeast };
                }
                Some(relation) if !relation.is_order() || relation.rises() != order.rises() => {
                    return None;
                }
                _ => {}
            }
        }
        Some(Condition::Chain(lists, relations))
    }
}

fn is_literal(term: &Term) -> bool {
    !term.has(&|atom| !matches!(atom, Atom::Quote(_) | Atom::Decimal(_)))
}

fn is_listable(term: &Term) -> bool {
    match term {
        Expr::Unary(Unary::Absolute, inner) => inner.name().is_some(),
        _ => term.name().is_some(),
    }
}
