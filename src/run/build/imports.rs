//! The modules that Python text imports.

#[derive(Debug, PartialEq)]
pub(super) struct Import {
    /// The dots before a relative import.
    pub level: usize,
    /// The parts of its dotted name. For `from a import b`, the last may be no module.
    pub parts: Vec<String>,
}

pub(super) fn in_text(text: &str) -> Vec<Import> {
    code_alone(text).split(['\n', ';', ':']).flat_map(in_statement).collect()
}

fn in_statement(statement: &str) -> Vec<Import> {
    let words: Vec<&str> = statement.split_whitespace().collect();
    let (package, names) = match words.iter().position(|word| *word == "import") {
        Some(0) => (String::new(), &words[1..]),
        Some(index) if words[0] == "from" => (words[1..index].concat(), &words[index + 1..]),
        _ => return Vec::new(),
    };
    let level = package.len() - package.trim_start_matches('.').len();
    let import = |name: &str| {
        let parts = package.split('.').chain(name.split_whitespace().next()?.split('.'));
        let parts = parts.filter(|part| !matches!(*part, "" | "*")).map(String::from).collect();
        Some(Import { level, parts })
    };
    names.join(" ").split(',').filter_map(import).collect()
}

/// Without comments, strings and brackets, and with each statement on one line.
fn code_alone(mut text: &str) -> String {
    let (mut code, mut depth) = (String::new(), 0usize);
    while let Some(character) = text.chars().next() {
        let mut length = character.len_utf8();
        match character {
            '#' => length = text.find('\n').unwrap_or(text.len()),
            '"' | '\'' => length = string_length(text),
            '\\' => length = text.find('\n').map_or(length, |end| end + 1),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        match character {
            '\n' if depth > 0 => code.push(' '),
            '#' | '"' | '\'' | '\\' | '(' | '[' | '{' | ')' | ']' | '}' => code.push(' '),
            '*' => code.push_str(" *"),
            _ => code.push(character),
        }
        text = &text[length..];
    }
    code
}

/// `text` starts with a quote.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let quote = &bytes[..if bytes.starts_with(&[bytes[0]; 3]) { 3 } else { 1 }];
    let mut index = quote.len();
    while index < bytes.len() && !bytes[index..].starts_with(quote) {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(index + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_found_in_code_and_nowhere_else() {
        let text = r#"
import a, b.c as d  # import no
from e.f import (g as h,
    i,)
if x: import j; from .. import k
from .l import*
import m, \
    n
'''
import no
''' + "\"; import no" + '한\글'
important = yield_from + no
"#;
        let name = |import: Import| ".".repeat(import.level) + &import.parts.join(".");
        let found: Vec<String> = in_text(text).into_iter().map(name).collect();
        assert_eq!(found, ["a", "b.c", "e.f.g", "e.f.i", "j", "..k", ".l", "m", "n"]);
    }
}
