//! Running a program under limits on Windows, and leaving nothing of it.
//!
//! Each run is a *job object*, which holds every process that the program starts. The system ends
//! them when the last handle to the job is closed, and so also if whywa is killed outright.

mod capture;
mod files;
#[expect(unsafe_code, reason = "the system calls for job objects have no safe wrappers")]
mod job_object;
#[expect(unsafe_code, reason = "the system lists its processes as raw records")]
mod processes;
mod signals;
mod stack;
mod status;
mod worker;

use std::io;
use std::process::ExitCode;

pub(in crate::run) use self::files::{
    cache_home, find_program, is_executable, is_private_folder, link, make_private, private_folder,
    temporary_folder, version_of,
};
pub(in crate::run) use self::signals::{catch_signals, end_by_signal};
pub(in crate::run) use self::stack::stack_for;
pub(crate) use self::status::crash_name;
pub(in crate::run) use self::worker::{Worker, run_between};
use crate::run::error::{Resource, Result};

/// Workers are threads here, so no process is ever one.
pub(crate) fn serve_if_worker() -> Option<ExitCode> {
    None
}

/// Windows sets a user no limits on processes or open files.
pub(in crate::run) fn affordable_jobs(asked: usize) -> Result<usize> {
    Ok(asked)
}

pub(in crate::run) fn shortage(error: &io::Error) -> Option<Resource> {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
        .then_some(Resource::Disk)
}

pub(in crate::run) fn address_space() -> Option<u64> {
    None
}

/// Without such limits, nothing bears out a program that says that it ran short.
pub(in crate::run) fn is_scarce(_resource: Resource) -> bool {
    false
}
