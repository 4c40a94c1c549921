//! Words for the command that a report suggests.

use std::path::{Path, PathBuf};

use crate::judges::{OnlineJudge, Order};
use crate::report::shell;
use crate::statement::Page;

/// What a page that came through a pipe has said, and that a second try must be told again.
#[derive(Default)]
pub(super) struct Lost {
    pub judge: Option<OnlineJudge>,
    pub tolerance: Option<f64>,
    pub has_limits: bool,
    pub has_any_order: bool,
    /// Whether its samples had answers that no reference can give again.
    pub has_only_answers: bool,
}

impl Lost {
    pub(super) fn with(page: &Page, has_reference: bool) -> Self {
        Self {
            judge: page.judge,
            tolerance: page.tolerance,
            has_any_order: page.order != Order::Kept,
            has_limits: page.seconds.is_some() || page.megabytes.is_some(),
            has_only_answers: !has_reference && !page.samples.is_empty(),
        }
    }
}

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
