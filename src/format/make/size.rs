//! How large an input will be, at least or at most.

use crate::format::MAX_INPUT_BYTES;
use crate::format::expr::{Binary, Expr, Relation};
use crate::format::model::{Datum, Formula, Interval, Leaf, Model, Slot, Variable, shave};
use crate::format::syntax::{Item, ROOT};
use crate::format::walk::State;

/// What inputs are kept to where the constraints allow more than an input may have.
pub(in crate::format) const REDUCED_BYTES: usize = 16 << 20;

/// Whether the constraints allow an input of over 64 MB.
pub(in crate::format) fn is_too_large(model: &Model) -> bool {
    let bytes =
        |variable: &Variable| most_repeats(model, variable.scope).saturating_mul(width(variable));
    model.variables.iter().map(bytes).fold(0, i128::saturating_add) > MAX_INPUT_BYTES as i128
}

/// The most bytes that a value and the blank behind it take.
fn width(variable: &Variable) -> i128 {
    let digits =
        |end: i128| i128::from(end.unsigned_abs().max(1).ilog10() + 1) + i128::from(end < 0);
    match &variable.kind {
        Datum::Number(notation) => {
            digits(variable.range.least).max(digits(variable.range.most))
                + i128::from(!notation.is_glued)
        }
        Datum::Word(words) => words.list.last().map_or(0, String::len) as i128,
        Datum::Character(..) | Datum::Length(_) => 1,
        Datum::Repeats | Datum::Total => 0,
    }
}

/// How often a loop can repeat in one input, as far as sums and products like `H*W <= 10^6` tell.
fn most_repeats(model: &Model, id: usize) -> i128 {
    let is_counted_by = |id: usize, formula: &Formula| {
        model.loops[id].count.has(&|leaf| formula.has(&|other| other == leaf))
    };
    // `formula` is at most `most` in each repeat of `scope`, and accounts for the loops up to `inner`.
    let bounded = |formula: &Formula, most: i128, inner: usize, scope: usize| {
        let others = model
            .around(id)
            .filter(|&other| !model.encloses(other, inner) && !is_counted_by(other, formula));
        (is_counted_by(id, formula) && scope != id && model.encloses(inner, id)).then(|| {
            others.fold(most.saturating_mul(most_repeats(model, scope)), |total, other| {
                total.saturating_mul(model.loops[other].counts.most)
            })
        })
    };
    if id == ROOT {
        return 1;
    }
    let sums = model.sums.iter().filter_map(|sum| {
        let total = &model.variables[sum.total];
        let is_own = model.variables[sum.owner].scope == id
            && model.range_of(&sum.term).least > 0
            && total.scope != id;
        let own = is_own.then(|| total.range.most.saturating_mul(most_repeats(model, total.scope)));
        own.or_else(|| {
            bounded(&sum.term, total.range.most, model.variables[sum.owner].scope, total.scope)
        })
    });
    let products = model
        .variables
        .iter()
        .flat_map(|variable| {
            variable.rules().filter_map(move |rule| Some((variable.scope, rule.only()?)))
        })
        .filter_map(|(scope, only)| {
            let (product, most) = if only.relation.rises() {
                (&only.left, &only.right)
            } else {
                (&only.right, &only.left)
            };
            let is_product = matches!(product, Expr::Binary(Binary::Multiply, ..))
                && only.relation != Relation::Differs;
            is_product.then(|| bounded(product, model.range_of(most).most, scope, scope))?
        });
    let alone =
        most_repeats(model, model.loops[id].parent).saturating_mul(model.loops[id].counts.most);
    sums.chain(products).fold(alone, i128::min)
}

/// The least that the loops behind a variable, in its block, add to the input.
fn least_behind(
    state: &State,
    slot: Slot,
    range: Interval,
    measure: &impl Fn(&Variable) -> i128,
) -> i128 {
    let (model, variable) = (state.model, &state.model.variables[slot]);
    let leaf = |leaf: &Leaf| match *leaf {
        Leaf::Current(own) if own == slot => Some(range),
        Leaf::Current(own)
            if model.variables[own].position < variable.position
                && model.encloses(model.variables[own].scope, variable.scope) =>
        {
            state.range(leaf)
        }
        _ => Some(model.range(leaf)),
    };
    least_within(model, variable.scope, variable.position, &leaf, measure)
}

/// The least that one repeat of a loop has behind `position`.
pub(super) fn least_within(
    model: &Model,
    id: usize,
    position: usize,
    leaf: &impl Fn(&Leaf) -> Option<Interval>,
    measure: &impl Fn(&Variable) -> i128,
) -> i128 {
    let repeated = |id: usize| {
        let count = model.loops[id].count.range(leaf).map_or(0, |count| count.least.max(0));
        count.saturating_mul(least_within(model, id, position, leaf, measure))
    };
    let item = |item: &Item| match *item {
        Item::Value(slot) | Item::OneOf(slot, _) if model.variables[slot].position <= position => 0,
        Item::Value(slot) if model.variables[slot].scope != id => {
            repeated(model.variables[slot].scope)
        }
        Item::Value(slot) | Item::OneOf(slot, _) => measure(&model.variables[slot]),
        Item::Repeat(inner) if model.loops[inner].position > position => repeated(inner),
        _ => 0,
    };
    model.loops[id].body.iter().map(item).fold(0, i128::saturating_add)
}

/// The part of a count's range that keeps what follows within `budget`.
pub(super) fn within(
    state: &State,
    slot: Slot,
    range: Interval,
    budget: i128,
    measure: &impl Fn(&Variable) -> i128,
) -> Interval {
    shave(range, |part| least_behind(state, slot, part, measure) <= budget)
}

pub(super) fn within_bytes(state: &State, slot: Slot, range: Interval, written: usize) -> Interval {
    let kept = within(state, slot, range, REDUCED_BYTES.saturating_sub(written) as i128, &width);
    if kept.is_empty() { Interval::point(range.least) } else { kept }
}
