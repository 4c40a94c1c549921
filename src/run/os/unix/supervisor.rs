//! Inside a supervisor: each task, from its start until the last of its processes is gone.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::launch::{Launched, Launcher};
use super::protocol::{self, Reply, SUPERVISOR_ARGUMENT};
use super::server::Server;
use super::{kernel, resources, signals, system};
use crate::run::job::Ending;
use crate::run::os::stopwatch::Stopwatch;
use crate::run::os::{Activity, Start, Task};

/// How often a run is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(20);

/// Most runs end within this. Until then their output waits in its pipe, and wakes nobody.
const GRACE: Duration = Duration::from_millis(2);
/// A contained run with more is killed.
const MOST_PROCESSES: usize = 64;
const KILLED: Ending = Ending::Signalled(libc::SIGKILL);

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
        let (reply, output) = outcome.unwrap_or_else(|code| (Reply::Failed(code), Vec::new()));
        protocol::send(&line, &reply, &output)?;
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
    /// A server that waits for the next task. A worker sends it no other program's.
    idle_server: Option<Launched>,
}

/// Why watching a run is over.
enum Event {
    Ended(Ending),
    /// Its server has replied, and lives on.
    Served(Ending),
    Declined,
    Starved,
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
        Ok(Self { line, child_signals, told_to_stop, launcher, idle_server: None })
    }

    /// Gives the last reply, and the last piece of the output.
    fn run(&mut self, task: &Task) -> io::Result<(Reply, Vec<u8>)> {
        let mut run = match self.launcher.start(task, self.idle_server.take()) {
            Ok(run) => run,
            Err(error) => return Ok((Reply::NotStarted(error.raw_os_error()), Vec::new())),
        };
        let asked = run.server.as_mut().is_none_or(|server| server.ask(task));
        let event = if asked { self.watch(&mut run, task)? } else { Event::Declined };
        let ending = match event {
            Event::Declined => return Ok((Reply::Declined, Vec::new())),
            Event::Starved => return Ok((Reply::Starved, Vec::new())),
            Event::Served(ending) => ending,
            Event::Ended(ending) => {
                run.tree.clear();
                if is_crowded(&run, task) { KILLED } else { ending }
            }
        };
        run.streams.drain()?;
        let flooded = run.streams.is_flooded();
        let reply = Reply::Ended {
            ending: if flooded { Ending::Flooded } else { ending },
            usage: run.tree.usage(),
            errors: String::from_utf8_lossy(&run.streams.errors.take()).into_owned(),
        };
        let output = run.streams.output.take();
        self.idle_server = (matches!(event, Event::Served(_)) && !flooded).then_some(run);
        Ok((reply, output))
    }

    fn watch(&self, run: &mut Launched, task: &Task) -> io::Result<Event> {
        let limits = task.limits;
        let (mut last_tick, mut stopwatch) = (Instant::now(), Stopwatch::default());
        let mut time = GRACE;
        loop {
            if let Some(event) = self.wait(run, task, std::mem::replace(&mut time, TICK))? {
                return Ok(event);
            }
            if last_tick.elapsed() < TICK {
                continue;
            }
            let interval = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
            let is_working = run.tree.measure(limits.memory);
            if task.start == Start::Talking {
                // Only the worker knows whether its sleep is its own doing.
                let activity = if is_working { Activity::Working } else { run.tree.rest() };
                protocol::send(self.line, &Reply::Seen(activity), &[])?;
            }
            if is_working || task.start != Start::Talking {
                stopwatch.note(interval, is_working);
            }
            let usage = run.tree.usage();
            if is_crowded(run, task) {
                return Ok(Event::Ended(KILLED));
            } else if usage.time > limits.time || usage.memory > limits.memory {
                return Ok(Event::Ended(Ending::OverLimit));
            } else if stopwatch.is_stalled(limits.time) {
                return Ok(Event::Ended(Ending::Stalled));
            } else if stopwatch.is_starved(usage.time) {
                return Ok(Event::Starved);
            }
        }
    }

    /// Waits for at most `time`, and deals with what comes.
    fn wait(&self, run: &mut Launched, task: &Task, time: Duration) -> io::Result<Option<Event>> {
        let Launched { tree, streams, server } = run;
        let sources = [
            streams.output.pipe().filter(|_| time > GRACE),
            streams.errors.pipe().filter(|_| time > GRACE),
            server.as_ref().map(Server::replies),
            Some(self.child_signals.as_fd()),
            Some(self.line.as_fd()),
        ];
        let [output, errors, replied, child_ended, hung_up] = system::readable(sources, time)?;
        if hung_up && task.start == Start::Talking {
            return Ok(Some(Event::Ended(tree.ending.unwrap_or(Ending::Stalled))));
        } else if hung_up || self.told_to_stop.load(Relaxed) {
            return Err(io::Error::from_raw_os_error(libc::EINTR));
        }
        streams.read([output, errors])?;
        if let Some(piece) = streams.full_piece() {
            protocol::send(self.line, &Reply::Output, &piece)?;
        }
        if child_ended && (&self.child_signals).read(&mut [0; 64])? > 0 {
            tree.reap();
        }
        Ok(match server {
            _ if streams.is_flooded() => Some(Event::Ended(Ending::Flooded)),
            None => tree.ending.map(Event::Ended),
            Some(server) if replied => {
                let ending =
                    server.reply().and_then(|(status, usage)| tree.note_reply(status, usage));
                Some(ending.map_or(Event::Declined, Event::Served))
            }
            Some(_) => tree.ending.map(|_| Event::Declined),
        })
    }
}

fn is_crowded(run: &Launched, task: &Task) -> bool {
    task.invocation.containment.is_some() && run.tree.size() > MOST_PROCESSES
}
