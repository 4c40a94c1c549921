//! Running the plan until an input fails or the budget is spent.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::budget::{Budget, Deadline, Tally, share_cases, share_time};
use super::code::Code;
use super::coverage::{Coverage, Passed};
use super::error::Result;
use super::parts::{Answer, Patience};
use super::plan::{Case, Plan, Stage};
use super::sweep::sweep;
use super::trial::{Judge, Trial};
use super::variation::Pool;

/// Cases between two looks at the results. Memory stays flat, however long the search.
const BATCH: u64 = 250;
/// From here on an input's time and memory count, so it gets a process of its own.
const LARGE_INPUT: usize = 64 << 10;
/// So many inputs at the limits always do, and so does any longer one among the rest.
const MEASURED_EXTREMES: u64 = 8;
const SHORT_INPUT: usize = 1 << 10;

pub(super) struct Search<'a> {
    plan: &'a Plan<'a>,
    pub judge: Judge<'a>,
    jobs: usize,
    /// Is told the cases done, and the cases planned.
    progress: &'a (dyn Fn(u64, u64) + Sync),
    pool: Pool,
    extremes_seen: AtomicU64,
    pub coverage: Coverage,
}

#[derive(Clone)]
pub(super) struct Found {
    pub case: Case,
    pub trial: Trial,
}

enum Outcome {
    NotMade,
    Excused,
    Refused {
        input: String,
        errors: String,
    },
    /// With the case, if it is small enough to be varied.
    Passed(Passed, Option<Case>),
    Failed(Box<Found>),
}

