//! C, C++ and Rust, which compile to an executable.

use super::toolchain::{CommandLine, Toolchain, variables};
use super::{Product, Step, Stop};
use crate::run::os::Invocation;
use crate::run::recipe::Instrument;

// The judge offers several standards, so a source may be written in any. The first that builds
// it counts. Only C99 still declares `gets`, which GCC 14 insists on.
const C_STANDARDS: &[&str] = &["-std=gnu11", "-std=gnu2x", "-std=gnu99"];
const CPP_STANDARDS: &[&str] = &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"];
const RUST_EDITIONS: &[&str] = &["--edition=2021", "--edition=2024", "--edition=2015"];

/// A fixed address avoids a crash at start-up of older sanitizers on newer Linux kernels.
const SANITIZERS: &str = if cfg!(target_os = "linux") {
    "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS -no-pie"
} else {
    "-O0 -g -fsanitize=address,undefined"
};

/// No judge minds a leak. An abort gets a stack trace, to find the line behind a failed assertion.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allow_addr2line=1:color=never"),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:allow_addr2line=1:color=never"),
];

pub(super) fn build_c(toolchain: &Toolchain) -> Step<Product> {
    // Without optimisation, a plain `inline` function has no body to call, except by GNU's rules.
    build_c_like(toolchain, C_STANDARDS, "-fgnu89-inline")
}

pub(super) fn build_cpp(toolchain: &Toolchain) -> Step<Product> {
    build_c_like(toolchain, CPP_STANDARDS, "")
}

pub(super) fn build_rust(toolchain: &Toolchain) -> Step<Product> {
    let flags = &toolchain.recipe.flags;
    // It refuses a second edition.
    let has_edition = flags.iter().any(|flag| flag.starts_with("--edition"));
    compile(toolchain, if has_edition { &[""] } else { RUST_EDITIONS }, |edition| {
        toolchain.command("-O").words(edition).arg(&toolchain.workspace.copy).args(flags)
    })
}

fn build_c_like(toolchain: &Toolchain, standards: &[&str], unoptimised: &str) -> Step<Product> {
    let sanitized = toolchain.recipe.instrument == Instrument::Sanitizers;
    let mut product = compile(toolchain, standards, |standard| {
        let compiler = toolchain.command(standard).words("-DONLINE_JUDGE -DBOJ -pthread");
        let compiler = match sanitized {
            true => compiler.words(SANITIZERS).words(unoptimised),
            false => compiler.arg("-O2"),
        };
        compiler.arg(&toolchain.workspace.copy).args(&toolchain.recipe.flags).arg("-lm")
    })?;
    if sanitized {
        let environment = variables(&SANITIZER_OPTIONS);
        let plain = CommandLine::new(toolchain.workspace.built("main")).invocation();
        product.invocation = Product::fixed(Invocation { environment, ..plain }).invocation;
    }
    Ok(product)
}

fn compile(
    toolchain: &Toolchain,
    standards: &[&str],
    command: impl Fn(&str) -> CommandLine,
) -> Step<Product> {
    let executable = toolchain.workspace.built("main");
    let mut first_complaint = None;
    for standard in standards {
        match toolchain.run(command(standard).arg("-o").arg(&executable)) {
            Err(Stop::Rejected(complaint)) => first_complaint = first_complaint.or(Some(complaint)),
            outcome => {
                let product = Product::fixed(CommandLine::new(&executable).invocation());
                return outcome.map(|_| Product { executable: Some(executable), ..product });
            }
        }
    }
    Err(Stop::Rejected(first_complaint.unwrap_or_default()))
}
