//! Inside a supervisor: each task, from its start until the last of its processes is gone.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::capture::Streams;
use super::launch::Launcher;
use super::patience::Patience;
use super::process_tree::ProcessTree;
use super::protocol::{self, Reply, SUPERVISOR_ARGUMENT};
use super::{kernel, resources, signals, system};
use crate::run::job::Ending;
use crate::run::limits::Limits;
use crate::run::os::Task;

/// How often a run is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(20);

/// If a worker started this process, does a supervisor's work, and gives the status to exit with.
pub(crate) fn serve_if_worker() -> Option<ExitCode> {
    (std::env::args_os().nth(1)? == SUPERVISOR_ARGUMENT)
        .then(|| serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn serve() -> io::Result<()> {
    let line = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut tasks = BufReader::new(&line);
    let mut supervisor = Supervisor::new(&line);
    while let Ok(task) = protocol::receive(&mut tasks, &mut Vec::new()) {
        let outcome = match &mut supervisor {
            Ok(supervisor) => supervisor.run(&task).map_err(|error| error.raw_os_error()),
            Err(error) => Err(error.raw_os_error()),
        };
        outcome.or_else(|code| protocol::send(&line, &Reply::Failed(code), &[]))?;
    }
    Ok(())
}

struct Supervisor<'a> {
    /// During a task, it becomes readable only if the worker hangs up.
    line: &'a UnixStream,
    /// Becomes readable when a child ends.
    child_signals: UnixStream,
    told_to_stop: Arc<AtomicBool>,
    launcher: Launcher,
}

impl<'a> Supervisor<'a> {
    fn new(line: &'a UnixStream) -> io::Result<Self> {
        kernel::adopt_orphans()?;
        resources::forbid_core_dumps()?;
        let (child_signals, writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        let told_to_stop = Arc::<AtomicBool>::default();
        for signal in signals::fatal_signals() {
            signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
        }
        let launcher = Launcher::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
        Ok(Self { line, child_signals, told_to_stop, launcher })
    }

    fn run(&mut self, task: &Task) -> io::Result<()> {
        let (mut child, blind_spot) = match self.launcher.start(task) {
            Ok(started) => started,
            Err(error) => return self.reply(&Reply::NotStarted(error.raw_os_error()), &[]),
        };
        let mut streams = Streams::of(&mut child, task.output_limit);
        let mut tree = ProcessTree::new(child.id(), blind_spot);
        let watched = self.watch(&mut tree, &mut streams, task.limits);
        tree.clear();
        let Some(ending) = watched? else { return self.reply(&Reply::Starved, &[]) };

        streams.drain()?;
        let ending = if streams.is_flooded() { Ending::Flooded } else { ending };
        let errors = String::from_utf8_lossy(&streams.errors.take()).into_owned();
        self.reply(&Reply::Ended { ending, usage: tree.usage(), errors }, &streams.output.take())
    }

    /// Until the run ends or must be stopped. None if the machine is too busy to tell.
    fn watch(
        &self,
        tree: &mut ProcessTree,
        streams: &mut Streams,
        limits: Limits,
    ) -> io::Result<Option<Ending>> {
        let (mut last_tick, mut patience) = (Instant::now(), Patience::default());
        loop {
            if self.wait(streams)? {
                tree.reap();
            }
            if streams.is_flooded() {
                return Ok(Some(Ending::Flooded));
            }
            if tree.ending.is_some() {
                return Ok(tree.ending);
            }
            if last_tick.elapsed() < TICK {
                continue;
            }
            let interval = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
            patience.note(interval, tree.measure(limits.memory));
            let usage = tree.usage();
            if usage.time > limits.time || usage.memory > limits.memory {
                return Ok(Some(Ending::OverLimit));
            } else if patience.is_stalled(limits.time) {
                return Ok(Some(Ending::Stalled));
            } else if patience.is_starved(usage.time) {
                return Ok(None);
            }
        }
    }

    /// Passes output on for at most a tick, and says whether a child has ended.
    fn wait(&self, streams: &mut Streams) -> io::Result<bool> {
        let (signals, line) = (Some(self.child_signals.as_fd()), Some(self.line.as_fd()));
        let [output, errors, child_ended, hung_up] =
            system::readable([streams.output.pipe(), streams.errors.pipe(), signals, line], TICK)?;
        if hung_up || self.told_to_stop.load(Relaxed) {
            return Err(io::Error::from_raw_os_error(libc::EINTR));
        }
        streams.read([output, errors])?;
        if let Some(piece) = streams.full_piece() {
            self.reply(&Reply::Output, &piece)?;
        }
        Ok(child_ended && (&self.child_signals).read(&mut [0; 64])? > 0)
    }

    fn reply(&self, reply: &Reply, payload: &[u8]) -> io::Result<()> {
        protocol::send(self.line, reply, payload)
    }
}
