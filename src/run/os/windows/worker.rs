//! Starting a task's process, and watching it to its end.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::job_object::{self, JobObject};
use super::{capture, files, processes, stack, status};
use crate::run::error::{Error, Result};
use crate::run::job::{Ending, Run};
use crate::run::limits::{Limits, Usage};
use crate::run::os::stopwatch::Stopwatch;
use crate::run::os::{KEPT_ERRORS, Owner, Task, failed, not_started};

/// How often a run is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(50);

pub(in crate::run) struct Worker {
    input: File,
    /// The runner's folder. An executable in it was built by whywa.
    scratch: PathBuf,
}

impl Worker {
    pub(in crate::run) fn start(folder: &Path) -> Result<Self> {
        // An open file keeps its name on Windows, so it must stay out of the run's own folder.
        let scratch = folder.parent().unwrap_or(folder).to_owned();
        Ok(Self { input: tempfile::tempfile_in(&scratch).map_err(failed)?, scratch })
    }

    /// Ends the run as soon as `go_on` fails.
    pub(in crate::run) fn run(
        &mut self,
        task: &Task,
        input: &[u8],
        go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Run> {
        let program = self.program(task).map_err(|error| not_started(task, error))?;
        let mut command = command(task, &program);
        command.stdin(self.offer(input).map_err(failed)?);
        let job = JobObject::new().map_err(failed)?;
        let mut root = job.spawn(&mut command).map_err(|error| not_started(task, error))?;

        let (output, errors) = root.stdout.take().zip(root.stderr.take()).expect("both are pipes");
        let flooded = AtomicBool::new(false);
        let (watched, [output, errors]) = thread::scope(|scope| {
            let readers = [
                scope.spawn(|| capture::read(output, task.output_limit, usize::MAX, &flooded)),
                scope.spawn(|| capture::read(errors, Limits::ERROR_OUTPUT, KEPT_ERRORS, &flooded)),
            ];
            let watched = watch(task, &job, &mut root, &flooded, go_on);
            job.clear();
            (watched, readers.map(|reader| reader.join().expect("reading does not panic")))
        });
        let (ending, usage) = watched?;
        Ok(Run {
            ending: if flooded.into_inner() { Ending::Flooded } else { ending },
            usage: usage.max(job.usage(&root)),
            output: output.map_err(failed)?,
            errors: errors.map_err(failed)?,
            collected: None,
            written: None,
            served: false,
            stack: (task.invocation.own_stack.or_else(|| stack::of(&program)))
                .unwrap_or(stack::stack_for(task.limits)),
        })
    }

    /// Windows cannot fork, so it declines.
    pub(in crate::run) fn serve(
        &mut self,
        _task: &Task,
        _owner: Owner,
        _input: &[u8],
        _go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Option<Run>> {
        Ok(None)
    }

    fn program(&self, task: &Task) -> io::Result<PathBuf> {
        let name = task.invocation.argv[0].as_ref();
        let program = files::find_program(name).ok_or(io::ErrorKind::NotFound)?;
        match program.starts_with(&self.scratch) && task.invocation.own_stack.is_none() {
            true => stack::resized(&program, task.limits.memory),
            false => Ok(program),
        }
    }

    /// The input as a file, ready to be read from its start.
    fn offer(&mut self, input: &[u8]) -> io::Result<File> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.input.try_clone()
    }
}

fn command(task: &Task, program: &Path) -> Command {
    let invocation = &task.invocation;
    let mut command = Command::new(program);
    command.args(&invocation.argv[1..]).args(&task.arguments);
    // What a killed compiler or solution leaves in its temporary folder then goes too.
    command.env("TMP", &task.run_folder).env("TEMP", &task.run_folder);
    // Python would read and write in the system's code page, where a judge has UTF-8.
    command.env("PYTHONUTF8", "1");
    command.envs(invocation.environment.iter().chain(&task.environment).cloned());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = task.current_folder() {
        command.current_dir(folder);
    }
    command
}

/// Until the run ends or must be stopped. Also gives the most that it was seen to use.
fn watch(
    task: &Task,
    job: &JobObject,
    root: &mut Child,
    flooded: &AtomicBool,
    go_on: &dyn Fn() -> Result<()>,
) -> Result<(Ending, Usage)> {
    let (mut last_tick, mut stopwatch) = (Instant::now(), Stopwatch::default());
    let mut seen = Usage::default();
    loop {
        job_object::wait(root, TICK);
        go_on()?;
        if let Some(code) = root.try_wait().map_err(failed)?.and_then(|status| status.code()) {
            return Ok((status::ending(code).map_err(|error| not_started(task, error))?, seen));
        }
        let (living, runnable) = processes::measure(&job.process_ids());
        let now = seen.max(living).max(job.usage(root));
        let interval = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        stopwatch.note(interval, runnable || now.time > seen.time);
        seen = now;
        if flooded.load(Relaxed) {
            return Ok((Ending::Flooded, seen));
        } else if seen.time > task.limits.time || seen.memory > task.limits.memory {
            return Ok((Ending::OverLimit, seen));
        } else if stopwatch.is_stalled(task.limits.time) {
            return Ok((Ending::Stalled, seen));
        } else if stopwatch.is_starved(seen.time) {
            return Err(Error::MachineTooBusy);
        }
    }
}
