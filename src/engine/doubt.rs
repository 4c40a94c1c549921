//! The benefit of the doubt: a failure is held against a solution only where right ones pass.
//!
//! A problem's limits are meant for the judge's machine, and a validator may allow inputs that the
//! judge never had. On those, solutions that the judge accepted run out of time, crash or disagree.

use std::time::Duration;

use super::diagnose::{Clue, HASH_ORDER};
use super::error::Result;
use super::finding::{Doubt, Failure};
use super::parts::{Grading, Problem};
use super::trial::{Judge, Trial};
use super::verdict::{BadEnding, Verdict};
use crate::judges::Standard;
use crate::run::{Limits, Program, crash};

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
        let reference = self.problem.oracle.as_ref().and_then(|it| it.program());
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

/// What a failure rests on. The user may have set either limit, which is then in no doubt.
pub(super) fn doubts(
    judge: Judge,
    failure: &Failure,
    has_set_time: bool,
    has_set_memory: bool,
) -> Vec<Doubt> {
    let Trial { verdict, ending, .. } = failure.trial;
    let is_slow = verdict == Verdict::TimeLimit && !ending.is_some_and(BadEnding::is_idle);
    let is_assumed = !judge.problem.has_own_limits;
    let is_on_cpython = judge.solution.program().is_some_and(Program::is_on_cpython);
    let doubts = [
        judge.twin.map(|_| Doubt::Twin),
        doubt_in_comparing(judge.problem, failure),
        (is_slow && is_assumed && !has_set_time).then_some(Doubt::TimeLimit),
        (verdict == Verdict::MemoryLimit && is_assumed && !has_set_memory)
            .then_some(Doubt::MemoryLimit),
        (is_slow && is_on_cpython && failure.causes().next().is_none())
            .then_some(Doubt::Interpreter),
    ];
    doubts.into_iter().flatten().collect()
}

fn doubt_in_comparing(problem: &Problem, Failure { trial, clues, .. }: &Failure) -> Option<Doubt> {
    let (mismatch, output, answer) =
        (trial.mismatch()?, &trial.run.output, trial.expected.as_ref()?);
    let tokens = |text: &str| text.split_ascii_whitespace().count();
    let is_common =
        |clue: &Clue| matches!(clue, Clue::Frequency { failed, drawn } if failed * 2 > *drawn);
    // Two right programs that choose differently disagree on most inputs, or in long outputs.
    let may_be_another =
        tokens(output) == tokens(answer) && (tokens(answer) > 1 || clues.iter().any(is_common));
    let shows_a_fault = |clue: &Clue| match clue {
        Clue::Cause(cause) => cause.id != HASH_ORDER,
        clue => matches!(clue, Clue::Alarm(_)),
    };
    let is_reordered = matches!(&problem.grading, Grading::Compared { standards, .. }
        if standards.iter().any(|it| it.is_reordered(output, answer)));
    if problem.guesses_the_rules() && mismatch.in_blanks {
        Some(Doubt::Blanks)
    } else if problem.guesses_the_rules() && Standard::is_close(output, answer) {
        Some(Doubt::Numbers)
    } else if is_reordered && !mismatch.in_blanks && !problem.has_one_answer {
        Some(Doubt::Order)
    } else {
        let is_explained = mismatch.in_blanks
            || clues.iter().any(shows_a_fault)
            || crash::has_lost_a_thread(&trial.run.errors);
        (may_be_another && !is_explained && !problem.has_one_answer).then_some(Doubt::OneAnswer)
    }
}
