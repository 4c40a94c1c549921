//! Finds the loop that `A_1 A_2 ... A_N` stands for, within a line or over lines.
//!
//! The groups on both sides of the dots are laid over each other. Where they differ, as `2` and `N`
//! do, stands the index. Neighbours that fit the same template belong to the loop too.

use super::{Atom, Name, Term};
use crate::format::MAX_DEPTH;
use crate::format::error::{Blamed, Defect};
use crate::format::expr::Expr;

const MAX_GROUP: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub content: Content,
    /// Whether a blank comes before it.
    pub spaced: bool,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Value(Name),
    Literal(String),
    Dots,
    Line(Vec<Node>),
    /// Its index is `Atom::Index(level)`, and the level exceeds that of any loop within.
    Loop {
        level: usize,
        first: Term,
        last: Term,
        body: Vec<Node>,
        gap: Gap,
    },
    Block(Header, Vec<Node>),
}

/// What stands between the repeats of a loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    Space,
    Nothing,
    /// `A_1...A_N` does not show it.
    Unclear,
}

#[derive(Clone, Debug)]
pub(super) enum Header {
    Times(Term),
    OneOf(Term),
    Until(Option<String>),
}

/// Replaces all dots by loops, the inner ones first.
pub(super) fn fold(mut nodes: Vec<Node>) -> Result<Vec<Node>, Blamed> {
    let is_dots = |node: &Node| matches!(node.content, Content::Dots);
    nodes.dedup_by(|next, node| is_dots(next) && is_dots(node));
    for _ in 0..MAX_DEPTH {
        let mut at = 0;
        while at < nodes.len() {
            let found = is_dots(&nodes[at])
                .then(|| (1..=MAX_GROUP).find_map(|size| find_loop(&nodes, at, size)));
            if let Some((range, node)) = found.flatten() {
                at = range.start;
                nodes.splice(range, [node]);
            }
            at += 1;
        }
        if !nodes.iter().any(is_dots) {
            break;
        }
    }
    match nodes.iter().find(|node| is_dots(node)) {
        Some(dots) => Err(Defect::LooseDots.at(dots.line)),
        None => Ok(nodes),
    }
}

fn find_loop(nodes: &[Node], dots: usize, size: usize) -> Option<(std::ops::Range<usize>, Node)> {
    let (mut start, mut end) = (dots.checked_sub(size)?, dots + 1 + size);
    let (before, after) = (&nodes[start..dots], nodes.get(dots + 1..end)?);
    let level = 1 + height(before).max(height(after));
    let mut ends = None;
    let body = overlay(before, after, &mut |one, other| generalise(one, other, level, &mut ends))?;
    let (mut first, mut last) = ends?;

    let fits = |group: Option<&[Node]>, index: Term| {
        let filled = |term: &Term| {
            term.substitute(&|atom| (*atom == Atom::Index(level)).then(|| index.clone()))
        };
        group
            .and_then(|group| {
                overlay(&body, group, &mut |own, given| {
                    (filled(own) == *given).then(|| own.clone())
                })
            })
            .is_some()
    };
    while fits(start.checked_sub(size).map(|from| &nodes[from..start]), (first - 1).into()) {
        (start, first) = (start - size, first - 1);
    }
    while fits(nodes.get(end..end + size), last.clone().plus(1)) {
        (end, last) = (end + size, last.plus(1));
    }
    let gap = match (
        start + size < dots,
        nodes[start + size].spaced || (start + size == dots && after[0].spaced),
    ) {
        (_, true) => Gap::Space,
        (true, false) => Gap::Nothing,
        (false, false) => Gap::Unclear,
    };
    let content = Content::Loop { level, first: first.into(), last, body, gap };
    Some((start..end, Node { content, ..nodes[start] }))
}

fn height(nodes: &[Node]) -> usize {
    let own = |node: &Node| match &node.content {
        Content::Loop { level, .. } => *level,
        Content::Line(nodes) => height(nodes),
        _ => 0,
    };
    nodes.iter().map(own).max().unwrap_or(0)
}

