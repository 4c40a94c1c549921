//! Problem folders. Reading one builds nothing, runs nothing and writes nothing.

pub(crate) mod kept;
mod package;
mod plain;
mod sheet;
mod words;
mod yaml;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::package::is_package;
pub(crate) use self::plain::{BASE, FORMAT, METADATA, STATEMENTS, is_in_the_collection, is_part};
use crate::builtin::{self, BuiltIn};
use crate::engine::{Sample, SampleOrigin};
use crate::error::words::{about, cause, unreadable};
use crate::format::Format;
use crate::input::Scanner;
use crate::parts::tidy;
use crate::problems::description::{Description, Files};
use crate::run::Provider;
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Folder {
    pub path: PathBuf,
    pub about: About,
    /// All but the samples, which can be large.
    pub description: Description,
    pub data: Vec<DataFile>,
    /// Why its solutions cannot be judged, if they cannot. Its inputs are still of use.
    pub obstacle: Option<Flaw>,
}

/// What a folder says of its problem, beside its programs.
#[derive(Default)]
pub(crate) struct About {
    pub title: Option<Text>,
    pub link: Option<String>,
    pub statement: Option<PathBuf>,
    /// The built-in problem or the folder that it adds its own tests to.
    pub base: Option<String>,
}

/// A fixed input.
pub(crate) struct DataFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub origin: SampleOrigin,
}

pub(crate) struct FolderError {
    pub path: PathBuf,
    pub flaw: Flaw,
}

pub(crate) enum Flaw {
    Unreadable(io::Error),
    NotText(Text),
    NotYaml {
        line: usize,
    },
    NotSettings,
    BadValue {
        key: String,
    },
    /// Two files claim a role that only one can have.
    Ambiguous {
        other: PathBuf,
    },
    NeedsChecker,
    /// What it is based on is no problem.
    NoBase {
        name: String,
    },
    /// Multi-pass and the like, by the package's own word.
    Unsupported {
        kind: String,
    },
    /// A part of the package format that whywa does not have.
    Unused {
        feature: &'static str,
    },
    /// A folder that is one program, but not one that whywa can build.
    NotOneSource,
}

impl Folder {
    pub(crate) fn read(path: &Path) -> Result<Self, FolderError> {
        let mut folder = Self::read_alone(path)?;
        if let Some(name) = folder.about.base.clone() {
            let base = match builtin::find(&name) {
                Some(problem) => Self::built_in(problem),
                None if is_problem(&path.join(&name)) => Self::read_alone(&path.join(&name))?,
                None => return Err(Flaw::NoBase { name }.at(&path.join(METADATA))),
            };
            folder = folder.on_top_of(base);
        }
        // The samples settle how a format's characters are spaced, for commands that need no samples too.
        let public = folder.data.iter().filter(|file| file.is_shown());
        let inputs = public.filter_map(|file| read_text(&file.input).ok());
        if let Some(format) = &mut folder.description.format {
            format.samples = inputs.take(3).collect();
        } else if let Some(statement) = &mut folder.description.statement {
            statement.beside = inputs.collect();
        }
        folder.description.provider = Provider::Folder;
        folder.description.signature = folder.description.shared_signature(&[]);
        Ok(folder)
    }

    fn read_alone(path: &Path) -> Result<Self, FolderError> {
        match path.is_file() {
            true => plain::lone_format(path),
            false if package::is_package(path) => package::read(path),
            false => plain::read(path),
        }
    }

    /// It adds its tests, and whichever parts the `base` lacks. A built-in problem lacks none.
    fn on_top_of(self, mut base: Self) -> Self {
        let (own, theirs) = (self.description, &mut base.description);
        if theirs.built_in.is_none() {
            base.obstacle
                .take_if(|it| matches!(it, Flaw::NeedsChecker) && own.files.checker.is_some());
            theirs.files.reference = theirs.files.reference.take().or(own.files.reference);
            theirs.files.checker = theirs.files.checker.take().or(own.files.checker);
            theirs.format = theirs.format.take().or(own.format);
            theirs.statement = theirs.statement.take().or(own.statement);
        }
        base.data.extend(self.data);
        Self { path: self.path, about: About { base: self.about.base, ..base.about }, ..base }
    }

    /// One that lies in the program itself, and has no path.
    pub(crate) fn built_in(problem: &'static dyn BuiltIn) -> Self {
        Self { description: Description::of_built_in(problem), ..Self::default() }
    }

