//! One step of a trace.

use std::collections::HashMap;

use super::value::Value;

#[derive(Clone, Default)]
pub(crate) struct Step {
    pub line: usize,
    pub changes: Vec<Change>,
    pub printed: String,
    pub prints_the_first_wrong_token: bool,
    /// Whether steps that were not recorded come after it.
    pub is_before_a_gap: bool,
}

#[derive(Clone)]
pub(crate) struct Change {
    pub name: String,
    /// None for one that is new, or set anew.
    pub old: Option<Value>,
    pub new: Value,
}

impl Step {
    /// Several statements on one line are one step, until one of them would hide what another did.
    pub(super) fn takes_in(&mut self, next: &mut Self) -> bool {
        let is_new = |change: &Change| self.changes.iter().all(|it| it.name != change.name);
        let fits = self.line == next.line
            && !self.is_before_a_gap
            && self.printed.is_empty()
            && next.changes.iter().all(is_new);
        if fits {
            self.changes.append(&mut next.changes);
            *self = Self { changes: std::mem::take(&mut self.changes), ..std::mem::take(next) };
        }
        fits
    }
}

/// An array is often made for the largest input, and a small one uses only its first cells.
pub(super) fn cut_unused_cells(steps: &mut [Step]) {
    let mut used: HashMap<String, Vec<usize>> = HashMap::new();
    for change in steps.iter().flat_map(|step| &step.changes) {
        let extents = used.entry(change.name.clone()).or_default();
        for (place, _) in change.old.iter().flat_map(|old| change.new.differences(old)) {
            extents.resize(extents.len().max(place.len()), 0);
            extents.iter_mut().zip(place).for_each(|(extent, at)| *extent = (at + 1).max(*extent));
        }
    }
    for change in steps.iter_mut().flat_map(|step| &mut step.changes) {
        change.old.iter_mut().chain([&mut change.new]).for_each(|it| it.cut(&used[&change.name]));
    }
}
