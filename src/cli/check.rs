//! `whywa check`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::Halt;
use super::input::Input;
use super::judging::Judging;
use super::problem::ProblemName;
use super::retry::{option_words, path_word};
use super::search::SearchOptions;
use super::{class, words};
use crate::builtin::BuiltIn;
use crate::error::words::about;
use crate::input::Scanner;
use crate::run::{Origin, Recipe, Settings};
use crate::text::Text;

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
    search: SearchOptions,
    #[command(flatten)]
    sheets: Sheets,
}

impl Check {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let (search, folder) = (&self.search, self.problem.resolve()?);
        let (path, files, built_in) =
            (folder.path.clone(), folder.files(), folder.description.built_in);
        let name = built_in.map_or(self.problem.problem.as_path(), |it| it.facts().id.as_ref());
        if built_in.is_some() && search.comparing.checker.is_some() {
            return Err(words::needs_no_checker(name.display()).into());
        }
        let mut problem = search.applied_to(
            folder.into_description(search.comparing.overrides().allow_other_answers())?,
        );
        // A built-in problem has a reader of its own, which takes an input in any layout.
        let tidied = |text: &mut dyn Read, reader: &dyn BuiltIn| {
            reader.contest_input(Scanner::forgiving(text)?)
        };
        for mut sample in search.samples()? {
            if let Some(reader) = built_in {
                sample.input = tidied(&mut sample.input.as_bytes(), reader)
                    .map_err(|error| about(&sample.name, error.text()))?;
            }
            problem.samples.push(sample);
        }
        let read = |path| match (Input::open(Some(path), console)?, built_in) {
            (input, Some(reader)) => {
                Ok((String::new(), input.parse_as(reader, |text| tidied(text, reader))?))
            }
            (input, None) => input.into_text(),
        };
        let given = search.input.as_deref().map(read).transpose()?;
        if !problem.gives_inputs() && given.is_none() {
            return Err(words::lacks_inputs(path.display()).into());
        }
        let command = |source: Option<&Path>| {
            let collection = self.problem.collection.problems.as_deref().map(path_word);
            let start = ["whywa".into(), "check".into(), path_word(name)];
            let words = start.into_iter().chain(source.map(path_word));
            words.chain(option_words([("problems", collection)])).collect()
        };
        let (solutions, skipped) = self.solutions(&problem.settings, &files, console)?;
        let judging = Judging {
            search,
            sheets: &self.sheets,
            solutions,
            skipped,
            problem: Some(name.display().to_string()),
            explainable: built_in.is_some(),
            has_other_peoples_code: built_in.is_none()
                || self.sources.len() > 1
                || self.sources.iter().any(|it| it.is_dir()),
            parts: files,
            statement: None,
            lost: Default::default(),
            command: &command,
            console,
        };
        judging.run(Ok(problem), given)
    }

    /// With what is said of the files that are skipped. `parts` are the problem's files.
    fn solutions(
        &self,
        settings: &Settings,
        parts: &[PathBuf],
        console: &Console,
    ) -> Result<(Vec<Recipe>, Vec<Text>), Halt> {
        if !self.command.is_empty() {
            return Ok((vec![Recipe::new(Origin::Command(self.command.clone()))], Vec::new()));
        }
        let class::Sources { judged, skipped } = class::sources(&self.sources, parts)?;
        skipped.iter().for_each(|remark| console.remark(remark));
        if judged.is_empty() {
            return Err(words::no_sources(self.sources[0].display()).into());
        }
        let recipe =
            |(path, provider): &(PathBuf, _)| self.search.recipe(settings, path, *provider);
        Ok((judged.iter().map(recipe).collect(), skipped))
    }
}
