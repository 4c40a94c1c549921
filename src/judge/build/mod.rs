//! From what the user named to something that runs.

mod java;
mod language;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::path::PathBuf;

pub(super) use self::source::Source;
use self::toolchain::Toolchain;
use super::limits::MEGABYTE;
use super::station::{Invocation, Place, Station};
use super::{Limits, Options};
use crate::error::Result;

pub(crate) enum Candidate {
    Source { path: PathBuf, toolchain: Option<PathBuf> },
    Command(Vec<OsString>),
}

pub(super) struct Program {
    pub invocation: Invocation,
    pub limits: Limits,
    pub source: Option<Source>,
    /// For C and C++: the compiler's command that worked, without what it should write.
    compiler: Option<Vec<OsString>>,
}

/// The thing built, or the compiler's complaint.
type Built<T> = std::result::Result<T, String>;

impl Candidate {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Source { path, .. } => path.display().to_string(),
            Self::Command(argv) => argv.join(" ".as_ref()).display().to_string(),
        }
    }

    pub(super) fn build(
        &self,
        station: &mut Station,
        limits: Limits,
        options: &Options,
    ) -> Result<Built<Program>> {
        let unless_replaced = |limits: Limits| Limits {
            time: options.time_limit.unwrap_or(limits.time),
            memory: options.megabytes.map_or(limits.memory, |megabytes| megabytes * MEGABYTE),
        };
        match self {
            Self::Command(argv) => {
                let invocation = Invocation::new(argv.clone(), Place::CurrentFolder);
                Ok(Ok(Program {
                    invocation,
                    limits: unless_replaced(limits),
                    source: None,
                    compiler: None,
                }))
            }
            Self::Source { path, toolchain } => {
                let source = Source::copy(path, &station.scratch)?;
                let limits =
                    unless_replaced(source.language.allowance(limits, toolchain.as_deref()));
                let mut toolchain = Toolchain::new(station, &source, toolchain.as_deref());
                let argv = match toolchain.build(limits)? {
                    Ok(argv) => argv,
                    Err(complaint) => return Ok(Err(source.as_the_user_knows_it(&complaint))),
                };
                let (invocation, compiler) =
                    (Invocation::new(argv, Place::Station), toolchain.c_compiler);
                Ok(Ok(Program { invocation, limits, source: Some(source), compiler }))
            }
        }
    }
}

impl Program {
    /// Whether it is in a language whose compilers have sanitizers.
    pub(super) fn is_c_like(&self) -> bool {
        self.compiler.is_some()
    }

    /// The same source built with other `flags`, if the compiler takes them.
    pub(super) fn rebuild(
        &self,
        station: &mut Station,
        flags: &str,
    ) -> Result<Option<Vec<OsString>>> {
        let Some(compiler) = &self.compiler else { return Ok(None) };
        Ok(toolchain::link(station, compiler, flags, "rebuilt")?.ok())
    }
}
