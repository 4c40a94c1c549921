//! All that was learnt about one validator, and the inputs that it gives.

use std::sync::Mutex;

use super::attempt::Backwards;
use super::large::{LOOKS, Layout, Reached};
use super::plan::{DrawPlan, Spread, Tweak};
use super::small;
use super::survey::Survey;
use super::tweaks::{Tuner, Tweaks};
use crate::choices::{Input, Rng};
use crate::engine::Result;

/// The sizes at which tweaks are looked for, the seeds that must pass, and the work that each may
/// take. The last is for checks that only tiny inputs are likely to pass.
const LESSONS: [(u64, u64, u64); 2] = [(12, 3, 2_500_000), (2, 1, 1_000_000)];
const TREES: [Spread; 4] = [Spread::Tree, Spread::ShuffledTree, Spread::Path, Spread::Star];

pub(super) struct Maker {
    pub validator: Backwards,
    survey: Survey,
    tweaks: Tweaks,
    /// A plan that the validator has accepted.
    proven: Option<DrawPlan>,
    /// Each is searched when its first input is asked for, as that takes long.
    layouts: Vec<(Layout, Mutex<Option<Option<Reached>>>)>,
}

impl Maker {
    pub(super) fn learn(validator: Backwards) -> Result<Self> {
        let survey = Survey::of(&validator)?;
        let layout = if survey.is_nested() { Layout::Inner } else { Layout::All };
        let (mut tweaks, mut proven) = (Tweaks::new(), None);
        for (size, seeds, budget) in LESSONS {
            let base = layout.plan(&survey, size, Spread::Even, 0);
            let base = DrawPlan { most_choices: 20_000 + 2 * survey.shortest, ..base };
            let mut tuner = Tuner {
                validator: &validator,
                survey: &survey,
                budget,
                seeds,
                may_shorten: size < 3,
            };
            if tuner.satisfy(&base, &mut tweaks)? {
                proven = Some(base.tweaked(&tweaks));
                break;
            }
        }
        let is_count = |id| survey.sites.iter().any(|site| site.id == id && site.count);
        tweaks.retain(|(site, tweak)| !(matches!(tweak, Tweak::Reach(_)) && is_count(*site)));
        let layouts = Layout::all_of(&survey).into_iter().map(|layout| (layout, Mutex::default()));
        Ok(Self { layouts: layouts.collect(), validator, survey, tweaks, proven })
    }

    /// An input whose counts reach up to `size`.
    pub(super) fn small(&self, size: u64, rng: &mut Rng) -> Result<Option<Input>> {
        let free = small::plan(&self.survey, size, rng);
        let tweaked = free.clone().tweaked(&small::vary_trees(&self.tweaks, rng.pick(&TREES)));
        // Tweaks allow less than the checks do, so some inputs go without them.
        let mut plans = vec![(tweaked, 12)];
        if !self.tweaks.is_empty() && size < 8 && rng.one_in(2) {
            plans.insert(0, (free, 8));
        }
        plans.push(match &self.proven {
            Some(plan) => (DrawPlan { seed: rng.bits(), ..plan.clone() }, 4),
            None => (small::plan(&self.survey, size.min(2), rng), 30),
        });
        for (plan, tries) in plans {
            if let Some(input) = small::redraw(&self.validator, plan, tries, rng)?.input() {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// Whether inputs come without a long search for each.
    pub(super) fn is_fluent(&self) -> bool {
        self.proven.is_some()
    }

    pub(super) fn large_count(&self) -> u64 {
        if self.is_fluent() { (self.layouts.len() * LOOKS.len()) as u64 } else { 0 }
    }

    pub(super) fn large(&self, index: u64, seed: u64) -> Result<Option<Input>> {
        let (layout, searched) = &self.layouts[index as usize % self.layouts.len()];
        let look = index as usize / self.layouts.len() % LOOKS.len();
        let plans = {
            let mut searched = searched.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            if searched.is_none() {
                *searched =
                    Some(Reached::find(&self.validator, &self.survey, *layout, &self.tweaks)?);
            }
            let Some(Some(reached)) = &*searched else { return Ok(None) };
            // The first look is sure to pass with the seed that it was found with.
            let seeds = [seed, 0].into_iter().take(if look == 0 { 2 } else { 1 });
            seeds.map(|seed| reached.plan(&self.survey, look, seed)).collect::<Vec<_>>()
        };
        for plan in plans {
            if let Some(input) = self.validator.attempt(&plan, &[])?.input() {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }
}
