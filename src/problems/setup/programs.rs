//! Which programs a problem's files make, and the commands that need only a few of them.

use std::path::PathBuf;
use std::sync::Arc;

use super::Parts;
use crate::engine::{Grading, Part, Result, Validator};
use crate::judges::{OnlineJudge, Standard};
use crate::parts::built::{self, Programs};
use crate::parts::checker::CheckerProgram;
use crate::parts::format::NamedFormat;
use crate::parts::program::{self, PartProgram};
use crate::parts::validator::{ValidatorProgram, Validators};
use crate::run::{Recipe, Runner, SourceLanguage};
use crate::testlib;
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
        let answer = |program: &Arc<PartProgram>| match program.run(&program::job(&input))? {
            (run, None) => Ok(run.output),
            (run, Some(ending)) => Err(program.failure(run, ending)),
        };
        reference.iter().map(answer).collect()
    }

    pub(super) fn recipes(&self, files: &[PathBuf]) -> Vec<Recipe> {
        let recipe = |path: &PathBuf| {
            let mut recipe =
                Recipe { allow_executable: true, ..self.settings.recipe(path, self.provider) };
            // The JVM skips every `assert` unless it is told, and so does a judge for a solution.
            let is_on_the_jvm = matches!(
                SourceLanguage::of(path),
                Some(SourceLanguage::Java | SourceLanguage::Kotlin)
            );
            recipe
                .flags
                .extend((is_on_the_jvm && !self.trusted.contains(path)).then(|| "-ea".into()));
            testlib::on_our_header(recipe)
        };
        files.iter().map(recipe).collect()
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
        match (&self.checker, &self.kattis) {
            (Some(checker), _) => self.recipes(std::slice::from_ref(&checker.path)),
            // A package's testlib is altered to be called in Kattis's way, so ours cannot stand in.
            (None, Some(kattis)) => self
                .recipes(&kattis.output_validators)
                .into_iter()
                .map(testlib::off_our_header)
                .collect(),
            (None, None) => Vec::new(),
        }
    }

    /// `programs` are those of [`Self::checker_recipes`], built.
    pub(super) fn grading(&self, programs: Programs) -> Grading {
        match (&self.checker, &self.kattis, programs.first()) {
            (Some(file), _, Some(program)) => Grading::by_checker(CheckerProgram {
                program: program.clone(),
                convention: file.convention,
            }),
            (_, Some(kattis), Some(_)) => kattis.grading(programs),
            _ => {
                let judge = self.settings.judge;
                let kattis = self.kattis.as_ref().filter(|_| judge == OnlineJudge::KATTIS);
                let standards =
                    kattis.and_then(|it| it.standards()).unwrap_or(vec![judge.standard]);
                let overridden = |it: Standard| it.overridden(self.tolerance, self.ignore_case);
                Grading::by(standards.into_iter().map(overridden).collect())
            }
        }
    }
}
