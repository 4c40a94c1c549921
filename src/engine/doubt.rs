//! The benefit of the doubt: a failure is held against a solution only where right ones pass.
//!
//! A problem's limits are meant for the judge's machine, and a validator may allow inputs that the
//! judge never had. On those, solutions that the judge accepted run out of time, crash or disagree.

use std::time::Duration;

use super::error::Result;
use super::trial::{Judge, Trial};
use super::verdict::Verdict;
use crate::run::{Limits, Program};

impl<'a> Judge<'a> {
    pub(super) fn stands(&self, failure: &Trial) -> Result<bool> {
        if let Some(validator) = &self.problem.validator
            && validator.check(&failure.input)?.is_some()
        {
            return Ok(false);
        }
        let Some(trusted) = &self.problem.trusted else { return Ok(true) };
        let is_official = self.problem.official_answer(&failure.input).is_some();
        for program in trusted.solutions()? {
            let judge = self.on_behalf_of(program);
            let trial = judge.repeat(failure)?;
            let excused = match failure.verdict {
                Verdict::TimeLimit | Verdict::MemoryLimit => {
                    !trial.passed() || is_close(&trial, failure.verdict, judge.limits)
                }
                // Being slow says nothing against an answer.
                Verdict::WrongAnswer => {
                    !(is_official || trial.passed() || trial.verdict.is_measured())
                }
                _ => !(is_official || trial.passed()),
            };
            if excused {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// To be shown beside a TLE, since this machine may be slower than the judge's.
    pub(super) fn reference_time(&self, failure: &Trial) -> Result<Option<Duration>> {
        let reference = self.problem.reference.as_ref().and_then(|it| it.program());
        let compares = failure.verdict == Verdict::TimeLimit && failure.expected.is_some();
        let Some(program) = reference.filter(|_| compares) else { return Ok(None) };
        let trial = self.thorough().on_behalf_of(program).repeat(failure)?;
        Ok(trial.passed().then_some(trial.run.usage.time))
    }

    /// Each language has its own allowance, unless the user has set a limit for all.
    fn on_behalf_of(self, trusted: &'a Program) -> Self {
        let stated = self.problem.limits;
        let usual = self.solution.program().map_or(stated, |program| program.allowance(stated));
        let (own, now) = (trusted.allowance(stated), self.limits);
        let limits = Limits {
            time: if now.time == usual.time { own.time } else { now.time },
            memory: if now.memory == usual.memory { own.memory } else { now.memory },
        };
        Self { solution: trusted, limits, ..self }
    }
}

/// Where a right solution only just passes, another may fail by chance.
fn is_close(trial: &Trial, verdict: Verdict, limits: Limits) -> bool {
    match verdict {
        Verdict::TimeLimit => trial.run.usage.time > limits.time * 2 / 3,
        _ => trial.run.usage.memory > limits.memory / 10 * 9,
    }
}
