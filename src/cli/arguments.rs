//! The commands and their options. The doc comments are the help.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, Subcommand, ValueHint};

use super::input::InputFile;
use super::{hanoi, rabbit};
use crate::Lang;
use crate::problems::{self, BuiltIn, PROBLEMS};

const OVERVIEW: &str = "\
Examples:
  whywa check hanoi mine.py
  whywa solve rabbit input.txt
  whywa explain hanoi input.txt --html tower.html

Exit status: 0 done or passed; 1 what was judged failed; 2 wrong usage, unusable
input, or something missing.";

pub(super) fn command() -> Command {
    let lang = Arg::new("lang")
        .long("lang")
        .global(true)
        .value_name("LANG")
        .display_order(usize::from(u8::MAX))
        .help("Language of statements, explanations, errors and reports [default: the locale's]")
        .value_parser(PossibleValuesParser::new(Lang::ALL.map(Lang::code)).try_map(|code| {
            Lang::ALL.into_iter().find(|lang| lang.code() == code).ok_or("unknown")
        }));
    Action::augment_subcommands(Command::new("whywa"))
        .version(env!("CARGO_PKG_VERSION"))
        .about("Why wrong answer? Finds the smallest input that breaks a contest solution")
        .after_help(OVERVIEW)
        .arg(lang)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

type AnyProblem = &'static dyn BuiltIn;

// Only the command that is run gets built, which is a tenth of the time of a small `solve`.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Action {
    /// Find the smallest input that breaks a solution, and say why
    #[command(after_help = "Examples:
  whywa check hanoi mine.py
  whywa check rabbit class/*.cpp --json
  whywa check rabbit -- ./solution

Solutions run with your own rights: this is no sandbox.")]
    Check(Check),

    /// Print the answer
    #[command(after_help = "Example:\n  printf '2\\nR 1\\nB 3\\n' | whywa solve hanoi")]
    Solve {
        #[arg(help = PROBLEM, value_parser = problem_parser())]
        problem: AnyProblem,
        #[command(flatten)]
        input: InputFile,
    },

    /// Show how the answer comes about
    #[command(after_help = "Examples:
  printf '6 8\\nDDRRUULL\\n' | whywa explain rabbit
  whywa explain hanoi input.txt --html tower.html")]
    Explain(Explain),

    /// Print a contest input
    #[command(after_help = "Example:\n  whywa gen rabbit --family walls --seed 7")]
    Gen {
        #[arg(help = PROBLEM, value_parser = problem_parser())]
        problem: AnyProblem,
        /// The same seed gives the same input, on every platform
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// The kind of input [default: random]
        #[arg(long, value_name = "NAME")]
        family: Option<String>,
        /// Print the families' names instead
        #[arg(long)]
        list: bool,
    },

    /// Say whether a text is a contest input, byte for byte
    #[command(after_help = "Example:\n  whywa validate hanoi input.txt")]
    Validate {
        #[arg(help = PROBLEM, value_parser = problem_parser())]
        problem: AnyProblem,
        #[command(flatten)]
        input: InputFile,
    },

    /// Write a problem package for DOMjudge or Kattis
    #[command(after_help = "Example:\n  whywa export rabbit rabbit.zip --seed 84731")]
    Export {
        #[arg(help = PROBLEM, value_parser = problem_parser())]
        problem: AnyProblem,
        /// A new or empty folder, or a new file whose name ends in .zip
        #[arg(value_name = "DIR", value_hint = ValueHint::AnyPath)]
        path: PathBuf,
        /// The same seed gives the same bytes; choose your own, and keep it secret [default: 0]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },

    /// List the problems
    #[command(after_help = "Example:\n  whywa list")]
    List,

    /// Print a statement, with its limits and samples
    #[command(after_help = "Example:\n  whywa show 3101 --lang ko")]
    Show {
        #[arg(help = PROBLEM, value_parser = problem_parser())]
        problem: AnyProblem,
    },

    /// Print a completion script
    #[command(after_help = "Example:\n  source <(whywa completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },

    /// Print the manual page
    #[command(after_help = "Example:\n  whywa man > whywa.1 && man ./whywa.1")]
    Man,

    /// Real moves on a tower
    #[command(subcommand, alias = "23240", after_help = "Example:\n  whywa hanoi moves input.txt")]
    Hanoi(hanoi::Action),

    /// Look into the zig-zag matrix
    #[command(subcommand, alias = "3101", after_help = "Example:\n  whywa rabbit grid 8")]
    Rabbit(rabbit::Action),
}

#[derive(Args)]
pub(super) struct Explain {
    #[arg(help = PROBLEM, value_parser = problem_parser())]
    pub problem: AnyProblem,
    #[command(flatten)]
    pub input: InputFile,
    /// Print every step as JSON
    #[arg(long)]
    pub json: bool,
    /// Write a page that plays the steps, and works offline
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Check {
    #[arg(help = PROBLEM, value_parser = problem_parser())]
    pub problem: AnyProblem,
    /// Solutions in C, C++, Python, Java, Rust or JavaScript
    #[arg(value_name = "SOURCE", required_unless_present = "command", value_hint = ValueHint::FilePath)]
    pub sources: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["sources", "toolchain"])]
    pub command: Vec<std::ffi::OsString>,
    /// Run exactly N inputs, if none fails
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    pub cases: Option<u64>,
    /// Varies the families and the random inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Inputs to run at once [default: every core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// CPU time for each input, with no allowance on top
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Resident memory, with no allowance on top
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Another compiler or interpreter, such as clang++ or pypy3
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    pub toolchain: Option<PathBuf>,
    /// Try this input alone, as after a fix
    #[arg(long, value_name = "FILE", conflicts_with = "cases", value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    /// Show the failing input, but not the cause
    #[arg(long)]
    pub no_hint: bool,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long)]
    pub json: bool,
}

const PROBLEM: &str = "The problem, by name or by its Baekjoon number";

fn problem_parser() -> impl TypedValueParser<Value = AnyProblem> {
    let facts = PROBLEMS.iter().map(|problem| problem.facts());
    PossibleValuesParser::new(facts.map(|facts| PossibleValue::new(facts.id).alias(facts.number)))
        .try_map(|name| problems::find(&name).ok_or("unknown"))
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}
