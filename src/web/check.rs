//! The page's side of a check: it makes the request, and shows the events.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::job::{Latest, lock, turn};
use super::preferences::Choices;
use super::{panels, words};
use crate::Lang;
use crate::engine::{Failure, Phase};
use crate::parts::format::FormatNotes;
use crate::problems::folder::{Folder, kept};
use crate::problems::samples::file_name;
use crate::render::page::blocks;
use crate::report::page::{Arrived, card, glimpse};
use crate::report::{self, Account, Containment, Subject};
use crate::run::{Cancel, Provider, cache};
use crate::service::{self, Event, Judged, Request};
use crate::syntax::SourceLanguage;
use crate::text::Text;

/// A search tells of its progress in so many steps.
const STEPS: u64 = 100;

pub(super) struct Order {
    pub folder: PathBuf,
    pub solution: PathBuf,
    pub choices: Choices,
    /// The state of the files.
    pub stamp: u64,
    pub parts_changed: Option<SystemTime>,
}

#[derive(Default)]
pub(super) struct Check {
    /// That of the check before, until this one has any.
    pub outcome: Latest<Outcome>,
    progress: Mutex<Option<Progress>>,
    cancel: Cancel,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Outcome {
    /// The state of the files that it is about. 0 if there is none yet.
    pub stamp: u64,
    html: [String; Lang::ALL.len()],
}

#[derive(Clone, Hash)]
pub(super) struct Progress {
    pub doing: Text,
    /// The cases that are done, and those that are planned.
    pub cases: Option<(u64, u64)>,
}

/// One check while it runs.
struct Running<'a> {
    check: &'a Check,
    order: &'a Order,
    is_built_in: bool,
    /// Whether an earlier counterexample still takes too long or too much.
    has_a_heavy_test: AtomicBool,
    /// Where the counterexample is kept, or why it is not.
    kept: Mutex<Option<Result<PathBuf, Text>>>,
}

impl Outcome {
    pub(super) fn html(&self, lang: Lang) -> &str {
        &self.html[lang as usize]
    }
}

/// It is in the user's own cache, as the page must not show HTML that came with a folder.
fn cache_key(folder: &Path) -> String {
    format!("outcome {} {:?}", env!("CARGO_PKG_VERSION"), folder.canonicalize().unwrap_or_default())
}

impl Check {
    /// The last one that ran in this folder, if it is still known.
    pub(super) fn recall(folder: &Path) -> Self {
        let (check, bytes) = (Self::default(), cache::recall(&cache_key(folder)));
        bytes
            .and_then(|it| postcard::from_bytes(&it).ok())
            .into_iter()
            .for_each(|it| check.outcome.set(it));
        check
    }

    /// Stops this one, and starts the next.
    pub(super) fn succeed(&self, order: Order) -> Arc<Self> {
        self.stop();
        let next = Arc::new(Self { outcome: self.outcome.fork(), ..Self::default() });
        next.tell(words::waiting(), None);
        let check = next.clone();
        std::thread::spawn(move || {
            let Some(_turn) = turn(&check.cancel) else { return };
            let ran = catch_unwind(AssertUnwindSafe(|| check.run(&order)));
            if let Err(lines) = ran.unwrap_or_else(|_| Err(vec![words::own_fault()])) {
                check.show(&order, |lang| panels::no_verdict(&lines, lang));
            }
            *lock(&check.progress) = None;
        });
        next
    }

    pub(super) fn stop(&self) {
        self.cancel.cancel();
    }

    /// None once it has ended, or is to.
    pub(super) fn progress(&self) -> Option<Progress> {
        lock(&self.progress).clone().filter(|_| self.cancel.check().is_ok())
    }

    fn tell(&self, doing: Text, cases: Option<(u64, u64)>) {
        *lock(&self.progress) = Some(Progress { doing, cases });
    }

    /// What a stopped check still finds is not to be trusted.
    fn show(&self, order: &Order, markup: impl Fn(Lang) -> Markup) {
        if self.cancel.check().is_ok() {
            let html = Lang::ALL.map(|lang| markup(lang).into_string());
            let outcome = Outcome { stamp: order.stamp, html };
            let bytes = postcard::to_stdvec(&outcome).unwrap_or_default();
            self.outcome.set(outcome);
            cache::remember(&cache_key(&order.folder), bytes);
        }
    }

