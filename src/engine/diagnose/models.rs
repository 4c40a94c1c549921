//! Holding a solution's outputs against the models of known mistakes.

use super::{Investigation, misprint};
use crate::engine::error::Result;
use crate::engine::mistakes::{Exhibit, KnownMistakes, Mistake, Model};
use crate::engine::verdict::Verdict;
use crate::engine::words;

/// Fewer agreeing outputs could be chance.
const LEAST_COMPARED: usize = 20;
const LEAST_OVERFLOWS: usize = 3;
/// What a wrapped 32-bit number is off by, even after it has been halved.
const WRAP: i128 = 1 << 31;

/// Where an overflow happens is up to each solution, so it has no model: it shows as outputs
/// that are right while the answer is small, and off by multiples of 2^31 once it is not.
const OVERFLOW: Mistake = Mistake { id: "overflow-32", advice: words::overflow };

impl Investigation<'_> {
    /// The mistakes that together reproduce the solution, and on how many inputs.
    pub(super) fn identify(&self, known: &dyn KnownMistakes) -> Result<(Vec<Mistake>, usize)> {
        let mut candidates = Candidates::new(known.models());
        for input in known.probes().iter().filter(|&input| *input != self.failure.input) {
            if candidates.models.is_empty() || self.deadline.has_passed() {
                break;
            }
            let trial = self.judge.try_ungraded(input)?;
            match trial.verdict {
                Verdict::Accepted => candidates.compare(input, &trial.run.output),
                // A crash is another fault, and says nothing of this one.
                Verdict::RuntimeError => {}
                // The later probes would cost even more.
                _ => break,
            }
        }
        // Last, because it can be large, and few models are left by now.
        candidates.compare(&self.failure.input, &self.failure.run.output);
        Ok((candidates.mistakes().unwrap_or_default(), candidates.compared))
    }

    pub(super) fn exhibit(&self, known: &dyn KnownMistakes) -> Result<Option<Exhibit>> {
        let mut error = None;
        let exhibit = known.exhibit(&mut |input| {
            let trial = self.judge.try_ungraded(input).map_err(|found| error = Some(found)).ok()?;
            misprint::meant_number(trial.run.output.trim_ascii())
                .filter(|_| trial.passed() && !self.deadline.has_passed())
        });
        error.map_or(Ok(exhibit), Err)
    }
}

pub(crate) struct Candidates {
    /// The models that fit so far, each with the number of outputs that fit only as overflows.
    models: Vec<(Model, usize)>,
    compared: usize,
}

impl Candidates {
    pub(crate) fn new(models: Vec<Model>) -> Self {
        Self { models: models.into_iter().map(|model| (model, 0)).collect(), compared: 0 }
    }

    pub(crate) fn compare(&mut self, input: &str, output: &str) {
        let printed = misprint::meant_number(output.trim_ascii());
        self.compared += 1;
        self.models.retain_mut(|(model, overflows)| {
            let Some(printed) = printed else { return false };
            let predicted = (model.output)(input);
            *overflows += usize::from(printed != predicted);
            printed == predicted
                || (predicted >= WRAP && printed.wrapping_sub(predicted) % WRAP == 0)
        });
    }

    /// None unless the evidence is ample, and every model that is left tells the same story.
    pub(crate) fn mistakes(&self) -> Option<Vec<Mistake>> {
        let ids = |model: &Model| Vec::from_iter(model.mistakes.iter().map(|mistake| mistake.id));
        let ((model, overflows), rivals) = self.models.split_first()?;
        let settled = self.compared >= LEAST_COMPARED
            && !(1..LEAST_OVERFLOWS).contains(overflows)
            && rivals.iter().all(|(rival, _)| ids(rival) == ids(model));
        settled.then(|| {
            model.mistakes.iter().copied().chain((*overflows > 0).then_some(OVERFLOW)).collect()
        })
    }
}
