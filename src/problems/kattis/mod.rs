//! A Kattis package's validators, called as the specification says.
//!
//! Groups of tests may give them different arguments. An input that whywa makes belongs to no
//! group, so it is valid if it would be in any, and an output is wrong only if it would be in all.

mod flags;

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::{BadEnding, Checker, Grading, Result, Validator};
use crate::judges::{Judgement, Standard};
use crate::parts::program::{self, PartProgram};
use crate::parts::validator::objection_of;
use crate::run::Job;
use crate::text::Text;

const ACCEPTED: i32 = 42;
const WRONG_ANSWER: i32 = 43;

/// The arguments of each group of tests.
type Groups = Vec<Vec<String>>;

pub(crate) struct Judging {
    pub input_validators: Vec<PathBuf>,
    pub output_validators: Vec<PathBuf>,
    /// For each input validator.
    pub input_arguments: Vec<Groups>,
    pub output_arguments: Groups,
    /// If no time limit is stated, it is so many times what an accepted solution takes.
    pub time_multiplier: Option<f64>,
}

impl Judging {
    pub(super) fn input_validator(&self, at: usize, program: Arc<PartProgram>) -> InputValidator {
        InputValidator { program, groups: self.input_arguments[at].clone() }
    }

    pub(super) fn has_arguments(&self, at: usize) -> bool {
        self.input_arguments[at].iter().any(|arguments| !arguments.is_empty())
    }

    /// `programs` are the output validators, built.
    pub(super) fn grading(&self, programs: Vec<Arc<PartProgram>>) -> Grading {
        Grading::by_checker(OutputValidators { programs, groups: self.output_arguments.clone() })
    }

    /// The default validator's, for each group. None if it does not know their arguments.
    pub(super) fn standards(&self) -> Option<Vec<Standard>> {
        let standard = |arguments: &Vec<String>| flags::comparison(arguments).map(Standard::stated);
        self.output_arguments.iter().map(standard).collect()
    }
}

pub(super) struct InputValidator {
    program: Arc<PartProgram>,
    groups: Groups,
}

impl Validator for InputValidator {
    fn name(&self) -> Text {
        Text::of(self.program.name())
    }

    fn check(&self, input: &str) -> Result<Option<Text>> {
        // A package's own testlib is altered to exit with 42, and ours is not.
        let accepted =
            if self.program.is_on_our_header() { &[0, ACCEPTED][..] } else { &[ACCEPTED] };
        let mut objection = None;
        for arguments in &self.groups {
            let job = Job { arguments: arguments.clone(), ..program::job(input) };
            objection = objection_of(&self.program, &job, accepted)?;
            if objection.is_none() {
                break;
            }
        }
        Ok(objection)
    }
}

struct OutputValidators {
    programs: Vec<Arc<PartProgram>>,
    groups: Groups,
}

impl Checker for OutputValidators {
    fn name(&self) -> &str {
        self.programs.first().map_or("", |program| program.name())
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        let mut judgement = Judgement::Accepted;
        for arguments in &self.groups {
            let names = ["input.txt", "answer.txt", "feedback/"];
            let job = Job {
                arguments: names.map(String::from).into_iter().chain(arguments.clone()).collect(),
                files: names.into_iter().zip([input, answer, ""].map(str::as_bytes)).collect(),
                collect: Some("feedback/judgemessage.txt"),
                ..program::job(output)
            };
            let mut judgements = self.programs.iter().map(|program| ask(program, &job));
            let objection = judgements.find(|it| !matches!(it, Ok(Judgement::Accepted)));
            match objection.transpose().map_err(|error| error.on(input))? {
                Some(objection) => judgement = objection,
                None => return Ok(Judgement::Accepted),
            }
        }
        Ok(judgement)
    }
}

fn ask(program: &PartProgram, job: &Job) -> Result<Judgement> {
    match program.run(job)? {
        (_, Some(BadEnding::Exited(ACCEPTED))) => Ok(Judgement::Accepted),
        (run, Some(BadEnding::Exited(WRONG_ANSWER))) => {
            let feedback = run.collected.as_deref().map(String::from_utf8_lossy);
            Ok(Judgement::Rejected(
                feedback.map_or(program::message(&run), |text| text.trim().into()),
            ))
        }
        (run, ending) => Err(program.failure(run, ending.unwrap_or(BadEnding::Exited(0)))),
    }
}
