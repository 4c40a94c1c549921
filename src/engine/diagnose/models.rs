//! Holding a solution's outputs against the models of known mistakes.

use super::causes::OVERFLOW_32;
use super::clue::Clue;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::mistakes::{KnownMistakes, Mistake, Model};
use crate::engine::verdict::Verdict;
use crate::text::catalogue;

/// Fewer agreeing outputs could be chance.
const LEAST_COMPARED: usize = 20;
const LEAST_OVERFLOWS: usize = 3;
/// What a wrapped 32-bit number is off by, even after it has been halved.
const WRAP: i128 = 1 << 31;

/// Where an overflow happens is up to each solution, so it has no model: it shows as outputs
/// that are right while the answer is small, and off by multiples of 2^31 once it is not.
const OVERFLOW: Mistake = Mistake { id: OVERFLOW_32.0, advice: overflow };

fn known_mistakes(lab: &Lab) -> Option<&'static dyn KnownMistakes> {
    lab.plan.problem.mistakes.filter(|_| lab.failure.verdict == Verdict::WrongAnswer)
}

/// The mistakes that together reproduce the solution.
pub(super) fn identify(lab: &Lab) -> Result<Vec<Clue>> {
    let Some(known) = known_mistakes(lab) else { return Ok(Vec::new()) };
    let mut candidates = Candidates::new(known.models());
    for input in known.probes().iter().filter(|&input| *input != lab.failure.input) {
        if candidates.models.is_empty() || lab.deadline.cuts() {
            break;
        }
        let trial = lab.judge.try_ungraded(input)?;
        match trial.verdict {
            Verdict::Accepted => candidates.compare(input, &trial.run.output),
            // A crash is another fault, and says nothing of this one.
            Verdict::RuntimeError => {}
            // The later probes would cost even more.
            _ => break,
        }
    }
    // Last, because it can be large, and few models are left by now.
    candidates.compare(&lab.failure.input, &lab.failure.run.output);
    let Some(found) = candidates.mistakes().filter(|it| !it.is_empty()) else {
        return Ok(Vec::new());
    };
    let wraps = candidates.models[0].1 > 0;

    let cause =
        wraps.then(|| Clue::Cause(OVERFLOW_32.shown_by(outputs_wrap(), lab.overflow_line())));
    Ok([Clue::Mistakes(found, candidates.compared)].into_iter().chain(cause).collect())
}

pub(super) fn exhibit(lab: &Lab) -> Result<Option<Clue>> {
    let (Some(known), mut error) = (known_mistakes(lab), None) else { return Ok(None) };
    let exhibit = known.exhibit(&mut |input| {
        let trial = lab.judge.try_ungraded(input).map_err(|found| error = Some(found)).ok()?;
        meant_number(trial.run.output.trim_ascii())
            .filter(|_| trial.passed() && !lab.deadline.cuts())
    });
    error.map_or(Ok(exhibit.map(Clue::Exhibit)), Err)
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
        let printed = meant_number(output.trim_ascii());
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

/// The number that `output` ends in, after any prompt and before any `.0`.
fn meant_number(output: &str) -> Option<i128> {
    let last =
        output.rsplit(|character: char| !matches!(character, '0'..='9' | '-' | '.')).next()?;
    let (whole, fraction) = last.split_once('.').unwrap_or((last, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

catalogue! {
    overflow() =>
        "a number overflows 32 bits. The output is right while the answer is small, and off by a \
         multiple of 2^31 once it is large. Use 64 bits (long long, long, i64) for the sum, for \
         each product on the way to it, and when printing it (%lld).",
        "32비트 오버플로가 일어납니다. 답이 작을 때는 맞고, 커지면 2^31의 배수만큼 어긋납니다. \
         합은 물론 중간의 곱셈도 64비트(long long, long, i64)로 계산하고, 출력 형식(%lld)도 \
         확인하세요.";
    outputs_wrap() =>
        "The output is off by a multiple of 2^31 once the answer is large.",
        "답이 커지면 출력이 2^31의 배수만큼 어긋납니다.";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_or_a_zero_fraction_does_not_hide_the_number() {
        let outputs = ["-3", "N K: 3", "1 2\n3.00", "3.5", "3 moves", ""];
        assert_eq!(outputs.map(meant_number), [Some(-3), Some(3), Some(3), None, None, None]);
    }
}
