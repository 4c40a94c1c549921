//! A problem from the parts that the user names, or that a folder holds.

mod programs;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::backwards::ValidatorSource;
use super::built::{self, Programs};
use super::format::{self, FormatNotes, FormatSource, FormatText, NamedFormat};
use super::generator::{self, Generator};
use super::kattis::Judging;
use super::part::{self, PartProgram};
use super::reference::ReferenceProgram;
use super::trusted::TrustedSolutions;
use super::validator::Validators;
use super::{samples, words};
use crate::engine::code::Code;
use crate::engine::{self, Fault, Part, Problem, Result, Sample, Tokens};
use crate::run::{Limits, Runner};
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Parts {
    pub reference: Option<PathBuf>,
    /// Solutions that the judge accepts. If there are any, the first is the reference.
    pub trusted: Vec<PathBuf>,
    pub format: Option<FormatText>,
    pub generators: Vec<PathBuf>,
    /// Each prints one fixed input.
    pub single_generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// How outputs are compared if there is no checker.
    pub tokens: Tokens,
    /// A Kattis package's validators, in place of the last three.
    pub kattis: Option<Judging>,
    pub samples: Vec<Sample>,
    /// The problem's own, if it states any.
    pub limits: Option<Limits>,
    /// If so, its programs are someone else's, and the user cannot be asked to mend a rare slip.
    pub is_a_folder: bool,
    pub contained: bool,
    /// What the user allows the solution. The reference gets no less.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub search_time: Option<Duration>,
    /// Whether an input that the user gives is to be shrunk.
    pub shrinks: bool,
}

