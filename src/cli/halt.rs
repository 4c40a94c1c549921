//! Why a command stops early.

use std::io;

use textwrap::core::display_width;

use super::words;
use crate::Error;
use crate::error::Excerpt;
use crate::error::words::{about, unwritable};
use crate::problems::folder::FolderError;
use crate::render::printable;
use crate::text::Text;
use crate::{engine, report};

pub(crate) enum Halt {
    Complaint(Complaint),
    /// Whoever read the output has seen enough.
    ClosedPipe,
}

/// A message, and the lines that go under it.
pub(crate) struct Complaint(pub Vec<Text>);

impl Complaint {
    pub(super) fn in_file(name: &Text, error: &Error) -> Self {
        let mut lines = vec![about(name, error.text())];
        lines.extend(error.excerpt().into_iter().flat_map(point_at));
        Self(lines)
    }

    pub(super) fn with_hint(mut self, hint: Option<Text>) -> Self {
        self.0.extend(hint);
        self
    }

    /// The lines, safe to print.
    pub(super) fn text(&self) -> Text {
        let safe = |text: &Text| {
            // Lines that are quoted are indented, so they cannot pass for a message of ours.
            Text::build(|lang| {
                Vec::from_iter(text.get(lang).split("\n    ").map(printable)).join("\n    ")
            })
        };
        Text::join(self.0.iter().map(safe), "\n")
    }
}

/// The faulty line, and a caret under the place.
fn point_at(Excerpt { before, after }: &Excerpt) -> Vec<Text> {
    if before.trim().is_empty() && after.trim().is_empty() {
        return Vec::new();
    }
    let margin = " ".repeat(display_width(&printable(before)));
    vec![Text::of(format!("  | {before}{after}")), Text::of(format!("  | {margin}^"))]
}

impl From<Complaint> for Halt {
    fn from(fault: Complaint) -> Self {
        Self::Complaint(fault)
    }
}

impl From<Text> for Halt {
    fn from(message: Text) -> Self {
        Self::Complaint(Complaint(vec![message]))
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        error.text().into()
    }
}

impl From<engine::Error> for Halt {
    fn from(error: engine::Error) -> Self {
        Complaint(report::explain_error(&error, None)).into()
    }
}

impl From<FolderError> for Halt {
    fn from(error: FolderError) -> Self {
        error.text().into()
    }
}

impl From<clap::Error> for Halt {
    fn from(error: clap::Error) -> Self {
        Text::of(error.kind()).into()
    }
}

/// For standard output alone: other files' errors need their names.
impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => unwritable(words::standard_output(), error).into(),
        }
    }
}
