//! The `<problem>` argument.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::halt::{Complaint, Halt};
use super::words;
use crate::builtin::{self, BuiltIn, PROBLEMS};
use crate::problems::collection;
use crate::problems::folder::{self, Folder};
use crate::syntax::SourceLanguage;
use crate::text::Text;

pub(super) const PROBLEM: &str = "The problem, by name or by its Baekjoon number";
const VARIABLE: &str = "WHYWA_PROBLEMS";

fn built_in_names() -> impl Iterator<Item = PossibleValue> {
    let facts = PROBLEMS.iter().map(|problem| problem.facts());
    facts.map(|facts| PossibleValue::new(facts.id).alias(facts.number))
}

pub(super) fn built_in_parser() -> impl TypedValueParser<Value = &'static dyn BuiltIn> {
    PossibleValuesParser::new(built_in_names())
        .try_map(|name| builtin::find(&name).ok_or("unknown"))
}

/// Takes any name, and lets completions offer the built-in ones.
#[derive(Clone)]
struct NameParser;

impl TypedValueParser for NameParser {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        clap::builder::PathBufValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(built_in_names()))
    }
}

#[derive(Args)]
pub(super) struct Collection {
    /// A folder with problem folders anywhere below it [default: $WHYWA_PROBLEMS]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub problems: Option<PathBuf>,
}

impl Collection {
    pub(super) fn root(&self) -> Option<PathBuf> {
        let from_variable = || std::env::var_os(VARIABLE).filter(|root| !root.is_empty());
        self.problems.clone().or_else(|| from_variable().map(PathBuf::from))
    }
}

#[derive(Args)]
pub(super) struct ProblemName {
    /// hanoi, rabbit, a format file, a problem folder, or an id in a collection
    #[arg(value_name = "PROBLEM", value_parser = NameParser, hide_possible_values = true)]
    pub problem: PathBuf,
    #[command(flatten)]
    pub collection: Collection,
}

impl ProblemName {
    pub(super) fn resolve(&self) -> Result<Folder, Halt> {
        let name = self.problem.as_path();
        if let Some(problem) = name.to_str().and_then(builtin::find) {
            return Ok(Folder::built_in(problem));
        }
        // A source in this place means that the problem was left out.
        let is_file = name.is_file() && SourceLanguage::of(name).is_none();
        let path = match is_file {
            // It may be a solution's executable, or an input, that is named after the problem.
            true if !folder::is_format(name) => self.in_collection().unwrap_or(name.into()),
            true => name.into(),
            false if folder::is_problem(name) => name.into(),
            false => self.in_collection()?,
        };
        Ok(Folder::read(&path)?)
    }

    fn in_collection(&self) -> Result<PathBuf, Halt> {
        let name = self.problem.display();
        let Some(root) = self.collection.root() else {
            return Err(self.unknown(words::no_such_problem(name)));
        };
        match &collection::find(&root, &self.problem)?[..] {
            [] => Err(self.unknown(words::not_in_collection(name, root.display()))),
            [only] => Ok(root.join(only)),
            several => {
                let ids =
                    several.iter().take(20).map(|id| Text::of(format!("    {}", id.display())));
                Err(Complaint([words::several_problems(name)].into_iter().chain(ids).collect())
                    .into())
            }
        }
    }

    fn unknown(&self, message: Text) -> Halt {
        let hint =
            Path::is_dir(&self.problem).then(|| words::not_a_problem(self.problem.display()));
        Complaint(vec![message]).with_hint(hint).into()
    }
}
