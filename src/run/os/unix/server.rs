//! The supervisor's side of a server: a program that is started once, and does many tasks.
//!
//! `WHYWA_SERVER` holds the numbers of two pipes. For each task, the server reads one request
//! from the first: the run's folder, each argument, and each `NAME=value`, all ended by a zero byte.
//! It always has as many arguments as the server itself was given. When the task is done, the
//! server writes three 64-bit numbers to the second: a wait status, CPU microseconds, and peak
//! kilobytes. The standard streams are the server's own; the supervisor rewinds and drains them.
//!
//! A server that cannot do a task as a fresh process would, or whose task leaves a process
//! behind, ends without a reply.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};

use super::{kernel, system};
use crate::run::limits::Usage;
use crate::run::os::Task;

/// A pipe delivers this much in one piece.
const REQUEST_SIZE: usize = 4096;

pub(super) struct Server {
    requests: PipeWriter,
    replies: PipeReader,
}

impl Server {
    pub(super) fn start(
        mut command: Command,
        spawn: impl FnOnce(Command) -> io::Result<Child>,
    ) -> io::Result<(Child, Self)> {
        let ((its_requests, requests), (replies, its_replies)) = (io::pipe()?, io::pipe()?);
        let ends = [its_requests.as_fd(), its_replies.as_fd()];
        ends.iter().try_for_each(|end| fcntl_setfd(end, FdFlags::empty()))?;
        command.env("WHYWA_SERVER", ends.map(|end| end.as_raw_fd().to_string()).join(" "));
        // It must see for itself whether a task has left a process behind.
        system::before_exec(&mut command, kernel::adopt_orphans);
        Ok((spawn(command)?, Self { requests, replies }))
    }

    /// Says whether the server got the task.
    pub(super) fn ask(&mut self, task: &Task) -> bool {
        let settings = task.environment.iter().map(|(name, value)| format!("{name}={value}"));
        let mut request = [task.run_folder.as_bytes(), b"\0"].concat();
        for field in task.arguments.iter().cloned().chain(settings) {
            request.extend(field.bytes().chain([0]));
        }
        request.len() <= REQUEST_SIZE && self.requests.write_all(&request).is_ok()
    }

    /// Becomes readable when the task is done, or the server gone.
    pub(super) fn replies(&self) -> BorrowedFd<'_> {
        self.replies.as_fd()
    }

    pub(super) fn reply(&mut self) -> Option<(ExitStatus, Usage)> {
        let mut reply = [[0; 8]; 3];
        let bytes = reply.as_flattened_mut();
        (self.replies.read(bytes).ok()? == bytes.len()).then_some(())?;
        let [status, microseconds, kilobytes] = reply.map(u64::from_ne_bytes);
        let usage = Usage { time: Duration::from_micros(microseconds), memory: kilobytes << 10 };
        Some((ExitStatus::from_raw(status as i32), usage))
    }
}
