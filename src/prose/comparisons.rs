//! Joins terms and the signs between them into formulas.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Piece;
use super::skeleton::{Skeleton, class, regex};

const RELATIONS: [char; 7] = ['≤', '≥', '≠', '<', '>', '=', '∈'];

pub(super) fn join(skeleton: &mut Skeleton) {
    static CHAIN: LazyLock<Regex> = LazyLock::new(|| {
        let list = format!("{0}(?: ?, ?{0})*", class("nkqrt"));
        regex(&format!("{list}(?: ?[≤≥≠<>=∈] ?(?:{list}|…))+"))
    });
    let text = skeleton.text.clone();
    if text.contains(RELATIONS) {
        let joined = CHAIN.replace_all(&text, |found: &regex_lite::Captures| {
            let parts = split(skeleton, &found[0]).into_iter();
            let held = parts.map(|part| match part.contains(RELATIONS) {
                true => skeleton.hold(Piece::Formula(skeleton.spell(part.trim()))).to_string(),
                false => part,
            });
            Vec::from_iter(held).join(",")
        });
        skeleton.text = joined.into_owned();
    }
}

/// Cuts at the commas that part no names of one list, as in `1 ≤ N ≤ 9, M` and `t = 1, x ≤ N`.
fn split(skeleton: &Skeleton, chain: &str) -> Vec<String> {
    let is_listable = |end: Option<char>| match end.and_then(|end| skeleton.piece(end)) {
        Some(Piece::Amount(amount)) => amount.starts_with('|'),
        piece => matches!(piece, Some(Piece::Name(_) | Piece::Row(..))),
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for (comma, _) in chain.match_indices(',') {
        let (before, after) = (chain[start..comma].trim(), chain[comma + 1..].trim());
        let [so_far, ahead] = [before, after].map(|side| Vec::from_iter(side.matches(RELATIONS)));
        let next = after.split(',').next().unwrap_or_default();
        let ends = [before.chars().last(), after.chars().next()].map(is_listable);
        let is_choice = so_far == ["="] && ends == [false; 2] && !next.contains(RELATIONS);
        let is_of_names = before.chars().next().is_some_and(|first| is_listable(Some(first)));
        let is_ended = (so_far.len() > 1 || so_far.len() == 1 && is_of_names) && ahead.is_empty()
            || matches!(so_far.last(), Some(&("=" | "≠")))
            || !so_far.is_empty() && next.contains(['=', '≠', '∈']);
        if !is_choice && (ends != [true; 2] || is_ended) {
            parts.push(before.to_owned());
            start = comma + 1;
        }
    }
    parts.push(chain[start..].to_owned());
    parts
}
