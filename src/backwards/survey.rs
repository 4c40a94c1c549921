//! What a validator reads, and which of its reads are counts.
//!
//! Checks are forgiven here, so that the whole input is seen however hard it is to satisfy.

use super::attempt::{Attempt, Backwards, Outcome};
use super::plan::{DrawPlan, SiteStyle, Spread};
use crate::engine::Result;

/// The lowest three bits of a site, as `testlib/runtime/choices.h` sets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SiteKind {
    Number,
    Length,
    Letter,
    Branch,
    /// Whether the file goes on.
    More,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub id: u32,
    pub kind: SiteKind,
    /// Whether a larger value makes a longer input.
    pub count: bool,
    /// Whether one input has had several values of it.
    pub repeats: bool,
    /// The widest range that it was seen with.
    pub width: u64,
    /// Its value nearest to 0, when it was first read.
    pub simplest: i64,
}

#[derive(Debug, Default)]
pub(super) struct Survey {
    /// In the order in which they were first read.
    pub sites: Vec<Site>,
    /// Whether the input goes on until a mark or the end of the file.
    pub open_ended: bool,
    /// The fewest choices that a run has read.
    pub shortest: u64,
}

const SEEDS: u64 = 6;
const MOST_CHOICES: u64 = 20_000;
const LENGTH: u64 = 200;
/// What `testlib/runtime/pattern.cpp` takes `*` and `+` to allow.
const UNBOUNDED_LENGTH: u64 = 1_000_000;

impl Survey {
    pub(super) fn of(validator: &Backwards) -> Result<Self> {
        let mut survey = Self { shortest: u64::MAX, ..Self::default() };
        let mut first_seen_by = Vec::new();
        for seed in 0..SEEDS {
            // The last of these runs are longer, to reach what only longer inputs hold.
            let plan = survey.forgiving(seed, |_| SiteStyle::new(Spread::Even, 3 + seed / 2 * 2));
            survey.note(&validator.attempt(&plan, &[])?);
            first_seen_by.resize(survey.sites.len(), plan);
        }
        // Where a pattern sets no length, the validator is likely to, by its largest number.
        let named = validator.literals.numbers.range(8..UNBOUNDED_LENGTH).last();
        for site in survey.sites.iter_mut().filter(|site| site.kind == SiteKind::Length) {
            let fewest = site.simplest.unsigned_abs();
            if fewest + site.width == UNBOUNDED_LENGTH {
                site.width = named.unwrap_or(&1000) - fewest;
            }
        }
        survey.open_ended = survey.never_ends(validator)?;
        for (at, plan) in first_seen_by.into_iter().enumerate() {
            survey.sites[at].count = survey.is_count(validator, survey.sites[at], plan)?;
        }
        Ok(survey)
    }

    /// Whether the first count is of test cases or rows, each with a count of its own.
    pub(super) fn is_nested(&self) -> bool {
        self.sites.first().is_some_and(|first| first.count && first.kind == SiteKind::Number)
            && self
                .sites
                .iter()
                .any(|site| site.count && site.repeats && site.kind == SiteKind::Number)
    }

    pub(super) fn plan(&self, seed: u64, mut style: impl FnMut(&Site) -> SiteStyle) -> DrawPlan {
        let styles = self.sites.iter().map(|site| match site.kind {
            SiteKind::More => (site.id, SiteStyle::new(Spread::Top, 1)),
            _ => (site.id, SiteStyle { count: site.count, ..style(site) }),
        });
        DrawPlan {
            seed,
            most_choices: MOST_CHOICES,
            styles: styles.collect(),
            ..DrawPlan::default()
        }
    }

    fn forgiving(&self, seed: u64, style: impl FnMut(&Site) -> SiteStyle) -> DrawPlan {
        DrawPlan { forgiving: true, length: LENGTH, ..self.plan(seed, style) }
    }

    fn note(&mut self, attempt: &Attempt) {
        self.shortest = self.shortest.min(attempt.read);
        let mut seen = std::collections::HashSet::new();
        for choice in attempt.choices.iter().filter(|choice| choice.least < choice.most) {
            let at =
                self.sites.iter().position(|site| site.id == choice.site).unwrap_or_else(|| {
                    let kinds = [
                        SiteKind::Number,
                        SiteKind::Length,
                        SiteKind::Letter,
                        SiteKind::Branch,
                        SiteKind::More,
                    ];
                    let kind = kinds[choice.site as usize % 8 % kinds.len()];
                    let (id, simplest) = (choice.site, choice.simplest());
                    self.sites.push(Site {
                        id,
                        kind,
                        count: false,
                        repeats: false,
                        width: 0,
                        simplest,
                    });
                    self.sites.len() - 1
                });
            let site = &mut self.sites[at];
            site.repeats |= !seen.insert(site.id);
            site.width = site.width.max(choice.most.abs_diff(choice.least));
        }
    }

    /// With no value at 0, such an input ends only when it is told to.
    fn never_ends(&self, validator: &Backwards) -> Result<bool> {
        let plan = self.forgiving(0, |site| match site.kind {
            SiteKind::Branch => SiteStyle::new(Spread::Even, 3),
            _ => SiteStyle::new(Spread::Top, 2),
        });
        let left_alone = validator.attempt(&DrawPlan { length: 0, ..plan.clone() }, &[])?;
        let told_to_end = validator.attempt(&plan, &[])?;
        Ok(left_alone.read > 10 * LENGTH
            && told_to_end.outcome != Outcome::TooLong
            && told_to_end.read < left_alone.read / 2)
    }

    /// A count makes the input longer each time that it is raised. A query's type may do so once.
    fn is_count(&self, validator: &Backwards, site: Site, mut plan: DrawPlan) -> Result<bool> {
        if site.kind != SiteKind::Number {
            return Ok(site.kind == SiteKind::Length);
        }
        let mut before = 0;
        for reach in [1, 3, 5] {
            plan.styles.insert(site.id, SiteStyle::new(Spread::Top, reach));
            let attempt = validator.attempt(&plan, &[])?;
            // An open-ended input is cut to one length, so only its first case can grow.
            let from_site = attempt.choices.iter().skip_while(|choice| choice.site != site.id);
            let first_case = from_site.skip(1).take_while(|choice| choice.site != site.id);
            let length = if self.open_ended { first_case.count() as u64 } else { attempt.read };
            if attempt.outcome == Outcome::TooLong {
                return Ok(before > 0);
            } else if length <= before {
                return Ok(false);
            }
            before = length;
        }
        Ok(true)
    }
}
