//! Whether a claim that is true of every failure so far is more than chance.

use std::collections::HashMap;

use super::claims::{Claim, Property};
use super::facts::Facts;
use super::guesses::LARGEST_EXACT_BOUND;
use crate::engine::variables::Name;

/// If the claim did not matter, no failure in place of this many has a chance of 1 in 3,000.
const LEAST_MISSING_FAILURES: f64 = 8.0;

pub(super) struct Observation {
    pub facts: Facts,
    pub size: u64,
    pub fails: bool,
    /// Whether it was drawn without regard to any other.
    pub independent: bool,
}

pub(super) fn is_supported(claim: &Claim, observations: &[Observation]) -> bool {
    let (with, without): (Vec<_>, Vec<_>) =
        observations.iter().partition(|each| claim.holds(&each.facts));
    let is_a_bound = |name, bound: i64, sign: i128| {
        let mut with = with.clone();
        with.sort_by_key(|each| each.facts.value(name).map(|value| sign * i128::from(value)));
        // An empty list has no largest value, and so lies on neither side.
        let beyond = without.iter().filter(|each| each.facts.value(name).is_some()).count();
        is_a_step(&with, beyond, bound.unsigned_abs() > LARGEST_EXACT_BOUND)
    };
    match claim {
        Claim::Is(name, Property::AtLeast(bound)) => is_a_bound(name, *bound, 1),
        Claim::Is(name, Property::AtMost(bound)) => is_a_bound(name, *bound, -1),
        // It may be only the first of many that fail, unless larger ones were tried.
        Claim::Is(name, Property::Equals(value)) if value.unsigned_abs() > LARGEST_EXACT_BOUND => {
            let is_beyond = |each: &&&Observation| {
                each.facts.value(name).is_some_and(|own| own.unsigned_abs() > value.unsigned_abs())
            };
            is_an_island(&with, without.len()) && without.iter().filter(is_beyond).count() >= 20
        }
        _ => is_an_island(&with, without.len()) || misses_failures(claim, observations),
    }
}

/// Whether it gives a student something to look for. "N is at least 3" does not, if most such inputs
/// pass: it says only that the tiniest are too simple to fail.
pub(super) fn is_telling(claim: &Claim, observations: &[Observation]) -> bool {
    let with = Vec::from_iter(observations.iter().filter(|each| claim.holds(&each.facts)));
    match claim {
        Claim::Is(_, Property::AtLeast(_) | Property::AtMost(_)) => {
            failures(&with) * 4 >= with.len() * 3
        }
        _ if with.len() * 10 > observations.len() * 9 => false,
        _ => failures(&with) * 2 >= with.len() || with.len() * 3 <= observations.len(),
    }
}

fn failures(observations: &[&Observation]) -> usize {
    observations.iter().filter(|each| each.fails).count()
}

/// Where failures only fade out, a rarer one may lie past the bound. They must stop all at once.
fn is_a_step(from_the_bound: &[&Observation], without: usize, is_large: bool) -> bool {
    const NEAREST: usize = 30;
    let first = from_the_bound.iter().position(|each| each.fails).unwrap_or(0);
    let nearest = &from_the_bound[first..from_the_bound.len().min(first + NEAREST)];
    let are_many = failures(nearest) * 3 >= NEAREST && without * 2 >= NEAREST;
    // If many large values pass, another number has a part in it, and may make up for this one.
    let is_alone = failures(from_the_bound) * 5 >= (from_the_bound.len() - first) * 4;
    (are_many || is_an_island(from_the_bound, without)) && (is_alone || !is_large)
}

/// Most of the inputs that meet the claim fail, however few they are.
fn is_an_island(with: &[&Observation], without: usize) -> bool {
    failures(with) * 3 >= with.len() * 2 && without >= 40
}

/// Whether the failures that are missing without `claim` are too many for chance, and are not
/// explained by the input's length, or by how large one of its numbers is.
fn misses_failures(claim: &Claim, observations: &[Observation]) -> bool {
    let Some(Observation { facts, .. }) = observations.first() else { return false };
    let length = |each: &Observation| each.size.max(1).saturating_pow(2).ilog2();
    let mut numbers: Vec<&Name> = facts.singles().map(|single| &single.name).collect();
    if let Claim::Is(name, _) | Claim::Compares(name, ..) = claim {
        numbers.push(name);
    }
    missing_failures(claim, observations, length) >= LEAST_MISSING_FAILURES
        && numbers.into_iter().all(|number| {
            let magnitude = |each: &Observation| {
                each.facts.value(number).map_or(0, |it| it.unsigned_abs().leading_zeros())
            };
            missing_failures(claim, observations, magnitude) >= LEAST_MISSING_FAILURES
        })
}

/// How many inputs without `claim` would have failed, at the rate of the inputs in their `group`.
fn missing_failures(
    claim: &Claim,
    observations: &[Observation],
    group: impl Fn(&Observation) -> u32,
) -> f64 {
    let mut groups: HashMap<u32, (f64, f64, f64)> = HashMap::new();
    for each in observations.iter().filter(|each| each.independent) {
        let (inputs, failures, without) = groups.entry(group(each)).or_default();
        *inputs += 1.0;
        *failures += f64::from(each.fails);
        *without += f64::from(!claim.holds(&each.facts));
    }
    groups.values().map(|(inputs, failures, without)| without * failures / inputs).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variables::{Extent, Variable};

    /// Of 0 to 299. A number that is not `known` has no value.
    fn observations(known: fn(i64) -> bool, fails: fn(i64) -> bool) -> Vec<Observation> {
        let observe = |value| {
            let measures = vec![Variable::new("x", Extent::Single, known(value).then_some(value))];
            let facts = Facts { measures, variables: Vec::new() };
            Observation { facts, size: 1, fails: fails(value), independent: true }
        };
        (0..300).map(observe).collect()
    }

    fn claim(property: Property) -> Claim {
        Claim::Is(Name::new("x", Default::default()), property)
    }

    fn supports(bound: i64, known: fn(i64) -> bool, fails: fn(i64) -> bool) -> bool {
        is_supported(&claim(Property::AtLeast(bound)), &observations(known, fails))
    }

    #[test]
    fn a_claim_that_most_inputs_meet_and_pass_tells_nothing() {
        let tells = |property, fails| is_telling(&claim(property), &observations(|_| true, fails));
        assert!(tells(Property::AtLeast(3), |x| x >= 3));
        assert!(!tells(Property::AtLeast(3), |x| x >= 3 && x % 2 == 0));
        assert!(tells(Property::MultipleOf(4), |x| x % 12 == 0));
        assert!(!tells(Property::Even, |x| x % 12 == 0));
    }

    #[test]
    fn nor_does_one_that_nearly_every_input_meets() {
        let tells =
            |known| is_telling(&claim(Property::MultipleOf(1)), &observations(known, known));
        assert!(tells(|x| x >= 60) && !tells(|x| x >= 10));
    }

    #[test]
    fn a_bound_needs_passes_beyond_it_and_a_large_one_needs_few_within() {
        assert!(supports(100, |_| true, |x| x >= 150));
        assert!(!supports(100, |x| x >= 100, |x| x >= 150));
        assert!(!supports(100, |_| true, |x| x >= 150 && x % 2 == 0));
        assert!(supports(20, |_| true, |x| x >= 20 && x % 2 == 0));
    }
}
