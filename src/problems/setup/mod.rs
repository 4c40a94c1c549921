//! A problem from the parts that the user names, or that a folder holds.

mod programs;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::cph::Cph;
use super::kattis::Judging;
use super::{samples, words};
use crate::backwards::ValidatorSource;
use crate::choices::{Complexity, Input};
use crate::engine::code::Code;
use crate::engine::{self, Family, Fault, Part, Problem, Result, Sample, SmallInputs, Source};
use crate::parts::built::{self, Programs};
use crate::parts::checker::CheckerFile;
use crate::parts::format::{self, FormatNotes, FormatSource, FormatText, NamedFormat};
use crate::parts::generator::{self, Generator, GeneratorCall};
use crate::parts::program::PartProgram;
use crate::parts::reference::ReferenceProgram;
use crate::parts::trusted::TrustedSolutions;
use crate::parts::validator::Validators;
use crate::run::{Limits, Provider, Runner, Settings};
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Parts {
    pub reference: Option<PathBuf>,
    /// Solutions that the judge accepts. If there are any, the first is the reference.
    pub trusted: Vec<PathBuf>,
    pub format: Option<FormatText>,
    pub generators: Vec<GeneratorCall>,
    /// Each prints one fixed input.
    pub single_generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<CheckerFile>,
    /// What the user says of comparing, over what the judge does.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    /// Whether it is known that no input has several right answers.
    pub has_one_answer: bool,
    /// Whether the empty input is the only one.
    pub has_no_input: bool,
    /// A Kattis package's validators.
    pub kattis: Option<Judging>,
    pub samples: Vec<Sample>,
    /// The problem's own, if it states any.
    pub limits: Option<Limits>,
    /// A folder's programs are someone else's, and the user cannot be asked to mend a rare slip.
    pub provider: Provider,
    pub settings: Settings,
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
        if !self.gives_inputs() {
            self.samples = cph.samples();
        }
        self.settings.judge = cph.judge().unwrap_or(self.settings.judge);
        self.limits = Some(cph.limits(Problem::DEFAULT_LIMITS));
        self.checker = cph.checker(solution);
        Ok(vec![cph.path])
    }

    /// The sources of its programs.
    pub(crate) fn programs(&self) -> Vec<PathBuf> {
        let generators =
            self.generators.iter().map(|call| &call.path).chain(&self.single_generators);
        let checkers = self.checker.iter().map(|checker| &checker.path);
        let others = self.reference.iter().chain(&self.trusted).chain(self.validator_files());
        generators.chain(checkers).chain(others).cloned().collect()
    }

    pub(crate) fn gives_inputs(&self) -> bool {
        let generates = !(self.generators.is_empty() && self.single_generators.is_empty());
        generates || self.has_no_input || !self.samples.is_empty() || self.has_validator()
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
        let generator_files = Vec::from_iter(self.generators.iter().map(|call| call.path.clone()));
        let [reference, checkers, validating, generators, single_generators] = built::all(
            runner,
            [
                (Part::Reference, self.recipes(self.reference.as_slice())),
                (Part::Checker, self.checker_recipes()),
                (Part::Validator, self.recipes(self.validator_files())),
                (Part::Generator, generating(&generator_files)),
                (Part::Generator, generating(&self.single_generators)),
            ],
        )?;
        let validators = self.validators(&validating, &format);
        let mut problem = Problem::new(self.grading(checkers));
        problem.has_one_answer = self.has_one_answer;
        problem.limits = self.limits.unwrap_or(problem.limits);
        problem.has_own_limits = self.limits.is_some();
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
        if self.has_no_input {
            problem.sources.push(Box::new(NoInput));
        }
        for (program, call) in generators.into_iter().zip(&self.generators) {
            let mut generator = Generator::new(program, validators.clone());
            generator.arguments.clone_from(&call.arguments);
            generator.may_slip = self.provider == Provider::Folder;
            problem.sources.push(Box::new(generator));
        }
        for (program, path) in single_generators.into_iter().zip(&self.single_generators) {
            let generator = Generator::new(program, validators.clone()).single();
            let beside = path.with_file_name(samples::file_name(path) + ".out");
            let answer = beside.is_file().then(|| samples::text(&beside)).transpose()?;
            match answer.map_or(Ok(None), |answer| generator.as_sample(answer))? {
                Some(sample) => problem.samples.push(sample),
                None => problem.sources.push(Box::new(generator)),
            }
        }
        if let Some(program) = reference.into_iter().next() {
            self.add_reference(&mut problem, program)?;
        }
        engine::check_samples(&mut problem)?;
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
            && !self.has_no_input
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
        let source = program.program.source();
        problem.constants = source.map(|source| Code::new(source).constants()).unwrap_or_default();
        if let Some((_, others)) = self.trusted.split_first() {
            let trusted =
                TrustedSolutions::new(program.clone(), self.recipes(others), &problem.samples);
            if let Some(multiplier) = self.time_multiplier() {
                let derived = trusted.slowest(&problem.samples)?.mul_f64(multiplier);
                let whole = Duration::from_secs_f64(derived.as_secs_f64().ceil());
                problem.limits.time = problem.limits.time.max(whole);
            }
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

/// For a problem that reads nothing.
struct NoInput;

impl Source for NoInput {
    fn families(&self) -> Vec<Family> {
        Vec::new()
    }

    fn make(&self, _family: usize, _index: u64, _seed: u64) -> Result<Option<Input>> {
        Ok(None)
    }

    fn small_inputs(&self) -> SmallInputs {
        SmallInputs { inputs: vec![String::new()], complete_below: Complexity::ENDLESS }
    }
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
            self.problem.is_exact = false;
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
