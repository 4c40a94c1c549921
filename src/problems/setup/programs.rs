//! Which programs a problem's files make, and the commands that need only a few of them.

use std::path::PathBuf;
use std::sync::Arc;

use super::Parts;
use crate::engine::{Checker, Part, Result, Validator};
use crate::problems::built::{self, Programs};
use crate::problems::checker::{CheckerProgram, Trimming};
use crate::problems::format::NamedFormat;
use crate::problems::part::{self, PartProgram};
use crate::problems::testlib;
use crate::problems::validator::{ValidatorProgram, Validators};
use crate::run::{Recipe, Runner};
use crate::text::Text;

impl Parts {
    /// Why `text`, exactly as it is, is not valid. Only the validators are built.
    pub(crate) fn objection(&self, runner: &Runner, text: &str) -> Result<Option<Text>> {
        let [programs] =
            built::all(runner, [(Part::Validator, self.recipes(self.validator_files()))])?;
        let validators = self.validators(&programs, &self.parsed_format()?);
        validators.0.iter().find_map(|it| it.check(text).transpose()).transpose()
    }

    /// The reference's answer to an input that the user gave.
    pub(crate) fn solve(&self, runner: &Runner, text: &str, name: &str) -> Result<String> {
        let [reference, validating] = built::all(
            runner,
            [
                (Part::Reference, self.recipes(self.reference.as_slice())),
                (Part::Validator, self.recipes(self.validator_files())),
            ],
        )?;
        let input = self.validators(&validating, &self.parsed_format()?).admit(
            text,
            Part::GivenInput,
            name,
        )?;
        let answer = |program: &Arc<PartProgram>| match program.run(&part::job(&input))? {
            (run, None) => Ok(run.output),
            (run, Some(ending)) => Err(program.failure(run, ending)),
        };
        reference.iter().map(answer).collect()
    }

    pub(super) fn recipes(&self, files: &[PathBuf]) -> Vec<Recipe> {
        files.iter().map(|path| part::recipe(path, self.contained)).collect()
    }

    pub(super) fn validator_files(&self) -> &[PathBuf] {
        self.kattis.as_ref().map_or(self.validator.as_slice(), |kattis| &kattis.input_validators)
    }

    pub(super) fn validators(
        &self,
        programs: &Programs,
        format: &Option<Arc<NamedFormat>>,
    ) -> Validators {
        let validator = |(at, program): (usize, &Arc<PartProgram>)| match &self.kattis {
            Some(kattis) => {
                Arc::new(kattis.input_validator(at, program.clone())) as Arc<dyn Validator>
            }
            None => Arc::new(ValidatorProgram(program.clone())),
        };
        let format = format.clone().map(|format| format as Arc<dyn Validator>);
        Validators(programs.iter().enumerate().map(validator).chain(format).collect())
    }

    pub(super) fn checker_recipes(&self) -> Vec<Recipe> {
        let Some(kattis) = &self.kattis else { return self.recipes(self.checker.as_slice()) };
        // A package's testlib is altered to be called in Kattis's way, so ours cannot stand in.
        self.recipes(&kattis.output_validators).into_iter().map(testlib::off_our_header).collect()
    }

    pub(super) fn checker(&self, mut programs: Programs) -> Box<dyn Checker> {
        match &self.kattis {
            Some(kattis) => kattis.checker(programs),
            None => match programs.pop() {
                Some(program) if self.is_a_folder => Box::new(Trimming(CheckerProgram(program))),
                Some(program) => Box::new(CheckerProgram(program)),
                None => Box::new(self.tokens),
            },
        }
    }
}
