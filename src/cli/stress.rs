//! `whywa stress`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::delivery::Sheets;
use super::halt::Halt;
use super::input::Input;
use super::judging::Judging;
use super::search::{Search, option_words, path_word};
use super::words;
use crate::engine::Tokens;
use crate::problems::Parts;
use crate::problems::format::FormatText;
use crate::run::Recipe;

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
    /// Prints one input; gets a seed as its first argument; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    generator: Vec<PathBuf>,
    /// A testlib validator, or any program that exits with 0 or 42 on a valid input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Inputs")]
    validator: Option<PathBuf>,
    /// An input, with its answer beside it as .out or .ans; or a folder of them; may be repeated
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = "Inputs")]
    sample: Vec<PathBuf>,

    /// Judges an output, if several are right; gets the input, the output and the answer as files
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Comparing")]
    checker: Option<PathBuf>,
    /// Absolute or relative, for numbers with a point or an exponent [default: 1e-6]
    #[arg(long, value_name = "E", value_parser = tolerance, conflicts_with = "checker", help_heading = "Comparing")]
    tolerance: Option<f64>,
    /// Let YES equal yes
    #[arg(long, conflicts_with = "checker", help_heading = "Comparing")]
    ignore_case: bool,

    #[command(flatten)]
    search: Search,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance =
        text.parse().ok().filter(|tolerance: &f64| tolerance.is_finite() && *tolerance >= 0.0);
    tolerance.ok_or("expected a number that is not negative, such as 1e-9")
}

impl Stress {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let mut parts = self.parts();
        let format = self.format.as_deref().map(FormatText::from_argument).transpose();
        let found = format.and_then(|format| {
            parts.format = format;
            parts.find_samples(&self.sample, &self.solution)
        });
        let read = |path| Input::open(Some(path), console)?.into_text();
        let given = self.search.input.as_deref().map(read).transpose()?;
        if found.is_ok() && !parts.gives_inputs() && given.is_none() {
            return Err(words::no_inputs().into());
        }
        let programs =
            [&self.reference, &self.format, &self.validator, &self.checker].into_iter().flatten();
        let judging = Judging {
            search: &self.search,
            sheets: &Sheets::default(),
            solutions: vec![Recipe {
                allow_executable: true,
                ..self.search.recipe(&self.solution)
            }],
            problem: None,
            explainable: false,
            from_a_folder: false,
            parts: programs.chain(&self.generator).cloned().chain(parts.sample_files()).collect(),
            command: &|solution| self.command(solution),
            console,
        };
        judging.run(|runner| {
            found?;
            parts.prepare(runner, given)
        })
    }

    fn parts(&self) -> Parts {
        let tolerance = self.tolerance.or(Tokens::TOLERANT.tolerance);
        self.search.applied_to(Parts {
            reference: self.reference.clone(),
            generators: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            tokens: Tokens { tolerance, ignore_case: self.ignore_case },
            ..Parts::default()
        })
    }

    /// With only the parts that judge an input, and none that make one.
    fn command(&self, solution: Option<&Path>) -> Vec<String> {
        let programs = solution.into_iter().chain(self.reference.as_deref()).map(path_word);
        let mut words =
            Vec::from_iter(["whywa".into(), "stress".into()].into_iter().chain(programs));
        // Without a reference, the answers come from the samples.
        for sample in self.sample.iter().filter(|_| self.reference.is_none()) {
            words.extend(["--sample".into(), path_word(sample)]);
        }
        words.extend(option_words([
            ("checker", self.checker.as_deref().map(path_word)),
            ("tolerance", self.tolerance.map(|tolerance| format!("{tolerance:e}"))),
        ]));
        words.extend(self.ignore_case.then(|| "--ignore-case".into()));
        words
    }
}