impl<'a> Search<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        judge: Judge<'a>,
        jobs: usize,
        progress: &'a (dyn Fn(u64, u64) + Sync),
    ) -> Self {
        let own_constants = judge.source().map(|source| Code::new(source).constants());
        let pool =
            Pool::new([own_constants.unwrap_or_default(), plan.problem.constants.clone()].concat());
        Self {
            plan,
            judge,
            jobs,
            progress,
            pool,
            extremes_seen: 0.into(),
            coverage: Coverage::default(),
        }
    }

    /// Without a `budget`, it runs the plan for at most `default_time`.
    pub(super) fn run(
        &mut self,
        budget: Budget,
        default_time: Option<Duration>,
    ) -> Result<Option<Found>> {
        let deadline =
            Deadline::after(budget.time.or(default_time.filter(|_| budget.cases.is_none())));
        let tallies = &mut self.coverage.tallies;
        *tallies = share_cases(&self.plan.stages(), budget.cases);
        // A search that will reach the samples anyway begins with the smallest inputs.
        if deadline.left().is_none() && tallies.iter().all(|tally| tally.allowed == tally.planned) {
            tallies.sort_by_key(|tally| tally.stage != Stage::Small);
        }

        // Time that one stage leaves unused goes to those that were cut short.
        while self.coverage.tallies.iter().any(Tally::is_open) && !self.is_out_of_time(deadline) {
            for at in 0..self.coverage.tallies.len() {
                let share = share_time(&self.coverage.tallies[at..], deadline);
                while self.coverage.tallies[at].is_open() && !self.is_out_of_time(deadline) {
                    if let Some(found) = self.run_batch(at, share)? {
                        return Ok(Some(found));
                    }
                    if share.has_passed() {
                        break;
                    }
                }
            }
        }
        match budget.cases.or(budget.time.map(|_| u64::MAX)) {
            Some(cases) => self.fill_up(cases, deadline),
            None => Ok(None),
        }
    }

    /// However short the time, one input is tried.
    fn is_out_of_time(&self, deadline: Deadline) -> bool {
        self.coverage.cases > 0 && deadline.has_passed()
    }

    /// Spends what is left of the user's budget on random inputs.
    fn fill_up(&mut self, cases: u64, deadline: Deadline) -> Result<Option<Found>> {
        let random = self.coverage.tallies.iter().position(|tally| tally.stage == Stage::Random);
        let Some(at) = random else { return Ok(None) };
        let mut draws_in_vain = 0;
        while self.coverage.cases < cases && draws_in_vain < BATCH && !deadline.has_passed() {
            let (before, tally) = (self.coverage.cases, &mut self.coverage.tallies[at]);
            let wanted = BATCH.min(cases - before);
            tally.allowed = tally.taken + wanted;
            if let Some(found) = self.run_batch(at, deadline)? {
                return Ok(Some(found));
            }
            draws_in_vain = if self.coverage.cases == before { draws_in_vain + wanted } else { 0 };
        }
        Ok(None)
    }

    fn run_batch(&mut self, at: usize, deadline: Deadline) -> Result<Option<Found>> {
        let Tally { stage, taken, allowed, .. } = self.coverage.tallies[at];
        // The first case runs alone, lest a solution that always eats memory do so on every core.
        let length = if self.coverage.cases == 0 { 1 } else { BATCH - taken % BATCH };
        if stage == Stage::Variations && taken % BATCH == 0 {
            self.pool.choose_parents(self.plan.problem)?;
        }
        let planned = self.coverage.tallies.iter().map(|tally| tally.allowed).sum();
        let task = |number| {
            (self.progress)(self.coverage.cases + number - taken, planned);
            self.try_case(stage, number)
        };
        let is_failure = |outcome: &Outcome| matches!(outcome, Outcome::Failed(_));
        let numbers = taken..allowed.min(taken + length);
        for outcome in sweep(numbers, self.jobs, deadline, task, is_failure)? {
            match self.confirm(outcome)? {
                Outcome::Failed(found) if !self.judge.thorough().stands(&found.trial)? => {
                    self.record(at, Outcome::Excused);
                }
                Outcome::Failed(found) => {
                    self.coverage.cases += 1;
                    return Ok(Some(*found));
                }
                outcome => self.record(at, outcome),
            }
        }
        Ok(None)
    }

    fn try_case(&self, stage: Stage, number: u64) -> Result<Outcome> {
        let case = match stage {
            Stage::Variations => self.pool.vary(self.plan, number)?,
            _ => self.plan.case(stage, number)?,
        };
        let Some(case) = case else { return Ok(Outcome::NotMade) };
        let judge = match stage {
            Stage::Given => Judge { patience: Patience::Full, ..self.judge.thorough() },
            Stage::Samples => self.judge.thorough(),
            _ if case.extreme => Judge {
                patience: Patience::Long,
                fresh: self.must_be_measured(&case),
                ..self.judge
            },
            _ => Judge {
                fresh: self.judge.fresh || case.input.text.len() > LARGE_INPUT,
                ..self.judge
            },
        };
        self.outcome(judge, case)
    }

    /// A problem can have many inputs at its limits that are all tiny, and cost next to nothing.
    fn must_be_measured(&self, extreme: &Case) -> bool {
        let is_early = self.extremes_seen.fetch_add(1, Relaxed) < MEASURED_EXTREMES;
        is_early || self.judge.fresh || extreme.input.text.len() > SHORT_INPUT
    }

    fn outcome(&self, judge: Judge, case: Case) -> Result<Outcome> {
        let expected = match judge.answer(&case.input.text)? {
            Answer::Output(answer) => Some(answer),
            Answer::TooHeavy => None,
            Answer::Refused(errors) => {
                return Ok(Outcome::Refused { input: case.input.text, errors });
            }
        };
        let mut trial = judge.try_against(&case.input.text, expected)?;
        if case.extreme && trial.passed() && trial.run.served && !trial.is_trifling() {
            trial = judge.thorough().repeat(&trial)?;
        }
        if !trial.passed() {
            return Ok(Outcome::Failed(Box::new(Found { case, trial })));
        }
        let passed = Passed::new(self.plan.problem, &trial, &self.coverage);
        Ok(Outcome::Passed(passed, Pool::takes(&case).then_some(case)))
    }

    /// Neighbours can slow a run down, a fork server can differ from a new process, and a
    /// reference that was not asked may yet turn the input down. So a failure runs again, alone.
    fn confirm(&mut self, outcome: Outcome) -> Result<Outcome> {
        let Outcome::Failed(found) = outcome else { return Ok(outcome) };
        let Found { case, trial } = &*found;
        let unasked = trial.expected.is_none() && self.plan.problem.reference.is_some();
        if !(trial.verdict.is_measured() || trial.run.served || unasked) {
            return Ok(Outcome::Failed(found));
        }
        let again = self.outcome(self.judge.thorough(), case.clone())?;
        if trial.run.served && !trial.verdict.is_measured() && matches!(again, Outcome::Passed(..))
        {
            // It may fail by chance. In new processes, that will show for what it is.
            self.judge.fresh = true;
        }
        Ok(again)
    }

    fn record(&mut self, at: usize, outcome: Outcome) {
        let coverage = &mut self.coverage;
        let tally = &mut coverage.tallies[at];
        let cleared = !matches!(outcome, Outcome::Passed(Passed { compared: None, .. }, _));
        if tally.stage == Stage::Small && coverage.small_cleared == tally.taken && cleared {
            coverage.small_cleared += 1;
        }
        tally.taken += 1;
        match outcome {
            Outcome::NotMade | Outcome::Failed(_) => return,
            Outcome::Excused => coverage.excused += 1,
            Outcome::Refused { input, errors } => {
                coverage.refused += 1;
                let complexity = |input: &str| self.plan.problem.complexity(input);
                let smallest = &mut coverage.smallest_refused;
                if smallest.as_ref().is_none_or(|(old, _)| complexity(&input) < complexity(old)) {
                    *smallest = Some((input, errors));
                }
            }
            Outcome::Passed(passed, case) => {
                tally.passed += 1;
                if let Some(case) = case {
                    self.pool.add(tally.stage, case, passed.compared.map(|(_, answer)| answer));
                }
                coverage.add(passed, self.plan.problem);
            }
        }
        coverage.cases += 1;
    }
}
