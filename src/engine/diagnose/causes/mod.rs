//! Causes. Each is confirmed by a change that makes the failure go away, or by direct evidence.
//! A cause is one file, with its id, its experiment, its words and its tests, and one row below.

mod arrays;
mod complexity;
mod floats;
mod flush;
mod hash_order;
mod integers;
mod misprint;
mod modulus;
mod reading;
mod recursion;
mod slow_io;
mod test_cases;
mod uninitialised;

pub(in crate::engine) use self::hash_order::HASH_ORDER;
pub(in crate::engine) use self::integers::OVERFLOW_32;
pub(in crate::engine) use self::test_cases::STATE_BETWEEN_CASES;
pub(in crate::engine) use self::uninitialised::{
    line_of_unset_variable, malloc_fill, reads_unset_memory,
};
use super::clue::{Cause, CauseId};
use crate::engine::error::Result;
use crate::engine::lab::{Experiment, Lab};
use crate::engine::sanitizer::{Alarm, AlarmKind};
use crate::engine::sweep::sweep;
use crate::engine::verdict::{BadEnding, Verdict};
use crate::syntax::Change;

/// A change can hide a fault by chance, as wider integers move what lies past an array's end. So
/// the first that is confirmed counts, and those that explain others come first.
const OF_A_WRONG_RESULT: &[Experiment<Cause>] = &[
    hash_order::find,
    recursion::find,
    arrays::find,
    reading::find,
    test_cases::find,
    uninitialised::find,
    integers::find,
    floats::find,
];
const OF_A_TIME_OUT: &[Experiment<Cause>] =
    &[arrays::find, integers::find_endless_loop, slow_io::find, complexity::find];

/// A failure that `is_explained` gets only a cause that can be read off its outputs.
pub(super) fn find(lab: &Lab, is_explained: bool) -> Result<Option<Cause>> {
    let misprint = misprint::find(lab).filter(|_| !lab.is_a_function());
    match (misprint.or_else(|| modulus::find(lab)), lab.failure.verdict) {
        (Some(cause), _) => Ok(Some(cause)),
        _ if lab.failure.ending == Some(BadEnding::Deadlocked) => flush::find(lab),
        _ if is_explained => Ok(None),
        (_, Verdict::WrongAnswer | Verdict::RuntimeError) => {
            first(lab, OF_A_WRONG_RESULT, lab.plan.jobs)
        }
        // Neighbours would spoil a measurement.
        (_, Verdict::TimeLimit) => first(lab, OF_A_TIME_OUT, 1),
        _ => Ok(None),
    }
}

pub(super) fn find_unsteady(lab: &Lab) -> Result<Option<Cause>> {
    first(lab, &[arrays::find, uninitialised::find], 1)
}

fn first(lab: &Lab, experiments: &[Experiment<Cause>], jobs: usize) -> Result<Option<Cause>> {
    let run = |number: u64| experiments[number as usize](lab);
    Ok(sweep(0..experiments.len() as u64, jobs, lab.deadline, run, Option::is_some)?
        .pop()
        .flatten())
}
