//! Plans rows whose values, or tuples of them, are distinct or sorted.

use super::random::Random;
use crate::choices::{Rng, Style};
use crate::format::expr::Relation;
use crate::format::model::{Interval, Part, Set, Slot, relation_between};
use crate::format::walk::{FastSet, State};

const MAX_PARTS: usize = 4;
const MAX_PLANNED: usize = 1 << 24;

pub(super) type Tuple = [i64; MAX_PARTS];

/// Plans the row that begins with this value of `slot`, and those that form tuples with it.
pub(super) fn plan(random: &mut Random, state: &State, slot: Slot) -> Option<()> {
    let model = state.model;
    let variable = &model.variables[slot];
    let parts = |set: &Set| match &set.members[..] {
        [member] => member
            .iter()
            .map(|part| part.slot().filter(|_| matches!(part, Part::Value(_))))
            .collect::<Option<Vec<_>>>(),
        _ => None,
    };
    let sets = model.sets.iter().filter_map(|set| Some((set, parts(set)?)));
    let set = sets
        .filter(|(_, parts)| parts.contains(&slot) && parts.len() <= MAX_PARTS)
        .min_by_key(|(_, parts)| parts.len());
    let is_graph = model.graphs.iter().any(|graph| graph.ends.contains(&slot));
    let order = variable.order.or(random.styling.manners[slot]
        .trend
        .filter(|_| variable.spelling().is_none() && variable.varying.is_empty()));
    let mut count = state.values.run(variable.scope).count;
    let slots = match &set {
        Some((_, parts)) if parts.iter().min() != Some(&slot) => return None,
        Some((set, parts)) => {
            // One plan serves all the rows of a table.
            let outer =
                model.around(variable.scope).find(|&id| model.loops[id].parent == set.scope)?;
            if let Some(rest) =
                state.remaining(slot, outer).value().and_then(|rest| usize::try_from(rest).ok())
            {
                (random.plans[slot].len() != rest + 1 || outer == variable.scope).then_some(())?;
                count = rest + 1;
            }
            parts.clone()
        }
        None if order.is_none() || (is_graph && !random.plans[slot].is_empty()) => return None,
        None => vec![slot],
    };
    let ranges: Vec<Interval> = slots.iter().map(|&slot| state.steady_range(slot)).collect();
    (count <= MAX_PLANNED && ranges.iter().all(|range| !range.is_empty())).then_some(())?;
    if let [range] = ranges[..] {
        let is_distinct = set.is_some() || order.is_some_and(Relation::is_strict);
        let mut row = match is_distinct {
            true => {
                increasing(random.rng, range.ends(), random.styling.manners[slot].style, count)?
            }
            false => (0..count).map(|_| random.draw(state, slot, range)).collect(),
        };
        match order {
            Some(order) if order.rises() => row.sort_unstable(),
            Some(_) => row.sort_unstable_by(|one, other| other.cmp(one)),
            None => random.rng.shuffle(&mut row),
        }
        random.plan(slot, row.into_iter());
        return Some(());
    }
    let styles: Vec<Style> = slots.iter().map(|&slot| random.styling.manners[slot].style).collect();
    let relation = if let [one, other] = slots[..] {
        relation_between([one, other], model.variables[one.max(other)].rules())
    } else {
        None
    };
    let mut tuples = distinct(random.rng, &ranges, &styles, count, |tuple| {
        relation.is_none_or(|relation| relation.holds(&tuple[0], &tuple[1]))
    });
    if let Some(order) = order {
        tuples.sort_unstable();
        if !order.rises() {
            tuples.reverse();
        }
    }
    for (part, &slot) in slots.iter().enumerate() {
        random.plan(slot, tuples.iter().map(|tuple| tuple[part]));
    }
    Some(())
}

/// Sorted draws, each moved up by its place, are all different.
fn increasing(
    rng: &mut Rng,
    (least, most): (i64, i64),
    style: Style,
    count: usize,
) -> Option<Vec<i64>> {
    let last = most.checked_sub(count as i64 - 1).filter(|&last| last >= least)?;
    let mut row: Vec<i64> = (0..count).map(|_| style.draw(rng, (least, last), &|_| None)).collect();
    row.sort_unstable();
    row.iter_mut().zip(0..).for_each(|(value, place)| *value += place);
    Some(row)
}

/// Different tuples that `is_allowed` takes, from a box that is as tight as the styles like it.
/// Fewer than `count` if there are no more.
pub(super) fn distinct(
    rng: &mut Rng,
    ranges: &[Interval],
    styles: &[Style],
    count: usize,
    is_allowed: impl Fn(&Tuple) -> bool,
) -> Vec<Tuple> {
    let width = |(least, most): (i64, i64)| u128::from(most.abs_diff(least)) + 1;
    let volume = |sides: &[(i64, i64)]| {
        sides.iter().fold(1, |volume: u128, &side| volume.saturating_mul(width(side)))
    };
    let mut spare = 0;
    loop {
        let sides: Vec<(i64, i64)> = ranges
            .iter()
            .zip(styles)
            .map(|(range, &style)| style.part(range.ends(), spare))
            .collect();
        let is_whole = sides.iter().zip(ranges).all(|(side, range)| *side == range.ends());
        spare = spare.saturating_add(spare / 2 + 1);
        let tuples = match volume(&sides) {
            volume if volume < count as u128 && !is_whole => continue,
            volume if volume <= 6 * count as u128 => {
                let tuple = |mut number: u128| {
                    let mut tuple = Tuple::default();
                    for (part, &side) in tuple.iter_mut().zip(&sides) {
                        (*part, number) =
                            (side.0 + (number % width(side)) as i64, number / width(side));
                    }
                    tuple
                };
                let mut all: Vec<Tuple> = (0..volume).map(tuple).filter(&is_allowed).collect();
                rng.shuffle(&mut all);
                all.truncate(count);
                all
            }
            _ => {
                // Two tuples may share a fingerprint, which only costs a draw.
                let mut seen = FastSet::with_capacity_and_hasher(count, Default::default());
                let fingerprint = |tuple: &Tuple| {
                    tuple.iter().fold(0_u64, |sum, &part| {
                        sum.wrapping_mul(0x1_0000_01b3).wrapping_add(part as u64)
                    })
                };
                let tuple = |_| {
                    std::array::from_fn(|part| {
                        sides.get(part).map_or(0, |&(least, most)| rng.within(least, most))
                    })
                };
                (0..8 * count + 64)
                    .map(tuple)
                    .filter(|tuple| is_allowed(tuple) && seen.insert(fingerprint(tuple)))
                    .take(count)
                    .collect()
            }
        };
        if tuples.len() == count || is_whole {
            return tuples;
        }
    }
}
