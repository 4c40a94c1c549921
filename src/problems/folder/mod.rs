//! Problem folders. Reading one builds nothing, runs nothing and writes nothing.

mod package;
mod plain;
mod sheet;
mod words;
mod yaml;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::setup::Parts;
use crate::engine::{Sample, SampleOrigin};
use crate::error::words::{about, cause, unreadable};
use crate::format::Format;
use crate::parts::tidy;
use crate::run::Provider;
use crate::text::Text;

pub(crate) struct Folder {
    pub path: PathBuf,
    pub about: About,
    /// All but the samples, which can be large.
    pub parts: Parts,
    pub data: Vec<DataFile>,
    /// Why its solutions cannot be judged, if they cannot. Its inputs are still of use.
    pub obstacle: Option<Fault>,
}

/// What a folder says of its problem, beside its programs.
#[derive(Default)]
pub(crate) struct About {
    pub title: Option<Text>,
    pub link: Option<String>,
    pub statement: Option<PathBuf>,
}

/// A fixed input.
pub(crate) struct DataFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub origin: SampleOrigin,
}

pub(crate) struct FolderError {
    pub path: PathBuf,
    pub fault: Fault,
}

pub(crate) enum Fault {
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
    /// Interactive and the like, by the package's own word.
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
        let mut folder = match path.is_file() {
            true => plain::lone_format(path)?,
            false if package::is_package(path) => package::read(path)?,
            false => plain::read(path)?,
        };
        // The samples settle how a format's characters are spaced, for commands that need no samples too.
        if let Some(format) = &mut folder.parts.format {
            let public = folder.data.iter().filter(|file| file.is_shown()).take(3);
            format.samples = public.filter_map(|file| read_text(&file.input).ok()).collect();
        }
        folder.parts.provider = Provider::Folder;
        Ok(folder)
    }

    /// All that it takes to judge a solution. The user may have said how to grade an output.
    pub(crate) fn into_parts(mut self, has_grading: bool) -> Result<Parts, FolderError> {
        if let Some(obstacle) =
            self.obstacle.filter(|it| !(has_grading && matches!(it, Fault::NeedsChecker)))
        {
            return Err(obstacle.at(&self.path));
        }
        for file in &self.data {
            self.parts.samples.push(file.read()?);
        }
        Ok(self.parts)
    }

    /// Only what makes inputs.
    pub(crate) fn into_makers(mut self) -> Result<Parts, FolderError> {
        self.parts.kattis.iter_mut().for_each(|kattis| kattis.output_validators.clear());
        Ok(Parts { reference: None, trusted: Vec::new(), checker: None, ..self.parts })
    }

    /// Its files, which no output may replace.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let data = self.data.iter().flat_map(|file| [&file.input].into_iter().chain(&file.answer));
        let validators = self
            .parts
            .kattis
            .iter()
            .flat_map(|it| it.input_validators.iter().chain(&it.output_validators));
        let lone_format = self.path.is_file().then_some(&self.path);
        let below = data.chain(&self.parts.trusted).chain(validators).chain(lone_format).cloned();
        below.chain(entries(&self.path).unwrap_or_default()).collect()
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

/// Whether it holds a reference, a format or a validator.
pub(crate) fn is_problem(path: &Path) -> bool {
    // Nearly every folder of a large collection has this file, and one look is quicker than a list.
    path.join("validator.cpp").is_file() || plain::is_problem(path) || package::is_package(path)
}

pub(crate) fn is_format(file: &Path) -> bool {
    read_text(file).is_ok_and(|text| Format::parse(&text).is_ok())
}

impl Fault {
    pub(crate) fn at(self, path: &Path) -> FolderError {
        FolderError { path: path.into(), fault: self }
    }
}

impl FolderError {
    pub(crate) fn text(&self) -> Text {
        let why = match &self.fault {
            Fault::Unreadable(error) => unreadable(cause(error)),
            Fault::NotText(why) => why.clone(),
            Fault::NotYaml { line } => words::not_yaml(line),
            Fault::NotSettings => words::not_settings(),
            Fault::BadValue { key } => words::bad_value(key),
            Fault::Ambiguous { other } => words::ambiguous(other.display()),
            Fault::NeedsChecker => words::needs_checker(),
            Fault::Unsupported { kind } => words::unsupported(kind),
            Fault::Unused { feature } => words::unused(feature),
            Fault::NotOneSource => words::not_one_source(),
        };
        about(self.path.display(), why)
    }
}

pub(crate) fn read_text(path: &Path) -> Result<String, FolderError> {
    // Opening a pipe might never end.
    let file = fs::metadata(path).and_then(|found| match found.is_file() {
        true => File::open(path),
        false => Err(io::ErrorKind::InvalidInput.into()),
    });
    let file = file.map_err(|error| Fault::Unreadable(error).at(path))?;
    tidy::read_text(file).map_err(|why| Fault::NotText(why).at(path))
}

/// What a folder holds, in order of name, without what is hidden. Empty if there is no such folder.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let listing = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let mut paths: Vec<PathBuf> = match listing {
        Ok(entries) => entries.iter().map(fs::DirEntry::path).collect(),
        Err(_) if !folder.is_dir() => Vec::new(),
        Err(error) => return Err(Fault::Unreadable(error).at(folder)),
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
