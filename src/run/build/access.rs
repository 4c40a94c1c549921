//! What a contained program and its compiler may read, besides the system's own files.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::run::cache;
use crate::run::limits::MEGABYTE;
use crate::run::os::Containment;

/// A program in `bin` has its own files in these, beside that folder. The folder above them may
/// be the user's home, so it is never opened as a whole.
const INSTALLED: [&str; 9] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg", "build.txt"];

const LARGEST_FILE_OF_A_RUN: u64 = 64 * MEGABYTE;
/// An array with one initial value is written out in full.
const LARGEST_FILE_OF_A_BUILD: u64 = 1024 * MEGABYTE;

pub(super) struct Access {
    readable: RefCell<Vec<PathBuf>>,
    writable_in_builds: RefCell<Vec<OsString>>,
    /// No toolchain's folder is opened if it holds one of these.
    private: Vec<PathBuf>,
}

impl Access {
    /// `granted` are readable whatever they hold.
    pub(super) fn new(source: &Path, granted: Vec<PathBuf>) -> Self {
        let private = [
            Some(source.into()),
            std::env::home_dir(),
            cache::folder(),
            Some(std::env::temp_dir()),
        ];
        let private = private.into_iter().flatten().filter_map(|it| fs::canonicalize(it).ok());
        Self {
            readable: granted.into(),
            writable_in_builds: RefCell::default(),
            private: private.collect(),
        }
    }

    /// Opens a file or folder of the toolchain's.
    pub(super) fn allow(&self, path: &Path) {
        let mut readable = self.readable.borrow_mut();
        if let Ok(path) = fs::canonicalize(path)
            && !self.private.iter().any(|private| private.starts_with(&path))
            && !readable.contains(&path)
        {
            readable.push(path);
        }
    }

    /// Opens a program, and what was installed with it.
    pub(super) fn allow_installation(&self, program: &Path) {
        self.allow(program);
        // A virtual environment's Python is a link into another installation, and needs both.
        for program in [program.to_owned()].into_iter().chain(fs::canonicalize(program)) {
            let prefix = program.parent().filter(|it| it.ends_with("bin")).and_then(Path::parent);
            for entry in prefix.into_iter().flat_map(fs::read_dir).flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                // Conda's compilers have a folder that is named after their target.
                if INSTALLED.contains(&&*name) || name.ends_with("-linux-gnu") {
                    self.allow(&entry.path());
                }
            }
        }
    }

    pub(super) fn let_builds_write(&self, folder: &Path) {
        self.writable_in_builds.borrow_mut().push(folder.into());
    }

    /// A compiler also writes in the program's `folder`.
    pub(super) fn for_build(&self, folder: &Path) -> Containment {
        let writable = [&self.writable_in_builds.borrow()[..], &[folder.into()]].concat();
        Containment { writable, largest_file: LARGEST_FILE_OF_A_BUILD, ..self.for_run() }
    }

    pub(super) fn for_run(&self) -> Containment {
        let readable = self.readable.borrow().iter().map(OsString::from).collect();
        Containment { readable, writable: Vec::new(), largest_file: LARGEST_FILE_OF_A_RUN }
    }
}
