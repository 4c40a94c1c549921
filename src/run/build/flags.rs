//! The user's own flags for a toolchain.

use std::path::{Path, PathBuf};

/// A path follows these, joined to them or as the next flag.
const TAKE_A_PATH: [&str; 8] =
    ["-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"];

pub(super) struct Flags {
    /// With every path made absolute, since tools do not run in the user's folder.
    pub words: Vec<String>,
    pub paths: Vec<PathBuf>,
}

impl Flags {
    pub(super) fn new(given: &[String]) -> Self {
        let mut flags = Self { words: Vec::new(), paths: Vec::new() };
        let mut previous = "";
        for flag in given {
            let named = path_in(flag, previous).filter(|path| Path::new(path).exists());
            match named.and_then(|path| Some((path, std::path::absolute(path).ok()?))) {
                Some((relative, path)) => {
                    let option = &flag[..flag.len() - relative.len()];
                    flags.words.push(format!("{option}{}", path.display()));
                    flags.paths.push(path);
                }
                None => flags.words.push(flag.clone()),
            }
            previous = flag;
        }
        flags
    }

    /// Whether they only tune the compiler, and neither bring in nor write other files.
    pub(super) fn are_self_contained(&self) -> bool {
        const TUNING: [&str; 13] = [
            "-D",
            "-U",
            "-O",
            "-W",
            "-w",
            "-g",
            "-f",
            "-m",
            "-std=",
            "-pedantic",
            "-ansi",
            "--edition=",
            "-ea",
        ];
        const UNLESS: [&str; 9] =
            [",", "/", "native", "plugin", "profile", "coverage", "dump", "split", "sanitize"];
        self.words.iter().all(|flag| {
            TUNING.iter().any(|start| flag.starts_with(start))
                && !UNLESS.iter().any(|part| flag.contains(part))
        })
    }
}

/// The end of `flag` that may be a path.
fn path_in<'a>(flag: &'a str, previous: &str) -> Option<&'a str> {
    if TAKE_A_PATH.contains(&previous) {
        return Some(flag);
    }
    if let Some(path) = TAKE_A_PATH.iter().find_map(|option| flag.strip_prefix(option)) {
        return Some(path);
    }
    let value = flag.rsplit('=').next().filter(|_| !flag.starts_with("-D"))?;
    (!value.starts_with('-') && value.contains(['/', '.'])).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flags(text: &str) -> Flags {
        Flags::new(&text.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn only_paths_become_absolute() {
        let source = std::path::absolute("src").unwrap().display().to_string();
        let found = flags("-Isrc -I src -X src -DA=./src -Imissing");
        assert_eq!(
            found.words.join(" "),
            format!("-I{source} -I {source} -X src -DA=./src -Imissing")
        );
        assert_eq!(found.paths.len(), 2);
    }

    #[test]
    fn flags_that_touch_other_files_are_not_self_contained() {
        assert!(flags("-O0 -DLOCAL -Wall -std=c++20 -fwrapv").are_self_contained());
        for text in ["-Isrc", "-lgmp", "more.c", "-Wl,-s", "--coverage", "-march=native"] {
            assert!(!flags(text).are_self_contained(), "{text}");
        }
    }
}
