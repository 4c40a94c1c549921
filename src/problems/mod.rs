//! Problems, wherever they come from. Each yields the same parts for the engine.

mod backwards;
mod built;
pub(crate) mod built_in;
mod checker;
pub(crate) mod collection;
mod cph;
pub(crate) mod export;
mod facts;
pub(crate) mod folder;
pub(crate) mod format;
mod generator;
pub(crate) mod hanoi;
mod kattis;
mod part;
mod rabbit;
mod reference;
pub(crate) mod samples;
mod setup;
mod statement;
mod testlib;
mod tidy;
mod trusted;
mod validator;
mod words;

pub(crate) use self::built::side_by_side;
pub(crate) use self::built_in::{BuiltIn, Explanation};
pub(crate) use self::checker::{CheckerFile, Convention};
pub(crate) use self::facts::{Bundled, Facts};
pub(crate) use self::generator::GeneratorCall;
pub(crate) use self::setup::{Parts, Setup};
pub(crate) use self::tidy::{read_bytes, read_text};

pub(crate) const PROBLEMS: &[&dyn BuiltIn] = &[&hanoi::Hanoi, &rabbit::Rabbit];

/// The problem with this name or number.
pub(crate) fn find(name: &str) -> Option<&'static dyn BuiltIn> {
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| [problem.facts().id, problem.facts().number].contains(&name))
}
