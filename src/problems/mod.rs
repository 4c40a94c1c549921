//! Problems, wherever they come from.

mod built_in;
pub(crate) mod export;
mod facts;
pub(crate) mod hanoi;
mod rabbit;
mod statement;
mod words;

pub(crate) use self::built_in::{BuiltIn, Explanation};
pub(crate) use self::facts::{Bundled, Facts, bundle};

pub(crate) const PROBLEMS: &[&dyn BuiltIn] = &[&hanoi::Hanoi, &rabbit::Rabbit];

/// The problem with this name or number.
pub(crate) fn find(name: &str) -> Option<&'static dyn BuiltIn> {
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| [problem.facts().id, problem.facts().number].contains(&name))
}
