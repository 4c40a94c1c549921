//! Ruby.

use super::toolchain::Toolchain;
use super::{Product, Step};
use crate::run::limits::MEGABYTE;
use crate::run::os::Invocation;

/// Ruby keeps its calls on a stack of its own, and a judge leaves that at its usual size.
const STACK: u64 = MEGABYTE;

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let ruby = toolchain.command("").args(&toolchain.flags.words);
    toolchain.run(ruby.clone().arg("-c").arg(&toolchain.workspace.copy))?;
    let invocation = ruby.arg(toolchain.workspace.copy_path()).invocation();
    Ok(Product::fixed(Invocation { own_stack: Some(STACK), ..invocation }))
}
