//! Inside a warden: one job, from its start until the last of its processes is gone.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::family::Family;
use super::launch::Launcher;
use super::system;
use super::{Ending, Job, Run, Usage};
use crate::judge::{Limits, interrupt};

/// How often a running job is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(20);
const KEPT_ERROR_OUTPUT: u64 = 32 << 10;

pub(super) struct Supervisor<'a> {
    /// Becomes readable only if the judge hangs up.
    judge: BorrowedFd<'a>,
    /// Becomes readable when a child ends.
    bell: UnixStream,
    launcher: Launcher,
}

impl<'a> Supervisor<'a> {
    pub(super) fn new(judge: BorrowedFd<'a>) -> io::Result<Self> {
        system::become_guardian();
        let (bell, rope) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, rope)?;
        Ok(Self { judge, bell, launcher: Launcher::default() })
    }

    pub(super) fn run(&mut self, job: &Job) -> io::Result<Run> {
        let (mut child, blind_spot) = self.launcher.start(job)?;
        let mut streams = [
            Capture::new(child.stdout.take().map(Into::into), Limits::OUTPUT, Limits::OUTPUT),
            Capture::new(
                child.stderr.take().map(Into::into),
                Limits::ERROR_OUTPUT,
                KEPT_ERROR_OUTPUT,
            ),
        ];
        let mut family = Family::new(child.id());
        let watched = self.watch(&mut family, &mut streams, job.limits);
        family.clear();
        let (ending, seen) = watched?;
        if family.ended.memory <= blind_spot {
            family.ended.memory = 0;
        }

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
                seen = seen.max(family.usage_now());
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
