//! What a search runs, and in what order. Any case can be made from its number, so none is kept.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::clock::{Clock, Step};
use super::error::Result;
use super::parts::{Family, Problem, Purpose, Sample, SampleOrigin, SmallInputs};
use super::sweep::sweep;
use crate::choices::{Complexity, Input};

const VARIATIONS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Given,
    /// Earlier counterexamples.
    Kept,
    Samples,
    /// Fixed inputs that no statement shows.
    Tests,
    Small,
    /// Random inputs that need no deferred source.
    Opening,
    Aimed,
    Random,
    Variations,
    Limits,
}

impl Stage {
    /// Whether its inputs were handed to whywa, and not made.
    pub(super) fn is_fixed(self) -> bool {
        matches!(self, Self::Given | Self::Kept | Self::Samples | Self::Tests)
    }

    pub(super) fn needs_every_source(self) -> bool {
        matches!(self, Self::Aimed | Self::Random | Self::Variations | Self::Limits)
    }

    /// Its part of a time budget, against the other stages'.
    pub(super) fn weight(self) -> u32 {
        match self {
            Self::Given | Self::Kept | Self::Samples | Self::Tests => 100,
            Self::Random | Self::Limits => 3,
            Self::Opening | Self::Aimed | Self::Variations => 2,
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
    /// How many inputs run at once.
    pub jobs: usize,
    pub clock: Arc<Clock>,
    /// Whether it draws from the cautious source alone. Otherwise it draws from all the others.
    pub is_narrow: bool,
    families: Vec<Vec<Family>>,
    turns: Turns,
    /// Those of the sources that are not deferred. A failure that they find waits for no build.
    early_turns: Turns,
    is_early: AtomicBool,
}

/// For each purpose. The families take turns, so that a short run meets each of them.
type Turns = [Vec<Turn>; 3];

#[derive(Clone, Copy)]
struct Turn {
    index: u64,
    source: usize,
    family: usize,
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        seed: u64,
        given: Option<&'a str>,
        jobs: usize,
    ) -> Self {
        Self { given, ..Self::drawing(problem, seed, jobs, false) }
    }

    /// The same, from the cautious source.
    pub(super) fn narrowed(&self) -> Self {
        let (given, clock) = (self.given, self.clock.clone());
        Self { given, clock, ..Self::drawing(self.problem, self.seed, self.jobs, true) }
    }

    /// A whole search from the same sources, with other random inputs.
    pub(super) fn reseeded(&self) -> Self {
        Self::drawing(self.problem, self.seed.wrapping_add(1), self.jobs, self.is_narrow)
    }

    fn drawing(problem: &'a Problem, seed: u64, jobs: usize, is_narrow: bool) -> Self {
        let used = problem.sources.iter().enumerate().map(|(at, source)| {
            ((Some(at) == problem.cautious_source()) == is_narrow).then_some(source)
        });
        let families =
            Vec::from_iter(used.clone().map(|it| it.map_or(Vec::new(), |it| it.families())));
        let mut turns = Turns::default();
        for (source, families) in families.iter().enumerate() {
            for (family, &Family { count, purpose, .. }) in families.iter().enumerate() {
                turns[purpose as usize].extend((0..count).map(|index| Turn {
                    index,
                    source,
                    family,
                }));
            }
        }
        turns.iter_mut().for_each(|turns| turns.sort_by_key(|turn| turn.index));
        let is_ready = |turn: &Turn| !problem.sources[turn.source].is_deferred();
        let early_turns = turns.clone().map(|all| all.into_iter().filter(is_ready).collect());
        let random: &Vec<Turn> = &early_turns[Purpose::Random as usize];
        let is_early = (!random.is_empty() && !turns.iter().flatten().all(is_ready)).into();
        let small = (used.flatten().map(|source| source.small_inputs()))
            .max_by_key(|small| (small.complete_below, small.inputs.len()))
            .unwrap_or_default();
        let (given, clock) = (None, Arc::default());
        Self {
            problem,
            seed,
            given,
            small,
            jobs,
            clock,
            is_narrow,
            families,
            turns,
            early_turns,
            is_early,
        }
    }

    /// Builds the deferred sources, which take their turns from now on.
    pub(super) fn use_every_source(&self) -> Result<()> {
        let (sources, unending) = (&self.problem.sources, self.clock.allow(Step::Search, None));
        let get_ready = |at: u64| sources[at as usize].get_ready();
        self.is_early.store(false, Relaxed);
        sweep(0..sources.len() as u64, self.jobs, unending, get_ready, |()| false).map(drop)
    }

    /// Whether the small inputs are all that there are.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.small.complete_below == Complexity::ENDLESS
    }

