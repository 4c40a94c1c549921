//! A program's folder. It holds a copy of the source, in UTF-8 and under a plain name that every
//! toolchain can take, with its neighbours around it, and whatever is built from them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::neighbours::{self, Neighbours};
use crate::run::error::Result;
use crate::run::recipe::Recipe;
use crate::run::scratch::{self, Files, Folder};
use crate::syntax::{SourceFile, SourceLanguage};

pub(super) const SOURCES: &str = "source";
pub(super) const BUILT: &str = "built";

pub(in crate::run) struct Workspace {
    pub source: SourceFile,
    /// The absolute path of the user's own file.
    pub(super) original: PathBuf,
    /// The name of the source's copy.
    pub(super) copy: String,
    /// The folder of that copy, in which tools run.
    pub(super) home: PathBuf,
    /// The user's own headers, which a source may also name by their absolute paths.
    pub(super) headers: Vec<PathBuf>,
    /// The user's folder that [`SOURCES`] stands for: the lowest that holds every neighbour.
    mirrored: PathBuf,
    withheld: AtomicBool,
    /// All that it held when the build was done.
    finished: Files,
    folder: Folder,
}

impl Workspace {
    pub(super) fn new(
        folder: Folder,
        (path, extension): (&Path, &str),
        source: SourceFile,
        recipe: &Recipe,
    ) -> Result<Self> {
        let beside = fs::canonicalize(path.with_file_name(".")).unwrap_or_default();
        let original = beside.join(path.file_name().unwrap_or_default());
        let headers = match source.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                neighbours::find(recipe, (&original, &source.text), neighbours::headers)
            }
            _ => Neighbours::default(),
        };
        let holds_all =
            |above: &&Path| headers.texts.keys().all(|header| header.starts_with(above));
        let mirrored = beside.ancestors().find(holds_all).unwrap_or(&beside).to_owned();
        let mut home = folder.path().join(SOURCES);
        home.extend(beside.iter().skip(mirrored.iter().count()));
        let copy = format!("whywa_main.{extension}");
        let workspace = Self {
            source,
            original,
            copy,
            home,
            headers: headers.texts.keys().cloned().collect(),
            mirrored,
            withheld: false.into(),
            finished: Files::new(),
            folder,
        };

        workspace.add_neighbours(&headers)?;
        scratch::write(&workspace.copy_path(), &workspace.source.text)?;
        for (name, text) in &recipe.extra_files {
            scratch::write(&workspace.home.join(name), text)?;
        }
        fs::create_dir(workspace.built("")).map_err(scratch::failed)?;
        Ok(workspace)
    }

    pub(super) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn copy_path(&self) -> PathBuf {
        self.home.join(&self.copy)
    }

    /// Where a tool is to write its product.
    pub(super) fn built(&self, name: &str) -> PathBuf {
        self.root().join(BUILT).join(name)
    }

    pub(super) fn add_neighbours(&self, neighbours: &Neighbours) -> Result<()> {
        self.withheld.fetch_or(neighbours.withheld, Relaxed);
        neighbours.texts.iter().try_for_each(|(path, text)| {
            match path.strip_prefix(&self.mirrored) {
                Ok(below) => scratch::write(&self.root().join(SOURCES).join(below), text),
                Err(_) => Ok(()),
            }
        })
    }

    /// Whether containment has kept back a file that the source takes from beside it.
    pub(in crate::run) fn lacks_a_neighbour(&self) -> bool {
        self.withheld.load(Relaxed)
    }

    /// Writes one of our own files where the source cannot take it for a neighbour.
    pub(super) fn add_helper(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.root().join("helpers").join(name);
        scratch::write(&path, text).map(|()| path)
    }

    pub(super) fn finish(mut self) -> Self {
        self.finished = scratch::read_all(self.root());
        self
    }

    /// Whether its files are all still there.
    pub(in crate::run) fn is_intact(&self) -> bool {
        self.finished.iter().all(|(name, contents)| {
            fs::metadata(self.root().join(name)).is_ok_and(|it| it.len() == contents.len() as u64)
        })
    }

    pub(in crate::run) fn restore(&self) -> Result<()> {
        self.folder.empty()?;
        scratch::write_all(self.root(), &self.finished)
    }

    /// A tool's `message` with the user's name for the file, and without what differs from one
    /// run to the next: the scratch folder, and the thread number in a Rust panic.
    pub(in crate::run) fn as_the_user_knows_it(&self, message: &str) -> String {
        if message.is_empty() {
            return String::new();
        }
        let mut message = message.to_owned();
        for folder in [&self.home, &self.root().join(SOURCES), self.root()] {
            message = message.replace(&folder.join("").display().to_string(), "");
        }
        if let Some(end) = message.find(") panicked at")
            && let Some(start) = message[..end].rfind(" (")
        {
            message.replace_range(start..=end, "");
        }
        message
            .replace(&format!("./{}", self.copy), &self.copy)
            .replace(&self.copy, &self.source.name)
    }
}
