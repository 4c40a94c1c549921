//! The table of languages. A new language is a new entry, with a function that builds it.

use std::path::Path;

use super::toolchain::Toolchain;
use super::{Product, Step, c, csharp, go, java, javascript, kotlin, python, ruby, rust};
use crate::run::error::{Error, Result};
use crate::run::limits::Limits;
use crate::run::words;
use crate::syntax::SourceLanguage;
use crate::text::Text;

pub(super) struct Definition {
    pub language: SourceLanguage,
    extensions: &'static [&'static str],
    /// The usual names of its compiler or interpreter, the preferred one first.
    pub tools: &'static [&'static str],
    /// What to install for them.
    pub package: fn() -> Text,
    /// The argument that makes it print its version.
    pub version: &'static str,
    /// Arguments that make a version manager's stand-in print where the real one is.
    pub locator: Option<&'static str>,
    /// Baekjoon's, each with a part of the tool's name. The first that fits counts.
    allowances: &'static [(&'static str, Allowance)],
    /// Builds the source, or checks its syntax.
    pub build: fn(&Toolchain) -> Step<Product>,
}

const ANY_TOOL: &str = "";

static LANGUAGES: &[Definition] = &[
    Definition {
        language: SourceLanguage::C,
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        package: words::gcc_or_clang,
        version: "--version",
        locator: None,
        allowances: &[],
        build: c::build_c,
    },
    Definition {
        language: SourceLanguage::Cpp,
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        package: words::gcc_or_clang,
        version: "--version",
        locator: None,
        allowances: &[],
        build: c::build_cpp,
    },
    Definition {
        language: SourceLanguage::Python,
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        package: || Text::of("Python 3"),
        version: "--version",
        locator: None,
        allowances: &[
            ("pypy", Allowance { time: (3, 2), memory: (2, 128) }),
            (ANY_TOOL, Allowance { time: (3, 2), memory: (2, 32) }),
        ],
        build: python::build,
    },
    Definition {
        language: SourceLanguage::Java,
        extensions: &["java"],
        tools: &["javac"],
        package: words::a_jdk,
        version: "-version",
        locator: None,
        allowances: &[(ANY_TOOL, Allowance { time: (2, 1), memory: (2, 16) })],
        build: java::build,
    },
    Definition {
        language: SourceLanguage::Rust,
        extensions: &["rs"],
        tools: &["rustc"],
        package: || Text::of("Rust"),
        version: "--version",
        locator: Some("--print sysroot"),
        allowances: &[(ANY_TOOL, Allowance { time: (1, 0), memory: (1, 16) })],
        build: rust::build,
    },
    Definition {
        language: SourceLanguage::JavaScript,
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        package: || Text::of("Node.js"),
        version: "--version",
        locator: Some("-p process.execPath"),
        allowances: &[(ANY_TOOL, Allowance { time: (3, 2), memory: (2, 0) })],
        build: javascript::build,
    },
    Definition {
        language: SourceLanguage::Kotlin,
        extensions: &["kt"],
        tools: &["kotlinc"],
        package: || Text::of("Kotlin"),
        version: "-version",
        locator: None,
        allowances: &[(ANY_TOOL, Allowance { time: (2, 1), memory: (2, 16) })],
        build: kotlin::build,
    },
    Definition {
        language: SourceLanguage::Go,
        extensions: &["go"],
        tools: &["go"],
        package: || Text::of("Go"),
        version: "version",
        locator: Some("env GOROOT"),
        allowances: &[(ANY_TOOL, Allowance { time: (1, 2), memory: (1, 512) })],
        build: go::build,
    },
    Definition {
        language: SourceLanguage::CSharp,
        extensions: &["cs"],
        tools: &["dotnet"],
        package: || Text::of(".NET SDK"),
        version: "--list-sdks",
        locator: None,
        allowances: &[(ANY_TOOL, Allowance { time: (2, 1), memory: (2, 16) })],
        build: csharp::build,
    },
    Definition {
        language: SourceLanguage::Ruby,
        extensions: &["rb"],
        tools: &["ruby"],
        package: || Text::of("Ruby"),
        version: "--version",
        locator: Some("-e print(RbConfig.ruby)"),
        allowances: &[(ANY_TOOL, Allowance { time: (2, 1), memory: (1, 512) })],
        build: ruby::build,
    },
];

/// Each limit becomes `factor × limit + extra`, in seconds and in megabytes.
#[derive(Clone, Copy)]
pub(in crate::run) struct Allowance {
    time: (u32, u64),
    memory: (u64, u64),
}

impl Allowance {
    pub(super) const NONE: Self = Self { time: (1, 0), memory: (1, 0) };

    pub(in crate::run) fn apply(self, limits: Limits) -> Limits {
        let extra = Limits::new(self.time.1, self.memory.1);
        Limits {
            time: limits.time * self.time.0 + extra.time,
            memory: limits.memory * self.memory.0 + extra.memory,
        }
    }
}

impl Definition {
    pub(super) fn allowance_with(&self, tool: &str) -> Allowance {
        let fitting = self.allowances.iter().find(|(part, _)| tool.contains(part));
        fitting.map_or(Allowance::NONE, |(_, allowance)| *allowance)
    }
}

/// The language of a file with this name, and its extension in lower case.
pub(super) fn of(path: &Path) -> Result<(&'static Definition, &'static str)> {
    let all = || {
        LANGUAGES.iter().flat_map(|entry| entry.extensions.iter().map(move |known| (entry, *known)))
    };
    let given = path.extension().unwrap_or_default();
    all().find(|(_, known)| given.eq_ignore_ascii_case(known)).ok_or_else(|| {
        let extensions: Vec<String> = all().map(|(_, known)| format!(".{known}")).collect();
        Error::UnknownLanguage { extensions: extensions.join(" ") }
    })
}

impl SourceLanguage {
    /// The language of a file with this name.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        of(path).ok().map(|(definition, _)| definition.language)
    }

    /// Each, with the usual ending of its files' names.
    pub(crate) fn all() -> impl Iterator<Item = (Self, &'static str)> {
        LANGUAGES.iter().map(|definition| (definition.language, definition.extensions[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_the_judges_allowance() {
        for (file, tool, seconds, megabytes) in [
            ("a.cpp", "g++", 1, 128),
            ("a.py", "python3", 5, 288),
            ("a.PY", "pypy3", 5, 384),
            ("a.java", "javac", 3, 272),
            ("a.js", "node", 5, 256),
            ("a.rs", "rustc", 1, 144),
            ("a.kt", "kotlinc", 3, 272),
            ("a.go", "go", 3, 640),
            ("a.cs", "dotnet", 3, 272),
            ("a.rb", "ruby", 3, 640),
        ] {
            let allowance = of(file.as_ref()).unwrap().0.allowance_with(tool);
            let allowed = allowance.apply(Limits::new(1, 128));
            assert_eq!(allowed, Limits::new(seconds, megabytes), "{file}");
        }
    }
}
