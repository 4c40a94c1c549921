//! Arguments in, exit status out.

mod arguments;
mod cache;
mod calling;
mod check;
mod class;
mod comparing;
mod console;
mod delivery;
mod explain;
mod export;
mod halt;
mod hanoi;
mod infer;
mod input;
mod judging;
mod listing;
mod manual;
mod open;
mod output;
mod problem;
mod progress;
mod prompt;
mod rabbit;
mod retry;
mod sandbox;
mod search;
mod stress;
mod tools;
mod usage;
mod words;

use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use self::arguments::Action;
use self::console::Console;
use self::halt::Halt;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    if let Some(status) = crate::run::serve_if_worker() {
        return status;
    }
    let matches = match arguments::command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) => return usage::report(error),
    };
    let console = Console::new(matches.get_one("lang").copied());
    if let Err(halt) = dispatch(&matches, &console) {
        console.complain(&halt);
    }
    console.exit_code()
}

fn dispatch(matches: &ArgMatches, console: &Console) -> Result<(), Halt> {
    match Action::from_arg_matches(matches)? {
        Action::Solve { problem, input } => tools::solve(&problem.resolve()?, &input, console),
        Action::Explain(request) => explain::run(&request, console),
        Action::Open(request) => request.run(console),
        Action::Check(request) => request.run(console),
        Action::Stress(request) => request.run(console),
        Action::Infer(request) => request.run(console),
        Action::Prompt(request) => request.run(console),
        Action::Gen { problem, list: true, .. } => {
            tools::list_families(problem.resolve()?, console)
        }
        Action::Gen { problem, seed, family, .. } => {
            tools::generate(problem.resolve()?, family.as_deref(), seed, console)
        }
        Action::Validate { problem, input } => {
            tools::validate(&problem.resolve()?, &input, console)
        }
        Action::Export { problem, path, seed } => export::run(problem, &path, seed, console),
        Action::List(collection) => match collection.root() {
            Some(root) => listing::list_collection(&root, console),
            None => listing::list_problems(console),
        },
        Action::Show { problem } => console.show(&problem.resolve()?.sheet(console.lang)?),
        Action::Completions { shell } => console.stream(|out| manual::completions(shell, out)),
        Action::Cache(action) => action.run(console),
        Action::Man => console.stream(manual::page),
        Action::Hanoi(action) => action.run(console),
        Action::Rabbit(action) => action.run(console),
    }
}
