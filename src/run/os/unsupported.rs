//! Stands in on systems that cannot run programs under limits yet.

use std::fs::{DirBuilder, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Owner, Task};
use crate::run::error::{Error, Resource, Result};
use crate::run::job::Run;
use crate::run::limits::Limits;

pub(in crate::run) enum Worker {}

impl Worker {
    pub(in crate::run) fn start(_folder: &Path) -> Result<Self> {
        Err(Error::Unsupported)
    }

    pub(in crate::run) fn run(
        &mut self,
        _task: &Task,
        _input: &[u8],
        _go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Run> {
        match *self {}
    }

    pub(in crate::run) fn serve(
        &mut self,
        _task: &Task,
        _owner: Owner,
        _input: &[u8],
        _go_on: &dyn Fn() -> Result<()>,
    ) -> Result<Option<Run>> {
        match *self {}
    }
}

pub(crate) fn supported() -> Result<()> {
    Err(Error::Unsupported)
}

pub(crate) fn serve_if_worker() -> Option<ExitCode> {
    None
}

pub(in crate::run) fn affordable_jobs(asked: usize) -> Result<usize> {
    Ok(asked)
}

pub(in crate::run) fn fatal_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM]
}

pub(in crate::run) fn survive_file_size_limit() {}

pub(in crate::run) fn find_program(_name: &Path) -> Option<PathBuf> {
    None
}

pub(in crate::run) fn is_executable(_path: &Path) -> bool {
    false
}

pub(in crate::run) fn private_folder() -> DirBuilder {
    DirBuilder::new()
}

pub(in crate::run) fn is_private_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(in crate::run) fn make_private(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub(in crate::run) fn shortage(_error: &io::Error) -> Option<Resource> {
    None
}

pub(in crate::run) fn stack_for(limits: Limits) -> u64 {
    limits.memory
}

pub(in crate::run) fn address_space() -> Option<u64> {
    None
}

pub(in crate::run) fn is_scarce(_resource: Resource) -> bool {
    false
}

pub(in crate::run) fn cache_home() -> Option<PathBuf> {
    None
}

pub(in crate::run) fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::fs::hard_link(target, link)
}

pub(in crate::run) fn version_of(file: &Metadata) -> impl std::fmt::Debug + use<> {
    (file.len(), file.modified().ok())
}
