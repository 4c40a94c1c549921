//! Running the plan on every core, with the same result as on one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::plan::Plan;
use super::trial::{Examiner, Trial};
use super::{Phase, Progress, Verdict};
use crate::error::Result;
use crate::run::Usage;

#[derive(Default)]
pub(super) struct Search {
    /// Tried so far. Only the last can have failed.
    pub cases: u64,
    pub failure: Option<Trial>,
    /// Among the passes.
    pub worst: Usage,
}

pub(super) fn run(plan: &Plan, examiners: &mut [Examiner], progress: Progress) -> Result<Search> {
    let mut search = Search::default();
    while search.cases < plan.len() && search.failure.is_none() {
        // The first case runs alone, lest a solution that always eats memory do so on every core.
        let end = if search.cases == 0 { 1 } else { plan.len() };
        let sweep = Sweep { plan, progress, next: search.cases.into(), end: end.into() };
        search = sweep.run(examiners, search.worst)?;

        // Neighbours can slow a run down, so a measured verdict must stand a second time, alone.
        if let Some(suspect) = search.failure.take_if(|trial| trial.verdict.is_measured()) {
            let again = examiners[0].try_input(suspect.input)?;
            search.note(again);
        }
    }
    Ok(search)
}

impl Search {
    fn note(&mut self, trial: Trial) {
        match trial.verdict {
            Verdict::Accepted => self.worst = self.worst.max(trial.run.usage),
            _ => self.failure = Some(trial),
        }
    }
}

/// Cases are handed out in order, and a failure only stops the later ones. So every case before
/// the first failure is run, however the threads interleave.
struct Sweep<'a> {
    plan: &'a Plan<'a>,
    progress: Progress<'a>,
    next: AtomicU64,
    end: AtomicU64,
}

impl Sweep<'_> {
    fn run(&self, examiners: &mut [Examiner], worst: Usage) -> Result<Search> {
        let shares: Vec<Search> = thread::scope(|scope| {
            let work =
                |examiner| move || self.work(examiner).inspect_err(|_| self.end.store(0, Relaxed));
            let workers: Vec<_> =
                examiners.iter_mut().map(|examiner| scope.spawn(work(examiner))).collect();
            let join = |worker: thread::ScopedJoinHandle<_>| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            workers.into_iter().map(join).collect::<Result<_>>()
        })?;
        let cases = self.end.load(Relaxed);
        let worst = shares.iter().fold(worst, |worst, share| worst.max(share.worst));
        let failure =
            shares.into_iter().find(|share| share.cases == cases).and_then(|share| share.failure);
        Ok(Search { cases, failure, worst })
    }

    fn work(&self, examiner: &mut Examiner) -> Result<Search> {
        let mut share = Search::default();
        while share.failure.is_none() {
            let case = self.next.fetch_add(1, Relaxed);
            if case >= self.end.load(Relaxed) {
                return Ok(share);
            }
            (self.progress)(Phase::Searching, case, self.plan.len());
            share.cases = case + 1;
            share.note(examiner.try_input(self.plan.input(case))?);
        }
        self.end.fetch_min(share.cases, Relaxed);
        Ok(share)
    }
}
