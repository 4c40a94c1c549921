//! A testlib validator as a source of inputs.
//!
//! Under our header, `n = inf.readInt(1, 9)` can run backwards: it picks a number from 1 to 9,
//! writes it down, and returns it. The validator then loops `n` times and checks what it checks,
//! so whatever reaches its end is a valid input. Three steps make that likely:
//!
//! 1. [`survey`] lists the places that read, and raises each in turn to see which are counts.
//! 2. [`tweaks`] finds a style for those that a check constrains: distinct, sorted, a tree's edges.
//! 3. [`small`] and [`large`] give the other places styles that tend to show faults.

mod attempt;
mod large;
mod literals;
mod maker;
mod plan;
mod small;
mod survey;
mod tweaks;

use std::sync::Arc;

use self::attempt::Backwards;
use self::maker::Maker;
use crate::choices::{Choice, Input, Rng};
use crate::engine::{Family, Purpose, Result, Source};
use crate::parts::program::PartProgram;
use crate::parts::validator::Validators;

/// Each family's name and length, and how far its counts reach in one input after another.
const SMALL_FAMILIES: [(&str, u64, &[u64]); 2] =
    [("small", 600, &[1, 2, 2, 3, 3, 4]), ("random", 400, &[5, 8, 6, 12, 10, 20, 8, 60])];
/// Where each input takes dozens of runs, the time is better spent on other sources.
const FEW: u64 = 30;
/// If so many such draws come to nothing, a search makes no more.
const TRIAL_DRAWS: u64 = 10;

pub(crate) struct ValidatorSource {
    maker: Maker,
    /// The most inputs that a search is to take from one family.
    most: u64,
    /// Any others that an input must pass.
    others: Validators,
}

impl ValidatorSource {
    /// `program` is on our header. This runs it up to a few hundred times.
    pub(crate) fn learn(program: Arc<PartProgram>, others: Validators) -> Result<Self> {
        let maker = Maker::learn(Backwards::new(program))?;
        let mut most = u64::MAX;
        if !maker.is_fluent() {
            let mut draws =
                (0..TRIAL_DRAWS).map(|seed| maker.small(1 + seed % 4, &mut Rng::new(seed)));
            most = draws.find_map(Result::transpose).transpose()?.map_or(0, |_| FEW);
        }
        Ok(Self { maker, most, others })
    }
}

impl Source for ValidatorSource {
    fn families(&self) -> Vec<Family> {
        let small = SMALL_FAMILIES
            .map(|(name, count, _)| Family::new(name, Purpose::Random, count.min(self.most)));
        small
            .into_iter()
            .chain([Family::new("limits", Purpose::Limits, self.maker.large_count())])
            .collect()
    }

    fn make(&self, family: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        let mut rng = Rng::new(Rng::new(seed).bits() ^ (index << 2 | family as u64));
        self.others.guard(match SMALL_FAMILIES.get(family) {
            Some((_, _, sizes)) => {
                self.maker.small(sizes[index as usize % sizes.len()], &mut rng)?
            }
            None => self.maker.large(index, rng.bits())?,
        })
    }

    fn take_apart(&self, text: &str) -> Result<Option<Input>> {
        self.maker.validator.take_apart(text)
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        self.others.guard(self.maker.validator.replay(choices)?)
    }
}
