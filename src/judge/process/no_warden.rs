//! Stands in for the warden on systems that have none. `check` refuses before it gets here.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::{Job, Run};

pub(in crate::judge) enum Warden {}

impl Warden {
    pub(in crate::judge) fn start(_scratch: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(in crate::judge) fn run(&mut self, _job: &Job) -> io::Result<Run> {
        match *self {}
    }
}

pub(crate) fn serve() -> ExitCode {
    ExitCode::FAILURE
}

pub(in crate::judge) fn other_fatal_signals() -> Vec<i32> {
    Vec::new()
}
