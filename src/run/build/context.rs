//! What the builds of one runner share.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::Step;
use crate::run::cache::Cache;

pub(in crate::run) struct Context {
    /// Not made until something is compiled.
    pub(super) cache: LazyLock<Option<Cache>>,
    /// What toolchains have said about themselves, by the command that asked.
    answers: Mutex<HashMap<Vec<OsString>, Option<String>>>,
}

impl Context {
    pub(in crate::run) fn new() -> Self {
        Self { cache: LazyLock::new(Cache::open), answers: Mutex::default() }
    }

    pub(super) fn answer(
        &self,
        question: Vec<OsString>,
        ask: impl FnOnce() -> Step<Option<String>>,
    ) -> Step<Option<String>> {
        // Builds side by side mostly ask the same, so the second waits for the first's answer.
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = answers.get(&question) {
            return Ok(known.clone());
        }
        Ok(answers.entry(question).or_insert(ask()?).clone())
    }
}
