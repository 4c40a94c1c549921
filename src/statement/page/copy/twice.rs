//! Formulas that a copy has twice: as they are drawn, and as MathML for screen readers.

use super::{Symbols, is_symbol};
use crate::statement::page::is_eastern;
use crate::statement::page::notation::upright;

/// The longest formula that is looked for, in symbols.
const MAX_SYMBOLS: usize = 150;

/// Sums over the letters of some lines. A drawing may have a formula's letters in another order,
/// as for a fraction, but it has the same sum.
struct Letters<'a> {
    lines: &'a [&'a str],
    /// How many letters come before each line, and after the last.
    starts: Vec<usize>,
    sums: Vec<u64>,
}

/// A drawing makes these of several pieces, or of none.
fn counts(letter: char) -> bool {
    !letter.is_whitespace()
        && !matches!(letter, '\u{200b}' | '\u{2061}'..='\u{2064}' | '\u{e020}' | '\u{338}' | '√')
}

impl<'a> Letters<'a> {
    fn new(lines: &'a [&'a str]) -> Self {
        let (mut starts, mut sums, mut sum) = (vec![0], vec![0], 0u64);
        for line in lines {
            for letter in line.chars().filter(|&letter| counts(letter)) {
                let code = u64::from(if letter == '≠' { '=' } else { upright(letter) });
                sum = sum.wrapping_add(code.wrapping_pow(5));
                sums.push(sum);
            }
            starts.push(sums.len() - 1);
        }
        Self { lines, starts, sums }
    }

    /// Whether the `length` letters before `middle` come again behind it.
    fn repeat(&self, middle: usize, length: usize) -> bool {
        let sum = |from: usize| Some(self.sums.get(from + length)?.wrapping_sub(self.sums[from]));
        length > 0 && middle >= length && sum(middle - length) == sum(middle)
    }

    /// Where runs of symbols from line `at` on may end.
    fn ends(&self, at: usize) -> impl Iterator<Item = usize> {
        (at..self.lines.len())
            .take(MAX_SYMBOLS)
            .take_while(|&it| is_symbol(self.lines[it]))
            .map(|it| it + 1)
    }

    fn before_drawing(&self, at: usize) -> Option<usize> {
        let length = |end: usize| self.starts[end] - self.starts[at];
        self.ends(at)
            .filter(|&end| length(at + 1) > 0 && self.repeat(self.starts[end], length(end)))
            .last()
    }

    fn behind_drawing(&self, at: usize) -> Option<usize> {
        let length = |end: usize| self.starts[end] - self.starts[at];
        self.ends(at).filter(|&end| self.repeat(self.starts[at], length(end))).last()
    }
}

/// Judged by the formulas with a sign, since the lines of a sample may repeat too.
pub(super) fn order(lines: &[&str]) -> Symbols {
    let letters = Letters::new(lines);
    let votes = |end: &dyn Fn(usize) -> Option<usize>| {
        let has_sign = |at: usize, end: usize| lines[at..end].iter().any(|line| !line.is_ascii());
        (0..lines.len()).filter(|&at| end(at).is_some_and(|end| has_sign(at, end))).count()
    };
    match (votes(&|at| letters.before_drawing(at)), votes(&|at| letters.behind_drawing(at))) {
        (0, 0) => Symbols::Alone,
        (before, behind) if before >= behind => Symbols::BeforeDrawing,
        _ => Symbols::BehindDrawing,
    }
}

/// Whether `next` starts with the name that `line` is, and goes on in words.
pub(super) fn echoes(line: &str, next: &str) -> bool {
    let rest = next.strip_prefix(line).and_then(|rest| rest.strip_prefix(' '));
    is_symbol(line)
        && line.contains(char::is_alphabetic)
        && rest.is_some_and(|rest| rest.starts_with(is_eastern) || rest.starts_with("is "))
}

pub(super) fn without_symbols(lines: &[&str]) -> Vec<String> {
    let letters = Letters::new(lines);
    let mut kept = Vec::new();
    let (mut at, mut drawn) = (0, 0);
    while at < lines.len() {
        // An index in the drawing is on a line of its own too.
        match (letters.starts[at] >= drawn).then(|| letters.before_drawing(at)).flatten() {
            Some(end) => (at, drawn) = (end, 2 * letters.starts[end] - letters.starts[at]),
            None => {
                kept.push(lines[at].to_owned());
                at += 1;
            }
        }
    }
    kept
}

/// Here the symbols are kept, since only they show where an exponent begins.
pub(super) fn without_drawings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let letters = Letters::new(lines);
    let mut kept: Vec<&str> = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let end = letters.behind_drawing(at);
        if let (Some(end), Some(last)) = (end, kept.last_mut()) {
            let length = letters.starts[end] - letters.starts[at];
            let drawn = last.char_indices().rev().filter(|&(_, it)| counts(it)).nth(length - 1);
            *last = &last[..drawn.map_or(0, |(from, _)| from)];
        }
        let end = end.unwrap_or(at + 1);
        kept.extend(&lines[at..end]);
        at = end;
    }
    kept
}

/// `word` without the second of the two copies that it starts with.
fn halved(word: &str) -> Option<String> {
    let letters: Vec<char> = word.chars().take(2 * MAX_SYMBOLS + 1).map(upright).collect();
    let opening = letters.iter().take_while(|&&letter| letter == '(').count();
    let repeats = |from: usize, half: usize| {
        letters[from..from + half] == letters[from + half..from + 2 * half]
            && letters[from..from + half].iter().any(|letter| letter.is_ascii_alphanumeric())
            && letters.get(from + 2 * half).is_none_or(|next| !next.is_ascii_alphanumeric())
    };
    let half = |from: usize| (1..=(letters.len() - from) / 2).rev().find(|&it| repeats(from, it));
    let (from, half) = (0..=opening.min(1)).find_map(|from| Some((from, half(from)?)))?;
    Some(word.chars().take(from).chain(word.chars().skip(from + half)).collect())
}

pub(super) fn stutters(line: &str) -> bool {
    line.split(' ')
        .any(|word| word.contains('≤') && halved(word).is_some_and(|it| it.contains('≤')))
}

pub(super) fn once(line: &str) -> String {
    let words = line.split(' ').map(|word| halved(word).unwrap_or_else(|| word.to_owned()));
    words.collect::<Vec<_>>().join(" ")
}
