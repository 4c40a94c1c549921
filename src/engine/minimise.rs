//! From the first failure of a search to the one that is reported.

use std::time::Duration;

use super::clock::{Deadline, Step};
use super::coverage::Coverage;
use super::error::Result;
use super::finding::Provenance;
use super::parts::Answer;
use super::plan::{Case, Plan, Stage};
use super::search::Found;
use super::shrink::{Effort, Shrinker};
use super::trial::{Judge, Trial};
use super::variation::with_choices;
use super::verdict::Verdict;
use crate::choices::Complexity;

/// On top of the clock's usual backstop.
const TIME_FOR_A_MEGABYTE: Duration = Duration::from_secs(4);
const LONG_INPUT: usize = 64 << 10;
/// Each time-out costs its whole limit, so as many are allowed as add up to this.
const TIME_OUTS: Duration = Duration::from_secs(6);
const MOST_MEMORY_FAILURES: u32 = 30;
const FEW_DRAWS: u64 = 50;
const MANY_DRAWS: u64 = 500;
/// Past this size, a time-out is more likely to be slowness than an endless loop.
const LARGEST_HANG: u64 = 2_000;

struct Minimiser<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    coverage: &'a Coverage,
    deadline: Deadline<'a>,
}

pub(super) fn minimise(
    plan: &Plan,
    judge: Judge,
    coverage: &Coverage,
    found: &Found,
) -> Result<(Found, Provenance)> {
    let megabytes = (found.trial.input.len() >> 20) as u32;
    let deadline = plan.clock.start(Step::Shrinking).put_off(TIME_FOR_A_MEGABYTE * megabytes);
    Minimiser { plan, judge, coverage, deadline }.run(found)
}

