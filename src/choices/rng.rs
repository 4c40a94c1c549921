//! Seeded randomness, in integers alone, so that a seed means the same on every platform.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

pub(crate) struct Rng(Pcg64Mcg);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From `least` to `most`, each as likely.
    pub(crate) fn between(&mut self, least: u64, most: u64) -> u64 {
        least + ((u128::from(self.bits()) * (u128::from(most - least) + 1)) >> 64) as u64
    }

    /// The same, with signs.
    pub(crate) fn within(&mut self, least: i64, most: i64) -> i64 {
        least.wrapping_add_unsigned(self.between(0, most.abs_diff(least)))
    }

    /// From `least` to `most`, each number of binary digits as likely.
    pub(crate) fn any_scale(&mut self, least: u64, most: u64) -> u64 {
        let scale = 1 << self.between(least.ilog2().into(), most.ilog2().into());
        self.between(least.max(scale), most.min(2 * scale - 1))
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// A place in a list of `length` items; 0 if it has none.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.between(0, length.saturating_sub(1) as u64) as usize
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
