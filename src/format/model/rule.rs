//! Compiled constraints, and how one narrows the range of a value that is still to be chosen.

use dashu_int::IBig;

use super::{Interval, Slot};
use crate::format::expr::{Binary, Expr, Relation, Unary};

pub(in crate::format) type Formula = Expr<Leaf>;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::format) enum Leaf {
    /// The latest value of a variable.
    Current(Slot),
    /// The index of a loop.
    Index(usize),
    /// A value found by its index in each of these loops. `every`: the rule meets each value in turn.
    At { slot: Slot, indices: Vec<(usize, Formula)>, every: bool },
    /// The least or the largest value so far.
    Extreme { slot: Slot, tracker: usize, largest: bool },
    /// A later value, of which only the range is known.
    Anywhere(Interval),
}

/// At least one of the comparisons holds. Where a value that it names does not exist, it asks nothing.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::format) struct Rule {
    pub any: Vec<Comparison>,
    /// The constraint that it comes from.
    pub claim: usize,
    /// It follows from others, and only serves to keep clear of dead ends.
    pub is_implied: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::format) struct Comparison {
    pub left: Formula,
    pub relation: Relation,
    pub right: Formula,
}

/// What is known of the leaves, while those that `is_open` picks stand for one unknown value.
pub(in crate::format) struct Known<O, R> {
    pub is_open: O,
    pub range: R,
}

impl Leaf {
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::Current(slot) | Self::At { slot, .. } | Self::Extreme { slot, .. } => Some(*slot),
            Self::Index(_) | Self::Anywhere(_) => None,
        }
    }

    /// Whether what a rule says of it holds for all values of `slot`.
    pub fn covers(&self, slot: Slot) -> bool {
        self.slot() == Some(slot) && !matches!(self, Self::At { every: false, .. })
    }
}

impl Formula {
    pub fn current(slot: Slot) -> Self {
        Self::Leaf(Leaf::Current(slot))
    }

    /// None if a value that it names does not exist.
    pub fn range(&self, leaf: &impl Fn(&Leaf) -> Option<Interval>) -> Option<Interval> {
        Some(match self {
            Self::Number(number) => Interval::around(number),
            Self::Leaf(own) => leaf(own)?,
            Self::Unary(operator, inner) => inner.range(leaf)?.under(*operator),
            Self::Binary(operator, left, right) => {
                left.range(leaf)?.with(*operator, right.range(leaf)?)
            }
        })
    }

    /// By how much it exceeds `other`, if that is always the same.
    pub fn excess(&self, other: &Self) -> Option<i64> {
        let ((base, offset), (other_base, other_offset)) = (self.split(), other.split());
        let of_numbers = || Some(self.small()? - other.small()?);
        (base == other_base).then_some(offset - other_offset).or_else(of_numbers)
    }
}

impl Comparison {
    pub fn new(left: Formula, relation: Relation, right: Formula) -> Self {
        Self { left, relation, right }
    }

    pub fn map(&self, replace: impl Fn(&Leaf) -> Formula) -> Self {
        Self::new(self.left.map(&replace), self.relation, self.right.map(&replace))
    }

    /// As `slot relation bound`, with no strict relation, if the variable stands alone on one side.
    pub fn bound(&self, slot: Slot) -> Option<(Relation, Formula)> {
        let sides = [
            (&self.left, self.relation, &self.right),
            (&self.right, self.relation.mirrored(), &self.left),
        ];
        let (own, relation, other) = sides
            .into_iter()
            .find(|(own, ..)| own.split().0.leaf() == Some(&Leaf::Current(slot)))?;
        let (relation, gap) = match relation {
            Relation::Less => (Relation::AtMost, -1),
            Relation::Greater => (Relation::AtLeast, 1),
            _ => (relation, 0),
        };
        (!other.has(&|leaf| *leaf == Leaf::Current(slot)))
            .then(|| (relation, other.clone().plus(gap - own.split().1)))
    }

    pub fn holds_exactly(&self, value: &impl Fn(&Leaf) -> Option<IBig>) -> bool {
        let sides = self.left.exact(value).zip(self.right.exact(value));
        sides.is_some_and(|(left, right)| self.relation.holds(&left, &right))
    }

    /// Some(true) too where a value does not exist; None if the ranges leave it open.
    pub fn truth(&self, leaf: &impl Fn(&Leaf) -> Option<Interval>) -> Option<bool> {
        match self.left.range(leaf).zip(self.right.range(leaf)) {
            Some((left, right)) => left.compare(self.relation, right),
            None => Some(true),
        }
    }
}

impl Rule {
    pub fn leaves(&self) -> Vec<&Leaf> {
        self.any.iter().flat_map(|one| [one.left.leaves(), one.right.leaves()].concat()).collect()
    }

