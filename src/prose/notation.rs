//! Finds the names, numbers, arithmetic and quotes in a sentence.

use std::ops::Range;

use super::{Names, Piece, Tongue};

const MAX_DEPTH: usize = 12;
const LONGEST_QUOTE: usize = 60;
const FUNCTIONS: [&str; 6] = ["min", "max", "floor", "ceil", "abs", "len"];
/// After these, "a" is a name and no article.
const AFTER_A_NAME: &str = "and or is are has to in of does denotes consists contains must with";

/// The sentence with its notation in one piece each, its words apart, and `≤` for `<=`.
pub(super) fn pieces(sentence: &str, tongue: Tongue, names: &Names) -> Vec<Piece> {
    let scanner = Scanner { text: sentence, tongue, names };
    let (mut pieces, mut at) = (Vec::new(), 0);
    while at < sentence.len() {
        let (piece, end) = scanner.piece(at);
        pieces.push(piece);
        fold_row(&mut pieces);
        at = end;
    }
    pieces
}

/// `a` of `a_{i,j}`.
pub(crate) fn base(name: &str) -> &str {
    name.split(['_', '[']).next().unwrap_or(name)
}

/// Where the names of a formula stand, each with its indices. Names within indices are not listed.
fn places(formula: &str) -> Vec<Range<usize>> {
    let (mut places, mut at) = (Vec::new(), 0);
    while let Some(next) = formula[at..].chars().next() {
        let end = at + run(&formula[at..], |letter| letter.is_ascii_alphanumeric());
        at = if let Some(length) = quote(&formula[at..]) {
            at + length
        } else if next.is_ascii_digit() {
            at + number(&formula[at..])
        } else if end > at {
            let is_word = ["in", "or", "and", "sum", "of"].contains(&&formula[at..end]);
            let end = end + usize::from(formula[end..].starts_with('\''));
            let whole = end + indices(&formula[end..]);
            places
                .extend((!is_word && !FUNCTIONS.contains(&&formula[at..end])).then_some(at..whole));
            whole
        } else {
            at + next.len_utf8()
        };
    }
    places
}

/// Each with its indices.
pub(crate) fn names_in(formula: &str) -> Vec<&str> {
    places(formula).into_iter().map(|place| &formula[place]).collect()
}

/// `replace` gets each name with its indices.
pub(crate) fn replace_names(formula: &str, replace: impl Fn(&str) -> Option<String>) -> String {
    let mut text = formula.to_owned();
    for place in places(formula).into_iter().rev() {
        if let Some(other) = replace(&formula[place.clone()]) {
            text.replace_range(place, &other);
        }
    }
    text
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|next| !belongs(next)).unwrap_or(text.len())
}

/// The length of `200,000`, `2.5` or `1e9`.
fn number(text: &str) -> usize {
    let digits = |from: usize| run(&text[from..], |next| next.is_ascii_digit());
    let mut end = digits(0);
    while digits(0) <= 3 && text[end..].starts_with(',') && digits(end + 1) == 3 {
        end += 4;
    }
    for mark in [".", "e", "e-"] {
        if text[end..].starts_with(mark) && digits(end + mark.len()) > 0 {
            end += mark.len() + digits(end + mark.len());
        }
    }
    end
}

/// The length of `_i`, `_{i,j}` or `[i][j]`.
fn indices(text: &str) -> usize {
    let bracketed = |text: &str, open: char, close: char| {
        let mut depth = 0;
        let closes = |next| {
            depth += i32::from(next == open) - i32::from(next == close);
            depth == 0
        };
        let end = text.starts_with(open).then(|| text.find(closes))??;
        (text[..end].is_ascii() && end < LONGEST_QUOTE).then_some(end + 1)
    };
    let mut end = 0;
    loop {
        let rest = &text[end..];
        let length = match rest.strip_prefix('_') {
            Some(index) => (bracketed(index, '{', '}'))
                .or(Some(run(index, |next| next.is_ascii_alphanumeric())).filter(|&it| it > 0))
                .map(|length| length + 1),
            None => bracketed(rest, '[', ']'),
        };
        let Some(length) = length else { return end };
        end += length;
    }
}

