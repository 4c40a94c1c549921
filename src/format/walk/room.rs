//! What the next value can be, so that the input can still be finished.

use dashu_int::IBig;

use super::State;
use crate::format::expr::{Binary, Relation};
use crate::format::model::{Interval, Known, Leaf, Slot, Sum};
use crate::format::syntax::Repeat;

impl State<'_> {
    /// `range` without the values at its ends that a rule or a sum rules out. Needs `prepare`.
    #[inline]
    pub(super) fn narrow(&self, slot: Slot, range: Interval) -> Interval {
        let range = self.steady[slot]
            .rules
            .iter()
            .fold(range, |range, rule| self.known(slot).narrow(rule, range));
        self.model.variables[slot].sums.iter().fold(range, |range, &id| {
            let sum = &self.model.sums[id];
            let is_steady =
                self.model.variables[slot].scope == sum.outer && sum.term.leaf().is_some();
            let each =
                if is_steady { self.steady[slot].range } else { self.model.range_of(&sum.term) };
            self.aim_term(
                slot,
                sum,
                self.lacking(id).minus(self.remaining(slot, sum.outer).times(each)),
                range,
            )
        })
    }

    fn aim_term(&self, slot: Slot, sum: &Sum, target: Interval, range: Interval) -> Interval {
        let position = |slot: Slot| self.model.variables[slot].position;
        let is_later =
            |leaf: &Leaf| leaf.slot().is_some_and(|other| position(other) > position(slot));
        let known = Known {
            is_open: |leaf: &Leaf| matches!(leaf, Leaf::Current(own) if *own == slot),
            range: |leaf: &Leaf| {
                if is_later(leaf) { Some(self.model.range(leaf)) } else { self.range(leaf) }
            },
        };
        if range.is_empty() { range } else { known.aim(&sum.term, target, range) }
    }

    /// What the terms from this one on may add up to.
    pub fn lacking(&self, id: usize) -> Interval {
        self.allowed[id].minus(Interval::around(&self.totals[id]))
    }

    /// What the values before its loop allow a sum to come to.
    pub(super) fn allowed_total(&self, sum: &Sum) -> Interval {
        let (total, known) = (&self.model.variables[sum.total], self.known(sum.total));
        let start = self.model.loops[sum.outer].position;
        let is_unknown = |leaf: &Leaf| {
            leaf.slot().is_some_and(|slot| {
                slot != sum.total && self.model.variables[slot].position >= start
            })
        };
        let rules = total.rules().filter(|rule| {
            !rule.is_implied
                && !rule
                    .any
                    .iter()
                    .any(|one| one.left.has(&is_unknown) || one.right.has(&is_unknown))
        });
        let allowed = rules.fold(total.range, |range, rule| known.narrow(rule, range));
        if allowed.is_empty() { total.range } else { allowed }
    }

    /// How many values of a variable will follow this one in the run of `outer` at hand.
    pub fn remaining(&self, slot: Slot, outer: usize) -> Interval {
        let (mut remaining, mut each) = (Interval::point(0), Interval::point(1));
        for id in self.model.around(self.model.variables[slot].scope) {
            let left = self.values.run(id).count - self.values.begun(id);
            remaining = remaining.plus(each.times(Interval::point(left as i64)));
            if id == outer {
                break;
            }
            let own = &self.model.loops[id];
            let leaf = |leaf: &Leaf| {
                if self.model.is_outside(leaf, outer) {
                    self.range(leaf)
                } else {
                    Some(self.model.range(leaf))
                }
            };
            let counts = own.count.range(&leaf).filter(|_| own.repeat != Repeat::Once);
            each = each.times(
                counts.map_or(own.counts, |counts| counts.with(Binary::Max, Interval::point(0))),
            );
        }
        remaining
    }

    /// The most that a value can be if all those in its sums are to be as large.
    pub fn share(&self, slot: Slot, range: Interval) -> Interval {
        self.model.variables[slot].sums.iter().fold(range, |range, &id| {
            let sum = &self.model.sums[id];
            let terms = self.remaining(slot, sum.outer).least + 1;
            let each = self.lacking(id).with(Binary::Divide, Interval::point(terms));
            let shared = self.aim_term(slot, sum, each.allows(Relation::AtMost), range);
            if shared.is_empty() { Interval::point(range.least) } else { shared }
        })
    }

    /// The exact ends of the range of a number past 64 bits.
    pub(super) fn big_ends(&self, slot: Slot, range: Interval) -> Option<(IBig, IBig)> {
        let limits = |side| {
            let limits =
                self.model.variables[slot].rules().filter_map(move |rule| rule.limit(slot, side));
            limits.filter_map(|limit| limit.exact(&|leaf| self.exact(leaf)))
        };
        let least =
            limits(Relation::AtLeast).chain(range.has_least().then(|| range.least.into())).max()?;
        let most =
            limits(Relation::AtMost).chain(range.has_most().then(|| range.most.into())).min()?;
        (least <= most).then_some((least, most))
    }
}
