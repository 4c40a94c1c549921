//! Edits of an interpreted program, many of which run in one process.

use std::time::Duration;

use super::{Attempt, Baseline, Mutants, Outcome};
use crate::engine::error::Result;
use crate::engine::trial::Trial;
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
    let runs = &attempts[0].1;
    let inputs = Vec::from_iter(runs.iter().map(|(baseline, _)| &baseline.trial.input));
    let steps = Vec::from_iter(runs.iter().map(|(_, steps)| steps).enumerate());
    let sources =
        Vec::from_iter(attempts.iter().map(|(number, _)| (source(mutants, *number), &steps)));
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
    let calling = &mutants.program.recipe().calling;
    let outcomes = outcomes(&judge.run(&job)?).into_iter();
    Ok(outcomes.map(|it| Outcome { output: calling.output_in(it.output), ..it }).collect())
}

/// With an interactor, each run needs a process of its own.
pub(super) fn talk(mutants: &Mutants, (number, runs): &Attempt) -> Result<Vec<Outcome>> {
    let run = |&(baseline, steps): &(&Baseline, u64)| {
        let orders = ((), [(source(mutants, *number), [(0, steps)])]);
        let orders = serde_json::to_vec(&orders).expect("it has no maps");
        let time = 2 * LEAST_TIME + baseline.patience(steps, mutants.pace);
        let judge = mutants.lab.judge.of(&mutants.program).within_time(time);
        let (files, collect) = (vec![(ORDERS, &orders[..])], Some(RECORD));
        let trial = judge.run(&Job { files, collect, ..judge.job(&baseline.trial.input, None) })?;
        let outcome = outcomes(&trial).pop().unwrap_or_default();
        Ok(Outcome { ends_well: outcome.ends_well && trial.passed(), ..outcome })
    };
    runs.iter().map(run).collect()
}

fn source(mutants: &Mutants, number: Option<usize>) -> String {
    let plain = mutants.program.source().map_or("", |it| &it.text);
    number.map_or(plain.into(), |number| mutants.mutations[number].rewrite().apply(plain))
}

fn outcomes(trial: &Trial) -> Vec<Outcome> {
    let record = trial.run.collected.as_deref().unwrap_or_default();
    serde_json::Deserializer::from_slice(record).into_iter().map_while(|it| it.ok()).collect()
}
