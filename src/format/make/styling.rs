//! Which style each variable has in one input.

use super::Family;
use super::tree::Tree;
use crate::choices::Rng;
use crate::choices::Style::{self, *};
use crate::format::expr::Relation;
use crate::format::model::{Datum, Model, Slot};
use crate::format::syntax::ROOT;

const SMALL: &[Style] =
    &[Near(1), Near(2), Near(3), Near(3), Near(5), Near(5), Near(10), Near(10), Near(20), Echo];
const ANY: &[Style] = &[
    Near(2),
    Near(5),
    Near(10),
    Near(30),
    Near(100),
    Near(1000),
    Even,
    Even,
    Even,
    AnyScale,
    AnyScale,
    Top(0),
    Top(3),
    Top(20),
    Bottom(3),
    Edge,
    Echo,
    Echo,
    Power,
    Digits,
    Mixed,
];
const EDGES: &[Style] = &[Top(0), Top(0), Top(1), Bottom(0), Bottom(1), Edge, Edge, Near(1)];
/// How many repeats of `until` stand for "many", as nothing bounds them.
const MANY_REPEATS: u32 = 1000;

pub(super) struct Styling {
    pub manners: Vec<Manner>,
    pub tree: Option<Tree>,
    /// Whether the terms of a bounded sum share it, rather than the first taking all.
    pub shares: bool,
    /// Whether strings follow their style alone, and take no form such as a palindrome's.
    pub is_plain: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub style: Style,
    /// How many different values it keeps to.
    pub pool: Option<usize>,
    /// The order that a row is sorted in.
    pub trend: Option<Relation>,
    /// Whether each value is one more than the one before it.
    pub counts_up: bool,
}

