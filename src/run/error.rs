//! Why nothing could be learned about a program. None of these is a verdict.

use std::{fmt, io};

use super::words;
use crate::Lang;
use crate::error::words::{cause, unreadable};
use crate::text::Text;

pub(super) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub(crate) enum Error {
    /// By a token, by Ctrl-C, or by one of its kin.
    Interrupted,
    /// A recipe asks for containment, which this system lacks.
    CannotContain,
    UnreadableSource(io::Error),
    /// A folder, a pipe, a device, or a file of more than so many megabytes.
    NotASource {
        megabytes: u64,
    },
    UnknownLanguage {
        extensions: String,
    },
    MissingProgram {
        program: String,
    },
    /// With the `complaint` of a program that stands in its place.
    MissingToolchain {
        program: String,
        package: fn() -> Text,
        complaint: String,
    },
    /// A wrapper that finds nothing to run when it is contained.
    ToolConfined {
        program: String,
    },
    /// By its first line, on a judge that reads that.
    Python2,
    /// A command and its arguments were given as one word.
    QuotedCommand {
        command: String,
    },
    /// A toolchain and its flags were given as one word.
    QuotedToolchain {
        program: String,
        flags: String,
    },
    CannotStart {
        program: String,
        source: io::Error,
    },
    ToolKilled {
        program: String,
        signal: i32,
    },
    Scratch(io::Error),
    /// The machine, or a limit that the user has set, allows too little.
    Shortage(Resource),
    /// A run was ready to work, but got almost no CPU time.
    MachineTooBusy,
    /// A worker could not be started, or was lost.
    Worker(io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    Disk,
    Processes,
    OpenFiles,
    AddressSpace,
}

impl Error {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Interrupted => words::interrupted(),
            Self::CannotContain => words::cannot_contain(),
            Self::UnreadableSource(source) => unreadable(cause(source)),
            Self::NotASource { megabytes } => words::not_a_source(megabytes),
            Self::UnknownLanguage { extensions } => words::unknown_language(extensions),
            Self::MissingProgram { program } => words::missing_program(program),
            Self::MissingToolchain { program, package, complaint } => {
                let missing = match complaint.lines().next() {
                    Some(said) => words::only_a_stub(program, said),
                    None => words::missing_program(program),
                };
                words::install(missing, package())
            }
            Self::ToolConfined { program } => words::tool_confined(program),
            Self::Python2 => words::python_2(),
            Self::QuotedCommand { command } => words::quoted_command(command),
            Self::QuotedToolchain { program, flags } => words::quoted_toolchain(program, flags),
            Self::CannotStart { program, source } => words::cannot_run(program, source),
            Self::ToolKilled { program, signal } => words::tool_killed(program, signal),
            Self::Scratch(source) => words::no_scratch(source),
            Self::Shortage(Resource::Disk) => words::no_room(std::env::temp_dir().display()),
            Self::Shortage(Resource::Processes) => words::too_few_processes(),
            Self::Shortage(Resource::OpenFiles) => words::too_few_files(),
            Self::Shortage(Resource::AddressSpace) => words::too_little_memory(),
            Self::MachineTooBusy => words::machine_too_busy(),
            Self::Worker(source) => words::worker_failed(source),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text().get(Lang::English))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::UnreadableSource(source)
            | Self::CannotStart { source, .. }
            | Self::Scratch(source)
            | Self::Worker(source) => Some(source),
            _ => None,
        }
    }
}
