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
