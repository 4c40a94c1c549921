//! From a description to a problem that is ready to judge by.

use std::sync::Arc;
use std::time::Duration;

use super::description::Description;
use super::draft::Draft;
use super::folder::METADATA;
use super::statement::Statement;
use super::{samples, words};
use crate::backwards::ValidatorSource;
use crate::builtin;
use crate::choices::{Complexity, Input};
use crate::engine::{
    self, Family, Fault, Options, Part, Problem, Result, Sample, SampleOrigin, SmallInputs, Source,
};
use crate::parts::built::{self, Programs};
use crate::parts::deferred::Deferred;
use crate::parts::format::{FormatNotes, FormatSource, Role};
use crate::parts::generator::{self, Generator, GeneratorCall};
use crate::parts::program::PartProgram;
use crate::parts::reference::ReferenceProgram;
use crate::parts::tidy;
use crate::parts::trusted::TrustedSolutions;
use crate::parts::validator::Validators;
use crate::run::{Limits, MEGABYTE, Provider, Runner};
use crate::syntax::Code;

/// A problem, with what guards it against inputs from outside.
pub(crate) struct Setup {
    pub problem: Problem,
    pub format: FormatNotes,
    validators: Validators,
    /// The format that was read from a statement. It may be misread, so it turns nothing down.
    understood: Validators,
}

impl Description {
    /// Builds the programs side by side, and makes sure that they agree with the samples.
    pub(crate) fn set_up(&self, runner: &Runner, options: &Options) -> Result<Setup> {
        if self.files.interactor.is_none() {
            self.statement.iter().try_for_each(Statement::require_batch)?;
            if self.rules.is_interactive {
                return Err(Part::Statement.fault(METADATA, Fault::Unusable(words::interactive())));
            }
        }
        let format = self.parsed_format()?;
        let [checking, interacting] = self.grading_recipes();
        let [validating, reference, checkers, interactors] = built::all(
            runner,
            [self.validator_recipes(), self.reference_recipes(), checking, interacting],
        )?;
        let validators = self.validators(&validating, &format);
        let readers = validating.iter().chain(&reference).filter_map(|it| it.program.source());
        let mut problem = Problem {
            readers: readers.map(|source| Code::new(source).reads()).collect(),
            ..self.bare_problem(checkers, interactors)
        };
        if let Some(built_in) = self.built_in {
            problem = builtin::equip(problem, built_in);
        }
        for sample in &self.samples {
            let input = validators.admit(&sample.input, Part::Sample, &sample.name)?;
            problem.samples.push(Sample { input, ..sample.clone() });
        }
        if let Some(named) = format.clone() {
            named.require_inputs()?;
            let others = self.validators(&validating, &None);
            problem.sources.push(Box::new(FormatSource { named, others, role: Role::Whole }));
        }
        self.add_validator_source(&mut problem, &validating, &validators)?;
        if self.rules.has_no_input {
            problem.sources.push(Box::new(NoInput));
        }
        let format = format.map(|named| named.notes()).unwrap_or_default();
        let mut setup = Setup { problem, format, validators, understood: Validators::default() };
        if let Some(statement) = &self.statement {
            self.add_statement(&mut setup, statement)?;
        }
        let Setup { problem, validators, .. } = &mut setup;
        let single = self.files.single_generators.iter().map(|path| (path.clone().into(), true));
        for (call, single) in
            self.files.generators.iter().map(|call| (call.clone(), false)).chain(single)
        {
            self.add_generator(problem, (call, single), runner, validators)?;
        }
        match reference.into_iter().next() {
            // A dialogue has no answer, but a right solution shows that it can be passed.
            Some(program) if self.files.interactor.is_some() => {
                problem.trusted = Some(Box::new(TrustedSolutions::new(program, Vec::new(), &[])))
            }
            Some(program) => self.add_reference(problem, program, options)?,
            None => {}
        }
        engine::check_samples(problem)?;
        Ok(setup)
    }

