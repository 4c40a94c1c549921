//! Finding the styles that a validator's checks ask for.
//!
//! A check is a black box: it holds or it does not. So when one fails, the sites that were read
//! last are given other styles, one at a time, until the run gets past it.

use super::attempt::{Attempt, Backwards};
use super::literals::{ALPHABETS, OWN_ALPHABET};
use super::plan::{DrawPlan, PREVIOUS, Rule, Spread, Tweak};
use super::survey::{Site, SiteKind, Survey};
use crate::engine::Result;

pub(super) type Tweaks = Vec<(u32, Tweak)>;

/// Work is counted in choices and not in seconds, so that what is found does not depend on the
/// machine. Starting the validator takes about as long as this many.
const START: u64 = 10_000;

pub(super) struct Tuner<'a> {
    pub validator: &'a Backwards,
    pub survey: &'a Survey,
    /// How much work is left.
    pub budget: u64,
    /// With how many seeds a plan must pass, so that luck is not taken for a tweak.
    pub seeds: u64,
    /// Whether a tweak may lower a count. That gets past most checks, and teaches nothing.
    pub may_shorten: bool,
}

impl Tuner<'_> {
    /// Adds to `tweaks` until the validator accepts `base` with them, and says whether it does.
    pub(super) fn satisfy(&mut self, base: &DrawPlan, tweaks: &mut Tweaks) -> Result<bool> {
        let known = tweaks.len();
        let mut stuck = self.attempt(base, tweaks)?;
        let mut passed = Vec::new();
        while !stuck.is_accepted() {
            passed.push(stuck.failed_check);
            let Some((tweak, further)) = self.step(base, tweaks, &stuck, &passed)? else {
                return Ok(false);
            };
            tweaks.push(tweak);
            stuck = further;
        }
        // The last tweak may have made earlier ones needless, and they cost variety.
        for at in (known..tweaks.len().saturating_sub(1)).rev() {
            let fewer = [&tweaks[..at], &tweaks[at + 1..]].concat();
            if self.budget > 0 && self.attempt(base, &fewer)?.is_accepted() {
                *tweaks = fewer;
            }
        }
        Ok(true)
    }

    /// The first tweak with which the run ends well, or gets as far and fails at a new check.
    fn step(
        &mut self,
        base: &DrawPlan,
        tweaks: &[(u32, Tweak)],
        stuck: &Attempt,
        passed: &[u32],
    ) -> Result<Option<((u32, Tweak), Attempt)>> {
        for tweak in self.candidates(stuck).into_iter().filter(|tweak| !tweaks.contains(tweak)) {
            if self.budget == 0 {
                break;
            }
            let attempt = self.attempt(base, &[tweaks, &[tweak]].concat())?;
            let new_check = attempt.failed_check != 0 && !passed.contains(&attempt.failed_check);
            if attempt.is_accepted() || (new_check && attempt.checks >= stuck.checks) {
                return Ok(Some((tweak, attempt)));
            }
        }
        Ok(None)
    }

    /// The first run that fails, with the checks that held in those before it; or else the last.
    fn attempt(&mut self, base: &DrawPlan, tweaks: &[(u32, Tweak)]) -> Result<Attempt> {
        let mut plan = base.clone().tweaked(tweaks);
        let mut checks = 0;
        loop {
            let attempt = self.validator.attempt(&plan, &[])?;
            self.budget = self.budget.saturating_sub(START + attempt.work);
            checks += attempt.checks;
            plan.seed += 1;
            if !attempt.is_accepted() || plan.seed == base.seed + self.seeds {
                return Ok(Attempt { checks, ..attempt });
            }
        }
    }

    /// Likely tweaks of late sites come first.
    fn candidates(&self, stuck: &Attempt) -> Tweaks {
        let sites = &self.survey.sites;
        let reached = |site: &Site| {
            site.id == stuck.last_site || stuck.choices.iter().any(|choice| choice.site == site.id)
        };
        let end = sites.iter().rposition(reached).map_or(0, |last| last + 1);
        let mut ranked = Vec::new();
        for (age, at) in (0..end).rev().enumerate() {
            let site = &sites[at];
            let tweaks = self.tweaks_for(site, &sites[..at]).into_iter().enumerate();
            ranked.extend(tweaks.map(|(rank, tweak)| (rank + 2 * age, (site.id, tweak))));
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, tweak)| tweak).collect()
    }

    /// Those that leave the most variety come first.
    fn tweaks_for(&self, site: &Site, earlier: &[Site]) -> Vec<Tweak> {
        let numbers = earlier.iter().rev().filter(|other| other.kind == SiteKind::Number);
        let (near, headers): (Vec<&Site>, Vec<&Site>) =
            numbers.clone().partition(|other| other.repeats && !other.count);
        let with = |rules: &[Rule], others: &[&Site]| -> Vec<Tweak> {
            let each =
                |other: &&Site| rules.iter().map(|rule| Tweak::Rule(*rule, other.id)).collect();
            others.iter().take(3).flat_map::<Vec<_>, _>(each).collect()
        };
        let parity = [Rule::EvenOnly, Rule::OddOnly].map(|rule| Tweak::Rule(rule, 0));
        let shorter = match self.may_shorten && site.count {
            true => self.shorter(site),
            false => Vec::new(),
        };
        match site.kind {
            SiteKind::Number if site.count || !site.repeats => [
                with(&COMPARISONS, &headers),
                parity.into(),
                shorter,
                if site.count { Vec::new() } else { single_values(site) },
            ]
            .concat(),
            SiteKind::Number => [
                RUNS.into(),
                with(&[Rule::AtMost, Rule::Below], &headers),
                with(&COMPARISONS, near.get(1..).unwrap_or_default()),
                RARE_RUNS.into(),
                parity.into(),
                once_each(site.width),
                reaches(site, &[0]),
            ]
            .concat(),
            SiteKind::Length => [
                with(&[Rule::Same], &numbers.collect::<Vec<_>>()),
                parity.into(),
                shorter,
                reaches(site, &[2, 1, 0]),
            ]
            .concat(),
            SiteKind::Letter => self.letters(site),
            SiteKind::Branch | SiteKind::More => vec![Tweak::Spread(Spread::Top, 0)],
        }
    }

    /// A bound that is checked by hand, as one on a sum is, stands somewhere in the source.
    fn shorter(&self, site: &Site) -> Vec<Tweak> {
        let named = self.validator.literals.numbers.iter().rev();
        let named = named.map(|bound| bound.saturating_sub(site.simplest.unsigned_abs()));
        let mut all: Vec<u64> =
            named.filter(|reach| (8..site.width).contains(reach)).take(3).collect();
        all.extend([site.width / 2, site.width / 10, site.width.isqrt(), 0]);
        all.sort_unstable_by(|one, other| other.cmp(one));
        all.dedup();
        reaches(site, &all)
    }

    fn letters(&self, site: &Site) -> Vec<Tweak> {
        let own = self.validator.literals.alphabets[usize::from(OWN_ALPHABET)].len() as u64;
        let spreads =
            [Spread::Word, Spread::Distinct, Spread::Symmetric, Spread::Rising, Spread::Top];
        [
            (0..ALPHABETS).filter(|_| site.width > 8).map(Tweak::Alphabet).collect(),
            once_each(if site.width > 8 { own - 1 } else { site.width }),
            spreads.map(|spread| Tweak::Spread(spread, 0)).into(),
            vec![Tweak::Reach(0)],
        ]
        .concat()
    }
}

