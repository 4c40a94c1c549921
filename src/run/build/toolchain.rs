//! Driving the user's compiler or interpreter.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::access::Access;
use super::context::Context;
use super::flags::Flags;
use super::workspace::Workspace;
use super::{Step, Stop, includes};
use crate::run::cache::Cache;
use crate::run::error::{Error, Result};
use crate::run::job::{Ending, Job};
use crate::run::limits::Limits;
use crate::run::os::{self, Invocation, Place};
use crate::run::pool::Pool;
use crate::run::recipe::Recipe;
use crate::run::shortage;
use crate::text::Text;

const BUILD_LIMITS: Limits = Limits::new(60, 4096);
/// What a shell, or a version manager's stand-in, exits with for a program that is not there.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };

pub(super) struct Toolchain<'a> {
    pub program: PathBuf,
    pub recipe: &'a Recipe,
    pub flags: Flags,
    /// Where its language looks for the user's libraries.
    pub includes: Vec<PathBuf>,
    pub access: Access,
    pub workspace: &'a Workspace,
    pool: &'a Pool,
    context: &'a Context,
}

impl<'a> Toolchain<'a> {
    /// The one that the recipe names, or else the first of `usual` that is installed.
    pub(super) fn find(
        pool: &'a Pool,
        context: &'a Context,
        recipe: &'a Recipe,
        workspace: &'a Workspace,
        usual: &[&str],
        package: fn() -> Text,
    ) -> Result<Self> {
        let program = match &recipe.toolchain {
            Some(chosen) => os::find_program(chosen).ok_or_else(|| not_found(chosen))?,
            None => (usual.iter().find_map(|name| os::find_program(name.as_ref()))).ok_or_else(
                || Error::MissingToolchain {
                    program: usual[0].into(),
                    package,
                    complaint: String::new(),
                },
            )?,
        };
        let flags = Flags::new(&recipe.flags);
        let includes = includes::folders(recipe, workspace.source.language);
        let granted =
            [&flags.paths[..], &includes, &workspace.headers, &[workspace.root().into()]].concat();
        let access = Access::new(&workspace.original, granted);
        Ok(Self { program, recipe, flags, includes, access, workspace, pool, context })
    }

    /// A version manager's stand-in needs the user's files, so it gives way to the real program.
    /// The `locator` arguments make it print that program's path, or its installation's.
    pub(super) fn prepare_for_containment(&mut self, locator: Option<&str>) -> Step<()> {
        let answer = locator.map_or(Ok(None), |arguments| self.ask(self.command(arguments)))?;
        if let Some(mut real) = answer.map(PathBuf::from) {
            if real.is_dir() {
                self.access.allow(&real);
                real.extend(["bin".as_ref(), self.program.file_name().unwrap_or_default()]);
            }
            if real.is_file() {
                self.program = real;
            }
        }
        self.access.allow_installation(&self.program);
        Ok(())
    }

    pub(super) fn cache(&self) -> Option<&Cache> {
        self.context.cache.as_ref()
    }

    /// The toolchain's program with `arguments`.
    pub(super) fn command(&self, arguments: &str) -> CommandLine {
        CommandLine::new(&self.program).words(arguments)
    }

    /// What the toolchain says to `flag`: the program may only stand in for the real one.
    pub(super) fn version(&self, flag: &str) -> Step<String> {
        Ok(self.ask(self.command(flag))?.unwrap_or_default())
    }

    /// The judge's macros as flags, each with `value` behind it.
    pub(super) fn macros(&self, value: &str) -> impl Iterator<Item = String> {
        self.recipe.judge.macros.iter().map(move |name| format!("-D{name}{value}"))
    }

    /// A tool's answer to a question about itself, if it has one. Each is asked once.
    pub(super) fn ask(&self, question: CommandLine) -> Step<Option<String>> {
        self.context.answer(question.0.clone(), || match self.run_our_own(question) {
            Err(Stop::Rejected(_)) => Ok(None),
            answer => answer.map(Some),
        })
    }

    /// Runs a tool on the source, beside its copy, and gives what it prints.
    pub(super) fn run(&self, command: CommandLine) -> Step<String> {
        self.run_with(command, &[])
    }

    /// Like [`Self::run`], with more variables in the tool's environment.
    pub(super) fn run_with(&self, command: CommandLine, more: &[(&str, &str)]) -> Step<String> {
        let (place, root) =
            (Place::Folder(self.workspace.home.clone().into()), self.workspace.root());
        let containment = self.recipe.contained.then(|| self.access.for_build(root));
        self.start(Invocation {
            place,
            containment,
            environment: variables(more),
            ..command.invocation()
        })
    }

    /// Runs a tool on nothing but our own files, which need no containing.
    pub(super) fn run_our_own(&self, command: CommandLine) -> Step<String> {
        self.start(command.invocation())
    }

    fn start(&self, mut invocation: Invocation) -> Step<String> {
        // Messages are searched for English words.
        invocation.environment.extend(variables(&[("LANGUAGE", "C")]));
        let run = self.pool.run(&invocation, &Job::new("", BUILD_LIMITS))?;
        let message = format!("{}\n{}", run.errors, run.output).trim_ascii().to_owned();
        match (run.ending, shortage::in_build(&message, &self.workspace.source.text)) {
            (Ending::Exited(0), _) => Ok(run.output.trim_ascii().to_owned()),
            (_, Some(resource)) => Err(Error::Shortage(resource).into()),
            (Ending::Exited(NOT_FOUND), _) if invocation.containment.is_some() => {
                Err(Error::ToolConfined { program: invocation.argv[0].display().to_string() }
                    .into())
            }
            (Ending::Exited(NOT_FOUND), _) => Err(not_found(invocation.argv[0].as_ref()).into()),
            // It says nothing about the source.
            (Ending::Signalled(signal), _) if message.is_empty() => {
                Err(Error::ToolKilled { program: invocation.argv[0].display().to_string(), signal }
                    .into())
            }
            _ => Err(Stop::Rejected(message)),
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

#[derive(Clone, Debug)]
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
