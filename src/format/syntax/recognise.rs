//! Comparisons with indices that say that a row is a set, or is in order.

use super::{Atom, Condition, Extent, Fact, Name, Term};
use crate::format::expr::Relation;

/// Sees `A_i != A_j (i != j)` as a set, and `A_i < A_{i+1}` or `A_i < A_j (i < j)` as an order.
pub(super) fn recognise(fact: Fact) -> Fact {
    let Fact::Holds(condition, guards) = &fact else { return fact };
    as_set(condition, guards).or_else(|| as_order(condition, guards)).unwrap_or(fact)
}

fn comparisons(condition: &Condition) -> Option<Vec<(&Name, Relation, &Name)>> {
    if let Condition::Any(any) = condition {
        return Some(any.iter().map(comparisons).collect::<Option<Vec<_>>>()?.concat());
    }
    let mut links = condition.links();
    let (left, relation, right) = links.next().filter(|_| links.next().is_none())?;
    Some(vec![(left.name()?, relation, right.name()?)])
}

/// Whether the guards speak of indices and sizes alone, so that leaving them out only asks for more.
fn are_about_indices(guards: &[Condition]) -> bool {
    let is_indexed = |atom: &Atom| !matches!(atom, Atom::Name(name) if name.indices.is_empty());
    guards.iter().all(|guard| {
        matches!(guard, Condition::Chain(..))
            && guard.links().all(|(left, relation, right)| {
                relation != Relation::Equal && !(left.has(&is_indexed) && right.has(&is_indexed))
            })
    })
}

fn as_set(condition: &Condition, guards: &[Condition]) -> Option<Fact> {
    let mut extent = None;
    let mut tuple = Vec::new();
    for (left, relation, right) in comparisons(condition)? {
        let pairs = left.indices.iter().zip(&right.indices);
        let same: Vec<bool> = pairs
            .map(|(one, other)| Some(is_letter(one)? == is_letter(other)?))
            .collect::<Option<_>>()?;
        let is_pair = left.base == right.base && left.indices.len() == right.indices.len();
        extent = match (relation, &same[..]) {
            (Relation::Differs, [false] | [false, false]) if is_pair => None,
            (Relation::Differs, [true, false]) if is_pair => Some(Extent::Row),
            _ => return None,
        };
        tuple.push(left.clone());
    }
    are_about_indices(guards).then_some(Fact::Distinct(vec![tuple], extent))
}

fn is_letter(index: &Term) -> Option<&str> {
    index.word().filter(|word| {
        word.starts_with(['i', 'j', 'k', 'l']) && word.trim_end_matches('\'').len() == 1
    })
}

fn as_order(condition: &Condition, guards: &[Condition]) -> Option<Fact> {
    let [(left, relation, right)] = comparisons(condition)?[..] else { return None };
    let ((one, outer), (other, others)) = (left.indices.split_last()?, right.indices.split_last()?);
    let ((one, one_offset), (other, other_offset)) = (one.split(), other.split());
    is_letter(one).and(is_letter(other))?;
    let precedes = |one, other| {
        guards.iter().flat_map(Condition::links).any(|link| link == (one, Relation::Less, other))
    };
    let relation = match other_offset - one_offset {
        1 if one == other => relation,
        -1 if one == other => relation.mirrored(),
        0 if precedes(one, other) => relation,
        0 if precedes(other, one) => relation.mirrored(),
        _ => return None,
    };
    let is_row = left.base == right.base
        && outer == others
        && outer.iter().all(|index| is_letter(index).is_some());
    // A guard that might leave a part of the row out keeps the comparison as it is written.
    let is_whole = guards.iter().flat_map(Condition::links).all(|(left, relation, right)| {
        relation.rises()
            && left.small().is_none_or(|first| first + one_offset.min(other_offset) <= 1)
            && (right.word().is_some() || right.split().1 == -1)
    });
    let name =
        Name { base: left.base.clone(), indices: [outer, std::slice::from_ref(one)].concat() };
    (is_row && is_whole && relation.is_order() && are_about_indices(guards))
        .then_some(Fact::Order(name, relation))
}
