//! The condition that failures share.
//!
//! A claim that is true of every failing input so far is only a guess, as many claims are tried.
//! It is reported if fresh inputs bear it out: none without it fails, although enough of them would
//! if it did not matter. Failing inputs are also varied until they break it, and those must pass.

use std::collections::HashMap;
use std::time::Duration;

use super::claims::{Claim, Facts, Property};
use super::{FIRST_DRAWS, Investigation};
use crate::engine::budget::Deadline;
use crate::engine::error::Result;
use crate::engine::plan::Case;
use crate::engine::trial::Trial;
use crate::engine::variables::Shape;
use crate::engine::variation::Pool;
use crate::engine::witnesses::Witnesses;

const FRESH_DRAWS: u64 = 800;
const VARIATIONS: u64 = 300;
/// If the claim did not matter, no failure in place of this many has a chance of 1 in 3,000.
const LEAST_MISSING_FAILURES: f64 = 8.0;

pub(crate) struct Condition {
    pub claim: Claim,
    /// The fresh inputs that meet it, and how many of those fail.
    pub inputs_with: usize,
    pub failures: usize,
    /// The fresh inputs that do not. None of those fails.
    pub inputs_without: usize,
}

struct Observation<'a> {
    facts: Facts<'a>,
    size: u64,
    fails: bool,
}

impl Investigation<'_> {
    pub(super) fn conditions(&self) -> Result<Vec<Condition>> {
        let mut claims = Claim::all_about(&self.facts(self.failure));
        let keep_shared = |claims: &mut Vec<Claim>, failing: &[Trial]| {
            for facts in failing.iter().map(|trial| self.facts(trial)) {
                claims.retain(|claim| claim.holds(&facts));
            }
        };
        keep_shared(&mut claims, &self.drawn.failing);
        keep_shared(&mut claims, &self.near.failing);
        let passing = Vec::from_iter(self.drawn.passing.iter().map(|trial| self.facts(trial)));
        claims.retain(|claim| passing.iter().any(|facts| !claim.holds(facts)));
        if claims.is_empty() || self.drawn.failing.is_empty() {
            return Ok(Vec::new());
        }

        // The challenge and the lines need some time too.
        let deadline = Deadline::after(self.deadline.left().map(|left| left * 2 / 3));
        let fresh = self.sampler.draw(FIRST_DRAWS..FIRST_DRAWS + FRESH_DRAWS, deadline)?;
        keep_shared(&mut claims, &fresh.failing);
        let observe = |trial| Observation {
            facts: self.facts(trial),
            size: self.plan.problem.complexity(&trial.input).size,
            fails: !trial.passed(),
        };
        let all = Vec::from_iter(self.drawn.all().chain(fresh.all()).map(observe));
        let observations = &all[self.drawn.all().count()..];
        claims.retain(|claim| is_borne_out(claim, &all, observations));
        if !claims.is_empty() {
            let challengers = self.challenge(&claims, &fresh)?;
            keep_shared(&mut claims, &challengers.failing);
        }
        Ok(most_telling(claims, observations))
    }

    /// Runs variations of failing inputs that break one of `claims`.
    fn challenge(&self, claims: &[Claim], fresh: &Witnesses) -> Result<Witnesses> {
        let others = fresh.failing.iter().take(12).map(|trial| Case::of(&trial.input));
        let pool = Pool::of(self.plan.problem, [self.case.clone()].into_iter().chain(others))?;
        self.sampler.try_each(
            0..VARIATIONS,
            self.deadline.at_most(Duration::from_millis(700)),
            |number| {
                let breaks_one = |input: &String| {
                    let facts =
                        Facts { variables: self.plan.problem.variables(input), answer: None };
                    claims.iter().any(|claim| !claim.holds(&facts))
                };
                Ok(pool.vary(self.plan, number)?.map(|case| case.input.text).filter(breaks_one))
            },
        )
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

    fn facts<'t>(&self, trial: &'t Trial) -> Facts<'t> {
        Facts {
            variables: self.plan.problem.variables(&trial.input),
            answer: trial.expected.as_deref().map(str::trim_ascii),
        }
    }
}

/// Whether the failures that are missing without `claim` are too many for chance, and are not
/// explained by the input's length, or by how large one of its numbers is.
fn is_borne_out(claim: &Claim, all: &[Observation], fresh: &[Observation]) -> bool {
    let length = |each: &Observation| match each.size {
        _ if !claim.follows_length() => 0,
        size @ ..12 => size,
        size => 12 + u64::from(size.saturating_pow(2).ilog2()),
    };
    let variables = all.first().map_or(&[][..], |each| &each.facts.variables);
    let mut numbers = variables.iter().filter(|variable| {
        variable.shape == Shape::Single
            && !matches!(claim, Claim::Is(name, Property::Equals(_)) if *name == variable.name)
    });
    missing_failures(claim, all, length) >= LEAST_MISSING_FAILURES
        && missing_failures(claim, fresh, length) >= 1.0
        && numbers.all(|number| {
            let magnitude = |each: &Observation| {
                let value = each.facts.values(&number.name).first();
                value.map_or(0, |value| value.unsigned_abs().leading_zeros().into())
            };
            missing_failures(claim, all, magnitude) >= LEAST_MISSING_FAILURES / 3.0
        })
}

/// How many inputs without `claim` would have failed, at the rate of the inputs in their `group`.
fn missing_failures(
    claim: &Claim,
    observations: &[Observation],
    group: impl Fn(&Observation) -> u64,
) -> f64 {
    let mut groups: HashMap<u64, (f64, f64, f64)> = HashMap::new();
    for each in observations {
        let (inputs, failures, without) = groups.entry(group(each)).or_default();
        *inputs += 1.0;
        *failures += f64::from(each.fails);
        *without += f64::from(!claim.holds(&each.facts));
    }
    groups.values().map(|(inputs, failures, without)| without * failures / inputs).sum()
}

/// The narrowest claim, and a second if that narrows it by much again.
fn most_telling(claims: Vec<Claim>, observations: &[Observation]) -> Vec<Condition> {
    let meeting = |claims: &[&Claim]| {
        observations
            .iter()
            .filter(|each| claims.iter().all(|claim| claim.holds(&each.facts)))
            .count()
    };
    let Some(first) = claims.iter().min_by_key(|&claim| meeting(&[claim])) else {
        return Vec::new();
    };
    let second = claims.iter().min_by_key(|&claim| meeting(&[first, claim]));
    let second = second.filter(|&second| meeting(&[first, second]) * 3 <= meeting(&[first]) * 2);
    let failures = observations.iter().filter(|each| each.fails).count();
    let condition = |claim: &Claim| {
        let inputs_with = meeting(&[claim]);
        Condition {
            claim: claim.clone(),
            inputs_with,
            failures,
            inputs_without: observations.len() - inputs_with,
        }
    };
    [first].into_iter().chain(second).map(condition).collect()
}
