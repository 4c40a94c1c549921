//! What builds share.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::Step;
use crate::run::cache::{Cache, state_of};

/// What toolchains have said about themselves, by the command that asked and the state of its
/// program. It outlives a runner, as asking can take longer than judging a saved file again.
static ANSWERS: LazyLock<Mutex<HashMap<Vec<OsString>, String>>> = LazyLock::new(Mutex::default);

pub(in crate::run) struct Context {
    /// Not made until something is compiled.
    pub(super) cache: LazyLock<Option<Cache>>,
    /// The questions that got no answer. The next runner asks again, as the tool may be there then.
    unanswered: Mutex<Vec<Vec<OsString>>>,
}

impl Context {
    pub(in crate::run) fn new() -> Self {
        Self { cache: LazyLock::new(Cache::open), unanswered: Mutex::default() }
    }

    pub(super) fn answer(
        &self,
        mut question: Vec<OsString>,
        ask: impl FnOnce() -> Step<Option<String>>,
    ) -> Step<Option<String>> {
        question.push(state_of(question[0].as_ref()).into());
        // Builds side by side mostly ask the same, so the second waits for the first's answer.
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        let mut unanswered = self.unanswered.lock().unwrap_or_else(PoisonError::into_inner);
        if !answers.contains_key(&question) && !unanswered.contains(&question) {
            match ask()? {
                Some(answer) => _ = answers.insert(question.clone(), answer),
                None => unanswered.push(question.clone()),
            }
        }
        Ok(answers.get(&question).cloned())
    }
}
