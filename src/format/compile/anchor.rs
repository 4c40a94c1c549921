//! Ties a constraint to the value at which it can first be checked, its anchor.
//!
//! The anchor's letters become the indices of its loops. Every other value is then the latest of
//! its variable, or is found by its index, or stands for all values of a row that came before.

use super::{Compiler, Result};
use super::{Loose, Reference};
use crate::format::error::Defect;
use crate::format::expr::{Expr, Relation};
use crate::format::model::{Comparison, Formula, Leaf, Slot};
use crate::format::syntax::Repeat;

/// The point in the input from which a constraint is seen.
pub(super) struct Anchor {
    pub scope: usize,
    pub rank: (usize, Slot),
    letters: Vec<(String, Formula)>,
    /// The anchor, if it is a value.
    own: Option<Reference>,
    /// Whether a row stands for its largest value or its least; None where it may not stand for all.
    pub largest: Option<bool>,
    /// The rows that stood for all their values, each with its outermost loop.
    pub rows: Vec<(Slot, usize)>,
}

/// Why a value cannot be seen from an anchor.
pub(super) enum Hidden {
    /// It comes later, so the constraint is checked there.
    Later,
    /// It has a letter that the anchor does not give a value.
    Unbound,
    Unsupported,
}

impl From<Hidden> for Defect {
    fn from(_: Hidden) -> Self {
        Self::CannotRelate
    }
}

impl Anchor {
    pub(super) fn at(scope: usize, rank: (usize, Slot)) -> Self {
        Self { scope, rank, letters: Vec::new(), own: None, largest: None, rows: Vec::new() }
    }
}

impl Compiler<'_> {
    /// The anchor at a value, and the comparisons that hold wherever that value is another one.
    pub(super) fn anchor(
        &mut self,
        slot: Slot,
        indices: &[(usize, Loose)],
    ) -> Result<(Anchor, Vec<Comparison>)> {
        let mut anchor = Anchor::at(self.variable(slot).scope, self.rank(slot));
        anchor.own = Some(Reference::Value(slot, indices.to_vec()));
        let mut elsewhere = Vec::new();
        for (id, index) in indices {
            let running = Expr::Leaf(Leaf::Index(*id));
            match index.split() {
                (Expr::Leaf(Reference::Letter(letter)), offset)
                    if anchor.letters.iter().all(|(own, _)| own != letter) =>
                {
                    anchor.letters.push((letter.clone(), running.plus(-offset)));
                }
                _ => elsewhere.push(Comparison::new(
                    running,
                    Relation::Differs,
                    self.place(index, &mut anchor)?,
                )),
            }
        }
        Ok((anchor, elsewhere))
    }

    pub(super) fn place(
        &mut self,
        formula: &Loose,
        anchor: &mut Anchor,
    ) -> std::result::Result<Formula, Hidden> {
        formula.try_map(&mut |reference| match reference {
            Reference::Index(id) => Ok(Expr::Leaf(Leaf::Index(*id))),
            Reference::Letter(letter) => anchor
                .letters
                .iter()
                .find(|(own, _)| own == letter)
                .map(|(_, value)| value.clone())
                .ok_or(Hidden::Unbound),
            Reference::Value(slot, _) if anchor.own.as_ref() == Some(reference) => {
                Ok(Formula::current(*slot))
            }
            Reference::Value(slot, indices) => self.find(*slot, indices, anchor).map(Expr::Leaf),
        })
    }

    fn find(
        &mut self,
        slot: Slot,
        given: &[(usize, Loose)],
        anchor: &mut Anchor,
    ) -> std::result::Result<Leaf, Hidden> {
        let mut loops: Vec<usize> = self.model.around(self.variable(slot).scope).collect();
        loops.reverse();
        // The index in each loop that is not shared with the anchor; None stands for all.
        let mut path: Vec<(usize, Option<Formula>)> = Vec::new();
        let mut every = true;
        for id in loops {
            let running = |id| Expr::Leaf(Leaf::Index(id));
            let twin = self.model.around(anchor.scope).find(|&other| other == id).or_else(|| {
                self.model.around(anchor.scope).find(|&other| self.are_parallel(id, other))
            });
            let index = match given
                .iter()
                .find(|(own, _)| *own == id)
                .map(|(_, index)| self.place(index, anchor))
            {
                Some(Ok(index)) => Some(index),
                Some(Err(Hidden::Unbound)) => None,
                Some(Err(hidden)) => return Err(hidden),
                None => twin.map(running),
            };
            every &= index.is_none() || index == twin.map(running);
            if !path.is_empty() || index != Some(running(id)) {
                path.push((id, index));
            }
        }
        let is_later = self.rank(slot) > anchor.rank;
        let Some(&(outer, ref index)) = path.first() else {
            return if is_later { Err(Hidden::Later) } else { Ok(Leaf::Current(slot)) };
        };
        let is_ahead = index
            .as_ref()
            .and_then(|index| index.excess(&Expr::Leaf(Leaf::Index(outer))))
            .is_some_and(|excess| excess > 0);
        if is_ahead || (is_later && !self.model.encloses(outer, anchor.scope)) {
            return Err(Hidden::Later);
        }
        if path.iter().all(|(_, index)| index.is_none()) {
            anchor.rows.push((slot, outer));
            let largest = anchor.largest.ok_or(Hidden::Unbound)?;
            return Ok(Leaf::Extreme { slot, tracker: self.track(slot, outer), largest });
        }
        let indices = path.into_iter().map(|(id, index)| match self.model.loops[id].repeat {
            Repeat::Once => Some((id, 1.into())),
            _ => Some((id, index?)),
        });
        Ok(Leaf::At {
            slot,
            indices: indices.collect::<Option<_>>().ok_or(Hidden::Unsupported)?,
            every,
        })
    }

    /// Keeps the least and the largest value of a variable within each run of `outer`.
    pub(super) fn track(&mut self, slot: Slot, outer: usize) -> usize {
        let scope = self.model.loops[outer].parent;
        let known = self
            .variable(slot)
            .trackers
            .iter()
            .copied()
            .find(|&tracker| self.model.trackers[tracker] == scope);
        known.unwrap_or_else(|| {
            self.model.variables[slot].trackers.push(self.model.trackers.len());
            self.model.trackers.push(scope);
            self.model.trackers.len() - 1
        })
    }

    /// Whether two loops run over the same indices, as those of `A_1 ... A_N` and `B_1 ... B_N` do.
    pub(super) fn are_parallel(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.model.loops[one], &self.model.loops[other]);
        let is_beside = one.parent == other.parent || self.are_parallel(one.parent, other.parent);
        matches!(one.repeat, Repeat::Counted { .. }) && one.repeat == other.repeat && is_beside
    }
}
