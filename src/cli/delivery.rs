//! Where the results of `check` and `stress` go: the terminal, JSON, and the files that were asked for.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, Status};
use super::halt::{Fault, Halt};
use super::output::{self, OutputFile};
use super::search::Search;
use super::words;
use crate::engine::{FixResult, Verdict};
use crate::report::{self, Class, Entry};
use crate::text::Text;

#[derive(Args, Default)]
#[command(next_help_heading = "Report")]
pub(super) struct Sheets {
    /// Write a row for each solution, for a spreadsheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    csv: Option<PathBuf>,
    /// Write the results as one page that works offline
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
}

pub(super) struct Delivery<'a> {
    search: &'a Search,
    console: &'a Console,
    is_class: bool,
    save: Option<OutputFile<'a>>,
    csv: Option<OutputFile<'a>>,
    html: Option<OutputFile<'a>>,
}

impl<'a> Delivery<'a> {
    /// Refuses now, before any work, an output that would replace one of the files to be `read`.
    pub(super) fn new(
        search: &'a Search,
        sheets: &'a Sheets,
        console: &'a Console,
        read: &[Option<&Path>],
        solutions: usize,
    ) -> Result<Self, Halt> {
        if solutions > 1 && search.save.is_some() {
            return Err(words::save_needs_one_program().into());
        }
        let paths = [&search.save, &sheets.csv, &sheets.html];
        let named = Vec::from_iter(
            paths.into_iter().flatten().filter_map(|path| std::path::absolute(path).ok()),
        );
        if let Some(twice) =
            named.iter().find(|path| named.iter().filter(|other| other == path).count() > 1)
        {
            return Err(words::named_twice(twice.display()).into());
        }
        let [save, csv, html] = paths.map(|path| {
            path.as_deref().map(|path| OutputFile::claim(path, read.iter().copied())).transpose()
        });
        Ok(Self { search, console, is_class: solutions > 1, save: save?, csv: csv?, html: html? })
    }

    pub(super) fn needs_groups(&self) -> bool {
        (self.is_class && !self.search.json) || self.csv.is_some() || self.html.is_some()
    }

    /// What need not wait for the other solutions.
    pub(super) fn deliver(&self, entry: &mut Entry) -> Result<(), Halt> {
        match &entry.outcome {
            Ok(report) if report.verdict() == Verdict::Accepted => {}
            Ok(_) => self.console.set_status(Status::Failed),
            Err(lines) => self.console.complain(&Fault(lines.clone()).into()),
        }
        entry.saved = self.or_complain(self.save_input(entry)).flatten();
        self.print_json(entry)
    }

    /// All but the last entry have been delivered.
    pub(super) fn finish(&self, mut class: Class) -> Result<(), Halt> {
        let delivered = class.entries.last_mut().map_or(Ok(()), |entry| self.deliver(entry));
        let lang = self.console.lang;
        // Before the report, so that a closed pipe does not cost the files.
        if let Some(file) = &self.csv {
            self.or_complain(file.replace(&report::csv(&class, lang)));
        }
        if let Some(file) = &self.html {
            self.or_complain(file.replace(&report::page(&class, lang)));
        }
        if self.search.json {
            return delivered;
        }
        let document = if self.is_class {
            Some(class.document())
        } else {
            class.entries.first().and_then(Entry::document)
        };
        document.map_or(Ok(()), |document| self.console.show(&document))?;
        class.entries.iter().try_for_each(|entry| self.show_fix(entry))
    }

    /// With a problem that cannot be used, no program gets a verdict.
    pub(super) fn give_up(
        &self,
        why: &[Text],
        mut entries: impl Iterator<Item = Entry>,
    ) -> Result<(), Halt> {
        self.console.complain(&Fault(why.into()).into());
        entries.try_for_each(|entry| self.print_json(&entry))
    }

    fn print_json(&self, entry: &Entry) -> Result<(), Halt> {
        if self.search.json {
            self.console.print_line(report::json(entry, self.search.seed))
        } else {
            Ok(())
        }
    }

    /// Not as part of a document, which would change its tabs and line ends.
    fn show_fix(&self, entry: &Entry) -> Result<(), Halt> {
        let Some(FixResult::Found(fix)) = entry.failure().map(|failure| &failure.fix) else {
            return Ok(());
        };
        let saved = std::fs::read(&entry.program).unwrap_or_default();
        let diff = report::diff(fix, &entry.program, &saved, std::io::stdout().is_terminal());
        self.console.print("\n")?;
        self.console.show(&report::diff_heading())?;
        self.console.stream(|out| out.write_all(&[b"\n", &diff[..]].concat()))
    }

    /// Saves a failing input where the user wants it, or anyway if it is too long to be shown.
    fn save_input(&self, entry: &Entry) -> Result<Option<PathBuf>, Halt> {
        let Some(input) = entry.failure().map(|failure| &failure.trial.input) else {
            return Ok(None);
        };
        match &self.save {
            Some(file) => file.replace(input).map(|()| self.search.save.clone()),
            None if report::fits_on_screen(input) => Ok(None),
            None => {
                let id =
                    entry.problem.as_deref().and_then(|id| Path::new(id).file_stem()?.to_str());
                output::save_fresh(&format!("whywa-{}", id.unwrap_or("input")), input).map(Some)
            }
        }
    }

    /// A file that cannot be written must not cost the user the report.
    fn or_complain<T>(&self, written: Result<T, Halt>) -> Option<T> {
        written.inspect_err(|halt| self.console.complain(halt)).ok()
    }
}
