//! The range that each variable can ever have, and the checks that it has one.

use super::{Compiler, Ends};
use crate::format::error::{Blamed, Defect};
use crate::format::expr::{Binary, Relation};
use crate::format::model::{Datum, Interval, Known, Leaf, Model, Rule, Slot};
use crate::format::syntax::{ROOT, Repeat};

/// `A < B < A` would narrow its ranges by one in each round, for ever.
const MAX_ROUNDS: usize = 40;

impl Compiler<'_> {
    /// Narrows every range by every rule until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Blamed> {
        let ranges = |model: &Model| {
            model.variables.iter().map(|variable| variable.range).collect::<Vec<_>>()
        };
        // At last, a value without bounds takes them from values that an input may lack.
        for is_last_resort in [false, true, false] {
            for _ in 0..MAX_ROUNDS {
                let before = ranges(&self.model);
                self.bound_counts_and_sums()?;
                for at in 0..self.rules.len() {
                    self.narrow_by(at, is_last_resort)?;
                }
                if ranges(&self.model) == before {
                    break;
                }
            }
        }
        Ok(())
    }

    fn bound_counts_and_sums(&mut self) -> Result<(), Blamed> {
        for id in 0..self.model.loops.len() {
            let own = &self.model.loops[id];
            let counts = self.model.range_of(&own.count).with(Binary::Max, Interval::point(0));
            self.model.loops[id].counts =
                if own.repeat == Repeat::Once && id != ROOT { Interval::new(0, 1) } else { counts };
        }
        for sum in self.model.sums.clone() {
            let term = self.model.range_of(&sum.term);
            let loops = self
                .model
                .around(self.variable(sum.owner).scope)
                .take_while(|&id| self.model.encloses(sum.outer, id));
            let total = loops.fold(term, |total, id| total.times(self.model.loops[id].counts));
            let line = self.variable(sum.total).line;
            self.set_range(sum.total, total, line)?;
            let is_open = |leaf: &Leaf| *leaf == Leaf::Current(sum.owner);
            let known = Known { is_open, range: |leaf: &Leaf| Some(self.model.range(leaf)) };
            if term.least >= 0 {
                let range = known.aim(
                    &sum.term,
                    self.variable(sum.total).range.allows(Relation::AtMost),
                    self.variable(sum.owner).range,
                );
                self.set_range(sum.owner, range, line)?;
            }
        }
        Ok(())
    }

    fn narrow_by(&mut self, at: usize, is_last_resort: bool) -> Result<(), Blamed> {
        let mut slots: Vec<Slot> =
            self.rules[at].1.leaves().into_iter().filter_map(Leaf::slot).collect();
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            let (rule, before) = (&self.rules[at].1, self.variable(slot).range);
            let leaves = rule.leaves();
            let Some(&own) = leaves.iter().find(|leaf| leaf.covers(slot)) else { continue };
            let is_there = |leaf: &&Leaf| {
                *leaf == own
                    || leaf.slot().is_none_or(|other| {
                        other != slot && leaf.covers(other) && self.surely_exists(other, slot)
                    })
            };
            if if is_last_resort {
                before.has_least() && before.has_most()
            } else {
                !leaves.iter().all(is_there)
            } {
                continue;
            }
            let known = Known {
                is_open: |leaf: &Leaf| leaf == own,
                range: |leaf: &Leaf| Some(self.model.range(leaf)),
            };
            let mut range = known.narrow(rule, before);
            if is_last_resort {
                range.least = if before.has_least() { before.least } else { range.least };
                range.most = if before.has_most() { before.most } else { range.most };
            }
            self.set_range(slot, range, self.lines[rule.claim])?;
        }
        Ok(())
    }

    fn set_range(&mut self, slot: Slot, range: Interval, line: usize) -> Result<(), Blamed> {
        let range = self.variable(slot).range.meet(range);
        self.model.variables[slot].range = range;
        if range.is_empty() { Err(Defect::CannotHold(self.name(slot)).at(line)) } else { Ok(()) }
    }

    /// Checks the ranges, and hands each variable the rules that its range does not settle.
    pub(super) fn finish(mut self) -> Result<Model, Blamed> {
        let mut slots: Vec<Slot> = (0..self.model.variables.len()).collect();
        slots.sort_by_key(|&slot| self.rank(slot));
        for slot in slots {
            self.check_range(slot).map_err(|defect| defect.at(self.variable(slot).line))?;
        }
        for (slot, rule) in std::mem::take(&mut self.rules) {
            let model = &self.model;
            let others: Vec<&Leaf> =
                rule.leaves().into_iter().filter(|leaf| **leaf != Leaf::Current(slot)).collect();
            let is_settled = rule
                .any
                .iter()
                .any(|comparison| comparison.truth(&|leaf| Some(model.range(leaf))) == Some(true));
            let is_in_range = rule.is_implied
                && !model.variables[slot].is_big()
                && others.iter().all(|leaf| matches!(leaf, Leaf::Anywhere(_)));
            let home = model.home(slot);
            let is_steady = home == ROOT || others.iter().all(|leaf| model.is_outside(leaf, home));
            if !is_settled && !is_in_range {
                let variable = &mut self.model.variables[slot];
                if is_steady { &mut variable.steady } else { &mut variable.varying }.push(rule);
            }
        }
        Ok(self.model)
    }

    pub(super) fn ends(&self, slot: Slot) -> Ends {
        let range = self.variable(slot).range;
        // A bound past the reach of intervals is in a rule alone.
        let is_exact = |rule: &&Rule| {
            rule.leaves().iter().all(|leaf| {
                matches!(leaf, Leaf::Current(_) | Leaf::Index(_) | Leaf::At { every: true, .. })
            })
        };
        let has_limit = |side| {
            self.rules_of(slot).filter(is_exact).any(|rule| rule.limit(slot, side).is_some())
        };
        Ends {
            name: self.name(slot),
            has_least: range.has_least() || has_limit(Relation::AtLeast),
            is_positive: range.least > 0,
            has_most: range.has_most() || has_limit(Relation::AtMost),
        }
    }

    fn check_range(&mut self, slot: Slot) -> Result<(), Defect> {
        let (Ends { name, has_least, has_most, .. }, range) =
            (self.ends(slot), self.variable(slot).range);
        let is_in_graph =
            self.model.graphs.iter().any(|graph| {
                graph.ends.contains(&slot) && graph.connected.or(graph.acyclic).is_some()
            });
        match &mut self.model.variables[slot].kind {
            Datum::Total => {}
            _ if !(has_least && has_most) => return Err(Defect::NoBounds(name)),
            Datum::Number(notation) => {
                notation.is_big =
                    i64::try_from(range.least).and(i64::try_from(range.most)).is_err();
                if notation.is_glued && (range.least < 0 || range.most > 9 || notation.places > 0) {
                    return Err(Defect::NotOneCharacter(name));
                }
                if notation.is_big && is_in_graph {
                    return Err(Defect::WhichGraph);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
