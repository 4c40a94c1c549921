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
    let workspace = toolchain.workspace;
    let executable = workspace.built(&format!("main{EXE_SUFFIX}"));
    let compiler = toolchain.command("build -trimpath -buildmode=exe -o").arg(&executable);
    toolchain.run_with(compiler.args(&toolchain.flags.words).arg(&workspace.copy), &SETTINGS)?;
    os::make_private(&executable).map_err(scratch::failed)?;
    let invocation = CommandLine::new(executable).invocation();
    Ok(Product::fixed(Invocation { own_stack: Some(STACK), ..invocation }))
}
