//! The two problems that whywa solves, explains and animates by itself.

pub(crate) mod export;
mod facts;
pub(crate) mod hanoi;
mod problem;
mod rabbit;
mod statement;
pub(crate) mod words;

pub(crate) use self::facts::{Bundled, Facts};
pub(crate) use self::problem::{BuiltIn, Explanation, RANDOM_FAMILY, STANDARD, equip, page};

pub(crate) const PROBLEMS: &[&dyn BuiltIn] = &[&hanoi::Hanoi, &rabbit::Rabbit];

/// The problem with this name or number.
pub(crate) fn find(name: &str) -> Option<&'static dyn BuiltIn> {
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| [problem.facts().id, problem.facts().number].contains(&name))
}
