//! One case of a search, from its number to what came of it.

use std::sync::atomic::Ordering::Relaxed;

use super::{Found, Search};
use crate::engine::coverage::Passed;
use crate::engine::error::Result;
use crate::engine::parts::{Answer, Patience};
use crate::engine::plan::{Case, Stage};
use crate::engine::trial::Judge;
use crate::engine::variation::Pool;

/// From here on an input's time and memory count, so it gets a process of its own.
const LARGE_INPUT: usize = 64 << 10;
/// So many inputs at the limits always do, and so does any longer one among the rest.
const MEASURED_EXTREMES: u64 = 8;
const SHORT_INPUT: usize = 1 << 10;

pub(super) enum Outcome {
    NotMade,
    Excused,
    Refused {
        input: String,
        errors: String,
    },
    Crashed {
        input: String,
        errors: String,
    },
    Passed {
        passed: Passed,
        /// The case, if it is small enough to be varied.
        parent: Option<Case>,
        misprinted: Option<Box<Found>>,
    },
    Failed(Box<Found>),
}

impl Outcome {
    pub(super) fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    /// Whether the input is known to be no counterexample.
    pub(super) fn is_clear(&self) -> bool {
        match self {
            Self::NotMade | Self::Excused | Self::Refused { .. } => true,
            Self::Passed { passed, .. } => passed.compared.is_some(),
            Self::Crashed { .. } | Self::Failed(_) => false,
        }
    }
}

impl Search<'_> {
    pub(super) fn try_case(&self, stage: Stage, number: u64) -> Result<Outcome> {
        let case = match stage {
            Stage::Variations => self.pool.vary(self.plan, number)?,
            _ => self.plan.case(stage, number)?,
        };
        // After a time-out, only a wrong answer is still of interest.
        let is_of_use = |case: &Case| self.timed_out.is_none() || stage.is_fixed() || !case.extreme;
        let Some(case) = case.filter(is_of_use) else { return Ok(Outcome::NotMade) };
        if !self.judge.admits(&case.input.text)? {
            return Ok(Outcome::NotMade);
        }
        let judge = match stage {
            Stage::Given => Judge { patience: Patience::Full, ..self.judge.thorough() },
            Stage::Samples | Stage::Tests => self.judge.thorough(),
            // One that was kept for a time-out is likely to be too much for a slow reference.
            Stage::Kept => Judge { patience: Patience::Long, fresh: true, ..self.judge },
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
            Answer::TooHeavy | Answer::Unknown => None,
            Answer::Refused(errors) => {
                return Ok(Outcome::Refused { input: case.input.text, errors });
            }
            Answer::Crashed(errors) => {
                return Ok(Outcome::Crashed { input: case.input.text, errors });
            }
        };
        let mut trial = judge.try_against(&case.input.text, expected)?;
        if case.extreme && trial.passed() && trial.run.served && !trial.is_trifling() {
            trial = judge.thorough().repeat(&trial)?;
        }
        if !trial.passed() {
            return Ok(Outcome::Failed(Box::new(Found { case, trial })));
        }
        let passed = Passed::new(self.plan.problem, &case, &trial, &self.coverage);
        let is_news = trial.is_misprinted() && self.misprinted.is_none();
        let misprinted = is_news.then(|| Box::new(Found { case: case.clone(), trial }));
        Ok(Outcome::Passed { passed, parent: Pool::takes(&case).then_some(case), misprinted })
    }

    /// Neighbours can slow a run down, a fork server can differ from a new process, and a
    /// reference that was not asked may yet turn the input down. So a failure runs again, alone.
    pub(super) fn confirm(&mut self, outcome: Outcome) -> Result<Outcome> {
        let Outcome::Failed(found) = &outcome else { return Ok(outcome) };
        let Found { case, trial } = &**found;
        let is_measured = trial.verdict.is_measured();
        if is_measured && self.timed_out.is_some() {
            // Only the first is ever reported.
            return Ok(outcome);
        }
        let unasked = trial.expected.is_none() && self.plan.problem.oracle.is_some();
        let was_served = trial.run.served;
        let outcome = match is_measured || was_served || unasked {
            true => {
                self.outcome(Judge { alone: is_measured, ..self.judge.thorough() }, case.clone())?
            }
            false => outcome,
        };
        match &outcome {
            Outcome::Failed(found) if !self.judge.thorough().stands(&found.trial)? => {
                return Ok(Outcome::Excused);
            }
            // It may fail by chance. In new processes, that will show for what it is.
            Outcome::Passed { .. } if was_served && !is_measured => self.judge.fresh = true,
            _ => {}
        }
        Ok(outcome)
    }
}
