//! Exponents and indices that a copy has put on the line: `105` for 10⁵, and `ai` for aᵢ.

use std::collections::HashSet;

use super::Page;
use crate::format::powers::{self, Source};

/// A story has other numbers than bounds, so there one of these must stand near.
const BOUNDS: &[&str] = &[
    "≤", "≦", "⩽", "≥", "≧", "⩾", "<", "×", "⋅", "+7", "+ 7", "exceed", "most", "than", "up to",
    "between", "이하", "이상", "이내", "미만", "넘", "보다", "최대", "以下", "以上", "未満",
];

pub(super) fn raise_powers(page: &mut Page) {
    if !powers::are_flat(page.prose()) {
        return;
    }
    let sections =
        [(&mut page.story, false), (&mut page.input, true), (&mut page.constraints, true)];
    for (lines, has_only_bounds) in sections {
        for line in lines {
            *line = powers::raise(line, Source::Statement, |at, base, exponent| {
                let from = line[..at].char_indices().rev().take(10).last().map_or(at, |it| it.0);
                let near: String = line[from..].chars().take(20).collect();
                if !has_only_bounds && !BOUNDS.iter().any(|word| near.contains(word)) {
                    return None;
                }
                let raised = (format!("{base}{exponent}"), format!("{base}^{exponent}"));
                if !page.raised.contains(&raised) {
                    page.raised.push(raised);
                }
                Some(format!("{base}^{{{exponent}}}"))
            });
        }
    }
}

/// A name has indices if the page lists it as `a1, a2`, or bounds it as `≤ ai`.
pub(super) fn lower_indices(page: &mut Page) {
    let mut bases = HashSet::new();
    for line in page.prose() {
        let pieces = pieces(line);
        for (at, piece) in pieces.iter().enumerate() {
            let beside = |other: usize| pieces.get(other).copied().unwrap_or_default();
            let is_listed = |base: &&str| beside(at + 2).strip_prefix(*base) == Some("2");
            let is_bounded = |base: &&str| {
                base.len() == 1
                    && [at.wrapping_sub(1), at + 1]
                        .iter()
                        .any(|&it| beside(it).contains(['≤', '<']))
            };
            let base = (piece.strip_suffix('1').filter(is_listed))
                .or_else(|| piece.trim_end_matches('j').strip_suffix('i').filter(is_bounded));
            let is_name = |base: &&str| base.ends_with(|last: char| last.is_ascii_alphabetic());
            bases.extend(base.filter(is_name).map(String::from));
        }
    }
    for line in [&mut page.story, &mut page.input, &mut page.constraints].into_iter().flatten() {
        let mut lowered = String::new();
        let mut before = "";
        for piece in pieces(line) {
            // "an" is a word, except at the end of a list.
            let ends_list = before.contains(['…', '⋯']) || before.contains("...");
            let is_index = |index: &str| {
                matches!(index, "i" | "j" | "ij")
                    || (index.len() == 1 && ends_list)
                    || index.bytes().all(|byte| byte.is_ascii_digit())
            };
            let cut = (piece.len().saturating_sub(2)..piece.len())
                .filter_map(|at| piece.split_at_checked(at))
                .find(|(base, index)| bases.contains(*base) && is_index(index));
            match cut {
                Some((base, index)) if !before.ends_with(['`', '"', '\'', '\\', '{', '_']) => {
                    lowered.extend([base, "_{", index, "}"]);
                }
                _ => lowered += piece,
            }
            before = piece;
        }
        *line = lowered;
    }
}

/// The runs of letters and digits, and those between them.
fn pieces(line: &str) -> Vec<&str> {
    let runs =
        line.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric());
    runs.filter_map(|run| str::from_utf8(run).ok()).collect()
}
