//! Edits of an interpreted program, many of which run in one process.

use std::time::Duration;

use super::{Attempt, Mutants, Outcome};
use crate::engine::error::Result;
use crate::run::Job;
use crate::syntax::{ORDERS, RECORD};

const LEAST_TIME: Duration = Duration::from_millis(150);

/// All the `attempts` have the same inputs.
pub(super) fn run(mutants: &Mutants, attempts: &[Attempt]) -> Result<Vec<Vec<Outcome>>> {
    let mut outcomes = Vec::new();
    while let waiting @ [(_, runs), ..] = &attempts[outcomes.len()..] {
        let ended = run_in_one_process(mutants, waiting)?;
        outcomes.extend(ended.chunks_exact(runs.len()).map(<[_]>::to_vec).take(waiting.len()));
        // One of them took the process down, and the others go on in a new one.
        if outcomes.len() < attempts.len() {
            let mut last = ended.chunks_exact(runs.len()).remainder().to_vec();
            last.resize(runs.len(), Outcome::default());
            outcomes.push(last);
        }
    }
    Ok(outcomes)
}

fn run_in_one_process(mutants: &Mutants, attempts: &[Attempt]) -> Result<Vec<Outcome>> {
    let (plain, runs) = (mutants.program.source().map_or("", |it| &it.text), &attempts[0].1);
    let inputs = Vec::from_iter(runs.iter().map(|(baseline, _)| &baseline.trial.input));
    let steps = Vec::from_iter(runs.iter().map(|(_, steps)| steps).enumerate());
    let source = |number: Option<usize>| {
        number.map_or(plain.into(), |number| mutants.mutations[number].rewrite().apply(plain))
    };
    let sources = Vec::from_iter(attempts.iter().map(|(number, _)| (source(*number), &steps)));
    let orders = serde_json::to_vec(&(inputs, sources)).expect("it has no maps");

    // Each may be slow on its own, but not all of them are.
    let slowest: Duration = runs.iter().map(|(it, steps)| it.patience(*steps, mutants.pace)).sum();
    let usual = Duration::from_nanos(runs.iter().map(|(it, _)| it.cost).sum());
    let judge = mutants
        .lab
        .judge
        .of(&mutants.program)
        .within_time(LEAST_TIME + slowest + usual * 6 * attempts.len() as u32);
    let job = Job {
        files: vec![(ORDERS, &orders)],
        collect: Some(RECORD),
        fresh: false,
        ..judge.job("", None)
    };
    let record = judge.run(&job)?.run.collected.unwrap_or_default();
    Ok(serde_json::Deserializer::from_slice(&record).into_iter().map_while(|it| it.ok()).collect())
}
