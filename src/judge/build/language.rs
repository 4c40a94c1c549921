//! The languages that are built from source, and what the judge allows each.

use std::path::Path;

use crate::judge::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
    JavaScript,
}

pub(super) const EXTENSIONS: [(&str, Language); 11] = [
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c++", Language::Cpp),
    ("py", Language::Python),
    ("java", Language::Java),
    ("rs", Language::Rust),
    ("js", Language::JavaScript),
    ("cjs", Language::JavaScript),
    ("mjs", Language::JavaScript),
];

impl Language {
    /// The usual names of its compiler or interpreter, the preferred one first.
    pub(super) fn programs(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// The judge offers several standards, so a source may be written in any. The first that
    /// builds it counts.
    pub(super) fn standards(self) -> &'static [&'static str] {
        match self {
            Self::C => &["-std=gnu11", "-std=gnu2x"],
            Self::Cpp => &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"],
            Self::Rust => &["--edition=2021", "--edition=2024", "--edition=2015"],
            Self::Python | Self::Java | Self::JavaScript => &[],
        }
    }

    /// Baekjoon's allowances.
    pub(super) fn allowance(self, limits: Limits, toolchain: Option<&Path>) -> Limits {
        let pypy = toolchain
            .and_then(Path::file_name)
            .is_some_and(|name| name.to_string_lossy().contains("pypy"));
        match self {
            Self::C | Self::Cpp => limits,
            Self::Python => limits.stretched((3, 2), (2, if pypy { 128 } else { 32 })),
            Self::Java => limits.stretched((2, 1), (2, 16)),
            Self::Rust => limits.stretched((1, 0), (1, 16)),
            Self::JavaScript => limits.stretched((3, 2), (2, 0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_the_judges_allowance() {
        for (language, toolchain, seconds, megabytes) in [
            (Language::Cpp, None, 1, 128),
            (Language::Python, None, 5, 288),
            (Language::Python, Some("/opt/bin/pypy3"), 5, 384),
            (Language::Java, None, 3, 272),
            (Language::JavaScript, None, 5, 256),
            (Language::Rust, None, 1, 144),
        ] {
            let allowed = language.allowance(Limits::new(1, 128), toolchain.map(Path::new));
            assert_eq!(allowed, Limits::new(seconds, megabytes), "{language:?}");
        }
    }
}
