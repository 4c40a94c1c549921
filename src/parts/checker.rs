//! A program as the checker.

use std::path::PathBuf;
use std::sync::Arc;

use super::program::{self, PartProgram};
use super::validator::KATTIS_ACCEPTED;
use crate::engine::{BadEnding, Checker, Result};
use crate::judges::Judgement;
use crate::run::Job;
use crate::run::crash;

pub(super) const KATTIS_WRONG_ANSWER: i32 = 43;
const FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

#[derive(Clone)]
pub(crate) struct CheckerFile {
    /// An output must pass them all. Only a package has more than one.
    pub paths: Vec<PathBuf>,
    pub convention: Convention,
}

/// How a checker is called.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Convention {
    /// With the input, the output and the answer. It rejects with 1 or 2.
    Testlib,
    /// The same. testcase.ac takes the blanks off the end of each line and of the text before a
    /// checker sees them, and its checkers count on that. Others may count on the opposite.
    Folder,
    /// With the input and the output alone. It rejects with any status but 0.
    Cph,
    /// With the input, the answer, a folder for feedback, and the arguments of a group of tests. An
    /// output is wrong only if it would be in every group.
    Kattis(Vec<Vec<String>>),
}

impl Convention {
    pub(crate) fn of(self, path: PathBuf) -> CheckerFile {
        CheckerFile { paths: vec![path], convention: self }
    }
}

pub(crate) struct CheckerProgram {
    pub programs: Vec<Arc<PartProgram>>,
    pub convention: Convention,
}

impl CheckerProgram {
    fn ask_groups(
        &self,
        groups: &[Vec<String>],
        [input, output, answer]: [&str; 3],
    ) -> Result<Judgement> {
        let mut judgement = Judgement::Accepted;
        for arguments in groups {
            let names = ["input.txt", "answer.txt", "feedback/"];
            let job = Job {
                arguments: names.map(String::from).into_iter().chain(arguments.clone()).collect(),
                files: names.into_iter().zip([input, answer, ""].map(str::as_bytes)).collect(),
                collect: Some("feedback/judgemessage.txt"),
                ..program::job(output)
            };
            let mut objections =
                self.programs.iter().filter_map(|it| kattis_objection(it, &job).transpose());
            match objections.next().transpose().map_err(|error| error.on(input))? {
                Some(message) => judgement = Judgement::Rejected(message),
                None => return Ok(Judgement::Accepted),
            }
        }
        Ok(judgement)
    }

    fn ask(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        let is_cphs = self.convention == Convention::Cph;
        let names = &FILES[..if is_cphs { 2 } else { 3 }];
        let job = Job {
            arguments: names.iter().map(|&name| name.into()).collect(),
            files: names.iter().copied().zip([input, output, answer].map(str::as_bytes)).collect(),
            ..program::job("")
        };
        let (run, Some(ending)) = self.programs[0].run(&job)? else {
            return Ok(Judgement::Accepted);
        };
        // Runtimes also exit with 1, on an uncaught exception.
        let rejects = matches!(ending, BadEnding::Exited(status) if status <= 2 || is_cphs)
            && !crash::has_stack_trace(&run.errors);
        if let Some(assertion) = crash::failed_assertion(&run.errors) {
            Ok(Judgement::Rejected(assertion))
        } else if rejects {
            Ok(Judgement::Rejected(program::message(&run)))
        } else {
            Err(self.programs[0].failure(run, ending).on(input))
        }
    }
}

impl Checker for CheckerProgram {
    fn name(&self) -> &str {
        self.programs[0].name()
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement> {
        match &self.convention {
            Convention::Folder => {}
            Convention::Kattis(groups) => return self.ask_groups(groups, [input, output, answer]),
            _ => return self.ask(input, output, answer),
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

fn kattis_objection(checker: &PartProgram, job: &Job) -> Result<Option<String>> {
    match checker.run(job)? {
        (_, Some(BadEnding::Exited(KATTIS_ACCEPTED))) => Ok(None),
        (run, Some(BadEnding::Exited(KATTIS_WRONG_ANSWER))) => {
            let feedback = run.collected.as_deref().map(String::from_utf8_lossy);
            Ok(Some(feedback.map_or(program::message(&run), |text| text.trim().into())))
        }
        (run, ending) => Err(checker.failure(run, ending.unwrap_or(BadEnding::Exited(0)))),
    }
}
