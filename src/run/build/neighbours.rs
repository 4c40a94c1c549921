//! The files that a source takes from beside it, directly or through one another.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::run::recipe::Recipe;
use crate::run::source;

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
        } else if recipe.contained && !is_own_library(&path, &home, recipe) {
            withheld |= path.is_file();
        } else if let Ok(text) = source::read(&path) {
            wanted.extend(mentions(&folder_of(&path), &text));
            found.insert(path, text);
        }
    }
    Neighbours { texts: found, withheld }
}

/// Copying must not hand a contained program what it may not read.
fn is_own_library(path: &Path, home: &Path, recipe: &Recipe) -> bool {
    let Ok(real) = fs::canonicalize(path) else { return false };
    let is_this = |other: &PathBuf| fs::canonicalize(other).is_ok_and(|other| other == real);
    real.starts_with(home)
        && real.extension().is_some_and(|own| LIBRARY_EXTENSIONS.iter().any(|known| own == *known))
        && !recipe.off_limits.iter().any(is_this)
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

/// The files that C or C++ in `folder` names in `#include "…"`, by a relative path.
pub(super) fn headers(folder: &Path, text: &str) -> Vec<PathBuf> {
    let included = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let (name, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
        Path::new(name).is_relative().then(|| folder.join(name))
    };
    text.lines().filter_map(included).collect()
}