    fn add_statement(&self, setup: &mut Setup, statement: &Statement) -> Result<()> {
        let problem = &setup.problem;
        let has_source = problem.sources.iter().flat_map(|it| it.families()).any(|it| it.count > 0);
        let role = match has_source {
            // A setter's validator knows better.
            true if self.provider == Provider::Folder => Role::Names,
            false if self.files.generators.is_empty() => Role::Whole,
            _ => Role::Partial,
        };
        if self.format.is_none() && !self.rules.has_no_input {
            let shown = problem.samples.iter().filter(|it| it.origin == SampleOrigin::Statement);
            let inputs = shown.map(|sample| sample.input.as_str());
            match Draft::new(Some(statement), inputs, &problem.readers, self.signature.as_ref()) {
                Some(draft) => {
                    if !self.has_validator() {
                        setup.understood.0.push(draft.format.clone());
                    }
                    self.add_draft(setup, draft, role);
                }
                None if role == Role::Names => {}
                None => setup.format.remarks.push(words::no_format_read()),
            }
            setup
                .format
                .remarks
                .extend(statement.remarks().into_iter().filter(|_| role != Role::Names));
        }
        setup.add_samples_of(statement)
    }

    /// The problem, and the input that the user gave by this name, tidied and checked.
    pub(crate) fn prepare(
        &self,
        runner: &Runner,
        options: &Options,
        given: Option<&(String, String)>,
    ) -> Result<(Setup, Option<String>)> {
        let mut setup = self.set_up(runner, options)?;
        let mut given = given
            .map(|(name, text)| setup.validators.admit(text, Part::GivenInput, name))
            .transpose()?;
        if let Some(text) = &mut given {
            match setup.understood.tidied(text)? {
                Ok(tidied) => *text = tidied,
                Err(Fault::Invalid { why, .. }) => {
                    setup.format.remarks.push(words::given_misfits(why))
                }
                Err(_) => {}
            }
        }
        let may_guess = !self.rules.has_full_tests || self.has_validator();
        if self.needs_the_setters_answers() {
            setup.problem.sources.clear();
        } else if may_guess
            && setup.problem.sources.is_empty()
            && (given.is_none() || options.shrink_given)
        {
            self.guess_format(&mut setup, given.as_deref());
        }
        setup.add_kept(&self.kept)?;
        let problem = &setup.problem;
        let is_barren = problem.sources.iter().flat_map(|it| it.families()).all(|it| it.count == 0);
        if given.is_none() && is_barren && problem.samples.is_empty() && !self.rules.has_no_input {
            if let Some(statement) = &self.statement {
                return Err(statement.unusable());
            } else if let Some(validator) = self.files.validators.first() {
                let fault = Fault::Unusable(words::makes_no_inputs());
                return Err(Part::Validator.fault(&validator.path.display().to_string(), fault));
            }
        }
        Ok((setup, given))
    }

    /// An interactor may read an answer file, which an input of whywa's would lack.
    fn needs_the_setters_answers(&self) -> bool {
        let has_an_answer =
            |it: &Sample| it.answer.as_ref().is_some_and(|it| !it.trim().is_empty());
        self.files.interactor.is_some()
            && self.rules.has_full_tests
            && self.samples.iter().any(has_an_answer)
    }

    /// Where nothing else makes inputs, a format that the samples and the given input fit does.
    fn guess_format(&self, setup: &mut Setup, given: Option<&str>) {
        let Problem { samples, readers, .. } = &setup.problem;
        let inputs = samples.iter().map(|sample| sample.input.as_str()).chain(given);
        if let Some(draft) = Draft::new(None, inputs, readers, self.signature.as_ref()) {
            self.add_draft(setup, draft, Role::Whole);
        }
    }

    fn add_draft(&self, setup: &mut Setup, draft: Draft, role: Role) {
        // A draft has the right types anyway, so only the problem's own validators guard it.
        let guards =
            if self.has_validator() { setup.validators.clone() } else { Validators::default() };
        let notes = draft.add_to(&mut setup.problem, &guards, role);
        setup.format = FormatNotes { remarks: std::mem::take(&mut setup.format.remarks), ..notes };
    }

    /// The first validator on our header makes inputs, and any others guard them.
    fn add_validator_source(
        &self,
        problem: &mut Problem,
        programs: &Programs,
        all: &Validators,
    ) -> Result<()> {
        // Arguments may narrow what is valid, and a backward run passes none.
        let is_plain = |at: usize| self.files.validators[at].groups.iter().all(Vec::is_empty);
        if let Some(at) =
            (0..programs.len()).find(|&at| programs[at].is_on_our_header() && is_plain(at))
        {
            let mut others = all.clone();
            problem.validator = Some(others.0.remove(at));
            problem.sources.push(Box::new(ValidatorSource::learn(programs[at].clone(), others)?));
        }
        Ok(())
    }