    /// Fails with the lines that say why there is no verdict.
    fn run(&self, order: &Order) -> Result<(), Vec<Text>> {
        let folder = Folder::read(&order.folder).map_err(|error| vec![error.text()])?;
        let problem = order.choices.applied_to(folder).map_err(|why| vec![why])?;
        problem.gives_inputs().then_some(()).ok_or_else(|| vec![words::no_inputs()])?;
        let mut solution = problem.settings.recipe(&order.solution, Provider::NamedAlone);
        if order.choices.pypy && SourceLanguage::of(&order.solution) == Some(SourceLanguage::Python)
        {
            solution.toolchain = Some("pypy3".into());
        }
        // A changed reference or format may have another answer, or rule the input out.
        let confirmed = |name: &String| kept::confirmed(name.as_ref());
        let mut earlier = problem.kept.clone();
        earlier.retain(|test| confirmed(&test.name) > order.parts_changed);
        if problem.built_in.is_none() && problem.files.reference.is_none() {
            earlier.iter_mut().for_each(|test| test.answer = None);
        }
        earlier.sort_by_cached_key(|test| std::cmp::Reverse(confirmed(&test.name)));

        let containment =
            if solution.contained { Containment::Held } else { Containment::Unavailable };
        let (is_built_in, options) = (problem.built_in.is_some(), order.choices.options());
        let running = Running {
            check: self,
            order,
            is_built_in,
            has_a_heavy_test: false.into(),
            kept: None.into(),
        };
        let request = Request {
            problem,
            solutions: vec![solution],
            given: None,
            earlier,
            options,
            wants_groups: false,
        };
        let judged =
            service::judge(request, self.cancel.clone(), &|it| running.take(it, containment));
        judged.map(drop).map_err(|error| report::explain_error(&error, None))
    }
}

impl Running<'_> {
    fn take(&self, event: Event, containment: Containment) {
        let Self { check, order, .. } = *self;
        let program = file_name(&order.solution);
        match event {
            Event::Working(_, phase) => {
                let cases = match phase {
                    Phase::Searching { done, planned } => {
                        Some((done - done % (planned / STEPS).max(1), planned))
                    }
                    _ => None,
                };
                check.tell(report::doing(phase), cases);
                if let Phase::Diagnosing(failure) = phase {
                    self.keep(failure);
                    self.show(&Account::so_far(&program, failure), Arrived::Counterexample);
                } else if let Phase::Fixing(failure) = phase {
                    self.show(&Account::so_far(&program, failure), Arrived::Clues);
                }
            }
            Event::StillFailing(test, trial) => {
                self.has_a_heavy_test.store(trial.verdict.is_measured(), Relaxed);
                let headline = report::headline(&program, trial.verdict, None);
                let still = words::still_fails(file_name(test.name.as_ref()));
                check.show(order, |lang| html! { (blocks(&headline, lang)) p #still { (still.get(lang)) } (glimpse(trial, lang)) });
            }
            Event::Judged(_, Judged { outcome: Err(error), .. }) => {
                let lines = report::explain_error(error, Some(&program));
                check.show(order, |lang| panels::no_verdict(&lines, lang));
            }
            Event::Judged(_, Judged { outcome: Ok(report), source, format }) => {
                // The format has its own place on the page.
                let format = FormatNotes { shown: None, ..format.clone() };
                let subject = Subject {
                    program,
                    source: source.cloned(),
                    containment,
                    format,
                    ..Subject::default()
                };
                self.show(&Account::new(subject, Ok(report)), Arrived::All);
            }
        }
    }

    /// One heavy input is enough, as each costs every later check a time limit. A twin's output is
    /// no answer to keep.
    fn keep(&self, Failure { trial, rests_on_a_twin, .. }: &Failure) {
        let is_spare = trial.verdict.is_measured() && self.has_a_heavy_test.load(Relaxed);
        if !is_spare && self.check.cancel.check().is_ok() {
            let answer = trial.expected.as_deref().filter(|_| !rests_on_a_twin);
            *lock(&self.kept) = Some(kept::keep(&self.order.folder, &trial.input, answer));
        }
    }

    fn show(&self, account: &Account, arrived: Arrived) {
        let kept = lock(&self.kept);
        self.check.show(self.order, |lang| {
            html! {
                (card(account, arrived, lang))
                (blocks(&account.prose.shared, lang))
                @if let Some(kept) = &*kept { (panels::where_kept(kept, self.is_built_in, lang)) }
            }
        });
    }
}
