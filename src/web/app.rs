//! What every tab shares.

use std::collections::HashMap;
use std::sync::Mutex;

use super::desk::Desk;
use super::home::Home;
use super::job::{Latest, lock};
use super::library::Library;
use crate::Lang;
use crate::text::Text;

pub(super) struct App {
    pub home: Home,
    pub library: Library,
    /// If the user has named one.
    pub lang: Option<Lang>,
    pub locale: Lang,
    pub hears_the_companion: bool,
    /// The problem that Competitive Companion has sent last, or the first of its contest.
    pub arrival: Latest<Arrival>,
    desks: Mutex<HashMap<String, Desk>>,
}

#[derive(Default)]
pub(super) struct Arrival {
    pub problem: String,
    pub batch: Option<String>,
}

impl App {
    pub(super) fn new(
        home: Home,
        lang: Option<Lang>,
        locale: Lang,
        hears_the_companion: bool,
    ) -> Self {
        let (library, arrival) = (Library::new(home.collection.clone()), Latest::default());
        Self { home, library, lang, locale, hears_the_companion, arrival, desks: Mutex::default() }
    }

    /// One request at a time gets to work, so no two tabs write at once.
    pub(super) fn at_desk<T>(
        &self,
        problem: &str,
        work: impl FnOnce(&mut Desk) -> Result<T, Text>,
    ) -> Result<T, Text> {
        let folder = self.home.problem(problem)?;
        work(lock(&self.desks).entry(problem.into()).or_insert_with(|| Desk::new(folder)))
    }

    /// The problems that are being checked, or wait to be.
    pub(super) fn busy(&self) -> Vec<String> {
        let desks = lock(&self.desks);
        let mut names =
            Vec::from_iter(desks.iter().filter(|it| it.1.is_busy()).map(|it| it.0.clone()));
        names.sort();
        names
    }
}
