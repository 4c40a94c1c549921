//! The plain layout, in which a file's name says what it is. It takes in testcase.ac's.

use std::path::{Path, PathBuf};

use super::yaml::Settings;
use super::{About, DataFile, Fault, Folder, FolderError, entries, name, read_text};
use crate::engine::{Problem, Sample, Tokens};
use crate::problems::format::FormatText;
use crate::problems::setup::Parts;
use crate::run::{Limits, SourceLanguage};
use crate::text::Text;

const FORMAT: &str = "format.txt";
const METADATA: &str = "metadata.yaml";

/// Files that lie beside a program under its name, and are not programs.
const NOT_SOURCES: [&str; 16] = [
    "in", "out", "ans", "txt", "md", "pdf", "yaml", "log", "h", "hpp", "o", "exe", "class", "pyc",
    "bak", "orig",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Reference,
    Correct,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

impl Role {
    fn of(path: &Path) -> Option<Self> {
        let (stem, extension) = name(path).rsplit_once('.')?;
        let role = match stem {
            "reference" => Self::Reference,
            "validator" => Self::Validator,
            "checker" => Self::Checker,
            _ if stem.starts_with("correct") => Self::Correct,
            _ if stem.starts_with("generator") => Self::Generator,
            _ if stem.starts_with("singlegen") => Self::SingleGenerator,
            _ => return None,
        };
        (!NOT_SOURCES.contains(&extension) && !extension.ends_with('~') && !path.is_dir())
            .then_some(role)
    }
}

pub(super) fn is_problem(path: &Path) -> bool {
    entries(path).unwrap_or_default().iter().any(|file| {
        matches!(Role::of(file), Some(Role::Reference | Role::Correct | Role::Validator))
            || name(file) == FORMAT
    })
}

pub(super) fn title(path: &Path) -> Option<Text> {
    Settings::read(&path.join(METADATA)).ok()?.text("title").map(Text::of)
}

pub(super) fn read(path: &Path) -> Result<Folder, FolderError> {
    let (files, settings) = (entries(path)?, Settings::read(&path.join(METADATA))?);
    let named = |wanted| files.iter().find(|file| name(file) == wanted).cloned();
    let trusted = programs(&files, Role::Correct);
    let usual = Problem::DEFAULT_LIMITS;
    let mut parts = Parts {
        reference: trusted.first().cloned().or(only(&files, Role::Reference)?),
        trusted,
        format: named(FORMAT).as_deref().map(read_format).transpose()?,
        generators: programs(&files, Role::Generator),
        single_generators: programs(&files, Role::SingleGenerator),
        validator: only(&files, Role::Validator)?,
        checker: only(&files, Role::Checker)?,
        tokens: Tokens::TOLERANT,
        limits: Some(Limits {
            time: settings.time("timeLimitMs", 0.001)?.unwrap_or(usual.time),
            memory: settings.memory("memoryLimitMb")?.unwrap_or(usual.memory),
        }),
        ..Parts::default()
    };
    if settings.flag("outputOnly")? {
        parts.samples.push(Sample { name: METADATA.into(), input: String::new(), answer: None });
    }
    let lacks_checker = settings.flag("isSpecialJudge")? && parts.checker.is_none();
    let mut data: Vec<DataFile> = files.iter().filter_map(|file| data_file(file, &files)).collect();
    data.sort_by_key(|file| (!file.public, name(&file.input).len()));
    Ok(Folder {
        path: path.into(),
        about: About {
            title: settings.text("title").map(Text::of),
            link: settings.text("externalLink"),
            statement: named("description.md"),
        },
        parts,
        data,
        obstacle: lacks_checker.then_some(Fault::NeedsChecker),
    })
}

/// A format file that stands for a whole problem.
pub(super) fn lone_format(path: &Path) -> Result<Folder, FolderError> {
    let parts =
        Parts { format: Some(read_format(path)?), tokens: Tokens::TOLERANT, ..Parts::default() };
    Ok(Folder {
        path: path.into(),
        about: About::default(),
        parts,
        data: Vec::new(),
        obstacle: None,
    })
}

fn read_format(path: &Path) -> Result<FormatText, FolderError> {
    Ok(FormatText { name: path.display().to_string(), text: read_text(path)?, samples: Vec::new() })
}

/// Those in a language that whywa knows. If there are only others, their build will say so.
fn programs(files: &[PathBuf], role: Role) -> Vec<PathBuf> {
    let all = files.iter().filter(|file| Role::of(file) == Some(role)).cloned();
    let (known, others): (Vec<_>, Vec<_>) =
        all.partition(|file| SourceLanguage::of(file).is_some());
    if known.is_empty() { others } else { known }
}

fn only(files: &[PathBuf], role: Role) -> Result<Option<PathBuf>, FolderError> {
    match &programs(files, role)[..] {
        [one, other, ..] => Err(Fault::Ambiguous { other: other.clone() }.at(one)),
        one => Ok(one.first().cloned()),
    }
}

/// `a.in`, `a.in.txt` or `testcase_a.txt`, with `out` or `ans` in the answer's name.
fn data_file(file: &Path, files: &[PathBuf]) -> Option<DataFile> {
    const ANSWERS: [&str; 2] = ["out", "ans"];
    let pieces: Vec<&str> = name(file).split('.').collect();
    let (stem, extensions) = pieces.split_first()?;
    let marked = extensions.iter().position(|piece| *piece == "in").map(|at| at + 1);
    let is_input = matches!(extensions, [.., "in"] | [.., "in", "txt"])
        || stem.starts_with("testcase") && matches!(extensions, [] | ["txt"]);
    if !is_input || file.is_dir() {
        return None;
    }
    let names = ANSWERS.into_iter().flat_map(|answer| match marked {
        Some(at) => vec![[&pieces[..at], &[answer], &pieces[at + 1..]].concat().join(".")],
        None => vec![format!("{stem}.{answer}"), format!("{stem}.{answer}.txt")],
    });
    let answer = names.map(|name| file.with_file_name(name)).find(|path| files.contains(path));
    let public =
        answer.is_some() && !["testcase", "additional"].iter().any(|it| stem.starts_with(it));
    Some(DataFile { input: file.into(), answer, public })
}
