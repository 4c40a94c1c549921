//! C and C++.

use std::ffi::OsString;
use std::path::PathBuf;

use super::precompiled::Precompiled;
use super::toolchain::{CommandLine, Toolchain, variables};
use super::{Product, Step, caller, library, native, reuse};
use crate::run::os::{self, Invocation};
use crate::run::recipe::Instrument;
use crate::run::scratch;

struct Flavour {
    standards: &'static [&'static str],
    /// What a build with sanitizers needs besides.
    sanitizer_flags: &'static str,
    /// A static link needs all of these, which some systems do not install.
    static_libraries: &'static [&'static str],
    has_iostream: bool,
}

const C: Flavour = Flavour {
    // Only C99 still declares `gets`, which GCC 14 insists on.
    standards: &["-std=gnu11", "-std=gnu2x", "-std=gnu99"],
    // Without optimisation, a plain `inline` function has no body to call, except by GNU's rules.
    sanitizer_flags: "-fgnu89-inline",
    static_libraries: &["libc.a"],
    has_iostream: false,
};

const CPP: Flavour = Flavour {
    standards: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
    sanitizer_flags: "",
    static_libraries: &["libc.a", "libstdc++.a"],
    has_iostream: true,
};

/// A fixed address avoids a crash at start-up of older sanitizers on newer Linux kernels.
const SANITIZERS: &str = if cfg!(target_os = "linux") {
    "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS -no-pie"
} else {
    "-O0 -g -fsanitize=address,undefined"
};

/// MinGW's own `printf` knows `%lld` and `%Lf`, which Windows's may not.
const SYSTEM_FLAGS: &str = if cfg!(windows) { "-D__USE_MINGW_ANSI_STDIO=1" } else { "-pthread" };
/// Clang on Windows has no such library to link.
const MATHS: &str = if cfg!(windows) { "" } else { "-lm" };

/// No judge minds a leak. An abort gets a stack trace, to find the line behind a failed assertion.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allow_addr2line=1:color=never"),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:allow_addr2line=1:color=never"),
];

const CHECKED_EXTRACTION: &str = include_str!("helpers/checked_extraction.cpp");
const ALL_HEADERS: &str = include_str!("helpers/all_headers.h");
/// As the judge links; it also halves the cost of a fork. Before glibc 2.34, threads work in a
/// static program only with the whole of their library.
const STATIC: [&str; 2] = ["-static", "-Wl,--whole-archive,-lpthread,--no-whole-archive"];
/// A header that is installed here can hide one that a build has read.
const LOCAL_HEADERS: &str = "/usr/local/include";

pub(super) fn build_c(toolchain: &Toolchain) -> Step<Product> {
    Build::new(toolchain, &C)?.run()
}

pub(super) fn build_cpp(toolchain: &Toolchain) -> Step<Product> {
    Build::new(toolchain, &CPP)?.run()
}

struct Build<'a> {
    toolchain: &'a Toolchain<'a>,
    flavour: &'a Flavour,
    version: String,
    sanitized: bool,
    /// The file to compile.
    program: String,
}

impl<'a> Build<'a> {
    fn new(toolchain: &'a Toolchain, flavour: &'a Flavour) -> Step<Self> {
        let sanitized = toolchain.recipe.instrument == Instrument::Sanitizers;
        let (version, program) = (toolchain.version("--version")?, caller::cpp_program(toolchain)?);
        Ok(Self { toolchain, flavour, version, sanitized, program })
    }

    fn run(&self) -> Step<Product> {
        let toolchain = self.toolchain;
        let known = Vec::from_iter(toolchain.recipe.standard.as_deref());
        let standards = if known.is_empty() { self.flavour.standards } else { &known };
        // Among the products, so that it comes back from the cache with them.
        let noted = toolchain.workspace.built("standard");
        let helpers = (
            native::FORK_SERVER,
            CHECKED_EXTRACTION,
            ALL_HEADERS,
            STATIC,
            toolchain.recipe.library,
        );
        let options = (self.compiler(""), &toolchain.flags.words, &toolchain.includes);
        let method = (&self.version, standards, options, helpers);
        reuse::products(toolchain, method, || {
            let mut read = vec![LOCAL_HEADERS.into()];
            let mut extras =
                if self.sanitized { self.for_sanitizers()? } else { self.static_link(&mut read)? };
            extras.extend(native::fork_server(toolchain, &toolchain.program)?);
            extras.extend(self.is_for_macos().then(|| native::MACOS_STACK_FLAG.into()));
            // A new file in one of these can hide a header that was read.
            read.extend(toolchain.includes.iter().cloned());
            let headers = [self.for_library()?, self.for_headers()?].concat();
            let compile = |standard: &str| {
                scratch::write(&noted, standard)?;
                self.compile(standard, &extras, &headers)
            };
            read.extend(native::with_any_standard(standards, compile)?);
            Ok(read)
        })?;
        let environment = variables(SANITIZER_OPTIONS.iter().filter(|_| self.sanitized));
        let plain = CommandLine::new(native::executable(toolchain)).invocation();
        let own_stack = self.is_for_macos().then_some(native::MACOS_STACK);
        let product = native::product(toolchain, Invocation { environment, own_stack, ..plain })?;
        Ok(Product { standard: std::fs::read_to_string(noted).ok(), ..product })
    }

