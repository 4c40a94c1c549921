//! Both ends of the line between the judge and a warden: a job goes out and a run comes back,
//! each as a line of JSON. Hanging up ends the job and the warden.

use std::io::{self, BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use serde::Serialize;

use super::supervise::Supervisor;
use super::{Job, Run, WARDEN_ARGUMENT, system};
use crate::judge::interrupt;

/// How long an interrupt can go unnoticed.
const LISTENING_TIME: Duration = Duration::from_millis(50);

/// A run, or the system's error number.
type Reply = Result<Run, Option<i32>>;

pub(in crate::judge) struct Warden {
    process: Child,
    line: BufReader<UnixStream>,
}

impl Warden {
    pub(in crate::judge) fn start(scratch: &Path) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(LISTENING_TIME))?;
        let process = Command::new(std::env::current_exe()?)
            .arg(WARDEN_ARGUMENT)
            // What a killed compiler or solution leaves in its temporary folder then goes too.
            .env("TMPDIR", scratch)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Self { process, line: BufReader::new(ours) })
    }

    pub(in crate::judge) fn run(&mut self, job: &Job) -> io::Result<Run> {
        send(self.line.get_ref(), job)?;
        let mut reply = Vec::new();
        loop {
            interrupt::check()?;
            match self.line.read_until(b'\n', &mut reply) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                done => break done.map(drop)?,
            }
        }
        let reply: Reply =
            serde_json::from_slice(&reply).map_err(|_| io::ErrorKind::ConnectionAborted)?;
        reply.map_err(|code| {
            code.map_or(io::ErrorKind::InvalidInput.into(), io::Error::from_raw_os_error)
        })
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        // Either fails only if the warden is gone already.
        let _ = self.line.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

/// The warden's `main`.
pub(crate) fn serve() -> ExitCode {
    let serve = || -> io::Result<()> {
        let _signals = interrupt::postpone();
        let line = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
        let mut supervisor = Supervisor::new(line.as_fd())?;
        for request in BufReader::new(&line).lines() {
            let reply: Reply = supervisor
                .run(&serde_json::from_str(&request?)?)
                .map_err(|error| error.raw_os_error());
            send(&line, &reply)?;
        }
        Ok(())
    };
    serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn send(mut line: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    line.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// A closed terminal and Ctrl-\, unless the user has opted out, as with `nohup`.
pub(in crate::judge) fn other_fatal_signals() -> Vec<i32> {
    [libc::SIGHUP, libc::SIGQUIT]
        .into_iter()
        .filter(|&signal| !system::is_ignored(signal))
        .collect()
}
