//! Writing files: whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use super::{Halt, words};
use crate::disk::{self, folder_of};
use crate::run::is_code;

/// A file that the user named, and that may be replaced.
pub(super) struct OutputFile<'a> {
    path: &'a Path,
}

impl<'a> OutputFile<'a> {
    /// Refuses `path` now, before any work, if it is a source or one of `inputs`, or has nowhere to go.
    /// An input of `None` is standard input.
    pub(super) fn claim<'i>(
        path: &'a Path,
        inputs: impl IntoIterator<Item = Option<&'i Path>>,
    ) -> Result<Self, Halt> {
        // Only regular files are opened: opening a named pipe would wait for its other end.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let mut inputs =
            inputs.into_iter().map(|input| input.map_or_else(|| Handle::stdin().ok(), open));
        if let output @ Some(_) = open(path)
            && inputs.any(|input| input == output)
        {
            return Err(words::output_is_input(path.display()).into());
        }
        // It may be one that a program imports, or a student's that took the output's place.
        if fs::canonicalize(path).is_ok_and(|real| real.is_file() && is_code(&real)) {
            return Err(words::output_is_source(path.display()).into());
        }
        let refusal = match fs::metadata(path) {
            Ok(found) if found.is_dir() => Some(io::ErrorKind::IsADirectory.into()),
            Ok(found) if found.permissions().readonly() => {
                Some(io::ErrorKind::PermissionDenied.into())
            }
            Ok(_) => None,
            Err(_) => fs::read_dir(folder_of(path)).err(),
        };
        refusal.map_or(Ok(Self { path }), |error| Err(unwritable(path, error)))
    }

    pub(super) fn replace(&self, contents: &str) -> Result<(), Halt> {
        let write = || {
            let is = |stream: io::Result<Handle>| {
                self.path.is_file() && Handle::from_path(self.path).ok() == stream.ok()
            };
            // The shell has opened these, and keeps its own place in them.
            if is(Handle::stdout()) {
                return io::stdout()
                    .write_all(contents.as_bytes())
                    .and_then(|()| io::stdout().flush());
            } else if is(Handle::stderr()) {
                return io::stderr().write_all(contents.as_bytes());
            }
            let old = fs::metadata(self.path).ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) || names_an_open_file(self.path) {
                // A device or a pipe is written to, not replaced.
                return File::options()
                    .append(true)
                    .open(self.path)?
                    .write_all(contents.as_bytes());
            }
            disk::replace(
                &fs::canonicalize(self.path).unwrap_or(self.path.into()),
                contents.as_bytes(),
            )
        };
        write().map_err(|error| unwritable(self.path, error))
    }
}

fn names_an_open_file(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd")
}

pub(super) fn unwritable(path: &Path, error: io::Error) -> Halt {
    disk::unwritable(path, &error).into()
}
