//! The terminal's side of a check: it makes the request, and shows the events.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::console::{Console, Status};
use super::delivery::{Delivery, Sheets};
use super::halt::{Complaint, Halt};
use super::input::named;
use super::progress::Progress;
use super::retry::{Lost, option_words, repeated};
use super::search::SearchOptions;
use super::words;
use crate::engine::{self, Doubt, Failure, Phase};
use crate::problems::Description;
use crate::render::printable;
use crate::report::{self, Account, Class, Standing, Subject, shell};
use crate::run::{self, Cancel, Origin, Recipe};
use crate::service::{self, Event, Judged, Request};
use crate::syntax::SourceLanguage;
use crate::text::Text;

/// One run of `check` or `stress`.
pub(super) struct Judging<'a> {
    pub search: &'a SearchOptions,
    pub sheets: &'a Sheets,
    pub console: &'a Console,
    pub solutions: Vec<Recipe>,
    /// What is said of the files that are not judged.
    pub skipped: Vec<Text>,
    /// The problem's name, if it has one.
    pub problem: Option<String>,
    /// Whether `whywa explain` knows it.
    pub explainable: bool,
    /// Files of the problem, which no output may replace.
    pub parts: Vec<PathBuf>,
    /// The page that the user named.
    pub statement: Option<&'a Path>,
    pub lost: Lost,
    /// If so, the report says when it could not be contained.
    pub has_other_peoples_code: bool,
    /// The start of a command that judges a source again.
    pub command: &'a (dyn Fn(Option<&Path>) -> Vec<String> + Sync),
}

/// What the events have brought so far.
#[derive(Default)]
struct Seen {
    accounts: Vec<Account>,
    /// How many of them are out as JSON.
    printed: usize,
    /// With no reference, a later solution may yet disagree with one, so none is.
    holds_them_back: bool,
    saved: Option<PathBuf>,
    /// Why standard output takes no more.
    halt: Option<Halt>,
}

