//! Holding a solution's outputs against the models of known mistakes.

use std::time::{Duration, Instant};

use super::{misprint, words};
use crate::error::Result;
use crate::judge::trial::{Examiner, Trial};
use crate::judge::{Mistake, Model, Verdict};

const TIME_BUDGET: Duration = Duration::from_secs(60);
/// Fewer agreeing outputs could be chance.
const LEAST_COMPARED: usize = 20;
const LEAST_OVERFLOWS: usize = 3;
/// What a wrapped 32-bit number is off by, even after it has been halved.
const WRAP: i128 = 1 << 31;

/// Where an overflow happens is up to each solution, so it has no model: it shows as outputs
/// that are right while the answer is small, and off by multiples of 2^31 once it is not.
const OVERFLOW: Mistake = Mistake { id: "overflow-32", advice: words::overflow };

/// The mistakes that together reproduce the solution, and on how many inputs.
pub(super) fn identify(examiner: &mut Examiner, failure: &Trial) -> Result<(Vec<Mistake>, usize)> {
    let mut lineup = Lineup::new(examiner.subject.models());
    let deadline = Instant::now() + TIME_BUDGET;
    for input in examiner.subject.probes().into_iter().filter(|input| *input != failure.input) {
        if lineup.suspects.is_empty() || Instant::now() > deadline {
            break;
        }
        let trial = examiner.try_input(input)?;
        match trial.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                lineup.compare(&trial.input, &trial.run.output)
            }
            // A crash is another fault, and says nothing of this one.
            Verdict::RuntimeError => {}
            // The later probes would cost even more.
            _ => break,
        }
    }
    // Last, because it can be large, and few models are left by now.
    lineup.compare(&failure.input, &failure.run.output);
    Ok((lineup.culprits().unwrap_or_default(), lineup.compared))
}

struct Lineup {
    /// The models that fit so far, each with the number of outputs that fit only as overflows.
    suspects: Vec<(Model, usize)>,
    compared: usize,
}

impl Lineup {
    fn new(models: Vec<Model>) -> Self {
        Self { suspects: models.into_iter().map(|model| (model, 0)).collect(), compared: 0 }
    }

    fn compare(&mut self, input: &str, output: &str) {
        let printed = misprint::meant_number(output);
        self.compared += 1;
        self.suspects.retain_mut(|(model, overflows)| {
            let Some(printed) = printed else { return false };
            let predicted = (model.output)(input);
            *overflows += usize::from(printed != predicted);
            printed == predicted
                || (predicted >= WRAP && printed.wrapping_sub(predicted) % WRAP == 0)
        });
    }

    /// None unless the evidence is ample, and every model that is left tells the same story.
    fn culprits(&self) -> Option<Vec<Mistake>> {
        let ids = |model: &Model| Vec::from_iter(model.mistakes.iter().map(|mistake| mistake.id));
        let ((model, overflows), rivals) = self.suspects.split_first()?;
        let settled = self.compared >= LEAST_COMPARED
            && !(1..LEAST_OVERFLOWS).contains(overflows)
            && rivals.iter().all(|(rival, _)| ids(rival) == ids(model));
        settled.then(|| {
            model.mistakes.iter().copied().chain((*overflows > 0).then_some(OVERFLOW)).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{self, BuiltIn, PROBLEMS};

    fn named(problem: &dyn BuiltIn, solution: impl Fn(&str) -> i128) -> Option<Vec<&'static str>> {
        let mut lineup = Lineup::new(problem.models());
        problem
            .probes()
            .iter()
            .for_each(|input| lineup.compare(input, &solution(input).to_string()));
        Some(lineup.culprits()?.iter().map(|mistake| mistake.id).collect())
    }

    #[test]
    fn the_probes_tell_every_model_from_every_other() {
        for &problem in PROBLEMS {
            for model in problem.models() {
                let ids = model.mistakes.iter().map(|mistake| mistake.id).collect();
                assert_eq!(named(problem, &model.output), Some(ids));
            }
        }
    }

    #[test]
    fn an_overflow_needs_several_wrapped_outputs_and_no_other_fault() {
        let rabbit = problems::find("rabbit").unwrap();
        let right = |input: &str| rabbit.answer(input).parse::<i128>().unwrap();
        let last_probe = rabbit.probes().pop().unwrap();
        assert_eq!(named(rabbit, |input| (right(input) as i32).into()), Some(vec!["overflow-32"]));
        assert_eq!(named(rabbit, |input| right(input) + WRAP), None);
        assert_eq!(named(rabbit, |input| right(input).min(WRAP - 1)), None);
        assert_eq!(
            named(rabbit, |input| right(input) - WRAP * i128::from(input == last_probe)),
            None
        );
    }
}
