//! Driving the user's compilers and interpreters.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::{Built, Source, java};
use crate::error::{Error, ErrorKind, Result};
use crate::judge::process::Ending;
use crate::judge::station::{Invocation, Place, Station};
use crate::judge::{Limits, words};

const BUILD_LIMITS: Limits = Limits::new(60, 4096);
/// What a shell, or a version manager's stand-in, exits with for a program that is not there.
const NOT_FOUND: i32 = 127;

pub(super) struct Toolchain<'a> {
    pub station: &'a mut Station,
    pub source: &'a Source,
    pub program: PathBuf,
    chosen_by_user: bool,
    /// After a C or C++ build, the command that worked.
    pub c_compiler: Option<Vec<OsString>>,
}

impl<'a> Toolchain<'a> {
    pub(super) fn new(station: &'a mut Station, source: &'a Source, chosen: Option<&Path>) -> Self {
        let usual = source.language.programs();
        let program = match chosen {
            // It will run in another folder.
            Some(path) if path.components().count() > 1 => {
                std::path::absolute(path).unwrap_or(path.into())
            }
            Some(name) => name.into(),
            None => usual.iter().find(|name| is_on_path(name)).unwrap_or(&usual[0]).into(),
        };
        Self { station, source, program, chosen_by_user: chosen.is_some(), c_compiler: None }
    }

    /// Builds the source, or checks its syntax, and gives the command that runs it.
    pub(super) fn build(&mut self, limits: Limits) -> Result<Built<Vec<OsString>>> {
        let copy = &self.source.copy;
        let (syntax_check, options) = match self.source.language {
            Language::C | Language::Cpp | Language::Rust => return self.compile(),
            Language::Java => return java::build(self, limits),
            Language::Python => {
                self.bypass_launcher()?;
                (format!("-m py_compile {copy}"), String::new())
            }
            // In kilobytes. Node keeps a count of its own, which must run out before the stack.
            Language::JavaScript => {
                (format!("--check {copy}"), format!("--stack-size={}", limits.megabytes() * 768))
            }
        };
        let mut argv = command(&self.program, &options);
        argv.push(self.source.path().into());
        Ok(tool(self.station, command(&self.program, &syntax_check))?.map(|_| argv))
    }

    fn compile(&mut self) -> Result<Built<Vec<OsString>>> {
        let (language, copy) = (self.source.language, &self.source.copy);
        let mut first_complaint = None;
        for standard in language.standards() {
            let (arguments, optimise) = match language {
                Language::Rust => (format!("{standard} {copy}"), "-O"),
                _ => (format!("{standard} -DONLINE_JUDGE -DBOJ -pthread {copy} -lm"), "-O2"),
            };
            let compiler = command(&self.program, &arguments);
            match link(self.station, &compiler, optimise, "built")? {
                Ok(argv) => {
                    self.c_compiler = (language != Language::Rust).then_some(compiler);
                    return Ok(Ok(argv));
                }
                Err(complaint) => first_complaint = first_complaint.or(Some(complaint)),
            }
        }
        Ok(Err(first_complaint.unwrap_or_default()))
    }

    /// `python3` is often a version manager's script, which takes longer than most runs do.
    fn bypass_launcher(&mut self) -> Result<()> {
        let ask = vec![
            self.program.clone().into(),
            "-c".into(),
            "import sys; print(sys.executable)".into(),
        ];
        if !self.chosen_by_user
            && let Ok(path) = tool(self.station, ask)?
            && Path::new(&path).is_file()
        {
            self.program = path.into();
        }
        Ok(())
    }
}

/// Has `compiler` write the executable `name`, and gives the command that runs it.
pub(super) fn link(
    station: &mut Station,
    compiler: &[OsString],
    flags: &str,
    name: &str,
) -> Result<Built<Vec<OsString>>> {
    let more = flags.split(' ').chain(["-o", name]).map(OsString::from);
    let built = tool(station, compiler.iter().cloned().chain(more).collect())?;
    Ok(built.map(|_| vec![station.scratch.join(name).into()]))
}

/// Runs a tool in the scratch folder, and gives its output or its complaint.
pub(super) fn tool(station: &mut Station, argv: Vec<OsString>) -> Result<Built<String>> {
    let invocation = Invocation::new(argv, Place::Scratch);
    let run = station.run(&invocation, "", BUILD_LIMITS)?;
    match run.ending {
        Ending::Exited(0) => Ok(Ok(run.output)),
        Ending::Exited(NOT_FOUND) => {
            Err(Error::new(ErrorKind::Io, words::missing_program(invocation.argv[0].display())))
        }
        _ => Ok(Err(format!("{}\n{}", run.errors, run.output).trim_ascii().to_owned())),
    }
}

/// `arguments` are ours, and so hold spaces only between them.
pub(super) fn command(program: &Path, arguments: &str) -> Vec<OsString> {
    std::iter::once(program.into())
        .chain(arguments.split_ascii_whitespace().map(OsString::from))
        .collect()
}

fn is_on_path(name: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).any(|folder| folder.join(name).is_file())
}
