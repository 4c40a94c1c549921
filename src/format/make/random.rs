//! The draws and plans for one input.

use super::size;
use super::strings::Strings;
use super::styling::Styling;
use crate::choices::Rng;
use crate::format::expr::{Binary, Expr};
use crate::format::model::{Datum, Interval, Model, Slot};
use crate::format::walk::State;

/// How far back in a row an earlier value is taken from.
const RECENT: usize = 6;

pub(super) struct Random<'r> {
    pub rng: &'r mut Rng,
    pub styling: Styling,
    /// For each variable, its next values, the first one last.
    pub plans: Vec<Vec<i64>>,
    /// How many values have been chosen or planned.
    pub work: usize,
    pools: Vec<Vec<i64>>,
    pub strings: Strings,
    /// Whether the constraints allow more than an input may have.
    pub is_reduced: bool,
}

impl<'r> Random<'r> {
    pub(super) fn new(model: &Model, styling: Styling, rng: &'r mut Rng) -> Self {
        let empty = || vec![Vec::new(); model.variables.len()];
        let strings = Strings::new(rng);
        Self {
            rng,
            styling,
            plans: empty(),
            work: 0,
            pools: empty(),
            strings,
            is_reduced: size::is_too_large(model),
        }
    }

    /// One value in the variable's manner.
    pub(super) fn draw(&mut self, state: &State, slot: Slot, range: Interval) -> i64 {
        let (manner, pool) = (self.styling.manners[slot], &mut self.pools[slot]);
        if let Some(last) = state.values.columns[slot].last().filter(|_| manner.counts_up) {
            return last.saturating_add(1);
        }
        if manner.pool.is_some_and(|size| pool.len() >= size) {
            return self.rng.pick(pool);
        }
        let value = manner.style.draw(self.rng, range.ends(), &|rng| earlier(state, slot, rng));
        pool.extend(manner.pool.map(|_| value));
        value
    }

    pub(super) fn plan(&mut self, slot: Slot, values: impl DoubleEndedIterator<Item = i64>) {
        self.plans[slot] = values.rev().collect();
        self.work += self.plans[slot].len();
    }

    /// Places a letter whose number is bounded anywhere, rather than first or last.
    pub(super) fn keep_count(
        &mut self,
        state: &State,
        slot: Slot,
        wish: i64,
        range: Interval,
    ) -> i64 {
        let mut wish = wish;
        let mut luck = None;
        for &id in &state.model.variables[slot].sums {
            let sum = &state.model.sums[id];
            let Expr::Binary(Binary::Equals, _, letter) = &sum.term else { continue };
            let Some(letter) = letter.small() else { continue };
            let (lacking, places) =
                (state.lacking(id), state.remaining(slot, sum.outer).ends().1.saturating_add(1));
            let luck = luck.get_or_insert_with(|| self.rng.within(0, places - 1));
            *luck -= lacking.ends().0.max(0);
            if *luck < 0 {
                return letter;
            }
            if wish == letter
                && self.rng.within(0, places - 1)
                    >= lacking.ends().1.saturating_sub(lacking.ends().0.max(0))
            {
                wish = if letter > range.ends().0 {
                    self.rng.within(range.ends().0, letter - 1)
                } else {
                    letter + 1
                };
            }
        }
        wish
    }
}

/// A recent number, of this variable or of any other.
pub(super) fn earlier(state: &State, slot: Slot, rng: &mut Rng) -> Option<i64> {
    let columns = &state.values.columns;
    let first = if rng.one_in(3) { slot } else { rng.index(columns.len()) };
    let has_numbers = |&slot: &Slot| {
        matches!(state.model.variables[slot].kind, Datum::Number(_)) && !columns[slot].is_empty()
    };
    let column = &columns[(0..=first).rev().chain(first..columns.len()).find(has_numbers)?];
    Some(column[column.len() - 1 - rng.index(column.len().min(RECENT))])
}
