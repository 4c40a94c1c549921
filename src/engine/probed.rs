//! Building a solution with probes, of which the compiler may refuse some.

use std::collections::BTreeSet;

use super::error::Result;
use super::lab::Lab;
use crate::run::{Program, crash};
use crate::syntax::{Rewrite, parts_on};

/// A compiler tells of only so many errors at once, and Java's of only one kind.
const MOST_BUILDS: usize = 5;

/// `rewrite` must leave out the parts that it is given. If the compiler complains of none in
/// particular, the next set of `doubtful` ones goes. Gives the program, and all that had to be left out of it.
pub(super) fn build(
    lab: &Lab,
    rewrite: impl Fn(&BTreeSet<usize>) -> Rewrite,
    doubtful: &[BTreeSet<usize>],
) -> Result<Option<(Program, BTreeSet<usize>)>> {
    let Some((plain, source)) = lab.judge.solution.program().zip(lab.judge.source()) else {
        return Ok(None);
    };
    let mut refused = BTreeSet::new();
    for _ in (0..MOST_BUILDS).take_while(|_| !lab.deadline.cuts()) {
        let rewrite = rewrite(&refused);
        let complaint = match plain.rewritten(&rewrite)? {
            Ok(program) => return Ok(Some((program, refused))),
            Err(error) => error.message,
        };
        let errors = complaint.lines().filter(|line| !line.contains("warning:"));
        let lines = errors.filter_map(|error| crash::line(error, source)).collect();
        let named = parts_on(&rewrite.apply(&source.text), &lines);
        match [&named].into_iter().chain(doubtful).find(|it| !refused.is_superset(it)) {
            Some(more) => refused.extend(more),
            None => break,
        }
    }
    Ok(None)
}
