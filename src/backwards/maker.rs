//! All that was learnt about one validator, and the inputs that it gives.

use std::sync::Mutex;

use super::attempt::Backwards;
use super::fixes::{Fixes, Search};
use super::large::{LOOKS, Layout, Reached};
use super::plan::{Fix, Plan, Shape};
use super::small;
use super::survey::Survey;
use crate::choices::{Input, Rng};
use crate::engine::Result;

/// The sizes at which fixes are looked for, the seeds that must pass, and the work that each may
/// take. The last is for checks that only tiny inputs are likely to pass.
const LESSONS: [(u64, u64, u64); 2] = [(12, 3, 2_500_000), (2, 1, 1_000_000)];
const TREES: [Shape; 4] = [Shape::Tree, Shape::ShuffledTree, Shape::Path, Shape::Star];

pub(super) struct Maker {
    pub validator: Backwards,
    survey: Survey,
    fixes: Fixes,
    /// A plan that the validator has accepted.
    proven: Option<Plan>,
    /// Each is searched when its first input is asked for, as that takes long.
    layouts: Vec<(Layout, Mutex<Option<Option<Reached>>>)>,
}

impl Maker {
    pub(super) fn learn(validator: Backwards) -> Result<Self> {
        let survey = Survey::of(&validator)?;
        let layout = if survey.is_nested() { Layout::Inner } else { Layout::All };
        let (mut fixes, mut proven) = (Fixes::new(), None);
        for (size, seeds, budget) in LESSONS {
            let base = layout.plan(&survey, size, Shape::Even, 0);
            let base = Plan { most_choices: 20_000 + 2 * survey.shortest, ..base };
            let mut search = Search {
                validator: &validator,
                survey: &survey,
                budget,
                seeds,
                may_shorten: size < 3,
            };
            if search.satisfy(&base, &mut fixes)? {
                proven = Some(base.fixed(&fixes));
                break;
            }
        }
        let is_count = |id| survey.sites.iter().any(|site| site.id == id && site.count);
        fixes.retain(|(site, fix)| !(matches!(fix, Fix::Reach(_)) && is_count(*site)));
        let layouts = Layout::all_of(&survey).into_iter().map(|layout| (layout, Mutex::default()));
        Ok(Self { layouts: layouts.collect(), validator, survey, fixes, proven })
    }

    /// An input whose counts reach up to `size`.
    pub(super) fn small(&self, size: u64, rng: &mut Rng) -> Result<Option<Input>> {
        let free = small::plan(&self.survey, size, rng);
        let fixed = free.clone().fixed(&small::vary_trees(&self.fixes, rng.pick(&TREES)));
        // Fixes allow less than the checks do, so some inputs go without them.
        let mut plans = vec![(fixed, 12)];
        if !self.fixes.is_empty() && size < 8 && rng.one_in(2) {
            plans.insert(0, (free, 8));
        }
        plans.push(match &self.proven {
            Some(plan) => (Plan { seed: rng.bits(), ..plan.clone() }, 4),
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
                    Some(Reached::find(&self.validator, &self.survey, *layout, &self.fixes)?);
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
