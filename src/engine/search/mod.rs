//! Running the plan until an input fails or the budget is spent.
//!
//! A wrong value or a crash ends a search at once. A doubtful form or a time-out is kept in mind,
//! and is reported only if no such failure follows.

mod attempt;
mod hash_seeds;

use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use self::attempt::Outcome;
use super::budget::{Budget, Tally, share_cases, share_time};
use super::clock::{Deadline, Step};
use super::coverage::Coverage;
use super::error::Result;
use super::plan::{Case, Plan, Stage};
use super::sweep::sweep;
use super::trial::{Judge, Trial};
use super::variation::Pool;
use super::verdict::Verdict;
use crate::syntax::Code;

/// Cases between two looks at the results. Memory stays flat, however long the search.
const BATCH: u64 = 250;
const MOST_TIME_OUTS: u32 = 3;

pub(super) struct Search<'a> {
    plan: &'a Plan<'a>,
    /// It ends up as the one under which the failure shows.
    pub judge: Judge<'a>,
    /// Is told the cases done, and the cases planned.
    progress: &'a (dyn Fn(u64, u64) + Sync),
    pool: Pool,
    extremes_seen: AtomicU64,
    deadline: Deadline<'a>,
    /// The first output with the right values in a doubtful form.
    misprinted: Option<Box<Found>>,
    /// The first TLE or MLE, and how many there were.
    timed_out: Option<(Box<Found>, u32)>,
    pub coverage: Coverage,
}

