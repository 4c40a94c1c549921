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
        least + ((u128::from(self.bits()) * u128::from(most - least + 1)) >> 64) as u64
    }

    /// From `least` to `most`, each number of binary digits as likely.
    pub(crate) fn any_scale(&mut self, least: u64, most: u64) -> u64 {
        let scale = 1 << self.between(least.ilog2().into(), most.ilog2().into());
        self.between(least.max(scale), most.min(2 * scale - 1))
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// A place in a list of `length` items.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.between(0, length as u64 - 1) as usize
    }
}
