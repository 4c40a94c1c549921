//! What a search runs, and in what order. Any case can be made from its number, so none is kept.

use super::error::Result;
use super::parts::{Family, Kind, Problem, Sample, SampleOrigin, SmallInputs};
use crate::choices::{Complexity, Input};

const VARIATIONS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Given,
    Samples,
    /// Fixed inputs that no statement shows.
    Tests,
    Small,
    Aimed,
    Random,
    Variations,
    Limits,
}

impl Stage {
    /// Whether its inputs were handed to whywa, and not made.
    pub(super) fn is_fixed(self) -> bool {
        matches!(self, Self::Given | Self::Samples | Self::Tests)
    }

    /// Its part of a time budget, against the other stages'.
    pub(super) fn weight(self) -> u32 {
        match self {
            Self::Given | Self::Samples | Self::Tests => 100,
            Self::Random | Self::Limits => 3,
            Self::Aimed | Self::Variations => 2,
            Self::Small => 1,
        }
    }
}

/// An input to try.
#[derive(Clone)]
pub(super) struct Case {
    pub input: Input,
    /// Which source can replay its choices.
    pub source: Option<usize>,
    /// Whether it reaches the problem's limits.
    pub extreme: bool,
}

impl Case {
    pub(super) fn of(text: &str) -> Self {
        Self { input: text.to_owned().into(), source: None, extreme: false }
    }
}

pub(super) struct Plan<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub given: Option<&'a str>,
    pub small: SmallInputs,
    families: Vec<Vec<Family>>,
    /// The families take turns, so that a short run meets each of them.
    turns: Vec<(Kind, Vec<Turn>)>,
}

#[derive(Clone, Copy)]
struct Turn {
    index: u64,
    source: usize,
    family: usize,
}

impl<'a> Plan<'a> {
    pub(super) fn new(problem: &'a Problem, seed: u64, given: Option<&'a str>) -> Self {
        let families: Vec<_> = problem.sources.iter().map(|source| source.families()).collect();
        let turns = |kind| {
            let mut turns = Vec::new();
            for (source, families) in families.iter().enumerate() {
                for (family, Family { count, .. }) in
                    families.iter().enumerate().filter(|(_, family)| family.kind == kind)
                {
                    turns.extend((0..*count).map(|index| Turn { index, source, family }));
                }
            }
            turns.sort_by_key(|turn| turn.index);
            (kind, turns)
        };
        let turns = [Kind::Aimed, Kind::Random, Kind::Limits].map(turns).into();
        let small = (problem.sources.iter().map(|source| source.small_inputs()))
            .max_by_key(|small| (small.complete_below, small.inputs.len()))
            .unwrap_or_default();
        Self { problem, seed, given, small, families, turns }
    }

    /// Whether the small inputs are all that there are.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.small.complete_below == Complexity::ENDLESS
    }

    pub(super) fn has_extremes(&self) -> bool {
        self.families.iter().flatten().any(|family| family.extreme && family.count > 0)
    }

    /// Each stage of a default search, with its number of cases.
    pub(super) fn stages(&self) -> Vec<(Stage, u64)> {
        if self.given.is_some() {
            return vec![(Stage::Given, 1)];
        }
        let mut stages = vec![
            (Stage::Samples, self.fixed(Stage::Samples).count() as u64),
            (Stage::Tests, self.fixed(Stage::Tests).count() as u64),
            (Stage::Small, self.small.inputs.len() as u64),
        ];
        // A built-in problem's families are written for it, and need no luck.
        let variations = if self.problem.mistakes.is_some() { 0 } else { VARIATIONS };
        if !self.is_exhaustive() {
            stages.extend([
                (Stage::Aimed, self.turns(Kind::Aimed).len() as u64),
                (Stage::Random, self.turns(Kind::Random).len() as u64),
                (Stage::Variations, variations),
            ]);
        }
        stages.push((Stage::Limits, self.turns(Kind::Limits).len() as u64));
        stages.retain(|&(_, cases)| cases > 0);
        stages
    }

    /// Variations follow from what the search has seen, so they are not made here.
    pub(super) fn case(&self, stage: Stage, number: u64) -> Result<Option<Case>> {
        let at = number as usize;
        match stage {
            Stage::Given => Ok(self.given.map(Case::of)),
            Stage::Samples | Stage::Tests => Ok(self.fixed(stage).nth(at).map(|sample| Case {
                extreme: sample.origin == SampleOrigin::Setter,
                ..Case::of(&sample.input)
            })),
            Stage::Small => Ok(self.small.inputs.get(at).map(|input| Case::of(input))),
            Stage::Aimed => self.drawn(Kind::Aimed, number),
            Stage::Random => self.drawn(Kind::Random, number),
            Stage::Limits => self.drawn(Kind::Limits, number),
            Stage::Variations => Ok(None),
        }
    }

    /// The statement's samples, or the other fixed inputs.
    pub(super) fn fixed(&self, stage: Stage) -> impl Iterator<Item = &Sample> {
        let samples = self.problem.samples.iter();
        samples
            .filter(move |it| (it.origin == SampleOrigin::Statement) == (stage == Stage::Samples))
    }

    /// The inputs at the problem's limits, or the one that the user gave.
    pub(super) fn extremes(&self) -> impl Iterator<Item = Result<Case>> {
        let turns =
            self.turns.iter().flat_map(|(_, turns)| turns).filter(|turn| {
                self.given.is_none() && self.families[turn.source][turn.family].extreme
            });
        let made = turns.filter_map(|&turn| self.make(turn).transpose());
        self.given.map(|given| Ok(Case::of(given))).into_iter().chain(made)
    }

    /// Up to `count` random inputs, from the one numbered `first` on.
    pub(super) fn random(&self, first: u64, count: u64) -> impl Iterator<Item = Result<Case>> {
        (first..first + count).filter_map(|number| self.drawn(Kind::Random, number).transpose())
    }

    /// Random and aimed inputs that no search of the usual length has seen; or all that there are.
    pub(super) fn fresh(&self, number: u64) -> Result<Option<Case>> {
        if self.is_exhaustive() {
            return self.case(Stage::Small, number);
        }
        let aimed = number % 2 == 1 && !self.turns(Kind::Aimed).is_empty();
        self.drawn(if aimed { Kind::Aimed } else { Kind::Random }, 1_000_000 + number)
    }

    fn turns(&self, kind: Kind) -> &[Turn] {
        self.turns.iter().find(|(own, _)| *own == kind).map_or(&[], |(_, turns)| turns)
    }

    /// After their last turn the families go round again, with higher indices.
    fn drawn(&self, kind: Kind, number: u64) -> Result<Option<Case>> {
        let turns = self.turns(kind);
        let Some(rounds) = number.checked_div(turns.len() as u64) else { return Ok(None) };
        let turn = turns[(number % turns.len() as u64) as usize];
        let count = self.families[turn.source][turn.family].count;
        self.make(Turn { index: turn.index + rounds * count, ..turn })
    }

    fn make(&self, Turn { index, source, family }: Turn) -> Result<Option<Case>> {
        let input = self.problem.sources[source].make(family, index, self.seed)?;
        let extreme = self.families[source][family].extreme;
        Ok(input.map(|input| Case { input, source: Some(source), extreme }))
    }
}
