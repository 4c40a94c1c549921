//! Rust, by `rustc` alone.

use super::toolchain::{CommandLine, Toolchain};
use super::{Product, Step, native, reuse};
use crate::run::os::{self, Invocation};

const EDITIONS: &[&str] = &["--edition=2021", "--edition=2024", "--edition=2015"];

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let (workspace, flags) = (toolchain.workspace, &toolchain.flags.words);
    let (executable, listing) = (native::executable(toolchain), workspace.root().join("read.d"));
    // It refuses a second edition.
    let has_edition = flags.iter().any(|flag| flag.starts_with("--edition"));
    let editions = if has_edition { &[""] } else { EDITIONS };
    let compiler = (toolchain.command("-O").arg(&workspace.copy).args(flags))
        .arg(format!("--emit=link,dep-info={}", listing.display()))
        .arg("-o")
        .arg(&executable);

    let method = (toolchain.version("-vV")?, &compiler, editions, native::FORK_SERVER);
    reuse::products(toolchain, method, || {
        let linker = os::find_program("cc".as_ref());
        linker.iter().for_each(|linker| toolchain.access.allow_installation(linker));
        let server = linker.map_or(Ok(None), |linker| native::fork_server(toolchain, &linker))?;
        let stack = cfg!(target_os = "macos").then(|| native::MACOS_STACK_FLAG.into());
        let extras =
            Vec::from_iter(server.into_iter().chain(stack).map(|it| format!("-Clink-arg={it}")));
        native::with_any_standard(editions, |edition| {
            let compiler = compiler.clone().words(edition);
            native::link_preferably_with(&extras, |it| toolchain.run(compiler.clone().args(it)))
        })?;
        Ok(reuse::files_listed_in(&listing))
    })?;
    let own_stack = cfg!(target_os = "macos").then_some(native::MACOS_STACK);
    native::product(
        toolchain,
        Invocation { own_stack, ..CommandLine::new(executable).invocation() },
    )
}
