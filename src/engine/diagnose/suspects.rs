//! The lines to look at: those of which some edit mends the failing inputs, and spoils no other.
//!
//! The edits go through rounds. Each has more inputs than the last, and only the best edits go on.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::clue::{Evidence, Lines, Suspect};
use super::tally::Tally;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::mutants::{Baseline, Mutants};
use crate::engine::trial::Trial;
use crate::syntax::{Code, Mutation};

/// The first round has every edit, on so many of the smallest failing inputs.
const FIRST_FAILURES: usize = 2;
/// The failing inputs, the passing ones, and the most edits of each.
const LATER_ROUNDS: [(usize, usize, usize); 4] =
    [(3, 5, 120), (5, 10, 50), (10, 25, 20), (30, 80, 8)];
/// What a round may cost, in runs of a program that does nothing. The first gets three times that.
const RUNS_PER_ROUND: u64 = 500;
/// Or else in runs of this very program, within these bounds.
const SLOW_RUNS_PER_ROUND: u64 = 60;
const NANOSECONDS_PER_ROUND: (u64, u64) = (200_000_000, 1_500_000_000);
/// With fewer, any edit could pass by chance.
const LEAST_INPUTS: usize = 5;
const LEAST_PASSING: usize = 10;

pub(super) fn find(lab: &Lab, code: &Code, mut mutations: Vec<Mutation>) -> Result<Lines> {
    let Some(mutants) = Mutants::build(lab, code, &mut mutations)? else {
        return Ok(Lines::default());
    };
    let mut failing = Vec::from_iter([lab.failure].into_iter().chain(lab.witnesses.failing()));
    failing.sort_by_key(|trial| trial.input.len());
    let [mut failing, mut passing] =
        [failing, lab.witnesses.passing().collect()].map(|all| by_turns(all).into_iter());

    let mut seen = mutants.baselines(&Vec::from_iter(failing.by_ref().take(FIRST_FAILURES)))?;
    let Some(first) = seen.first() else { return Ok(Lines::default()) };
    let (cost, numbers) = (first.cost, mutants.bearing_on(first));
    let budget = (RUNS_PER_ROUND * code.pace().run)
        .max((SLOW_RUNS_PER_ROUND * cost).clamp(NANOSECONDS_PER_ROUND.0, NANOSECONDS_PER_ROUND.1));
    let mut edits = Vec::from_iter(numbers.into_iter().map(|number| (number, Tally::default())));
    play_round(&mutants, &mut edits, &seen, 3 * budget)?;

    for (failures, passes, most_edits) in LATER_ROUNDS {
        // A slow program gets fewer inputs, so that at least a few edits can be run on them.
        let most = (budget / cost / 6) as usize;
        let trials = failing
            .by_ref()
            .take(failures.min(most))
            .chain(passing.by_ref().take(passes.min(most)));
        let mut baselines = mutants.baselines(&Vec::from_iter(trials))?;
        baselines.retain(|it| it.cost <= 20 * cost);
        edits.truncate(most_edits);
        play_round(&mutants, &mut edits, &baselines, budget)?;
        seen.extend(baselines);
    }
    let suspects =
        if seen.len() >= LEAST_INPUTS { ranked(&mutants, &edits, &seen) } else { Vec::new() };
    Ok(Lines { suspects, only_on_failure: only_on_failure(&seen) })
}

/// Inputs with different answers tell most, so each answer has its turn.
fn by_turns(trials: Vec<&Trial>) -> Vec<&Trial> {
    let mut trials =
        Vec::from_iter(turns(trials.iter().map(|it| &it.expected)).into_iter().zip(trials));
    trials.sort_by_key(|(turn, _)| *turn);
    trials.into_iter().map(|(_, trial)| trial).collect()
}

/// For each of `keys`, how often it has come before.
fn turns<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut counts = HashMap::new();
    keys.map(|key| *counts.entry(key).and_modify(|count| *count += 1).or_insert(0)).collect()
}

/// Leaves the `edits` that do more good than harm, the best first. A line has only a few among those.
fn play_round(
    mutants: &Mutants,
    edits: &mut Vec<(usize, Tally)>,
    baselines: &[Baseline],
    budget: u64,
) -> Result<()> {
    let cost: u64 = baselines.iter().map(|it| it.cost).sum();
    edits.truncate((budget / cost.max(1)).max(3) as usize);
    let numbers = Vec::from_iter(edits.iter().map(|(number, _)| *number));
    let results = mutants.passes(&numbers, baselines)?;
    edits.truncate(results.len());
    for ((_, tally), passes) in edits.iter_mut().zip(results) {
        baselines.iter().zip(passes).for_each(|(it, passes)| tally.count(it.trial, passes));
    }
    edits.retain(|(_, tally)| tally.score() > 0.0);
    edits.sort_by(|one, other| other.1.score().total_cmp(&one.1.score()).then(one.0.cmp(&other.0)));
    let turns = turns(edits.iter().map(|(number, _)| mutants.mutations[*number].line));
    let mut in_turn = Vec::from_iter(turns.into_iter().zip(edits.drain(..)));
    // The fewer edits go on, the more it matters that they are of different lines.
    in_turn.sort_by_key(|(turn, _)| turn / (numbers.len() / 8).max(2));
    edits.extend(in_turn.into_iter().map(|(_, edit)| edit));
    Ok(())
}

/// Only lines whose best edit comes near the best of all. Among those, the more likely its edits
/// are, and the better running it foretells a failure, the earlier a line comes.
fn ranked(mutants: &Mutants, edits: &[(usize, Tally)], seen: &[Baseline]) -> Vec<Suspect> {
    let Some(&(_, best)) = edits.iter().find(|(_, it)| it.is_evidence()) else {
        return Vec::new();
    };
    let is_a_rival = |tally: Tally| match best.is_perfect() {
        true => tally.is_perfect(),
        false => tally.score() >= best.score() * 0.6 && tally.spoils_few(),
    };
    let mut lines: BTreeMap<usize, (f64, Tally)> = BTreeMap::new();
    for &(number, tally) in edits.iter().filter(|(_, tally)| is_a_rival(*tally)) {
        let mutation = &mutants.mutations[number];
        lines.entry(mutation.line).or_insert((0.0, tally)).0 +=
            mutation.likelihood * ochiai(seen, mutation.runs_with);
    }
    let mut lines = Vec::from_iter(lines);
    lines.sort_by(|(_, one), (_, other)| {
        other.1.score().total_cmp(&one.1.score()).then(other.0.total_cmp(&one.0))
    });
    lines
        .into_iter()
        .map(|(line, (_, tally))| Suspect { line, evidence: Evidence::Edit(tally) })
        .collect()
}

/// How well running `line` foretells a failure, from 0 to 1. None stands for one that always runs.
fn ochiai(seen: &[Baseline], line: Option<usize>) -> f64 {
    let runs_it = |it: &&Baseline| line.is_none_or(|line| it.lines.contains(&line));
    let failures = || seen.iter().filter(|it| !it.trial.passed());
    let both = failures().filter(runs_it).count() as f64;
    both / ((failures().count() * seen.iter().filter(runs_it).count()).max(1) as f64).sqrt()
}

fn only_on_failure(seen: &[Baseline]) -> Vec<usize> {
    let has_enough = seen.iter().filter(|it| it.trial.passed()).count() >= LEAST_PASSING;
    let lines = seen.first().filter(|_| has_enough).into_iter().flat_map(|first| &first.lines);
    lines
        .copied()
        .filter(|line| seen.iter().all(|it| it.lines.contains(line) != it.trial.passed()))
        .collect()
}
