//! A C++ library of ours that a program is built on. Its runtime is compiled once, and kept.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::toolchain::{CommandLine, Toolchain};
use super::{Step, reuse};
use crate::run::recipe::Library;

const FOLDER: &str = "library";

/// Programs that are built side by side wait for the first to fill the cache.
static COMPILING: Mutex<()> = Mutex::new(());

/// Where its files are, once it has been provided.
pub(super) fn folder(toolchain: &Toolchain) -> PathBuf {
    toolchain.workspace.root().join("helpers").join(FOLDER)
}

/// Writes its files, and gives the runtime as an object file.
pub(super) fn provide(
    toolchain: &Toolchain,
    library: &Library,
    compiler: CommandLine,
    version: &str,
) -> Step<PathBuf> {
    for (name, text) in library.files {
        toolchain.workspace.add_helper(&format!("{FOLDER}/{name}"), text)?;
    }
    let object = toolchain.workspace.root().join("runtime/runtime.o");
    let source = folder(toolchain).join(library.runtime);
    let command = compiler.words("-O1 -c").arg(source).arg("-o").arg(&object);
    let key = reuse::key(toolchain, (library, version, &command));
    let _turn = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
    let make = || toolchain.run_our_own(command).map(|_| Vec::new());
    reuse::folder(toolchain, "runtime", key, make).map(|()| object)
}
