//! Why a solution fails. A wrong diagnosis is worse than none, so each rests on evidence.

mod growth;
mod models;
mod sanitizer;
mod symptoms;
mod words;

pub(super) use self::sanitizer::{Alarm, Sanitizers, sanitize};
use super::plan::Plan;
use super::process::Ending;
use super::trial::{Examiner, Trial};
use super::{Mistake, Verdict};
use crate::error::Result;
use crate::language::Text;

#[derive(Default)]
pub(super) struct Diagnosis {
    /// Together, these reproduce the solution.
    pub mistakes: Vec<Mistake>,
    /// On how many inputs they do.
    pub compared: usize,
    /// What was observed that needs no model.
    pub notes: Vec<Text>,
    pub alarm: Option<Alarm>,
}

pub(super) fn run(examiner: &mut Examiner, failure: &Trial, plan: &Plan) -> Result<Diagnosis> {
    let mut diagnosis = Diagnosis::default();
    match failure.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            diagnosis.notes.push(growth::describe(examiner, failure, plan)?)
        }
        Verdict::WrongAnswer | Verdict::RuntimeError => {
            diagnosis.notes = symptoms::observe(examiner, failure)?
        }
        _ => diagnosis.notes.push(words::flood()),
    }
    if failure.verdict == Verdict::WrongAnswer && diagnosis.notes.is_empty() {
        (diagnosis.mistakes, diagnosis.compared) = models::identify(examiner, failure)?;
    }
    // A run that only waits would just wait again.
    if failure.run.ending != Ending::Stalled
        && let Sanitizers::Alarmed(alarm) = sanitize(examiner, [failure.input.clone()])?
    {
        diagnosis.notes.extend(alarm.is_about_memory().then(words::allocation_refused));
        diagnosis.alarm = Some(alarm);
    }
    Ok(diagnosis)
}
