//! Stands in for the `linux` module on other kernels. Without `/proc`, a run's use is known only
//! when it has ended, and a child that leaves its process group is not found.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::run::os::{Containment, Process};

pub(super) const NO_CORE_DUMP: u64 = 0;

#[derive(Default)]
pub(super) struct Descendants {}

impl Descendants {
    pub(super) fn list(&mut self) -> Vec<Process> {
        Vec::new()
    }
}

pub(super) fn memory_share(_id: u32) -> Option<u64> {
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
) -> io::Result<fn() -> io::Result<()>> {
    Err(io::ErrorKind::Unsupported.into())
}
