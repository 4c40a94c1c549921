//! Where the inputs that are made may break the problem's constraints, a failure is worth most on
//! one that surely does not.

use super::error::Result;
use super::parts::{Guesswork, Problem, SampleOrigin};
use super::plan::Case;
use crate::text::Text;

/// Why a failing input may not be valid.
#[derive(Default)]
pub(crate) struct Reservations {
    pub unread: Vec<String>,
    /// Empty unless it rests on them.
    pub guesses: Vec<String>,
    /// Where it goes beyond the samples.
    pub beyond: Option<Text>,
}

impl Problem {
    /// Whether it is a sample, or keeps to what the samples bear out.
    pub(super) fn is_safe(&self, input: &str) -> Result<bool> {
        match self.guesswork.as_ref().and_then(|it| it.cautious.as_ref()) {
            _ if self.is_sample(input) => Ok(true),
            Some(cautious) => Ok(cautious.validator.check(input)?.is_none()),
            None => Ok(false),
        }
    }

    /// Whether it is a sample, and no other input is safe.
    pub(super) fn is_best_left_whole(&self, input: &str) -> bool {
        self.guesswork.as_ref().is_some_and(|it| it.cautious.is_none()) && self.is_sample(input)
    }

    /// What is not known of this case. A sample is valid, and so is what a generator prints.
    pub(super) fn guesswork_in(&self, case: &Case) -> Option<&Guesswork> {
        let guesswork = self.guesswork.as_ref().filter(|_| !self.is_sample(&case.input.text))?;
        let is_own = |source| source == guesswork.source || Some(source) == self.cautious_source();
        case.source.is_none_or(is_own).then_some(guesswork)
    }

    pub(super) fn reservations(&self, case: &Case, is_given: bool) -> Result<Reservations> {
        let Some(Guesswork { guesses, unread, cautious, .. }) = self.guesswork_in(case) else {
            return Ok(Reservations::default());
        };
        let unread = unread.clone();
        if is_given || self.is_safe(&case.input.text)? {
            return Ok(Reservations { unread, ..Reservations::default() });
        }
        let beyond = cautious.as_ref().map(|it| it.validator.check(&case.input.text));
        Ok(Reservations { unread, guesses: guesses.clone(), beyond: beyond.transpose()?.flatten() })
    }

    fn is_sample(&self, input: &str) -> bool {
        self.samples.iter().any(|it| it.input == input && it.origin != SampleOrigin::Kept)
    }
}
