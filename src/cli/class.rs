//! The sources that `check` is given, one by one or in folders.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::halt::Halt;
use super::output::folder_of;
use super::words;
use crate::error::words::about;
use crate::run::Provider;
use crate::syntax::SourceLanguage;

/// `parts` are the problem's own files. A student's link to one of those, or to any file outside
/// the class's folder, would put that file's text into the report.
pub(super) fn sources(
    paths: &[PathBuf],
    parts: &[PathBuf],
    console: &Console,
) -> Result<Vec<(PathBuf, Provider)>, Halt> {
    let mut sources = Vec::new();
    for path in paths {
        if path.is_dir() {
            sources.extend(in_folder(path)?.into_iter().map(|file| (file, Provider::Folder)));
        } else if paths.len() > 1 {
            sources.push((path.clone(), Provider::NamedWithOthers));
        } else {
            return Ok(vec![(path.clone(), Provider::NamedAlone)]);
        }
    }
    sources.retain(|(source, _)| {
        let is_skipped = leads_astray(source, parts);
        if is_skipped {
            console.remark(&words::link_skipped(source.display()));
        }
        !is_skipped
    });
    match sources.is_empty() {
        true => Err(words::no_sources(paths[0].display()).into()),
        false => Ok(sources),
    }
}

/// In the order of their names. Other files are skipped.
fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, Halt> {
    let unreadable = |error| about(folder.display(), crate::Error::io(&error).text());
    let paths = folder.read_dir().map_err(unreadable)?.flatten().map(|entry| entry.path());
    let mut sources =
        Vec::from_iter(paths.filter(|path| path.is_file() && SourceLanguage::of(path).is_some()));
    sources.sort();
    if sources.is_empty() { Err(words::no_sources(folder.display()).into()) } else { Ok(sources) }
}

fn leads_astray(source: &Path, parts: &[PathBuf]) -> bool {
    let (Ok(target), Ok(folder)) = (source.canonicalize(), folder_of(source).canonicalize()) else {
        return false;
    };
    let is_target = |part: &PathBuf| part.canonicalize().is_ok_and(|part| part == target);
    source.is_symlink() && (!target.starts_with(folder) || parts.iter().any(is_target))
}
