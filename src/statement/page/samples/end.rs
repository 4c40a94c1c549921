//! Where an answer ends, if no markup shows it. A wrong end gives a false verdict, so any doubt
//! costs the answer.

use crate::statement::page::copy::Style;
use crate::statement::page::{is_eastern, start};

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    /// What the page says of the output. It quotes the words that an answer may have.
    pub asked: &'a [String],
    pub style: Style,
}

impl Context<'_> {
    fn quotes(self, words: &str) -> bool {
        self.asked.iter().take(20).any(|line| start(line, 1000).contains(words))
    }
}

/// How many of `lines` are the answer, and whether that is sure.
pub(super) fn of_answer(lines: &[&str], context: Context) -> (usize, bool) {
    let Some(&first) = lines.first() else { return (0, false) };
    let Context { style, .. } = context;
    let opening = |line: &'_ str| line.split([' ', ':']).next().unwrap_or_default().to_owned();
    let label = opening(first);
    let is_like_first = |line: &str| {
        label.contains(char::is_alphabetic) && line.starts_with(&label) && line.is_ascii()
    };
    let has_sign =
        |line: &str| line.contains(['=', '$', '(', ',']) && line.contains(char::is_alphanumeric);
    let is_data = |line: &str| {
        let is_broken = style.is_katex && line.ends_with(' ');
        let is_worded =
            words(line) > 1 && !line.trim().bytes().all(|it| it.is_ascii_uppercase() || it == b' ');
        let is_new = is_worded
            || (has_sign(line) && !has_sign(first))
            || !line.replace('\u{a0}', "").is_ascii();
        !is_broken && (!is_new || is_like_first(line))
    };
    let length = 1 + lines[1..].iter().take_while(|line| is_data(line)).count();
    let (answer, rest) = lines.split_at(length);
    let Some(&next) = rest.first() else {
        // An empty answer leaves only its explanation.
        let is_explanation =
            is_sentence(first) && !context.quotes(first.trim()) && words(first) > 7;
        // A site's buttons may follow with no heading.
        let is_stray =
            |line: &&str| is_title(line) && !is_title(first) && !context.quotes(line.trim());
        let is_stray = answer.last().is_some_and(is_stray);
        return (length, !is_explanation && !is_stray && !first.ends_with('。'));
    };
    let gap = answer.iter().rev().take_while(|line| line.trim().is_empty()).count();
    let answer = &answer[..length - gap];
    let starts_with_word = next.starts_with(is_eastern)
        || (next.starts_with(char::is_uppercase) && opening(next).contains(char::is_lowercase));
    // A formula at the explanation's start may have left lines that look like the answer's.
    let may_have_begun = match style.symbols {
        Some(_) => !starts_with_word || next.len() < 3 || is_particle(next),
        None => style.breaks_behind && !starts_with_word || next.starts_with('\u{200b}'),
    };
    let is_numbers = |line: &str| {
        line.trim().contains(' ')
            && !line.contains(char::is_alphabetic)
            && line.is_ascii()
            && !has_sign(line)
    };
    let may_go_on = words(first) > 2
        || !first.is_ascii()
        || (style.is_katex && (first.ends_with(' ') || is_numbers(next)))
        || (!is_sentence(next)
            && context.quotes(next.trim_end_matches(|it: char| !it.is_alphabetic()))
            && words(next) > 1
            && !next.ends_with(' '))
        || (next.len() > 8 && !next.ends_with(' ') && context.quotes(next.trim()));
    let is_explained = rest.iter().any(|line| is_sentence(line));
    let is_one_piece = answer.iter().all(|line| !line.trim().is_empty());
    (answer.len(), is_explained && is_one_piece && !may_go_on && !may_have_begun)
}

/// How many words of a language `line` has. Korean and Japanese count by their letters.
fn words(line: &str) -> usize {
    let line = start(line, 300);
    let is_word = |word: &&str| {
        let word = word.trim_matches(|letter: char| letter.is_ascii_punctuation());
        word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    line.split(' ').filter(is_word).count() + line.matches(is_eastern).count()
}

fn is_sentence(line: &str) -> bool {
    line.trim_end().ends_with(['.', ':', '!', '。', '．', '：']) || words(line) > 5
}

/// Whether it is one word with a capital, as on a button.
fn is_title(line: &str) -> bool {
    let rest = line.trim().strip_prefix(|first: char| first.is_ascii_uppercase());
    rest.is_some_and(|rest| rest.len() > 3 && rest.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Whether `line` starts with what Korean or Japanese puts behind a number or a name.
fn is_particle(line: &str) -> bool {
    line.starts_with(|first: char| "은는이가을를의와과에번개부로はがのをにとで個番".contains(first))
}
