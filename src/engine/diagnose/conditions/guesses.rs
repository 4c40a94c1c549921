//! The claims that are worth a test.

use super::claims::{Claim, Property, Relation};
use super::facts::{Facts, spelled};
use crate::engine::variables::{Extent, Variable};

const MOST_VALUES: usize = 8;
/// Beyond this, the next value is seldom tried, so a bound is rounded outwards.
pub(super) const LARGEST_EXACT_BOUND: u64 = 20;

/// The plainest first. Each is true of `failure`, and a bound is of the `other_failures` too.
pub(super) fn all(failure: &Facts, other_failures: &[&Facts]) -> Vec<Claim> {
    // "K is 0" must come before "K is a multiple of N", which it implies.
    let mut claims = Vec::from_iter(failure.variables.iter().flat_map(|it| about_one(it, failure)));
    for (at, variable) in failure.variables.iter().enumerate() {
        for other in &failure.variables[at + 1..] {
            claims.extend(about_two(variable, other));
        }
    }
    // Beside other values, a large one is seldom needed: many smaller ones may add up to it.
    let is_alone = failure.variables.iter().map(|it| it.values.len()).sum::<usize>() == 1;
    claims.extend(failure.singles().flat_map(|single| bounds(single, other_failures, is_alone)));
    for measure in &failure.measures {
        claims.extend(about_one(measure, failure));
        claims.extend(bounds(measure, other_failures, false));
        claims.extend(failure.singles().flat_map(|single| about_two(measure, single)));
    }
    claims.retain(|claim| claim.holds(failure));
    claims
}

fn about_one(variable: &Variable, facts: &Facts) -> Vec<Claim> {
    let (name, mut values) = (|| variable.name.clone(), variable.values.clone());
    values.sort_unstable();
    values.dedup();
    let equals = values.iter().take(MOST_VALUES).map(|&value| Property::Equals(value));
    let properties = equals.chain([Property::Negative, Property::Even, Property::Odd]);
    match variable.extent {
        Extent::Single => (properties.chain([3, 4, 5, 10, 100].map(Property::MultipleOf)))
            .chain([Property::Square, Property::PowerOf(2), Property::PowerOf(10)])
            .map(|property| Claim::Is(name(), property))
            .collect(),
        Extent::List { .. } => {
            let of_order = [Claim::Repeats, Claim::RepeatsAtOnce, Claim::AllEqual, Claim::Unsorted];
            properties
                .flat_map(|property| {
                    [Claim::Every(name(), property), Claim::Some(name(), property)]
                })
                .chain(of_order.map(|claim| claim(name())))
                .collect()
        }
        Extent::Letters => {
            let letters = &variable.values;
            let start = &letters[..letters.len().min(MOST_VALUES)];
            let parts = (1..=3).flat_map(|length| start.windows(length));
            let mut claims = Vec::from_iter(parts.map(|it| Claim::HasLetters(name(), spelled(it))));
            claims.extend([Claim::RepeatsLetter(name()), Claim::OneLetter(name())]);
            if facts.is_one_string(variable) {
                claims.push(Claim::BeginsWith(name(), spelled(&letters[..1])));
                claims.push(Claim::EndsWith(name(), spelled(&letters[letters.len() - 1..])));
            }
            claims
        }
    }
}

fn about_two(one: &Variable, other: &Variable) -> Vec<Claim> {
    let (first, second) = (|| one.name.clone(), || other.name.clone());
    match (one.extent, other.extent) {
        (Extent::Single, Extent::Single) => (Relation::ALL.into_iter())
            .map(|relation| Claim::Compares(first(), relation, second()))
            .chain([Claim::IsMultipleOf(first(), second()), Claim::IsMultipleOf(second(), first())])
            .collect(),
        (Extent::Single, Extent::List { .. }) => vec![Claim::Holds(second(), first())],
        (Extent::List { row: Some(row) }, Extent::List { row: Some(same) }) if row == same => {
            (Relation::ALL.into_iter())
                .map(|relation| Claim::InRow(first(), relation, second()))
                .chain([Claim::RepeatsPair(first(), second())])
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The least and the most that `single` is in any failure.
fn bounds(single: &Variable, other_failures: &[&Facts], may_be_large: bool) -> Vec<Claim> {
    let others = other_failures.iter().filter_map(|facts| facts.value(&single.name));
    let values = || others.clone().chain(single.values.iter().copied());
    let fits = |value: &i64| may_be_large || value.unsigned_abs() <= LARGEST_EXACT_BOUND;
    let least = values().min().filter(fits).and_then(rounded_down);
    let most = values()
        .max()
        .filter(fits)
        .and_then(|most| rounded_down(most.checked_neg()?)?.checked_neg());
    (least.map(Property::AtLeast).into_iter().chain(most.map(Property::AtMost)))
        .map(|bound| Claim::Is(single.name.clone(), bound))
        .collect()
}

/// To a power of ten, or its negative.
fn rounded_down(value: i64) -> Option<i64> {
    match value.unsigned_abs() {
        ..=LARGEST_EXACT_BOUND => Some(value),
        _ if value > 0 => 10i64.checked_pow(value.ilog10()),
        size => (10i64.checked_pow((size - 1).ilog10() + 1)?).checked_neg(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_on_one_value_is_plainer_than_any_on_two() {
        let variables =
            [("N", 2), ("K", 0)].map(|(name, it)| Variable::new(name, Extent::Single, Some(it)));
        let [n, k] = variables.each_ref().map(|it| it.name.clone());
        let claims = all(&Facts { variables: variables.into(), measures: Vec::new() }, &[]);
        let place = |claim| claims.iter().position(|it| *it == claim).unwrap();
        assert!(
            place(Claim::Is(k.clone(), Property::Equals(0))) < place(Claim::IsMultipleOf(k, n))
        );
    }

    #[test]
    fn a_large_bound_is_rounded_outwards() {
        let values = [7, -20, 21, 46_341, 1000, -100, -101, i64::MIN];
        let bounds = [7, -20, 10, 10_000, 1000, -100, -1000].map(Some);
        assert_eq!(values.map(rounded_down), *[&bounds[..], &[None]].concat());
    }
}
