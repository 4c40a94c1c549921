//! A program as the interactor.

use std::sync::Arc;

use super::checker::{CheckerProgram, Convention, KATTIS_WRONG_ANSWER};
use super::program::{self, PartProgram};
use super::validator::KATTIS_ACCEPTED;
use crate::engine::{BadEnding, Checker, Interactor, Result};
use crate::judges::Judgement;
use crate::run::{Dialogue, Ending, Job, Program, Side, crash};

pub(crate) struct InteractorProgram {
    pub program: Arc<PartProgram>,
    pub convention: Convention,
    /// It judges what a testlib interactor has written to `tout`.
    pub checker: Option<CheckerProgram>,
}

impl Interactor for InteractorProgram {
    fn talk(&self, solution: &Program, job: &Job, answer: &str) -> Result<(Dialogue, Judgement)> {
        let (names, collect, accepting, more) = match &self.convention {
            Convention::Kattis(groups) => {
                let names = ["input.txt", "answer.txt", "feedback/"];
                (names, "feedback/judgemessage.txt", KATTIS_ACCEPTED, groups.first().cloned())
            }
            _ => (["input.txt", "output.txt", "answer.txt"], "output.txt", 0, None),
        };
        let contents = |name| match name {
            "input.txt" => (name, job.input.as_bytes()),
            "answer.txt" => (name, answer.as_bytes()),
            _ => (name, &[][..]),
        };
        let its_job = Job {
            arguments: names
                .map(String::from)
                .into_iter()
                .chain(more.unwrap_or_default())
                .collect(),
            files: names.map(contents).into(),
            collect: Some(collect),
            ..program::job("")
        };
        let dialogue =
            solution.talk_to(job, (&self.program.program, &its_job), Ending::Exited(accepting))?;

        let run = &dialogue.interactor;
        let left = run.collected.as_deref().map(String::from_utf8_lossy).unwrap_or_default();
        let rejects = |status| {
            if accepting == 0 { [1, 2].contains(&status) } else { status == KATTIS_WRONG_ANSWER }
        };
        let is_cut_off = dialogue.first == Side::Solution
            && (BadEnding::of(&dialogue.solution, job).is_some()
                || run.ending == Ending::Exited(1));
        let said = || crash::reason(&run.errors).unwrap_or(run.errors.trim_ascii()).to_owned();
        let judgement = match (run.ending, crash::failed_assertion(&run.errors)) {
            (Ending::Exited(status), _) if status == accepting => match &self.checker {
                Some(checker) => checker.check(job.input, &left, answer)?,
                None => Judgement::Accepted,
            },
            (_, Some(assertion)) => Judgement::Rejected(assertion),
            // Runtimes also exit with 1, on an uncaught exception.
            (Ending::Exited(status), _)
                if rejects(status) && !crash::has_stack_trace(&run.errors) =>
            {
                let is_feedback = accepting != 0 && !left.is_empty();
                Judgement::Rejected(
                    if is_feedback { left.trim() } else { run.errors.trim() }.into(),
                )
            }
            // Any reader may stumble where the solution has stopped talking.
            _ if is_cut_off => Judgement::Rejected(said()),
            _ => {
                let ending = BadEnding::of(run, &its_job).unwrap_or(BadEnding::Exited(0));
                return Err(self.program.failure(run.clone(), ending).on(job.input));
            }
        };
        Ok((dialogue, judgement))
    }
}
