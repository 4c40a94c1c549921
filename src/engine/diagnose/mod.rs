//! Why a solution fails. A wrong diagnosis is worse than none, so each rests on evidence.

mod build_hint;
mod growth;
mod judge_heap;
mod local_file;
mod memory;
mod misprint;
pub(crate) mod models;
mod note;
mod sanitizer;

use std::time::Duration;

pub(crate) use self::build_hint::BuildHint;
pub(super) use self::judge_heap::with_judge_heap;
pub(crate) use self::misprint::Misprint;
pub(crate) use self::note::Note;
pub(super) use self::sanitizer::SanitizedBuild;
pub(crate) use self::sanitizer::{Alarm, AlarmKind, Sanitizers};
use super::budget::Deadline;
use super::error::Result;
use super::mistakes::Mistake;
use super::parts::Judgement;
use super::plan::Plan;
use super::trial::{Judge, Trial};
use super::verdict::{BadEnding, Verdict};
use crate::run::{Program, Recipe};

const TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Together, these reproduce the solution.
    pub mistakes: Vec<Mistake>,
    /// On how many inputs they do.
    pub compared: usize,
    pub notes: Vec<Note>,
    pub alarm: Option<Alarm>,
}

/// What every experiment on one failure works with.
struct Investigation<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    failure: &'a Trial,
    deadline: Deadline,
}

/// `steady` is whether a second run failed in the same way.
pub(super) fn run(
    plan: &Plan,
    judge: Judge,
    sanitized: &SanitizedBuild,
    failure: &Trial,
    steady: bool,
) -> Result<Diagnosis> {
    let investigation = Investigation { plan, judge, failure, deadline: Deadline::after(TIME) };
    let mut diagnosis = Diagnosis::default();
    if let (true, Verdict::WrongAnswer, Some(known)) =
        (steady, failure.verdict, plan.problem.mistakes)
    {
        (diagnosis.mistakes, diagnosis.compared) = investigation.identify(known)?;
    }
    // A run that only waits would just wait again.
    if !matches!(failure.ending, Some(BadEnding::Stalled(_))) {
        diagnosis.alarm = sanitized.alarm_on(&failure.input, judge)?;
    }
    // Where chance has a hand, no experiment shows anything.
    diagnosis.notes = match steady {
        true => investigation.notes(diagnosis.alarm.as_ref())?,
        false => vec![Note::Unsteady],
    };
    Ok(diagnosis)
}

impl Investigation<'_> {
    fn notes(&self, alarm: Option<&Alarm>) -> Result<Vec<Note>> {
        let notes = match self.failure.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => vec![self.growth(alarm.is_some())?],
            Verdict::WrongAnswer => vec![self.misprint()?, self.unread_input()?],
            Verdict::RuntimeError => {
                vec![self.wrong_status()?, self.unread_input()?, self.want_of_memory(alarm)?]
            }
            _ => vec![Some(Note::Flood)],
        };
        Ok(notes.into_iter().flatten().collect())
    }

    fn wrong_status(&self) -> Result<Option<Note>> {
        let Trial { input, expected, run, ending, .. } = self.failure;
        let (Some(BadEnding::Exited(_)), Some(answer), "") =
            (ending, expected, run.errors.trim_ascii())
        else {
            return Ok(None);
        };
        let right =
            self.plan.problem.checker.check(input, &run.output, answer)? == Judgement::Accepted;
        Ok(right.then_some(Note::RightAnswerWrongStatus))
    }

    /// The solution, built from another text. None if that does not build.
    fn rebuilt(&self, text: String) -> Result<Option<Program>> {
        let Some(program) = self.judge.solution.program() else { return Ok(None) };
        Ok(program.runner().build(&Recipe { text: Some(text), ..program.recipe().clone() })?.ok())
    }

    /// Runs the samples, and then random inputs, until `count` have been compared.
    fn other_trials(&self, count: usize) -> Result<Vec<Trial>> {
        const LONGEST: usize = 4 << 10;
        let samples = self.plan.problem.samples.iter().map(|sample| Ok(sample.input.clone()));
        let random =
            self.plan.random(0, 4 * count as u64).map(|case| case.map(|case| case.input.text));
        let mut trials: Vec<Trial> = Vec::new();
        for input in samples.chain(random) {
            let input = input?;
            if trials.len() == count || self.deadline.has_passed() {
                break;
            }
            if input.len() <= LONGEST
                && trials.iter().chain([self.failure]).all(|old| old.input != input)
            {
                trials
                    .extend(self.judge.try_input(&input)?.filter(|trial| trial.expected.is_some()));
            }
        }
        Ok(trials)
    }
}
