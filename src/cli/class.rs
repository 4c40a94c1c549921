//! The sources that `check` is given, one by one or in folders.

use std::path::{Path, PathBuf};

use super::halt::Halt;
use super::words;
use crate::disk::folder_of;
use crate::error::words::about;
use crate::run::Provider;
use crate::syntax::SourceLanguage;
use crate::text::Text;

/// No class is sorted into folders more deeply.
const DEEPEST: usize = 6;

#[derive(Default)]
pub(super) struct Sources {
    pub judged: Vec<(PathBuf, Provider)>,
    /// Why each of the others is not.
    pub skipped: Vec<Text>,
}

/// `parts` are the problem's own files. A student's link to one of those, or to any file outside
/// the class's folder, would put that file's text into the report.
pub(super) fn sources(paths: &[PathBuf], parts: &[PathBuf]) -> Result<Sources, Halt> {
    let Sources { mut judged, mut skipped } = Sources::default();
    for path in paths {
        if path.is_dir() {
            let all = below(path, DEEPEST)?;
            // Beside sources, a subfolder may as well hold a library or old attempts.
            let has_its_own = all.iter().any(|file| folder_of(file) == path);
            let (own, others): (Vec<_>, Vec<_>) =
                all.into_iter().partition(|file| !has_its_own || folder_of(file) == path);
            if own.is_empty() {
                return Err(words::no_sources(path.display()).into());
            }
            judged.extend(own.into_iter().map(|file| (file, Provider::Folder)));
            let mut folders = Vec::from_iter(others.iter().map(|file| folder_of(file)));
            folders.retain(|folder| !paths.iter().any(|named| named == folder));
            folders.dedup();
            skipped.extend(folders.iter().map(|folder| words::subfolder_skipped(folder.display())));
        } else if paths.len() > 1 {
            judged.push((path.clone(), Provider::NamedWithOthers));
        } else {
            return Ok(Sources { judged: vec![(path.clone(), Provider::NamedAlone)], skipped });
        }
    }
    let astray = judged.extract_if(.., |(source, _)| leads_astray(source, parts));
    skipped.extend(astray.map(|(source, _)| words::link_skipped(source.display())));
    Ok(Sources { judged, skipped })
}

/// In the order of their paths. No hidden folder is entered, nor a link to one.
fn below(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, Halt> {
    let unreadable = |error| about(folder.display(), crate::Error::io(&error).text());
    let mut sources = Vec::new();
    for entry in folder.read_dir().map_err(unreadable)?.flatten() {
        let (path, name) = (entry.path(), entry.file_name());
        let is_hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
        if path.is_file() && SourceLanguage::of(&path).is_some() {
            sources.push(path);
        } else if depth > 0 && !is_hidden && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sources.extend(below(&path, depth - 1).unwrap_or_default());
        }
    }
    sources.sort();
    Ok(sources)
}

fn leads_astray(source: &Path, parts: &[PathBuf]) -> bool {
    let (Ok(target), Ok(folder)) = (source.canonicalize(), folder_of(source).canonicalize()) else {
        return false;
    };
    let is_target = |part: &PathBuf| part.canonicalize().is_ok_and(|part| part == target);
    source.is_symlink() && (!target.starts_with(folder) || parts.iter().any(is_target))
}
