//! Takes items out of an input together with all that belongs to them, and renumbers what names
//! them. No edit of single choices could take a vertex out of a tree and leave a tree.

use std::collections::VecDeque;
use std::ops::Range;

use super::arguments::Arguments;
use super::model::{Graph, Leaf, Model, Part, Slot};
use super::replay::Edit;
use super::walk::{FastSet, Values};

/// The things that one count of an input counts, numbered from 0.
pub(crate) struct Items<'m> {
    model: &'m Model,
    arguments: Option<&'m Arguments>,
    values: std::rc::Rc<Values>,
    count: Slot,
    /// Those near vertex 1 first, so that any beginning of the list is connected.
    order: Vec<usize>,
    /// What takes an item's place when it goes.
    parents: Vec<Option<usize>>,
}

/// More than any input could list, so these are no items of it.
const MAX_ITEMS: usize = 1 << 24;

impl<'m> Items<'m> {
    /// Those of each count that the input has just once.
    pub(super) fn all(
        model: &'m Model,
        arguments: Option<&'m Arguments>,
        values: Values,
    ) -> Vec<Self> {
        let values = std::rc::Rc::new(values);
        let is_count = |slot: Slot| {
            model.loops.iter().any(|own| own.counter().is_some_and(|(count, _)| count == slot))
                || model
                    .variables
                    .iter()
                    .any(|variable| variable.points_at.is_some_and(|(count, _)| count == slot))
        };
        let items = |count: Slot| {
            let [length] = values.columns[count][..] else { return None };
            let length =
                usize::try_from(length).ok().filter(|length| (1..=MAX_ITEMS).contains(length))?;
            let mut items = Self {
                model,
                arguments,
                values: values.clone(),
                count,
                order: (0..length).collect(),
                parents: vec![None; length],
            };
            items.search_breadth_first();
            Some(items)
        };
        (0..model.variables.len()).filter(|&slot| is_count(slot)).filter_map(items).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    /// The item that each value of a variable names, if it names these.
    fn named_by(&self, slot: Slot) -> Option<impl Iterator<Item = usize>> {
        let (_, first) =
            self.model.variables[slot].points_at.filter(|(count, _)| *count == self.count)?;
        Some(
            self.values.columns[slot].iter().map(move |value| {
                usize::try_from(value.saturating_sub(first)).unwrap_or(usize::MAX)
            }),
        )
    }

    fn edges(&self, graph: &Graph) -> Option<impl Iterator<Item = (usize, usize)>> {
        Some(self.named_by(graph.ends[0])?.zip(self.named_by(graph.ends[1])?))
    }

    fn search_breadth_first(&mut self) {
        let length = self.len();
        let connected = self
            .model
            .graphs
            .iter()
            .filter(|graph| graph.connected.is_some())
            .find_map(|graph| self.edges(graph));
        // A row like `P_2 ... P_N` with `P_i < i` gives each item its parent.
        let parents = (0..self.model.variables.len()).find_map(|slot| {
            let is_parent = self.model.variables[slot]
                .varying
                .iter()
                .any(|rule| rule.leaves().iter().any(|leaf| matches!(leaf, Leaf::Index(_))));
            Some(
                self.named_by(slot)
                    .filter(|_| is_parent)?
                    .zip(length.checked_sub(self.values.columns[slot].len())?..),
            )
        });
        let edges: Vec<(usize, usize)> =
            connected.map(Iterator::collect).or(parents.map(Iterator::collect)).unwrap_or_default();
        let mut neighbours = vec![Vec::new(); if edges.is_empty() { 0 } else { length }];
        for &(one, other) in edges.iter().filter(|(one, other)| *one < length && *other < length) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let mut order = Vec::new();
        let mut queue = VecDeque::from_iter((!edges.is_empty()).then_some(0));
        while let Some(item) = queue.pop_front() {
            order.push(item);
            for &next in &neighbours[item] {
                if next != 0 && self.parents[next].is_none() {
                    self.parents[next] = Some(item);
                    queue.push_back(next);
                }
            }
        }
        if order.len() == length {
            self.order = order;
        } else {
            self.parents.fill(None);
        }
    }

    /// The input without this part of the items, if a valid one comes of that.
    pub(crate) fn without(&self, part: Range<usize>) -> Option<String> {
        let flat = self.flat_without(part)?;
        Some(self.arguments.map(|arguments| arguments.json(&flat)).unwrap_or(flat))
    }

    fn flat_without(&self, part: Range<usize>) -> Option<String> {
        let mut is_dropped = vec![false; self.len()];
        self.order[part.clone()].iter().for_each(|&item| is_dropped[item] = true);
        let mut numbers: Vec<usize> = is_dropped
            .iter()
            .scan(0, |kept, &is_dropped| {
                Some(std::mem::replace(kept, *kept + usize::from(!is_dropped)))
            })
            .collect();
        let first_kept =
            self.order.iter().find(|&&item| !is_dropped[item]).map_or(0, |&item| numbers[item]);
        for &item in &self.order[part.clone()] {
            numbers[item] = match self.parents[item] {
                Some(parent) => numbers[parent],
                None if self.parents.iter().take(2).any(Option::is_some) => first_kept,
                None => numbers[item].saturating_sub(1),
            };
        }

        let mut edit = Edit::new(&self.values);
        edit.column(self.count)[0] -= part.len() as i64;
        for (id, own) in self.model.loops.iter().enumerate() {
            if let Some((_, offset @ ..=0)) =
                own.counter().filter(|(count, _)| *count == self.count)
            {
                // A row like `P_2 ... P_N` has nothing for the first item, be that the old one or a new one.
                let skipped = offset.unsigned_abs() as usize;
                let goes = |item: usize| is_dropped[item] || numbers[item] < skipped;
                edit.dropped[id] = self.values.runs[id]
                    .iter()
                    .flat_map(|run| (skipped..skipped + run.count).map(goes))
                    .collect();
            }
        }
        for slot in 0..self.model.variables.len() {
            self.renumber(&mut edit, slot, &numbers);
        }
        for graph in &self.model.graphs {
            self.drop_edges(&mut edit, graph, &is_dropped, &numbers);
        }
        edit.write(self.model, false).map(|input| input.text)
    }

    fn renumber(&self, edit: &mut Edit, slot: Slot, numbers: &[usize]) {
        let variable = &self.model.variables[slot];
        let Some((named, (_, first))) = self.named_by(slot).zip(variable.points_at) else { return };
        let alone = [vec![Part::Value(Leaf::Current(slot))]];
        let dropped = &edit.dropped[variable.scope];
        if dropped.len() == self.len() && self.model.sets.iter().any(|set| set.members == alone) {
            // What is left of a permutation keeps its order.
            let mut kept: Vec<(usize, usize)> =
                named.zip(0..).filter(|(_, at)| !dropped[*at]).collect();
            kept.sort_unstable();
            let column = edit.column(slot);
            kept.into_iter().zip(first..).for_each(|((_, at), value)| column[at] = value);
        } else {
            let values = edit.column(slot).iter_mut().zip(named);
            values.for_each(|(value, item)| {
                *value = numbers.get(item).map_or(*value, |&number| first + number as i64)
            });
        }
    }

    /// Edges go with their vertices. In a connected graph, a vertex merges into its parent instead.
    fn drop_edges(
        &self,
        edit: &mut Edit,
        graph: &Graph,
        is_dropped: &[bool],
        numbers: &[usize],
    ) -> Option<()> {
        let mut seen = FastSet::default();
        let mut goes = Vec::new();
        for (one, other) in self.edges(graph)? {
            let is_touched = *is_dropped.get(one)? | *is_dropped.get(other)?;
            let (one, other) = (numbers[one], numbers[other]);
            let is_new = seen.insert((one.min(other), one.max(other)));
            goes.push(is_touched && (graph.connected.is_none() || one == other || !is_new));
        }
        if let Some(order) = graph.relation.filter(|relation| relation.is_order()) {
            let ends = graph.ends.map(|end| edit.column(end).clone());
            for at in (0..goes.len()).filter(|&at| !order.holds(&ends[0][at], &ends[1][at])) {
                (edit.column(graph.ends[0])[at], edit.column(graph.ends[1])[at]) =
                    (ends[1][at], ends[0][at]);
            }
        }
        let (count, _) = self.model.loops[self.model.variables[graph.ends[0]].scope].counter()?;
        if count != self.count {
            *edit.column(count).first_mut()? -= goes.iter().filter(|&&goes| goes).count() as i64;
        }
        graph
            .ends
            .iter()
            .for_each(|&end| edit.dropped[self.model.variables[end].scope].clone_from(&goes));
        Some(())
    }
}
