//! Small inputs that a solution passes, and others that it fails in the same way. Any claim about a
//! failure is held against them.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use super::clock::Deadline;
use super::error::{Error, Result};
use super::parts::Patience;
use super::plan::{Case, Plan};
use super::search::Found;
use super::sweep::sweep;
use super::trial::{Judge, Trial};
use super::variation::{Pool, with_choices};
use super::verdict::Verdict;
use crate::choices::fingerprint;
use crate::run::Program;

const LONGEST_INPUT: usize = 2 << 10;
const BATCH: u64 = 50;
/// An input that turns out too long or too slow to be a witness counts as this many runs.
const WASTED: u64 = 10;

/// The outputs of those that pass were compared, unless the failure is a crash.
#[derive(Default)]
pub(super) struct Witnesses {
    /// The samples, and inputs that were drawn independently.
    pub drawn: Vec<Trial>,
    /// Inputs next to a failing one.
    pub near: Vec<Trial>,
}

impl Witnesses {
    pub(super) fn passing(&self) -> impl Iterator<Item = &Trial> {
        self.near.iter().chain(&self.drawn).filter(|trial| trial.passed())
    }

    /// Without the failure itself.
    pub(super) fn failing(&self) -> impl Iterator<Item = &Trial> {
        self.drawn.iter().chain(&self.near).filter(|trial| !trial.passed())
    }
}

/// Finds witnesses for one failure, and never runs an input twice.
pub(super) struct Sampler<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    found: &'a Found,
    seen: HashSet<u64>,
    pub deadline: Deadline<'a>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        judge: Judge<'a>,
        found: &'a Found,
        deadline: Deadline<'a>,
    ) -> Self {
        // A slow input is no witness to a wrong answer, and is not worth waiting for.
        let time =
            (found.trial.run.usage.time * 4).max(Duration::from_millis(60)).min(judge.limits.time);
        let judge = Judge { patience: Patience::Hasty, ..judge.within_time(time) };
        Self {
            plan,
            judge,
            found,
            deadline,
            seen: HashSet::from([fingerprint(&found.trial.input)]),
        }
    }

    /// A run in an interpreter or a virtual machine takes several times as long as another.
    pub(super) fn affordable(&self, runs: u64) -> u64 {
        let is_native =
            self.programs().all(|it| it.source().is_none() || it.executable().is_some());
        if is_native { runs } else { runs / 3 }
    }

    fn programs(&self) -> impl Iterator<Item = &'a Program> {
        let reference = self.plan.problem.oracle.as_ref().and_then(|it| it.program());
        self.judge.solution.program().into_iter().chain(reference)
    }

    /// Inputs that are drawn independently of each other, and of the failure.
    pub(super) fn draw(&mut self, numbers: Range<u64>) -> Result<Vec<Trial>> {
        let plan = self.plan;
        self.try_each(numbers, |number| Ok(plan.fresh(number)?.map(|case| case.input.text)))
    }

    pub(super) fn samples(&mut self) -> Result<Vec<Trial>> {
        let samples = &self.plan.problem.samples;
        self.try_each(0..samples.len() as u64, |at| Ok(Some(samples[at as usize].input.clone())))
    }

    /// Inputs that differ from the failing one by 1 in one choice.
    pub(super) fn neighbours(&mut self) -> Result<Vec<Trial>> {
        const MOST_CHOICES: usize = 40;
        let problem = self.plan.problem;
        let Some(Case { input, source: Some(source), .. }) =
            with_choices(problem, &self.found.case)?
        else {
            return Ok(Vec::new());
        };
        let count = if input.choices.len() <= MOST_CHOICES { input.choices.len() } else { 3 };
        self.try_each(0..2 * count as u64, |number| {
            let mut choices = input.choices.clone();
            let choice = &mut choices[number as usize / 2];
            choice.value = choice.value.saturating_add(if number % 2 == 0 { -1 } else { 1 });
            Ok(problem.sources[source].replay(&choices)?.map(|input| input.text))
        })
    }

    /// Variations of the inputs that are known to fail, of which only those that `are_wanted` run.
    pub(super) fn variations(
        &mut self,
        witnesses: &Witnesses,
        numbers: Range<u64>,
        are_wanted: impl Fn(&String) -> bool + Sync,
    ) -> Result<Vec<Trial>> {
        let (plan, others) =
            (self.plan, witnesses.failing().take(20).map(|it| Case::of(&it.input)));
        let pool = Pool::of(plan.problem, [self.found.case.clone()].into_iter().chain(others))?;
        self.try_each(numbers, |number| {
            Ok(pool.vary(plan, number)?.map(|case| case.input.text).filter(&are_wanted))
        })
    }

    /// It may spend two runs for each of `numbers`. One that starts slowly counts as eight.
    fn try_each(
        &mut self,
        numbers: Range<u64>,
        make: impl Fn(u64) -> Result<Option<String>> + Sync,
    ) -> Result<Vec<Trial>> {
        let Self { plan, judge, found, deadline, .. } = *self;
        let is_slow = plan.problem.is_interactive() || self.programs().any(|it| it.starts_slowly());
        let cost = if is_slow { 8 } else { 1 };
        let (mut witnesses, mut runs_left) = (Vec::new(), 2 * (numbers.end - numbers.start));
        // A generator that is broken must not cost the verdict.
        let make = |number| {
            make(number).or_else(|error| match error {
                Error::Part(_) => Ok(None),
                error => Err(error),
            })
        };
        // In batches, so that neither which of two equal inputs runs, nor where it all ends,
        // depends on the threads.
        for first in numbers.clone().step_by(BATCH as usize) {
            if runs_left == 0 || deadline.cuts() {
                break;
            }
            let made =
                sweep(first..numbers.end.min(first + BATCH), plan.jobs, deadline, make, |_| false)?;
            let (long, mut inputs): (Vec<_>, Vec<_>) =
                made.into_iter().flatten().partition(|it| it.len() > LONGEST_INPUT);
            inputs.retain(|input| self.seen.insert(fingerprint(input)));
            let run = |at: u64| judge.try_input(&inputs[at as usize]);
            let trials = sweep(0..inputs.len() as u64, plan.jobs, deadline, run, |_| false)?;
            let wasted =
                long.len() + trials.iter().flatten().filter(|it| it.verdict.is_measured()).count();
            runs_left =
                runs_left.saturating_sub(cost * inputs.len() as u64 + WASTED * wasted as u64);
            witnesses.extend(trials.into_iter().flatten().filter(|trial| {
                trial.is_right()
                    || (trial.passed() && found.trial.verdict != Verdict::WrongAnswer)
                    || judge.fail_alike(trial, &found.trial)
            }));
        }
        Ok(witnesses)
    }
}