const COMPARISONS: [Rule; 6] =
    [Rule::AtMost, Rule::Below, Rule::AtLeast, Rule::Above, Rule::Unlike, Rule::Same];

const RUNS: [Tweak; 9] = [
    Tweak::Rule(Rule::Unlike, PREVIOUS),
    Tweak::Spread(Spread::NewRow, 0),
    Tweak::Spread(Spread::Distinct, 0),
    Tweak::Spread(Spread::Tree, 0),
    Tweak::Spread(Spread::Rising, 0),
    Tweak::Rule(Rule::AtLeast, PREVIOUS),
    Tweak::Rule(Rule::AtMost, PREVIOUS),
    Tweak::Spread(Spread::Falling, 0),
    Tweak::Spread(Spread::Distinct, 1),
];

const RARE_RUNS: [Tweak; 6] = [
    Tweak::Spread(Spread::Parent, 0),
    Tweak::Spread(Spread::Symmetric, 0),
    Tweak::Spread(Spread::Rising, 1),
    Tweak::Spread(Spread::Counting, 0),
    Tweak::Spread(Spread::Path, 0),
    Tweak::Rule(Rule::Below, PREVIOUS),
];

fn reaches(site: &Site, reaches: &[u64]) -> Vec<Tweak> {
    reaches.iter().filter(|reach| **reach < site.width).map(|reach| Tweak::Reach(*reach)).collect()
}

fn single_values(site: &Site) -> Vec<Tweak> {
    let smaller = reaches(site, &[site.width / 2, site.width.isqrt(), 3, 1, 0]);
    [vec![Tweak::Spread(Spread::Even, 0)], smaller].concat()
}

/// One or two values fill the run.
fn once_each(width: u64) -> Vec<Tweak> {
    let masks = if (1..6).contains(&width) { 1..2 << width } else { 0..0_u64 };
    let mut masks: Vec<u64> = masks.filter(|mask| mask.count_ones() <= 2).collect();
    masks.sort_by_key(|mask| std::cmp::Reverse(mask.count_ones()));
    masks.into_iter().map(|mask| Tweak::Spread(Spread::OnceEach, mask)).collect()
}
