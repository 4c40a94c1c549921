//! The clock, which is only a backstop.
//!
//! Each step does a number of runs that is fixed beforehand, so its result does not follow the
//! machine's load. Where the clock has to end a step first, the report says so.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Search,
    Shrinking,
    Diagnosis,
    Fix,
    /// The further runs of a solution that has passed its search.
    Survey,
}

/// Keeps the steps of one check that were cut short.
#[derive(Default)]
pub(super) struct Clock(Mutex<BTreeSet<Step>>);

#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    end: Option<Instant>,
    step: Step,
    clock: &'a Clock,
}

impl Clock {
    pub(super) fn start(&self, step: Step) -> Deadline<'_> {
        let seconds = match step {
            Step::Survey => 10,
            Step::Search => 20,
            Step::Shrinking | Step::Diagnosis => 30,
            Step::Fix => 60,
        };
        self.allow(step, Some(Duration::from_secs(seconds)))
    }

    /// There is no end if there is no `time`.
    pub(super) fn allow(&self, step: Step, time: Option<Duration>) -> Deadline<'_> {
        Deadline { end: time.map(|time| Instant::now() + time), step, clock: self }
    }

    pub(super) fn cut_short(&self) -> Vec<Step> {
        Vec::from_iter(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }
}

impl Deadline<'_> {
    pub(super) fn left(self) -> Option<Duration> {
        self.end.map(|end| end.saturating_duration_since(Instant::now()))
    }

    pub(super) fn has_passed(self) -> bool {
        self.left().is_some_and(|left| left.is_zero())
    }

    /// To be asked only before work that is then left out, as it marks the step as cut short.
    pub(super) fn cuts(self) -> bool {
        let has_passed = self.has_passed();
        if has_passed {
            self.mark_as_cut();
        }
        has_passed
    }

    pub(super) fn mark_as_cut(self) {
        self.clock.0.lock().unwrap_or_else(PoisonError::into_inner).insert(self.step);
    }

    pub(super) fn put_off(self, time: Duration) -> Self {
        Self { end: self.end.map(|end| end + time), ..self }
    }

    /// Ends after so many `parts` of `all` the time that is left.
    pub(super) fn share(self, parts: u32, all: u32) -> Self {
        Self { end: self.left().map(|left| Instant::now() + left * parts / all), ..self }
    }
}
