//! The limits that the user has set with `ulimit`, and those that we hand down.

use std::io;

use rustix::process::{Resource as Kind, Rlimit, getrlimit, getuid, setrlimit};

use super::kernel;
use crate::run::error::{Error, Resource, Result};
use crate::run::limits::{Limits, MEGABYTE};

/// A supervisor itself lives under the stack limit that it hands down.
const LEAST_STACK: u64 = 8 * MEGABYTE;

/// The stack that a program gets: its memory limit, or the most that the system allows.
pub(in crate::run) fn stack_for(limits: Limits) -> u64 {
    limits.memory.max(LEAST_STACK).min(getrlimit(Kind::Stack).maximum.unwrap_or(u64::MAX))
}

/// Sets the stack of the children that are started from now on.
pub(super) fn hand_down_stack(limits: Limits) -> io::Result<()> {
    let allowed = Rlimit { current: Some(stack_for(limits)), ..getrlimit(Kind::Stack) };
    match setrlimit(Kind::Stack, allowed) {
        // WSL 1 and macOS refuse some sizes that their hard limit admits.
        Err(rustix::io::Errno::INVAL) => Ok(()),
        outcome => Ok(outcome?),
    }
}

pub(super) fn forbid_core_dumps() -> io::Result<()> {
    let size = Some(getrlimit(Kind::Core).maximum.unwrap_or(u64::MAX).min(kernel::NO_CORE_DUMP));
    Ok(setrlimit(Kind::Core, Rlimit { current: size, maximum: size })?)
}

/// As many of the jobs that were asked for as the user's limits leave room for.
pub(in crate::run) fn affordable_jobs(asked: usize) -> Result<usize> {
    // What is allowed, the least that one job needs, and a generous share for each further one.
    // A thread's allocator reserves up to 128 MB of addresses.
    [
        (Resource::Processes, spare_processes(), 8, 128),
        (Resource::OpenFiles, getrlimit(Kind::Nofile).current, 20, 16),
        (Resource::AddressSpace, address_space(), 128 * MEGABYTE, 384 * MEGABYTE),
    ]
    .into_iter()
    .try_fold(asked, |jobs, (resource, allowed, first, further)| {
        let spare = allowed.unwrap_or(u64::MAX).checked_sub(first);
        let affordable = 1 + spare.ok_or(Error::Shortage(resource))? / further;
        Ok(affordable.min(jobs as u64) as usize)
    })
}

pub(in crate::run) fn address_space() -> Option<u64> {
    getrlimit(Kind::As).current
}

fn spare_processes() -> Option<u64> {
    let most = getrlimit(Kind::Nproc).current.filter(|_| !getuid().is_root())?;
    Some(most.saturating_sub(kernel::threads_of_this_user()))
}

/// Whether there is so little of it that an ordinary program could run out.
pub(in crate::run) fn is_scarce(resource: Resource) -> bool {
    let (spare, ample) = match resource {
        Resource::Disk => {
            let disk = rustix::fs::statvfs(std::env::temp_dir()).ok();
            (disk.map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize)), MEGABYTE)
        }
        Resource::Processes => (spare_processes(), 128),
        Resource::OpenFiles => (getrlimit(Kind::Nofile).current, 64),
        Resource::AddressSpace => (address_space(), u64::MAX),
    };
    spare.is_some_and(|spare| spare < ample)
}

/// What has run out, if that is why a system call failed.
pub(in crate::run) fn shortage(error: &io::Error) -> Option<Resource> {
    match error.raw_os_error()? {
        libc::ENOSPC | libc::EDQUOT | libc::EFBIG => Some(Resource::Disk),
        libc::EAGAIN => Some(Resource::Processes),
        libc::EMFILE | libc::ENFILE => Some(Resource::OpenFiles),
        _ => None,
    }
}
