//! `whywa stress`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::Halt;
use super::input::Input;
use super::judging::Judging;
use super::retry::path_word;
use super::search::{Search, split};
use super::words;
use crate::engine;
use crate::parts::format::FormatText;
use crate::parts::generator::GeneratorCall;
use crate::problems::Parts;
use crate::run::{Provider, Recipe};

#[derive(Args)]
pub(super) struct Stress {
    /// Your solution: a source file or an executable
    #[arg(value_hint = ValueHint::FilePath)]
    solution: PathBuf,
    /// A solution that is right; it may be a slow brute force
    #[arg(value_hint = ValueHint::FilePath)]
    reference: Option<PathBuf>,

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
    search: Search,
}

impl Stress {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let mut parts = Parts {
            reference: self.reference.clone(),
            generators: self.generator.iter().map(|text| generator_call(text)).collect(),
            validator: self.validator.clone(),
            ..Parts::default()
        };
        let (beside, found) = match self.read_into(&mut parts) {
            Ok(files) => (files, Ok(())),
            Err(error) => (Vec::new(), Err(error)),
        };
        let parts = self.search.applied_to(parts);
        let read = |path| Input::open(Some(path), console)?.into_text();
        let given = self.search.input.as_deref().map(read).transpose()?;
        if found.is_ok() && !parts.gives_inputs() && given.is_none() {
            return Err(words::no_inputs().into());
        }
        let solution = self.search.recipe(&parts.settings, &self.solution, Provider::NamedAlone);
        let judging = Judging {
            search: &self.search,
            sheets: &Sheets::default(),
            solutions: vec![Recipe { allow_executable: true, ..solution }],
            problem: None,
            explainable: false,
            has_other_peoples_code: false,
            parts: [parts.programs(), beside, Vec::from_iter(self.format.clone())].concat(),
            command: &|solution| self.command(solution),
            console,
        };
        judging.run(|runner| {
            found?;
            parts.prepare(runner, given)
        })
    }

    /// Gives the files that it found beside the solution.
    fn read_into(&self, parts: &mut Parts) -> engine::Result<Vec<PathBuf>> {
        parts.format = self.format.as_deref().map(FormatText::from_argument).transpose()?;
        parts.samples = self.search.samples()?;
        parts.look_beside(&self.solution)
    }

    /// With only the parts that judge an input, and none that make one.
    fn command(&self, solution: Option<&Path>) -> Vec<String> {
        let programs = solution.into_iter().chain(self.reference.as_deref()).map(path_word);
        ["whywa".into(), "stress".into()].into_iter().chain(programs).collect()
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
