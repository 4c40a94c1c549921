//! Why a solution fails. A wrong diagnosis is worse than none, so each clue rests on an experiment.

mod causes;
mod clue;
mod conditions;
mod hot;
mod lines;
mod miscount;
pub(crate) mod models;
mod notes;
mod scaling;
mod suspects;
mod tally;

pub(super) use self::causes::{
    HASH_ORDER, OVERFLOW_32, STATE_BETWEEN_CASES, line_of_unset_variable, malloc_fill,
    reads_unset_memory,
};
use self::clue::{Bearing, Lines};
pub(crate) use self::clue::{Cause, Clue, Evidence, Suspect};
pub(crate) use self::hot::HotLine;
use std::ops::Range;

use super::error::Result;
use super::lab::Lab;
use super::sanitizer::AlarmKind;
use super::verdict::Verdict;
use super::witnesses::{Sampler, Witnesses};

const FIRST_DRAWS: u64 = 400;
/// Inputs near failing ones tell an edit that mends from one that only fits. These have numbers of
/// their own, apart from those that challenge a condition.
const VARIATIONS: Range<u64> = 10_000..10_050;

/// For a failure that a second run has repeated. Also gives the witnesses that it found.
pub(super) fn explain<'a>(
    lab: Lab<'a>,
    mut sampler: Sampler<'a>,
) -> Result<(Vec<Clue>, Witnesses)> {
    let mut witnesses = Witnesses::default();
    let first_draws = sampler.affordable(FIRST_DRAWS);
    let (mut clues, exhibit) = (models::identify(&lab)?, models::exhibit(&lab)?);
    if matches!(lab.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        // Should the clock run out, the experiments are worth more than further witnesses.
        sampler.deadline = lab.deadline.share(1, 3);
        witnesses = Witnesses { drawn: sampler.samples()?, near: sampler.neighbours()? };
        witnesses.drawn.extend(sampler.draw(0..first_draws)?);
        if lab.editable_code().is_some() {
            witnesses.near.extend(sampler.variations(&witnesses, VARIATIONS, |_| true)?);
        }
    }
    let mut notes = notes::find(&Lab { witnesses: &witnesses, ..lab })?;
    let is_explained =
        !clues.is_empty() || notes.iter().any(|note| note.bearing == Bearing::Explains);
    let mut cause = causes::find(&Lab { witnesses: &witnesses, ..lab }, is_explained)?;
    let lines = lines::find(&Lab { witnesses: &witnesses, ..lab }, cause.as_mut(), &notes)?;
    clues.extend(cause.map(Clue::Cause));
    let (has_cause, is_confirmed) =
        (!clues.is_empty(), matches!(clues.last(), Some(Clue::Cause(_))));
    notes.retain(|note| !(is_confirmed && note.bearing == Bearing::Guess));
    clues.extend(
        notes.into_iter().map(Clue::Note).chain(exhibit).chain(lab.alarm.cloned().map(Clue::Alarm)),
    );

    let mut claims = Vec::new();
    // Where every input fails, more of them would show nothing.
    if !(has_cause || is_explained) && witnesses.passing().next().is_some() {
        // A condition needs more of them, and is worth those only where there is no line to show.
        if !lines.suspects.iter().any(Suspect::has_an_edit) {
            sampler.deadline = lab.deadline.share(1, 2);
            witnesses.drawn.extend(sampler.draw(first_draws..first_draws * 3)?);
        }
        sampler.deadline = lab.deadline;
        claims = conditions::find(lab, &mut witnesses, &mut sampler)?;
    }
    let lab = Lab { witnesses: &witnesses, ..lab };
    let failed = witnesses.drawn.iter().filter(|trial| !trial.passed()).count();
    clues.push(Clue::Frequency { failed, drawn: witnesses.drawn.len() });
    clues.extend(conditions::counted(&lab, &claims).map(Clue::Condition));
    clues.extend(miscount::find(&lab).filter(|_| !has_cause).map(Clue::Miscount));
    clues.extend(conditions::nearest_passing(&lab, claims.first()).map(Clue::Neighbour));
    clues.extend(lines.into_clues());
    Ok((clues, witnesses))
}

/// For a cause that is known without a diagnosis.
pub(super) fn clues_of(cause: Cause) -> Vec<Clue> {
    let lines = Lines { suspects: Vec::from_iter(cause.suspect()), only_on_failure: Vec::new() };
    [Clue::Cause(cause)].into_iter().chain(lines.into_clues()).collect()
}

/// Where chance has a hand, hardly any experiment shows anything.
pub(super) fn explain_unsteady(lab: Lab) -> Result<Vec<Clue>> {
    let note = || (!lab.alarm_is(AlarmKind::OutsideAnArray)).then(notes::unsteady).map(Clue::Note);
    let cause = causes::find_unsteady(&lab)?;
    let lines = Lines {
        suspects: Vec::from_iter(cause.iter().filter_map(Cause::suspect)),
        only_on_failure: Vec::new(),
    };
    let first = cause.map(Clue::Cause).or_else(note).into_iter();
    Ok(first.chain(lab.alarm.cloned().map(Clue::Alarm)).chain(lines.into_clues()).collect())
}
