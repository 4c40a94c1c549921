//! Finding samples in files and folders.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::tidy::read_text;
use super::words;
use crate::engine::{Error, Fault, Part, Result, Sample};
use crate::error::words::{cause, unreadable};
use crate::text::Text;

/// An input with its answer beside it, or a folder of them. The inputs are not yet tidied.
pub(crate) fn at(path: &Path) -> Result<Vec<Sample>> {
    if !path.is_dir() {
        return Ok(vec![sample(path)?]);
    }
    match in_folder(path)? {
        none if none.is_empty() => Err(unusable(path, words::no_samples_inside())),
        samples => Ok(samples),
    }
}

/// Where `oj download` and the CPH editor extension put them.
pub(super) fn beside(solution: &Path) -> Result<Vec<Sample>> {
    let (folder, name) = (solution.with_file_name(""), solution.file_name().unwrap_or_default());
    // CPH keeps a file for each source, so that one is sure to be for this problem.
    let prefix = format!(".{}_", name.display());
    let is_ours =
        |path: &PathBuf| file_name(path).starts_with(&prefix) && file_name(path).ends_with(".prob");
    match files(&folder.join(".cph")).into_iter().find(is_ours) {
        Some(path) => from_cph(&path),
        None => in_folder(&folder.join("test")),
    }
}

/// Whether a file of this name is an input: `1.in`, `sample.in.txt` or `input1.txt`.
fn is_input(path: &Path) -> bool {
    let name = file_name(path);
    name.ends_with(".in")
        || name.contains(".in.")
        || (name.starts_with("input") && name.ends_with(".txt"))
}

fn in_folder(folder: &Path) -> Result<Vec<Sample>> {
    files(folder).iter().filter(|path| is_input(path)).map(|path| sample(path)).collect()
}

fn sample(path: &Path) -> Result<Sample> {
    let name = file_name(path);
    let renamed = [(".in", ".out"), (".in", ".ans"), ("input", "output")]
        .map(|(input, answer)| path.with_file_name(name.replacen(input, answer, 1)));
    let mut beside = ["out", "ans"].map(|end| path.with_extension(end)).into_iter().chain(renamed);
    let answer =
        beside.find(|answer| answer != path && answer.is_file()).map(|answer| text(&answer));
    Ok(Sample { name: path.display().to_string(), input: text(path)?, answer: answer.transpose()? })
}

fn from_cph(path: &Path) -> Result<Vec<Sample>> {
    #[derive(Deserialize)]
    struct Problem {
        tests: Vec<Test>,
    }
    #[derive(Deserialize)]
    struct Test {
        input: String,
        output: String,
    }
    let problem: Problem =
        serde_json::from_str(&text(path)?).map_err(|_| unusable(path, words::not_from_cph()))?;
    // The extension offers empty boxes to fill in.
    let filled = |text: String| (!text.trim().is_empty()).then_some(text);
    let sample = |(number, test): (u32, Test)| {
        Some(Sample {
            name: format!("CPH {number}"),
            input: filled(test.input)?,
            answer: filled(test.output),
        })
    };
    Ok((1..).zip(problem.tests).filter_map(sample).collect())
}

/// In natural order: `2.in` before `10.in`.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    files
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn text(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(|error| unreadable(cause(&error)));
    file.and_then(read_text).map_err(|why| unusable(path, why))
}

fn unusable(path: &Path, why: Text) -> Error {
    Part::Sample.fault(&path.display().to_string(), Fault::Unusable(why))
}
