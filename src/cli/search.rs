//! The options that `check` and `stress` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::sandbox::Sandbox;
use crate::engine::{Budget, Options};
use crate::problems::Parts;
use crate::report::shell;
use crate::run::{Origin, Recipe};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct Search {
    /// Run exactly N inputs, if none fails
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    pub cases: Option<u64>,
    /// Search for this long, if no input fails
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Varies the inputs that are made
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Inputs to run at once [default: every core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Try this input alone, as after a fix
    #[arg(long, value_name = "FILE", conflicts_with = "cases", value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    /// Shrink that input, if it fails
    #[arg(long, requires = "input")]
    pub shrink: bool,

    /// CPU time for each input, with no allowance on top
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Running")]
    pub time_limit: Option<Duration>,
    /// Resident memory, with no allowance on top
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20), help_heading = "Running")]
    pub memory_limit: Option<u64>,
    /// Another compiler or interpreter for the solution, such as clang++ or pypy3
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName, help_heading = "Running")]
    pub toolchain: Option<PathBuf>,
    /// More flags for the solution's compiler or interpreter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = flags, help_heading = "Running")]
    pub flags: Option<Flags>,
    #[command(flatten)]
    pub sandbox: Sandbox,

    /// Show the failing input, but not the cause
    #[arg(long, help_heading = "Report")]
    pub no_hint: bool,
    /// Look for a small edit that makes the solution pass, and print it as a diff
    #[arg(long, help_heading = "Report")]
    pub fix: bool,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Report")]
    pub save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long, help_heading = "Report")]
    pub json: bool,
}

#[derive(Clone)]
pub(super) struct Flags {
    text: String,
    words: Vec<String>,
}

fn flags(text: &str) -> Result<Flags, &'static str> {
    // A backslash belongs to a path on Windows.
    let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.into() };
    Ok(Flags { text: text.into(), words: shlex::split(&escaped).ok_or("a quote is not closed")? })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

impl Search {
    pub(super) fn recipe(&self, source: &Path) -> Recipe {
        Recipe {
            toolchain: self.toolchain.clone(),
            flags: self.flags.clone().map(|flags| flags.words).unwrap_or_default(),
            contained: self.sandbox.holds(false),
            ..Recipe::new(Origin::File(source.into()))
        }
    }

    pub(super) fn options(&self, jobs: usize, given: Option<String>) -> Options {
        Options {
            budget: Budget { cases: self.cases, time: self.time },
            seed: self.seed,
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            shrink_given: self.shrink,
            hints: !self.no_hint,
            fix: self.fix,
            jobs,
            given,
        }
    }

    /// `parts`, with what these options say of them.
    pub(super) fn applied_to(&self, parts: Parts) -> Parts {
        Parts {
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            search_time: self.time,
            shrinks: self.shrink,
            contained: self.sandbox.holds(parts.is_a_folder),
            ..parts
        }
    }

    /// The options that a second try of one input needs again, and `--input` itself.
    pub(super) fn retry_options(&self) -> Vec<String> {
        let options = [
            ("time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("toolchain", self.toolchain.as_deref().map(path_word)),
            ("flags", self.flags.as_ref().map(|flags| flags.text.clone())),
            ("input", Some(shell::INPUT.into())),
        ];
        option_words(options)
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
