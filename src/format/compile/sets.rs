//! Facts about many values at once: sets and orders.

use super::Loose;
use super::names::Reading;
use super::{Compiler, Result};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr, Relation};
use crate::format::model::{Comparison, Datum, Formula, Leaf, Member, Part, Set, Slot};
use crate::format::syntax::{Extent, Name, ROOT, Term};

impl Compiler<'_> {
    pub(super) fn add_distinct(
        &mut self,
        written: &[Vec<Name>],
        extent: Option<Extent>,
        is_unordered: bool,
    ) -> Result<()> {
        let mut tuples = Vec::new();
        for names in written {
            let terms: Vec<Term> = names.iter().map(Name::term).collect();
            let readings = self.readings(&self.names_in(terms.iter().map(|term| (term, false))))?;
            tuples.extend(readings.into_iter().map(|reading| (names, reading)));
        }
        let is_alone = tuples.len() == 1;
        let mut members = Vec::new();
        for (names, reading) in &tuples {
            members.push(self.member(names, reading, is_alone && names.len() == 1)?);
        }
        let scopes: Vec<usize> = members.iter().map(|member| self.scope_of(member)).collect();
        let is_one_line =
            written.len() > 1 && extent.is_none() && scopes.iter().all(|&scope| scope == scopes[0]);
        let restart = |&scope: &usize| match self.reach(scope, extent.unwrap_or(Extent::Case)) {
            Some(outer) if is_alone || !(is_one_line || self.model.loops[outer].is_case) => {
                Ok(self.model.loops[outer].parent)
            }
            None if is_alone => Err(Defect::NotRepeated(written[0][0].base.clone())),
            _ => Ok(scope),
        };
        let restarts: Vec<usize> = scopes.iter().map(restart).collect::<Result<_>>()?;
        // "The characters of S_i are distinct" holds for S_1 and for S_2, each alone.
        if extent == Some(Extent::Row)
            && members.iter().all(|member| self.model.loops[self.scope_of(member)].body.len() == 1)
        {
            members
                .into_iter()
                .zip(restarts)
                .for_each(|(member, scope)| self.add_set(vec![member], scope, false, false));
            return Ok(());
        }
        let shared = self
            .model
            .around(restarts[0])
            .find(|&id| restarts.iter().all(|&other| self.model.encloses(id, other)));
        self.add_set(members, shared.unwrap_or(ROOT), is_unordered, false);
        Ok(())
    }

    /// `may_be_letters`: a string that is not repeated stands for its characters.
    fn member(
        &mut self,
        names: &[Name],
        reading: &Reading,
        may_be_letters: bool,
    ) -> Result<Member> {
        let references: Vec<Loose> =
            names.iter().map(|name| self.reference(name, reading)).collect::<Result<_>>()?;
        let all = references.iter().cloned().reduce(|all, next| all.with(Binary::Multiply, next));
        let (owner, indices) = self.last_value(&all.ok_or(Defect::CannotRelate)?)?;
        let (mut anchor, elsewhere) = self.anchor(owner, &indices)?;
        let mut member = Vec::new();
        for (name, reference) in names.iter().zip(&references) {
            let found =
                reading.of(name).filter(|_| elsewhere.is_empty()).ok_or(Defect::CannotRelate)?;
            let is_whole = found.character.is_none()
                && !(may_be_letters && self.layout.loops(found.slot).next().is_none());
            member.push(if is_whole && self.variable(found.slot).spelling().is_some() {
                let is_beside =
                    self.model.encloses(self.layout.variables[found.slot].block, anchor.scope);
                is_beside.then_some(Part::String(found.slot)).ok_or(Defect::CannotRelate)?
            } else {
                Part::Value(
                    self.place(reference, &mut anchor)?
                        .leaf()
                        .cloned()
                        .ok_or(Defect::CannotRelate)?,
                )
            });
        }
        Ok(member)
    }

    fn last_part<'m>(&self, member: &'m Member) -> &'m Part {
        member
            .iter()
            .max_by_key(|part| part.slot().map(|slot| self.rank(slot)))
            .unwrap_or(&member[0])
    }

    /// The loop that has one of these members in each repeat.
    fn scope_of(&self, member: &Member) -> usize {
        match self.last_part(member) {
            Part::String(slot) => self.layout.variables[*slot].block,
            Part::Value(leaf) => leaf.slot().map_or(ROOT, |slot| self.variable(slot).scope),
        }
    }

    fn add_set(
        &mut self,
        members: Vec<Member>,
        scope: usize,
        is_unordered: bool,
        is_one_way: bool,
    ) {
        let id = self.model.sets.len();
        for (nth, member) in members.iter().enumerate() {
            let last = self.last_part(member);
            let Some(slot) = last.slot() else { continue };
            let variable = &mut self.model.variables[slot];
            match (&mut variable.kind, last) {
                (Datum::Character(_, spelling), Part::String(_)) => spelling.sets.push((id, nth)),
                _ => variable.sets.push((id, nth)),
            }
        }
        self.model.sets.push(Set { members, scope, is_unordered, is_one_way, claim: self.claim });
    }

    /// `later` differs from every value that `row` has in a run of `outer`.
    pub(super) fn add_apart(&mut self, row: Slot, outer: usize, later: Slot) {
        let mut members =
            Vec::from([row, later].map(|slot| vec![Part::Value(Leaf::Current(slot))]));
        // A row that is held apart from itself is a plain set, in which no value meets itself.
        members.dedup();
        self.add_set(members, self.model.loops[outer].parent, false, row != later);
    }

    /// Takes `S != T` if both are whole strings, and says whether they are.
    pub(super) fn add_different_strings(
        &mut self,
        left: &Term,
        right: &Term,
        reading: &Reading,
    ) -> Result<bool> {
        let string = |term: &Term| {
            let found = reading.of(term.name()?).filter(|found| found.character.is_none())?;
            self.variable(found.slot).spelling().map(|_| {
                (
                    found.slot,
                    found.indices.iter().map(|(_, index)| index.clone()).collect::<Vec<_>>(),
                )
            })
        };
        let Some((left, right)) = string(left).zip(string(right)) else { return Ok(false) };
        let (first, second) = (left.0.min(right.0), left.0.max(right.0));
        let [scope, inner] = [first, second].map(|slot| self.layout.variables[slot].block);
        if first == second
            || !self.model.encloses(scope, inner)
            || (scope == inner && left.1 != right.1)
        {
            return Err(Defect::CannotRelate);
        }
        self.add_set(
            vec![vec![Part::String(first)], vec![Part::String(second)]],
            scope,
            false,
            true,
        );
        Ok(true)
    }

    pub(super) fn add_order(&mut self, name: &Name, relation: Relation) -> Result<()> {
        let matches = self.layout.matches(name)?;
        if matches.len() > 1 && !matches[0].letters.is_empty() {
            return matches.windows(2).try_for_each(|pair| {
                let [one, next] = [&pair[0], &pair[1]].map(|found| self.variable(found.slot));
                if one.scope != next.scope || one.words().is_some() {
                    return Err(Defect::CannotRelate);
                }
                self.require(pair[1].slot, relation.mirrored(), Formula::current(pair[0].slot))
            });
        }
        for found in matches {
            let (slot, home) = (found.slot, self.model.home(found.slot));
            let are_strings = self.variable(slot).spelling().is_some()
                && found.character.is_none()
                && self.layout.loops(slot).next().is_some();
            if home == ROOT || are_strings {
                return Err(if are_strings {
                    Defect::CannotRelate
                } else {
                    Defect::NotRepeated(name.base.clone())
                });
            }
            let previous =
                Leaf::Extreme { slot, tracker: self.track(slot, home), largest: relation.rises() };
            self.add_rule(
                slot,
                vec![Comparison::new(Expr::Leaf(previous), relation, Formula::current(slot))],
            )?;
            let order = &mut self.model.variables[slot].order;
            *order = order.filter(|order| order.is_strict()).or(Some(relation));
        }
        Ok(())
    }
}
