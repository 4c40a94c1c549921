//! Folders, and the `PATH`.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, Metadata};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::{env, io};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// The endings of the files that can be started without a shell's help.
const STARTABLE: [&str; 4] = [".com", ".exe", ".bat", ".cmd"];

/// A user's temporary folder is private already, and what is made in it inherits that.
pub(in crate::run) fn private_folder() -> DirBuilder {
    DirBuilder::new()
}

pub(in crate::run) fn is_private_folder(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|found| found.is_dir())
}

/// Lets this user change and remove it, and the files in it.
#[expect(clippy::permissions_set_readonly_false, reason = "it is one attribute on Windows")]
pub(in crate::run) fn make_private(path: &Path) -> io::Result<()> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|entry| !entry.is_symlink()).chain([path.to_owned()]).try_for_each(|path| {
        let mut permissions = fs::metadata(&path)?.permissions();
        permissions.set_readonly(false);
        fs::set_permissions(path, permissions)
    })
}

/// It lies under the user's name, and MinGW's tools fail on letters outside the system's code
/// page. The short form of such a path is plain.
#[expect(unsafe_code, reason = "the standard library has no short names")]
pub(in crate::run) fn temporary_folder() -> io::Result<PathBuf> {
    let folder = std::path::absolute(env::temp_dir())?;
    if folder.as_os_str().is_ascii() {
        return Ok(folder);
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; 1024];
    // SAFETY: `long` ends in a zero, and `short` has the length that is stated.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty());
    Ok(short.map_or(folder, |short| OsString::from_wide(short).into()))
}

pub(in crate::run) fn cache_home() -> Option<PathBuf> {
    env::var_os("LOCALAPPDATA").map(PathBuf::from).filter(|folder| folder.is_absolute())
}

/// A symbolic link would need an administrator's rights.
pub(in crate::run) fn link(target: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(target, link)
}

pub(in crate::run) fn version_of(file: &Metadata) -> impl std::fmt::Debug + use<> {
    (file.len(), file.created().ok(), file.modified().ok())
}

pub(in crate::run) fn is_executable(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    // The Store's programs are links that only the system can follow.
    STARTABLE.iter().any(|ending| name.ends_with(ending))
        && fs::symlink_metadata(path).is_ok_and(|found| !found.is_dir())
}

/// The absolute path of the file that PowerShell would start for `name`.
pub(in crate::run) fn find_program(name: &Path) -> Option<PathBuf> {
    let folders = match name.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let endings = env::var("PATHEXT").unwrap_or(STARTABLE.join(";")).to_ascii_lowercase();
    let with_endings = |folder: &PathBuf| {
        let path = folder.join(name).into_os_string();
        [""].into_iter().chain(endings.split(';')).map(move |ending| {
            PathBuf::from(OsString::from_iter([path.as_os_str(), ending.as_ref()]))
        })
    };
    let mut candidates = folders.iter().flat_map(with_endings);
    std::path::absolute(candidates.find(|path| is_executable(path) && !is_store_stub(path))?).ok()
}

/// Windows comes with a `python` and a `python3` that only open the Store. If Python is then
/// installed from there, the same names are real, and a folder of its own appears beside them.
fn is_store_stub(path: &Path) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder = path.parent().unwrap_or(path);
    let beside = || fs::read_dir(folder).into_iter().flatten().flatten();
    name(folder) == "windowsapps"
        && name(path).starts_with("python")
        && !beside().any(|entry| name(&entry.path()).starts_with("pythonsoftwarefoundation."))
}
