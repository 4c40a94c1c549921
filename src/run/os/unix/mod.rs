//! Running a program under limits on Unix, and leaving nothing of it.
//!
//! A worker starts programs through a *supervisor*: a second, small process of this executable.
//! That has no other children, so whatever a program leaves behind is known to be that program's.
//! It ends them even if whywa is killed outright. And whywa's own memory stays out of the
//! program's peak, which the system would count it towards.

mod capture;
mod files;
#[cfg(not(target_os = "linux"))]
mod generic;
mod launch;
mod process_tree;
mod protocol;
mod resources;
mod server;
mod signals;
mod supervisor;
#[expect(unsafe_code, reason = "the system calls that have no safe wrapper")]
mod system;
mod worker;

pub(in crate::run) use self::files::{
    cache_home, find_program, is_executable, is_private_folder, link, make_private, private_folder,
    temporary_folder, version_of,
};
#[cfg(not(target_os = "linux"))]
use self::generic as kernel;
pub(in crate::run) use self::resources::{
    address_space, affordable_jobs, is_scarce, shortage, stack_for,
};
pub(crate) use self::signals::crash_name;
pub(in crate::run) use self::signals::{catch_signals, end_by_signal};
pub(crate) use self::supervisor::serve_if_worker;
pub(in crate::run) use self::worker::{Worker, run_between};
#[cfg(target_os = "linux")]
use super::linux as kernel;