    fn is_for_macos(&self) -> bool {
        cfg!(target_os = "macos") || self.version.contains("apple-darwin")
    }

    fn compiler(&self, standard: &str) -> CommandLine {
        let compiler =
            self.toolchain.command(standard).args(self.toolchain.macros("")).words(SYSTEM_FLAGS);
        match self.sanitized {
            true => compiler.words(SANITIZERS).words(self.flavour.sanitizer_flags),
            false => {
                compiler.arg("-O2").words(self.toolchain.recipe.library.map_or("", |it| it.flags))
            }
        }
    }

    /// Gives the files that the compiler read.
    fn compile(
        &self,
        standard: &str,
        extras: &[String],
        headers: &[OsString],
    ) -> Step<Vec<PathBuf>> {
        let (toolchain, mut compiler) = (self.toolchain, self.compiler(standard));
        let (workspace, flags) = (toolchain.workspace, &toolchain.flags.words);
        let header = Precompiled::of(toolchain, compiler.clone().args(flags), &self.version);
        let folder = header.as_ref().map_or(Ok(None), Precompiled::provide)?;
        if let Some(folder) = &folder {
            compiler = compiler.words("-fpch-deps -I").arg(folder);
        }
        // A build that is reused must not name the scratch folder that it was made in.
        let compiler = compiler.arg(format!("-fdebug-prefix-map={}=.", workspace.home.display()));
        let listing = workspace.root().join("read.d");
        native::link_preferably_with(extras, |extras| {
            let inputs = compiler.clone().args(extras).args(headers).arg(&self.program).args(flags);
            let outputs = inputs.words(MATHS).words("-MD -MF").arg(&listing).arg("-o");
            toolchain.run(outputs.arg(native::executable(toolchain)))
        })?;
        header.filter(|_| folder.is_none()).inspect(Precompiled::note_miss);
        Ok(reuse::files_listed_in(&listing))
    }

    /// Adds the libraries that it links to `read`.
    fn static_link(&self, read: &mut Vec<PathBuf>) -> Step<Vec<String>> {
        let toolchain = self.toolchain;
        if cfg!(windows) {
            // Otherwise it would load whichever other program's libstdc++ comes first on the PATH.
            return Ok(vec!["-static".into()]);
        }
        if !(os::HAS_SERVERS && toolchain.flags.are_self_contained()) {
            return Ok(Vec::new());
        }
        let find = |name| toolchain.ask(toolchain.command(&format!("-print-file-name={name}")));
        for name in self.flavour.static_libraries {
            read.push(find(name)?.unwrap_or_default().into());
        }
        let has_them = read.iter().all(|library| library.is_absolute());
        Ok(STATIC.into_iter().filter(|_| has_them).map(String::from).collect())
    }

    fn for_library(&self) -> Step<Vec<OsString>> {
        let Some(ours) = self.toolchain.recipe.library else { return Ok(Vec::new()) };
        let compiler = self.compiler(self.flavour.standards[0]);
        let runtime = library::provide(self.toolchain, ours, compiler, &self.version)?;
        let folder = library::folder(self.toolchain);
        Ok(vec!["-I".into(), folder.into(), "-include".into(), ours.header.into(), runtime.into()])
    }

    /// The user's folders, and ours for a compiler that has no `bits/stdc++.h`.
    fn for_headers(&self) -> Step<Vec<OsString>> {
        let own = self.toolchain.includes.iter().flat_map(|folder| ["-I".into(), folder.into()]);
        let workspace = self.toolchain.workspace;
        workspace.add_helper("last/bits/stdc++.h", ALL_HEADERS)?;
        Ok(own.chain(["-idirafter".into(), workspace.root().join("helpers/last").into()]).collect())
    }

    fn for_sanitizers(&self) -> Step<Vec<String>> {
        if !(self.flavour.has_iostream && cfg!(target_os = "linux")) {
            return Ok(Vec::new());
        }
        let helper =
            self.toolchain.workspace.add_helper("checked_extraction.cpp", CHECKED_EXTRACTION)?;
        let hidden = format!("-fdebug-prefix-map={}=.", self.toolchain.workspace.root().display());
        let wrap = "-Wl,--wrap=_ZSt17__istream_extractRSiPcl";
        Ok(vec![wrap.into(), hidden, helper.display().to_string()])
    }
}
