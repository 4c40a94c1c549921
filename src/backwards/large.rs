//! Inputs at the limits.
//!
//! A large input cannot be drawn again value by value, so its plan must be right as it stands.

use super::attempt::Backwards;
use super::plan::{ANY, DrawPlan, SiteStyle, Spread};
use super::small::{vary_trees, whole_alphabet};
use super::survey::{Site, SiteKind, Survey};
use super::tweaks::{Tuner, Tweaks};
use crate::engine::Result;

/// No input holds more values than this.
const MOST_CHOICES: u64 = 4_200_000;
/// For an input without a count, which has no limit to reach.
const OPEN_LENGTH: u64 = 3000;
const BUDGET: u64 = 6_000_000;

/// How the values of rows lie, and what a tree looks like, in one input after another.
pub(super) const LOOKS: [(Spread, Spread); 5] = [
    (Spread::Even, Spread::Tree),
    (Spread::Top, Spread::Path),
    (Spread::Bottom, Spread::Star),
    (Spread::Rising, Spread::ShuffledTree),
    (Spread::Falling, Spread::Path),
];

/// Which counts are large. A bound on their sum or product often keeps them from all being so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    All,
    /// The first count is small: one large test case.
    Inner,
    /// The counts within a loop are small: many small test cases.
    Outer,
}

impl Layout {
    pub(super) fn all_of(survey: &Survey) -> Vec<Self> {
        let mut counts = survey.sites.iter().filter(|site| site.count);
        let outer = counts.next().map_or(0, |site| site.width);
        let Some(inner) = counts.filter(|site| site.repeats).map(|site| site.width).max() else {
            return vec![Self::All];
        };
        match (outer.saturating_mul(inner) <= MOST_CHOICES, survey.is_nested()) {
            (true, true) => vec![Self::All, Self::Inner],
            (true, false) => vec![Self::All],
            (false, true) => vec![Self::Inner, Self::Outer],
            (false, false) => vec![Self::Inner, Self::Outer, Self::All],
        }
    }

    /// Counts, and numbers that are read once, go as far as `size` allows.
    pub(super) fn plan(self, survey: &Survey, size: u64, values: Spread, seed: u64) -> DrawPlan {
        let first = survey.sites.iter().find(|site| site.count).map(|site| site.id);
        let reach = |site: &Site| match self {
            Self::Inner if Some(site.id) == first => u64::from(size != ANY),
            Self::Outer if site.repeats => size.min(3),
            _ if site.kind == SiteKind::Length => size.min(site.width),
            _ => size,
        };
        let plan = survey.plan(seed, |site| match site.kind {
            _ if site.count => SiteStyle::new(Spread::Top, reach(site)),
            SiteKind::Number if !site.repeats => SiteStyle::new(Spread::Top, size),
            SiteKind::Number => SiteStyle::new(values, ANY),
            SiteKind::Letter => SiteStyle::new(values, whole_alphabet(site)),
            SiteKind::Length | SiteKind::Branch | SiteKind::More => {
                SiteStyle::new(Spread::Even, ANY)
            }
        });
        let length = if survey.open_ended { OPEN_LENGTH.min(size.saturating_mul(4)) } else { 0 };
        DrawPlan { length, most_choices: MOST_CHOICES, ..plan }
    }
}

/// The largest size at which the validator has accepted a layout, and the tweaks that it took.
#[derive(Debug)]
pub(super) struct Reached {
    layout: Layout,
    size: u64,
    tweaks: Tweaks,
}

impl Reached {
    pub(super) fn find(
        validator: &Backwards,
        survey: &Survey,
        layout: Layout,
        known: &Tweaks,
    ) -> Result<Option<Self>> {
        let widest = survey.sites.iter().filter(|site| site.count || !site.repeats);
        let widest = widest.map(|site| site.width).max();
        let lower = [20_000, 1000, 200, 30].into_iter().filter(|size| Some(*size) < widest);
        for size in [ANY].into_iter().chain(lower) {
            let budget = if size == ANY { BUDGET } else { BUDGET / 10 };
            let mut tuner = Tuner { validator, survey, budget, seeds: 1, may_shorten: true };
            let mut tweaks = known.clone();
            if tuner.satisfy(&layout.plan(survey, size, Spread::Even, 0), &mut tweaks)? {
                return Ok(Some(Self { layout, size, tweaks }));
            }
        }
        Ok(None)
    }

    pub(super) fn plan(&self, survey: &Survey, look: usize, seed: u64) -> DrawPlan {
        let (values, tree) = LOOKS[look];
        self.layout.plan(survey, self.size, values, seed).tweaked(&vary_trees(&self.tweaks, tree))
    }
}
