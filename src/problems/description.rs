//! What every loader yields. Nothing in it is built yet.

use std::path::{Component, Path, PathBuf};

use super::cph::Cph;
use super::samples;
use super::statement::Statement;
use crate::builtin::{self, BuiltIn};
use crate::engine::{Problem, Result, Sample};
use crate::judges::{Order, Standard};
use crate::parts::checker::CheckerFile;
use crate::parts::format::FormatText;
use crate::parts::generator::GeneratorCall;
use crate::parts::validator::ValidatorFile;
use crate::run::{Limits, Provider, Settings};
use crate::signature::Signature;

#[derive(Default)]
pub(crate) struct Description {
    pub files: Files,
    pub format: Option<FormatText>,
    /// It gives more samples, and a format if there is none.
    pub statement: Option<Statement>,
    pub samples: Vec<Sample>,
    /// Earlier counterexamples. They may no longer be valid, and a reference answers them anew.
    pub kept: Vec<Sample>,
    /// It stands in for a reference and a generator.
    pub built_in: Option<&'static dyn BuiltIn>,
    pub rules: Rules,
    /// A folder's programs are someone else's, and the user cannot be asked to mend a rare slip.
    pub provider: Provider,
    pub settings: Settings,
    pub protocol: Protocol,
    /// What its solutions take and return, if they are functions.
    pub signature: Option<Signature>,
}

/// What the user has said of how its solutions are called.
#[derive(Default)]
pub(crate) struct Protocol {
    /// The input's, and the output's.
    pub files: Option<[String; 2]>,
    pub function: Option<String>,
}

/// The sources of a problem's programs.
#[derive(Default)]
pub(crate) struct Files {
    pub reference: Option<PathBuf>,
    /// Solutions that the judge accepts. If there are any, the first is the reference.
    pub trusted: Vec<PathBuf>,
    pub generators: Vec<GeneratorCall>,
    /// Each prints one fixed input.
    pub single_generators: Vec<PathBuf>,
    pub validators: Vec<ValidatorFile>,
    pub checker: Option<CheckerFile>,
    /// It is called as a checker is.
    pub interactor: Option<CheckerFile>,
}

/// What a problem says of itself.
#[derive(Default)]
pub(crate) struct Rules {
    pub limits: Option<Limits>,
    /// If no time limit is stated, it is so many times what an accepted solution takes.
    pub time_multiplier: Option<f64>,
    /// An output is right if it is by any of these. None if the judge's own rule holds.
    pub standards: Option<Vec<Standard>>,
    /// The error that a number may have, whatever the standard.
    pub tolerance: Option<f64>,
    /// Of an output's lines, or of the items that a function returns.
    pub order: Order,
    /// Whether it is known that no input has several right answers.
    pub has_one_answer: bool,
    pub is_interactive: bool,
    /// Whether the empty input is the only one.
    pub has_no_input: bool,
    /// Whether its own tests are enough to judge by, so that a format is guessed only under guard.
    pub has_full_tests: bool,
}

impl Protocol {
    /// Whether a program may have a file of this name. It must lie in the run's own folder.
    pub(crate) fn takes(name: &str) -> bool {
        matches!(Vec::from_iter(Path::new(name).components())[..], [Component::Normal(it)] if it == name)
    }
}

impl Files {
    pub(crate) fn all(&self) -> Vec<PathBuf> {
        let generators =
            self.generators.iter().map(|call| &call.path).chain(&self.single_generators);
        let guards = self
            .validators
            .iter()
            .map(|it| &it.path)
            .chain(self.checker.iter().chain(&self.interactor).flat_map(|it| &it.paths));
        generators.chain(guards).chain(&self.reference).chain(&self.trusted).cloned().collect()
    }
}

impl Description {
    pub(super) fn of_built_in(problem: &'static dyn BuiltIn) -> Self {
        let rules = Rules {
            limits: Some(problem.limits()),
            standards: Some(vec![builtin::STANDARD]),
            ..Rules::default()
        };
        Self { built_in: Some(problem), rules, ..Self::default() }
    }

    /// Takes what CPH and `oj download` keep beside `solution`, and gives the files that held it.
    /// Their samples are used only if nothing else gives inputs.
    pub(crate) fn look_beside(&mut self, solution: &Path) -> Result<Vec<PathBuf>> {
        let Some(cph) = Cph::beside(solution)? else {
            let folder = solution.with_file_name("test");
            let files = if folder.is_dir() { samples::files_at(&folder) } else { Vec::new() };
            if !self.gives_inputs() && !files.is_empty() {
                self.samples = samples::at(&folder)?;
            }
            return Ok(files);
        };
        if cph.interactive && self.files.interactor.is_none() {
            return Err(samples::unusable(&cph.path, super::words::interactive()));
        } else if !self.gives_inputs() && !cph.interactive {
            self.samples = cph.samples();
        }
        self.settings.judge = cph.judge().unwrap_or(self.settings.judge);
        self.rules.limits = Some(cph.limits(Problem::DEFAULT_LIMITS));
        self.files.checker = cph.checker(solution);
        Ok(vec![cph.path])
    }

    /// A page that the user names stands before whatever lies beside the solution.
    pub(crate) fn take_from_statement(&mut self) {
        let Some(statement) = &self.statement else { return };
        let usual = self.rules.limits.unwrap_or(Problem::DEFAULT_LIMITS);
        self.rules.limits = statement.limits(usual).or(self.rules.limits);
        self.rules.tolerance = statement.page.tolerance;
        self.settings.judge = statement.page.judge.unwrap_or(self.settings.judge);
        // Its samples are dialogues, and it does not tell what the interactor is given.
        self.statement
            .take_if(|it| it.page.interaction.is_some() && self.files.interactor.is_some());
    }

    pub(crate) fn gives_inputs(&self) -> bool {
        let generates =
            !(self.files.generators.is_empty() && self.files.single_generators.is_empty());
        generates
            || self.built_in.is_some()
            || self.rules.has_no_input
            || !(self.samples.is_empty() && self.kept.is_empty())
            || self.statement.is_some()
            || self.has_validator()
    }

    pub(crate) fn has_validator(&self) -> bool {
        self.format.is_some() || !self.files.validators.is_empty()
    }
}
