//! JavaScript, on Node.js.

use super::toolchain::Toolchain;
use super::{Product, Step, caller};
use crate::run::os::{self, Invocation};

/// Node counts its stack's bytes in a signed 32-bit number.
const MOST_STACK: u64 = (1 << 31) - (1 << 20);

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let mut node = toolchain.command("");
    if cfg!(windows) {
        let helper = include_str!("helpers/as_on_linux.js");
        node = node.arg("--require").arg(toolchain.workspace.add_helper("as_on_linux.js", helper)?);
    }
    let (flags, script) = (toolchain.flags.words.clone(), toolchain.workspace.copy_path());
    toolchain.run(node.clone().args(&flags).arg("--check").arg(&toolchain.workspace.copy))?;
    let environment = Vec::from_iter(caller::orders(toolchain));
    let add_caller = |_| toolchain.workspace.add_helper("call.js", include_str!("helpers/call.js"));
    let scripts = environment.iter().map(add_caller).chain([Ok(script)]);
    let scripts = scripts.collect::<Result<Vec<_>, _>>()?;
    Ok(Product::new(move |limits| {
        // Node keeps a count of its own, which must run out before the stack does.
        let kilobytes = (os::stack_for(limits) / 4 * 3).min(MOST_STACK) >> 10;
        let command = node.clone().arg(format!("--stack-size={kilobytes}")).args(&flags);
        Invocation { environment: environment.clone(), ..command.args(&scripts).invocation() }
    }))
}
