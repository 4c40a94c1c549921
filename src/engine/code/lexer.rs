//! Where one token ends, in any of the languages.

use super::Kind;

const OPERATORS: [&str; 27] = [
    "<<=", ">>=", "**=", "//=", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
    "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::", ":=",
];

/// Its kind, or None for what is skipped, and its length.
pub(super) fn next_token(rest: &str, has_hash_comments: bool) -> (Option<Kind>, usize) {
    let until = |end: &str, from: usize| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    let first = rest.chars().next().unwrap_or_default();
    let is_comment = match has_hash_comments {
        true => first == '#',
        false => rest.starts_with("//") || (first == '#' && !rest.starts_with("#define")),
    };
    if is_comment {
        (None, until("\n", 0))
    } else if rest.starts_with("/*") && !has_hash_comments {
        (None, until("*/", 2))
    } else if first.is_whitespace() {
        (None, first.len_utf8())
    } else if first.is_alphabetic() || first == '_' {
        (
            Some(Kind::Name),
            rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(rest.len()),
        )
    } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|next: char| next.is_ascii_digit())
    {
        (Some(Kind::Number), number_length(rest.as_bytes()))
    } else if let Some(quotes) =
        ["\"\"\"", "'''"].into_iter().find(|quotes| rest.starts_with(quotes))
    {
        (Some(Kind::Quoted), until(quotes, 3))
    } else if let Some(length) = quoted_length(rest, first) {
        (Some(Kind::Quoted), length)
    } else {
        let operator = OPERATORS.iter().find(|operator| rest.starts_with(*operator));
        (Some(Kind::Operator), operator.map_or(first.len_utf8(), |operator| operator.len()))
    }
}

fn number_length(bytes: &[u8]) -> usize {
    let belongs = |at: usize| match bytes[at] {
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && !bytes.starts_with(b"0x"),
        b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'.' => bytes.get(at + 1) != Some(&b'.'),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    (1..bytes.len()).find(|&at| !belongs(at)).unwrap_or(bytes.len())
}

/// None unless a quote opens here and closes on the same line.
fn quoted_length(rest: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    let line = rest.lines().next().filter(|_| matches!(quote, '"' | '\''))?;
    let (at, _) = line.char_indices().skip(1).find(|&(_, next)| {
        let closes = next == quote && !escaped;
        escaped = next == '\\' && !escaped;
        closes
    })?;
    Some(at + 1)
}
