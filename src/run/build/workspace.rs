//! A program's folder. It holds a copy of the source, in UTF-8 and under a plain name that every
//! toolchain can take, and whatever is built from it.

use std::path::{Path, PathBuf};

use crate::run::error::Result;
use crate::run::recipe::Recipe;
use crate::run::scratch::{self, Folder};
use crate::run::source::SourceFile;

pub(in crate::run) struct Workspace {
    pub source: SourceFile,
    /// The name of the source's copy.
    pub(super) copy: String,
    /// The folder of that copy, in which tools run.
    pub(super) home: PathBuf,
    folder: Folder,
}

impl Workspace {
    pub(super) fn new(
        folder: Folder,
        source: SourceFile,
        extension: &str,
        recipe: &Recipe,
    ) -> Result<Self> {
        let (copy, home) = (format!("whywa_main.{extension}"), folder.path().join("source"));
        scratch::write(&home.join(&copy), &source.text)?;
        for (name, text) in &recipe.extra_files {
            scratch::write(&home.join(name), text)?;
        }
        std::fs::create_dir(folder.path().join("built")).map_err(scratch::failed)?;
        Ok(Self { source, copy, home, folder })
    }

    pub(super) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn copy_path(&self) -> PathBuf {
        self.home.join(&self.copy)
    }

    /// Where a tool is to write its product.
    pub(super) fn built(&self, name: &str) -> PathBuf {
        self.root().join("built").join(name)
    }

    /// Writes one of our own files where the source cannot take it for a neighbour.
    pub(super) fn add_helper(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.root().join("helpers").join(name);
        scratch::write(&path, text).map(|()| path)
    }

    /// A tool's `message` with the user's name for the file, and without what differs from one
    /// run to the next: the scratch folder, and the thread number in a Rust panic.
    pub(in crate::run) fn as_the_user_knows_it(&self, message: &str) -> String {
        if message.is_empty() {
            return String::new();
        }
        let mut message = message.replace(&self.copy, &self.source.name);
        for folder in [&self.home, &self.root().join("source"), self.root()] {
            message = message.replace(&folder.join("").display().to_string(), "");
        }
        if let Some(end) = message.find(") panicked at")
            && let Some(start) = message[..end].rfind(" (")
        {
            message.replace_range(start..=end, "");
        }
        message
    }
}
