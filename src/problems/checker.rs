//! A program as the checker, called as testlib's are.

use std::sync::Arc;

use super::part::{self, PartProgram};
use crate::engine::{BadEnding, Checker, Judgement, Result, crash};
use crate::run::Job;

const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

pub(super) struct CheckerProgram(pub Arc<PartProgram>);

impl Checker for CheckerProgram {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        let job = Job {
            arguments: FILES.map(String::from).into(),
            files: FILES.into_iter().zip([input, output, answer].map(str::as_bytes)).collect(),
            ..part::job("")
        };
        match self.0.run(&job)? {
            (_, None) => Ok(Judgement::Accepted),
            // Runtimes also exit with 1, on an uncaught exception.
            (run, Some(BadEnding::Exited(1 | 2))) if !crash::has_stack_trace(&run.errors) => {
                Ok(Judgement::Rejected(part::message(&run)))
            }
            (run, Some(ending)) => Err(self.0.failure(run, ending).on(input)),
        }
    }
}

/// A folder's checker. testcase.ac takes the blanks off the end of each line and of the text
/// before a checker sees them, and its checkers count on that. Others may count on the opposite.
pub(super) struct Trimming(pub CheckerProgram);

impl Checker for Trimming {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        let trimmed = |text: &str| {
            Vec::from_iter(text.trim_ascii_end().lines().map(str::trim_ascii_end)).join("\n")
        };
        let first = self.0.check(input, &trimmed(output), &trimmed(answer));
        if matches!(first, Ok(Judgement::Accepted)) {
            return first;
        }
        match self.0.check(input, output, answer) {
            Ok(judgement) if judgement == Judgement::Accepted || first.is_err() => Ok(judgement),
            _ => first,
        }
    }
}
