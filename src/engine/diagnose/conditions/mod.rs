//! The condition that failures share.
//!
//! A claim that is true of the failing input is only a guess, as many claims are tried. It is
//! reported if fresh inputs bear it out: none without it fails, although enough of them would if it
//! did not matter. Failing inputs are also varied until they break it, and those must pass.

mod claims;
mod facts;
mod guesses;
mod support;
mod words;

use std::collections::HashSet;
use std::time::Duration;

use self::claims::Claim;
use self::facts::Facts;
use self::support::{Observation, is_supported, is_telling};
use super::clue::Condition;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::parts::Patience;
use crate::engine::trial::{Judge, Trial};
use crate::engine::witnesses::{Sampler, Witnesses};

const CHALLENGES: u64 = 4;
const VARIATIONS: u64 = 300;
const EXTREMES: usize = 5;
const TIME_LIMIT_AT_EXTREMES: Duration = Duration::from_millis(500);

/// The variations that it runs join the `witnesses`.
pub(super) fn find(
    lab: Lab,
    witnesses: &mut Witnesses,
    sampler: &mut Sampler,
) -> Result<Vec<Claim>> {
    let problem = lab.plan.problem;
    let mut observed = observations(&Lab { witnesses, ..lab });
    let mut claims = supported_claims(&Lab { witnesses, ..lab }, &observed);
    for round in 0..CHALLENGES {
        let chosen = most_telling(&claims, &observed);
        if chosen.is_empty() {
            break;
        }
        let breaks_one = |input: &String| {
            let facts = Facts::of(problem, input);
            chosen.iter().any(|claim| !claim.holds(&facts))
        };
        let count = sampler.affordable(VARIATIONS);
        let challengers =
            sampler.variations(witnesses, round * count..(round + 1) * count, breaks_one)?;
        for trial in challengers.iter().filter(|trial| !trial.passed()) {
            let facts = Facts::of(problem, &trial.input);
            claims.retain(|claim| claim.holds(&facts));
        }
        witnesses.near.extend(challengers);
        if chosen.iter().all(|claim| claims.contains(claim)) {
            return true_at_the_limits(&lab, chosen);
        }
        observed = observations(&Lab { witnesses, ..lab });
    }
    Ok(Vec::new())
}

fn supported_claims(lab: &Lab, observations: &[Observation]) -> Vec<Claim> {
    let side = |fails| {
        Vec::from_iter(observations.iter().filter(|it| it.fails == fails).map(|it| &it.facts))
    };
    let (failing, passing) = (side(true), side(false));
    let mut claims = guesses::all(&Facts::of(lab.plan.problem, &lab.failure.input), &failing);
    let has_run_all = lab.plan.is_exhaustive() && {
        let trials = lab.witnesses.drawn.iter().chain(&lab.witnesses.near).chain([lab.failure]);
        let inputs: HashSet<&String> = trials.map(|trial| &trial.input).collect();
        lab.plan.small.inputs.iter().all(|input| inputs.contains(input))
    };
    claims.retain(|claim| failing.iter().all(|facts| claim.holds(facts)));
    claims.retain(|claim| is_telling(claim, observations));
    claims.retain(|claim| match has_run_all {
        // Then it is proven, and has only to tell something.
        true => passing.iter().filter(|facts| !claim.holds(facts)).count() * 2 > passing.len(),
        false => failing.len() >= 3 && is_supported(claim, observations),
    });
    claims
}

/// Witnesses are small, and large inputs may fail without meeting a claim.
fn true_at_the_limits(lab: &Lab, mut claims: Vec<Claim>) -> Result<Vec<Claim>> {
    let time = TIME_LIMIT_AT_EXTREMES.min(lab.judge.limits.time);
    let judge = Judge { patience: Patience::Hasty, ..lab.judge.within_time(time) };
    for case in lab.plan.extremes().take(EXTREMES) {
        let failure =
            judge.try_input(&case?.input.text)?.filter(|it| judge.fail_alike(it, lab.failure));
        if let Some(facts) = failure.as_ref().map(|trial| Facts::of(lab.plan.problem, &trial.input))
        {
            claims.retain(|claim| claim.holds(&facts));
        }
    }
    // One whose challenge was cut short is not known to hold.
    Ok(if lab.deadline.cuts() { Vec::new() } else { claims })
}

/// The passing input with the fewest tokens changed; if possible, one that breaks the `claim`.
pub(super) fn nearest_passing(lab: &Lab, claim: Option<&Claim>) -> Option<String> {
    const MOST_TOKENS: usize = 30;
    const MOST_CHANGES: usize = 3;
    let failing = Vec::from_iter(lab.failure.input.split_ascii_whitespace());
    let candidates =
        lab.witnesses.passing().filter(|_| failing.len() <= MOST_TOKENS).filter_map(|trial| {
            let tokens = Vec::from_iter(trial.input.split_ascii_whitespace());
            let changed = tokens.iter().zip(&failing).filter(|(one, other)| one != other).count();
            let changes = changed + tokens.len().abs_diff(failing.len());
            let meets =
                claim.is_some_and(|claim| claim.holds(&Facts::of(lab.plan.problem, &trial.input)));
            (changes <= MOST_CHANGES).then_some(((changes + usize::from(meets), meets), trial))
        });
    candidates.min_by_key(|(distance, _)| *distance).map(|(_, trial)| trial.input.clone())
}

fn observations(lab: &Lab) -> Vec<Observation> {
    let near = lab.witnesses.near.iter().chain([lab.failure]).map(|trial| (trial, false));
    let observe = |(trial, independent): (&Trial, _)| Observation {
        facts: Facts::of(lab.plan.problem, &trial.input),
        size: lab.plan.problem.complexity(&trial.input).size,
        fails: !trial.passed(),
        independent,
    };
    lab.witnesses.drawn.iter().map(|trial| (trial, true)).chain(near).map(observe).collect()
}

pub(super) fn counted(lab: &Lab, claims: &[Claim]) -> impl Iterator<Item = Condition> {
    let observed = if claims.is_empty() { Vec::new() } else { observations(lab) };
    claims.iter().map(move |claim| {
        let (with, without): (Vec<_>, Vec<_>) =
            observed.iter().partition(|each| claim.holds(&each.facts));
        let (inputs_with, inputs_without) = (with.len(), without.len());
        let failures = with.iter().filter(|each| each.fails).count();
        let text = words::only_when(words::claim(claim), failures, inputs_with, inputs_without);
        Condition { text, inputs_with, failures, inputs_without }
    })
}

/// The narrowest claim, and a second if that narrows it by much again. A plainer claim is kept
/// unless a later one is clearly narrower.
fn most_telling(claims: &[Claim], observations: &[Observation]) -> Vec<Claim> {
    let (mut chosen, mut inputs) = (Vec::new(), Vec::from_iter(observations));
    for tenths_left in [10, 6] {
        let meeting = |claim: &Claim| inputs.iter().filter(|each| claim.holds(&each.facts)).count();
        let counted = claims.iter().map(|claim| (claim, meeting(claim)));
        let best = counted.reduce(|best, next| if next.1 * 5 < best.1 * 4 { next } else { best });
        if let Some((claim, _)) = best.filter(|best| best.1 * 10 <= inputs.len() * tenths_left) {
            inputs.retain(|each| claim.holds(&each.facts));
            chosen.push(claim.clone());
        }
    }
    chosen
}
