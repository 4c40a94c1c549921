//! The files that the page edits. It replaces only what it has shown, and loses nothing that it
//! did not write itself.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::words;
use crate::choices::fingerprint;
use crate::disk::{self, unwritable};
use crate::parts::tidy::line_feeds;
use crate::problems::folder::{self, FORMAT, STATEMENTS};
use crate::problems::samples::{file_name, files};
use crate::syntax::{SourceLanguage, guess_language};
use crate::text::Text;

/// A box on the page.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Slot {
    Solution,
    Reference,
    Checker,
    Format,
    #[serde(skip)]
    Statement,
}

#[derive(Default, Serialize)]
pub(super) struct Shown {
    pub name: String,
    pub text: String,
    /// Empty if there is no such file.
    pub version: String,
}

/// What the page has written last to each file, by its fingerprint.
#[derive(Default)]
pub(super) struct Writer(HashMap<PathBuf, u64>);

impl Slot {
    fn stem(self) -> &'static str {
        match self {
            Self::Solution => "mine",
            Self::Reference => "reference",
            Self::Checker => "checker",
            Self::Format => "format",
            Self::Statement => "statement",
        }
    }

    pub(super) fn takes(self, file: &Path) -> bool {
        match self {
            Self::Format => file_name(file) == FORMAT,
            Self::Statement => STATEMENTS.contains(&&*file_name(file)),
            _ => {
                file.file_stem() == Some(self.stem().as_ref()) && SourceLanguage::of(file).is_some()
            }
        }
    }

    /// Of several, the one that has changed last.
    pub(super) fn file(self, folder: &Path) -> Option<PathBuf> {
        newest(files(folder).into_iter().filter(|file| self.takes(file)))
    }

    /// The name for a file with this `text`. A source is in the language whose files have this
    /// `ending`, or else in the one that it seems to be in.
    pub(super) fn name_for(self, text: &str, ending: Option<&str>) -> String {
        let named = SourceLanguage::all().find(|it| Some(it.1) == ending);
        let guessed = || SourceLanguage::all().find(|it| it.0 == guess_language(text));
        match named.or_else(guessed) {
            Some((_, ending)) if self != Self::Format => format!("{}.{ending}", self.stem()),
            _ => FORMAT.into(),
        }
    }
}

pub(super) fn newest(files: impl Iterator<Item = PathBuf>) -> Option<PathBuf> {
    files.max_by_key(|file| fs::metadata(file).and_then(|found| found.modified()).ok())
}

impl Shown {
    pub(super) fn of(file: Option<&Path>) -> Self {
        let Some(file) = file else { return Self::default() };
        let (name, text) =
            (file.display().to_string(), folder::read_text(file).unwrap_or_default());
        Self {
            version: format!("{:x}", fingerprint(&(&name, &text))),
            name,
            text: line_feeds(&text),
        }
    }
}

impl Writer {
    /// Puts `text` in the place of the slot's file, under this `name`. Blank text leaves no file.
    pub(super) fn replace(
        &mut self,
        folder: &Path,
        slot: Slot,
        name: &str,
        text: &str,
    ) -> Result<(), Text> {
        let (path, is_blank) = (folder.join(name), text.trim().is_empty());
        // Of several statements the folder would not read the newest, so they all go.
        let is_replaced = |file: &PathBuf| {
            slot.takes(file) && (slot == Slot::Statement || (*file == path && !is_blank))
        };
        let mut old =
            Vec::from_iter(files(folder).into_iter().filter(is_replaced).chain(slot.file(folder)));
        old.sort();
        old.dedup();
        old.iter().try_for_each(|file| self.back_up(file))?;
        if !is_blank {
            disk::replace(&path, text.as_bytes()).map_err(|error| unwritable(&path, &error))?;
            self.0.insert(path.clone(), fingerprint(text.as_bytes()));
        }
        let mut gone = old.iter().filter(|file| **file != path || is_blank);
        gone.try_for_each(|file| fs::remove_file(file).map_err(|error| unwritable(file, &error)))
    }

    /// Fails unless the slot holds this `version`, which is the one that the student has seen.
    pub(super) fn require(folder: &Path, slot: Slot, version: &str) -> Result<(), Text> {
        let now = Shown::of(slot.file(folder).as_deref());
        (now.version == version).then_some(()).ok_or_else(words::changed_elsewhere)
    }

    fn back_up(&self, file: &Path) -> Result<(), Text> {
        let bytes = fs::read(file).map_err(|error| unwritable(file, &error))?;
        if self.0.get(file) != Some(&fingerprint(&bytes[..])) {
            let name = |number| file.with_file_name(format!("{}-{number}.bak", file_name(file)));
            disk::save_fresh(name, &bytes)?;
        }
        Ok(())
    }
}