    pub fn only(&self) -> Option<&Comparison> {
        if let [only] = &self.any[..] { Some(only) } else { None }
    }

    /// What it makes the variable be at most, or at least, if it says just that.
    pub fn limit(&self, slot: Slot, side: Relation) -> Option<Formula> {
        let (relation, bound) = self.only()?.bound(slot)?;
        (relation == side || relation == Relation::Equal).then_some(bound)
    }
}

impl<O: Fn(&Leaf) -> bool, R: Fn(&Leaf) -> Option<Interval>> Known<O, R> {
    fn with(&self, open: Interval) -> impl Fn(&Leaf) -> Option<Interval> {
        move |leaf| if (self.is_open)(leaf) { Some(open) } else { (self.range)(leaf) }
    }

    /// Whether the rule holds for every value in `range`.
    pub fn settles(&self, rule: &Rule, range: Interval) -> bool {
        rule.any.iter().any(|comparison| comparison.truth(&self.with(range)) == Some(true))
    }

    /// `range` without those values at its ends that break the rule.
    pub fn narrow(&self, rule: &Rule, range: Interval) -> Interval {
        if range.is_empty() {
            return range;
        }
        let parts = rule.any.iter().map(|comparison| self.narrow_by(comparison, range));
        parts.fold(Interval::EMPTY, Interval::hull)
    }

    fn narrow_by(&self, comparison: &Comparison, range: Interval) -> Interval {
        let Comparison { left, relation, right } = comparison;
        let (own, relation, other) = match (left.has(&self.is_open), right.has(&self.is_open)) {
            (true, false) if *relation != Relation::Differs => (left, *relation, right),
            (false, true) if *relation != Relation::Differs => (right, relation.mirrored(), left),
            _ => return shave(range, |part| comparison.truth(&self.with(part)) != Some(false)),
        };
        other.range(&self.range).map_or(range, |other| self.aim(own, other.allows(relation), range))
    }

    /// `range` without those values at its ends for which `formula` misses `target`.
    pub fn aim(&self, formula: &Formula, target: Interval, range: Interval) -> Interval {
        let closed =
            |part: &Formula| if part.has(&self.is_open) { None } else { part.range(&self.range) };
        let inner = match formula {
            Expr::Leaf(leaf) if (self.is_open)(leaf) => return range.meet(target),
            Expr::Unary(Unary::Negate, inner) => Some((inner, target.negated())),
            Expr::Binary(Binary::Add, left, right) => (closed(right)
                .map(|right| (left, target.minus(right))))
            .or_else(|| Some((right, target.minus(closed(left)?)))),
            Expr::Binary(Binary::Subtract, left, right) => (closed(right)
                .map(|right| (left, target.plus(right))))
            .or_else(|| Some((right, closed(left)?.minus(target)))),
            _ => None,
        };
        match inner {
            Some((inner, target)) => self.aim(inner, target, range),
            None => shave(range, |part| {
                formula.range(&self.with(part)).is_none_or(|own| !own.meet(target).is_empty())
            }),
        }
    }
}

/// How these rules have the first of two variables stand to the second.
pub(in crate::format) fn relation_between<'r>(
    [from, to]: [Slot; 2],
    rules: impl Iterator<Item = &'r Rule>,
) -> Option<Relation> {
    let relations = rules.filter_map(|rule| {
        let only = rule.only()?;
        let sides = [only.left.leaf()?.slot()?, only.right.leaf()?.slot()?];
        (sides == [from, to])
            .then_some(only.relation)
            .or((sides == [to, from]).then(|| only.relation.mirrored()))
    });
    relations.reduce(|one, other| match (one, other) {
        (Relation::Differs, order) | (order, Relation::Differs) if order.is_order() => {
            if order.rises() { Relation::Less } else { Relation::Greater }
        }
        _ => one,
    })
}

/// Cuts from both ends of `range` the longest parts that `is_possible` rules out.
pub(in crate::format) fn shave(
    range: Interval,
    is_possible: impl Fn(Interval) -> bool,
) -> Interval {
    if range.is_empty() || !is_possible(range) {
        return Interval::EMPTY;
    }
    let least = first_possible(range, &is_possible);
    let mirrored = Interval { least, ..range }.negated();
    Interval::new(least, -first_possible(mirrored, &|part: Interval| is_possible(part.negated())))
}

fn first_possible(range: Interval, is_possible: &impl Fn(Interval) -> bool) -> i128 {
    let reaches = |end| is_possible(Interval::new(range.least, end));
    if let Some(near) = (range.least..range.most).take(2).find(|&end| reaches(end)) {
        return near;
    }
    let (mut low, mut high) = (range.least, range.most);
    while low < high {
        let middle = low + (high - low) / 2;
        (low, high) = if reaches(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}
