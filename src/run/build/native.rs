//! What the languages that compile to an executable have in common.

use std::path::{Path, PathBuf};

use super::toolchain::{CommandLine, Toolchain};
use super::{Product, Step, Stop, reuse};
use crate::run::os::{self, Invocation};
use crate::run::scratch;

pub(super) const FORK_SERVER: &str = include_str!("helpers/fork_server.c");

/// macOS hands down a stack of 64 MB at most, but a program can be linked with up to this much.
pub(super) const MACOS_STACK: u64 = 0x2000_0000;
pub(super) const MACOS_STACK_FLAG: &str = "-Wl,-stack_size,0x20000000";

const LINKER_FAILURES: [&str; 3] = ["ld returned", "linker command failed", "linking with"];

pub(super) fn executable(toolchain: &Toolchain) -> PathBuf {
    toolchain.workspace.built(&format!("main{}", std::env::consts::EXE_SUFFIX))
}

/// The executable as a program. If it lacks the fork server, it declines its first jobs.
pub(super) fn product(toolchain: &Toolchain, invocation: Invocation) -> Step<Product> {
    let executable = executable(toolchain);
    os::make_private(&executable).map_err(scratch::failed)?;
    let product = Product { executable: Some(executable), ..Product::fixed(invocation.clone()) };
    Ok(product.served_by(move |_| invocation.clone()))
}

/// The judge offers several standards, so a source may be written in any. The first that builds
/// it counts; if none does, the first one's complaint.
pub(super) fn with_any_standard<T>(standards: &[&str], build: impl Fn(&str) -> Step<T>) -> Step<T> {
    let mut first_complaint = None;
    for standard in standards {
        match build(standard) {
            Err(Stop::Rejected(complaint)) => first_complaint = first_complaint.or(Some(complaint)),
            outcome => return outcome,
        }
    }
    Err(Stop::Rejected(first_complaint.unwrap_or_default()))
}

/// What is linked in only for speed, or for a closer look, must never be why a build fails.
pub(super) fn link_preferably_with(
    extras: &[String],
    link: impl Fn(&[String]) -> Step<String>,
) -> Step<String> {
    match link(extras) {
        Err(Stop::Rejected(complaint))
            if !extras.is_empty()
                && LINKER_FAILURES.iter().any(|sign| complaint.contains(sign)) =>
        {
            link(&[])
        }
        outcome => outcome,
    }
}

/// The fork server as an object file, if this system has servers and `compiler` can build it.
pub(super) fn fork_server(toolchain: &Toolchain, compiler: &Path) -> Step<Option<String>> {
    if !os::HAS_SERVERS {
        return Ok(None);
    }
    let object = toolchain.workspace.root().join("server/fork_server.o");
    let source = toolchain.workspace.add_helper("fork_server.c", FORK_SERVER)?;
    let command =
        CommandLine::new(compiler).words("-O1 -fPIC -c -x c").arg(source).arg("-o").arg(&object);
    let key = reuse::key(toolchain, (FORK_SERVER, &command));
    let make = || toolchain.run_our_own(command).map(|_| vec![compiler.to_owned()]);
    match reuse::folder(toolchain, "server", key, make) {
        Err(Stop::Rejected(_)) => Ok(None),
        outcome => outcome.map(|()| object.to_str().map(String::from)),
    }
}
