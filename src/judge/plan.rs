//! The order of the search. Any case can be made from its number, so none is kept.

use super::{Family, Options, RANDOM_FAMILY, Subject};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Given,
    Small,
    Samples,
    Families,
    Random,
}

pub(super) struct Tally {
    pub stage: Stage,
    pub run: u64,
    /// By default; `--cases` can ask for fewer, or for more random ones.
    pub planned: u64,
}

pub(super) struct Plan<'a> {
    subject: &'a dyn Subject,
    options: &'a Options,
    small: Vec<String>,
    samples: Vec<String>,
    /// The families take turns, so that a short run meets each of them.
    aimed: Vec<(&'a Family, u64)>,
    random: &'a Family,
}

impl<'a> Plan<'a> {
    pub(super) fn new(subject: &'a dyn Subject, options: &'a Options) -> Self {
        let (random, aimed): (Vec<_>, Vec<_>) =
            subject.families().iter().partition(|family| family.name == RANDOM_FAMILY);
        let variants =
            |family: &'a Family| (0..family.variants).map(move |variant| (family, variant));
        let mut aimed: Vec<_> = aimed.into_iter().flat_map(variants).collect();
        aimed.sort_by_key(|&(_, variant)| variant);
        let (small, samples) = (subject.small_inputs(), subject.samples());
        Self { subject, options, small, samples, aimed, random: random[0] }
    }

    fn stages(&self) -> Vec<(Stage, u64)> {
        if self.options.only_input.is_some() {
            return vec![(Stage::Given, 1)];
        }
        vec![
            (Stage::Small, self.small.len() as u64),
            (Stage::Samples, self.samples.len() as u64),
            (Stage::Families, self.aimed.len() as u64),
            (Stage::Random, self.random.variants),
        ]
    }

    pub(super) fn len(&self) -> u64 {
        self.options.cases.unwrap_or_else(|| self.stages().iter().map(|(_, planned)| planned).sum())
    }

    pub(super) fn input(&self, case: u64) -> String {
        if let Some(input) = &self.options.only_input {
            return input.clone();
        }
        let listed = (self.small.len() + self.samples.len()) as u64;
        if case < listed {
            return self
                .small
                .iter()
                .chain(&self.samples)
                .nth(case as usize)
                .cloned()
                .unwrap_or_default();
        }
        let (family, variant) = match (case - listed).checked_sub(self.aimed.len() as u64) {
            None => self.aimed[(case - listed) as usize],
            Some(index) => (self.random, index),
        };
        family.variant(variant, self.options.seed)
    }

    /// What a full run of the plan covers.
    pub(super) fn tally(&self) -> Vec<Tally> {
        let mut left = self.len();
        let count = |(stage, planned): (Stage, u64)| {
            let run = if stage == Stage::Random { left } else { left.min(planned) };
            left -= run;
            Tally { stage, run, planned }
        };
        self.stages().into_iter().map(count).collect()
    }

    /// The size below which every input has passed, once the first `passed` cases have.
    pub(super) fn passed_below(&self, passed: u64) -> u64 {
        let next = self.small.get(usize::try_from(passed).unwrap_or(usize::MAX));
        next.map_or_else(|| self.largest_small_size() + 1, |input| self.subject.size(input))
    }

    pub(super) fn largest_small_size(&self) -> u64 {
        self.small.last().map_or(0, |input| self.subject.size(input))
    }

    /// The inputs at the problem's limits, or the one that the user gave.
    pub(super) fn extremes(&self) -> impl Iterator<Item = String> {
        let given = self.options.only_input.clone();
        let searching = given.is_none();
        let aimed = self.aimed.iter().filter(move |(family, _)| searching && family.extreme);
        given
            .into_iter()
            .chain(aimed.map(|(family, variant)| family.variant(*variant, self.options.seed)))
    }
}
