//! `array-too-small`.

use std::ops::Range;

use super::{Cause, Evidence, Investigation};
use crate::engine::code::{Code, Edit, Kind, Token};
use crate::engine::crash::mentions;
use crate::engine::diagnose::AlarmKind;
use crate::engine::error::Result;
use crate::run::SourceLanguage;

const INDEX_ERRORS: [&str; 4] =
    ["IndexError", "IndexOutOfBounds", "index out of bounds", "std::out_of_range"];

const MOST_ROOM: usize = 4_000_000;

impl Investigation<'_> {
    pub(in crate::engine::diagnose) fn array_too_small(&self) -> Result<Option<Cause>> {
        let is_named =
            self.is_outside_an_array() || mentions(&self.failure.run.errors, &INDEX_ERRORS);
        let Some(code) = self.code.as_ref().filter(|_| is_named) else { return Ok(None) };
        // An overrun can go far before it shows, so the room must follow the input.
        let numbers = self
            .failure
            .input
            .split_ascii_whitespace()
            .map(|token| token.parse().unwrap_or(token.len()));
        let (count, largest) = numbers.fold((0, 0), |(count, largest), number| {
            (count + 1, if number <= MOST_ROOM { number.max(largest) } else { largest })
        });
        let mut edits = larger_arrays(code, largest.max(count).min(MOST_ROOM) + 64);
        // The array that the faulty line names is the likeliest.
        let faulty = self
            .crash_line()
            .or(self.alarm.as_ref().and_then(|alarm| Some(alarm.line.as_ref()?.0)));
        let shares_a_name = |edit: &Edit| {
            let names = |line| {
                code.tokens
                    .iter()
                    .filter(move |token| token.kind == Kind::Name && Some(token.line) == line)
            };
            let declared =
                names(Some(code.line_number(edit))).rfind(|token| token.start < edit.0.start);
            declared.is_some_and(|declared| names(faulty).any(|token| token.text == declared.text))
        };
        edits.sort_by_key(|edit| !shares_a_name(edit));
        if let Some(edit) = self.first_cure(&[], &edits, code)? {
            return Ok(Some(Evidence::LargerArrayPasses.at(code.line_number(edit))));
        }
        // The size may also be spelled out in the loop that fills the array.
        if let Some(first) = edits.first()
            && self.edits_cure(&wherever_it_stands(first, code))?
        {
            return Ok(Some(Evidence::LargerArrayPasses.at(code.line_number(first))));
        }
        // A table could not take so much room on every side.
        let cured = edits.len() > 1
            && (self.edits_cure(&larger_arrays(code, 64))? || self.edits_cure(&edits)?);
        Ok(cured.then(|| Evidence::LargerArrayPasses.at(None)))
    }

    pub(in crate::engine::diagnose) fn is_outside_an_array(&self) -> bool {
        self.alarm.as_ref().is_some_and(|alarm| alarm.kind == AlarmKind::OutsideAnArray)
    }
}

/// For each array's size, an edit that doubles it and adds `room`.
fn larger_arrays(code: &Code, room: usize) -> Vec<Edit> {
    code.edits(|at, token| {
        let to_bracket = || at + 1..code.expression_end(at + 1, |next| next.text == ",");
        let size = match (code.language(), token.text) {
            // `[0] * n`, and `[[] for _ in range(n)]`.
            (SourceLanguage::Python, "*")
                if code.near(at, -1) == "]" && !is_subscript(code, at - 1) =>
            {
                let ends = |next: &Token| {
                    next.line != token.line || ["for", ",", "+", ";"].contains(&next.text)
                };
                at + 1..code.expression_end(at + 1, ends)
            }
            (SourceLanguage::Python, "(")
                if code.near(at, -1) == "range"
                    && code.near(at, -4) == "for"
                    && code.line_of(token).ends_with(']')
                    && !code.line_of(token).contains("input") =>
            {
                to_bracket()
            }
            (SourceLanguage::Java, "[") if is_in_new(code, at) => to_bracket(),
            (SourceLanguage::Rust, ";")
                if code.near(code.expression_end(at + 1, |next| next.text == ";"), 0) == "]" =>
            {
                to_bracket()
            }
            (SourceLanguage::C | SourceLanguage::Cpp, "[")
                if is_in_declarator(code, at) || is_in_new(code, at) =>
            {
                to_bracket()
            }
            (SourceLanguage::Cpp, "(")
                if [">", ">>"].contains(&code.near(at, -2))
                    && code.line_of(token).contains("vector") =>
            {
                to_bracket()
            }
            (SourceLanguage::C | SourceLanguage::Cpp, "(")
                if ["malloc", "calloc"].contains(&code.near(at, -1)) =>
            {
                to_bracket()
            }
            (SourceLanguage::Cpp, "<") if ["array", "bitset"].contains(&code.near(at, -1)) => {
                last_argument(code, at)?
            }
            _ => return None,
        };
        code.wrap(size, |size| format!("(({size}) * 2 + {room})"))
    })
}