    /// All that it takes to judge a solution. The user may have said how to grade an output.
    pub(crate) fn into_description(
        mut self,
        has_grading: bool,
    ) -> Result<Description, FolderError> {
        if let Some(obstacle) =
            self.obstacle.filter(|it| !(has_grading && matches!(it, Flaw::NeedsChecker)))
        {
            return Err(obstacle.at(&self.path));
        }
        for file in &self.data {
            let mut sample = file.read()?;
            if let Some(problem) = self.description.built_in {
                let tidied = Scanner::forgiving(&mut sample.input.as_bytes())
                    .and_then(|scanner| problem.contest_input(scanner));
                sample.input = tidied.map_err(|it| Flaw::NotText(it.text()).at(&file.input))?;
            }
            match sample.origin {
                SampleOrigin::Kept => self.description.kept.push(sample),
                _ => self.description.samples.push(sample),
            }
        }
        Ok(self.description)
    }

    /// Only what makes inputs.
    pub(crate) fn into_makers(self) -> Description {
        let files = Files {
            reference: None,
            trusted: Vec::new(),
            checker: None,
            interactor: None,
            ..self.description.files
        };
        Description { files, ..self.description }
    }

    /// Its files, which no output may replace.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let data = self.data.iter().flat_map(|file| [&file.input].into_iter().chain(&file.answer));
        let below = data.chain(self.path.is_file().then_some(&self.path)).cloned();
        below
            .chain(self.description.files.all())
            .chain(entries(&self.path).unwrap_or_default())
            .collect()
    }

    /// Reads the settings alone, as a list of thousands needs no more.
    pub(crate) fn title(path: &Path) -> Option<Text> {
        if package::is_package(path) { package::title(path) } else { plain::title(path) }
    }
}

impl DataFile {
    pub(crate) fn is_shown(&self) -> bool {
        self.origin == SampleOrigin::Statement
    }

    pub(crate) fn read(&self) -> Result<Sample, FolderError> {
        Ok(Sample {
            name: self.input.display().to_string(),
            input: read_text(&self.input)?,
            answer: self
                .answer
                .as_deref()
                .map(read_text)
                .transpose()?
                .as_deref()
                .map(tidy::line_feeds),
            origin: self.origin,
        })
    }
}

/// Whether it holds a reference, a format, a statement or a validator, or settings with a sample.
pub(crate) fn is_problem(path: &Path) -> bool {
    // Nearly every folder of a large collection has this file, and one look is quicker than a list.
    path.join("validator.cpp").is_file() || plain::is_problem(path) || package::is_package(path)
}

pub(crate) fn is_format(file: &Path) -> bool {
    read_text(file).is_ok_and(|text| Format::parse(&text).is_ok())
}

impl Flaw {
    pub(crate) fn at(self, path: &Path) -> FolderError {
        FolderError { path: path.into(), flaw: self }
    }
}

impl FolderError {
    pub(crate) fn text(&self) -> Text {
        let why = match &self.flaw {
            Flaw::Unreadable(error) => unreadable(cause(error)),
            Flaw::NotText(why) => why.clone(),
            Flaw::NotYaml { line } => words::not_yaml(line),
            Flaw::NotSettings => words::not_settings(),
            Flaw::BadValue { key } => words::bad_value(key),
            Flaw::Ambiguous { other } => words::ambiguous(other.display()),
            Flaw::NeedsChecker => words::needs_checker(),
            Flaw::NoBase { name } => words::no_base(name),
            Flaw::Unsupported { kind } => words::unsupported(kind),
            Flaw::Unused { feature } => words::unused(feature),
            Flaw::NotOneSource => words::not_one_source(),
        };
        about(self.path.display(), why)
    }
}

pub(crate) fn read_text(path: &Path) -> Result<String, FolderError> {
    tidy::read_text(open(path)?).map_err(|why| Flaw::NotText(why).at(path))
}

fn open(path: &Path) -> Result<File, FolderError> {
    // Opening a pipe might never end.
    let file = fs::metadata(path).and_then(|found| match found.is_file() {
        true => File::open(path),
        false => Err(io::ErrorKind::InvalidInput.into()),
    });
    file.map_err(|error| Flaw::Unreadable(error).at(path))
}

/// What a folder holds, in order of name, without what is hidden. Empty if there is no such folder.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let listing = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let mut paths: Vec<PathBuf> = match listing {
        Ok(entries) => entries.iter().map(fs::DirEntry::path).collect(),
        Err(_) if !folder.is_dir() => Vec::new(),
        Err(error) => return Err(Flaw::Unreadable(error).at(folder)),
    };
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// Empty for a name that is not UTF-8, which is then no part of a problem.
fn name(path: &Path) -> &str {
    path.file_name().and_then(OsStr::to_str).unwrap_or_default()
}

/// A key by which `2` comes before `10`.
pub(super) fn natural_order(name: &OsStr) -> (u64, OsString) {
    (name.to_str().and_then(|name| name.parse().ok()).unwrap_or(u64::MAX), name.into())
}
