//! `whywa check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::{Fault, Halt};
use super::input::Input;
use super::judging::Judging;
use super::problem::{Named, ProblemName};
use super::retry::{option_words, path_word};
use super::search::Search;
use super::{class, words};
use crate::builtin::{self, BuiltIn};
use crate::engine::{self, Sample};
use crate::error::words::about;
use crate::input::Scanner;
use crate::problems::folder::Folder;
use crate::report;
use crate::run::{Origin, Recipe, Settings};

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
        if self.search.comparing.checker.is_some() {
            return Err(words::needs_no_checker(id).into());
        }
        let mut parts =
            builtin::problem(problem, self.search.comparing.standard(builtin::STANDARD));
        for sample in self.samples()? {
            let input = Scanner::forgiving(&mut sample.input.as_bytes())
                .and_then(|it| problem.contest_input(it));
            let input = input.map_err(|error| about(&sample.name, error.text()))?;
            parts.samples.push(Sample { input, ..sample });
        }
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
            solutions: self.solutions(&self.search.settings(Settings::default()), &[], console)?,
            problem: Some(id.into()),
            explainable: true,
            has_other_peoples_code: self.sources.len() > 1
                || self.sources.iter().any(|it| it.is_dir()),
            parts: Vec::new(),
            command: &command,
            console,
        };
        judging.run(|_| {
            engine::check_samples(&mut parts)?;
            Ok((parts.into(), given))
        })
    }

    fn folder(&self, folder: Folder, console: &Console) -> Result<(), Halt> {
        let (search, path, files) = (&self.search, folder.path.clone(), folder.files());
        let mut parts =
            search.applied_to(folder.into_parts(search.comparing.allows_other_answers())?);
        parts.samples.extend(self.samples()?);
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
            solutions: self.solutions(&parts.settings, &files, console)?,
            problem: Some(self.problem.problem.display().to_string()),
            explainable: false,
            has_other_peoples_code: true,
            parts: files,
            command: &command,
            console,
        };
        judging.run(|runner| parts.prepare(runner, given))
    }

    fn samples(&self) -> Result<Vec<Sample>, Halt> {
        Ok(self.search.samples().map_err(|error| Fault(report::explain_error(&error, None)))?)
    }

    /// `parts` are the problem's files.
    fn solutions(
        &self,
        settings: &Settings,
        parts: &[PathBuf],
        console: &Console,
    ) -> Result<Vec<Recipe>, Halt> {
        if !self.command.is_empty() {
            return Ok(vec![Recipe::new(Origin::Command(self.command.clone()))]);
        }
        let sources = class::sources(&self.sources, parts, console)?;
        Ok(sources
            .iter()
            .map(|(path, provider)| self.search.recipe(settings, path, *provider))
            .collect())
    }
}
