//! Why a solution fails. A wrong diagnosis is worse than none, so each clue rests on an experiment.

mod causes;
mod clue;
mod conditions;
mod lab;
mod lines;
mod miscount;
pub(crate) mod models;
mod notes;

pub(super) use self::causes::HASH_ORDER;
use self::clue::Bearing;
pub(crate) use self::clue::{Cause, Clue, Lines};
pub(super) use self::lab::Lab;
use super::error::Result;
use super::sanitizer::AlarmKind;
use super::verdict::Verdict;
use super::witnesses::{Sampler, Witnesses};

const FIRST_DRAWS: u64 = 400;
/// If no cause is found, the draws go on up to this many.
const ALL_DRAWS: u64 = 1200;

/// For a failure that a second run has repeated. Also gives the witnesses that it found.
pub(super) fn explain<'a>(
    lab: Lab<'a>,
    mut sampler: Sampler<'a>,
) -> Result<(Vec<Clue>, Witnesses)> {
    let mut witnesses = Witnesses::default();
    let (mut clues, exhibit) = (models::identify(&lab)?, models::exhibit(&lab)?);
    if matches!(lab.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        // Should the clock run out, the experiments are worth more than further witnesses.
        sampler.deadline = lab.deadline.share(1, 3);
        witnesses = Witnesses { drawn: sampler.samples()?, near: sampler.neighbours()? };
        witnesses.drawn.extend(sampler.draw(0..FIRST_DRAWS)?);
    }
    let mut notes = notes::find(&Lab { witnesses: &witnesses, ..lab })?;
    let is_explained =
        !clues.is_empty() || notes.iter().any(|note| note.bearing == Bearing::Explains);
    clues.extend(
        causes::find(&Lab { witnesses: &witnesses, ..lab }, is_explained)?.map(Clue::Cause),
    );
    let (has_cause, is_confirmed) =
        (!clues.is_empty(), matches!(clues.last(), Some(Clue::Cause(_))));
    notes.retain(|note| !(is_confirmed && note.bearing == Bearing::Guess));
    clues.extend(
        notes.into_iter().map(Clue::Note).chain(exhibit).chain(lab.alarm.cloned().map(Clue::Alarm)),
    );

    let mut claims = Vec::new();
    // Where every input fails, more of them would show nothing.
    if !(has_cause || is_explained) && witnesses.passing().next().is_some() {
        sampler.deadline = lab.deadline.share(1, 2);
        witnesses.drawn.extend(sampler.draw(FIRST_DRAWS..ALL_DRAWS)?);
        sampler.deadline = lab.deadline;
        claims = conditions::find(lab, &mut witnesses, &mut sampler)?;
    }
    let lab = Lab { witnesses: &witnesses, ..lab };
    let failed = witnesses.drawn.iter().filter(|trial| !trial.passed()).count();
    clues.push(Clue::Frequency { failed, drawn: witnesses.drawn.len() });
    clues.extend(conditions::counted(&lab, &claims).map(Clue::Condition));
    clues.extend(miscount::find(&lab).filter(|_| !has_cause).map(Clue::Miscount));
    clues.extend(conditions::nearest_passing(&lab, claims.first()).map(Clue::Neighbour));
    clues.extend(lines::find(&lab)?.map(Clue::Lines));
    Ok((clues, witnesses))
}

/// Where chance has a hand, hardly any experiment shows anything.
pub(super) fn explain_unsteady(lab: Lab) -> Result<Vec<Clue>> {
    let note = || (!lab.alarm_is(AlarmKind::OutsideAnArray)).then(notes::unsteady).map(Clue::Note);
    let first = causes::find_unsteady(&lab)?.map(Clue::Cause).or_else(note);
    Ok(first.into_iter().chain(lab.alarm.cloned().map(Clue::Alarm)).collect())
}