fn quote(text: &str) -> Option<usize> {
    let mark = text.chars().next().filter(|mark| matches!(mark, '\'' | '"'))?;
    let inside = text[1..].char_indices().take(LONGEST_QUOTE);
    inside.skip(1).find(|(_, next)| *next == mark).map(|(end, _)| end + 2)
}

/// Where the pieces end with `A_1, A_2, ..., A_N`, they end with a row instead.
fn fold_row(pieces: &mut Vec<Piece>) {
    let Some((Piece::Name(last), before)) = pieces.split_last() else { return };
    let mut before =
        (0..before.len()).rev().filter(|&at| !matches!(before[at], Piece::Sign(' ' | ',')));
    let of_row = |at: usize| match &pieces[at] {
        Piece::Name(name) if base(name) == base(last) && name != base(name) => Some((at, name)),
        _ => None,
    };
    if before.next().is_some_and(|at| pieces[at] == Piece::Sign('…'))
        && let Some((start, first)) = before.map_while(of_row).last()
    {
        let row = Piece::Row(first.clone(), last.clone());
        pieces.splice(start.., [row]);
    }
}

/// Each method takes where something may begin, and gives where it ends.
struct Scanner<'a> {
    text: &'a str,
    tongue: Tongue,
    names: &'a Names,
}