    /// No input that is simpler fails, if the first `cleared` of the small ones do not.
    pub(super) fn passed_below(&self, cleared: u64) -> Complexity {
        let next = self.small.inputs.get(cleared as usize).map(|it| self.problem.complexity(it));
        self.small.complete_below.min(next.unwrap_or(Complexity::ENDLESS))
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
            (Stage::Kept, self.fixed(Stage::Kept).count() as u64),
            (Stage::Samples, self.fixed(Stage::Samples).count() as u64),
            (Stage::Tests, self.fixed(Stage::Tests).count() as u64),
            (Stage::Small, self.small.inputs.len() as u64),
        ];
        let count = |purpose: Purpose| self.turns[purpose as usize].len() as u64;
        let opening =
            self.turns(Purpose::Random).len() / 4 * usize::from(self.is_early.load(Relaxed));
        let variations = if self.problem.has_own_families { 0 } else { VARIATIONS };
        if !self.is_exhaustive() {
            stages.extend([
                (Stage::Opening, opening as u64),
                (Stage::Aimed, count(Purpose::Aimed)),
                (Stage::Random, count(Purpose::Random)),
                (Stage::Variations, variations),
            ]);
        }
        stages.push((Stage::Limits, count(Purpose::Limits)));
        stages.retain(|&(_, cases)| cases > 0);
        stages
    }

    /// Variations follow from what the search has seen, so they are not made here.
    pub(super) fn case(&self, stage: Stage, number: u64) -> Result<Option<Case>> {
        let at = number as usize;
        match stage {
            Stage::Given => Ok(self.given.map(Case::of)),
            Stage::Kept | Stage::Samples | Stage::Tests => {
                Ok(self.fixed(stage).nth(at).map(|sample| Case {
                    extreme: sample.origin == SampleOrigin::Setter,
                    ..Case::of(&sample.input)
                }))
            }
            Stage::Small => Ok(self.small.inputs.get(at).map(|input| Case::of(input))),
            Stage::Opening => self.drawn(Purpose::Random, 500_000 + number),
            Stage::Aimed => self.drawn(Purpose::Aimed, number),
            Stage::Random => self.drawn(Purpose::Random, number),
            Stage::Limits => self.drawn(Purpose::Limits, number),
            Stage::Variations => Ok(None),
        }
    }

    /// The inputs that were handed over for this stage.
    pub(super) fn fixed(&self, stage: Stage) -> impl Iterator<Item = &Sample> {
        self.problem.samples.iter().filter(move |it| match it.origin {
            SampleOrigin::Statement => stage == Stage::Samples,
            SampleOrigin::Folder | SampleOrigin::Setter => stage == Stage::Tests,
            SampleOrigin::Kept => stage == Stage::Kept,
        })
    }

    /// The inputs at the problem's limits, or the one that the user gave.
    pub(super) fn extremes(&self) -> impl Iterator<Item = Result<Case>> {
        let turns =
            self.all_turns().iter().flatten().filter(|turn| {
                self.given.is_none() && self.families[turn.source][turn.family].extreme
            });
        let made = turns.filter_map(|&turn| self.make(turn).transpose());
        self.given.map(|given| Ok(Case::of(given))).into_iter().chain(made)
    }

    /// Up to `count` random inputs, from the one numbered `first` on.
    pub(super) fn random(&self, first: u64, count: u64) -> impl Iterator<Item = Result<Case>> {
        (first..first + count).filter_map(|number| self.drawn(Purpose::Random, number).transpose())
    }

    /// Random and aimed inputs that no search of the usual length has seen; or all that there are.
    pub(super) fn fresh(&self, number: u64) -> Result<Option<Case>> {
        if self.is_exhaustive() {
            return self.case(Stage::Small, number);
        }
        let aimed = number % 2 == 1 && !self.turns(Purpose::Aimed).is_empty();
        self.drawn(if aimed { Purpose::Aimed } else { Purpose::Random }, 1_000_000 + number)
    }

    fn turns(&self, purpose: Purpose) -> &[Turn] {
        &self.all_turns()[purpose as usize]
    }

    fn all_turns(&self) -> &Turns {
        if self.is_early.load(Relaxed) { &self.early_turns } else { &self.turns }
    }

    /// After their last turn the families go round again, with higher indices.
    fn drawn(&self, purpose: Purpose, number: u64) -> Result<Option<Case>> {
        let turns = self.turns(purpose);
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
