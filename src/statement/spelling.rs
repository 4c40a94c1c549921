//! Which values are strings, and what those are made of.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::mentions::runs;
use super::said::{Said, is_a_bound};
use super::sentences::{Section, Sentence};
use super::values::{Spelling, Value};
use crate::format;
use crate::prose::{Mark, Piece, Says, base};

const MOST_WORDS: usize = 6;

/// Tells strings of digits from numbers.
pub(super) fn find_strings(draft: &mut Draft, said: &[Said]) {
    for value in &mut draft.values {
        let about = || {
            said.iter().filter(|one| {
                one.section != Section::Story
                    && one.names().iter().any(|name| value.answers_to(name))
            })
        };
        let bars = format!("|{}", base(value.name()));
        let is_long = |one: &Said| match &one.claim.says {
            Says::Letters(_) => true,
            Says::Formula(text) => {
                text.starts_with(['1', '2', '3']) && text.contains(&bars)
                    || text.starts_with(&bars) && text.contains("| = ")
            }
            Says::Template(text) => {
                text.contains("|$")
                    || one.claim.subject.has(Mark::Length)
                    || one.claim.subject.has(Mark::Characters)
            }
        };
        let is_compared = |one: &Said| match &one.claim.says {
            Says::Formula(text) => text.contains('<') && !text.contains(&bars),
            _ => is_a_bound(&one.claim) && !is_long(one),
        };
        let is_signed = value.tokens.all.iter().any(|token| token.contains(['-', '.']));
        let is_count = !value.field.counts.is_empty()
            || value.field.is_in_row && value.tokens.are_spaced == Some(true);
        let is_said = about().any(is_long)
            || value.has(Mark::Text)
                && value.seen_lengths().is_none_or(|(_, longest)| longest > 2)
                && !value.has(Mark::Many)
                && !(value.is_named && value.has(Mark::Length))
                && !value.has(Mark::Value);
        value.is_text = match &value.numbers {
            None if value.tokens.all.is_empty() => is_said && !about().any(is_compared),
            None => true,
            Some(_) if is_signed || is_count || value.tokens.are_spaced == Some(false) => false,
            Some(_) => {
                value.lengths.iter().any(|it| it.1) && value.looks_like_a_row()
                    || (is_said || value.looks_like_a_row()) && !about().any(is_compared)
            }
        };
    }
}

/// The letters or the words that a claim lists, if it is of that kind.
fn listed(said: &Said) -> Option<Spelling> {
    match &said.claim.says {
        Says::Letters(class) => Some(Spelling::Letters(
            format::letters_of(&format!("[{class}]"))?.into_iter().collect(),
        )),
        Says::Formula(text) | Says::Template(text) => {
            let list = text.split_once(" in ")?.1.trim().strip_prefix('{')?.strip_suffix('}')?;
            let word = |item: &str| {
                item.trim().trim_matches(if item.contains("\"'\"") { '"' } else { '\'' }).to_owned()
            };
            let separator = if list.contains("','") { ", " } else { "," };
            Some(Spelling::Words(list.split(separator).map(word).collect()))
        }
    }
}

/// How a string is spelled if the claim is about it. None if the samples say that it is not.
fn applied(said: &Said, value: &Value) -> Option<Spelling> {
    let letters = match listed(said)? {
        Spelling::Words(words)
            if !said.claim.subject.has(Mark::Characters)
                && value.tokens.all.iter().all(|token| words.iter().any(|it| it == token)) =>
        {
            return Some(Spelling::Words(words));
        }
        Spelling::Words(words) => {
            words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?
        }
        Spelling::Letters(letters) => letters,
    };
    let mut letters: BTreeSet<char> = letters;
    letters.extend(value.is_whole_line.then_some(' '));
    value.letters().is_subset(&letters).then_some(Spelling::Letters(letters))
}

pub(super) fn suits(said: &Said, value: &Value) -> bool {
    value.is_text && value.spelling.is_none() && applied(said, value).is_some()
}

