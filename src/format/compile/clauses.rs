//! From a condition and its guards to clauses, in each of which one comparison must hold.

use super::Loose;
use super::clues::{as_integer, as_word};
use super::rules::{Alternative, Clause};
use super::{Compiler, MAX_RULES, Result};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr, Relation, Unary};
use crate::format::model::Datum;
use crate::format::syntax::{Atom, Condition, Extent, Name, Term};

/// Clauses that all hold just if the condition does.
fn clauses(condition: &Condition) -> Result<Vec<Clause<Term>>> {
    let option = |left: &Term, relation, right: &Term| Alternative {
        left: left.clone(),
        relation,
        right: right.clone(),
        is_guard: false,
    };
    Ok(match condition {
        Condition::Chain(..) => condition
            .links()
            .take(MAX_RULES + 1)
            .map(|(left, relation, right)| vec![option(left, relation, right)])
            .collect(),
        Condition::OneOf(term, values) => {
            vec![values.iter().map(|value| option(term, Relation::Equal, value)).collect()]
        }
        Condition::Prime(term) => {
            vec![vec![option(&term.clone().under(Unary::IsPrime), Relation::Equal, &1.into())]]
        }
        Condition::Any(any) => any
            .iter()
            .try_fold(vec![Vec::new()], |so_far, next| either(&so_far, &clauses(next)?))?,
    })
}

fn either(one: &[Clause<Term>], other: &[Clause<Term>]) -> Result<Vec<Clause<Term>>> {
    if one.iter().chain(other).map(Vec::len).max().unwrap_or(0) * one.len() * other.len()
        > MAX_RULES
    {
        return Err(Defect::TooComplex);
    }
    Ok(one
        .iter()
        .flat_map(|one| other.iter().map(move |other| [&one[..], other].concat()))
        .collect())
}

impl Compiler<'_> {
    pub(super) fn add_condition(
        &mut self,
        condition: &Condition,
        guards: &[Condition],
    ) -> Result<()> {
        let Some(condition) = self.simplified(condition)? else { return Ok(()) };
        let mut all = clauses(&condition)?;
        for guard in guards {
            for clause in clauses(guard)? {
                let negated = |option: Alternative<Term>| {
                    vec![Alternative {
                        relation: option.relation.negated(),
                        is_guard: true,
                        ..option
                    }]
                };
                all = either(&all, &clause.into_iter().map(negated).collect::<Vec<_>>())?;
            }
        }
        all.iter().try_for_each(|clause| self.add_clause(clause))
    }

    /// `is one of` needs no rule if it lists all words, and only two if it lists a range of numbers.
    fn simplified(&self, condition: &Condition) -> Result<Option<Condition>> {
        let Condition::OneOf(subject @ Expr::Leaf(Atom::Name(name)), values) = condition else {
            return Ok(Some(condition.clone()));
        };
        let given: Vec<String> = values.iter().filter_map(as_word).collect();
        let matches = self.layout.matches(name)?;
        let words = || matches.iter().map(|found| self.variable(found.slot).words());
        if words().all(|words| {
            words.is_some_and(|words| words.list.iter().all(|word| given.contains(word)))
        }) {
            return Ok(None);
        }
        let mut numbers: Vec<i64> = given.iter().filter_map(|word| as_integer(word)).collect();
        numbers.sort_unstable();
        let is_whole = |slot| matches!(self.variable(slot).kind, Datum::Number(notation) if notation.places == 0);
        let is_range = numbers.len() == values.len()
            && numbers.is_sorted_by(|one, next| next.checked_sub(*one) == Some(1));
        Ok(Some(match numbers[..] {
            [least, .., most] if is_range && matches.iter().all(|found| is_whole(found.slot)) => {
                Condition::between(least.into(), subject.clone(), most.into())
            }
            _ => condition.clone(),
        }))
    }

    pub(super) fn add_count(
        &mut self,
        name: &Name,
        word: &str,
        relation: Relation,
        amount: &Term,
        extent: Extent,
    ) -> Result<()> {
        let is_word = name.term().with(Binary::Equals, Expr::Leaf(Atom::Quote(word.to_owned())));
        let count = Expr::Leaf(Atom::Sum(Box::new(is_word), extent));
        self.add_condition(&Condition::compare(count, relation, amount.clone()), &[])
    }

    fn add_clause(&mut self, clause: &Clause<Term>) -> Result<()> {
        let is_index =
            |side: &Term| side.word().is_some_and(|word| self.layout.named(word).next().is_none());
        let sides = clause.iter().flat_map(|option| {
            [&option.left, &option.right].map(|side| (side, option.is_guard && is_index(side)))
        });
        for reading in self.readings(&self.names_in(sides))? {
            if let [Alternative { left, relation: Relation::Differs, right, .. }] = &clause[..]
                && self.add_different_strings(left, right, &reading)?
            {
                continue;
            }
            let mut resolved = Vec::new();
            for option in clause {
                let (left, relation, right) =
                    self.comparison(&option.left, option.relation, &option.right, &reading)?;
                resolved.push(Alternative { left, relation, right, is_guard: option.is_guard });
            }
            split_absolute(resolved).iter().try_for_each(|clause| self.add_anchored(clause))?;
        }
        Ok(())
    }
}

/// `|x| <= 9` as `x <= 9` and `x >= -9`, which are bounds.
fn split_absolute(clause: Clause<Loose>) -> Vec<Clause<Loose>> {
    let Some((first, rest)) = clause.split_first() else { return Vec::new() };
    let (inner, relation, bound) = match (&first.left, &first.right) {
        (Expr::Unary(Unary::Absolute, inner), bound) if first.relation.rises() => {
            (inner, first.relation, bound)
        }
        (bound, Expr::Unary(Unary::Absolute, inner)) if first.relation.mirrored().rises() => {
            (inner, first.relation.mirrored(), bound)
        }
        _ => return vec![clause],
    };
    let negated = if let Expr::Number(number) = bound {
        Expr::Number(-number)
    } else {
        bound.clone().under(Unary::Negate)
    };
    let halves = [(relation, bound.clone()), (relation.mirrored(), negated)];
    halves
        .map(|(relation, right)| {
            [&[Alternative { left: (**inner).clone(), relation, right, is_guard: false }], rest]
                .concat()
        })
        .to_vec()
}
