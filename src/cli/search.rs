//! The options that `check` and `stress` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::calling::CallingOptions;
use super::comparing::Comparing;
use super::retry::{option_words, path_word, repeated};
use super::sandbox::Sandbox;
use crate::engine::{self, Budget, Options, Sample};
use crate::problems::{Description, samples};
use crate::report::shell;
use crate::run::{self, Limits, Provider, Recipe, Settings};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchOptions {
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
    /// An input, with its answer beside it as .out or .ans; or a folder of them; may be repeated
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = "Inputs")]
    pub sample: Vec<PathBuf>,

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
    /// Headers for every C and C++ program, and modules for every Python one; may be repeated
    #[arg(long, value_name = "DIR", value_parser = folder, value_hint = ValueHint::DirPath, help_heading = "Running")]
    include: Vec<PathBuf>,
    #[command(flatten)]
    pub sandbox: Sandbox,
    #[command(flatten)]
    pub calling: CallingOptions,
    #[command(flatten)]
    pub comparing: Comparing,

    /// Show the failing input, but not the cause
    #[arg(long, help_heading = "Report")]
    pub no_hint: bool,
    /// Look for a small edit that makes the solution pass, and print it as a diff
    #[arg(long, help_heading = "Report")]
    pub fix: bool,
    /// Show the failing input step by step, with the variables that change
    #[arg(long, help_heading = "Report")]
    pub trace: bool,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Report")]
    pub save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long, help_heading = "Report")]
    pub json: bool,
    /// Say on standard error how many times programs and compilers were run
    #[arg(long, help_heading = "Report")]
    pub count_runs: bool,
}

#[derive(Clone)]
pub(super) struct Flags {
    text: String,
    words: Vec<String>,
}

fn flags(text: &str) -> Result<Flags, &'static str> {
    Ok(Flags { text: text.into(), words: split(text)? })
}

/// As a shell would.
pub(super) fn split(text: &str) -> Result<Vec<String>, &'static str> {
    // A backslash belongs to a path on Windows.
    let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.into() };
    shlex::split(&escaped).ok_or("a quote is not closed")
}

fn folder(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("expected a folder")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

impl SearchOptions {
    /// The problem's own `settings`, with what these options say of them.
    pub(super) fn settings(&self, settings: Settings) -> Settings {
        // A library that the solution needs is likely to be the reference's too.
        let words = self.flags.as_ref().map_or(&[][..], |flags| &flags.words);
        let folders =
            words.iter().enumerate().filter_map(|(at, word)| match word.strip_prefix("-I")? {
                "" => words.get(at + 1).map(PathBuf::from),
                joined => Some(joined.into()),
            });
        Settings {
            includes: self
                .include
                .iter()
                .cloned()
                .chain(folders.filter(|it| it.is_dir()))
                .collect(),
            sandbox: self.sandbox.choice(),
            ..settings
        }
    }

    /// For a solution.
    pub(super) fn recipe(&self, settings: &Settings, source: &Path, provider: Provider) -> Recipe {
        let mut recipe = settings.recipe(source, provider);
        recipe.toolchain = self.toolchain.clone().or(recipe.toolchain);
        recipe.flags.extend(self.flags.iter().flat_map(|flags| flags.words.clone()));
        recipe
    }

    pub(super) fn samples(&self) -> engine::Result<Vec<Sample>> {
        Ok(self
            .sample
            .iter()
            .map(|path| samples::at(path))
            .collect::<engine::Result<Vec<_>>>()?
            .concat())
    }

    /// The samples, the checker and the interactor.
    pub(super) fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.sample
            .iter()
            .flat_map(|path| samples::files_at(path))
            .chain(self.comparing.checker.clone())
            .chain(self.calling.interactor.clone())
    }

    pub(super) fn options(&self) -> Options {
        Options {
            budget: Budget { cases: self.cases, time: self.time },
            seed: self.seed,
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            shrink_given: self.shrink,
            hints: !self.no_hint,
            fix: self.fix,
            trace: self.trace,
            jobs: self.jobs.map_or_else(run::cores, usize::from),
            given: None,
        }
    }

    /// `problem`, with what these options say of it.
    pub(super) fn applied_to(&self, mut problem: Description) -> Description {
        self.calling.apply_to(&mut problem);
        self.comparing.overrides().apply_to(&mut problem);
        Description { settings: self.settings(problem.settings), ..problem }
    }

    /// The options that a second try of one input needs again, and `--input` itself. It would
    /// not know the `lost` limits.
    pub(super) fn retry_options(&self, lost: Option<Limits>) -> Vec<String> {
        let time = self.time_limit.or(lost.map(|limits| limits.time));
        let megabytes = self.memory_limit.or(lost.map(|limits| limits.megabytes()));
        let options = [
            ("time-limit", time.map(|limit| limit.as_secs_f64().to_string())),
            ("memory-limit", megabytes.map(|limit| limit.to_string())),
            ("toolchain", self.toolchain.as_deref().map(path_word)),
            ("flags", self.flags.as_ref().map(|flags| flags.text.clone())),
            ("input", Some(shell::INPUT.into())),
        ];
        [
            Vec::from_iter(self.sandbox.retry_option()),
            self.calling.retry_options(),
            repeated("include", &self.include),
            option_words(options),
        ]
        .concat()
    }
}
