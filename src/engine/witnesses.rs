//! Small inputs that a solution passes, and others that it fails in the same way. Any claim about a
//! failure is held against them.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use super::budget::Deadline;
use super::error::Result;
use super::parts::Patience;
use super::plan::{Case, Plan};
use super::sweep::sweep;
use super::trial::{Judge, Trial};
use super::variation::with_choices;
use super::verdict::Verdict;
use crate::choices::fingerprint;
use crate::run::Limits;

const LONGEST_INPUT: usize = 2 << 10;

#[derive(Clone, Default)]
pub(super) struct Witnesses {
    /// Their outputs were compared, unless the failure is a crash and there is no reference.
    pub passing: Vec<Trial>,
    pub failing: Vec<Trial>,
}

impl Witnesses {
    pub(super) fn extend(&mut self, other: Self) {
        self.passing.extend(other.passing);
        self.failing.extend(other.failing);
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Trial> {
        self.passing.iter().chain(&self.failing)
    }
}

/// Finds witnesses for one failure, and never runs an input twice.
pub(super) struct Sampler<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    failure: &'a Trial,
    jobs: usize,
    seen: Mutex<HashSet<u64>>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(plan: &'a Plan, judge: Judge<'a>, failure: &'a Trial, jobs: usize) -> Self {
        // A slow input is no witness to a wrong answer, and is not worth waiting for.
        let time =
            (failure.run.usage.time * 4).max(Duration::from_millis(60)).min(judge.limits.time);
        let judge =
            Judge { patience: Patience::Hasty, ..judge.within(Limits { time, ..judge.limits }) };
        Self {
            plan,
            judge,
            failure,
            jobs,
            seen: Mutex::new(HashSet::from([fingerprint(&failure.input)])),
        }
    }

    /// Inputs that are drawn independently of each other, and of the failure.
    pub(super) fn draw(&self, numbers: Range<u64>, deadline: Deadline) -> Result<Witnesses> {
        self.try_each(numbers, deadline, |number| {
            Ok(self.plan.fresh(number)?.map(|case| case.input.text))
        })
    }

    pub(super) fn samples(&self, deadline: Deadline) -> Result<Witnesses> {
        let samples = &self.plan.problem.samples;
        self.try_each(0..samples.len() as u64, deadline, |number| {
            Ok(Some(samples[number as usize].input.clone()))
        })
    }

    /// Inputs that differ from the failing one by 1 in one choice.
    pub(super) fn neighbours(&self, failing: &Case, deadline: Deadline) -> Result<Witnesses> {
        const MOST_CHOICES: usize = 40;
        let Some(Case { input, source: Some(source), .. }) =
            with_choices(self.plan.problem, failing)?
        else {
            return Ok(Witnesses::default());
        };
        let count = if input.choices.len() <= MOST_CHOICES { input.choices.len() } else { 3 };
        self.try_each(0..2 * count as u64, deadline, |number| {
            let mut choices = input.choices.clone();
            let choice = &mut choices[number as usize / 2];
            choice.value = choice.value.saturating_add(if number % 2 == 0 { -1 } else { 1 });
            Ok(self.plan.problem.sources[source].replay(&choices)?.map(|input| input.text))
        })
    }

    pub(super) fn try_each(
        &self,
        numbers: Range<u64>,
        deadline: Deadline,
        make: impl Fn(u64) -> Result<Option<String>> + Sync,
    ) -> Result<Witnesses> {
        let mut witnesses = Witnesses::default();
        // In batches, so that which of two equal inputs runs does not depend on the threads.
        for first in numbers.clone().step_by(100).take_while(|_| !deadline.has_passed()) {
            let made =
                sweep(first..numbers.end.min(first + 100), self.jobs, deadline, &make, |_| false)?;
            let mut inputs = Vec::from_iter(made.into_iter().flatten());
            let mut seen = self.seen.lock().expect("nothing panics while it holds this");
            inputs.retain(|input| input.len() <= LONGEST_INPUT && seen.insert(fingerprint(input)));
            drop(seen);
            let run = |at: u64| self.judge.try_input(&inputs[at as usize]);
            for trial in sweep(0..inputs.len() as u64, self.jobs, deadline, run, |_| false)?
                .into_iter()
                .flatten()
            {
                if trial.is_right()
                    || (trial.passed() && self.failure.verdict != Verdict::WrongAnswer)
                {
                    witnesses.passing.push(trial);
                } else if self.judge.fail_alike(&trial, self.failure) {
                    witnesses.failing.push(trial);
                }
            }
        }
        Ok(witnesses)
    }
}
