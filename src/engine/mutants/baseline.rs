//! What the unedited program does on an input, and so what an edit may cost on it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{MILLISECOND, Mutants, Outcome};
use crate::engine::error::Result;
use crate::engine::trial::Trial;
use crate::engine::verdict::Verdict;
use crate::run::MEGABYTE;
use crate::syntax::Pace;

/// An input on which the unedited program costs more is of no use here.
const MOST_COST: u64 = 300 * MILLISECOND;

pub(in crate::engine) struct Baseline<'a> {
    pub trial: &'a Trial,
    pub lines: BTreeSet<usize>,
    pub(super) steps: u64,
    /// Of one run, in the nanoseconds of a [`Pace`].
    pub cost: u64,
}

impl Mutants<'_> {
    /// For those of `trials` on which the probes change nothing, and that are quick.
    pub(in crate::engine) fn baselines<'t>(
        &self,
        trials: &[&'t Trial],
    ) -> Result<Vec<Baseline<'t>>> {
        let most_steps = MOST_COST / self.pace.step;
        let unknown = |&trial: &&'t Trial| Baseline {
            trial,
            lines: BTreeSet::new(),
            steps: most_steps,
            cost: self.cost(trial, 0),
        };
        let unknown = Vec::from_iter(trials.iter().map(unknown));
        let runs = unknown
            .chunks(10)
            .map(|some| vec![(None, Vec::from_iter(some.iter().map(|it| (it, most_steps))))]);
        let outcomes = self.run_all(&Vec::from_iter(runs))?.into_iter().flatten();
        let baseline = |(&trial, outcome): (&&'t Trial, Outcome)| {
            let Outcome { ends_well, output, steps, lines } = outcome;
            let is_the_same = match trial.verdict {
                _ if trial.transcript.is_some() => ends_well == trial.passed(),
                Verdict::Accepted | Verdict::WrongAnswer => {
                    ends_well && output.lines().eq(trial.run.output.lines())
                }
                Verdict::RuntimeError => !ends_well && steps < most_steps,
                _ => !ends_well,
            };
            // What ends a loop that had no end takes few steps.
            let steps = if trial.ending.is_some() && steps * 2 > most_steps {
                most_steps / 100
            } else {
                steps
            };
            (is_the_same && !lines.is_empty()).then(|| Baseline {
                trial,
                lines,
                steps,
                cost: self.cost(trial, steps),
            })
        };
        Ok(trials.iter().zip(outcomes).filter_map(baseline).collect())
    }

    /// Filling memory takes time, but no steps.
    fn cost(&self, trial: &Trial, steps: u64) -> u64 {
        let filled =
            if self.pace.has_own_memory { trial.run.usage.memory / (24 * MEGABYTE) } else { 0 };
        let start = match (trial.transcript.is_some(), self.program.executable()) {
            (true, Some(_)) => 15 * MILLISECOND,
            (true, None) => 50 * MILLISECOND,
            _ if self.program.starts_slowly() && !self.pace.is_interpreted => 60 * MILLISECOND,
            _ => 0,
        };
        // Rounded, so that noise in the measured memory seldom changes a budget.
        let filling = ((filled + 1).next_power_of_two() - 1) * 6 * MILLISECOND;
        let reading = trial.input.len() as u64 * 20;
        self.pace.run + start + reading + filling + steps * self.pace.step
    }
}

impl Baseline<'_> {
    /// The steps end most runs that go on for too long. This is for one step that does.
    pub(super) fn patience(&self, steps: u64, pace: Pace) -> Duration {
        let own = if self.trial.verdict.is_measured() {
            Duration::ZERO
        } else {
            self.trial.run.usage.time
        };
        Duration::from_nanos(4 * (self.cost + steps * pace.step)) + 3 * own
    }
}
