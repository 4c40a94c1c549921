//! Making sure that the other parts work, before the solution is held against them.

use super::coverage::{Coverage, LeftOut};
use super::error::{Error, Fault, Part, Result, Silence};
use super::parts::{Answer, Grading, Oracle, Patience, Problem};
use super::plan::Plan;
use super::silence;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::judges::Judgement;

/// The reference and the checker must agree with every answer that a sample brings. The grading
/// learns from that how far it can rely on them.
pub(crate) fn check_samples(problem: &mut Problem) -> Result<()> {
    let (misprints, is_alone) = match &problem.oracle {
        Some(reference) => (reference_misprints(problem, &**reference)?, false),
        None => (false, checker_needs_no_answer(problem)?),
    };
    match &mut problem.grading {
        Grading::Compared { reference_misprints, .. } => *reference_misprints = misprints,
        Grading::Checked { works_alone, .. } => *works_alone = is_alone,
        Grading::Interactive(_) => {}
    }
    Ok(())
}

/// Fails if it gets a sample's values wrong.
fn reference_misprints(problem: &Problem, reference: &dyn Oracle) -> Result<bool> {
    let mut misprints = false;
    for sample in &problem.samples {
        let Some(expected) = &sample.answer else { continue };
        let Answer::Output(actual) = reference.answer(&sample.input, Patience::Long)? else {
            continue;
        };
        let judgement = problem.grade(&sample.input, &actual, Some(expected))?;
        misprints |= matches!(judgement, Some(Judgement::Misprinted(_)));
        if judgement.is_some_and(|judgement| judgement.is_wrong()) {
            check_checker(problem, &sample.input, expected)?;
            match silence::reason(reference) {
                Silence::Unexplained => {}
                reason if actual.is_empty() => return Err(silence::fault(reference, reason)),
                _ => {}
            }
            let (name, expected) = (sample.name.clone(), expected.clone());
            let fault = Fault::DisagreesWithSample { sample: name, expected, actual };
            return Err(Part::Reference.fault(reference.name(), fault).on(&sample.input));
        }
    }
    Ok(misprints)
}

/// One that reads the answer file would reject right outputs, if that were empty.
fn checker_needs_no_answer(problem: &Problem) -> Result<bool> {
    let Grading::Checked { checker, .. } = &problem.grading else { return Ok(false) };
    for sample in &problem.samples {
        let Some(answer) = &sample.answer else { continue };
        match checker.check(&sample.input, answer, "") {
            Ok(Judgement::Accepted) => {}
            Ok(_) | Err(Error::Part(_)) => return Ok(false),
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

/// A wrong answer may be the fault of a checker that rejects everything, or of a mute reference.
pub(super) fn check_wrong_answer(plan: &Plan, failure: &Trial) -> Result<()> {
    let (Verdict::WrongAnswer, Some(answer)) = (failure.verdict, &failure.expected) else {
        return Ok(());
    };
    check_checker(plan.problem, &failure.input, answer)?;
    match &plan.problem.oracle {
        Some(reference) if answer.trim_ascii().is_empty() => silence::check(plan, &**reference),
        _ => Ok(()),
    }
}

/// A checker that rejects the answer itself is at fault, whatever the solution printed.
fn check_checker(problem: &Problem, input: &str, answer: &str) -> Result<()> {
    let Grading::Checked { checker, .. } = &problem.grading else { return Ok(()) };
    match checker.check(input, answer, answer)? {
        Judgement::Rejected(message) => {
            Err(Part::Checker.fault(checker.name(), Fault::RejectsReference { message }).on(input))
        }
        _ => Ok(()),
    }
}

/// A pass means nothing if the reference never gave an answer or is itself broken, or if an output
/// may be wrong.
pub(super) fn check_pass(plan: &Plan, coverage: &Coverage) -> Result<()> {
    if let (Some(trial), Some(words)) = (&coverage.undecided, &plan.problem.any_answer) {
        let (words, actual) = (words.clone(), trial.run.output.clone());
        let expected = trial.expected.clone().unwrap_or_default();
        let fault = Fault::NeedsChecker { words, expected, actual };
        return Err(Part::Statement.fault("", fault).on(&trial.input));
    }
    let Some(reference) = &plan.problem.oracle else { return Ok(()) };
    let blame = |left_out: &LeftOut, fault: &dyn Fn(String) -> Fault| {
        let (input, errors) = left_out.smallest.clone().unzip();
        let error = Part::Reference.fault(reference.name(), fault(errors.unwrap_or_default()));
        Err(input.iter().fold(error, |error, input| error.on(input)))
    };
    let (crashed, refused) = (&coverage.crashed, &coverage.refused);
    // On inputs that may break the statement, a right program may well crash.
    let is_to_blame = plan.problem.is_exact || !reference.has_answered();
    if crashed.count * 10 > coverage.cases && is_to_blame {
        blame(crashed, &|errors| Fault::Crashes {
            inputs: crashed.count,
            of: coverage.cases,
            errors,
        })
    } else if refused.count > 0 && plan.given.is_some() {
        blame(refused, &|errors| Fault::TurnedDown { errors })
    } else if !reference.has_answered() && coverage.skipped() > 0 {
        blame(refused, &|errors| Fault::AnswersNothing { errors })
    } else if coverage.compared > 0 && !coverage.has_seen_text {
        silence::check(plan, &**reference)
    } else {
        Ok(())
    }
}
