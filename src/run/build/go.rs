//! Go.

use std::env::consts::EXE_SUFFIX;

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
    let (recipe, workspace) = (toolchain.recipe, toolchain.workspace);
    let executable = workspace.built(&format!("main{EXE_SUFFIX}"));
    // Go's usual cache spares it compiling the library again, but a contained build cannot write there.
    let own_cache = workspace.home.join("cache").display().to_string();
    let cache = recipe.contained.then_some(("GOCACHE", own_cache.as_str()));
    let compiler = toolchain.command("build -trimpath -buildmode=exe -o").arg(&executable);
    let settings = Vec::from_iter(SETTINGS.into_iter().chain(cache));
    toolchain.run_with(compiler.args(&toolchain.flags.words).arg(&workspace.copy), &settings)?;
    os::make_private(&executable).map_err(scratch::failed)?;
    let invocation = CommandLine::new(executable).invocation();
    Ok(Product::fixed(Invocation { own_stack: Some(STACK), ..invocation }))
}
