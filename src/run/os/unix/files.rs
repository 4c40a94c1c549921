//! Files: who may use them, and where they are.

use std::fs::{self, DirBuilder, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

const OWNER_ONLY: u32 = 0o700;

pub(in crate::run) fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(OWNER_ONLY);
    builder
}

pub(in crate::run) fn is_private_folder(path: &Path) -> bool {
    let user = rustix::process::geteuid().as_raw();
    fs::symlink_metadata(path)
        .is_ok_and(|it| it.is_dir() && it.uid() == user && it.mode() & 0o777 == OWNER_ONLY)
}

/// Lets this user, and no other, read, write and run or enter it.
pub(in crate::run) fn make_private(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(OWNER_ONLY))
}

pub(in crate::run) fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
}

/// The absolute path of the file that a shell would start for `name`.
pub(in crate::run) fn find_program(name: &Path) -> Option<PathBuf> {
    let found = if name.components().count() > 1 {
        name.exists().then(|| name.to_owned())
    } else {
        let folders = std::env::var_os("PATH")?;
        std::env::split_paths(&folders).map(|folder| folder.join(name)).find(|it| is_executable(it))
    };
    std::path::absolute(found?).ok()
}

pub(in crate::run) fn temporary_folder() -> io::Result<PathBuf> {
    fs::canonicalize(std::env::temp_dir())
}

pub(in crate::run) fn cache_home() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let usual = std::env::home_dir().map(|home| home.join(".cache"));
    [chosen, usual].into_iter().flatten().find(|folder| folder.is_absolute())
}

pub(in crate::run) fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Differs after any write, also one that puts the time of modification back.
pub(in crate::run) fn version_of(file: &Metadata) -> impl std::fmt::Debug + use<> {
    (file.len(), file.ino(), file.ctime(), file.ctime_nsec())
}
