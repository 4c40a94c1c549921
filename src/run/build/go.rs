//! Go.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::toolchain::{CommandLine, Toolchain};
use super::{Product, Step};
use crate::run::os::{self, Invocation};
use crate::run::scratch;

/// Go's runtime lets a stack grow to this size on a 64-bit system.
const STACK: u64 = 1_000_000_000;

/// The installed Go and its standard library alone, with nothing downloaded.
const SETTINGS: [(&str, &str); 4] =
    [("GOTOOLCHAIN", "local"), ("GOPROXY", "off"), ("GOWORK", "off"), ("CGO_ENABLED", "0")];

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let workspace = toolchain.workspace;
    let executable = workspace.built(&format!("main{EXE_SUFFIX}"));
    let compiler = toolchain.command("build -trimpath -buildmode=exe -o").arg(&executable);
    // Without its cache, Go compiles its whole library anew. A build runs none of the source's code.
    let cache = toolchain.ask(toolchain.command("env GOCACHE"))?.unwrap_or_default();
    let has_cache = Path::new(&cache).is_absolute() && std::fs::create_dir_all(&cache).is_ok();
    let mut settings = Vec::from(SETTINGS);
    if has_cache {
        toolchain.access.let_builds_write(cache.as_ref());
        settings.push(("GOCACHE", &cache));
    }
    toolchain.run_with(compiler.args(&toolchain.flags.words).arg(&workspace.copy), &settings)?;
    os::make_private(&executable).map_err(scratch::failed)?;
    let invocation = CommandLine::new(executable).invocation();
    Ok(Product::fixed(Invocation { own_stack: Some(STACK), ..invocation }))
}
