//! Finding samples in files and folders.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::words;
use crate::engine::{Error, Fault, Part, Result, Sample, SampleOrigin};
use crate::error::words::{cause, unreadable};
use crate::parts::tidy::{line_feeds, read_text};
use crate::text::Text;

/// An input with its answer beside it, or a folder of them. The inputs are as they were saved.
pub(crate) fn at(path: &Path) -> Result<Vec<Sample>> {
    match inputs_at(path) {
        none if none.is_empty() => Err(unusable(path, words::no_samples_inside())),
        inputs => inputs.iter().map(|input| sample(input)).collect(),
    }
}

/// The files that [`at`] reads.
pub(crate) fn files_at(path: &Path) -> Vec<PathBuf> {
    let with_answer = |input: PathBuf| answer_beside(&input).into_iter().chain([input]);
    inputs_at(path).into_iter().flat_map(with_answer).collect()
}

fn inputs_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    files(path).into_iter().filter(|file| is_input(file)).collect()
}

/// Whether a file of this name is an input: `1.in`, `a.in.txt`, `a.in.1`, `testcase_a.txt` or
/// `input1.txt`.
pub(super) fn is_input(path: &Path) -> bool {
    let name = file_name(path);
    let pieces = Vec::from_iter(name.split('.'));
    match pieces[..] {
        [_, .., "in"] | [_, .., "in", "txt"] => true,
        [_, .., "in", last] => last.starts_with(|first: char| first.is_ascii_digit()),
        [stem, "txt"] => stem.starts_with("testcase") || stem.starts_with("input"),
        [stem] => stem.starts_with("testcase"),
        _ => false,
    }
}

/// It has `out` or `ans` in its name, in place of `in` or at the end.
pub(super) fn answer_beside(input: &Path) -> Option<PathBuf> {
    let name = file_name(input);
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    let names = ["out", "ans"].into_iter().flat_map(|word| {
        let swapped = Vec::from_iter(
            (0..).zip(name.split('.')).map(|it| if it.0 > 0 && it.1 == "in" { word } else { it.1 }),
        );
        [swapped.join("."), format!("{stem}.{word}"), format!("{stem}.{word}.txt")]
    });
    let mut paths =
        names.chain([name.replacen("input", "output", 1)]).map(|it| input.with_file_name(it));
    paths.find(|answer| answer != input && answer.is_file())
}

fn sample(path: &Path) -> Result<Sample> {
    let answer = answer_beside(path).map(|answer| text(&answer)).transpose()?;
    Ok(Sample {
        name: path.display().to_string(),
        input: text(path)?,
        answer: answer.as_deref().map(line_feeds),
        origin: SampleOrigin::Statement,
    })
}

/// In natural order: `2.in` before `10.in`.
pub(crate) fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    files
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn text(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(|error| unreadable(cause(&error)));
    file.and_then(read_text).map_err(|why| unusable(path, why))
}

pub(super) fn unusable(path: &Path, why: Text) -> Error {
    Part::Sample.fault(&path.display().to_string(), Fault::Unusable(why))
}
