//! The smallest inputs, in order.
//!
//! Each size is searched like an odometer, in which a value's rank is how many others are nearer to
//! 0. Where a size has too many inputs, those with the lowest total of ranks stand for it.

use std::collections::BTreeSet;

use dashu_int::IBig;

use super::size;
use crate::choices::Complexity;
use crate::format::model::{Datum, Interval, Model, Slot, Variable};
use crate::format::syntax::ROOT;
use crate::format::walk::{Chooser, State, write};

/// How many inputs may be listed to make sizes complete, and how many for the sizes after that.
const MAX_COMPLETE: usize = 1000;
const MAX_PARTIAL: usize = 400;
const MAX_PER_SIZE: usize = 80;
const MAX_SIZE: u64 = 1000;
/// How many values may be chosen in all.
const MAX_WORK: usize = 600_000;

/// The inputs, and the complexity below which none is missing.
pub(in crate::format) fn smallest(model: &Model) -> (Vec<String>, Complexity) {
    let least = size::least_within(model, ROOT, 0, &|leaf| Some(model.range(leaf)), &weight)
        .min(i64::MAX.into()) as u64;
    let mut odometer = Odometer::default();
    let (mut inputs, mut complete_below, mut partial) =
        (Vec::new(), Complexity::first_of(least), 0);
    for size in least..=MAX_SIZE {
        let is_whole_so_far = complete_below == Complexity::first_of(size);
        let cap = if is_whole_so_far { MAX_COMPLETE.saturating_sub(inputs.len()) } else { 0 };
        let (found, is_whole) = odometer.search(model, size, cap.max(MAX_PARTIAL / 2));
        let is_last = !odometer.met_size_limit;
        let keep = if is_whole && found.len() <= cap {
            found.len()
        } else {
            let keep = found.len().min(MAX_PARTIAL - partial).min(if is_last {
                MAX_PARTIAL
            } else {
                MAX_PER_SIZE
            });
            partial += keep;
            keep
        };
        if is_whole_so_far {
            let unlisted = match is_whole {
                true => Complexity::first_of(size + 1),
                false => Complexity { size, weight: least_weight(model, odometer.ranks_listed) },
            };
            complete_below =
                found.iter().nth(keep).map_or(unlisted, |dropped| dropped.0.min(unlisted));
        }
        inputs.extend(found.into_iter().take(keep).map(|(_, text)| text));
        if is_last && complete_below.size > size {
            return (inputs, Complexity::ENDLESS);
        }
        if is_last || partial == MAX_PARTIAL || odometer.work > MAX_WORK {
            break;
        }
    }
    (inputs, complete_below)
}

/// Of an input with this total of ranks. No value weighs less than its rank, and an integer, which
/// is counted in thousandths, far more.
fn least_weight(model: &Model, ranks: u64) -> u128 {
    let is_integer = |variable: &Variable| {
        !variable.is_written()
            || matches!(variable.kind, Datum::Number(notation) if notation.places == 0)
    };
    u128::from(ranks) * if model.variables.iter().all(is_integer) { 1000 } else { 1 }
}

fn weight(variable: &Variable) -> i128 {
    variable.is_written().into()
}

#[derive(Default)]
struct Odometer {
    /// The rank of each value of the input at hand, and the highest that it may have.
    ranks: Vec<(u64, u64)>,
    next: usize,
    /// What is left of the size and of the total of ranks.
    size: u64,
    slack: u64,
    /// Every input of the size at hand with a lower total of ranks has been found.
    ranks_listed: u64,
    met_size_limit: bool,
    met_slack_limit: bool,
    work: usize,
}

impl Odometer {
    /// Inputs of this size, and whether those are all. It stops soon after `cap`.
    fn search(
        &mut self,
        model: &Model,
        size: u64,
        cap: usize,
    ) -> (BTreeSet<(Complexity, String)>, bool) {
        let mut found = BTreeSet::new();
        let limit = self.work + MAX_WORK / 4;
        let mut slack = 0;
        self.ranks_listed = 0;
        loop {
            (self.met_size_limit, self.met_slack_limit) = (false, false);
            self.ranks.clear();
            loop {
                (self.next, self.size, self.slack, self.work) = (0, size, slack, self.work + 4);
                if let Some(written) = write(model, self, false) {
                    let complexity = written.values.complexity(model);
                    self.met_size_limit |= complexity.size > size;
                    found.extend(
                        (complexity.size == size).then_some((complexity, written.input.text)),
                    );
                }
                if self.work > limit || found.len() > 3 * cap {
                    self.met_size_limit |= model.variables.iter().any(|variable| variable.is_size);
                    return (found, false);
                }
                if !self.advance() {
                    break;
                }
            }
            self.ranks_listed = slack + 1;
            if !self.met_slack_limit || found.len() > cap {
                return (found, !self.met_slack_limit);
            }
            slack += slack / 3 + 1;
        }
    }

    fn advance(&mut self) -> bool {
        while let Some((rank, highest)) = self.ranks.pop() {
            if rank < highest {
                self.ranks.push((rank + 1, highest));
                return true;
            }
        }
        false
    }

    /// How far the value is from the simplest, which has this many values below it and above it.
    fn offset(&mut self, below: u64, above: u64, is_free: bool) -> i128 {
        let others = below.saturating_add(above);
        let highest = if is_free { others } else { others.min(self.slack) };
        self.met_slack_limit |= highest < others;
        if self.next == self.ranks.len() {
            self.ranks.push((0, highest));
        }
        let rank = self.ranks[self.next].0;
        (self.next, self.work) = (self.next + 1, self.work + 1);
        self.slack -= if is_free { 0 } else { rank };
        let (rank, both) = (i128::from(rank), i128::from(below.min(above)));
        match rank > 2 * both {
            true if above > below => rank - both,
            true => both - rank,
            false if rank % 2 == 1 => (rank + 1) / 2,
            false => -rank / 2,
        }
    }

    fn spend(&mut self, variable: &Variable) -> Option<()> {
        let left = self.size.checked_sub(variable.is_written().into());
        self.met_size_limit |= left.is_none();
        self.size = left?;
        Some(())
    }
}

impl Chooser for Odometer {
    fn choose(&mut self, state: &State, slot: Slot, range: Interval, _: usize) -> Option<i64> {
        let variable = &state.model.variables[slot];
        self.spend(variable)?;
        let kept = if variable.is_size {
            size::within(state, slot, range, self.size.into(), &weight)
        } else {
            range
        };
        self.met_size_limit |= kept != range;
        let (least, most) = Some(kept).filter(|kept| !kept.is_empty())?.ends();
        let simplest = 0.clamp(least, most);
        let is_free = variable.is_size && most.abs_diff(least) <= MAX_SIZE;
        Some(
            (i128::from(simplest)
                + self.offset(simplest.abs_diff(least), simplest.abs_diff(most), is_free))
                as i64,
        )
    }

    fn choose_big(&mut self, state: &State, slot: Slot, least: &IBig, most: &IBig) -> Option<IBig> {
        self.spend(&state.model.variables[slot])?;
        // Copying a bound of a million digits is work too.
        self.work += (least.as_sign_words().1.len() + most.as_sign_words().1.len()) / 4;
        let simplest = IBig::ZERO.clamp(least.clone(), most.clone());
        let [below, above] = [&simplest - least, most - &simplest]
            .map(|count| u64::try_from(count).unwrap_or(u64::MAX));
        Some(simplest + self.offset(below, above, false))
    }
}
