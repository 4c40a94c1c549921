//! Folders that go away when they are dropped, whatever a program has done to them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::limits::MEGABYTE;
use super::os;

/// A larger file is not held in memory.
const LARGEST_READ: u64 = 64 * MEGABYTE;

/// The contents of files, each by its path from some folder.
pub(super) type Files = Vec<(PathBuf, Vec<u8>)>;

pub(super) struct Folder(PathBuf);

impl Folder {
    /// A new one in the system's temporary folder, which only this user can enter.
    pub(super) fn temporary() -> Result<Self> {
        let make = |path: &Path| os::private_folder().create(path);
        let mut builder = tempfile::Builder::new();
        let base = os::temporary_folder().map_err(failed)?;
        let made = builder.prefix("whywa-").disable_cleanup(true).make_in(base, make);
        Ok(Self(made.map_err(failed)?.path().to_owned()))
    }

    pub(super) fn create(path: PathBuf) -> Result<Self> {
        os::private_folder().recursive(true).create(&path).map_err(failed)?;
        Ok(Self(path))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    /// Leaves it there and empty, also if a program has locked or removed it.
    pub(super) fn empty(&self) -> Result<()> {
        let remove_entries = || fs::read_dir(&self.0)?.try_for_each(|entry| remove(&entry?.path()));
        if os::is_private_folder(&self.0) && remove_entries().is_ok() {
            return Ok(());
        }
        let removed = remove(&self.0);
        removed.and_then(|()| os::private_folder().recursive(true).create(&self.0)).map_err(failed)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // There is nobody left to tell.
        let _ = remove(&self.0);
    }
}

/// Writes a file, and makes the folders above it.
pub(super) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folders = os::private_folder().recursive(true).create(path.parent().unwrap_or(path));
    folders.and_then(|()| fs::write(path, contents)).map_err(failed)
}

/// The ordinary files below `folder`, in order, each by its path from there.
pub(super) fn files_below(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = PathBuf::from(entry.file_name());
        match entry.file_type() {
            Ok(kind) if kind.is_file() => files.push(name),
            Ok(kind) if kind.is_dir() => {
                files.extend(files_below(&entry.path()).iter().map(|below| name.join(below)));
            }
            _ => {}
        }
    }
    files.sort();
    files
}

/// The files below `folder`, but for any that is huge.
pub(super) fn read_all(folder: &Path) -> Files {
    let read = |name: PathBuf| {
        let path = folder.join(&name);
        (fs::metadata(&path).ok()?.len() <= LARGEST_READ).then_some(())?;
        Some((name, fs::read(path).ok()?))
    };
    files_below(folder).into_iter().filter_map(read).collect()
}

/// Any of them may be an executable.
pub(super) fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(name, contents)| {
        write(&folder.join(name), contents)?;
        os::make_private(&folder.join(name)).map_err(failed)
    })
}

pub(super) fn failed(error: io::Error) -> Error {
    os::shortage(&error).map_or(Error::Scratch(error), Error::Shortage)
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(found) if found.is_dir() => fs::remove_dir_all(path).or_else(|_| {
            os::make_private(path)?;
            fs::read_dir(path)?.try_for_each(|entry| remove(&entry?.path()))?;
            fs::remove_dir(path)
        }),
        _ => fs::remove_file(path),
    }
}
