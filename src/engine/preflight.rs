//! Making sure that the other parts work, before the solution is held against them.

use super::coverage::Coverage;
use super::error::{Fault, Part, Result};
use super::parts::{Answer, Judgement, Patience, Problem, Reference};
use super::plan::Plan;
use super::trial::Trial;
use super::verdict::Verdict;

/// The reference and the checker must agree with every answer that a sample brings.
pub(crate) fn check_samples(problem: &Problem) -> Result<()> {
    let Some(reference) = &problem.reference else { return Ok(()) };
    for sample in &problem.samples {
        let Some(expected) = &sample.answer else { continue };
        let Answer::Output(actual) = reference.answer(&sample.input, Patience::Long)? else {
            continue;
        };
        if problem.checker.check(&sample.input, &actual, expected)? != Judgement::Accepted {
            check_checker(problem, &sample.input, expected)?;
            let (name, expected) = (sample.name.clone(), expected.clone());
            let fault = Fault::DisagreesWithSample { sample: name, expected, actual };
            return Err(Part::Reference.fault(reference.name(), fault).on(&sample.input));
        }
    }
    Ok(())
}

/// A wrong answer may be the fault of a checker that rejects everything, or of a mute reference.
pub(super) fn check_wrong_answer(plan: &Plan, failure: &Trial) -> Result<()> {
    let (Verdict::WrongAnswer, Some(answer)) = (failure.verdict, &failure.expected) else {
        return Ok(());
    };
    check_checker(plan.problem, &failure.input, answer)?;
    match &plan.problem.reference {
        Some(reference) if answer.trim_ascii().is_empty() && is_mute(plan, &**reference)? => {
            let fault = Fault::AnswersNothing { errors: String::new() };
            Err(Part::Reference.fault(reference.name(), fault))
        }
        _ => Ok(()),
    }
}

/// A checker that rejects the answer itself is at fault, whatever the solution printed.
fn check_checker(Problem { checker, .. }: &Problem, input: &str, answer: &str) -> Result<()> {
    match checker.check(input, answer, answer)? {
        Judgement::Rejected(message) => {
            Err(Part::Checker.fault(checker.name(), Fault::RejectsReference { message }).on(input))
        }
        _ => Ok(()),
    }
}

/// A pass means nothing if the reference never gave an answer.
pub(super) fn check_reference_answered(plan: &Plan, coverage: &Coverage) -> Result<()> {
    let Some(reference) = &plan.problem.reference else { return Ok(()) };
    let refusal = coverage.smallest_refused.as_ref();
    let errors = refusal.map(|(_, errors)| errors.clone()).unwrap_or_default();
    let error = match refusal {
        Some(_) if plan.given.is_some() => {
            Part::Reference.fault(reference.name(), Fault::TurnedDown { errors })
        }
        _ if reference.has_answered() || coverage.skipped() == 0 => return Ok(()),
        _ => Part::Reference.fault(reference.name(), Fault::AnswersNothing { errors }),
    };
    Err(match refusal {
        Some((input, _)) => error.on(input),
        None => error,
    })
}

/// Whether the reference prints nothing, whatever it is asked, as when it writes to a file.
fn is_mute(plan: &Plan, reference: &dyn Reference) -> Result<bool> {
    const INPUTS: u64 = 50;
    if plan.problem.samples.iter().any(|sample| sample.answer.is_some()) {
        return Ok(false);
    }
    let mut mute = false;
    for case in plan.random(0, INPUTS) {
        match reference.answer(&case?.input.text, Patience::Brief)? {
            Answer::Output(answer) if answer.trim_ascii().is_empty() => mute = true,
            Answer::Output(_) => return Ok(false),
            Answer::TooHeavy | Answer::Refused(_) => {}
        }
    }
    Ok(mute)
}