    /// A folder's is deferred. One that the user names is built at once, so that its errors show.
    fn add_generator(
        &self,
        problem: &mut Problem,
        (call, single): (GeneratorCall, bool),
        runner: &Runner,
        validators: &Validators,
    ) -> Result<()> {
        let beside = call.path.with_file_name(samples::file_name(&call.path) + ".out");
        let recipe = generator::recipe(self.recipe(&call.path));
        let (families, is_a_folders) =
            (generator::families(&recipe, single), self.provider == Provider::Folder);
        let (runner, validators) = (runner.clone(), validators.clone());
        let build = move || {
            let program = PartProgram::build(&runner, Part::Generator, &recipe)?;
            let mut generator = Generator::new(program.into(), validators.clone());
            (generator.single, generator.may_slip) = (single, is_a_folders && !single);
            generator.arguments.clone_from(&call.arguments);
            Ok(generator)
        };
        if single
            && beside.is_file()
            && let Some(sample) = build()?.as_sample(samples::text(&beside)?)?
        {
            problem.samples.push(sample);
        } else if is_a_folders {
            problem.sources.push(Box::new(Deferred::new(families, build)));
        } else {
            problem.sources.push(Box::new(build()?));
        }
        Ok(())
    }

    fn add_reference(
        &self,
        problem: &mut Problem,
        program: Arc<PartProgram>,
        options: &Options,
    ) -> Result<()> {
        let source = program.program.source();
        problem.constants = source.map(|source| Code::new(source).constants()).unwrap_or_default();
        if let Some((_, others)) = self.files.trusted.split_first() {
            let recipes = others.iter().map(|path| self.recipe(path)).collect();
            let trusted = TrustedSolutions::new(program.clone(), recipes, &problem.samples);
            if let Some(multiplier) = self.rules.time_multiplier {
                let derived = trusted.slowest(&problem.samples)?.mul_f64(multiplier);
                let whole = Duration::from_secs_f64(derived.as_secs_f64().ceil());
                problem.limits.time = problem.limits.time.max(whole);
            }
            problem.trusted = Some(Box::new(trusted));
        }
        // A tight limit is for the solution, and must not keep a brute force from answering.
        let (usual, stated) = (Problem::DEFAULT_LIMITS, problem.limits);
        let limits = Limits {
            time: usual.time.max(stated.time).max(options.time_limit.unwrap_or_default()),
            memory: usual.memory.max(stated.memory).max(options.megabytes.unwrap_or(0) * MEGABYTE),
        };
        let search_time = options.budget.time.or(problem.search_time).unwrap_or_default();
        problem.oracle = Some(Box::new(ReferenceProgram::new(program, limits, search_time)));
        Ok(())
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
    fn guards(&self) -> Validators {
        Validators([&self.validators.0[..], &self.understood.0].concat())
    }

    /// The user may have mended the format since they were found, or thrown out the reference that
    /// gave their answers.
    fn add_kept(&mut self, tests: &[Sample]) -> Result<()> {
        let guards = self.guards();
        for test in tests {
            match guards.tidied(&test.input)? {
                Ok(input) if self.problem.samples.iter().any(|it| it.input == input) => {}
                Ok(input) => {
                    self.problem.samples.push(Sample { input, answer: None, ..test.clone() });
                }
                Err(_) => self.format.remarks.push(words::kept_misfits(&test.name)),
            }
        }
        Ok(())
    }

    /// Those that it does not have yet. They are valid, whatever a format or a validator says.
    fn add_samples_of(&mut self, statement: &Statement) -> Result<()> {
        let guards = self.guards();
        for mut sample in statement.samples() {
            let tidy = tidy::blanks(&sample.input);
            let is_same = |known: &&mut Sample| tidy::blanks(&known.input) == tidy;
            if let Some(known) = self.problem.samples.iter_mut().find(is_same) {
                known.answer = known.answer.take().or(sample.answer);
                continue;
            }
            match guards.tidied(&sample.input)? {
                Ok(tidied) => sample.input = tidied,
                Err(Fault::Invalid { validator, why }) => {
                    self.format.remarks.push(words::sample_misfits(&sample.name, validator, why));
                }
                Err(_) => {}
            }
            self.problem.samples.push(sample);
        }
        Ok(())
    }
}
