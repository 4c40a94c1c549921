//! One problem while the page is open: its files, and the work that follows their changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::check::{Check, Order};
use super::editable::{Slot, Writer, newest};
use super::home::solutions_in;
use super::preferences::{self, Preferences};
use super::reading::Reader;
use super::words;
use crate::choices::fingerprint;
use crate::problems::folder::{self, kept};
use crate::problems::samples::files;
use crate::run::cache::state_of;
use crate::text::Text;

pub(super) struct Desk {
    pub folder: PathBuf,
    pub writer: Writer,
    pub reader: Arc<Reader>,
    pub check: Arc<Check>,
    /// The files as they were when they last needed no new check. None until the student has run one.
    settled: Option<u64>,
}

/// The state of a problem's files at one moment.
pub(super) struct Snapshot {
    pub preferences: Preferences,
    pub solution: Option<PathBuf>,
    /// Each of these changes whenever one of the files does: the problem's own; those and the
    /// solution; and all in its folder.
    pub parts: u64,
    pub judged: u64,
    pub all: u64,
    pub parts_changed: Option<SystemTime>,
}

impl Snapshot {
    fn of(folder: &Path) -> Self {
        let (files, preferences) = (files(folder), Preferences::of(folder));
        let solution = match &preferences.solution {
            Some(picked) if !picked.as_os_str().is_empty() => Some(picked.clone()),
            Some(_) => Slot::Solution.file(folder),
            None => {
                Slot::Solution.file(folder).or_else(|| newest(solutions_in(folder).into_iter()))
            }
        };
        let state = |files: &[&PathBuf]| {
            fingerprint(&Vec::from_iter(files.iter().map(|it| (it, state_of(it)))))
        };
        let parts =
            Vec::from_iter(files.iter().filter(|it| folder::is_part(it) && !kept::is_kept(it)));
        let parts_changed = parts.iter().filter_map(|it| it.metadata().ok()?.modified().ok()).max();
        let options = serde_json::to_string(&preferences.options).unwrap_or_default();
        let parts = fingerprint(&(state(&parts), options));
        let judged = fingerprint(&(parts, state(&Vec::from_iter(&solution))));
        let all = fingerprint(&(judged, &files, state_of(&folder.join(preferences::FILE))));
        Self { preferences, solution, parts, judged, all, parts_changed }
    }
}

impl Desk {
    pub(super) fn new(folder: PathBuf) -> Self {
        let check = Check::recall(&folder);
        let settled = Some(check.outcome.get().1.stamp).filter(|&stamp| stamp != 0);
        Self {
            folder,
            writer: Writer::default(),
            reader: Arc::default(),
            check: check.into(),
            settled,
        }
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.folder)
    }

    /// Starts whatever the files' changes call for.
    pub(super) fn look(&mut self) -> Snapshot {
        let now = self.snapshot();
        if self.reader.stamp != now.parts {
            self.reader = self.reader.succeed(&self.folder, now.parts, &now.preferences.options);
        }
        if self.settled.is_some_and(|settled| settled != now.judged) {
            // An editor may take the file away for a moment as it saves.
            _ = self.run(&now);
        }
        now
    }

    pub(super) fn run(&mut self, now: &Snapshot) -> Result<(), Text> {
        let solution = now.solution.clone().filter(|path| path.is_file());
        let order = Order {
            folder: self.folder.clone(),
            solution: solution.ok_or_else(words::no_solution)?,
            choices: now.preferences.options.clone(),
            stamp: now.judged,
            parts_changed: now.parts_changed,
        };
        (self.check, self.settled) = (self.check.succeed(order), Some(now.judged));
        Ok(())
    }

    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> Result<(), Text> {
        let mut preferences = Preferences::of(&self.folder);
        change(&mut preferences);
        preferences.save(&self.folder)?;
        self.settle();
        Ok(())
    }

    /// After the page has changed a file. Half-typed code is not worth a run, so none starts.
    pub(super) fn settle(&mut self) {
        let now = self.snapshot().judged;
        if self.settled.is_some_and(|settled| settled != now) {
            self.check.stop();
            self.settled = Some(now);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.check.progress().is_some()
    }
}
