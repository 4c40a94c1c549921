//! Writes an input again: from a list of choices, or from its values with some repeats left out.

use dashu_int::IBig;

use super::model::{Interval, Model, Slot};
use super::syntax::ROOT;
use super::walk::{Chooser, State, Values, big_sites, write};
use crate::choices::{Choice, Input, Replay};

/// No bound has more digits than this.
const MAX_DIGITS: i64 = 1_000_000;

pub(super) fn from_choices(model: &Model, choices: &[Choice]) -> Option<Input> {
    write(model, &mut Replay::new(choices), true).map(|written| written.input)
}

impl Chooser for Replay<'_> {
    fn choose(&mut self, state: &State, slot: Slot, range: Interval, _: usize) -> Option<i64> {
        let (least, most) = range.ends();
        Some(if state.model.is_settled(slot) { least } else { self.draw(slot as u32, least, most) })
    }

    fn choose_big(&mut self, state: &State, slot: Slot, _: &IBig, _: &IBig) -> Option<IBig> {
        let [head, count, digit] = big_sites(state.model, slot);
        let mut text = self.draw(head, i64::MIN, i64::MAX).to_string();
        for _ in 0..self.draw(count, 0, MAX_DIGITS) {
            text.push(char::from(b'0' + self.draw(digit, 0, 9) as u8));
        }
        text.parse().ok()
    }
}

/// An input's values, to be changed and written again.
#[derive(Clone)]
pub(super) struct Edit<'v> {
    values: &'v Values,
    /// The columns that have been changed.
    columns: Vec<Option<Vec<i64>>>,
    /// For each loop, whether each repeat is left out; empty if none is.
    pub dropped: Vec<Vec<bool>>,
    /// For each loop, the old repeat that is being written.
    current: Vec<usize>,
}

impl<'v> Edit<'v> {
    pub(super) fn new(values: &'v Values) -> Self {
        let loops = values.runs.len();
        Self {
            values,
            columns: vec![None; values.columns.len()],
            dropped: vec![Vec::new(); loops],
            current: vec![0; loops],
        }
    }

    pub(super) fn column(&mut self, slot: Slot) -> &mut Vec<i64> {
        self.columns[slot].get_or_insert_with(|| self.values.columns[slot].clone())
    }

    pub(super) fn write(mut self, model: &Model, records: bool) -> Option<Input> {
        self.current[ROOT] = 0;
        write(model, &mut self, records).map(|written| written.input)
    }
}

impl Chooser for Edit<'_> {
    fn choose(&mut self, state: &State, slot: Slot, _: Interval, _: usize) -> Option<i64> {
        let column = self.columns[slot].as_ref().unwrap_or(&self.values.columns[slot]);
        Some(column.get(self.current[state.model.variables[slot].scope]).copied().unwrap_or(0))
    }

    fn choose_big(&mut self, state: &State, slot: Slot, _: &IBig, _: &IBig) -> Option<IBig> {
        Some(
            self.values.bigs[slot]
                .get(self.current[state.model.variables[slot].scope])
                .cloned()
                .unwrap_or_default(),
        )
    }

    fn is_valid(&self) -> bool {
        self.columns.iter().all(Option::is_none) && self.dropped.iter().all(Vec::is_empty)
    }

    fn begin(&mut self, state: &State, id: usize) {
        let old = self.values.runs[id]
            .get(self.current[state.model.loops[id].parent])
            .map_or(0..0, |run| run.repeats());
        let from = if state.values.begun(id) == 1 {
            old.start
        } else {
            self.current[id].saturating_add(1)
        };
        self.current[id] = (from..old.end)
            .find(|&repeat| self.dropped[id].get(repeat) != Some(&true))
            .unwrap_or(usize::MAX);
    }
}
