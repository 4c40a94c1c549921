//! Permutations and graphs, and what the makers and shrinkers of inputs need to know of a format.

use super::{Compiler, Result};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Relation};
use crate::format::model::{Datum, Formula, Graph, Leaf, Part, Slot, relation_between};
use crate::format::syntax::{Condition, Extent, Fact, GraphKind, Name, ROOT};

impl Compiler<'_> {
    /// What a variable is stated to be at most, or at least, throughout its loop.
    pub(super) fn stated(&self, slot: Slot, side: Relation) -> Option<Formula> {
        let home = self.model.home(slot);
        let limits = self
            .rules_of(slot)
            .filter(|rule| !rule.is_implied)
            .filter_map(|rule| rule.limit(slot, side));
        let steady = limits
            .filter(|limit| home == ROOT || !limit.has(&|leaf| !self.model.is_outside(leaf, home)));
        let tightest = if side == Relation::AtMost { Binary::Min } else { Binary::Max };
        steady.take(8).reduce(|one, other| extreme(tightest, one, other))
    }

    pub(super) fn add_permutation(&mut self, fact: &Fact) -> Result<()> {
        let Fact::Permutation(name) = fact else { return Ok(()) };
        let matches = self.layout.matches(name)?;
        for slot in matches.iter().map(|found| found.slot) {
            let home = self.model.home(slot);
            let length = match matches.len() {
                _ if !matches!(self.variable(slot).kind, Datum::Number(_)) => {
                    return Err(Defect::NotANumber(self.name(slot)));
                }
                1 if home == ROOT || home != self.variable(slot).scope => {
                    return Err(Defect::NotRepeated(self.name(slot)));
                }
                1 => self.model.loops[home].count.clone(),
                _ if home == ROOT || self.model.loops[home].is_case => {
                    (matches.len() as i64).into()
                }
                _ => return Err(Defect::CannotRelate),
            };
            // `P_i < N` says that it begins at 0, but `P_i <= 100` only repeats the limit of N.
            let from_the_top = || {
                self.stated(slot, Relation::AtMost)?
                    .excess(&length)
                    .filter(|_| length.small().is_none())
            };
            let first = self
                .stated(slot, Relation::AtLeast)
                .unwrap_or_else(|| (from_the_top().unwrap_or(0) + 1).into());
            self.require(slot, Relation::AtMost, length.with(Binary::Add, first.clone()).plus(-1))?;
            self.require(slot, Relation::AtLeast, first)?;
        }
        self.add_distinct(&[vec![name.clone()]], Some(Extent::Row), false)
    }

    pub(super) fn add_graph(&mut self, fact: &Fact) -> Result<()> {
        let Fact::Graph { ends: names, kind, guessed } = fact else { return Ok(()) };
        if *kind != GraphKind::Connected {
            self.add_condition(
                &Condition::compare(names[0].term(), Relation::Differs, names[1].term()),
                &[],
            )?;
        }
        let ends = self.edge(names)?;
        let [most, other_most] = ends.map(|slot| self.stated(slot, Relation::AtMost));
        if *guessed && most.zip(other_most).is_some_and(|(one, other)| one.excess(&other).is_none())
        {
            return Err(Defect::WhichGraph);
        }
        let claim = Some(self.claim);
        let graph = self.graph(ends).ok_or(Defect::WhichGraph)?;
        match kind {
            GraphKind::Tree => (graph.tree, graph.connected) = (claim, claim),
            GraphKind::Connected => graph.connected = claim,
            GraphKind::Acyclic => graph.acyclic = claim,
            GraphKind::Simple => self.add_distinct(&[names.to_vec()], Some(Extent::Row), true)?,
        }
        Ok(())
    }

    fn edge(&self, names: &[Name; 2]) -> Result<[Slot; 2]> {
        let [reading] = &self.readings(names)?[..] else { return Err(Defect::WhichGraph) };
        let ends = [reading.0[0].1.slot, reading.0[1].1.slot];
        let [one, other] = ends.map(|slot| self.variable(slot).scope);
        if ends.iter().any(|&slot| {
            self.model.home(slot) == ROOT || self.model.home(slot) != self.variable(slot).scope
        }) {
            return Err(Defect::NotRepeated(names[0].base.clone()));
        }
        let is_whole = |slot| matches!(self.variable(slot).kind, Datum::Number(notation) if notation.places == 0);
        let is_pair = ends[0] != ends[1] && (one == other || self.are_parallel(one, other));
        if is_pair && ends.into_iter().all(is_whole) { Ok(ends) } else { Err(Defect::WhichGraph) }
    }

    /// The graph with these ends, made if there is none yet; None if its vertices have no range.
    fn graph(&mut self, ends: [Slot; 2]) -> Option<&mut Graph> {
        let known = self
            .model
            .graphs
            .iter()
            .position(|graph| ends.iter().all(|end| graph.ends.contains(end)));
        if known.is_none() {
            let end = |side, widest| {
                ends.iter()
                    .filter_map(|&slot| self.stated(slot, side))
                    .reduce(|one, other| extreme(widest, one, other))
            };
            let vertices =
                [end(Relation::AtLeast, Binary::Min)?, end(Relation::AtMost, Binary::Max)?];
            self.model.graphs.push(Graph {
                ends,
                vertices,
                relation: None,
                connected: None,
                tree: None,
                acyclic: None,
            });
        }
        let at = known.unwrap_or(self.model.graphs.len() - 1);
        self.model.graphs.get_mut(at)
    }

    pub(super) fn find_structure(&mut self) {
        // Distinct pairs are made like the edges of a graph, whatever the statement calls them.
        for set in self.model.sets.clone() {
            if let [member] = &set.members[..]
                && let [Part::Value(Leaf::Current(from)), Part::Value(Leaf::Current(to))] =
                    member[..]
                && self.variable(from).scope == self.variable(to).scope
                && self.relation([from, to]).is_some()
            {
                self.graph([from, to]);
            }
        }
        for at in 0..self.model.graphs.len() {
            self.model.graphs[at].relation = self.relation(self.model.graphs[at].ends);
        }
        for slot in (0..self.layout.variables.len()).rev() {
            self.model.variables[slot].points_at = self.target(slot);
            self.settle_length(slot);
        }
        for own in &self.model.loops {
            for slot in own.count.leaves().into_iter().filter_map(Leaf::slot) {
                self.model.variables[slot].is_size = true;
            }
        }
        self.rules.sort_by_key(|(owner, _)| self.model.variables[*owner].position);
        for (owner, rule) in self.rules.iter().rev() {
            let is_large = self.variable(*owner).is_size || self.variable(*owner).enlarges;
            let least = rule.limit(*owner, Relation::AtLeast).filter(|_| is_large);
            if let Some(&Leaf::Current(slot)) =
                least.as_ref().and_then(|least| least.split().0.leaf())
            {
                self.model.variables[slot].enlarges = true;
            }
        }
    }

    fn relation(&self, ends: [Slot; 2]) -> Option<Relation> {
        relation_between(ends, self.rules_of(ends[0].max(ends[1])))
    }

    /// The count whose items a variable names: the N of `u <= N`, of `u < v <= N` or of `P_i < i`.
    fn target(&self, slot: Slot) -> Option<(Slot, i64)> {
        let first = self.stated(slot, Relation::AtLeast).and_then(|least| least.small());
        let direct = self.rules_of(slot).find_map(|rule| {
            let limit = rule.limit(slot, Relation::AtMost)?;
            match limit.split() {
                (base, offset @ (0 | -1)) if first.is_none_or(|first| first >= 0) => {
                    match *base.leaf()? {
                        Leaf::Current(count)
                            if self.variable(count).scope != self.variable(slot).scope =>
                        {
                            Some((
                                count,
                                first.map_or(1 + offset, |first| first.min(1).max(1 + offset)),
                            ))
                        }
                        Leaf::Index(id) => Some((self.model.loops[id].counter()?.0, first?.min(1))),
                        _ => None,
                    }
                }
                _ => None,
            }
        });
        let next = slot + 1;
        let is_below_next = || {
            next < self.layout.variables.len()
                && self.relation([slot, next]).is_some_and(Relation::rises)
        };
        direct.or_else(|| is_below_next().then(|| self.variable(next).points_at)?)
    }

    /// Where `|S| = N`, the characters are counted by N itself.
    fn settle_length(&mut self, slot: Slot) {
        let Some(length) = self.variable(slot).spelling().map(|spelling| spelling.length) else {
            return;
        };
        let equal = |(relation, bound): (Relation, Formula)| {
            (relation == Relation::Equal && !bound.has(&|leaf| !matches!(leaf, Leaf::Current(_))))
                .then_some(bound)
        };
        let Some(count) = self.rules_of(length).find_map(|rule| equal(rule.only()?.bound(length)?))
        else {
            return;
        };
        let variable = &mut self.model.variables[slot];
        self.model.loops[variable.scope].count = count;
        if let Datum::Character(_, spelling) = &mut variable.kind {
            spelling.is_settled = true;
        }
    }
}

/// The lesser or the greater of two formulas, without `min` or `max` where it is clear which that is.
fn extreme(operator: Binary, one: Formula, other: Formula) -> Formula {
    match one.excess(&other) {
        Some(excess) if (excess > 0) == (operator == Binary::Max) => one,
        Some(_) => other,
        None => one.with(operator, other),
    }
}
