//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::words::{self, cause};
use crate::run::interrupt;
use crate::text::Text;

pub(crate) const DRAFT_PREFIX: &str = ".whywa-";

/// A file that is there already keeps its permissions. A link is itself replaced.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let _signals = interrupt::postpone();
    let draft = draft(folder_of(path), contents)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.persist(path).map(drop)?)
}

/// Saves `contents` under the `name` for 1, or for the next number that is free, unless one of the
/// files on the way holds them already.
pub(crate) fn save_fresh(name: impl Fn(u64) -> PathBuf, contents: &[u8]) -> Result<PathBuf, Text> {
    let _signals = interrupt::postpone();
    let mut number = 1;
    let mut draft =
        draft(folder_of(&name(1)), contents).map_err(|error| unwritable(&name(1), &error))?;
    loop {
        match draft.persist_noclobber(name(number)) {
            Ok(_) => return Ok(name(number)),
            Err(_) if holds(&name(number), contents) => return Ok(name(number)),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(unwritable(&name(number), &failed.error)),
        }
        number += 1;
    }
}

pub(crate) fn holds(path: &Path, contents: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == contents)
}

/// A hidden file that holds `contents`, and that is removed unless it gets a name.
fn draft(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // Created here, so that it gets a new file's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Text {
    words::unwritable(path.display(), cause(error))
}
