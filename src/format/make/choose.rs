//! Chooses values as a styling says. A row that must be distinct, sorted or a graph is planned whole
//! when its first value is asked for.

use dashu_int::IBig;

use super::random::{Random, earlier};
use super::{graphs, rows, size};
use crate::format::model::{Datum, Interval, Slot};
use crate::format::syntax::ROOT;
use crate::format::walk::{Chooser, State};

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
        if self.styling.shares && !variable.sums.is_empty() && variable.words().is_none() {
            range = state.share(slot, range);
        }
        if let Datum::Length(string) = variable.kind {
            let length = self.draw(state, slot, range);
            let letters =
                self.strings.make(state, string, (length, range), &self.styling, self.rng)?;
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
            self.styling.manners[slot]
                .style
                .draw_big(self.rng, least, most, &|rng| earlier(state, slot, rng)),
        )
    }
}