/// What `one` and `other` have in common. `ends` are the two values of the index.
fn generalise(
    one: &Term,
    other: &Term,
    level: usize,
    ends: &mut Option<(i64, Term)>,
) -> Option<Term> {
    if one == other {
        return Some(one.clone());
    }
    if let Some(number) = one.small() {
        let (first, last) = ends.get_or_insert_with(|| (number, other.clone()));
        let offset = number - *first;
        return (last.clone().plus(offset) == *other)
            .then(|| Expr::Leaf(Atom::Index(level)).plus(offset));
    }
    match (one, other) {
        (Expr::Leaf(Atom::Name(one)), Expr::Leaf(Atom::Name(other))) => Some(
            overlay_names(one, other, &mut |one, other| generalise(one, other, level, ends))?
                .term(),
        ),
        (Expr::Binary(operator, a, b), Expr::Binary(same, c, d)) if operator == same => {
            Some(generalise(a, c, level, ends)?.with(*operator, generalise(b, d, level, ends)?))
        }
        _ => None,
    }
}

type Merge<'a> = dyn FnMut(&Term, &Term) -> Option<Term> + 'a;

fn overlay_names(one: &Name, other: &Name, merge: &mut Merge) -> Option<Name> {
    (one.base == other.base && one.indices.len() == other.indices.len()).then_some(())?;
    let indices = one.indices.iter().zip(&other.indices).map(|(one, other)| merge(one, other));
    Some(Name { base: one.base.clone(), indices: indices.collect::<Option<_>>()? })
}

/// The nodes of the same shape as both, whose terms `merge` makes of theirs.
fn overlay(one: &[Node], other: &[Node], merge: &mut Merge) -> Option<Vec<Node>> {
    (one.len() == other.len()).then_some(())?;
    let node = |(one, other): (&Node, &Node)| {
        let content = match (&one.content, &other.content) {
            (Content::Value(one), Content::Value(other)) => {
                Content::Value(overlay_names(one, other, merge)?)
            }
            (Content::Literal(one), Content::Literal(other)) if one == other => {
                Content::Literal(one.clone())
            }
            (Content::Line(one), Content::Line(other)) => {
                let (one, other) = (as_row(one, other), as_row(other, one));
                Content::Line(overlay(&one, &other, merge)?)
            }
            (
                Content::Loop { level, first, last, body, gap },
                Content::Loop { first: other_first, last: other_last, body: other_body, .. },
            ) => {
                let body = overlay(body, other_body, merge)?;
                let (first, last) = (merge(first, other_first)?, merge(last, other_last)?);
                Content::Loop { level: *level, first, last, body, gap: *gap }
            }
            _ => return None,
        };
        Some(Node { content, ..*one })
    };
    one.iter().zip(other).map(node).collect()
}

/// The short lines of a triangle have no dots: `A_{2,1} A_{2,2}` is a row if `model` is one.
fn as_row(line: &[Node], model: &[Node]) -> Vec<Node> {
    let row = || {
        let [Node { content: Content::Loop { level, gap, .. }, .. }] = model else { return None };
        let names = line
            .iter()
            .map(|node| if let Content::Value(name) = &node.content { Some(name) } else { None });
        let names: Vec<&Name> = names.collect::<Option<_>>()?;
        let (first, outer) = names.first()?.indices.split_last()?;
        let ending =
            |index: Term| Name { base: names[0].base.clone(), indices: [outer, &[index]].concat() };
        (0..)
            .zip(&names)
            .all(|(nth, name)| **name == ending(first.clone().plus(nth)))
            .then_some(())?;
        let body = vec![Node {
            content: Content::Value(ending(Expr::Leaf(Atom::Index(*level)))),
            ..line[0]
        }];
        let last = first.clone().plus(names.len() as i64 - 1);
        Some(Node {
            content: Content::Loop { level: *level, first: first.clone(), last, body, gap: *gap },
            ..line[0]
        })
    };
    row().map_or_else(|| line.to_vec(), |row| vec![row])
}