#[derive(Clone)]
pub(super) struct Found {
    pub case: Case,
    pub trial: Trial,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        judge: Judge<'a>,
        progress: &'a (dyn Fn(u64, u64) + Sync),
    ) -> Self {
        let own_constants = judge.source().map(|source| Code::new(source).constants());
        let pool =
            Pool::new([own_constants.unwrap_or_default(), plan.problem.constants.clone()].concat());
        Self {
            plan,
            judge,
            progress,
            pool,
            extremes_seen: 0.into(),
            deadline: plan.clock.allow(Step::Search, None),
            misprinted: None,
            timed_out: None,
            coverage: Coverage::default(),
        }
    }

    /// Without a `budget`, it runs the plan for at most `default_time`.
    pub(super) fn run(
        &mut self,
        budget: Budget,
        default_time: Option<Duration>,
    ) -> Result<Option<Found>> {
        self.deadline = self
            .plan
            .clock
            .allow(Step::Search, budget.time.or(default_time.filter(|_| budget.cases.is_none())));
        self.coverage.tallies = self.tallies(budget.cases);
        if let Some(found) = self.run_stages()? {
            return Ok(Some(found));
        }
        if let Some(cases) = budget.cases.or(budget.time.map(|_| u64::MAX))
            && let Some(found) = self.fill_up(cases)?
        {
            return Ok(Some(found));
        }
        self.coverage.ran_out_of_time = self.deadline.has_passed()
            && self.coverage.tallies.iter().any(|it| it.is_open() && it.left() > 0);
        let found = match self.timed_out {
            None => self.try_other_hash_seeds()?,
            Some(_) => None,
        };
        match found.map_or_else(|| self.confirm_misprint(), |found| Ok(Some(found)))? {
            Some(found) => {
                // The small inputs passed under another judge than this one.
                self.coverage.small_cleared = 0;
                Ok(Some(found))
            }
            None => Ok(self.timed_out.take().map(|(found, _)| *found)),
        }
    }

    fn tallies(&self, cases: Option<u64>) -> Vec<Tally> {
        let mut stages = self.plan.stages();
        let has_no_clock = self.deadline.left().is_none();
        // Where the small inputs are all that there are, the largest need a turn only if time is short.
        stages.retain(|(stage, _)| {
            *stage != Stage::Limits || !(self.plan.is_exhaustive() && has_no_clock)
        });
        let mut tallies = share_cases(&stages, cases);
        // A search that will reach the samples anyway begins with the smallest inputs.
        if has_no_clock && tallies.iter().all(|tally| tally.allowed == tally.planned) {
            tallies.sort_by_key(|tally| tally.stage != Stage::Small);
        }
        tallies
    }

    /// Time that one stage leaves unused goes to those that were cut short.
    fn run_stages(&mut self) -> Result<Option<Found>> {
        while self.coverage.tallies.iter().any(Tally::is_open) && !self.is_over() {
            for at in 0..self.coverage.tallies.len() {
                let tally = self.coverage.tallies[at];
                if tally.is_open() && tally.stage.needs_every_source() && !self.is_over() {
                    let started = Instant::now();
                    self.plan.use_every_source()?;
                    self.deadline = self.deadline.put_off(started.elapsed());
                }
                let share = share_time(&self.coverage.tallies[at..], self.deadline);
                while self.coverage.tallies[at].is_open() && !self.is_over() {
                    if let Some(found) = self.run_batch(at, share)? {
                        return Ok(Some(found));
                    }
                    if self.coverage.tallies[at].is_open() && share.cuts() {
                        break;
                    }
                }
                if self.has_run_every_input() {
                    self.coverage.tallies.retain(|it| it.stage != Stage::Limits || it.taken > 0);
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }

    fn has_run_every_input(&self) -> bool {
        let is_done = |tally: &Tally| tally.stage == Stage::Limits || tally.left() == 0;
        self.plan.is_exhaustive() && self.coverage.tallies.iter().all(is_done)
    }

    /// However short the time, one input is tried.
    fn is_over(&self) -> bool {
        let time_outs = self.timed_out.as_ref().map_or(0, |(_, count)| *count);
        time_outs >= MOST_TIME_OUTS || (self.coverage.cases > 0 && self.deadline.has_passed())
    }

    /// Spends what is left of the user's budget on random inputs.
    fn fill_up(&mut self, cases: u64) -> Result<Option<Found>> {
        let random = self.coverage.tallies.iter().position(|tally| tally.stage == Stage::Random);
        let Some(at) = random else { return Ok(None) };
        let mut draws_in_vain = 0;
        while self.coverage.cases < cases
            && draws_in_vain < BATCH
            && self.timed_out.is_none()
            && !self.deadline.has_passed()
        {
            let (before, tally) = (self.coverage.cases, &mut self.coverage.tallies[at]);
            let wanted = BATCH.min(cases - before);
            tally.allowed = tally.taken + wanted;
            if let Some(found) = self.run_batch(at, self.deadline)? {
                return Ok(Some(found));
            }
            draws_in_vain = if self.coverage.cases == before { draws_in_vain + wanted } else { 0 };
        }
        Ok(None)
    }

    fn run_batch(&mut self, at: usize, deadline: Deadline) -> Result<Option<Found>> {
        let Tally { stage, taken, allowed, .. } = self.coverage.tallies[at];
        // The first case runs alone, lest a solution that always eats memory do so on every core.
        let is_wary = self.coverage.cases == self.timed_out.as_ref().map_or(0, |it| it.1.into());
        let length = if is_wary { 1 } else { BATCH - taken % BATCH };
        if stage == Stage::Variations && taken % BATCH == 0 {
            self.pool.choose_parents(self.plan.problem)?;
        }
        let planned = self.coverage.tallies.iter().map(|tally| tally.allowed).sum();
        let task = |number| {
            (self.progress)(self.coverage.cases + number - taken, planned);
            self.try_case(stage, number)
        };
        let numbers = taken..allowed.min(taken + length);
        for outcome in sweep(numbers, self.plan.jobs, deadline, task, Outcome::is_failure)? {
            match self.confirm(outcome)? {
                Outcome::Failed(found) if !found.trial.verdict.is_measured() => {
                    self.coverage.cases += 1;
                    self.coverage.compared += u64::from(found.trial.judgement.is_some());
                    return Ok(Some(*found));
                }
                outcome => self.record(at, outcome),
            }
        }
        Ok(None)
    }

    fn record(&mut self, at: usize, outcome: Outcome) {
        let (coverage, problem) = (&mut self.coverage, self.plan.problem);
        let tally = &mut coverage.tallies[at];
        if tally.stage == Stage::Small
            && coverage.small_cleared == tally.taken
            && outcome.is_clear()
        {
            coverage.small_cleared += 1;
        }
        tally.taken += 1;
        match outcome {
            Outcome::NotMade => return tally.not_made += 1,
            Outcome::Excused => coverage.excused += 1,
            Outcome::Refused { input, errors } => coverage.refused.add(problem, input, errors),
            Outcome::Crashed { input, errors } => coverage.crashed.add(problem, input, errors),
            Outcome::Passed { passed, parent, misprinted } => {
                tally.passed += 1;
                if let Some(case) = parent {
                    self.pool.add(tally.stage, case, passed.compared.map(|(_, answer)| answer));
                }
                coverage.add(passed, problem);
                self.misprinted = self.misprinted.take().or(misprinted);
            }
            Outcome::Failed(found) => self.note_time_out(found),
        }
        self.coverage.cases += 1;
    }

    /// From here on the search is for a wrong answer, which large inputs would only hold up.
    fn note_time_out(&mut self, found: Box<Found>) {
        if found.trial.verdict == Verdict::TimeLimit {
            // It ran twice, and the other inputs are not to pay for that.
            self.deadline = self.deadline.put_off(2 * self.judge.limits.time);
        }
        self.timed_out.get_or_insert((found, 0)).1 += 1;
        let can_grade = self.plan.problem.can_grade();
        let is_of_use = |stage: Stage| stage.is_fixed() || (can_grade && stage != Stage::Limits);
        self.coverage.tallies.iter_mut().filter(|it| !is_of_use(it.stage)).for_each(Tally::close);
    }

    fn confirm_misprint(&mut self) -> Result<Option<Found>> {
        let Some(found) = self.misprinted.take() else { return Ok(None) };
        let strict = Judge { counts_form: true, ..self.judge };
        let trial = strict.thorough().repeat(&found.trial)?;
        if trial.passed() || !strict.thorough().stands(&trial)? {
            self.coverage.excused += u64::from(!trial.passed());
            return Ok(None);
        }
        self.judge = strict;
        Ok(Some(Found { trial, ..*found }))
    }
}
