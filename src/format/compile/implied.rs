//! Rules that follow from the stated ones, and let an early value leave room for the later ones.
//!
//! With `u < v <= N`, u must not be N. Each variable, from the last to the first, is taken out of its
//! rules as in Fourier–Motzkin elimination, and what remains becomes a rule of an earlier one.

use super::{Compiler, MAX_RULES};
use crate::format::error::{Blamed, Defect};
use crate::format::expr::{Binary, Expr, Relation};
use crate::format::model::{Comparison, Formula, Interval, Leaf, Part, Rule, Slot};
use crate::format::syntax::Repeat;

/// Keeps the number of pairs of a lower and an upper bound small.
const MAX_LIMITS: usize = 12;

impl Compiler<'_> {
    /// What sets, orders and graphs say about the length of their loops.
    pub(super) fn imply_counts(&mut self) -> Result<(), Blamed> {
        for slot in 0..self.layout.variables.len() {
            if let Some((room, claim)) = self.leave_room(slot) {
                self.limit_count(slot, Relation::AtMost, room, claim)?;
            }
        }
        for graph in self.model.graphs.clone() {
            let [first, last] = graph.vertices;
            let others = last.with(Binary::Subtract, first);
            let pairs = others
                .clone()
                .plus(1)
                .with(Binary::Multiply, others.clone())
                .with(Binary::Divide, 2.into());
            let simple =
                self.model.sets.iter().find(|set| {
                    set.is_unordered && set.members[0][0].slot() == Some(graph.ends[0])
                });
            let limits = [
                (simple.map(|set| set.claim), Relation::AtMost, pairs),
                (graph.connected, Relation::AtLeast, others.clone()),
                (graph.tree, Relation::AtMost, others),
            ];
            for (claim, relation, limit) in limits {
                claim.map_or(Ok(()), |claim| {
                    self.limit_count(graph.ends[1], relation, limit, claim)
                })?;
            }
        }
        Ok(())
    }

    /// Bounds the count of a variable's loop.
    fn limit_count(
        &mut self,
        slot: Slot,
        relation: Relation,
        limit: Formula,
        claim: usize,
    ) -> Result<(), Blamed> {
        let count = self.model.loops[self.variable(slot).scope].count.clone();
        self.imply(Comparison::new(count, relation, limit), slot, claim, None)
    }

    /// Adopts a comparison that follows from the rules of `slot`, unless it can never hold.
    fn imply(
        &mut self,
        comparison: Comparison,
        slot: Slot,
        claim: usize,
        source: Option<Slot>,
    ) -> Result<(), Blamed> {
        let is_constant = !comparison.left.has(&|_| true) && !comparison.right.has(&|_| true);
        if self.known_truth(&comparison) == Some(false)
            || (is_constant && !comparison.holds_exactly(&|_| None))
        {
            return Err(Defect::CannotHold(self.name(slot)).at(self.lines[claim]));
        }
        self.adopt(vec![comparison], claim, source);
        Ok(())
    }

    /// Has each value of an increasing row leave room for the rest. Where values must differ, it gives
    /// how many there are to choose from, and the claim.
    fn leave_room(&mut self, slot: Slot) -> Option<(Formula, usize)> {
        let variable = self.variable(slot);
        let own = self.model.loops[variable.scope].clone();
        let alone = [vec![Part::Value(Leaf::Current(slot))]];
        let set = self.model.sets.iter().find(|set| set.members == alone).map(|set| set.claim);
        let order = variable.order.filter(|order| order.is_strict());
        let ordering = self
            .rules_of(slot)
            .find(|rule| rule.leaves().iter().any(|leaf| matches!(leaf, Leaf::Extreme { .. })));
        let claim = set.or(order.and(ordering).map(|rule| rule.claim))?;
        let ends =
            [(Relation::AtLeast, variable.range.least), (Relation::AtMost, variable.range.most)];
        let ends = ends.map(|(side, end)| {
            self.stated(slot, side).or(variable.words().map(|_| (end as i64).into()))
        });
        let ([Some(least), Some(most)], Repeat::Counted { .. }) = (ends, &own.repeat) else {
            return None;
        };
        if let Some(order) = order {
            let last = own.count.clone().with(Binary::Add, own.first).plus(-1);
            let after = last.with(Binary::Subtract, Expr::Leaf(Leaf::Index(variable.scope)));
            let (relation, limit) = if order.rises() {
                (Relation::AtMost, most.clone().with(Binary::Subtract, after))
            } else {
                (Relation::AtLeast, least.clone().with(Binary::Add, after))
            };
            self.adopt(vec![Comparison::new(Formula::current(slot), relation, limit)], claim, None);
        }
        Some((most.with(Binary::Subtract, least).plus(1).with(Binary::Max, 0.into()), claim))
    }

    pub(super) fn look_ahead(&mut self) -> Result<(), Blamed> {
        for sum in self.model.sums.clone() {
            let mut total = Expr::Leaf(Leaf::Anywhere(self.model.range_of(&sum.term)));
            for id in self
                .model
                .around(self.variable(sum.owner).scope)
                .take_while(|&id| self.model.encloses(sum.outer, id))
            {
                let own = &self.model.loops[id];
                let is_known = own.repeat != Repeat::Once
                    && self.model.range_of(&own.count).least >= 0
                    && !own.count.has(&|leaf| !self.model.is_outside(leaf, sum.outer));
                total = total.with(
                    Binary::Multiply,
                    if is_known {
                        own.count.clone()
                    } else {
                        Expr::Leaf(Leaf::Anywhere(own.counts))
                    },
                );
            }
            let claim = self
                .rules
                .iter()
                .find(|(_, rule)| rule.leaves().contains(&&Leaf::Current(sum.total)))
                .map(|(_, rule)| rule.claim);
            claim.inspect(|&claim| {
                self.adopt(
                    vec![Comparison::new(Formula::current(sum.total), Relation::Equal, total)],
                    claim,
                    None,
                )
            });
        }
        let mut slots: Vec<Slot> = (0..self.model.variables.len()).collect();
        slots.sort_by_key(|&slot| std::cmp::Reverse(self.rank(slot)));
        slots.into_iter().try_for_each(|slot| self.eliminate(slot))
    }

    fn eliminate(&mut self, slot: Slot) -> Result<(), Blamed> {
        let is_own = |leaf: &&Leaf| leaf.slot() == Some(slot) && **leaf != Leaf::Current(slot);
        let rules: Vec<Rule> =
            self.rules_of(slot).filter(|rule| !rule.leaves().iter().any(is_own)).cloned().collect();
        let limits = |side| {
            rules
                .iter()
                .filter_map(move |rule| Some((rule.limit(slot, side)?, rule.claim)))
                .take(MAX_LIMITS)
        };
        for (least, first) in limits(Relation::AtLeast) {
            for (most, second) in limits(Relation::AtMost) {
                let comparison = Comparison::new(least.clone(), Relation::AtMost, most);
                self.imply(comparison, slot, first.max(second), Some(slot))?;
            }
        }
        let anywhere = Leaf::Anywhere(self.variable(slot).range);
        for rule in rules.iter().filter(|rule| {
            rule.only()
                .is_none_or(|only| only.relation != Relation::Differs && only.bound(slot).is_none())
        }) {
            let without = |leaf: &Leaf| {
                Expr::Leaf(if *leaf == Leaf::Current(slot) {
                    anywhere.clone()
                } else {
                    leaf.clone()
                })
            };
            self.adopt(
                rule.any.iter().map(|comparison| comparison.map(without)).collect(),
                rule.claim,
                Some(slot),
            );
        }
        // A bound that is no formula, such as a pattern's length, is in the range alone.
        for (side, other) in
            [(Relation::AtLeast, Relation::AtMost), (Relation::AtMost, Relation::AtLeast)]
        {
            for (limit, claim) in limits(side) {
                self.adopt(
                    vec![Comparison::new(limit, other, Expr::Leaf(anywhere.clone()))],
                    claim,
                    Some(slot),
                );
            }
        }
        Ok(())
    }

    /// Gives an implied rule to the last variable in it, if that can see the others. It holds only
    /// where `source` has a value.
    fn adopt(&mut self, any: Vec<Comparison>, claim: usize, source: Option<Slot>) {
        let rule = Rule { any, claim, is_implied: true };
        let Some(owner) =
            rule.leaves().into_iter().filter_map(Leaf::slot).max_by_key(|&slot| self.rank(slot))
        else {
            return;
        };
        let scope = self.variable(owner).scope;
        let is_visible = |leaf: &&Leaf| match leaf {
            Leaf::Current(slot) => self.model.encloses(self.variable(*slot).scope, scope),
            Leaf::Index(_) | Leaf::Anywhere(_) => true,
            _ => leaf.covers(owner),
        };
        let seen_from_owner = |leaf: &Leaf| {
            Expr::Leaf(match leaf {
                Leaf::Index(id) if !self.model.encloses(*id, scope) => {
                    Leaf::Anywhere(self.model.range(leaf))
                }
                _ if leaf.covers(owner) => Leaf::Current(owner),
                _ => leaf.clone(),
            })
        };
        let leaves = rule.leaves();
        let own: Vec<_> = leaves.iter().filter(|leaf| leaf.covers(owner)).collect();
        let is_sound = leaves.iter().all(is_visible)
            && own.iter().all(|leaf| leaf == &own[0])
            && source.is_none_or(|source| self.surely_exists(source, owner));
        let any: Vec<Comparison> =
            rule.any.iter().map(|comparison| comparison.map(seen_from_owner)).collect();
        let is_trivial = any.iter().any(|comparison| self.known_truth(comparison) == Some(true));
        if is_sound
            && !is_trivial
            && self.rules.len() < 2 * MAX_RULES
            && self.rules_of(owner).all(|known| known.any != any)
        {
            self.rules.push((owner, Rule { any, ..rule }));
        }
    }

    /// Whether `slot` has a value wherever `given` has one.
    pub(super) fn surely_exists(&self, slot: Slot, given: Slot) -> bool {
        let shared = || self.model.around(self.variable(given).scope);
        self.model.around(self.variable(slot).scope).all(|id| {
            self.model.loops[id].counts.meet(Interval::point(0)).is_empty()
                || shared().any(|other| other == id || self.are_parallel(id, other))
        })
    }
}
