//! Permissions, and the `PATH`.

use std::fs::{self, DirBuilder, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

const OWNER_ONLY: u32 = 0o700;

pub(in crate::run) fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(OWNER_ONLY);
    builder
}

pub(in crate::run) fn is_private_folder(path: &Path) -> bool {
    fs::symlink_metadata(path)
        .is_ok_and(|found| found.is_dir() && found.permissions().mode() & 0o777 == OWNER_ONLY)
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
