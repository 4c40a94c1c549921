//! From a clause over variables to a rule at each value that can be its last.

use super::anchor::{Anchor, Hidden};
use super::{Compiler, Result};
use super::{Loose, Reference};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr, Relation, Unary};
use crate::format::model::{Comparison, Formula, Leaf, Slot};

const MAX_ANCHORS: usize = 32;

/// One of the comparisons of which at least one must hold. `is_guard`: it is a guard, negated.
#[derive(Clone)]
pub(super) struct Alternative<T> {
    pub left: T,
    pub relation: Relation,
    pub right: T,
    pub is_guard: bool,
}

pub(super) type Clause<T> = Vec<Alternative<T>>;

impl Compiler<'_> {
    /// Adds the clause at each value that can be the last of those it names.
    pub(super) fn add_anchored(&mut self, clause: &Clause<Loose>) -> Result<()> {
        let mut values: Vec<(Slot, &[(usize, Loose)])> = Vec::new();
        for reference in
            clause.iter().flat_map(|option| [option.left.leaves(), option.right.leaves()].concat())
        {
            if let Reference::Value(slot, indices) = reference
                && !values.contains(&(*slot, indices))
            {
                values.push((*slot, indices));
            }
        }
        if values.is_empty() {
            let holds = |option: &Alternative<Loose>| {
                option
                    .left
                    .exact(&|_| None)
                    .zip(option.right.exact(&|_| None))
                    .is_some_and(|(left, right)| option.relation.holds(&left, &right))
            };
            return if clause.iter().any(holds) {
                Ok(())
            } else {
                Err(Defect::CannotHold(self.model.claims[self.claim].clone()))
            };
        }
        if values.len() > MAX_ANCHORS {
            return Err(Defect::TooComplex);
        }
        let mut is_placed = false;
        let last = values.iter().map(|(slot, _)| self.rank(*slot)).max();
        for (slot, indices) in values {
            match self.anchor(slot, indices) {
                Ok((anchor, elsewhere)) => {
                    is_placed |= self.add_at(slot, anchor, &elsewhere, clause)?
                }
                Err(defect) if Some(self.rank(slot)) == last => return Err(defect),
                Err(_) => {}
            }
        }
        if is_placed { Ok(()) } else { Err(Defect::CannotRelate) }
    }

    /// False if a value of the clause comes after the anchor.
    fn add_at(
        &mut self,
        slot: Slot,
        mut anchor: Anchor,
        elsewhere: &[Comparison],
        clause: &Clause<Loose>,
    ) -> Result<bool> {
        for largest in [false, true] {
            let mut any = elsewhere.to_vec();
            anchor.rows.clear();
            for option in clause {
                anchor.largest = (!option.is_guard).then_some(largest);
                match [&option.left, &option.right].map(|side| self.place(side, &mut anchor)) {
                    [Ok(left), Ok(right)] => {
                        any.push(Comparison::new(left, option.relation, right))
                    }
                    [Err(Hidden::Later), _] | [_, Err(Hidden::Later)] => return Ok(false),
                    // A guard on the index of a row that stands for all its values is left out, which only asks for more.
                    [Err(Hidden::Unbound), _] | [_, Err(Hidden::Unbound)]
                        if option.is_guard && anchor.rows.len() <= 1 => {}
                    _ => return Err(Defect::CannotRelate),
                }
            }
            if any.iter().any(|comparison| self.known_truth(comparison) == Some(true)) {
                return Ok(true);
            }
            any.retain(|comparison| self.known_truth(comparison).is_none());
            match (&anchor.rows[..], &any[elsewhere.len().min(any.len())..]) {
                (_, _) if any.is_empty() => return Err(Defect::CannotHold(self.name(slot))),
                ([], _) => return self.add_rule(slot, any).map(|()| true),
                (
                    &[(row, outer)],
                    [
                        Comparison {
                            left: Expr::Leaf(_),
                            relation: Relation::Differs,
                            right: Expr::Leaf(_),
                        },
                    ],
                ) if elsewhere.is_empty() => {
                    self.add_apart(row, outer, slot);
                    return Ok(true);
                }
                ([_], [only]) if is_decided_by_extremes(only) => self.add_rule(slot, any)?,
                _ => return Err(Defect::CannotRelate),
            }
        }
        Ok(true)
    }

    /// Decides `2 < 3`, and `i > N` in a loop that ends at N.
    pub(super) fn known_truth(&self, comparison: &Comparison) -> Option<bool> {
        let Comparison { left, relation, right } = comparison;
        if let Some(excess) = left.excess(right) {
            return Some(relation.holds(&excess, &0));
        }
        [(left, *relation, right), (right, relation.mirrored(), left)].into_iter().find_map(
            |(own, relation, other)| {
                let (Expr::Leaf(Leaf::Index(id)), offset) = own.split() else { return None };
                let own = &self.model.loops[*id];
                let last = own.count.clone().with(Binary::Add, own.first.clone()).plus(-1);
                let nearest = if relation.rises() { &own.first } else { &last };
                (relation.is_order() && !relation.holds(&(nearest.excess(other)? + offset), &0))
                    .then_some(false)
            },
        )
    }
}

/// Whether it holds for all values of a row if it holds for the least and the largest.
fn is_decided_by_extremes(comparison: &Comparison) -> bool {
    fn is_monotone(formula: &Formula) -> bool {
        match formula {
            Expr::Unary(Unary::Negate, inner) => is_monotone(inner),
            Expr::Binary(
                Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Min | Binary::Max,
                left,
                right,
            ) => is_monotone(left) && is_monotone(right),
            _ => {
                formula.leaf().is_some()
                    || !formula.has(&|leaf| matches!(leaf, Leaf::Extreme { .. }))
            }
        }
    }
    comparison.relation != Relation::Differs
        && is_monotone(&comparison.left)
        && is_monotone(&comparison.right)
}
