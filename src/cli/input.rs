//! A file or standard input, read with progress and blamed by name.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::halt::Complaint;
use super::progress::Progress;
use super::{Console, Halt, words};
use crate::Lang;
use crate::builtin::{BuiltIn, PROBLEMS};
use crate::error::words::about;
use crate::error::{Error, ErrorKind};
use crate::parts::tidy::{read_bytes, read_text};
use crate::problems::Statement;
use crate::render::grouped;
use crate::text::Text;

/// Enough of an input's start to tell which problem it is for.
const HEAD: usize = 1024;
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Args)]
pub(crate) struct InputFile {
    /// The problem's input; standard input if missing or -
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
}

impl InputFile {
    pub(crate) fn open(&self, console: &Console) -> Result<Input, Halt> {
        Input::open(self.file.as_deref(), console)
    }
}

pub(crate) struct Input {
    name: Text,
    source: BufReader<Box<dyn Read>>,
    head: Vec<u8>,
    progress: Progress,
    length: Option<u64>,
    taken: u64,
}

/// `path`, unless it stands for standard input or output.
pub(super) fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

/// Fails if the statement and one of the `others` both name standard input.
pub(super) fn one_from_standard_input<'a>(
    statement: Option<&Path>,
    others: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Halt> {
    let is_piped = |path: &Path| named(Some(path)).is_none();
    match statement.is_some_and(is_piped) && others.into_iter().any(|path| is_piped(path)) {
        true => Err(words::statement_or_input().into()),
        false => Ok(()),
    }
}

pub(super) fn read_statement(path: &Path, console: &Console) -> Result<Statement, Halt> {
    let input = Input::open(Some(path), console)?;
    let name = input.name.clone();
    Ok(Statement::read(name.get(Lang::English), input).map_err(|why| about(name, why))?)
}

impl Input {
    pub(crate) fn open(path: Option<&Path>, console: &Console) -> Result<Self, Halt> {
        let mut progress = Progress::after(PATIENCE);
        let (name, source, length): (_, Box<dyn Read>, _) = if let Some(path) = named(path) {
            let name = Text::of(path.display());
            let file =
                File::open(path).map_err(|error| Complaint::in_file(&name, &Error::io(&error)))?;
            let length =
                file.metadata().ok().filter(|found| found.is_file()).map(|found| found.len());
            (name, Box::new(file), length)
        } else {
            if io::stdin().is_terminal() {
                console.remark(&words::typing(if cfg!(windows) {
                    "Ctrl-Z, Enter"
                } else {
                    "Ctrl-D"
                }));
                progress = Progress::hidden();
            }
            (words::standard_input(), Box::new(io::stdin().lock()), None)
        };
        let source = BufReader::with_capacity(HEAD, source);
        Ok(Self { name, source, head: Vec::new(), progress, length, taken: 0 })
    }

    pub(crate) fn parse<T>(
        mut self,
        parse: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
    ) -> Result<T, Halt> {
        parse(&mut self).map_err(|error| self.blame(&error).into())
    }

    /// Its name, and all of its text.
    pub(super) fn into_text(mut self) -> Result<(String, String), Halt> {
        let text = read_text(&mut self).map_err(|why| about(&self.name, why))?;
        Ok((self.name.get(Lang::English).into(), text))
    }

    /// Byte for byte; None if it is not UTF-8.
    pub(super) fn into_exact_text(mut self) -> Result<Option<String>, Halt> {
        let bytes = read_bytes(&mut self).map_err(|why| about(&self.name, why))?;
        Ok(String::from_utf8(bytes).ok())
    }

    /// Like [`Self::parse`], but says so if the text is an input of another problem.
    pub(crate) fn parse_as<T>(
        mut self,
        problem: &dyn BuiltIn,
        parse: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
    ) -> Result<T, Halt> {
        parse(&mut self).map_err(|error| {
            self.blame(&error).with_hint(self.other_problem(problem, &error)).into()
        })
    }

    pub(super) fn blame(&self, error: &Error) -> Complaint {
        Complaint::in_file(&self.name, error)
    }

    pub(super) fn other_problem(&self, meant: &dyn BuiltIn, error: &Error) -> Option<Text> {
        let fits = |problem: &dyn BuiltIn| match problem.solve(&mut &self.head[..]) {
            Ok(_) => true,
            Err(found) => {
                found.kind() == ErrorKind::TooShort && found.position() > error.position()
            }
        };
        let others = PROBLEMS.iter().filter(|other| other.facts().id != meant.facts().id);
        let other = others.copied().find(|other| fits(*other))?.facts();
        Some(words::other_problem(other.id, other.number))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.taken == 0 {
            self.head = self.source.fill_buf()?.to_vec();
            if self.head.is_empty() {
                return Ok(0);
            }
        }
        let count = self.source.read(buffer)?;
        self.taken += count as u64;
        self.progress
            .update(self.taken, self.length, || format!("{} MB", grouped(self.taken >> 20)));
        Ok(count)
    }
}
