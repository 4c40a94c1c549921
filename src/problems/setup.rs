//! A problem from the parts that the user names.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::checker::CheckerProgram;
use super::generator::Generator;
use super::part::{self, PartProgram};
use super::reference::ReferenceProgram;
use super::samples;
use super::validator::{ValidatorProgram, Validators};
use crate::engine::{self, Checker, Part, Problem, Result, Sample, Tokens};
use crate::run::{Limits, Runner};

#[derive(Default)]
pub(crate) struct Parts {
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// How outputs are compared if there is no checker.
    pub tokens: Tokens,
    pub samples: Vec<Sample>,
    pub contained: bool,
    /// What the user allows the solution. The reference gets no less.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub search_time: Option<Duration>,
}

/// A problem, with what guards it against inputs from outside.
pub(crate) struct Setup {
    pub problem: Problem,
    validators: Validators,
}

impl Parts {
    /// Reads the samples at `paths`. If nothing else gives inputs, it looks beside `solution`.
    pub(crate) fn find_samples(&mut self, paths: &[PathBuf], solution: &Path) -> Result<()> {
        for path in paths {
            self.samples.extend(samples::at(path)?);
        }
        if !self.gives_inputs() {
            self.samples = samples::beside(solution)?;
        }
        Ok(())
    }

    /// The samples' inputs, and the answers that may lie beside them.
    pub(crate) fn sample_files(&self) -> impl Iterator<Item = PathBuf> {
        let with_answers =
            |input: PathBuf| [input.with_extension("out"), input.with_extension("ans"), input];
        self.samples.iter().map(|sample| PathBuf::from(&sample.name)).flat_map(with_answers)
    }

    pub(crate) fn gives_inputs(&self) -> bool {
        !(self.samples.is_empty() && self.generators.is_empty() && self.validator.is_none())
    }

    /// Builds the programs side by side, and makes sure that they agree with the samples.
    pub(crate) fn set_up(&self, runner: &Runner) -> Result<Setup> {
        let build = |part, path: &Option<PathBuf>| {
            path.as_ref()
                .map(|path| PartProgram::build(runner, part, &part::recipe(path, self.contained)))
                .transpose()
        };
        let ((reference, checker), (validator, generators)) = side_by_side(
            || (build(Part::Reference, &self.reference), build(Part::Checker, &self.checker)),
            || {
                let generators = self
                    .generators
                    .iter()
                    .map(|path| Generator::build(runner, path, self.contained));
                (build(Part::Validator, &self.validator), generators.collect::<Result<Vec<_>>>())
            },
        );
        let (reference, checker) = (reference?, checker?.map(CheckerProgram));

        let mut validators = Validators::default();
        if let Some(program) = validator? {
            validators.0.push(Arc::new(ValidatorProgram(program)));
        }
        let mut problem = Problem::new(match checker {
            Some(checker) => Box::new(checker) as Box<dyn Checker>,
            None => Box::new(self.tokens),
        });
        for mut generator in generators? {
            generator.validators = validators.clone();
            problem.sources.push(Box::new(generator));
        }
        for sample in &self.samples {
            let input = validators.admit(&sample.input, Part::Sample, &sample.name)?;
            problem.samples.push(Sample { input, ..sample.clone() });
        }
        if let Some(program) = reference {
            let source = program.program.source();
            problem.constants =
                source.map(|source| engine::constants(&source.text)).unwrap_or_default();
            let search_time = self.search_time.or(problem.search_time).unwrap_or_default();
            let limits = self.reference_limits(problem.limits);
            problem.reference = Some(Box::new(ReferenceProgram::new(program, limits, search_time)));
        }
        engine::check_samples(&problem)?;
        Ok(Setup { problem, validators })
    }

    fn reference_limits(&self, usual: Limits) -> Limits {
        let asked = Limits::new(0, self.megabytes.unwrap_or(0));
        Limits {
            time: usual.time.max(self.time_limit.unwrap_or_default()),
            memory: usual.memory.max(asked.memory),
        }
    }
}

impl Setup {
    /// An input that the user gave, tidied and checked.
    pub(crate) fn admit(&self, text: &str, name: &str) -> Result<String> {
        self.validators.admit(text, Part::GivenInput, name)
    }
}

impl From<Problem> for Setup {
    fn from(problem: Problem) -> Self {
        Self { problem, validators: Validators::default() }
    }
}

/// Runs both at once, or one after the other where the system refuses a thread.
pub(crate) fn side_by_side<A: Send, B>(
    one: impl Fn() -> A + Sync,
    other: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, &one);
        let second = other();
        let joined = thread
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (joined.unwrap_or_else(|_| one()), second)
    })
}
