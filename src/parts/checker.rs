//! A program as the checker.

use std::path::PathBuf;
use std::sync::Arc;

use super::program::{self, PartProgram};
use crate::engine::{BadEnding, Checker, Result, crash};
use crate::judges::Judgement;
use crate::run::Job;

const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

#[derive(Clone)]
pub(crate) struct CheckerFile {
    pub path: PathBuf,
    pub convention: Convention,
}

/// How a checker is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Convention {
    /// With the input, the output and the answer. It rejects with 1 or 2.
    Testlib,
    /// The same. testcase.ac takes the blanks off the end of each line and of the text before a
    /// checker sees them, and its checkers count on that. Others may count on the opposite.
    Folder,
    /// With the input and the output alone. It rejects with any status but 0.
    Cph,
}

pub(crate) struct CheckerProgram {
    pub program: Arc<PartProgram>,
    pub convention: Convention,
}

impl CheckerProgram {
    fn ask(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        let is_cphs = self.convention == Convention::Cph;
        let names = &FILES[..if is_cphs { 2 } else { 3 }];
        let job = Job {
            arguments: names.iter().map(|&name| name.into()).collect(),
            files: names.iter().copied().zip([input, output, answer].map(str::as_bytes)).collect(),
            ..program::job("")
        };
        let (run, Some(ending)) = self.program.run(&job)? else { return Ok(Judgement::Accepted) };
        // Runtimes also exit with 1, on an uncaught exception.
        let rejects = matches!(ending, BadEnding::Exited(status) if status <= 2 || is_cphs)
            && !crash::has_stack_trace(&run.errors);
        if let Some(assertion) = crash::failed_assertion(&run.errors) {
            Ok(Judgement::Rejected(assertion))
        } else if rejects {
            Ok(Judgement::Rejected(program::message(&run)))
        } else {
            Err(self.program.failure(run, ending).on(input))
        }
    }
}

impl Checker for CheckerProgram {
    fn name(&self) -> &str {
        self.program.name()
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        if self.convention != Convention::Folder {
            return self.ask(input, output, answer);
        }
        let trimmed = |text: &str| {
            Vec::from_iter(text.trim_ascii_end().lines().map(str::trim_ascii_end)).join("\n")
        };
        let first = self.ask(input, &trimmed(output), &trimmed(answer));
        if matches!(first, Ok(Judgement::Accepted)) {
            return first;
        }
        match self.ask(input, output, answer) {
            Ok(judgement) if judgement == Judgement::Accepted || first.is_err() => Ok(judgement),
            _ => first,
        }
    }
}
