//! Why a solution fails. A wrong diagnosis is worse than none, so each rests on evidence.

mod crash;
mod growth;
mod misprint;
mod models;
mod sanitizer;
mod symptoms;
mod words;

pub(super) use self::sanitizer::{Alarm, Sanitizers, sanitize};
use super::plan::Plan;
use super::trial::{Examiner, Trial, mentions};
use super::{Mistake, Verdict};
use crate::error::Result;
use crate::language::Text;
use crate::run::Ending;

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
    // A run that only waits would just wait again.
    if failure.run.ending != Ending::Stalled
        && let Sanitizers::Alarmed(alarm) = sanitize(examiner, [failure.input.clone()])?
    {
        diagnosis.alarm = Some(alarm);
    }
    let alarm = diagnosis.alarm.as_ref();
    diagnosis.notes = match failure.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            Vec::from_iter(growth::describe(examiner, failure, plan, alarm.is_some())?)
        }
        Verdict::WrongAnswer | Verdict::RuntimeError => symptoms::observe(examiner, failure)?,
        _ => vec![words::flood()],
    };
    if failure.verdict == Verdict::RuntimeError {
        diagnosis.notes.extend(crash::memory_to_blame(examiner, failure, alarm)?);
    }
    if failure.verdict == Verdict::WrongAnswer {
        (diagnosis.mistakes, diagnosis.compared) = models::identify(examiner, failure)?;
    }
    Ok(diagnosis)
}

/// What a compiler's `complaint` means, where students rarely see it.
pub(super) fn explain_complaint(complaint: &str) -> Option<Text> {
    if mentions(
        complaint,
        &["relocation truncated", "out of range: ", "is too large", "exceeds maximum object size"],
    ) {
        return Some(words::unlinkable_globals());
    }
    complaint.contains("scanf_s").then(words::microsoft_only)
}
