//! Edits of a compiled program, which holds them all and is told which to switch on.

use std::time::Duration;

use super::{Attempt, Mutants, Outcome};
use crate::engine::error::Result;
use crate::run::Job;
use crate::syntax::{ORDERS, RECORD};

/// A virtual machine that is stopped takes long to start again.
const LEAST_TIME: Duration = Duration::from_millis(300);

pub(super) fn run(mutants: &Mutants, (number, runs): &Attempt) -> Result<Vec<Outcome>> {
    let run = |&(baseline, most_steps): &(&super::Baseline, u64)| {
        let time = LEAST_TIME + baseline.patience(most_steps, mutants.pace);
        let judge = mutants.lab.judge.of(&mutants.program).within_time(time);
        let orders = format!("{} {most_steps}", number.map_or(-1, |number| number as i64));
        let job = Job {
            files: vec![(ORDERS, orders.as_bytes())],
            collect: number.is_none().then_some(RECORD),
            fresh: false,
            ..judge.job(&baseline.trial.input, None)
        };
        let trial = judge.run(&job)?;
        let record = String::from_utf8_lossy(trial.run.collected.as_deref().unwrap_or_default());
        let pair = |line: &str| {
            let (line, steps) = line.split_once(' ')?;
            Some((line.parse::<usize>().ok()?, steps.parse::<u64>().ok()?))
        };
        let (lines, steps): (_, Vec<_>) = record.lines().filter_map(pair).unzip();
        let steps = steps.into_iter().max().unwrap_or(0);
        Ok(Outcome { ends_well: trial.passed(), output: trial.run.output, steps, lines })
    };
    runs.iter().map(run).collect()
}
