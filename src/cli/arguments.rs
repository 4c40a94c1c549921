//! The commands and their options. The doc comments are the help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, Subcommand, ValueHint};

use super::check::Check;
use super::explain::Explain;
use super::infer::Infer;
use super::input::InputFile;
use super::open::Open;
use super::problem::{Collection, PROBLEM, ProblemName, built_in_parser};
use super::prompt::Prompt;
use super::stress::Stress;
use super::{cache, hanoi, rabbit};
use crate::Lang;
use crate::builtin::BuiltIn;

const OVERVIEW: &str = "\
Examples:
  whywa open
  whywa stress mine.cpp slow.py --statement page.txt
  whywa check hanoi mine.py
  whywa solve rabbit input.txt
  whywa explain hanoi input.txt --html tower.html

Exit status: 0 done or passed; 1 what was judged failed; 2 wrong usage, unusable \
input, or something missing.";

pub(super) fn command() -> Command {
    let lang = Arg::new("lang")
        .long("lang")
        .global(true)
        .value_name("LANG")
        .display_order(usize::from(u8::MAX))
        .help("Language of statements, explanations, errors and reports [default: the locale's]")
        .value_parser(
            PossibleValuesParser::new(Lang::ALL.map(Lang::code))
                .try_map(|code| Lang::with_code(&code).ok_or("unknown")),
        );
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
    /// Do it all in the browser: paste a problem and your code, and see why it fails
    #[command(after_help = "Examples:\n  whywa open\n  whywa open practice --problems testcase-ac")]
    Open(Open),

    /// Find the smallest input that breaks a solution to any problem, and say why
    #[command(after_help = "Examples:
  whywa stress mine.cpp slow.py --statement page.txt
  whywa stress mine.cpp slow.py --format 'N; A_1 ... A_N; 1<=N<=1e5; |A_i|<=1e9'
  whywa stress mine.cpp slow.py --generator gen.py
  whywa stress mine.py slow.py --sample 1.in")]
    Stress(Stress),

    /// Do the same for a problem that whywa knows
    #[command(after_help = "Examples:
  whywa check hanoi mine.py
  whywa check rabbit class/*.cpp --json
  whywa check rabbit -- ./solution

Sources are contained where the system can do so; a COMMAND runs with your own rights.")]
    Check(Check),

    /// Print the answer
    #[command(after_help = "Example:\n  printf '2\\nR 1\\nB 3\\n' | whywa solve hanoi")]
    Solve {
        #[command(flatten)]
        problem: ProblemName,
        #[command(flatten)]
        input: InputFile,
    },

    /// Show how the answer comes about
    #[command(after_help = "Examples:
  printf '6 8\\nDDRRUULL\\n' | whywa explain rabbit
  whywa explain hanoi input.txt --html tower.html")]
    Explain(Explain),

    /// Tell the format of a problem's input from its page or its samples, as a draft to edit
    #[command(after_help = "Examples:
  whywa infer --statement page.txt > format.txt
  whywa infer 1.in 2.in > format.txt")]
    Infer(Infer),

    /// Print a request for a slow, plain solution, to paste into a chatbot
    #[command(after_help = "Example:\n  whywa prompt --statement page.txt")]
    Prompt(Prompt),

    /// Print a contest input
    #[command(after_help = "Example:\n  whywa gen rabbit --family walls --seed 7")]
    Gen {
        #[command(flatten)]
        problem: ProblemName,
        /// The same seed gives the same input on every platform; for a format, within one version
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
        #[command(flatten)]
        problem: ProblemName,
        #[command(flatten)]
        input: InputFile,
    },

    /// Write a problem package for DOMjudge or Kattis
    #[command(after_help = "Example:\n  whywa export rabbit rabbit.zip --seed 84731")]
    Export {
        #[arg(help = PROBLEM, value_parser = built_in_parser())]
        problem: AnyProblem,
        /// A new or empty folder, or a new file whose name ends in .zip
        #[arg(value_name = "DIR", value_hint = ValueHint::AnyPath)]
        path: PathBuf,
        /// The same seed gives the same bytes; choose your own, and keep it secret [default: 0]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },

    /// List the problems
    #[command(after_help = "Examples:\n  whywa list\n  whywa list --problems testcase")]
    List(Collection),

    /// Print a statement, with its limits and samples
    #[command(after_help = "Example:\n  whywa show 3101 --lang ko")]
    Show {
        #[command(flatten)]
        problem: ProblemName,
    },

    /// Manage the cache of built programs
    #[command(subcommand, after_help = "Example:\n  whywa cache clear")]
    Cache(cache::Action),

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
