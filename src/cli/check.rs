//! `whywa check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::halt::Halt;
use super::input::Input;
use super::judging::{Judging, Search, path_word};
use super::problem::{PROBLEM, built_in_parser};
use crate::input::Scanner;
use crate::problems::{BuiltIn, built_in};
use crate::run::{Origin, Recipe};

#[derive(Args)]
pub(super) struct Check {
    #[arg(help = PROBLEM, value_parser = built_in_parser())]
    problem: &'static dyn BuiltIn,
    /// Solutions, as source files
    #[arg(value_name = "SOURCE", required_unless_present = "command", value_hint = ValueHint::FilePath)]
    sources: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["sources", "toolchain", "flags"])]
    command: Vec<OsString>,
    #[command(flatten)]
    search: Search,
}

impl Check {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let (problem, id) = (self.problem, self.problem.facts().id);
        let read = |path| {
            Input::open(Some(path), console)?
                .parse_as(problem, |text| problem.contest_input(Scanner::forgiving(text)?))
        };
        let given = self.search.input.as_deref().map(read).transpose()?;
        let command = |source: Option<&Path>| {
            ["whywa", "check", id]
                .map(String::from)
                .into_iter()
                .chain(source.map(path_word))
                .collect()
        };
        let judging = Judging {
            search: &self.search,
            solutions: self.solutions(),
            problem: Some(id.into()),
            explainable: true,
            parts: Vec::new(),
            command: &command,
            console,
        };
        judging.run(|_| Ok((built_in::problem(problem).into(), given)))
    }

    fn solutions(&self) -> Vec<Recipe> {
        match self.command.is_empty() {
            true => self.sources.iter().map(|source| self.search.recipe(source)).collect(),
            false => vec![Recipe::new(Origin::Command(self.command.clone()))],
        }
    }
}
