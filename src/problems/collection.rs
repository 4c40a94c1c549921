//! A folder with problem folders anywhere below it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{self, Flaw, FolderError};

/// The problem folders below `root`, each by its path from there, with numbers in their order.
pub(crate) fn all(root: &Path) -> Result<Vec<PathBuf>, FolderError> {
    fs::read_dir(root).map_err(|error| Flaw::Unreadable(error).at(root))?;
    let mut problems = Vec::new();
    let mut linked: HashSet<PathBuf> = fs::canonicalize(root).into_iter().collect();
    let mut waiting = vec![PathBuf::new()];
    while let Some(parent) = waiting.pop() {
        for entry in fs::read_dir(root.join(&parent)).into_iter().flatten().flatten() {
            let is_folder = entry.file_type().is_ok_and(|kind| {
                // Each link's target is entered once, as links may lead round in a circle.
                let is_new = |target: PathBuf| target.is_dir() && linked.insert(target);
                kind.is_dir()
                    || kind.is_symlink() && fs::canonicalize(entry.path()).is_ok_and(is_new)
            });
            if is_folder && !entry.file_name().as_encoded_bytes().starts_with(b".") {
                let list =
                    if folder::is_problem(&entry.path()) { &mut problems } else { &mut waiting };
                list.push(parent.join(entry.file_name()));
            }
        }
    }
    problems.sort_by_cached_key(|path| path.iter().map(folder::natural_order).collect::<Vec<_>>());
    Ok(problems)
}

/// Those whose path ends with `id`, which may reach into the name of `root` itself.
pub(crate) fn find(root: &Path, id: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let mut problems = all(root)?;
    let root = std::path::absolute(root).unwrap_or_default();
    problems.retain(|problem| root.join(problem).ends_with(id));
    Ok(problems)
}
