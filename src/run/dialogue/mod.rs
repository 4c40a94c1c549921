//! Two programs that talk: each reads what the other prints. All passes through here, to be noted.

mod transcript;
mod vigil;

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

pub(crate) use self::transcript::{Side, Transcript};
use self::vigil::Vigil;
use super::error::{Error, Result};
use super::job::{Ending, Job, Run};
use super::os::{self, Ends};
use super::program::Program;
use crate::syntax::is_a_record;

pub(crate) struct Dialogue {
    pub solution: Run,
    pub interactor: Run,
    pub transcript: Transcript,
    /// The side that ended first, or that was stopped first.
    pub first: Side,
    /// Whether each was waiting for the other.
    pub is_deadlocked: bool,
}

struct Table {
    vigil: Vigil,
    transcript: Transcript,
}

/// One program's part.
struct Speaker<'a> {
    side: Side,
    program: &'a Program,
    job: &'a Job<'a>,
    table: &'a Mutex<Table>,
}

impl Program {
    /// The solution is stopped once the interactor has ended in any way but the `accepting` one.
    pub(crate) fn talk_to(
        &self,
        job: &Job,
        (interactor, its_job): (&Program, &Job),
        accepting: Ending,
    ) -> Result<Dialogue> {
        let vigil = Vigil::new(job.limits.time, its_job.limits.time, accepting);
        let table = &Mutex::new(Table { vigil, transcript: Transcript::default() });
        let own = Speaker { side: Side::Solution, program: self, job, table };
        let other = Speaker { side: Side::Interactor, program: interactor, job: its_job, table };
        let pipe = || io::pipe().map_err(os::failed);
        let ((own_input, to_own), (other_input, to_other)) = (pipe()?, pipe()?);
        // Together they take one worker's turn, as only one of them works at a time.
        let (mut solution, interactor) = self.runner().pool.in_one_turn(job, || {
            thread::scope(|scope| {
                let speak = || other.speak(other_input, to_own);
                let thread =
                    thread::Builder::new().spawn_scoped(scope, speak).map_err(os::failed)?;
                let solution = own.speak(own_input, to_other);
                let interactor = thread.join().expect("speaking does not panic");
                Ok((solution?, interactor?))
            })
        })?;
        let table = own.table();
        // It may have ended by itself, once the interactor was stopped.
        if table.vigil.late == Some(Side::Solution) {
            solution.ending = Ending::Stalled;
        }
        let (first, is_deadlocked) = (table.vigil.first_to_end(), table.vigil.is_deadlocked);
        Ok(Dialogue {
            solution,
            interactor,
            transcript: table.transcript.clone(),
            first,
            is_deadlocked,
        })
    }
}

impl Speaker<'_> {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The `listener` sees the end of its input only after this side's end is noted. So what it
    /// does then is known to come second.
    fn speak(&self, input: PipeReader, listener: PipeWriter) -> Result<Run> {
        let spoken = thread::scope(|scope| {
            let (said, output) = io::pipe().map_err(os::failed)?;
            let relay = || self.relay(said, &listener);
            let relay = thread::Builder::new().spawn_scoped(scope, relay).map_err(os::failed)?;
            let is_to_stop = |activity| self.table().vigil.is_to_stop(self.side, activity);
            let run = self.program.run_between(self.job, Ends { input, output }, &is_to_stop);
            self.table().vigil.note_end(self.side, run.as_ref().ok().map(|it| it.ending));
            let (output, mut run) = (relay.join().expect("relaying does not panic"), run?);
            if output.len() as u64 > self.job.output_limit {
                run.ending = Ending::Flooded;
            }
            Ok::<_, Error>(Run { output: os::output_text(output), ..run })
        });
        spoken.inspect_err(|_| self.table().vigil.note_end(self.side, None))
    }

    /// Gives all that was said. The records of a trace are not passed on.
    fn relay(&self, said: PipeReader, mut listener: &PipeWriter) -> Vec<u8> {
        let (mut said, mut is_a_record) = (said.take(self.job.output_limit + 1), is_a_record());
        let (mut all, mut piece) = (Vec::new(), [0; 16 << 10]);
        while let Ok(length @ 1..) = said.read(&mut piece) {
            all.extend(&piece[..length]);
            let mut words = piece[..length].to_vec();
            // On a judge, the same program would end its lines without the carriage return.
            words.retain(|&byte| !(is_a_record(byte) || (cfg!(windows) && byte == b'\r')));
            let mut table = self.table();
            table.vigil.note_traffic();
            if table.vigil.late.is_none() {
                table.transcript.add(self.side, &words);
            }
            drop(table);
            // A listener that has ended hears nothing, and the speaker need not know.
            let _ = listener.write_all(&words);
        }
        all
    }
}
