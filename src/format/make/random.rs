//! Chooses values as a recipe says. A row that must be distinct, sorted or a graph is planned whole
//! when its first value is asked for.

use dashu_int::IBig;

use super::recipe::Recipe;
use super::strings::Strings;
use super::{below, graphs, one_in, rows, size};
use crate::choices::Rng;
use crate::format::expr::{Binary, Expr};
use crate::format::model::{Interval, Kind, Model, Slot};
use crate::format::syntax::ROOT;
use crate::format::walk::{Chooser, State};

/// How far back in a row an earlier value is taken from.
const RECENT: usize = 6;

pub(super) struct Random<'r> {
    pub rng: &'r mut Rng,
    pub recipe: Recipe,
    /// For each variable, its next values, the first one last.
    pub plans: Vec<Vec<i64>>,
    /// How many values have been chosen or planned.
    pub work: usize,
    pools: Vec<Vec<i64>>,
    strings: Strings,
    is_reduced: bool,
}

impl<'r> Random<'r> {
    pub(super) fn new(model: &Model, recipe: Recipe, rng: &'r mut Rng) -> Self {
        let empty = || vec![Vec::new(); model.variables.len()];
        let strings = Strings::new(rng);
        Self {
            rng,
            recipe,
            plans: empty(),
            work: 0,
            pools: empty(),
            strings,
            is_reduced: size::is_too_large(model),
        }
    }

    /// One value in the variable's manner.
    pub(super) fn draw(&mut self, state: &State, slot: Slot, range: Interval) -> i64 {
        let (manner, pool) = (self.recipe.manners[slot], &mut self.pools[slot]);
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
    fn keep_count(&mut self, state: &State, slot: Slot, wish: i64, range: Interval) -> i64 {
        let mut wish = wish;
        let mut luck = None;
        for &id in &state.model.variables[slot].sums {
            let sum = &state.model.sums[id];
            let Expr::Binary(Binary::Equals, _, letter) = &sum.term else { continue };
            let Some(letter) = letter.small() else { continue };
            let (lacking, places) =
                (state.lacking(id), state.remaining(slot, sum.outer).ends().1.saturating_add(1));
            let luck = luck.get_or_insert_with(|| super::between(self.rng, 0, places - 1));
            *luck -= lacking.ends().0.max(0);
            if *luck < 0 {
                return letter;
            }
            if wish == letter
                && super::between(self.rng, 0, places - 1)
                    >= lacking.ends().1.saturating_sub(lacking.ends().0.max(0))
            {
                wish = if letter > range.ends().0 {
                    super::between(self.rng, range.ends().0, letter - 1)
                } else {
                    letter + 1
                };
            }
        }
        wish
    }
}

/// A recent number, of this variable or of any other.
fn earlier(state: &State, slot: Slot, rng: &mut Rng) -> Option<i64> {
    let columns = &state.values.columns;
    let first = if one_in(rng, 3) { slot } else { below(rng, columns.len()) };
    let has_numbers = |&slot: &Slot| {
        matches!(state.model.variables[slot].kind, Kind::Number(_)) && !columns[slot].is_empty()
    };
    let column = &columns[(0..=first).rev().chain(first..columns.len()).find(has_numbers)?];
    Some(column[column.len() - 1 - below(rng, column.len().min(RECENT))])
}

impl Chooser for Random<'_> {
    fn choose(
        &mut self,
        state: &State,
        slot: Slot,
        mut range: Interval,
        written: usize,
    ) -> Option<i64> {
        let variable = &state.model.variables[slot];
        self.work += 1;
        if variable.is_size && self.is_reduced {
            range = size::within_bytes(state, slot, range, written);
        }
        if self.recipe.shares && !variable.sums.is_empty() && variable.words().is_none() {
            range = state.share(slot, range);
        }
        if let Kind::Length(string) = variable.kind {
            let length = self.draw(state, slot, range);
            let letters =
                self.strings.make(state, string, (length, range), &self.recipe, self.rng)?;
            self.plan(string, letters.into_iter());
            return Some(self.plans[string].len() as i64);
        }
        let is_first = || {
            variable.scope != ROOT
                && state.values.begun(variable.scope) == 1
                && state.values.run(variable.scope).count > 1
        };
        if is_first() && graphs::plan(self, state, slot).is_none() {
            rows::plan(self, state, slot);
        }
        let wish = self.plans[slot].pop().unwrap_or_else(|| self.draw(state, slot, range));
        Some(if variable.sums.is_empty() {
            wish
        } else {
            self.keep_count(state, slot, wish, range)
        })
    }

    fn choose_big(&mut self, state: &State, slot: Slot, least: &IBig, most: &IBig) -> Option<IBig> {
        self.work += 1000;
        Some(
            self.recipe.manners[slot]
                .style
                .draw_big(self.rng, least, most, &|rng| earlier(state, slot, rng)),
        )
    }
}
