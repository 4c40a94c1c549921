//! Inside a warden: one job, from its start until the last of its processes is gone.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system::{self, Reaped};
use super::tree::Tree;
use super::{Ending, Job, Run, Usage};
use crate::judge::{Limits, interrupt};

/// How often a running job is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(20);
/// How long to go on killing, should a process be beyond our rights.
const CLEARING_TIME: Duration = Duration::from_secs(5);
const KEPT_ERROR_OUTPUT: u64 = 32 << 10;

pub(super) struct Supervisor<'a> {
    /// Becomes readable only if the judge hangs up.
    judge: BorrowedFd<'a>,
    /// Becomes readable when a child ends.
    bell: UnixStream,
}

impl<'a> Supervisor<'a> {
    pub(super) fn new(judge: BorrowedFd<'a>) -> io::Result<Self> {
        system::become_guardian();
        let (bell, rope) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, rope)?;
        Ok(Self { judge, bell })
    }

    pub(super) fn run(&self, job: &Job) -> io::Result<Run> {
        let mut child = spawn(job)?;
        let mut streams = [
            Capture::new(child.stdout.take().map(Into::into), Limits::OUTPUT, Limits::OUTPUT),
            Capture::new(
                child.stderr.take().map(Into::into),
                Limits::ERROR_OUTPUT,
                KEPT_ERROR_OUTPUT,
            ),
        ];
        let mut family = Family {
            head: child.id(),
            ending: None,
            ended: Usage::default(),
            tree: Tree::default(),
        };
        let watched = self.watch(&mut family, &mut streams, job.limits);
        family.clear();
        let (ending, seen) = watched?;

        streams.iter_mut().try_for_each(Capture::drain)?;
        let flooded = streams.iter().any(Capture::is_flooded);
        let [output, errors] = streams.map(Capture::into_text);
        Ok(Run {
            ending: if flooded { Ending::Flooded } else { ending },
            usage: family.ended.max(seen),
            output: output.trim_start_matches('\u{feff}').trim_ascii().to_owned(),
            errors,
        })
    }

    /// Until the job ends or must be stopped. Also gives the most that it was seen to use.
    fn watch(
        &self,
        family: &mut Family,
        streams: &mut [Capture; 2],
        limits: Limits,
    ) -> io::Result<(Ending, Usage)> {
        let (started, mut next_tick, mut seen) = (Instant::now(), TICK, Usage::default());
        loop {
            let waited_for =
                [streams[0].pipe(), streams[1].pipe(), Some(self.bell.as_fd()), Some(self.judge)];
            let [output, errors, rung, hung_up] = system::readable(waited_for, TICK)?;
            interrupt::check()?;
            if hung_up {
                return Err(io::ErrorKind::ConnectionAborted.into());
            }
            for (stream, readable) in streams.iter_mut().zip([output, errors]) {
                if readable {
                    stream.read()?;
                }
                if stream.is_flooded() {
                    return Ok((Ending::Flooded, seen));
                }
            }
            if rung {
                let _rings = (&self.bell).read(&mut [0; 64])?;
                family.reap();
            }
            if let Some(ending) = family.ending {
                return Ok((ending, seen));
            }
            if started.elapsed() >= next_tick {
                next_tick = started.elapsed() + TICK;
                let living = family.tree.usage();
                seen = seen.max(Usage { time: living.time + family.ended.time, ..living });
                if seen.time > limits.time || seen.memory > limits.memory {
                    return Ok((Ending::OverLimit, seen));
                }
                if limits.stalled(started.elapsed(), seen.time) {
                    return Ok((Ending::Stalled, seen));
                }
            }
        }
    }
}

fn spawn(job: &Job) -> io::Result<Child> {
    let mut command = Command::new(&job.argv[0]);
    command.args(&job.argv[1..]).envs(job.environment.iter().cloned()).process_group(0);
    command.stdin(File::open(&job.input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    system::allow_stack(job.limits.memory);
    if std::env::var_os("FORK").is_some() {
        system::start_from_a_copy(&mut command);
    }
    command.spawn()
}

/// A job's process and all that descend from it.
struct Family {
    head: u32,
    ending: Option<Ending>,
    /// What the members that have ended used.
    ended: Usage,
    tree: Tree,
}

impl Family {
    /// Collects the members that have ended, and says whether any still run.
    fn reap(&mut self) -> bool {
        loop {
            let (id, status, usage) = match system::reap() {
                Reaped::Child { id, status, usage } => (id, status, usage),
                Reaped::AllRunning => return true,
                Reaped::NoneLeft => return false,
            };
            self.ended = Usage { time: self.ended.time + usage.time, ..self.ended.max(usage) };
            if id == self.head {
                self.ending =
                    status.code().map(Ending::Exited).or(status.signal().map(Ending::Signalled));
            }
        }
    }

    fn clear(&mut self) {
        system::kill_group(self.head);
        let deadline = Instant::now() + CLEARING_TIME;
        while self.reap() && Instant::now() < deadline {
            // Those that left the group, as a daemon does.
            self.tree.members().iter().for_each(|member| system::kill(member.id));
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
