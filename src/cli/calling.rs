//! The options that say how a solution is called.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::retry::{option_words, path_word};
use crate::parts::checker::Convention;
use crate::problems::{Description, Protocol};

#[derive(Args)]
#[command(next_help_heading = "Running")]
#[group(multiple = false)]
pub(super) struct CallingOptions {
    /// The function to call, in a solution that has several
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// The programs read the file IN and write OUT
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = clap::ArgAction::Set)]
    files: Vec<String>,
    /// Talks with the solution and judges it; gets the hidden input's path
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub interactor: Option<PathBuf>,
}

fn file_name(text: &str) -> Result<String, &'static str> {
    Protocol::takes(text).then(|| text.into()).ok_or("expected a file's name, without a folder")
}

impl CallingOptions {
    pub(super) fn apply_to(&self, problem: &mut Description) {
        let files = self.files.clone().try_into().ok().or(problem.protocol.files.take());
        problem.protocol = Protocol { files, function: self.function.clone() };
        let interactor = self.interactor.clone().map(|path| Convention::Testlib.of(path));
        problem.files.interactor = interactor.or(problem.files.interactor.take());
    }

    pub(super) fn retry_options(&self) -> Vec<String> {
        let named = [
            ("function", self.function.clone()),
            ("interactor", self.interactor.as_deref().map(path_word)),
        ];
        let files =
            self.files.first().map(|_| "--files".into()).into_iter().chain(self.files.clone());
        option_words(named).into_iter().chain(files).collect()
    }
}
