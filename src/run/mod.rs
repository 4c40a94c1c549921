//! Building programs and running them under limits, leaving no process or file behind.
//!
//! A [`Runner`] turns a [`Recipe`] into a [`Program`], and a program turns a [`Job`] into a
//! [`Run`]. All that differs between systems is under [`os`].

mod build;
pub(crate) mod build_hint;
pub(crate) mod cache;
mod calling;
pub(crate) mod crash;
mod dialogue;
mod elf;
mod error;
pub(crate) mod interrupt;
mod job;
mod limits;
mod os;
mod pool;
mod program;
mod recipe;
mod refusal;
mod scratch;
mod settings;
mod shortage;
mod source;
mod words;

use std::path::Path;
use std::sync::Arc;

pub(crate) use self::build::{CompileError, headers_of, is_code};
pub(crate) use self::calling::Calling;
pub(crate) use self::dialogue::{Dialogue, Side, Transcript};
pub(crate) use self::error::Error;
pub(crate) use self::interrupt::Cancel;
pub(crate) use self::job::{Ending, Job, Run};
pub(crate) use self::limits::{Limits, MEGABYTE, Usage};
pub(crate) use self::os::{can_contain, crash_name, serve_if_worker};
use self::pool::Pool;
pub(crate) use self::program::Program;
pub(crate) use self::recipe::{Instrument, Library, Origin, Recipe};
pub(crate) use self::settings::{Dialect, Provider, Sandbox, Settings};
pub(crate) use self::source::{asks_for_python_2, decode, read as read_source};
use crate::syntax::{SourceFile, SourceLanguage};

/// None unless its name tells its language, and it can be read.
pub(crate) fn source_at(path: &Path) -> Option<SourceFile> {
    let (name, language) = (path.file_name()?.display().to_string(), SourceLanguage::of(path)?);
    Some(SourceFile { name, language, text: read_source(path).ok()? })
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A private scratch folder and a pool of workers, which last as long as any clone or program.
/// Until then Ctrl-C is postponed. That, or its token, makes every build and run fail.
#[derive(Clone)]
pub(crate) struct Runner {
    pool: Arc<Pool>,
    builds: Arc<build::Context>,
}

impl Runner {
    pub(crate) fn start(jobs: usize, cancel: Cancel) -> Result<Self, Error> {
        Ok(Self {
            pool: Arc::new(Pool::start(jobs, cancel)?),
            builds: Arc::new(build::Context::new()),
        })
    }

    /// How many builds and runs go on at once. The user's limits can make it fewer than was asked.
    pub(crate) fn jobs(&self) -> usize {
        self.pool.size()
    }

    /// How many processes and served jobs it has run, those of its compilers among them.
    pub(crate) fn runs(&self) -> u64 {
        self.pool.runs()
    }

    /// Fails once its work is to stop.
    pub(crate) fn go_on(&self) -> Result<(), Error> {
        self.pool.go_on()
    }

    pub(crate) fn build(&self, recipe: &Recipe) -> Result<Result<Program, CompileError>, Error> {
        let built = build::build(&self.pool, &self.builds, recipe)?;
        Ok(built.map(|built| Program::new(self.clone(), recipe.clone(), built)))
    }
}
