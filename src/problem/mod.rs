//! What the commands need to know of a problem, and the registry of problems.

mod facts;
mod statement;
mod words;

use std::io::Read;

use clap::{ArgMatches, Command};
use serde_json::Value;

pub(crate) use self::facts::{Bundled, Facts, bundle};
use crate::Lang;
use crate::cli::{Console, Halt};
use crate::error::Result;
use crate::input::Scanner;
use crate::judge::Subject;
use crate::render::{Document, Scene};

pub(crate) const PROBLEMS: &[&dyn Problem] =
    &[&crate::hanoi::app::Hanoi, &crate::rabbit::app::Rabbit];

/// The problem with this name or number.
pub(crate) fn find(name: &str) -> Option<&'static dyn Problem> {
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| [problem.facts().id, problem.facts().number].contains(&name))
}

pub(crate) trait Problem: Subject {
    fn facts(&self) -> &'static Facts;

    fn solve(&self, input: &mut dyn Read) -> Result<String>;

    /// Reads an input within the contest's limits, and writes it as a judge would.
    fn contest_input(&self, scanner: Scanner) -> Result<String>;

    fn explain(&self, input: &mut dyn Read) -> Result<Box<dyn Explanation>>;

    /// Fills `whywa <id>` with the problem's own commands.
    fn add_commands(&self, parent: Command) -> Command;

    fn run_command(&self, matches: &ArgMatches, console: &Console)
    -> std::result::Result<(), Halt>;
}

/// How one input's answer comes about.
pub(crate) trait Explanation {
    fn answer(&self) -> String;

    /// Every step, for JSON.
    fn steps(&self) -> Box<dyn Iterator<Item = Value> + '_>;

    fn document(&self) -> Document;

    fn scene(&self, lang: Lang) -> Scene;
}
