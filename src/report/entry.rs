//! All that is known of one program.

use std::path::PathBuf;

use super::caveats::{self, Caveat};
use crate::engine::{Failure, Finding, Report};
use crate::parts::format::FormatNotes;
use crate::text::Text;

/// One program's part of a run of `check` or `stress`.
pub(crate) struct Entry {
    /// None for `stress`.
    pub problem: Option<String>,
    pub program: String,
    /// Its text, if it is a source.
    pub source: Option<String>,
    /// Or the lines that say why it could not be judged.
    pub outcome: Result<Report, Vec<Text>>,
    pub containment: Containment,
    pub format: FormatNotes,
    /// Where its failing input went.
    pub saved: Option<PathBuf>,
    /// The command that tries one input on this program, with [`super::shell::INPUT`] for the file.
    pub retry: Vec<String>,
    /// The same for the command that explains the right answer, if the problem has one.
    pub explain: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Containment {
    Held,
    Off,
    /// It is the default here, but the system lacks it.
    Unavailable,
}

impl Entry {
    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref().ok()?.failure()
    }

    /// Empty unless it has passed.
    pub(super) fn caveats(&self) -> Vec<Caveat> {
        match &self.outcome {
            Ok(Report { finding: Finding::Passed(pass), coverage }) => {
                caveats::of(pass, coverage, &self.format)
            }
            _ => Vec::new(),
        }
    }
}
