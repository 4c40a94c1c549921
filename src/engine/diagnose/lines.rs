//! The lines of the source that a failure points at, from every kind of evidence.

use std::collections::HashSet;

use super::causes::OVERFLOW_32;
use super::clue::{Bearing, Cause, Evidence, Lines, Note, Suspect};
use super::{hot, suspects};
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::mutants;
use crate::engine::verdict::{BadEnding, Verdict};
use crate::syntax::{Code, MutationKind};

/// The report stays one screen.
const MOST_SUSPECTS: usize = 3;
/// Each takes a build, as the type of a global variable is behind no switch.
const MOST_WIDENED_ALONE: usize = 2;

/// A `cause` gets the line of an edit that mends it.
pub(super) fn find(lab: &Lab, mut cause: Option<&mut Cause>, notes: &[Note]) -> Result<Lines> {
    let is_wrong = matches!(lab.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let is_explained = notes.iter().any(|note| note.bearing == Bearing::Explains);
    let mut lines = match (lab.editable_code().filter(|_| is_wrong && !is_explained), &mut cause) {
        (Some(code), Some(cause)) if cause.id == OVERFLOW_32 => to_widen(lab, code, cause)?,
        (Some(code), None | Some(Cause { line: None, .. })) => {
            let mut mutations = mutants::mutations(lab, code);
            mutations.retain(|mutation| mutation.kind != MutationKind::SpecialCase);
            suspects::find(lab, code, mutations)?
        }
        _ => Lines::default(),
    };
    if let Some(cause) = cause {
        // Beside a cause, an edit that only helps is a distraction.
        lines.suspects.retain(Suspect::mends_all);
        cause.line = lines.suspects.first().map(|it| it.line).or(cause.line);
        lines.suspects.extend(cause.suspect());
    }
    if let (Some(code), Some(BadEnding::OverTime(_))) = (lab.code, lab.failure.ending) {
        let hot = hot::find(lab, code)?;
        lines
            .suspects
            .extend(hot.map(|hot| Suspect { line: hot.line, evidence: Evidence::Hot(hot) }));
    }
    let mut seen = HashSet::new();
    lines.suspects.retain(|it| seen.insert(it.line) || matches!(it.evidence, Evidence::Hot(_)));
    lines.suspects.truncate(MOST_SUSPECTS);
    if let Some(line) =
        lab.crash_line().filter(|line| lab.code.is_some_and(|it| it.source.line(*line).is_some()))
    {
        lines.only_on_failure = vec![line];
        if lines.suspects.iter().all(|it| it.line != line) {
            lines.suspects.truncate(MOST_SUSPECTS - 1);
            lines.suspects.push(Suspect { line, evidence: Evidence::Crash });
        }
    }
    Ok(lines)
}

/// An overflow shows where a number is worked out, but is often mended where it is declared.
fn to_widen(lab: &Lab, code: &Code, cause: &mut Cause) -> Result<Lines> {
    let mut mutations = mutants::mutations(lab, code);
    mutations.retain(|mutation| mutation.kind == MutationKind::Widening);
    let is_involved = |line| cause.line.is_none_or(|shown| code.shares_a_name(line, shown));
    let alone =
        mutations.iter().filter(|it| code.size_of_switch(it).is_none() && is_involved(it.line));
    let alone = Vec::from_iter(alone.take(MOST_WIDENED_ALONE).cloned());
    let lines = suspects::find(lab, code, mutations)?;
    for mutation in alone.iter().filter(|_| !lines.suspects.iter().any(Suspect::mends_all)) {
        if lab.cures(Some(&mutation.rewrite()))? {
            cause.line = Some(mutation.line);
            break;
        }
    }
    Ok(lines)
}
