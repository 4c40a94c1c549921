//! How a description's files are built, and the commands that need only a few of them.

use std::path::PathBuf;
use std::sync::Arc;

use super::description::Description;
use super::draft::Draft;
use crate::engine::{Part, Result, Validator};
use crate::parts::built::{self, Programs};
use crate::parts::format::NamedFormat;
use crate::parts::program::{self, PartProgram};
use crate::parts::validator::{ValidatorProgram, Validators};
use crate::run::{Recipe, Runner};
use crate::syntax::SourceLanguage;
use crate::testlib;
use crate::text::Text;

impl Description {
    /// Why `text`, exactly as it is, is not valid. Only the validators are built.
    pub(crate) fn objection(&self, runner: &Runner, text: &str) -> Result<Option<Text>> {
        let [programs] = built::all(runner, [self.validator_recipes()])?;
        let format = self.parsed_format()?.or_else(|| Some(self.stand_in()?.format));
        let validators = self.validators(&programs, &format);
        if let Some(statement) =
            self.statement.as_ref().filter(|_| format.is_none() && programs.is_empty())
        {
            return Err(statement.unusable());
        }
        validators.0.iter().find_map(|it| it.check(text).transpose()).transpose()
    }

    /// The reference's answer to an input that the user gave.
    pub(crate) fn solve(&self, runner: &Runner, text: &str, name: &str) -> Result<String> {
        let [reference, validating] =
            built::all(runner, [self.reference_recipes(), self.validator_recipes()])?;
        let validators = self.validators(&validating, &self.parsed_format()?);
        let input = validators.admit(text, Part::GivenInput, name)?;
        let answer = |reference: &Arc<PartProgram>| match reference.run(&program::job(&input))? {
            (run, None) => Ok(run.output),
            (run, Some(ending)) => Err(reference.failure(run, ending)),
        };
        reference.iter().map(answer).collect()
    }

    pub(crate) fn format_warnings(&self) -> Vec<Text> {
        match (self.parsed_format().ok().flatten(), self.statement.as_ref().zip(self.stand_in())) {
            (Some(format), _) => format.notes().warnings,
            (_, Some((statement, draft))) => [statement.remarks(), draft.warnings()].concat(),
            _ => Vec::new(),
        }
    }

    /// The statement's format, if nothing else says what is valid.
    pub(super) fn stand_in(&self) -> Option<Draft> {
        Draft::new(
            Some(self.statement.as_ref().filter(|_| !self.has_validator())?),
            [],
            &[],
            self.signature.as_ref(),
        )
    }

    pub(super) fn parsed_format(&self) -> Result<Option<Arc<NamedFormat>>> {
        self.format
            .as_ref()
            .map(|text| text.parse(&self.samples, self.signature.as_ref()))
            .transpose()
    }

    pub(super) fn recipe(&self, path: &PathBuf) -> Recipe {
        let mut recipe =
            Recipe { allow_executable: true, ..self.settings.recipe(path, self.provider) };
        // The JVM skips every `assert` unless it is told, and so does a judge for a solution.
        let is_on_the_jvm =
            matches!(SourceLanguage::of(path), Some(SourceLanguage::Java | SourceLanguage::Kotlin));
        recipe
            .flags
            .extend((is_on_the_jvm && !self.files.trusted.contains(path)).then(|| "-ea".into()));
        if self.files.reference.iter().chain(&self.files.trusted).any(|it| it == path) {
            recipe.calling = self.calling(Some(path), true);
        }
        testlib::on_our_header(recipe)
    }

    pub(super) fn reference_recipes(&self) -> (Part, Vec<Recipe>) {
        (Part::Reference, self.files.reference.iter().map(|path| self.recipe(path)).collect())
    }

    pub(super) fn validator_recipes(&self) -> (Part, Vec<Recipe>) {
        (
            Part::Validator,
            self.files.validators.iter().map(|file| self.recipe(&file.path)).collect(),
        )
    }

    /// `programs` are those of [`Self::validator_recipes`], built.
    pub(super) fn validators(
        &self,
        programs: &Programs,
        format: &Option<Arc<NamedFormat>>,
    ) -> Validators {
        let programs = programs.iter().cloned().zip(self.files.validators.clone());
        let programs = programs
            .map(|(program, file)| Arc::new(ValidatorProgram(program, file)) as Arc<dyn Validator>);
        // A format checks the types itself.
        let types =
            self.signature.clone().filter(|_| self.format.is_none()).map(|it| Arc::new(it) as _);
        Validators(programs.chain(format.clone().map(|format| format as _)).chain(types).collect())
    }
}
