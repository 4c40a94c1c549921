//! Driving the user's compiler or interpreter.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use super::{Step, Stop};
use crate::run::error::{Error, Resource, Result};
use crate::run::job::{Ending, Job};
use crate::run::limits::Limits;
use crate::run::os::{self, Invocation, Place};
use crate::run::pool::Pool;
use crate::run::recipe::Recipe;

const BUILD_LIMITS: Limits = Limits::new(60, 4096);
/// What a shell, or a version manager's stand-in, exits with for a program that is not there.
const NOT_FOUND: i32 = 127;

/// What tools say when the machine is at fault, not the source.
const SHORTAGES: [(&str, Resource); 12] = [
    ("No space left on device", Resource::Disk),
    ("Disk quota exceeded", Resource::Disk),
    ("File size limit exceeded", Resource::Disk),
    ("File too large", Resource::Disk),
    ("Resource temporarily unavailable", Resource::Processes),
    ("Cannot fork", Resource::Processes),
    ("unable to create native thread", Resource::Processes),
    ("Too many open files", Resource::OpenFiles),
    ("virtual memory exhausted", Resource::AddressSpace),
    ("failed to map segment", Resource::AddressSpace),
    ("Error occurred during initialization of VM", Resource::AddressSpace),
    ("Failed to reserve virtual memory", Resource::AddressSpace),
];

pub(super) struct Toolchain<'a> {
    pub program: PathBuf,
    pub recipe: &'a Recipe,
    pub workspace: &'a Workspace,
    pool: &'a Pool,
}

impl<'a> Toolchain<'a> {
    /// The one that the recipe names, or else the first of `usual` that is installed.
    pub(super) fn find(
        pool: &'a Pool,
        recipe: &'a Recipe,
        workspace: &'a Workspace,
        usual: &[&str],
    ) -> Result<Self> {
        let program = match &recipe.toolchain {
            Some(chosen) => os::find_program(chosen).ok_or_else(|| not_found(chosen))?,
            None => (usual.iter().find_map(|name| os::find_program(name.as_ref())))
                .ok_or_else(|| not_found(usual[0].as_ref()))?,
        };
        Ok(Self { program, recipe, workspace, pool })
    }

    /// The toolchain's program with `arguments`.
    pub(super) fn command(&self, arguments: &str) -> CommandLine {
        CommandLine::new(&self.program).words(arguments)
    }

    /// Runs a tool beside the source's copy, and gives what it prints.
    pub(super) fn run(&self, command: CommandLine) -> Step<String> {
        self.run_with(command, &[])
    }

    /// Like [`Self::run`], with more variables in the tool's environment.
    pub(super) fn run_with(&self, command: CommandLine, more: &[(&str, &str)]) -> Step<String> {
        let place = Place::Folder(self.workspace.home.clone().into());
        // Messages are searched for English words.
        let environment = variables([("LANGUAGE", "C")].iter().chain(more));
        let invocation = Invocation { place, environment, ..command.invocation() };
        let run = self.pool.run(&invocation, &Job::new("", BUILD_LIMITS))?;
        match run.ending {
            Ending::Exited(0) => Ok(run.output.trim_ascii().to_owned()),
            Ending::Exited(NOT_FOUND) => Err(not_found(invocation.argv[0].as_ref()).into()),
            _ => Err(self.blame(format!("{}\n{}", run.errors, run.output).trim_ascii())),
        }
    }

    fn blame(&self, message: &str) -> Stop {
        // A compiler quotes the source, which may hold the same words.
        let said = |sign| message.contains(sign) && !self.workspace.source.text.contains(sign);
        match SHORTAGES.into_iter().find(|(sign, _)| said(*sign)) {
            Some((_, resource)) => Error::Shortage(resource).into(),
            None => Stop::Rejected(message.to_owned()),
        }
    }
}

pub(super) fn variables<'a>(
    pairs: impl IntoIterator<Item = &'a (&'a str, &'a str)>,
) -> Vec<(String, String)> {
    pairs.into_iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

pub(super) fn not_found(program: &Path) -> Error {
    let name = program.display().to_string();
    match name.split_once(' ').filter(|(first, _)| os::find_program(first.as_ref()).is_some()) {
        Some((first, rest)) => Error::QuotedToolchain { program: first.into(), flags: rest.into() },
        None => Error::MissingProgram { program: name },
    }
}

#[derive(Clone)]
pub(super) struct CommandLine(Vec<OsString>);

impl CommandLine {
    pub(super) fn new(program: impl AsRef<OsStr>) -> Self {
        Self(vec![program.as_ref().into()])
    }

    pub(super) fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub(super) fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.0.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    /// `arguments` are ours, and so hold spaces only between them.
    pub(super) fn words(self, arguments: &str) -> Self {
        self.args(arguments.split_ascii_whitespace())
    }

    pub(super) fn invocation(self) -> Invocation {
        Invocation::new(self.0)
    }
}