impl Judging<'_> {
    /// `given` is the name and the text of the input to try.
    pub(super) fn run(
        &self,
        problem: engine::Result<Description>,
        given: Option<(String, String)>,
    ) -> Result<(), Halt> {
        self.search.sandbox.require()?;
        let files = self.files_read();
        let piped = self.search.input.as_deref().into_iter().chain(self.statement);
        let standard_input = piped.filter(|it| named(Some(it)).is_none()).map(|_| None);
        let read =
            Vec::from_iter(files.iter().map(|file| Some(file.as_path())).chain(standard_input));
        let delivery =
            Delivery::new(self.search, self.sheets, self.console, &read, self.solutions.len())?;
        let holds_them_back =
            problem.as_ref().is_ok_and(|it| it.built_in.is_none() && it.files.reference.is_none());
        let (cancel, seen, line) = (
            Cancel::default(),
            Mutex::new(Seen { holds_them_back, ..Seen::default() }),
            Progress::after(Duration::ZERO),
        );
        let on_event = |event: Event| {
            let mut seen = seen.lock().unwrap_or_else(PoisonError::into_inner);
            if let Err(halt) = self.take(event, &mut seen, &delivery, &line) {
                seen.halt.get_or_insert(halt);
                delivery.has_no_sheets().then(|| cancel.cancel());
            }
        };
        let guarded = |it: &Recipe| Recipe { off_limits: self.parts.clone(), ..it.clone() };
        let solutions = self.solutions.iter().map(guarded).collect();
        let (options, wants_groups) = (self.search.options(), delivery.needs_groups());
        let request = problem.map(|problem| Request {
            problem,
            solutions,
            given,
            options,
            earlier: Vec::new(),
            wants_groups,
        });
        let summary = request.and_then(|it| service::judge(it, cancel.clone(), &on_event));
        drop(line);
        // Nothing is left to clear away now, so Ctrl-C works even if an output blocks.
        let Seen { accounts, printed, halt, .. } =
            seen.into_inner().unwrap_or_else(PoisonError::into_inner);
        match (summary, halt) {
            (Ok(summary), halt) => {
                self.search.count_runs.then(|| self.console.remark(&words::runs(summary.runs)));
                let mut class = Class::new(accounts, summary.groups, summary.disagreements);
                class.skipped.clone_from(&self.skipped);
                halt.map_or(Ok(()), Err).and(delivery.finish(&class, printed))
            }
            (Err(_), Some(halt)) => Err(halt),
            // With a problem that cannot be used, no program gets a verdict.
            (Err(error), None) => {
                let lines = report::explain_error(&error, None);
                self.console.complain(&Complaint(lines.clone()).into());
                let account = |recipe| Account::new(self.subject(recipe, None), Err(lines.clone()));
                self.solutions.iter().try_for_each(|recipe| delivery.print_json(&account(recipe)))
            }
        }
    }

    fn take(
        &self,
        event: Event,
        seen: &mut Seen,
        delivery: &Delivery,
        line: &Progress,
    ) -> Result<(), Halt> {
        let (at, phase) = match event {
            Event::Working(at, phase) => (at, phase),
            Event::StillFailing(..) => return Ok(()),
            Event::Judged(at, judged) => {
                line.clear();
                seen.accounts.push(self.account(&self.solutions[at], judged, seen.saved.take()));
                return Ok(());
            }
        };
        let name = || self.solutions[at].origin.name();
        let label =
            || format!("{}: {}", report::doing(phase).get(self.console.lang), printable(&name()));
        if let Phase::Searching { done, planned } = phase {
            line.update(done, Some(planned), || format!("{done}/{planned}  {}", label()));
            return Ok(());
        }
        line.clear();
        let shown = match phase {
            Phase::Building if !seen.holds_them_back => {
                seen.printed = seen.accounts.len();
                seen.accounts.last().map_or(Ok(()), |earlier| delivery.print_json(earlier))
            }
            Phase::Diagnosing(failure) => {
                seen.saved = delivery.save_input(self.problem.as_deref(), &failure.trial.input);
                delivery.show_counterexample(&name(), failure)
            }
            _ => Ok(()),
        };
        line.update(0, None, label);
        shown
    }

    fn account(&self, recipe: &Recipe, judged: Judged, saved: Option<PathBuf>) -> Account {
        let Judged { outcome, source, format } = judged;
        let failure = outcome.as_ref().ok().and_then(|report| report.failure());
        let subject = Subject {
            source: source.cloned(),
            format: format.clone(),
            saved,
            ..self.subject(recipe, failure)
        };
        let outcome =
            outcome.as_ref().map_err(|error| report::explain_error(error, Some(&subject.program)));
        if let Err(lines) = &outcome {
            self.console.complain(&Complaint(lines.clone()).into());
        }
        let account = Account::new(subject, outcome);
        if account.standing < Standing::Warned {
            self.console.set_status(Status::Failed);
        }
        account
    }

    /// Every file that this run reads, with the headers that its programs include.
    fn files_read(&self) -> Vec<PathBuf> {
        let search = self.search;
        let programs = self.solutions.iter().flat_map(|recipe| match &recipe.origin {
            Origin::File(path) => vec![path.clone()],
            Origin::Command(argv) => argv.iter().map(PathBuf::from).collect(),
        });
        let named = search.input.iter().chain(&search.toolchain).chain(&self.parts).cloned();
        let mut files = Vec::from_iter(programs.chain(named).chain(search.files()));
        let includes = search.settings(Default::default()).includes;
        let sources = files.iter().filter(|file| SourceLanguage::of(file).is_some());
        files.extend(Vec::from_iter(sources.flat_map(|source| run::headers_of(source, &includes))));
        files
    }

    fn subject(&self, recipe: &Recipe, failure: Option<&Failure>) -> Subject {
        let lang =
            option_words([("lang", self.console.chosen_lang.map(|lang| lang.code().into()))]);
        let as_text = failure.is_some_and(|it| {
            it.doubts.contains(&Doubt::Numbers)
                && it.trial.expected.iter().any(|it| it.contains('.'))
        });
        let needs_samples = failure.is_some_and(|it| it.rests_on_a_sample);
        let options = [
            repeated("sample", if needs_samples { &self.search.sample } else { &[] }),
            self.search.comparing.retry_options(as_text, &self.lost),
            self.search.retry_options(failure.filter(|_| self.lost.has_limits).map(|it| it.limits)),
            lang.clone(),
        ]
        .concat();
        let retry = match &recipe.origin {
            Origin::File(path) => [(self.command)(Some(path)), options].concat(),
            Origin::Command(argv) => {
                let argv = argv.iter().map(|word| word.display().to_string()).collect();
                [(self.command)(None), options, vec!["--".into()], argv].concat()
            }
        };
        let explain = self.problem.as_deref().filter(|_| self.explainable).map(|id| {
            [["whywa", "explain", id, shell::INPUT].map(String::from).into(), lang].concat()
        });
        // Without the page, nothing would know the answer.
        let can_retry = !(self.lost.has_only_answers
            && needs_samples
            && failure.is_some_and(|it| it.trial.ending.is_none()));
        Subject {
            problem: self.problem.clone(),
            program: recipe.origin.name(),
            seed: self.search.seed,
            containment: self.search.sandbox.outcome(recipe, self.has_other_peoples_code),
            commands: can_retry.then_some(retry).into_iter().chain(explain).collect(),
            ..Subject::default()
        }
    }
}
