//! A program as the reference. It may be a brute force.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::program::PartProgram;
use crate::Lang;
use crate::choices::{Complexity, fingerprint};
use crate::engine::{Answer, Oracle, Patience, Reach, Result, Verdict};
use crate::run::crash;
use crate::run::{Job, Limits, MEGABYTE, Program};

const OUTPUT_LIMIT: u64 = 256 * MEGABYTE;
/// Answers are kept for the next solution of a class, and for inputs that run twice.
const KEPT_BYTES: usize = 64 << 20;

pub(crate) struct ReferenceProgram {
    program: Arc<PartProgram>,
    limits: Limits,
    search_time: Duration,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    reach: Reach,
    /// By the input's length and fingerprint, each with the time that the reference had for it, and
    /// whether a server gave it.
    answers: HashMap<(usize, u64), (Answer, Duration, bool)>,
    kept_bytes: usize,
    written_file: Option<String>,
}

impl ReferenceProgram {
    /// `limits` are the problem's, before the language's allowance.
    pub(crate) fn new(program: Arc<PartProgram>, limits: Limits, search_time: Duration) -> Self {
        let limits = program.program.with_allowance(limits);
        Self { program, limits, search_time, memory: Mutex::default() }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("nothing panics while it holds this")
    }
}

impl Oracle for ReferenceProgram {
    fn name(&self) -> &str {
        self.program.name()
    }

    fn answer(&self, input: &str, patience: Patience) -> Result<Answer> {
        let (key, complexity) = ((input.len(), fingerprint(input)), Complexity::of(input));
        let memory = self.memory();
        let time = memory.reach.time(patience, self.limits.time, self.search_time);
        // An answer that a report rests on comes from a new process.
        let fresh = patience >= Patience::Sure;
        match memory.answers.get(&key) {
            Some((Answer::TooHeavy, tried, _)) if *tried < time => {}
            Some((Answer::Output(_), _, true)) if fresh => {}
            Some((answer, ..)) => return Ok(answer.clone()),
            None => {}
        }
        if memory.reach.is_beyond(complexity, patience) {
            return Ok(Answer::TooHeavy);
        }
        drop(memory);

        let job = Job {
            output_limit: OUTPUT_LIMIT,
            fresh,
            ..Job::new(input, Limits { time, ..self.limits })
        };
        let (run, ending) = self.program.run(&job)?;
        let has_crashed = match ending {
            Some(ending) => ending.verdict() == Verdict::RuntimeError,
            None => crash::has_lost_a_thread(&run.errors),
        };
        if let Some(ending) =
            ending.filter(|_| has_crashed && self.program.may_have_been_refused(&run))
        {
            return Err(self.program.failure(run, ending).on(input));
        }
        let mut memory = self.memory();
        let bytes = run.output.len() + run.errors.len() + size_of::<Answer>();
        memory.written_file = memory.written_file.take().or(run.written.clone());
        let answer = if ending.is_none() && !has_crashed {
            memory.reach.note_answer(complexity, run.usage.time);
            Answer::Output(run.output.trim_start_matches('\u{feff}').into())
        } else if !has_crashed || crash::is_out_of_stack(&run) {
            memory.reach.note_too_heavy(complexity, patience);
            Answer::TooHeavy
        } else if crash::is_on_purpose(&run, self.program.program.source()) {
            Answer::Refused(run.errors)
        } else if run.errors.trim_ascii().is_empty() {
            Answer::Crashed(
                ending.map(|it| it.text().get(Lang::English).into()).unwrap_or_default(),
            )
        } else {
            Answer::Crashed(run.errors)
        };
        if memory.kept_bytes + bytes <= KEPT_BYTES || memory.answers.contains_key(&key) {
            memory.kept_bytes += bytes;
            memory.answers.insert(key, (answer.clone(), time, run.served));
        }
        Ok(answer)
    }

    fn program(&self) -> Option<&Program> {
        Some(&self.program.program)
    }

    fn has_answered(&self) -> bool {
        self.memory().reach.has_answers()
    }

    fn written_file(&self) -> Option<String> {
        self.memory().written_file.clone()
    }
}
