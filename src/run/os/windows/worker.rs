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
use crate::run::os::{Activity, Ends, KEPT_ERRORS, Owner, Start, Task, failed, not_started};

/// How often a run is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(50);

pub(in crate::run) struct Worker {
    input: File,
}

impl Worker {
    pub(in crate::run) fn start(folder: &Path) -> Result<Self> {
        // An open file keeps its name on Windows, so it must stay out of the run's own folder.
        Ok(Self {
            input: tempfile::tempfile_in(folder.parent().unwrap_or(folder)).map_err(failed)?,
        })
    }

    /// Ends the run as soon as `go_on` fails.
    pub(in crate::run) fn run(
        &mut self,
        task: &Task,
        input: &[u8],
        go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Run> {
        let input = self.offer(input).map_err(failed)?;
        run(task, [input.into(), Stdio::piped()], go_on, &|_| false)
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

    /// The input as a file, ready to be read from its start.
    fn offer(&mut self, input: &[u8]) -> io::Result<File> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.input.try_clone()
    }
}

/// Ends the run as soon as `go_on` fails, or it `is_to_stop`.
pub(in crate::run) fn run_between(
    task: &Task,
    Ends { input, output }: Ends,
    go_on: &dyn Fn() -> Result<()>,
    is_to_stop: &dyn Fn(Activity) -> bool,
) -> Result<Run> {
    run(task, [input.into(), output.into()], go_on, is_to_stop)
}

fn run(
    task: &Task,
    [input, output]: [Stdio; 2],
    go_on: &dyn Fn() -> Result<()>,
    is_to_stop: &dyn Fn(Activity) -> bool,
) -> Result<Run> {
    let program = program(task).map_err(|error| not_started(task, error))?;
    let mut command = command(task, &program);
    command.stdin(input).stdout(output).stderr(Stdio::piped());
    let job = JobObject::new().map_err(failed)?;
    let mut root = job.spawn(&mut command).map_err(|error| not_started(task, error))?;

    let (output, errors) = (root.stdout.take(), root.stderr.take().expect("it is a pipe"));
    let flooded = AtomicBool::new(false);
    let read_output = |pipe| capture::read(pipe, task.output_limit, usize::MAX, &flooded);
    let (watched, [output, errors]) = thread::scope(|scope| {
        let readers = [
            scope.spawn(|| output.map_or(Ok(String::new()), read_output)),
            scope.spawn(|| capture::read(errors, Limits::ERROR_OUTPUT, KEPT_ERRORS, &flooded)),
        ];
        let watched = watch(task, &job, &mut root, &flooded, go_on, is_to_stop);
        job.clear();
        (watched, readers.map(|reader| reader.join().expect("reading does not panic")))
    });
    let (ending, usage) = watched?;
    let ending = if flooded.into_inner() { Ending::Flooded } else { ending };
    let stack = task.invocation.own_stack.or_else(|| stack::of(&program));
    let streams = [output.map_err(failed)?, errors.map_err(failed)?];
    let stack = stack.unwrap_or(stack::stack_for(task.limits));
    Ok(Run::new(ending, usage.max(job.usage(&root)), streams, stack))
}

fn program(task: &Task) -> io::Result<PathBuf> {
    let name = task.invocation.argv[0].as_ref();
    let program = files::find_program(name).ok_or(io::ErrorKind::NotFound)?;
    // An executable in the runner's folder was built by whywa.
    let is_ours = Path::new(&task.run_folder).parent().is_some_and(|it| program.starts_with(it));
    match is_ours && task.invocation.own_stack.is_none() {
        true => stack::resized(&program, task.limits.memory),
        false => Ok(program),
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
    is_to_stop: &dyn Fn(Activity) -> bool,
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
        let is_working = runnable || now.time > seen.time;
        // Only the caller knows whether the sleep of a program that talks is its own doing.
        if is_working || task.start != Start::Talking {
            stopwatch.note(interval, is_working);
        }
        let activity = if is_working { Activity::Working } else { Activity::Idle };
        seen = now;
        if flooded.load(Relaxed) {
            return Ok((Ending::Flooded, seen));
        } else if seen.time > task.limits.time || seen.memory > task.limits.memory {
            return Ok((Ending::OverLimit, seen));
        } else if stopwatch.is_stalled(task.limits.time) || is_to_stop(activity) {
            return Ok((Ending::Stalled, seen));
        } else if stopwatch.is_starved(seen.time) {
            return Err(Error::MachineTooBusy);
        }
    }
}
