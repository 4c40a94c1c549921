//! A reference that prints nothing, whatever it is asked. Every mute solution would agree with it.

use super::error::{Error, Fault, Part, Result, Silence};
use super::parts::{Answer, Oracle, Patience};
use super::plan::Plan;
use crate::syntax::Code;

const INPUTS: u64 = 50;

/// Fails if the reference, which has printed nothing so far, does so on other inputs too.
pub(super) fn check(plan: &Plan, reference: &dyn Oracle) -> Result<()> {
    if plan.problem.samples.iter().any(|sample| sample.answer.is_some()) {
        return Ok(());
    }
    let mut is_asked = false;
    for case in plan.random(0, INPUTS) {
        if let Answer::Output(answer) = reference.answer(&case?.input.text, Patience::Brief)? {
            if !answer.trim_ascii().is_empty() {
                return Ok(());
            }
            is_asked = true;
        }
    }
    // Nothing may well be the right answer to the one input that the user gave.
    match (is_asked || plan.given.is_none(), reason(reference)) {
        (false, Silence::Unexplained) => Ok(()),
        (_, reason) => Err(fault(reference, reason)),
    }
}

pub(super) fn fault(reference: &dyn Oracle, reason: Silence) -> Error {
    Part::Reference.fault(reference.name(), Fault::PrintsNothing(reason))
}

pub(super) fn reason(reference: &dyn Oracle) -> Silence {
    let source = reference.program().and_then(|program| program.source());
    let only_defines = |code: Code| {
        code.tree.has(&["solution", "Solution"])
            && !code.tree.has(&["print", "println", "stdout", "cout", "printf", "log"])
    };
    match reference.written_file() {
        Some(file) => Silence::WritesFile(file),
        None if source.map(Code::new).is_some_and(only_defines) => Silence::OnlyDefines,
        None => Silence::Unexplained,
    }
}