/// The same edit of each other number like the one that it changes. Empty if there is no other.
fn wherever_it_stands(Edit(range, larger): &Edit, code: &Code) -> Vec<Edit> {
    let size = &code.source.text[range.clone()];
    let is_alike = |token: &Token| token.text == size && token.integer().is_some_and(|it| it > 2);
    let edits = code.edits(|_, token| is_alike(token).then(|| token.becomes(larger)));
    if edits.len() > 1 { edits } else { Vec::new() }
}

/// Of the template whose arguments open `at` a token.
fn last_argument(code: &Code, at: usize) -> Option<Range<usize>> {
    let (mut depth, mut start) = (0, at + 1);
    for (place, token) in code.tokens.iter().enumerate().skip(at) {
        match token.text {
            "<" => depth += 1,
            ">" | ">>" => depth -= token.text.len() as i32,
            "," if depth == 1 => start = place + 1,
            ";" => break,
            _ => {}
        }
        if depth <= 0 {
            return Some(start..place);
        }
    }
    None
}

/// Where the bracket that closes `at` opens.
fn opening(code: &Code, at: usize) -> usize {
    let mut depth = 0;
    let opens = |&before: &usize| {
        depth += i32::from(code.near(before, 0) == "]") - i32::from(code.near(before, 0) == "[");
        depth == 0
    };
    (0..=at).rev().find(opens).unwrap_or(0)
}

/// The first of the brackets in a chain such as `[a][b]`.
fn first_bracket(code: &Code, at: usize) -> usize {
    if code.near(at, -1) == "]" && at > 0 { first_bracket(code, opening(code, at - 1)) } else { at }
}

fn is_subscript(code: &Code, closing: usize) -> bool {
    let before = opening(code, closing).checked_sub(1).map(|at| code.tokens[at]);
    before.is_some_and(|token| {
        (token.kind == Kind::Name && token.text != "return") || [")", "]"].contains(&token.text)
    })
}

fn is_in_new(code: &Code, at: usize) -> bool {
    let first = first_bracket(code, at);
    [-2, -3].iter().any(|&offset| code.near(first, offset) == "new")
}

/// Whether the name before the bracket follows a type, or a comma in a line that begins with one.
fn is_in_declarator(code: &Code, at: usize) -> bool {
    let is_type = |at: usize| {
        let token = code.tokens[at];
        token.kind == Kind::Name && !["return", "else", "do", "case"].contains(&token.text)
    };
    let Some(before_name) = first_bracket(code, at).checked_sub(2) else { return false };
    let start = code.tokens[..at]
        .iter()
        .rposition(|token| [";", "{", "}"].contains(&token.text))
        .map_or(0, |end| end + 1);
    let is_outside_brackets = code
        .expression_end(start, |token| token.start >= code.tokens[before_name].start)
        == before_name;
    let begins_with_a_type = is_type(start) && (is_type(start + 1) || code.near(start, 1) == "<");
    is_type(before_name)
        || (begins_with_a_type
            && is_outside_brackets
            && [",", ">", ">>"].contains(&code.near(before_name, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::code::tests::source;

    #[test]
    fn sizes_are_told_from_indices() {
        for (language, text, sizes) in [
            (
                SourceLanguage::Cpp,
                "int a[10], b[N][2]; vector<int> v(n, 0), g[5]; f(x, a[3]); return a[1] > b[4][0];",
                "10 N 2 n 5",
            ),
            (
                SourceLanguage::Python,
                "a = [0] * (n+1)\nb = a[0] * 2\nc = [[0]*w for _ in range(h)]",
                "(n+1) w h",
            ),
            (
                SourceLanguage::Cpp,
                "array<array<long, 9>, N + 1> a; vector<bitset<64>> b;",
                "N + 1 9 64",
            ),
            (SourceLanguage::Java, "int[][] a = new int[n][3]; a[1][2] = 0;", "n 3"),
        ] {
            let source = source(language, text);
            let edits = larger_arrays(&Code::new(&source), 64);
            assert_eq!(
                Vec::from_iter(edits.into_iter().map(|edit| &text[edit.0])).join(" "),
                sizes
            );
        }
    }
}