/// A problem, with what guards it against inputs from outside.
pub(crate) struct Setup {
    pub problem: Problem,
    pub format: FormatNotes,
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
        let generates = !(self.generators.is_empty() && self.single_generators.is_empty());
        generates || !self.samples.is_empty() || self.has_validator()
    }

    pub(crate) fn has_validator(&self) -> bool {
        self.format.is_some() || !self.validator_files().is_empty()
    }

    pub(crate) fn format_warnings(&self) -> Vec<Text> {
        self.parsed_format().ok().flatten().map_or(Vec::new(), |format| format.notes().warnings)
    }

    fn parsed_format(&self) -> Result<Option<Arc<NamedFormat>>> {
        self.format.as_ref().map(|text| text.parse(&self.samples)).transpose()
    }

    /// If the time limit is so many times what the reference takes, and is not stated.
    pub(super) fn time_multiplier(&self) -> Option<f64> {
        self.kattis.as_ref()?.time_multiplier
    }

    /// Builds the programs side by side, and makes sure that they agree with the samples.
    pub(crate) fn set_up(&self, runner: &Runner) -> Result<Setup> {
        let format = self.parsed_format()?;
        let generating = |files| self.recipes(files).into_iter().map(generator::recipe).collect();
        let [reference, checkers, validating, generators, single_generators] = built::all(
            runner,
            [
                (Part::Reference, self.recipes(self.reference.as_slice())),
                (Part::Checker, self.checker_recipes()),
                (Part::Validator, self.recipes(self.validator_files())),
                (Part::Generator, generating(&self.generators)),
                (Part::Generator, generating(&self.single_generators)),
            ],
        )?;
        let validators = self.validators(&validating, &format);
        let mut problem = Problem::new(self.checker(checkers));
        problem.limits = self.limits.unwrap_or(problem.limits);
        for sample in &self.samples {
            let input = validators.admit(&sample.input, Part::Sample, &sample.name)?;
            problem.samples.push(Sample { input, ..sample.clone() });
        }
        if let Some(named) = format.clone() {
            named.require_inputs()?;
            let others = self.validators(&validating, &None);
            problem.sources.push(Box::new(FormatSource { named, others }));
        }
        self.add_validator_source(&mut problem, &validating, &validators)?;
        for program in generators {
            let mut generator = Generator::new(program, validators.clone());
            generator.may_slip = self.is_a_folder;
            problem.sources.push(Box::new(generator));
        }
        for (program, path) in single_generators.into_iter().zip(&self.single_generators) {
            let generator = Generator::new(program, validators.clone()).single();
            match generator.as_sample(path)? {
                Some(sample) => problem.samples.push(sample),
                None => problem.sources.push(Box::new(generator)),
            }
        }
        if let Some(program) = reference.into_iter().next() {
            self.add_reference(&mut problem, program)?;
        }
        engine::check_samples(&problem)?;
        Ok(Setup {
            problem,
            format: format.map(|named| named.notes()).unwrap_or_default(),
            validators,
        })
    }

    /// The problem, and the input that the user gave by this name, tidied and checked.
    pub(crate) fn prepare(
        &self,
        runner: &Runner,
        given: Option<(String, String)>,
    ) -> Result<(Setup, Option<String>)> {
        let mut setup = self.set_up(runner)?;
        let admit =
            |(name, text): (String, String)| setup.validators.admit(&text, Part::GivenInput, &name);
        let given = given.map(admit).transpose()?;
        // A package's own tests are enough to judge by, so a guess is made only under guard.
        let may_guess = self.kattis.is_none() || self.has_validator();
        if may_guess && setup.problem.sources.is_empty() && (given.is_none() || self.shrinks) {
            setup.guess_format(given.as_deref());
        }
        let problem = &setup.problem;
        let is_barren =
            (problem.sources.iter().flat_map(|it| it.families())).all(|it| it.count == 0);
        if let Some(validator) = self.validator_files().first()
            && given.is_none()
            && is_barren
            && problem.samples.is_empty()
        {
            let fault = Fault::Unusable(words::makes_no_inputs());
            return Err(Part::Validator.fault(&validator.display().to_string(), fault));
        }
        Ok((setup, given))
    }

    /// The first validator on our header makes inputs, and any others guard them.
    fn add_validator_source(
        &self,
        problem: &mut Problem,
        programs: &Programs,
        all: &Validators,
    ) -> Result<()> {
        // Arguments may narrow what is valid, and a backward run passes none.
        let is_plain = |at| self.kattis.as_ref().is_none_or(|kattis| !kattis.has_arguments(at));
        if let Some(at) =
            (0..programs.len()).find(|&at| programs[at].is_on_our_header() && is_plain(at))
        {
            let mut others = all.clone();
            problem.validator = Some(others.0.remove(at));
            problem.sources.push(Box::new(ValidatorSource::learn(programs[at].clone(), others)?));
        }
        Ok(())
    }

    fn add_reference(&self, problem: &mut Problem, program: Arc<PartProgram>) -> Result<()> {
        if let Some(multiplier) = self.time_multiplier() {
            let derived =
                slowest(&program, &problem.samples)?.mul_f64(multiplier).as_secs_f64().ceil();
            problem.limits.time = problem.limits.time.max(Duration::from_secs_f64(derived));
        }
        let source = program.program.source();
        problem.constants = source.map(|source| Code::new(source).constants()).unwrap_or_default();
        if let Some((_, others)) = self.trusted.split_first() {
            let trusted =
                TrustedSolutions::new(program.clone(), self.recipes(others), &problem.samples);
            problem.trusted = Some(Box::new(trusted));
        }
        let search_time = self.search_time.or(problem.search_time).unwrap_or_default();
        let limits = self.reference_limits(problem.limits);
        problem.reference = Some(Box::new(ReferenceProgram::new(program, limits, search_time)));
        Ok(())
    }

    /// A tight limit is for the solution, and must not keep a brute force from answering.
    fn reference_limits(&self, stated: Limits) -> Limits {
        let (usual, asked) = (Problem::DEFAULT_LIMITS, Limits::new(0, self.megabytes.unwrap_or(0)));
        Limits {
            time: usual.time.max(stated.time).max(self.time_limit.unwrap_or_default()),
            memory: usual.memory.max(stated.memory).max(asked.memory),
        }
    }
}

/// The most time that `program` takes on any sample.
fn slowest(program: &PartProgram, samples: &[Sample]) -> Result<Duration> {
    samples.iter().try_fold(Duration::ZERO, |slowest, sample| {
        Ok(slowest.max(program.run(&part::job(&sample.input))?.0.usage.time))
    })
}

impl Setup {
    /// Where nothing else makes inputs, a format that the samples and the given input fit does.
    fn guess_format(&mut self, given: Option<&str>) {
        let samples = self.problem.samples.iter().map(|sample| sample.input.as_str());
        let Some(text) = format::guess(samples.chain(given)) else { return };
        let draft = FormatText { name: String::new(), text, samples: Vec::new() };
        if let Ok(named) = draft.parse(&[]) {
            let others = self.validators.clone();
            self.problem.sources.push(Box::new(FormatSource { named, others }));
            self.format =
                FormatNotes { guessed: true, shown: Some(draft.text), warnings: Vec::new() };
        }
    }
}

impl From<Problem> for Setup {
    fn from(problem: Problem) -> Self {
        Self { problem, format: FormatNotes::default(), validators: Validators::default() }
    }
}
