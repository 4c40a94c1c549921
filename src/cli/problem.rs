//! The `<problem>` argument.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::problems::{self, BuiltIn, PROBLEMS};

pub(super) const PROBLEM: &str = "The problem, by name or by its Baekjoon number";

pub(super) fn built_in_parser() -> impl TypedValueParser<Value = &'static dyn BuiltIn> {
    let facts = PROBLEMS.iter().map(|problem| problem.facts());
    PossibleValuesParser::new(facts.map(|facts| PossibleValue::new(facts.id).alias(facts.number)))
        .try_map(|name| problems::find(&name).ok_or("unknown"))
}
