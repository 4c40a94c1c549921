//! The constants that may stand for infinity.

use crate::engine::code::{Code, Edit, Kind, Token};
use crate::run::SourceLanguage;

/// A smaller constant is no one's idea of infinity.
const LEAST_INFINITY: i128 = 99;

/// For each constant that may stand for infinity, the largest first, an edit that makes it huge.
pub(super) fn larger_constants(code: &Code) -> Vec<Edit> {
    let huge = match code.language() {
        SourceLanguage::Python => "(10**40)",
        SourceLanguage::C | SourceLanguage::Cpp => "2000000000000000000LL",
        SourceLanguage::Java => "2000000000000000000L",
        _ => return Vec::new(),
    };
    let mut found = Vec::new();
    for (at, token) in code.tokens.iter().enumerate() {
        let (value, tokens) = match code.constant(at) {
            Some(constant) => constant,
            _ if ["INT_MAX", "INT_MIN"].contains(&token.text) => (i32::MAX.into(), at..at + 1),
            _ if token.text == "Integer" && code.near(at, 2).ends_with("_VALUE") => {
                (i32::MAX.into(), at..at + 3)
            }
            _ => continue,
        };
        let sign = if code.near(tokens.end, -1).contains("MIN") { "-" } else { "" };
        if value >= LEAST_INFINITY && is_start_value(code, at, tokens.end) {
            found.extend(code.wrap(tokens, |_| format!("{sign}{huge}")).map(|edit| (value, edit)));
        }
    }
    found.sort_by_key(|&(value, _)| std::cmp::Reverse(value));
    found.into_iter().map(|(_, edit)| edit).collect()
}

/// Whether the constant from `at` to `end` is assigned or fills a list, and is no modulus or size.
fn is_start_value(code: &Code, at: usize, end: usize) -> bool {
    let at = at - usize::from(code.near(at, -1) == "-" && at > 0);
    let line = code.tokens[at].line;
    let name = code.tokens[..at]
        .iter()
        .rev()
        .take_while(|token| token.line == line)
        .find(|token| token.kind == Kind::Name);
    let is_misused = |name: &Token| {
        let uses = code.tokens.iter().enumerate().filter(|(_, token)| token.text == name.text);
        uses.into_iter().any(|(at, _)| {
            ["%", "%=", "*"].contains(&code.near(at, -1)) || code.near(at, -2) == "range"
        })
    };
    let is_assigned = code.near(at, -1) == "=" || code.near(at, -2) == "define";
    let is_argument =
        code.near(at, -1) == "," && !code.line_of(&code.tokens[at]).contains("range(");
    let fills = is_argument || (code.near(at, -1) == "[" && code.near(end, 1) == "*");
    (is_assigned && !name.is_some_and(is_misused)) || fills
}
