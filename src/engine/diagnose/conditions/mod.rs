//! The condition that failures share.
//!
//! A claim that is true of the failing input is only a guess, as many claims are tried. It is
//! reported if fresh inputs bear it out: none without it fails, although enough of them would if it
//! did not matter. Failing inputs are also varied until they break it, and those must pass.

mod claims;
mod facts;
mod guesses;
mod support;

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

pub(crate) use self::claims::{Claim, Property, Relation};
use self::facts::Facts;
use self::support::{Observation, is_supported};
use super::Investigation;
use crate::engine::budget::Deadline;
use crate::engine::error::Result;
use crate::engine::parts::Patience;
use crate::engine::plan::Case;
use crate::engine::trial::{Judge, Trial};
use crate::engine::variation::Pool;
use crate::engine::witnesses::Witnesses;
use crate::run::Limits;

const CHALLENGES: u64 = 4;
const VARIATIONS: u64 = 300;
const CHALLENGE_TIME: Duration = Duration::from_millis(900);

pub(crate) struct Condition {
    pub claim: Claim,
    /// The inputs that meet it, and how many of those fail.
    pub inputs_with: usize,
    pub failures: usize,
    /// The inputs that do not. None of those fails.
    pub inputs_without: usize,
}

impl Investigation<'_> {
    pub(super) fn conditions(&mut self) -> Result<Vec<Condition>> {
        let mut observations = self.observations();
        let mut claims = self.supported_claims(&observations);
        for round in 0..CHALLENGES {
            let chosen = most_telling(&claims, &observations);
            if chosen.is_empty() || self.deadline.has_passed() {
                break;
            }
            let challengers =
                self.challenge(&chosen, round * VARIATIONS..(round + 1) * VARIATIONS)?;
            for facts in challengers.failing.iter().map(|trial| self.facts(trial)) {
                claims.retain(|claim| claim.holds(&facts));
            }
            self.near.extend(challengers);
            observations = self.observations();
            if chosen.iter().all(|claim| claims.contains(claim)) {
                let chosen = self.true_at_the_limits(chosen)?;
                return Ok(chosen.into_iter().map(|claim| counted(claim, &observations)).collect());
            }
        }
        Ok(Vec::new())
    }

    fn supported_claims(&self, observations: &[Observation]) -> Vec<Claim> {
        let side = |fails| {
            let side = observations.iter().filter(|each| each.fails == fails);
            Vec::from_iter(side.map(|each| &each.facts))
        };
        let (failing, passing) = (side(true), side(false));
        let mut claims = guesses::all(&self.facts(self.failure), &failing, &passing);
        let has_run_all = self.plan.is_exhaustive() && {
            let trials = self.failing().chain(self.passing()).chain([self.failure]);
            let inputs: HashSet<&String> = trials.map(|trial| &trial.input).collect();
            self.plan.small.inputs.iter().all(|input| inputs.contains(input))
        };
        claims.retain(|claim| failing.iter().all(|facts| claim.holds(facts)));
        claims.retain(|claim| match has_run_all {
            // Then it is proven, and has only to tell something.
            true => passing.iter().filter(|facts| !claim.holds(facts)).count() * 2 > passing.len(),
            false => failing.len() >= 3 && is_supported(claim, observations),
        });
        claims
    }

    /// Runs variations of failing inputs that may break one of `claims`.
    fn challenge(&self, claims: &[Claim], numbers: Range<u64>) -> Result<Witnesses> {
        let others = self.failing().take(20).map(|trial| Case::of(&trial.input));
        let pool = Pool::of(self.plan.problem, [self.case.clone()].into_iter().chain(others))?;
        let breaks_one = |input: &String| {
            let facts = Facts::of_input(self.plan.problem, input);
            claims.iter().any(|claim| !claim.holds(&facts))
        };
        self.sampler.try_each(numbers, self.deadline.at_most(CHALLENGE_TIME), |number| {
            Ok(pool.vary(self.plan, number)?.map(|case| case.input.text).filter(breaks_one))
        })
    }

    /// Witnesses are small, and large inputs may fail without meeting a claim.
    fn true_at_the_limits(&self, mut claims: Vec<Claim>) -> Result<Vec<Claim>> {
        let (problem, deadline) = (self.plan.problem, Deadline::after(CHALLENGE_TIME));
        let time = CHALLENGE_TIME.min(self.judge.limits.time);
        let judge = Judge {
            patience: Patience::Hasty,
            ..self.judge.within(Limits { time, ..self.judge.limits })
        };
        for case in self.plan.extremes().take_while(|_| !deadline.has_passed()) {
            let failure =
                judge.try_input(&case?.input.text)?.filter(|it| judge.fail_alike(it, self.failure));
            if let Some(facts) = failure.as_ref().map(|trial| Facts::of_trial(problem, trial)) {
                claims.retain(|claim| claim.holds(&facts));
            }
        }
        Ok(claims)
    }

    /// The passing input with the fewest tokens changed; if possible, one that breaks the condition.
    pub(super) fn nearest_passing(&self, conditions: &[Condition]) -> Option<String> {
        const MOST_TOKENS: usize = 30;
        const MOST_CHANGES: usize = 3;
        let failing = Vec::from_iter(self.failure.input.split_ascii_whitespace());
        let candidates =
            self.passing().filter(|_| failing.len() <= MOST_TOKENS).filter_map(|trial| {
                let tokens = Vec::from_iter(trial.input.split_ascii_whitespace());
                let changed =
                    tokens.iter().zip(&failing).filter(|(one, other)| one != other).count();
                let changes = changed + tokens.len().abs_diff(failing.len());
                let meets = conditions
                    .first()
                    .is_some_and(|condition| condition.claim.holds(&self.facts(trial)));
                (changes <= MOST_CHANGES).then_some(((changes + usize::from(meets), meets), trial))
            });
        candidates.min_by_key(|(distance, _)| *distance).map(|(_, trial)| trial.input.clone())
    }

    fn observations(&self) -> Vec<Observation<'_>> {
        let near = self.near.all().chain([self.failure]).map(|trial| (trial, false));
        let observe = |(trial, independent)| Observation {
            facts: self.facts(trial),
            size: self.plan.problem.complexity(&trial.input).size,
            fails: !trial.passed(),
            independent,
        };
        self.drawn.all().map(|trial| (trial, true)).chain(near).map(observe).collect()
    }

    fn facts<'t>(&self, trial: &'t Trial) -> Facts<'t> {
        Facts::of_trial(self.plan.problem, trial)
    }
}

