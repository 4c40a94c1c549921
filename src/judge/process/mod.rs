//! Running a program under limits, and leaving nothing of it.
//!
//! Programs are started by a *warden*: a second, small process of this executable, one for each
//! core in use. It has no other children, so whatever a program leaves behind is known to be that
//! program's. It ends them even if the judge is killed outright. And the judge's own memory stays
//! out of the program's peak, which the system would count it towards.

#[cfg(unix)]
mod capture;
#[cfg(unix)]
mod family;
#[cfg(unix)]
mod launch;
#[cfg(unix)]
mod supervise;
#[cfg(unix)]
#[expect(unsafe_code, reason = "the system calls that the standard library lacks")]
mod system;
#[cfg(unix)]
mod tree;
#[cfg_attr(not(unix), path = "no_warden.rs")]
mod warden;

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use self::warden::serve;
pub(super) use self::warden::{Warden, other_fatal_signals};
use super::{Limits, words};
use crate::language::Text;

const WARDEN_ARGUMENT: &str = "--be-a-warden";

pub(crate) fn called_as_warden() -> bool {
    std::env::args_os().nth(1).is_some_and(|argument| argument == WARDEN_ARGUMENT)
}

pub(crate) fn supported() -> Result<(), Text> {
    if cfg!(unix) { Ok(()) } else { Err(words::needs_unix()) }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub argv: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub folder: Option<OsString>,
    /// The file that becomes standard input.
    pub input: OsString,
    pub limits: Limits,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// Standard output, without a byte-order mark or blanks around it.
    pub output: String,
    /// The start and the end of standard error.
    pub errors: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Stopped for its CPU time or its memory.
    OverLimit,
    /// Stopped for neither working nor ending.
    Stalled,
    /// Stopped for printing too much.
    Flooded,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Usage {
    pub(super) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
