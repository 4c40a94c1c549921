//! Sums and counts, each of which becomes a variable that ends with its loop.

use super::names::Reading;
use super::{Compiler, Result};
use super::{Loose, Reference};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr};
use crate::format::model::{Datum, Leaf, Slot, Sum};
use crate::format::syntax::{Atom, Extent, Repeat, Term};

impl Compiler<'_> {
    /// The outermost loop that an extent takes in, from `scope` outwards.
    pub(super) fn reach(&self, scope: usize, extent: Extent) -> Option<usize> {
        let mut loops =
            self.model.around(scope).filter(|&id| self.model.loops[id].repeat != Repeat::Once);
        let innermost = loops.next()?;
        let is_case = |id: usize| self.model.loops[id].is_case;
        let further = loops.take_while(|&id| match extent {
            Extent::Input => true,
            Extent::Case => !is_case(innermost) && !is_case(id),
            Extent::Row => false,
        });
        Some(further.last().unwrap_or(innermost))
    }

    /// The sum of a term times a constant, and that constant. `beside` reads the names around the sum.
    pub(super) fn total(
        &mut self,
        term: &Term,
        extent: Extent,
        beside: &Reading,
    ) -> Result<(Loose, Loose)> {
        let readings = if extent == Extent::Row {
            vec![beside.clone()]
        } else {
            self.readings(&self.names_in([(term, false)]))?
        };
        let (mut total, mut scale) = (0.into(), 1.into());
        for reading in readings {
            let part;
            (part, scale) = self.scaled(term, &reading)?;
            let part = self.total_of_one(term, part, extent, beside)?;
            total = self.apply(Binary::Add, total, part)?;
        }
        Ok((total, scale))
    }

    fn total_of_one(
        &mut self,
        term: &Term,
        part: Loose,
        extent: Extent,
        beside: &Reading,
    ) -> Result<Loose> {
        let (owner, indices) = self.last_value(&part)?;
        let scope = self.variable(owner).scope;
        let Some(widest) = self.reach(scope, extent) else { return Ok(part) };
        // A sum that is compared with a value of a test case is that test case's own.
        let is_within = |id: usize| {
            extent == Extent::Row
                || beside
                    .0
                    .iter()
                    .all(|(_, found)| !self.model.encloses(id, self.variable(found.slot).scope))
        };
        let loops = self
            .model
            .around(scope)
            .take_while(|&id| self.model.encloses(widest, id) && is_within(id));
        let outer = loops.last().ok_or(Defect::CannotRelate)?;

        let key = (term.clone(), extent, owner, outer);
        if let Some((_, total)) = self.totals.iter().find(|(known, _)| *known == key) {
            return Ok(Expr::Leaf(Reference::Value(*total, Vec::new())));
        }
        let (mut anchor, elsewhere) = self.anchor(owner, &indices)?;
        let formula = self.place(&part, &mut anchor)?;
        if !elsewhere.is_empty() || term.has(&|atom| matches!(atom, Atom::Sum(..))) {
            return Err(Defect::CannotRelate);
        }
        let inside = self
            .model
            .variables
            .iter()
            .filter(|variable| self.model.encloses(outer, variable.scope));
        let position = inside.map(|variable| variable.position).max().unwrap_or(0) | 3;
        let name = match term {
            Expr::Binary(Binary::Equals, name, word) => format!("count of {word} in {name}"),
            _ => format!("sum of {term}"),
        };
        let total = self.add_variable(
            name,
            self.lines[self.claim],
            Datum::Total,
            self.model.loops[outer].parent,
            position,
        );
        for leaf in formula.leaves() {
            if let Leaf::Current(slot) = *leaf
                && self.model.encloses(outer, self.variable(slot).scope)
                && (slot == owner || self.variable(slot).scope == scope)
                && !self.variable(slot).sums.contains(&self.model.sums.len())
            {
                self.model.variables[slot].sums.push(self.model.sums.len());
            }
        }
        self.model.sums.push(Sum { term: formula, owner, outer, total });
        self.totals.push((key, total));
        Ok(Expr::Leaf(Reference::Value(total, Vec::new())))
    }

    pub(super) fn last_value(&self, formula: &Loose) -> Result<(Slot, Vec<(usize, Loose)>)> {
        let values = formula.leaves().into_iter().filter_map(|leaf| {
            if let Reference::Value(slot, indices) = leaf {
                Some((*slot, indices.clone()))
            } else {
                None
            }
        });
        values.max_by_key(|(slot, _)| self.rank(*slot)).ok_or(Defect::CannotRelate)
    }
}
