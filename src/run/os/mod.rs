//! Every system call. Each system has a module with the same items, which are listed here once.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "libproc has no safe wrapper")]
mod macos;
mod stopwatch;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::path::Path;
use std::sync::Weak;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub(crate) use self::linux::can_contain;
pub(super) use self::system::{
    Worker, address_space, affordable_jobs, cache_home, catch_signals, end_by_signal, find_program,
    is_executable, is_private_folder, is_scarce, link, make_private, private_folder, run_between,
    shortage, stack_for, temporary_folder, version_of,
};
pub(crate) use self::system::{crash_name, serve_if_worker};
#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
use super::error::Error;
use super::job::Job;
use super::limits::Limits;

/// Whether a program can be started once, and then be given many jobs.
pub(super) const HAS_SERVERS: bool = cfg!(target_os = "linux");

#[cfg(not(target_os = "linux"))]
pub(crate) fn can_contain() -> bool {
    false
}

/// A server is ended once this is gone.
pub(super) type Owner = Weak<dyn Send + Sync>;

/// How a program is started, whatever its job.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Invocation {
    pub argv: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub place: Place,
    /// The bytes of stack, if its runtime makes one instead of using the system's.
    pub own_stack: Option<u64>,
    pub containment: Option<Containment>,
}

/// All that a contained program can reach, besides its run's folder and the system's own files.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Containment {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    pub largest_file: u64,
}

/// A program's current folder.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Place {
    RunFolder,
    CurrentFolder,
    Folder(OsString),
}

impl Invocation {
    pub(super) fn new(argv: Vec<OsString>) -> Self {
        Self {
            argv,
            environment: Vec::new(),
            place: Place::RunFolder,
            own_stack: None,
            containment: None,
        }
    }
}

/// All that a [`Worker`] must know of a run, but for its input.
#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    invocation: Invocation,
    arguments: Vec<String>,
    environment: Vec<(String, String)>,
    /// Empty but for the job's files. It is also the program's temporary folder.
    run_folder: OsString,
    limits: Limits,
    output_limit: u64,
    start: Start,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Start {
    /// A new process, measured exactly.
    Fresh,
    /// A new process, whose memory may be missed if it is only a few megabytes.
    Quick,
    Server,
    /// A new process, on the two ends of a dialogue.
    Talking,
}

/// The standard input and output of a program that talks to another.
pub(super) struct Ends {
    pub input: PipeReader,
    pub output: PipeWriter,
}

/// What such a program is seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Activity {
    Working,
    /// For a pipe.
    Waiting,
    /// For anything else.
    Sleeping,
    /// The system does not tell for what.
    Idle,
}

impl Task {
    pub(super) fn new(invocation: &Invocation, job: &Job, run_folder: &Path) -> Self {
        Self {
            invocation: invocation.clone(),
            arguments: job.arguments.clone(),
            environment: job.environment.clone(),
            run_folder: run_folder.into(),
            limits: job.limits,
            output_limit: job.output_limit,
            start: if job.fresh { Start::Fresh } else { Start::Quick },
        }
    }

    /// A runtime may read a variable as it starts, so only our own can change from job to job.
    pub(super) fn for_server(server: &Invocation, job: &Job, run_folder: &Path) -> Self {
        let mut task = Self { start: Start::Server, ..Self::new(server, job, run_folder) };
        let lasting = task.environment.extract_if(.., |(name, _)| !name.starts_with("WHYWA_"));
        task.invocation.environment.extend(lasting);
        task
    }

    pub(super) fn for_dialogue(invocation: &Invocation, job: &Job, run_folder: &Path) -> Self {
        Self { start: Start::Talking, ..Self::new(invocation, job, run_folder) }
    }

    /// None for the user's own.
    fn current_folder(&self) -> Option<&Path> {
        match &self.invocation.place {
            Place::RunFolder => Some(self.run_folder.as_ref()),
            Place::CurrentFolder => None,
            Place::Folder(folder) => Some(folder.as_ref()),
        }
    }
}

/// Of more standard error than this, the start and the end are kept.
const KEPT_ERRORS: usize = 32 << 10;

/// Outputs that differ must stay different, so a stray byte becomes U+FFFD and its two digits.
pub(super) fn output_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut text = String::new();
        for chunk in error.as_bytes().utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().map(|byte| format!("\u{fffd}{byte:02x}")));
        }
        text
    })
}

pub(super) fn failed(error: io::Error) -> Error {
    shortage(&error).map_or(Error::Worker(error), Error::Shortage)
}

fn not_started(task: &Task, source: io::Error) -> Error {
    let program = task.invocation.argv[0].display().to_string();
    if let Some(resource) = shortage(&source) {
        return Error::Shortage(resource);
    }
    if source.kind() != io::ErrorKind::NotFound {
        return Error::CannotStart { program, source };
    }
    match program.split_once(' ').and_then(|(first, _)| find_program(first.as_ref())) {
        Some(_) => Error::QuotedCommand { command: program },
        None => Error::MissingProgram { program },
    }
}

/// A living process, as the system describes it.
#[cfg(unix)]
struct Process {
    id: u32,
    /// With the time of the children that it has waited for.
    usage: super::limits::Usage,
    /// Whether it is working or ready to, rather than asleep.
    runnable: bool,
}