/// None if the claim says nothing of how these values are spelled, and else whether it holds.
pub(super) fn take(draft: &mut Draft, said: &Said, targets: &[usize]) -> Option<bool> {
    // `S_{1,1}` is one character of many.
    let is_whole = |name: &String| {
        name == base(name)
            || runs(name)
            || draft.values.iter().any(|it| it.name() == name.replace(['{', '}'], ""))
    };
    let is_a_length =
        said.claim.subject.has(Mark::Length) && !matches!(said.claim.says, Says::Letters(_));
    let is_a_row = said.claim.subject.names.iter().any(|it| matches!(it, Piece::Row(..)));
    listed(said).filter(|_| {
        said.claim.guards.is_empty()
            && !is_a_length
            && (is_a_row || said.names().iter().all(is_whole))
            && targets.iter().all(|&at| draft.values[at].is_text)
    })?;
    let mut holds = !targets.is_empty();
    for &at in targets {
        let value = &mut draft.values[at];
        let spelling = applied(said, value);
        holds &= spelling.is_some();
        value.spelling = value.spelling.take().or(spelling);
    }
    Some(holds)
}

/// "'.' is empty and '#' is a wall" lists the letters of a grid, if the samples have no others.
pub(super) fn from_legend(draft: &mut Draft, sentences: &[Sentence]) {
    let letters = |sentence: &Sentence| {
        let letter = |piece: &Piece| {
            if let Piece::Quote(text) = piece { text.parse::<char>().ok() } else { None }
        };
        BTreeSet::from_iter(
            sentence.pieces.iter().filter_map(letter).filter(char::is_ascii_graphic),
        )
    };
    let is_alone = draft.values.iter().filter(|it| it.is_text).count() == 1;
    for value in draft.values.iter_mut().filter(|it| it.is_text && it.spelling.is_none()) {
        let seen = value.letters();
        let is_of_input = |sentence: &Sentence| is_alone && sentence.section != Section::Story;
        let own = sentences
            .iter()
            .map(|it| (is_of_input(it), letters(it)))
            .filter(|(is_sure, it)| *is_sure || !it.is_disjoint(&seen));
        let legend = BTreeSet::from_iter(own.flat_map(|(_, letters)| letters));
        let is_short = value.seen_lengths() == Some((1, 1)) && !value.field.is_cell;
        value.spelling = (legend.len() > 1 && seen.is_subset(&legend)).then(|| match is_short {
            true => Spelling::Words(legend.iter().map(char::to_string).collect()),
            false => Spelling::Letters(legend),
        });
    }
}

/// A few words that keep coming back; or the letters that were seen, and all of their kind unless few do.
/// `beside` are the letters of all the strings.
pub(super) fn guess(value: &Value, beside: &BTreeSet<char>, has_a_length: bool) -> Spelling {
    let (tokens, mut letters) = (&value.tokens.all, value.letters());
    let words = BTreeSet::from_iter(tokens.iter().map(|token| token.to_string()));
    let is_long = value
        .seen_lengths()
        .is_some_and(|(shortest, longest)| longest > 1 && (shortest < longest || longest < 4));
    if words.len() <= MOST_WORDS
        && tokens.len() >= 2 * words.len()
        && value.lengths.is_empty()
        && !has_a_length
        && is_long
        && !letters.contains(&'"')
        && !value.is_whole_line
    {
        return Spelling::Words(words.into_iter().collect());
    }
    let count: usize = tokens.iter().map(|token| token.len()).sum();
    let are_few = (2..=5).contains(&letters.len())
        && count >= 2 * letters.len()
        && !letters.iter().all(char::is_ascii_lowercase)
        || letters.len() == 2 && count > 3;
    // Capitals alone are more often a code than a text.
    if !letters.is_empty() && letters.iter().all(char::is_ascii_uppercase) && letters.len() <= 8 {
        letters.extend(beside.iter().filter(|it| it.is_ascii_uppercase() && !are_few));
        return Spelling::Letters(letters);
    }
    for kind in ['a'..='z', 'A'..='Z', '0'..='9'].into_iter().filter(|_| !are_few) {
        if letters.iter().filter(|letter| kind.contains(letter)).count()
            > usize::from(letters.len() > 1)
            || letters.is_empty()
        {
            letters.extend(kind);
        }
    }
    Spelling::Letters(letters)
}