impl Scanner<'_> {
    fn piece(&self, at: usize) -> (Piece, usize) {
        let (before, rest) = self.text.split_at(at);
        let written = |end: usize| self.text[at..end].to_owned();
        let is_apostrophe = before.ends_with(|last: char| last.is_ascii_alphanumeric());
        if let Some(length) = quote(rest).filter(|_| !is_apostrophe) {
            let inside = &rest[1..length - 1];
            // Code in quotes is quoted twice.
            let twice = quote(inside).filter(|&length| length == inside.len());
            return (
                Piece::Quote(twice.map_or(inside, |end| &inside[1..end - 1]).into()),
                at + length,
            );
        }
        let signs =
            [("<=", '≤'), (">=", '≥'), ("!=", '≠'), ("==", '='), ("...", '…'), ("in {", '∈')];
        if let Some((text, sign)) = signs.into_iter().find(|(text, _)| rest.starts_with(text)) {
            let dots = run(rest, |next| next == '.');
            return (Piece::Sign(sign), at + text.trim_end_matches('{').len().max(dots));
        }
        // A dash that stands apart is no minus, unless a formula begins there.
        let is_dash = rest.starts_with("- ")
            && at > 0
            && !before.trim_end().ends_with(['(', '=', '<', ',', ';'])
            || rest.starts_with('-') && before.ends_with(char::is_alphanumeric) && is_apostrophe;
        match self.sum(at, 0).filter(|_| !is_dash && !before.ends_with('\'')) {
            Some(end) if self.name(at) == Some(end) => return (Piece::Name(written(end)), end),
            Some(end) => return (Piece::Amount(without_groups(&written(end))), end),
            None => {}
        }
        if let Some(end) = self.list(at, "(", ")", 0).or_else(|| self.list(at, "{", "}", 0)) {
            return (Piece::Tuple(written(end)), end);
        }
        let next = rest.chars().next().unwrap_or(' ');
        match run(rest, |letter| letter.is_alphabetic() && letter.is_ascii() == next.is_ascii()) {
            0 => (Piece::Sign(next), at + next.len_utf8()),
            length => (Piece::Word(rest[..length].to_lowercase()), at + length),
        }
    }

    /// Steps over blanks, and one of these signs.
    fn sign(&self, at: usize, signs: &[&str]) -> Option<usize> {
        let rest = self.text[at..].trim_start();
        let sign = signs.iter().find(|sign| rest.starts_with(**sign))?;
        Some(self.text.len() - rest[sign.len()..].trim_start().len())
    }

    fn close(&self, at: usize, sign: &str) -> Option<usize> {
        Some(self.text.len() - self.text[at..].trim_start().strip_prefix(sign)?.len())
    }

    fn sum(&self, at: usize, depth: usize) -> Option<usize> {
        let mut end = self.operand(at, depth)?;
        loop {
            let next =
                match self.sign(end, &["+ ... +", "+...+", "**", "+", "-", "*", "/", "%", "^"]) {
                    Some(after) => self.operand(after, depth),
                    // `2N` and `N(N-1)` are products.
                    None if self.text[end..]
                        .starts_with(|next: char| next == '(' || next.is_alphabetic()) =>
                    {
                        self.operand(end, depth)
                    }
                    None if depth > 0 && self.text[end..].starts_with(" (") => {
                        self.operand(end + 1, depth)
                    }
                    None => None,
                };
            let Some(next) = next else { return Some(end) };
            end = next;
        }
    }

    fn operand(&self, at: usize, depth: usize) -> Option<usize> {
        let (rest, deeper) = (&self.text[at..], (depth < MAX_DEPTH).then_some(depth + 1)?);
        let inside = |close| self.close(self.sum(self.sign(at + 1, &[""])?, deeper)?, close);
        match rest.chars().next()? {
            '0'..='9' => Some(at + number(rest)),
            '-' => self.operand(self.sign(at, &["-"])?, deeper),
            '(' => inside(")"),
            '{' => inside("}"),
            '|' => inside("|"),
            '∑' => {
                let mut end = at + '∑'.len_utf8();
                end += indices(&self.text[end..]);
                end = self.sign(end, &["^"]).map_or(Some(end), |top| self.operand(top, deeper))?;
                self.operand(self.sign(end, &[""])?, deeper)
            }
            _ => match FUNCTIONS.iter().find(|name| rest.starts_with(**name)) {
                Some(name) => {
                    let open = self.sign(at + name.len(), &[""])?;
                    self.list(open, "(", ")", deeper).or_else(|| self.list(open, "{", "}", deeper))
                }
                None => self.name(at),
            },
        }
    }

    fn list(&self, at: usize, open: &str, close: &str, depth: usize) -> Option<usize> {
        let mut end = self.text[at..].starts_with(open).then(|| self.sign(at, &[open]))??;
        loop {
            end = quote(&self.text[end..])
                .map(|length| end + length)
                .or_else(|| self.sum(end, depth))?;
            match self.sign(end, &[","]) {
                Some(next) => end = next,
                None => return self.close(end, close),
            }
        }
    }

    fn name(&self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let length = run(rest, |next| next.is_ascii_alphanumeric());
        let (word, after) = rest.split_at(length);
        let letters = run(word, |next| next.is_ascii_alphabetic());
        let next_word = after.strip_prefix(' ').map(|it| &it[..run(it, char::is_alphanumeric)]);
        let is_article = self.tongue == Tongue::English
            && ["a", "A", "I"].contains(&word)
            && next_word.is_some_and(|next| {
                let is_long = next.len() > 1 && !after[1 + next.len()..].starts_with('_');
                let is_sized = after[1 + next.len()..].starts_with('-') && !next.is_empty();
                (is_long || is_sized || after.starts_with(" '"))
                    && !AFTER_A_NAME.split(' ').any(|it| it == next)
            });
        let looks_so = letters == 1
            || indices(after) > 0
            || (letters == 2 && self.tongue != Tongue::English)
            || (letters == 2 && word.ends_with(['i', 'j']))
            || (letters <= 3
                && word.bytes().all(|byte| byte.is_ascii_uppercase())
                && !["YES", "NO", "DAG"].contains(&word));
        let is_name = letters > 0 && (looks_so || self.names.contains(word)) && !is_article;
        let is_shortened = after.starts_with(".e.") || after.starts_with(".g.");
        let has_prime = after.starts_with('\'') && !after[1..].starts_with(char::is_alphanumeric);
        (is_name && !is_shortened).then(|| {
            at + length + usize::from(has_prime) + indices(&after[usize::from(has_prime)..])
        })
    }
}

/// `200,000` as `200000`.
fn without_groups(amount: &str) -> String {
    let (mut text, mut rest) = (String::new(), amount);
    while let Some(start) = rest.find(|next: char| next.is_ascii_digit()) {
        let end = start + number(&rest[start..]);
        text = text + &rest[..start] + &rest[start..end].replace(',', "");
        rest = &rest[end..];
    }
    text + rest
}
