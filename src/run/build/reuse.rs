//! Doing a step of a build only if the cache lacks its products.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Step;
use super::toolchain::Toolchain;
use super::workspace::{BUILT, SOURCES};
use crate::run::{cache, scratch};

/// Each makes a toolchain read files or take options that no key covers.
const SETTINGS: [&str; 11] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "CCC_OVERRIDE_OPTIONS",
    "RUSTC_BOOTSTRAP",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];

/// With these, the same source can build differently the next time.
const VOLATILE: [&str; 5] = ["__TIME", "__DATE__", "__has_include", "env!", ".incbin"];

/// A key for what the toolchain makes by `method`. None if no key could cover all that counts.
pub(super) fn key(toolchain: &Toolchain, method: impl Debug) -> Option<String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !toolchain.flags.are_self_contained() || SETTINGS.into_iter().any(is_set) {
        return None;
    }
    let program = (&toolchain.program, cache::state_of(&toolchain.program));
    let system = ["JAVA_HOME", "SDKROOT"].map(std::env::var_os);
    let key = format!("{:?}", (env!("CARGO_PKG_VERSION"), program, system, method));
    let root = format!("{:?}", toolchain.workspace.root());
    Some(key.replace(root.trim_matches('"'), ""))
}

/// Fills the workspace's folder of products, by `make` if the sources or the `method` are new.
pub(super) fn products(
    toolchain: &Toolchain,
    method: impl Debug,
    make: impl FnOnce() -> Step<Vec<PathBuf>>,
) -> Step<()> {
    let workspace = toolchain.workspace;
    let files = scratch::read_all(&workspace.root().join(SOURCES));
    let texts: Vec<_> =
        files.iter().map(|(name, it)| (name, String::from_utf8_lossy(it))).collect();
    let is_volatile = VOLATILE.iter().any(|word| texts.iter().any(|(_, text)| text.contains(word)));
    // A contained compiler may be refused what another one read.
    let key = key(toolchain, (method, toolchain.recipe.contained)).filter(|_| !is_volatile);
    folder(toolchain, BUILT, key.map(|key| format!("{key}{texts:?}")), make)
}

/// Fills a folder of the workspace from the cache, or by `make`, which gives the files it read.
pub(super) fn folder(
    toolchain: &Toolchain,
    name: &str,
    key: Option<String>,
    make: impl FnOnce() -> Step<Vec<PathBuf>>,
) -> Step<()> {
    let (root, started) = (toolchain.workspace.root(), SystemTime::now());
    let folder = root.join(name);
    fs::create_dir_all(&folder).map_err(scratch::failed)?;
    let Some((cache, key)) = toolchain.cache().zip(key) else { return make().map(drop) };
    if let Some(files) = cache.load(&key) {
        return Ok(scratch::write_all(&folder, &files)?);
    }
    let mut read = make()?;
    read.retain(|path| path.is_absolute() && !path.starts_with(root));
    // The compiler may have seen the older text of a file that has changed since it started.
    let is_new =
        |path: &PathBuf| fs::metadata(path).and_then(|it| it.modified()).ok() >= Some(started);
    let files = scratch::read_all(&folder);
    if !read.iter().any(is_new) && files.len() == scratch::files_below(&folder).len() {
        cache.store(&key, &files, &read);
    }
    Ok(())
}

/// The files that a compiler lists, in Make's syntax, as those that it read.
pub(super) fn files_listed_in(path: &Path) -> Vec<PathBuf> {
    let rules = fs::read_to_string(path).unwrap_or_default();
    let rules = rules.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = rules.split_ascii_whitespace().filter(|word| *word != "\\" && !word.ends_with(':'));
    names.map(|name| name.replace('\0', " ").into()).collect()
}
