//! Safe wrappers for the system calls that a supervisor needs.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use crate::run::limits::Usage;

/// Has the child call `hook` between its fork and its start. Only for a supervisor.
pub(super) fn before_exec(
    command: &mut Command,
    hook: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: a supervisor has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(hook) };
}

/// A file that the user's shell has left open would otherwise be open to a contained program.
pub(super) fn close_inherited_files_on_exec() -> io::Result<()> {
    for entry in std::fs::read_dir("/proc/self/fd")? {
        let number = entry?.file_name().to_str().and_then(|name| name.parse().ok());
        if let Some(file @ 3..) = number
            // SAFETY: it takes no pointer, and closes nothing in this process.
            && unsafe { libc::fcntl(file, libc::F_SETFD, libc::FD_CLOEXEC) } < 0
        {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

/// Waits until one of `sources` can be read or has ended, and says which can.
pub(super) fn readable<const COUNT: usize>(
    sources: [Option<BorrowedFd>; COUNT],
    timeout: Duration,
) -> io::Result<[bool; COUNT]> {
    let mut entries = sources.map(|source| libc::pollfd {
        fd: source.map_or(-1, |source| source.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer is to `COUNT` live entries.
    while unsafe { libc::poll(entries.as_mut_ptr(), COUNT as _, timeout.as_millis() as _) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(entries.map(|entry| entry.revents != 0))
}

pub(super) enum Reaped {
    Child { id: u32, status: ExitStatus, usage: Usage },
    AllRunning,
    NoneLeft,
}

/// Collects a child that has ended, without waiting.
pub(super) fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are to live values.
    let (id, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
    };
    let usage = to_usage(usage);
    match id {
        1.. => Reaped::Child { id: id as u32, status: ExitStatus::from_raw(status), usage },
        0 => Reaped::AllRunning,
        _ => Reaped::NoneLeft,
    }
}

pub(super) fn own_peak_memory() -> u64 {
    // SAFETY: `rusage` is plain numbers, and the pointer is to a live one.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        to_usage(usage).memory
    }
}

fn to_usage(usage: libc::rusage) -> Usage {
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Usage {
        time: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * unit,
    }
}

pub(super) fn kill(id: u32) {
    // SAFETY: it takes no pointer. A process that is gone already is no fault.
    unsafe { libc::kill(id as libc::pid_t, libc::SIGKILL) };
}

pub(super) fn kill_group(id: u32) {
    // SAFETY: as for `kill`.
    unsafe { libc::killpg(id as libc::pid_t, libc::SIGKILL) };
}

pub(super) fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and a null new action only asks for the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
