//! A source of inputs whose build can wait, as a failure is often found without it.

use std::sync::{Mutex, OnceLock};

use crate::choices::{Choice, Input};
use crate::engine::{Family, Result, Source};

pub(crate) struct Deferred<S, F> {
    families: Vec<Family>,
    /// Locked during the build, so that a second caller waits for it.
    build: Mutex<F>,
    built: OnceLock<S>,
}

impl<S, F: Fn() -> Result<S>> Deferred<S, F> {
    pub(crate) fn new(families: Vec<Family>, build: F) -> Self {
        Self { families, build: Mutex::new(build), built: OnceLock::new() }
    }

    fn source(&self) -> Result<&S> {
        let build = self.build.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        self.built.get().map_or_else(|| build().map(|source| self.built.get_or_init(|| source)), Ok)
    }
}

impl<S: Source, F: Fn() -> Result<S> + Send> Source for Deferred<S, F> {
    fn families(&self) -> Vec<Family> {
        self.families.clone()
    }

    fn is_deferred(&self) -> bool {
        true
    }

    fn get_ready(&self) -> Result<()> {
        self.source().map(drop)
    }

    fn make(&self, family: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        self.source()?.make(family, index, seed)
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        self.source()?.replay(choices)
    }
}
