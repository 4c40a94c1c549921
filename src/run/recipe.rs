//! All that decides how a program is built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::calling::Calling;
use crate::judges::OnlineJudge;

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A source, or an executable if the recipe allows one.
    File(PathBuf),
    /// Runs as it is, in the user's current folder.
    Command(Vec<OsString>),
}

#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub origin: Origin,
    pub allow_executable: bool,
    pub calling: Calling,
    /// Replaces the language's usual compiler or interpreter.
    pub toolchain: Option<PathBuf>,
    /// For the compiler or interpreter. They come after ours, and so win.
    pub flags: Vec<String>,
    /// Of C or C++, where it is known which one the source needs.
    pub standard: Option<String>,
    pub judge: OnlineJudge,
    /// Folders of headers and of Python modules.
    pub includes: Vec<PathBuf>,
    /// Built in place of the file's own text.
    pub text: Option<String>,
    /// Put beside the source's copy, in place of the user's files of the same names.
    pub extra_files: Vec<(&'static str, &'static str)>,
    /// For C++.
    pub library: Option<&'static Library>,
    /// Python that runs in a namespace of its own before the script, in every run.
    pub python_prelude: Option<&'static str>,
    pub instrument: Instrument,
    pub contained: bool,
    pub neighbourhood: Neighbourhood,
    /// Other programs' sources, which are never taken for libraries.
    pub off_limits: Vec<PathBuf>,
}

/// Which of the files that a source includes or imports it may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neighbourhood {
    Any,
    /// Headers and modules.
    Libraries,
    /// Those, in the source's folder or below.
    LibrariesBelow,
}

/// C++ of our own for a program to be built on.
#[derive(Debug)]
pub(crate) struct Library {
    /// Each file's name and text.
    pub files: &'static [(&'static str, &'static str)],
    /// The file that is included before the source.
    pub header: &'static str,
    /// The file that is compiled apart, and linked in.
    pub runtime: &'static str,
    /// For the program and the runtime alike.
    pub flags: &'static str,
}

/// A way to build or run a program that shows more than the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instrument {
    None,
    /// C and C++, with the address and undefined-behaviour sanitizers.
    Sanitizers,
    /// Java, with the judge's large first heap, in which garbage piles up before it is collected.
    JudgeHeap,
}

impl Recipe {
    pub(crate) fn new(origin: Origin) -> Self {
        Self {
            origin,
            allow_executable: false,
            calling: Calling::Streams,
            toolchain: None,
            flags: Vec::new(),
            standard: None,
            judge: OnlineJudge::UNKNOWN,
            includes: Vec::new(),
            text: None,
            extra_files: Vec::new(),
            library: None,
            python_prelude: None,
            instrument: Instrument::None,
            contained: false,
            neighbourhood: Neighbourhood::Any,
            off_limits: Vec::new(),
        }
    }
}

impl Origin {
    pub(crate) fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// As the user wrote it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(argv) => argv.join(" ".as_ref()).display().to_string(),
        }
    }
}
