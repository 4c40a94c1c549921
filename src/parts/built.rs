//! A problem's programs, built side by side.

use std::sync::Arc;
use std::thread;

use super::program::PartProgram;
use crate::engine::{Part, Result};
use crate::run::{Recipe, Runner};

pub(crate) type Programs = Vec<Arc<PartProgram>>;

/// Builds every list of files at once. The error is that of the first file which has one.
pub(crate) fn all<const COUNT: usize>(
    runner: &Runner,
    lists: [(Part, Vec<Recipe>); COUNT],
) -> Result<[Programs; COUNT]> {
    let wanted = lists.iter().flat_map(|(part, recipes)| recipes.iter().map(|it| (*part, it)));
    let mut programs = build(runner, &wanted.collect::<Vec<_>>())?.into_iter();
    Ok(lists.map(|(_, recipes)| programs.by_ref().take(recipes.len()).collect()))
}

fn build(runner: &Runner, wanted: &[(Part, &Recipe)]) -> Result<Programs> {
    match wanted {
        [] => Ok(Vec::new()),
        [(part, recipe)] => Ok(vec![Arc::new(PartProgram::build(runner, *part, recipe)?)]),
        _ => {
            let (front, back) = wanted.split_at(wanted.len() / 2);
            let (front, back) = side_by_side(|| build(runner, front), || build(runner, back));
            Ok([front?, back?].concat())
        }
    }
}

/// Runs both at once, or one after the other where the system refuses a thread.
pub(crate) fn side_by_side<A: Send, B>(
    one: impl Fn() -> A + Sync,
    other: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, &one);
        let second = other();
        let joined = thread
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (joined.unwrap_or_else(|_| one()), second)
    })
}
