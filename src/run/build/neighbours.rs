//! The files that a source takes from beside it, directly or through one another.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::run::recipe::{Neighbourhood, Origin, Recipe};
use crate::run::source;
use crate::syntax::SourceLanguage;

const MOST_FILES: usize = 2000;
const LIBRARY_EXTENSIONS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "ipp", "tcc", "py"];

#[derive(Default)]
pub(super) struct Neighbours {
    /// By their absolute paths.
    pub texts: BTreeMap<PathBuf, String>,
    /// Whether one exists that a contained program may not have.
    pub withheld: bool,
}

/// Follows what each file `mentions`, given its folder and its text, starting from the source.
pub(super) fn find(
    recipe: &Recipe,
    (original, text): (&Path, &str),
    mentions: impl Fn(&Path, &str) -> Vec<PathBuf>,
) -> Neighbours {
    let folder_of = |path: &Path| path.parent().unwrap_or(path).to_owned();
    let home = folder_of(original);
    let (mut found, mut wanted) = (BTreeMap::new(), mentions(&home, text));
    let mut withheld = false;
    while let Some(path) = wanted.pop().map(|path| without_dots(&path)) {
        if path == original || found.contains_key(&path) || found.len() == MOST_FILES {
            continue;
        }
        if let Some((_, ours)) = recipe.extra_files.iter().find(|(name, _)| path.ends_with(name)) {
            found.insert(path, (*ours).to_owned());
        } else if !may_have(&path, &home, recipe) {
            withheld |= path.is_file();
        } else if let Ok(text) = source::read(&path) {
            wanted.extend(mentions(&folder_of(&path), &text));
            found.insert(path, text);
        }
    }
    Neighbours { texts: found, withheld }
}

/// Copying must not hand a contained program what it may not read.
fn may_have(path: &Path, home: &Path, recipe: &Recipe) -> bool {
    if recipe.neighbourhood == Neighbourhood::Any {
        return true;
    }
    let Ok(real) = fs::canonicalize(path) else { return false };
    let is_this = |other: &PathBuf| fs::canonicalize(other).is_ok_and(|other| other == real);
    // People who keep a library apart often name its files as sources.
    let is_in_reach = match recipe.neighbourhood {
        Neighbourhood::LibrariesBelow => real.starts_with(home) && has_a_librarys_name(&real),
        _ => {
            has_a_librarys_name(&real)
                || (!real.starts_with(home) && SourceLanguage::of(&real).is_some())
        }
    };
    is_in_reach && !recipe.off_limits.iter().any(is_this)
}

/// Whether a file of this name is a source, a header or a module.
pub(crate) fn is_code(path: &Path) -> bool {
    has_a_librarys_name(path) || SourceLanguage::of(path).is_some()
}

fn has_a_librarys_name(path: &Path) -> bool {
    path.extension().is_some_and(|own| LIBRARY_EXTENSIONS.iter().any(|known| own == *known))
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
        path
    })
}

/// The files that C or C++ in `folder` names in `#include "…"`, or by an absolute path.
pub(super) fn headers(folder: &Path, text: &str) -> Vec<PathBuf> {
    let is_own = |&(name, is_quoted): &(&Path, bool)| is_quoted || name.is_absolute();
    included(text).filter(is_own).map(|(name, _)| folder.join(name)).collect()
}

/// Every file of the user's that a source includes, from beside it or from one of `includes`.
pub(crate) fn headers_of(source: &Path, includes: &[PathBuf]) -> Vec<PathBuf> {
    let (Ok(path), Ok(text)) = (std::path::absolute(source), source::read(source)) else {
        return Vec::new();
    };
    let found = find(&Recipe::new(Origin::File(path.clone())), (&path, &text), |folder, text| {
        let folders = includes.iter().map(PathBuf::as_path).chain([folder]);
        folders.flat_map(|folder| included(text).map(|(name, _)| folder.join(name))).collect()
    });
    found.texts.into_keys().collect()
}

/// The name in each `#include`, and whether it stands in quotes.
fn included(text: &str) -> impl Iterator<Item = (&Path, bool)> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let (name, _) = rest.trim_start().strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
        Some((Path::new(name), rest.trim_start().starts_with('"')))
    })
}
