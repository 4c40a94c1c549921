//! All that the judge knows of a problem. Inputs are text, and always valid contest inputs.

use super::{Limits, Rng};
use crate::language::Text;

/// The family that every problem has, and that fills a search up to any length.
pub(crate) const RANDOM_FAMILY: &str = "random";

pub(crate) trait Subject: Sync {
    fn limits(&self) -> Limits;

    fn answer(&self, input: &str) -> String;

    fn size(&self, input: &str) -> u64;

    /// Tells inputs of one size apart: the less, the easier to read.
    fn clutter(&self, input: &str) -> u64;

    fn samples(&self) -> Vec<String>;

    /// Every input up to some size, in order of size.
    fn small_inputs(&self) -> Vec<String>;

    fn families(&self) -> &[Family];

    /// Ways to make `input` simpler, the boldest first.
    fn dials(&self, input: &str) -> Vec<Dial>;

    /// For each quantity that a cost can follow, its name, and `input` with only that left large.
    fn axes(&self, input: &str) -> Vec<(Text, String)>;

    /// A model for each way in which the known mistakes combine, and one for none of them.
    fn models(&self) -> Vec<Model>;

    /// Inputs that tell the models apart, cheapest first. If answers can pass 32 bits, several do.
    fn probes(&self) -> Vec<String>;
}

/// Inputs that aim at one risk.
pub(crate) struct Family {
    pub name: &'static str,
    /// How many it takes to cover the risk.
    pub variants: u64,
    /// Whether they reach the problem's limits.
    pub extreme: bool,
    pub make: fn(u64, &mut Rng) -> String,
}

impl Family {
    pub(crate) const fn new(
        name: &'static str,
        variants: u64,
        make: fn(u64, &mut Rng) -> String,
    ) -> Self {
        Self { name, variants, extreme: false, make }
    }

    pub(crate) const fn extreme(self) -> Self {
        Self { extreme: true, ..self }
    }

    /// Counting `index` up goes through the variants, and then again with other rng.
    pub(crate) fn variant(&self, index: u64, seed: u64) -> String {
        (self.make)(index % self.variants, &mut Rng::new(seed.rotate_left(32).wrapping_add(index)))
    }
}

/// A row of inputs, from the simplest at setting 0 to the nearest to the present one.
pub(crate) struct Dial {
    pub settings: u64,
    pub input: Box<dyn Fn(u64) -> String>,
}

impl Dial {
    pub(crate) fn new(settings: u64, input: impl Fn(u64) -> String + 'static) -> Self {
        Self { settings, input: Box::new(input) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    pub id: &'static str,
    pub advice: fn() -> Text,
}

/// What a solution with these mistakes, and no others, prints.
pub(crate) struct Model {
    pub mistakes: Vec<Mistake>,
    pub output: Box<dyn Fn(&str) -> i128>,
}

impl Model {
    /// One model for each subset of `mistakes` that `build` finds possible. It is told which
    /// mistakes are in the subset.
    pub(crate) fn combinations<const COUNT: usize, F: Fn(&str) -> i128 + 'static>(
        mistakes: [Mistake; COUNT],
        build: impl Fn([bool; COUNT]) -> Option<F>,
    ) -> impl Iterator<Item = Self> {
        (0..1u32 << COUNT).filter_map(move |subset| {
            let made: [bool; COUNT] = std::array::from_fn(|index| subset >> index & 1 == 1);
            let mistakes =
                (0..COUNT).filter(|&index| made[index]).map(|index| mistakes[index]).collect();
            Some(Self { mistakes, output: Box::new(build(made)?) })
        })
    }
}
