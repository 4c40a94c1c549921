//! What stands between an input from outside and the solution.

use std::path::PathBuf;
use std::sync::Arc;

use super::program::{self, PartProgram};
use super::{tidy, words};
use crate::choices::Input;
use crate::engine::{BadEnding, Fault, Part, Result, Validator};
use crate::run::Job;
use crate::signature::Signature;
use crate::text::Text;

/// What Kattis's validators exit with on a valid input.
pub(super) const KATTIS_ACCEPTED: i32 = 42;

/// An input must pass them all.
#[derive(Clone, Default)]
pub(crate) struct Validators(pub Vec<Arc<dyn Validator>>);

impl Validators {
    /// The first objection to `input`, if there is one.
    pub(crate) fn objection(&self, input: &str) -> Result<Option<Fault>> {
        for validator in &self.0 {
            if let Some(why) = validator.check(input)? {
                return Ok(Some(Fault::Invalid { validator: validator.name(), why }));
            }
        }
        Ok(None)
    }

    /// An input that was made, unless there is an objection to it.
    pub(crate) fn guard(&self, input: Option<Input>) -> Result<Option<Input>> {
        let Some(input) = input else { return Ok(None) };
        Ok(self.objection(&input.text)?.is_none().then_some(input))
    }

    /// `text`, tidied as far as it must be to pass; or the objection to its tidiest form.
    pub(crate) fn tidied(&self, text: &str) -> Result<std::result::Result<String, Fault>> {
        let mut first_fault = None;
        for form in tidy::forms(text) {
            match self.objection(&form)? {
                None => return Ok(Ok(form)),
                Some(fault) if form == tidy::blanks(text) => first_fault = Some(fault),
                Some(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        Ok(Err(first_fault.expect("there is always a form")))
    }

    /// Like [`Self::tidied`], for a text that `part` must get right.
    pub(crate) fn admit(&self, text: &str, part: Part, name: &str) -> Result<String> {
        self.tidied(text)?.map_err(|fault| part.fault(name, fault).on(text))
    }
}

impl Validator for Signature {
    fn name(&self) -> Text {
        words::signature()
    }

    fn check(&self, input: &str) -> Result<Option<Text>> {
        Ok(self.arguments(input).err())
    }
}

/// A program that exits with 0 or 42 on a valid input.
#[derive(Clone)]
pub(crate) struct ValidatorFile {
    pub path: PathBuf,
    /// The arguments of each group of tests. An input that whywa makes belongs to none, so it is
    /// valid if it would be in any.
    pub groups: Vec<Vec<String>>,
    /// Whether 0 turns an input down, as it does for Kattis.
    pub needs_42: bool,
}

impl From<PathBuf> for ValidatorFile {
    fn from(path: PathBuf) -> Self {
        Self { path, groups: vec![Vec::new()], needs_42: false }
    }
}

pub(crate) struct ValidatorProgram(pub Arc<PartProgram>, pub ValidatorFile);

impl Validator for ValidatorProgram {
    fn name(&self) -> Text {
        Text::of(self.0.name())
    }

    fn check(&self, input: &str) -> Result<Option<Text>> {
        let (Self(program, file), mut objection) = (self, None);
        // A package's own testlib is altered to exit with 42, and ours is not.
        let accepting = if file.needs_42 && !program.is_on_our_header() {
            &[KATTIS_ACCEPTED][..]
        } else {
            &[0, KATTIS_ACCEPTED]
        };
        for arguments in &file.groups {
            let job = Job { arguments: arguments.clone(), ..program::job(input) };
            objection = objection_of(program, &job, accepting)?;
            if objection.is_none() {
                break;
            }
        }
        Ok(objection)
    }
}

/// What a validator has against the job's input, unless it exits with a status that is `accepting`.
fn objection_of(program: &PartProgram, job: &Job, accepting: &[i32]) -> Result<Option<Text>> {
    let (run, ending) = program.run(job)?;
    let message = program::message(&run);
    match ending.unwrap_or(BadEnding::Exited(0)) {
        BadEnding::Exited(status) if accepting.contains(&status) => Ok(None),
        BadEnding::Exited(status) if message.is_empty() => {
            Ok(Some(words::rejected_by_status(status)))
        }
        // A failed `assert` is a signal in C.
        BadEnding::Exited(_) | BadEnding::Signalled(_) if !message.is_empty() => {
            Ok(Some(Text::of(message)))
        }
        ending => Err(program.failure(run, ending).on(job.input)),
    }
}
