//! Text around nodes that lie within one another.

use std::cmp::Reverse;
use std::ops::Range;

use crate::syntax::rewrite::Edit;
use crate::syntax::tree::Node;

#[derive(Clone)]
pub(super) struct Wrap {
    pub range: Range<usize>,
    before: String,
    after: String,
}

impl Wrap {
    pub(super) fn new(node: Node, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { range: node.range(), before: before.into(), after: after.into() }
    }

    /// Further statements around `node`, between braces where only one may stand.
    pub(super) fn statement(node: Node, before: &str, after: &str) -> Self {
        match node.is_in_a_row() {
            true => Self::new(node, before, after),
            false => Self::new(node, format!("{{ {before}"), format!("{after} }}")),
        }
    }
}

/// Of two around the same node, the first is the outer one.
pub(super) fn edits(wraps: &[Wrap]) -> Vec<Edit> {
    let mut outermost_first = Vec::from_iter(wraps);
    outermost_first.sort_by_key(|wrap| Reverse(wrap.range.len()));
    let insertion = |at: usize, text: &String| Edit { range: at..at, text: text.clone(), line: 0 };
    // Edits at one place keep their order, and there all that ends comes before all that begins.
    let ends = outermost_first.iter().rev().map(|wrap| insertion(wrap.range.end, &wrap.after));
    ends.chain(outermost_first.iter().map(|wrap| insertion(wrap.range.start, &wrap.before)))
        .collect()
}
