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
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        self.asked.iter().take(20).map(|line| start(line, 1000)).any(|line| {
            line.match_indices(words)
                .any(|(at, _)| !line[at + words.len()..].starts_with(is_letter))
        })
    }
}

/// How many of `lines` are the answer, and whether that is sure.
pub(super) fn of_answer(lines: &[&str], context: Context) -> (usize, bool) {
    let Some((&first, others)) = lines.split_first() else { return (0, false) };
    // As in "Case 1: no way".
    let label = first.split_once([' ', ':']).map(|(label, _)| label).filter(|it| words(it) > 0);
    let (is_first_signed, is_first_sentence) = (has_sign(first), is_sentence(first));
    let is_data = |line: &str| {
        let is_like_first = label.is_some_and(|label| line.starts_with(label))
            && (is_first_sentence || !is_sentence(line));
        let is_new = (words(line) > 1 && line.contains(char::is_lowercase))
            || (has_sign(line) && !is_first_signed)
            || line.contains(|letter: char| !letter.is_ascii() && letter != '\u{a0}');
        !(context.style.is_katex && line.ends_with(' ')) && (!is_new || is_like_first)
    };
    let (answer, rest) = lines.split_at(1 + others.iter().take_while(|it| is_data(it)).count());
    let gap = answer.iter().rev().take_while(|line| line.trim().is_empty()).count();
    let answer = &answer[..answer.len() - gap];
    let is_sure = if rest.is_empty() {
        is_all_answer(answer, context)
    } else {
        is_end(answer, rest, context)
    };
    (answer.len(), is_sure)
}

fn is_all_answer(lines: &[&str], context: Context) -> bool {
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return false };
    // An empty answer leaves only its explanation.
    let is_explanation = first.ends_with('。')
        || (words(first) > 7 && is_sentence(first) && !context.quotes(first.trim()));
    // A site's buttons may follow with no heading.
    let is_button = is_title(last) && !is_title(first) && !context.quotes(last.trim());
    // AtCoder explains right under an answer, maybe by a picture alone.
    let is_picture = context.style.is_katex && is_stray(first, last, context);
    !is_explanation && !is_button && !is_picture
}

fn is_end(answer: &[&str], rest: &[&str], context: Context) -> bool {
    let (&[first, ..], &[.., last], &[next, ..]) = (answer, answer, rest) else { return false };
    let style = context.style;
    let is_explained = rest.iter().any(|line| is_sentence(line));
    let is_menu = rest.len() > 2
        && rest[..3].iter().all(|line| words(line) > 0)
        && answer.iter().all(|line| words(line) == 0);

    // The answer may have words of its own, or blanks at the ends of its lines.
    let is_quoted =
        words(next) > 1 && !next.ends_with(' ') && context.quotes(next.trim_end_matches('.'));
    let is_row = next.trim().contains(' ') && next.bytes().all(|it| b" -.0123456789".contains(&it));
    let may_go_on = words(first) > 2
        || !first.is_ascii()
        || is_quoted
        || (style.is_katex && (first.ends_with(' ') || is_row));

    // The explanation may start with a formula's pieces, a listing, or the name of a picture.
    let starts_with_word = (next.starts_with(is_eastern) && !is_particle(next))
        || (next.starts_with(char::is_uppercase)
            && next.chars().nth(1).is_some_and(char::is_lowercase));
    let may_have_begun = ((style.symbols.is_some() || style.breaks_behind) && !starts_with_word)
        || next.starts_with('\u{200b}')
        || is_stray(first, last, context)
        || answer.iter().any(|line| line.trim().is_empty());

    (is_explained || is_menu) && !may_go_on && !may_have_begun
}

/// Whether `last` could be the name of a picture or a row of a drawing, as `first` could not.
fn is_stray(first: &str, last: &str, context: Context) -> bool {
    let is_such =
        |line: &str| line.starts_with(char::is_lowercase) || line.contains(['#', '@', '*', '|']);
    is_such(last) && !is_such(first) && !context.quotes(last.trim())
}

fn has_sign(line: &str) -> bool {
    line.contains(['=', '$', '(', ',']) && line.contains(char::is_alphanumeric)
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
