//! Where the results of `check` and `stress` go: the terminal, JSON, and the files that were asked for.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, Status};
use super::halt::Halt;
use super::output::OutputFile;
use super::search::SearchOptions;
use super::words;
use crate::disk;
use crate::engine::Failure;
use crate::report::{self, Account, Class, Standing};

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
    search: &'a SearchOptions,
    console: &'a Console,
    is_class: bool,
    save: Option<OutputFile<'a>>,
    csv: Option<OutputFile<'a>>,
    html: Option<OutputFile<'a>>,
}

impl<'a> Delivery<'a> {
    /// Refuses now, before any work, an output that would replace one of the files to be `read`.
    pub(super) fn new(
        search: &'a SearchOptions,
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

    /// Whether the report is all that was asked for.
    pub(super) fn has_no_sheets(&self) -> bool {
        self.csv.is_none() && self.html.is_none()
    }

    /// The terminal gets one program's counterexample before its diagnosis is done.
    pub(super) fn show_counterexample(&self, program: &str, failure: &Failure) -> Result<(), Halt> {
        self.console.set_status(Status::Failed);
        if self.is_class || self.search.json {
            return Ok(());
        }
        let headline = report::headline(program, failure.trial.verdict, None);
        self.console.show_after("", &[&headline, &report::counterexample(failure)])
    }

    pub(super) fn print_json(&self, account: &Account) -> Result<(), Halt> {
        if self.search.json { self.console.print_line(account.json()) } else { Ok(()) }
    }

    /// So many of the accounts have been `printed` as JSON.
    pub(super) fn finish(&self, class: &Class, printed: usize) -> Result<(), Halt> {
        let lang = self.console.lang;
        // Before the report, so that a closed pipe does not cost the files.
        let failure = class.accounts.first().and_then(|account| account.failure.as_ref());
        if let Some((file, failure)) =
            self.save.as_ref().zip(failure).filter(|_| self.saves_to_a_pipe())
        {
            self.or_complain(file.replace(&failure.input));
        }
        if let Some(file) = &self.csv {
            self.or_complain(file.replace(&report::csv(class, lang)));
        }
        if let Some(file) = &self.html {
            self.or_complain(file.replace(&report::page::of_class(class, lang)));
        }
        match &class.accounts[..] {
            all if self.search.json => {
                return all[printed..].iter().try_for_each(|it| self.print_json(it));
            }
            [Account { standing: Standing::NotJudged, .. }] => {}
            [Account { standing: Standing::Failed, prose, .. }] => {
                self.console.show_after("\n", &[&prose.body, &prose.shared])?
            }
            [Account { prose, .. }] => {
                self.console.show_after("", &[&prose.headline, &prose.body, &prose.shared])?
            }
            _ => self.console.show(&class.document())?,
        }
        class.accounts.iter().try_for_each(|account| self.show_fix(account))
    }

    /// Not as part of a document, which would change its tabs and line ends.
    fn show_fix(&self, account: &Account) -> Result<(), Halt> {
        let Some(fix) = account.failure.as_ref().and_then(|it| it.fix.as_ref()) else {
            return Ok(());
        };
        let saved = std::fs::read(&account.program).unwrap_or_default();
        let diff = report::diff(fix, &account.program, &saved, std::io::stdout().is_terminal());
        self.console.show_after("\n", &[&report::diff_heading(fix)])?;
        self.console.stream(|out| out.write_all(&[b"\n", &diff[..]].concat()))
    }

    /// Saves a failing input where the user wants it, or anyway if it is too long to be shown.
    pub(super) fn save_input(&self, problem: Option<&str>, input: &str) -> Option<PathBuf> {
        let id = problem.and_then(|id| Path::new(id).file_stem()?.to_str()).unwrap_or("input");
        match &self.save {
            Some(_) if self.saves_to_a_pipe() => self.search.save.clone(),
            Some(file) => self.or_complain(file.replace(input)).and(self.search.save.clone()),
            None if report::fits_on_screen(input) => None,
            None => {
                let name = |number| format!("whywa-{id}-{number}.txt").into();
                self.or_complain(disk::save_fresh(name, input.as_bytes()).map_err(Halt::from))
            }
        }
    }

    /// That could block, so it waits until Ctrl-C is no longer held back.
    fn saves_to_a_pipe(&self) -> bool {
        self.search.save.as_ref().is_some_and(|path| path.exists() && !path.is_file())
    }

    /// A file that cannot be written must not cost the user the report.
    fn or_complain<T>(&self, written: Result<T, Halt>) -> Option<T> {
        written.inspect_err(|halt| self.console.complain(halt)).ok()
    }
}