impl From<Style> for Manner {
    fn from(style: Style) -> Self {
        Self { style, pool: None, trend: None, counts_up: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The number of test cases.
    Cases,
    /// Any other count, or the number of things that other values name.
    Size,
    Scalar,
    Item,
}

fn role(model: &Model, slot: Slot) -> Role {
    let variable = &model.variables[slot];
    let is_named = || {
        model.variables.iter().any(|other| other.points_at.is_some_and(|(count, _)| count == slot))
    };
    if model.loops.iter().any(|own| {
        own.is_case && own.parent == ROOT && own.counter().is_some_and(|(count, _)| count == slot)
    }) {
        Role::Cases
    } else if variable.is_size
        || matches!(variable.kind, Datum::Length(_))
        || variable.enlarges
        || (variable.range.most <= 1_000_000 && is_named())
    {
        Role::Size
    } else if model.home(slot) == ROOT || model.loops[model.home(slot)].is_case {
        Role::Scalar
    } else {
        Role::Item
    }
}

impl Styling {
    /// Later attempts give way more and more, as the earlier ones came to nothing.
    pub(super) fn new(
        model: &Model,
        family: Family,
        index: u64,
        attempt: u32,
        rng: &mut Rng,
    ) -> Self {
        let (styles, sizes): (&[Style], &[u32]) = match family {
            Family::Limits => return Self::large(model, index, attempt, rng),
            _ if attempt >= 20 => (ANY, &[1, 2, 3, 5, 8, 30, 200]),
            Family::Small => (SMALL, &[2, 3, 3, 4, 5, 6]),
            Family::Edges => (EDGES, &[1, 2, 3, 5]),
            // The first ones stay small, as a search that is cut short runs only those.
            Family::Random if index % 25 == 24 => (ANY, &[50, 100, 300, 1000]),
            Family::Random => (ANY, &[2, 3, 4, 5, 6, 8, 8, 10, 12, 16, 24]),
        };
        let reach = rng.pick(sizes);
        let common = rng.one_in(2).then(|| rng.pick(styles));
        let mut manner = |slot| match role(model, slot) {
            Role::Cases => Near(rng.pick(&[0, 2, 4])).into(),
            Role::Size
                if !model.variables[slot].is_size
                    && family != Family::Small
                    && rng.one_in(6)
                    && !model.variables[slot].enlarges =>
            {
                rng.pick(styles).into()
            }
            Role::Size => Near(reach).into(),
            _ => {
                let style = common.filter(|_| !rng.one_in(6)).unwrap_or_else(|| rng.pick(styles));
                Self::manner(model, slot, style, rng)
            }
        };
        let manners = (0..model.variables.len()).map(&mut manner).collect();
        Self { manners, tree: None, shares: rng.one_in(2), is_plain: false }
    }

    fn manner(model: &Model, slot: Slot, style: Style, rng: &mut Rng) -> Manner {
        let variable = &model.variables[slot];
        // An index or a type of query that keeps to one end would leave the rest untried.
        let is_choice = variable.points_at.is_some()
            || matches!(variable.kind, Datum::Word(_))
            || variable.range.most.saturating_sub(variable.range.least) < 4;
        let style = if is_choice && !rng.one_in(4) { Even } else { style };
        let pool = rng.one_in(6).then(|| 1 + rng.index(3));
        let trend = rng.one_in(8).then(|| rng.pick(&[Relation::AtMost, Relation::AtLeast]));
        Manner { pool, trend, ..style.into() }
    }

    fn large(model: &Model, index: u64, attempt: u32, rng: &mut Rng) -> Self {
        let mut listed = at_the_limits(model);
        let is_listed = index < listed.len() as u64;
        let mut styling = listed.swap_remove((index % listed.len() as u64) as usize);
        for (slot, manner) in styling.manners.iter_mut().enumerate() {
            match role(model, slot) {
                Role::Cases | Role::Size
                    if attempt >= 3 && manner.style == Top(0) && !rng.one_in(3) =>
                {
                    manner.style = Fraction(1 << (attempt - 2).min(30));
                }
                Role::Cases | Role::Size => {}
                _ if attempt % 2 == 1 => *manner = Even.into(),
                _ if attempt > 0 || !is_listed => {
                    *manner = Self::manner(model, slot, rng.pick(ANY), rng)
                }
                _ => {}
            }
        }
        styling.tree = styling.tree.filter(|_| is_listed);
        styling.is_plain = is_listed;
        styling
    }
}

/// The inputs with every size at its limit, the most telling first, and then each limit alone.
pub(super) fn at_the_limits(model: &Model) -> Vec<Styling> {
    let roles: Vec<Role> = (0..model.variables.len()).map(|slot| role(model, slot)).collect();
    let is_open = |slot: Slot| matches!(model.variables[slot].kind, Datum::Repeats);
    // Where the test cases share a total, the hardest input has only one.
    let shares =
        model.sums.iter().any(|sum| model.loops[sum.outer].is_case) || super::is_too_large(model);
    let styling = |scalar: Style, item: Manner, tree| {
        let manner = |role: &Role| match role {
            Role::Cases if shares => Bottom(0).into(),
            Role::Cases | Role::Size => Top(0).into(),
            Role::Scalar => scalar.into(),
            Role::Item => item,
        };
        Styling {
            manners: roles.iter().map(manner).collect(),
            tree: Some(tree),
            shares: true,
            is_plain: true,
        }
    };
    let changed = |slots: &[Slot], style: Style, mut styling: Styling| {
        slots.iter().for_each(|&slot| styling.manners[slot] = style.into());
        styling
    };
    let of = |wanted| {
        (0..roles.len())
            .filter(|&slot| {
                roles[slot] == wanted
                    && !model.is_settled(slot)
                    && model.variables[slot].range.value().is_none()
            })
            .collect::<Vec<_>>()
    };
    let (cases, sizes, scalars) = (of(Role::Cases), of(Role::Size), of(Role::Scalar));
    let random = || styling(Even, Even.into(), Tree::Random);
    let sorted = |trend| Manner { trend: Some(trend), ..Even.into() };

    let mut all = vec![
        styling(Top(0), Even.into(), Tree::Random),
        styling(Top(0), Top(0).into(), Tree::Path),
    ];
    if roles.contains(&Role::Item) {
        all.push(styling(Even, sorted(Relation::AtMost), Tree::Star));
    } else {
        all.remove(0);
    }
    if !cases.is_empty() && shares {
        let many = if is_open(cases[0]) { Near(MANY_REPEATS) } else { Top(0) };
        all.push(changed(
            &cases,
            many,
            changed(&sizes, if is_open(cases[0]) { Near(3) } else { Top(0) }, random()),
        ));
    }
    if roles.contains(&Role::Item) {
        // The first of each line is low and the rest are high, so that intervals are wide.
        let firsts: Vec<Slot> = of(Role::Item)
            .into_iter()
            .filter(|&slot| {
                model.variables[slot + 1..].first().is_some_and(|next| {
                    next.scope == model.variables[slot].scope
                        && next
                            .varying
                            .iter()
                            .any(|rule| rule.limit(slot + 1, Relation::AtLeast).is_some())
                })
            })
            .collect();
        all.extend([
            styling(Top(0), Bottom(0).into(), Tree::Caterpillar),
            styling(Even, sorted(Relation::AtLeast), Tree::Deep),
            changed(&firsts, Bottom(9), styling(Bottom(0), Top(9).into(), Tree::Binary)),
            Styling { shares: false, ..styling(Fraction(2), Edge.into(), Tree::Random) },
            styling(Near(10), Near(2).into(), Tree::Path),
            styling(Even, Manner { counts_up: true, ..Bottom(0).into() }, Tree::Star),
        ]);
    }
    if sizes.len() > 1 {
        all.push(changed(&sizes[..1], Root, random()));
        all.extend(sizes.iter().take(4).map(|&slot| changed(&[slot], Near(1), random())));
    }
    let lowest = || styling(Bottom(0), Even.into(), Tree::Random);
    all.extend(
        scalars
            .iter()
            .take(4)
            .filter(|_| scalars.len() > 1)
            .map(|&slot| changed(&[slot], Top(0), lowest())),
    );
    all.extend([styling(Top(9), Top(1000).into(), Tree::Deep), lowest()]);
    all
}
