//! A place to run one thing at a time: a warden, an input file, and a folder to work in.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::process::{Job, Run, Warden};
use super::{Limits, words};
use crate::error::{Error, ErrorKind, Result};

/// What to run, and where.
#[derive(Clone)]
pub(super) struct Invocation {
    pub argv: Vec<OsString>,
    pub place: Place,
    pub environment: &'static [(&'static str, &'static str)],
}

impl Invocation {
    pub(super) fn new(argv: Vec<OsString>, place: Place) -> Self {
        Self { argv, place, environment: &[] }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// The scratch folder itself, where sources are built.
    Scratch,
    /// The station's own folder, so that runs at the same time do not share the files they write.
    Station,
    CurrentFolder,
}

pub(super) struct Station {
    warden: Warden,
    pub scratch: PathBuf,
    folder: PathBuf,
    input_path: PathBuf,
    input: File,
    input_length: usize,
}

impl Station {
    pub(super) fn open(scratch: &Path, number: u64) -> Result<Self> {
        let open = || {
            let scratch = fs::canonicalize(scratch)?;
            let folder = scratch.join(format!("run-{number}"));
            let input_path = scratch.join(format!("input-{number}"));
            fs::create_dir(&folder)?;
            let (warden, input) = (Warden::start(&scratch)?, File::create_new(&input_path)?);
            Ok(Self { warden, scratch, folder, input_path, input, input_length: 0 })
        };
        open().map_err(no_scratch)
    }

    pub(super) fn run(
        &mut self,
        invocation: &Invocation,
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        self.write_input(input).map_err(no_scratch)?;
        let job = Job {
            argv: invocation.argv.clone(),
            environment: invocation
                .environment
                .iter()
                .map(|&(name, value)| (name.into(), value.into()))
                .collect(),
            folder: match invocation.place {
                Place::Scratch => Some(self.scratch.clone().into()),
                Place::Station => Some(self.folder.clone().into()),
                Place::CurrentFolder => None,
            },
            input: self.input_path.clone().into(),
            limits,
        };
        self.warden.run(&job).map_err(|error| {
            let program = invocation.argv[0].display();
            let message = match error.kind() {
                io::ErrorKind::NotFound => words::missing_program(program),
                _ => words::cannot_run(program, error),
            };
            Error::new(ErrorKind::Io, message)
        })
    }

    /// Overwrites in place: a file that is emptied and refilled gets flushed to the disk.
    fn write_input(&mut self, input: &str) -> io::Result<()> {
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        if std::mem::replace(&mut self.input_length, input.len()) > input.len() {
            self.input.set_len(input.len() as u64)?;
        }
        Ok(())
    }
}

pub(super) fn no_scratch(error: io::Error) -> Error {
    Error::new(ErrorKind::Io, words::no_scratch(error))
}