impl Minimiser<'_> {
    fn run(&self, found: &Found) -> Result<(Found, Provenance)> {
        let mut cleared = self.coverage.small_cleared;
        let cannot_compare = found.trial.verdict == Verdict::WrongAnswer
            && !self.plan.problem.can_grade()
            && self.judge.twin.is_none();
        let shrunk = if cannot_compare || self.is_minimal(&found.trial.input, cleared) {
            None
        } else if found.trial.verdict.is_measured() {
            self.shrink_measured(found)?
        } else {
            self.shrink_for_certain(found, &mut cleared)?
        };
        let found = shrunk.unwrap_or_else(|| found.clone());
        // A twin that sees no fault in a smaller input does not show that there is none.
        let provenance =
            if self.judge.twin.is_none() && self.is_minimal(&found.trial.input, cleared) {
                Provenance::Minimal
            } else if self.is_out_of_reach(&found.case)? {
                Provenance::Drawn
            } else {
                Provenance::Shrunk
            };
        Ok((found, provenance))
    }

    /// Whether a generator made it by draws that whywa does not see, and nothing takes it apart.
    fn is_out_of_reach(&self, case: &Case) -> Result<bool> {
        let problem = self.plan.problem;
        if case.source.is_none() {
            return Ok(false);
        }
        Ok(match with_choices(problem, case)? {
            Some(Case { input, source: Some(source), .. }) => problem.sources[source]
                .replay(&input.choices)?
                .is_none_or(|it| it.text != input.text),
            _ => true,
        })
    }

    /// The report rests on a new process under the real limits, with the reference at leisure.
    fn confirmed(&self, case: Case, first: &Found) -> Result<Option<Found>> {
        if case.input.text == first.trial.input {
            return Ok(None);
        }
        let trial = self.failure_like(
            Judge { alone: first.trial.verdict.is_measured(), ..self.judge.thorough() },
            &case.input.text,
            &first.trial,
        )?;
        Ok(trial.map(|trial| Found { case, trial }))
    }

    /// `cleared` is how many of the small inputs are known not to fail.
    fn is_minimal(&self, input: &str, cleared: u64) -> bool {
        self.complexity(input) <= self.plan.passed_below(cleared)
    }

    fn complexity(&self, input: &str) -> Complexity {
        self.plan.problem.complexity(input)
    }

    /// Shrinking ends at the very edge of a fault, where a server's small differences can count.
    fn shrink_for_certain(&self, found: &Found, cleared: &mut u64) -> Result<Option<Found>> {
        let case = self.shrink(self.judge, found, cleared)?;
        let is_shrunk = case.input.text != found.trial.input;
        match self.confirmed(case, found)? {
            None if is_shrunk && !self.judge.fresh => {
                let fresh = Judge { fresh: true, ..self.judge };
                self.confirmed(self.shrink(fresh, found, cleared)?, found)
            }
            confirmed => Ok(confirmed),
        }
    }

    fn shrink(&self, judge: Judge, found: &Found, cleared: &mut u64) -> Result<Case> {
        let passed_below = self.plan.passed_below(*cleared);
        let mut fails = |input: &str| {
            // Weighing a long input takes as long as running it.
            let has_passed = input.len() < LONG_INPUT && self.complexity(input) < passed_below;
            Ok(!has_passed && self.fails_alike(judge, input, &found.trial)?)
        };

        let mut shrinker =
            Shrinker::new(self.plan.problem, found.case.clone(), &mut fails, self.deadline);
        shrinker.shrink(Effort::Thorough)?;
        let by_small = self.try_small_inputs(&mut shrinker, cleared)?;
        if !self.is_minimal(&shrinker.best().input.text, *cleared)
            && (self.redraw(&mut shrinker)? || by_small)
        {
            shrinker.shrink(Effort::Thorough)?;
        }
        Ok(shrinker.best().clone())
    }

    /// Goes on with the small inputs, as far as they are smaller than the best; but only with a few,
    /// if the programs were too slow for the search to get through them.
    fn try_small_inputs(&self, shrinker: &mut Shrinker, cleared: &mut u64) -> Result<bool> {
        let is_slow = self.plan.clock.cut_short().contains(&Step::Search);
        let end = if is_slow { *cleared + FEW_DRAWS } else { u64::MAX };
        while *cleared < end
            && let Some(case) = self.plan.case(Stage::Small, *cleared)?
            && self.complexity(&case.input.text) < self.complexity(&shrinker.best().input.text)
            && !self.deadline.cuts()
        {
            let is_clear = match self.judge.answer(&case.input.text)? {
                Answer::Refused(_) => true,
                Answer::Unknown if self.judge.twin.is_some() => true,
                _ => self.judge.try_input(&case.input.text)?.is_some_and(|trial| trial.is_right()),
            };
            if !is_clear {
                return Ok(shrinker.offer(case)? == Some(true));
            }
            *cleared += 1;
        }
        Ok(false)
    }

    /// Other draws may fail too, and be simpler. For a generator whose choices are hidden, that is
    /// the only way to shrink.
    fn redraw(&self, shrinker: &mut Shrinker) -> Result<bool> {
        let draws = if shrinker.best().input.choices.is_empty() { MANY_DRAWS } else { FEW_DRAWS };
        let mut improved = false;
        for case in self.plan.random(self.coverage.taken(Stage::Random), draws) {
            match shrinker.offer(case?)? {
                Some(adopted) => improved |= adopted,
                None => break,
            }
        }
        Ok(improved)
    }

    /// Shrinks only while the input is clearly over the limit, so that it fails again.
    fn shrink_measured(&self, found: &Found) -> Result<Option<Found>> {
        if let Some(hang) = self.shrink_hang(found)?
            && let Some(hang) = self.confirmed(hang, found)?
        {
            return Ok(Some(hang));
        }
        let with_margin = self.judge.within(self.judge.limits.with_margin());
        let failures_left = match found.trial.verdict {
            Verdict::TimeLimit => TIME_OUTS.div_duration_f64(with_margin.limits.time) as u32,
            _ => MOST_MEMORY_FAILURES,
        };
        let clearly_fails = |input: &str| self.fails_alike(with_margin, input, &found.trial);
        // The first failure may be a near miss, where an input at the limits is a clear one.
        for case in std::iter::once(Ok(found.case.clone()))
            .chain(self.plan.extremes())
            .take(failures_left as usize)
        {
            let case = case?;
            if clearly_fails(&case.input.text)? {
                let mut fails = clearly_fails;
                let mut shrinker =
                    Shrinker::new(self.plan.problem, case, &mut fails, self.deadline);
                shrinker.failures_left = failures_left;
                shrinker.shrink(Effort::Rough)?;
                return self.confirmed(shrinker.best().clone(), found);
            }
        }
        Ok(None)
    }

    /// An endless loop is as endless under a short limit, which allows many more steps.
    fn shrink_hang(&self, found: &Found) -> Result<Option<Case>> {
        let (limits, usual) = (self.judge.limits, self.coverage.worst.time);
        let time = (usual * 3).max(Duration::from_millis(100));
        if found.trial.verdict != Verdict::TimeLimit
            || self.complexity(&found.trial.input).size > LARGEST_HANG
            || time > limits.time / 2
        {
            return Ok(None);
        }
        let impatient = self.judge.within_time(time);
        let mut fails = |input: &str| self.fails_alike(impatient, input, &found.trial);
        let mut shrinker =
            Shrinker::new(self.plan.problem, found.case.clone(), &mut fails, self.deadline);
        shrinker.failures_left = TIME_OUTS.div_duration_f64(time) as u32;
        shrinker.shrink(Effort::Usual)?;
        Ok(Some(shrinker.best().clone()))
    }

    fn fails_alike(&self, judge: Judge, input: &str, first: &Trial) -> Result<bool> {
        Ok(self.failure_like(judge, input, first)?.is_some())
    }

    fn failure_like(&self, judge: Judge, input: &str, first: &Trial) -> Result<Option<Trial>> {
        match judge.try_input(input)? {
            Some(trial) if judge.fail_alike(&trial, first) && judge.stands(&trial)? => {
                Ok(Some(trial))
            }
            _ => Ok(None),
        }
    }
}
