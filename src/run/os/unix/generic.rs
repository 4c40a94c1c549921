//! Stands in for the `linux` module on other kernels. There, a child that leaves its process group
//! and loses its parent is not found.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::run::os::Containment;
#[cfg(target_os = "macos")]
pub(super) use crate::run::os::macos::Descendants;

pub(super) const NO_CORE_DUMP: u64 = 0;

/// A run's use is then known only when it has ended.
#[cfg(not(target_os = "macos"))]
#[derive(Default)]
pub(super) struct Descendants {}

#[cfg(not(target_os = "macos"))]
impl Descendants {
    pub(super) fn list(&mut self) -> Vec<crate::run::os::Process> {
        Vec::new()
    }
}

pub(super) fn memory_share(_id: u32) -> Option<u64> {
    None
}

pub(super) fn waits_for_a_pipe(_id: u32) -> Option<bool> {
    None
}

pub(super) fn threads_of_this_user() -> u64 {
    0
}

pub(super) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub(super) fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

pub(super) fn contain(
    _command: &mut Command,
    _containment: &Containment,
    _run_folder: &Path,
    _is_server: bool,
) -> io::Result<fn() -> io::Result<()>> {
    Err(io::ErrorKind::Unsupported.into())
}
