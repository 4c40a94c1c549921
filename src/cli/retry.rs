//! Words for the command that a report suggests.

use std::path::{Path, PathBuf};

use crate::report::shell;

/// `--name` and its value, for each option that has one.
pub(super) fn option_words<const COUNT: usize>(
    options: [(&str, Option<String>); COUNT],
) -> Vec<String> {
    options
        .into_iter()
        .filter_map(|(name, value)| Some([format!("--{name}"), value?]))
        .flatten()
        .collect()
}

pub(super) fn path_word(path: &Path) -> String {
    shell::not_an_option(&path.display().to_string())
}

/// `--name` before each of `paths`.
pub(super) fn repeated(name: &str, paths: &[PathBuf]) -> Vec<String> {
    paths.iter().flat_map(|path| option_words([(name, Some(path_word(path)))])).collect()
}
