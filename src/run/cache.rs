//! What earlier builds made, and the page's last results, kept in the user's cache folder.
//!
//! An entry is one file, which is renamed into place when it is whole. It holds a checksum, its
//! whole key, and the state of every other file that went into it. If any of these does not match,
//! the entry is not used. Nothing here can fail a build: at worst, the build is done again.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::limits::MEGABYTE;
use super::os;
use super::scratch::Files;

const CAPACITY: u64 = 1024 * MEGABYTE;
/// The least that a file counts as, which bounds their number too.
const LEAST_SIZE: u64 = MEGABYTE / 4;
const ENTRY: &str = "entry";

pub(super) struct Cache {
    folder: PathBuf,
}

/// An entry is a checksum, this, and the contents of its files.
#[derive(Serialize, Deserialize)]
struct Header {
    key: String,
    dependencies: Vec<(OsString, String)>,
    sizes: Vec<(OsString, usize)>,
}

/// Where the cache is, or would be.
pub(crate) fn folder() -> Option<PathBuf> {
    Some(os::cache_home()?.join("whywa"))
}

/// Removes every entry, and gives the bytes that they took.
pub(crate) fn clear(folder: &Path) -> io::Result<u64> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
        entries => entries?,
    };
    let mut bytes = 0;
    for entry in entries {
        let entry = entry?;
        match entry.metadata().and_then(|found| fs::remove_file(entry.path()).map(|()| found)) {
            Ok(found) => bytes += found.len(),
            // Another run has just removed or renamed it.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    Ok(bytes)
}

/// Keeps `bytes` for a later [`recall`], as far as there is room.
pub(crate) fn remember(key: &str, bytes: Vec<u8>) {
    Cache::open().inspect(|cache| cache.store(key, &vec![(PathBuf::new(), bytes)], &[]));
}

pub(crate) fn recall(key: &str) -> Option<Vec<u8>> {
    Some(Cache::open()?.load(key)?.pop()?.1)
}

impl Cache {
    /// None unless it is this user's alone, since what it holds is run.
    pub(super) fn open() -> Option<Self> {
        let folder = folder()?;
        os::private_folder().recursive(true).create(&folder).ok()?;
        os::is_private_folder(&folder).then_some(Self { folder })
    }

    pub(super) fn load(&self, key: &str) -> Option<Files> {
        let path = self.path(key, ENTRY);
        let bytes = fs::read(&path).ok()?;
        let (checksum, rest) = bytes.split_first_chunk()?;
        if u64::from_le_bytes(*checksum) != hash(rest) {
            return None;
        }
        let (header, mut contents) = postcard::take_from_bytes::<Header>(rest).ok()?;
        let is_unchanged = |(path, state): &(OsString, String)| state_of(path.as_ref()) == *state;
        if header.key != key || !header.dependencies.iter().all(is_unchanged) {
            return None;
        }
        // In a cache that is read-only, nothing is evicted either.
        let _ = File::open(&path).and_then(|entry| entry.set_modified(SystemTime::now()));
        let file = |(name, size): (OsString, usize)| {
            Some((name.into(), contents.split_off(..size)?.to_vec()))
        };
        header.sizes.into_iter().map(file).collect()
    }

    /// The entry holds for as long as none of `dependencies` changes, appears or disappears.
    pub(super) fn store(&self, key: &str, files: &Files, dependencies: &[PathBuf]) {
        let header = Header {
            key: key.to_owned(),
            dependencies: dependencies.iter().map(|path| (path.into(), state_of(path))).collect(),
            sizes: files.iter().map(|(name, contents)| (name.into(), contents.len())).collect(),
        };
        let write = || -> io::Result<()> {
            let mut body = postcard::to_stdvec(&header).map_err(io::Error::other)?;
            files.iter().for_each(|(_, contents)| body.extend_from_slice(contents));
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(&hash(&body).to_le_bytes())?;
            draft.write_all(&body)?;
            Ok(draft.persist(self.path(key, ENTRY)).map(drop)?)
        };
        if write().is_ok() {
            self.trim(CAPACITY);
        }
    }

    /// A file that belongs to an entry, and is evicted with it.
    pub(super) fn path(&self, key: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{:016x}.{extension}", hash(key.as_bytes())))
    }

    /// Evicts the entries that have not been used for longest.
    fn trim(&self, capacity: u64) {
        let mut last_uses = HashMap::new();
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let (path, Ok(found)) = (entry.path(), entry.metadata()) else { continue };
            let last_use = last_uses.entry(path.with_extension("")).or_default();
            *last_use = found.modified().ok().max(*last_use);
            files.push((path, found.len().max(LEAST_SIZE)));
        }
        files.sort_by_cached_key(|(path, _)| last_uses[&path.with_extension("")]);
        let mut total = 0;
        for (path, size) in files.iter().rev() {
            total += size;
            if total > capacity {
                // Another run may be doing the same.
                let _ = fs::remove_file(path);
            }
        }
    }
}

/// Changes whenever the file does.
pub(crate) fn state_of(path: &Path) -> String {
    let describe = |found| format!("{:?}", os::version_of(&found));
    fs::metadata(path).map(describe).unwrap_or_default()
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn empty_cache() -> (tempfile::TempDir, Cache, Files) {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache { folder: home.path().to_owned() };
        (home, cache, vec![("a".into(), b"first".into()), ("b/c".into(), b"second".into())])
    }

    #[test]
    fn an_entry_with_any_byte_changed_or_cut_off_is_not_used() {
        let (_home, cache, files) = empty_cache();
        cache.store("key", &files, &[]);
        assert_eq!(cache.load("key"), Some(files));
        let path = cache.path("key", ENTRY);
        let whole = fs::read(&path).unwrap();
        for index in 0..whole.len() {
            let mut changed = whole.clone();
            changed[index] ^= 1;
            for damaged in [&changed[..], &whole[..index]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.load("key"), None);
            }
        }
        fs::write(cache.path("other", ENTRY), whole).unwrap();
        assert_eq!(cache.load("other"), None);
    }

    #[test]
    fn an_entry_lapses_when_a_dependency_appears_or_changes() {
        let (home, cache, files) = empty_cache();
        let header = [home.path().join("header")];
        for text in ["new", "longer"] {
            cache.store("key", &files, &header);
            assert!(cache.load("key").is_some());
            fs::write(&header[0], text).unwrap();
            assert_eq!(cache.load("key"), None);
        }
    }

    #[test]
    fn the_entry_unused_for_longest_is_evicted() {
        let (_home, cache, files) = empty_cache();
        let keys = ["oldest, but used again", "old", "new"];
        for (day, key) in (1..).zip(keys) {
            cache.store(key, &files, &[]);
            let entry = File::options().write(true).open(cache.path(key, ENTRY)).unwrap();
            entry.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400)).unwrap();
        }
        cache.load(keys[0]);
        cache.trim(2 * LEAST_SIZE);
        assert_eq!(keys.map(|key| cache.load(key).is_some()), [true, false, true]);
    }
}
