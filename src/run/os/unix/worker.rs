//! The near end of the line to a supervisor.

use std::fs::File;
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::protocol::{self, Reply, SUPERVISOR_ARGUMENT};
use super::{kernel, resources, system};
use crate::run::error::{Error, Result};
use crate::run::job::{Ending, Run};
use crate::run::os::{Activity, Ends, Invocation, Owner, Task, failed, not_started, output_text};

/// How long an interrupt can go unnoticed.
const LISTENING_TIME: Duration = Duration::from_millis(50);

/// Enough for all the parts of a problem. Beyond that, the one unused for longest is ended.
const MOST_SERVERS: usize = 8;

pub(in crate::run) struct Worker {
    input: File,
    /// For new processes. None after an error, which may have left a task half done.
    supervisor: Option<Supervisor>,
    /// The one that was used last comes last.
    servers: Vec<Loaded>,
}

/// A program's server, under a supervisor of its own.
struct Loaded {
    /// What is fixed when it starts: how it is invoked, its number of arguments, and its stack.
    key: (Invocation, usize, u64),
    owner: Owner,
    supervisor: Supervisor,
}

impl Worker {
    pub(in crate::run) fn start(folder: &Path) -> Result<Self> {
        let input = kernel::nameless_file(folder).map_err(failed)?;
        let supervisor = Some(Supervisor::start(&input).map_err(failed)?);
        Ok(Self { input, supervisor, servers: Vec::new() })
    }

    /// Ends the run as soon as `go_on` fails.
    pub(in crate::run) fn run(
        &mut self,
        task: &Task,
        input: &[u8],
        go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Run> {
        self.prepare(input)?;
        let kept = self.supervisor.take();
        let mut supervisor =
            kept.map_or_else(|| Supervisor::start(&self.input), Ok).map_err(failed)?;
        let run = supervisor.run(task, go_on, &|_| false)?;
        self.supervisor = Some(supervisor);
        run.ok_or_else(|| failed(io::ErrorKind::InvalidData.into()))
    }

    /// Like [`Self::run`], on the program's server. None if that cannot do the task.
    pub(in crate::run) fn serve(
        &mut self,
        task: &Task,
        owner: Owner,
        input: &[u8],
        go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Option<Run>> {
        self.prepare(input)?;
        let key = (task.invocation.clone(), task.arguments.len(), task.limits.memory);
        let mut server = match self.servers.iter().position(|server| server.key == key) {
            Some(index) => self.servers.remove(index),
            None => match Supervisor::start(&self.input) {
                Ok(supervisor) => Loaded { key, owner, supervisor },
                Err(_) => return Ok(None),
            },
        };
        let run = server.supervisor.run(task, go_on, &|_| false)?;
        if self.servers.len() == MOST_SERVERS {
            self.servers.remove(0);
        }
        self.servers.extend(run.is_some().then_some(server));
        // Where containment cannot keep signals within a run, it ends a case that sends one.
        let run = run.filter(|run| run.ending != Ending::Signalled(libc::SIGSYS));
        Ok(run.map(|run| Run { served: true, ..run }))
    }

    fn prepare(&mut self, input: &[u8]) -> Result<()> {
        self.servers.retain(|server| server.owner.strong_count() > 0);
        let written = self.input.write_all_at(input, 0);
        written.and_then(|()| self.input.set_len(input.len() as u64)).map_err(failed)
    }
}

/// Ends the run as soon as `go_on` fails, or it `is_to_stop`.
pub(in crate::run) fn run_between(
    task: &Task,
    Ends { input, output }: Ends,
    go_on: &dyn Fn() -> Result<()>,
    is_to_stop: &dyn Fn(Activity) -> bool,
) -> Result<Run> {
    let mut supervisor = Supervisor::with(input.into(), output.into()).map_err(failed)?;
    supervisor
        .run(task, go_on, is_to_stop)?
        .ok_or_else(|| failed(io::ErrorKind::InvalidData.into()))
}

struct Supervisor {
    process: Child,
    line: BufReader<UnixStream>,
}

impl Supervisor {
    fn start(input: &File) -> io::Result<Self> {
        Self::with(input.try_clone()?.into(), Stdio::inherit())
    }

    fn with(input: Stdio, output: Stdio) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let process = Command::new(std::env::current_exe()?)
            .arg(SUPERVISOR_ARGUMENT)
            .stdin(OwnedFd::from(theirs))
            .stdout(input)
            .stderr(output)
            .process_group(0)
            .spawn()?;
        Ok(Self { process, line: BufReader::new(ours) })
    }

    fn run(
        &mut self,
        task: &Task,
        go_on: &dyn Fn() -> Result<()>,
        is_to_stop: &dyn Fn(Activity) -> bool,
    ) -> Result<Option<Run>> {
        protocol::send(self.line.get_ref(), task, &[]).map_err(failed)?;
        let mut output = Vec::new();
        let (ending, usage, errors) = loop {
            self.await_reply(go_on)?;
            match protocol::receive(&mut self.line, &mut output).map_err(failed)? {
                // That fails only if the supervisor is gone, which the next reply will show.
                Reply::Seen(activity) if is_to_stop(activity) => {
                    _ = self.line.get_ref().shutdown(Shutdown::Write)
                }
                Reply::Output | Reply::Seen(_) => {}
                Reply::Ended { ending, usage, errors } => break (ending, usage, errors),
                Reply::Declined => return Ok(None),
                Reply::Starved => return Err(Error::MachineTooBusy),
                Reply::NotStarted(code) => return Err(not_started(task, from_code(code))),
                Reply::Failed(code) => return Err(failed(from_code(code))),
            }
        };
        let output = output_text(output);
        let stack = task.invocation.own_stack.unwrap_or_else(|| resources::stack_for(task.limits));
        Ok(Some(Run::new(ending, usage, [output, errors], stack)))
    }

    fn await_reply(&self, go_on: &dyn Fn() -> Result<()>) -> Result<()> {
        let line = [Some(self.line.get_ref().as_fd())];
        while self.line.buffer().is_empty()
            && system::readable(line, LISTENING_TIME).map_err(failed)? == [false]
        {
            go_on()?;
        }
        go_on()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Either fails only if the supervisor is gone already.
        let _ = self.line.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

fn from_code(code: Option<i32>) -> io::Error {
    code.map_or(io::ErrorKind::InvalidInput.into(), io::Error::from_raw_os_error)
}
