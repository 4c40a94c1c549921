//! `whywa check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::Halt;
use super::input::Input;
use super::judging::Judging;
use super::problem::{Named, ProblemName};
use super::search::{Search, option_words, path_word};
use super::words;
use crate::error::words::about;
use crate::input::Scanner;
use crate::problems::folder::Folder;
use crate::problems::{BuiltIn, built_in};
use crate::run::{Origin, Recipe, SourceLanguage};

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    problem: ProblemName,
    /// Solutions, as source files or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", value_hint = ValueHint::FilePath)]
    sources: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["sources", "toolchain", "flags"])]
    command: Vec<OsString>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    sheets: Sheets,
}

impl Check {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        match self.problem.resolve()? {
            Named::BuiltIn(problem) => self.built_in(problem, console),
            Named::Folder(folder) => self.folder(*folder, console),
        }
    }

    fn built_in(&self, problem: &'static dyn BuiltIn, console: &Console) -> Result<(), Halt> {
        let id = problem.facts().id;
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
            sheets: &self.sheets,
            solutions: self.solutions()?,
            problem: Some(id.into()),
            explainable: true,
            from_a_folder: self.sources.iter().any(|source| source.is_dir()),
            parts: Vec::new(),
            command: &command,
            console,
        };
        judging.run(|_| Ok((built_in::problem(problem).into(), given)))
    }

    fn folder(&self, folder: Folder, console: &Console) -> Result<(), Halt> {
        let (search, path, files) = (&self.search, folder.path.clone(), folder.files());
        let parts = search.applied_to(folder.into_parts()?);
        let read = |path| Input::open(Some(path), console)?.into_text();
        let given = search.input.as_deref().map(read).transpose()?;
        if !parts.gives_inputs() && given.is_none() {
            return Err(words::lacks_inputs(path.display()).into());
        }
        let command = |source: Option<&Path>| {
            let collection = self.problem.collection.problems.as_deref().map(path_word);
            let start = ["whywa".into(), "check".into(), path_word(&self.problem.problem)];
            let words = start.into_iter().chain(source.map(path_word));
            words.chain(option_words([("problems", collection)])).collect()
        };
        let judging = Judging {
            search,
            sheets: &self.sheets,
            solutions: self.solutions()?,
            problem: Some(self.problem.problem.display().to_string()),
            explainable: false,
            from_a_folder: true,
            parts: files,
            command: &command,
            console,
        };
        judging.run(|runner| parts.prepare(runner, given))
    }

    fn solutions(&self) -> Result<Vec<Recipe>, Halt> {
        if !self.command.is_empty() {
            return Ok(vec![Recipe::new(Origin::Command(self.command.clone()))]);
        }
        let mut recipes = Vec::new();
        for path in &self.sources {
            let contained = self.search.sandbox.holds(path.is_dir());
            let files = if path.is_dir() { sources_in(path)? } else { vec![path.clone()] };
            recipes
                .extend(files.iter().map(|file| Recipe { contained, ..self.search.recipe(file) }));
        }
        Ok(recipes)
    }
}

/// In the order of their names. Other files are skipped.
fn sources_in(folder: &Path) -> Result<Vec<PathBuf>, Halt> {
    let unreadable = |error| about(folder.display(), crate::Error::io(&error).text());
    let paths = folder.read_dir().map_err(unreadable)?.flatten().map(|entry| entry.path());
    let mut sources =
        Vec::from_iter(paths.filter(|path| path.is_file() && SourceLanguage::of(path).is_some()));
    sources.sort();
    if sources.is_empty() { Err(words::no_sources(folder.display()).into()) } else { Ok(sources) }
}
