//! The student's folder. It is the current one, and each problem is a folder in it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::words;
use crate::disk::{self, unwritable};
use crate::error::words::{about, cause, unreadable};
use crate::problems::Protocol;
use crate::problems::folder::{self, METADATA};
use crate::problems::samples::{file_name, files};
use crate::run::cache::state_of;
use crate::syntax::SourceLanguage;
use crate::text::Text;

/// The name of the problem that the folder is itself, if it is one.
const ITSELF: &str = ".";
const LONGEST_NAME: usize = 48;
const MOST_SOURCES: usize = 500;

pub(super) struct Home {
    pub path: PathBuf,
    pub collection: Option<PathBuf>,
    /// A new folder is a problem only once its files are in it.
    created: AtomicU64,
}

impl Home {
    pub(super) fn enter(folder: &Path, collection: Option<PathBuf>) -> Result<Self, Text> {
        let unusable = |path: &Path, error| about(path.display(), unreadable(cause(&error)));
        let absolute = |path: &Path| std::path::absolute(path).map_err(|it| unusable(path, it));
        let found =
            |root: PathBuf| root.read_dir().map_err(|it| unusable(&root, it)).and(absolute(&root));
        let home = Self {
            path: absolute(folder)?,
            collection: collection.map(found).transpose()?,
            created: 0.into(),
        };
        if home
            .path
            .ancestors()
            .find(|it| it.exists())
            .is_some_and(|it| home.is_in_a_collection(it))
        {
            return Err(words::folder_in_a_collection(folder.display()));
        }
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
        std::env::set_current_dir(folder).map_err(|error| unusable(folder, error))?;
        Ok(home)
    }

    fn is_in_a_collection(&self, path: &Path) -> bool {
        let root = self.collection.as_ref().and_then(|root| root.canonicalize().ok());
        path.canonicalize().is_ok_and(|path| {
            folder::is_in_the_collection(&path) || root.is_some_and(|root| path.starts_with(root))
        })
    }

    /// No link is followed, so nothing is ever written outside.
    fn folders(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(ITSELF).into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.filter_map(|it| it.file_name().into_string().ok()).filter(|it| !it.starts_with('.'))
    }

    /// The one whose files have changed last comes first.
    pub(super) fn problems(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.folders().chain([ITSELF.into()]));
        names.retain(|name| self.problem(name).is_ok() && is_a_problem(name.as_ref()));
        let changed = |name: &String| fs::metadata(name).and_then(|it| it.modified()).ok();
        names.sort_by_cached_key(|name| (std::cmp::Reverse(changed(name)), name.clone()));
        names
    }

    /// The folder that a request names.
    pub(super) fn problem(&self, name: &str) -> Result<PathBuf, Text> {
        let path = Path::new(name);
        let is_own = (name == ITSELF || Protocol::takes(name))
            && path.symlink_metadata().is_ok_and(|found| found.is_dir())
            && !self.is_in_a_collection(path)
            && !folder::is_package(path);
        is_own.then(|| path.into()).ok_or_else(|| words::no_such_problem(name))
    }

    /// The one whose settings have these lines.
    pub(super) fn problem_with(&self, lines: &[&str]) -> Option<String> {
        let settings = |name: &String| folder::read_text(&Path::new(name).join(METADATA)).ok();
        let has_it =
            |text: String| lines.iter().all(|line| text.lines().any(|own| own == line.trim_end()));
        self.problems().into_iter().find(|name| settings(name).is_some_and(has_it))
    }

    /// In a folder that is new. The last of the `files` should be what makes it a problem.
    pub(super) fn create(&self, title: &str, files: &[(String, String)]) -> Result<String, Text> {
        let (stem, mut number) = (folder_name(title), 1);
        let name = loop {
            let name = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            match fs::create_dir(&name) {
                Ok(()) => break name,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(unwritable(&self.path.join(name), &error)),
            }
        };
        for (file, text) in files {
            let path = Path::new(&name).join(file);
            disk::replace(&path, text.as_bytes()).map_err(|error| unwritable(&path, &error))?;
        }
        self.created.fetch_add(1, Relaxed);
        Ok(name)
    }

    /// It changes when a problem comes or goes.
    pub(super) fn version(&self) -> (String, u64) {
        (state_of(ITSELF.as_ref()), self.created.load(Relaxed))
    }

    /// Those that may be a solution to `problem`: its own, then this folder's, then its subfolders'.
    pub(super) fn sources(&self, problem: &Path) -> Vec<PathBuf> {
        let mut others = Vec::from_iter(self.folders().map(PathBuf::from));
        others.sort();
        others.retain(|other| !self.is_in_a_collection(other) && !is_a_problem(other));
        let mut folders = Vec::from_iter([problem.into(), ITSELF.into()].into_iter().chain(others));
        folders.dedup();
        folders.iter().flat_map(|folder| solutions_in(folder)).take(MOST_SOURCES).collect()
    }
}

/// One from Competitive Companion may have come without a sample.
fn is_a_problem(path: &Path) -> bool {
    path.join(METADATA).is_file() || folder::is_problem(path)
}

/// Its sources that are no part of a problem.
pub(super) fn solutions_in(folder: &Path) -> Vec<PathBuf> {
    let is_one = |file: &PathBuf| {
        SourceLanguage::of(file).is_some()
            && !folder::is_part(file)
            && !file_name(file).starts_with('.')
    };
    files(folder).into_iter().filter(is_one).collect()
}

/// A line of `metadata.yaml`. A string in JSON is one in YAML too.
pub(super) fn setting(key: &str, value: impl Into<serde_json::Value>) -> String {
    format!("{key}: {}\n", value.into())
}

/// Letters and digits alone, which every system and every shell takes.
fn folder_name(title: &str) -> String {
    let words = title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(LONGEST_NAME));
    let stem = name.trim_end_matches(char::is_numeric).to_lowercase();
    match ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&&*stem) {
        // Windows keeps these for its devices.
        true if !name.starts_with(char::is_numeric) => format!("problem-{name}"),
        _ => name,
    }
    .trim_end_matches('-')
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_gives_a_name_that_stays_in_the_folder() {
        assert_eq!(
            ["A. Two Sum", "../../etc", "1753 최단경로", "COM1", "?", "2048", "-rf *"]
                .map(folder_name),
            ["A-Two-Sum", "etc", "1753-최단경로", "problem-COM1", "problem", "2048", "rf"]
        );
    }
}
