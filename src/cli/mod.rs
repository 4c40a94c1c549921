//! Arguments in, exit status out.

mod arguments;
mod cache;
mod check;
mod class;
mod comparing;
mod console;
mod delivery;
mod explain;
mod export;
mod folder;
mod halt;
mod hanoi;
mod infer;
mod input;
mod judging;
mod listing;
mod manual;
mod output;
mod problem;
mod progress;
mod rabbit;
mod retry;
mod sandbox;
mod search;
mod stress;
mod usage;
mod words;

use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use self::arguments::Action;
use self::console::{Console, Status};
use self::halt::Halt;
use self::input::InputFile;
use self::problem::Named;
use crate::ErrorKind;
use crate::builtin::BuiltIn;
use crate::input::Scanner;
use crate::render::Document;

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
        Action::Solve { problem, input } => match problem.resolve()? {
            Named::BuiltIn(problem) => console
                .print_line(input.open(console)?.parse_as(problem, |text| problem.solve(text))?),
            Named::Folder(found) => folder::solve(&found, &input, console),
        },
        Action::Explain(request) => explain::run(&request, console),
        Action::Check(request) => request.run(console),
        Action::Stress(request) => request.run(console),
        Action::Infer(request) => request.run(console),
        Action::Gen { problem, seed, family, list } => {
            match (problem.resolve()?, family.as_deref()) {
                (Named::BuiltIn(problem), _) if list => listing::list_families(problem, console),
                (Named::BuiltIn(problem), family) => {
                    listing::generate(problem, family, seed, console)
                }
                (Named::Folder(found), _) if list => folder::list_families(*found, console),
                (Named::Folder(found), family) => folder::generate(*found, family, seed, console),
            }
        }
        Action::Validate { problem, input } => match problem.resolve()? {
            Named::BuiltIn(problem) => validate(problem, &input, console),
            Named::Folder(found) => folder::validate(&found, &input, console),
        },
        Action::Export { problem, path, seed } => export::run(problem, &path, seed, console),
        Action::List(collection) => match collection.root() {
            Some(root) => listing::list_collection(&root, console),
            None => listing::list_problems(console),
        },
        Action::Show { problem } => console.show(&match problem.resolve()? {
            Named::BuiltIn(problem) => problem.facts().sheet(problem.limits(), console.lang),
            Named::Folder(found) => found.sheet()?,
        }),
        Action::Completions { shell } => console.stream(|out| manual::completions(shell, out)),
        Action::Cache(action) => action.run(console),
        Action::Man => console.stream(manual::page),
        Action::Hanoi(action) => action.run(console),
        Action::Rabbit(action) => action.run(console),
    }
}

fn validate(problem: &dyn BuiltIn, input: &InputFile, console: &Console) -> Result<(), Halt> {
    let mut input = input.open(console)?;
    let mut document = Document::default();
    let outcome = problem.contest_input(Scanner::exact(&mut input));
    match outcome {
        Ok(_) => document.verdict(words::valid(), true),
        Err(error) if error.kind() == ErrorKind::Io => return Err(input.blame(&error).into()),
        Err(error) => {
            console.set_status(Status::Failed);
            let fault = input.blame(&error).with_hint(input.other_problem(problem, &error));
            document.verdict(words::invalid(), false).listing(fault.text())
        }
    };
    drop(input);
    console.show(&document)
}
