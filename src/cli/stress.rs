//! `whywa stress`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::Halt;
use super::input::{Input, named, one_from_standard_input, read_statement};
use super::judging::Judging;
use super::retry::{Lost, option_words, path_word};
use super::search::{SearchOptions, split};
use super::words;
use crate::engine;
use crate::parts::format::FormatText;
use crate::parts::generator::GeneratorCall;
use crate::problems::{Description, Files};
use crate::run::{Provider, Recipe};

#[derive(Args)]
pub(super) struct Stress {
    /// Your solution: a source file or an executable
    #[arg(value_hint = ValueHint::FilePath)]
    solution: PathBuf,
    /// A solution that is right; it may be a slow brute force
    #[arg(value_hint = ValueHint::FilePath)]
    reference: Option<PathBuf>,

    /// The problem's page: copied text, Markdown or saved HTML; - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    statement: Option<PathBuf>,
    /// The input's layout and constraints, as in the statement: a file, or the text with ; between its lines
    #[arg(long, value_name = "F", allow_hyphen_values = true, value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    format: Option<PathBuf>,
    /// Prints one input; gets any arguments that follow its name, and then a seed; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    generator: Vec<PathBuf>,
    /// A testlib validator, or any program that exits with 0 or 42 on a valid input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    validator: Option<PathBuf>,

    #[command(flatten)]
    search: SearchOptions,
}

impl Stress {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let files = Files {
            reference: self.reference.clone(),
            generators: self.generator.iter().map(|text| generator_call(text)).collect(),
            validators: Vec::from_iter(self.validator.clone().map(Into::into)),
            ..Files::default()
        };
        one_from_standard_input(self.statement.as_deref(), &self.search.input)?;
        let statement =
            self.statement.as_deref().map(|path| read_statement(path, console)).transpose()?;
        let piped = statement.as_ref().filter(|_| self.statement_file().is_none());
        let lost = piped.map(|it| Lost::with(&it.page, self.reference.is_some()));
        let mut problem = Description { files, statement, ..Description::default() };
        let beside = self.read_into(&mut problem);
        let problem = self.search.applied_to(problem);
        let read = |path| Input::open(Some(path), console)?.into_text();
        let given = self.search.input.as_deref().map(read).transpose()?;
        if beside.is_ok() && !problem.gives_inputs() && given.is_none() {
            return Err(words::no_inputs().into());
        }
        let solution = self.search.recipe(&problem.settings, &self.solution, Provider::NamedAlone);
        let judging = Judging {
            search: &self.search,
            sheets: &Sheets::default(),
            solutions: vec![Recipe { allow_executable: true, ..solution }],
            skipped: Vec::new(),
            problem: None,
            explainable: false,
            has_other_peoples_code: false,
            parts: problem
                .files
                .all()
                .into_iter()
                .chain(beside.iter().flatten().chain(&self.format).chain(&self.statement).cloned())
                .collect(),
            statement: self.statement.as_deref(),
            lost: lost.unwrap_or_default(),
            command: &|solution| self.command(solution),
            console,
        };
        judging.run(beside.map(|_| problem), given)
    }

    /// Gives the files that it found beside the solution.
    fn read_into(&self, problem: &mut Description) -> engine::Result<Vec<PathBuf>> {
        problem.format = self.format.as_deref().map(FormatText::from_argument).transpose()?;
        problem.samples = self.search.samples()?;
        self.search.calling.apply_to(problem);
        let beside = problem.look_beside(&self.solution)?;
        problem.take_from_statement();
        Ok(beside)
    }

    /// None for a pipe, which cannot be read again.
    fn statement_file(&self) -> Option<&Path> {
        named(self.statement.as_deref()).filter(|path| path.is_file() && !path.starts_with("/dev"))
    }

    /// With only the parts that judge an input, and none that make one.
    fn command(&self, solution: Option<&Path>) -> Vec<String> {
        let programs = solution.into_iter().chain(self.reference.as_deref()).map(path_word);
        let statement = option_words([("statement", self.statement_file().map(path_word))]);
        ["whywa".into(), "stress".into()].into_iter().chain(programs).chain(statement).collect()
    }
}

/// Where no file has the whole name, it is a generator's and its arguments.
fn generator_call(text: &Path) -> GeneratorCall {
    let words = text.to_str().filter(|_| !text.exists()).and_then(|text| split(text).ok());
    match words.as_deref() {
        Some([path, arguments @ ..]) if Path::new(path).is_file() => {
            GeneratorCall { path: path.into(), arguments: arguments.into() }
        }
        _ => text.to_owned().into(),
    }
}