fn counted(claim: Claim, observations: &[Observation]) -> Condition {
    let (with, without): (Vec<_>, Vec<_>) =
        observations.iter().partition(|each| claim.holds(&each.facts));
    let failures = with.iter().filter(|each| each.fails).count();
    Condition { claim, inputs_with: with.len(), failures, inputs_without: without.len() }
}

/// The narrowest claim, and a second if that narrows it by much again. A plainer claim is kept
/// unless a later one is clearly narrower.
fn most_telling(claims: &[Claim], observations: &[Observation]) -> Vec<Claim> {
    let (mut chosen, mut inputs) = (Vec::new(), Vec::from_iter(observations));
    for tenths_left in [10, 6] {
        let meeting = |claim: &Claim| inputs.iter().filter(|each| claim.holds(&each.facts)).count();
        // To name both the answer and the output is only to say that they differ.
        let is_new =
            |claim: &&Claim| !(claim.is_of_output() && chosen.iter().any(Claim::is_of_output));
        let counted = claims.iter().filter(is_new).map(|claim| (claim, meeting(claim)));
        let best = counted.reduce(|best, next| if next.1 * 5 < best.1 * 4 { next } else { best });
        if let Some((claim, _)) = best.filter(|best| best.1 * 10 <= inputs.len() * tenths_left) {
            inputs.retain(|each| claim.holds(&each.facts));
            chosen.push(claim.clone());
        }
    }
    chosen
}
