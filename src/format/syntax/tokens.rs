//! The words, numbers and signs of a plain line.

use crate::format::MAX_DEPTH;
use crate::format::error::Defect;
use crate::format::expr::Relation;

/// Bounds the depth of every expression, and so of every recursion over one.
const MAX_OPERATORS: usize = 200;
pub(super) const RELATIONS: [(&str, Relation); 8] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("!=", Relation::Differs),
    ("<>", Relation::Differs),
    ("==", Relation::Equal),
    ("<", Relation::Less),
    (">", Relation::Greater),
    ("=", Relation::Equal),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lexeme {
    Word,
    Number,
    Quote,
    Pattern,
    Relation(Relation),
    Sign,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub kind: Lexeme,
    pub text: String,
    /// Whether a blank comes before it.
    pub spaced: bool,
}

impl Token {
    /// Whether it is this word or sign, in any letter case.
    pub(super) fn is(&self, text: &str) -> bool {
        !matches!(self.kind, Lexeme::Quote | Lexeme::Pattern)
            && self.text.eq_ignore_ascii_case(text)
    }

    pub(super) fn is_any(&self, texts: &str) -> bool {
        texts.split('|').any(|text| self.is(text))
    }

    pub(super) fn nesting(&self) -> isize {
        isize::from(self.is_any("(|[|{")) - isize::from(self.is_any(")|]|}"))
    }
}

pub(super) fn split(line: &str) -> Result<Vec<Token>, Defect> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut depth) = (line, 0);
    while !rest.trim_start().is_empty() {
        let spaced = rest.starts_with(' ');
        rest = rest.trim_start();
        let (kind, length) = measure(rest, tokens.last(), depth > 0);
        let written;
        (written, rest) = rest.split_at(length);
        let text = match (kind, written) {
            (Lexeme::Quote, _) => written[1..length - 1].to_owned(),
            (Lexeme::Number, _) => written.replace(',', ""),
            (_, "**") => "^".to_owned(),
            (_, "=>") => "then".to_owned(),
            _ if written.starts_with("..") => "...".to_owned(),
            _ => written.to_owned(),
        };
        tokens.push(Token { kind, text, spaced });
        depth += tokens[tokens.len() - 1].nesting();
        if depth > MAX_DEPTH as isize {
            return Err(Defect::TooDeep);
        }
        if written == "_" && rest.starts_with(char::is_alphanumeric) {
            let index;
            (index, rest) = rest.split_at(index_length(rest));
            tokens.extend(split(&format!("{{{index}}}"))?);
        }
    }
    let is_operator =
        |token: &&Token| token.is_any("+|-|*|/|%|^|(|∑|sum|length|mod") || token.is("|");
    if tokens.iter().filter(is_operator).count() > MAX_OPERATORS {
        return Err(Defect::TooComplex);
    }
    Ok(tokens)
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|character| !belongs(character)).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    run(text, |character| character.is_ascii_digit())
}

/// An index without braces is the whole word, but in `X_1X_2` the next name is not part of it.
fn index_length(text: &str) -> usize {
    let whole = run(text, char::is_alphanumeric);
    match (text[whole..].starts_with('_'), digits(text)) {
        (false, _) => whole,
        (true, 0) => text.chars().next().map_or(0, char::len_utf8),
        (true, digits) => digits,
    }
}

fn measure(text: &str, before: Option<&Token>, in_brackets: bool) -> (Lexeme, usize) {
    let first = text.chars().next().unwrap_or(' ');
    let follows = |word| before.is_some_and(|token| token.is(word));
    if follows("matches") || (follows("of") && first == '[') {
        let end = if follows("of") { text.rfind(']').map(|end| end + 1) } else { None };
        (Lexeme::Pattern, end.unwrap_or(text.len()))
    } else if first.is_ascii_digit() {
        (Lexeme::Number, number_length(text, in_brackets))
    } else if first.is_alphabetic() {
        let letters = run(text, char::is_alphanumeric);
        (Lexeme::Word, letters + run(&text[letters..], |mark| mark == '\''))
    } else if let Some(end) = matches!(first, '\'' | '"').then(|| text[1..].find(first)).flatten() {
        (Lexeme::Quote, end + 2)
    } else if text.starts_with("..") {
        (Lexeme::Sign, run(text, |mark| mark == '.'))
    } else if text.starts_with("**") || text.starts_with("=>") {
        (Lexeme::Sign, 2)
    } else if let Some((sign, relation)) = RELATIONS.iter().find(|(sign, _)| text.starts_with(sign))
    {
        (Lexeme::Relation(*relation), sign.len())
    } else {
        (Lexeme::Sign, first.len_utf8())
    }
}

/// `200,000`, `2.5` or `1e9`. In `min(50,100)`, the comma parts two numbers.
fn number_length(text: &str, in_brackets: bool) -> usize {
    let mut end = digits(text);
    let is_group = |rest: &&str| digits(rest) == 3 && (!in_brackets || rest.starts_with('0'));
    while digits(text) <= 3 && text[end..].strip_prefix(',').filter(is_group).is_some() {
        end += 4;
    }
    for marks in [&["."][..], &["e+", "e-", "e", "E"]] {
        let part = marks.iter().find_map(|mark| {
            let length = digits(text[end..].strip_prefix(mark)?);
            (length > 0).then_some(mark.len() + length)
        });
        end += part.unwrap_or(0);
    }
    end
}
