//! What holds for every program of one command.

use std::path::{Path, PathBuf};

use super::os;
use super::recipe::{Neighbourhood, Origin, Recipe};
use crate::judges::OnlineJudge;
use crate::syntax::SourceLanguage;

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub judge: OnlineJudge,
    /// Folders of headers and of Python modules.
    pub includes: Vec<PathBuf>,
    pub sandbox: Sandbox,
    /// Sources that are not built in their language's usual way.
    pub dialects: Vec<(PathBuf, Dialect)>,
}

#[derive(Clone)]
pub(crate) enum Dialect {
    /// If it is installed.
    Toolchain(&'static str),
    Flag(String),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Sandbox {
    /// For every source, and whatever a folder holds, where the system can do so.
    #[default]
    Usual,
    Always,
    Never,
}

/// How a program came to be run, which says how far it is trusted.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Provider {
    #[default]
    NamedAlone,
    /// One of several solutions, as from `class/*.py`.
    NamedWithOthers,
    Folder,
}

impl Settings {
    pub(crate) fn recipe(&self, path: &Path, provider: Provider) -> Recipe {
        // An executable may need any of the user's files, and nothing tells which.
        let is_wanted = match self.sandbox {
            Sandbox::Usual => provider == Provider::Folder || SourceLanguage::of(path).is_some(),
            sandbox => sandbox == Sandbox::Always,
        };
        let contained = is_wanted && os::can_contain();
        let neighbourhood = match provider {
            Provider::NamedWithOthers if contained => Neighbourhood::Libraries,
            Provider::Folder if contained => Neighbourhood::LibrariesBelow,
            _ => Neighbourhood::Any,
        };
        let is_own =
            |(file, _): &&(PathBuf, _)| same_file::is_same_file(file, path).unwrap_or(false);
        let (toolchain, flags) = match self.dialects.iter().find(is_own) {
            Some((_, Dialect::Toolchain(name))) => (os::find_program(name.as_ref()), Vec::new()),
            Some((_, Dialect::Flag(flag))) => (None, vec![flag.clone()]),
            None => (None, Vec::new()),
        };
        Recipe {
            toolchain,
            flags,
            judge: self.judge,
            includes: self.includes.clone(),
            contained,
            neighbourhood,
            ..Recipe::new(Origin::File(path.into()))
        }
    }
}
