//! What the page leaves open, guessed from the samples.

use std::collections::BTreeSet;

use dashu_int::IBig;
use regex_lite::Regex;

use super::draft::Draft;
use super::layout::Source;
use super::spelling;
use super::values::{Numbers, Spelling, Value};
use crate::prose::Mark;

/// A value that is at most this, and often, is a kind of something rather than an amount.
const MOST_KINDS: i32 = 9;
/// Holding more bytes than this against a pattern takes long.
const MOST_MATCHED: usize = 100_000;

/// Gives every value the bounds and the letters that it lacks. Where a bound is rounded outwards, it
/// gives the one that the samples show.
pub(super) fn close(draft: &mut Draft) -> Vec<String> {
    let was_spelled = Vec::from_iter(draft.values.iter().map(|it| it.spelling.is_some()));
    let letters = draft.values.iter().filter(|it| it.is_text).flat_map(Value::letters).collect();
    for value in draft.values.iter_mut().filter(|it| it.is_text && it.spelling.is_none()) {
        let length = format!("|{}", value.name());
        let spelling =
            spelling::guess(value, &letters, draft.stated.iter().any(|it| it.contains(&length)));
        draft.guesses.push(spelling.line(value.name()));
        value.spelling = Some(spelling);
    }
    let (mut open, mut hulls) = (draft.open_ends(), Vec::new());
    for at in 0..draft.values.len() {
        if draft.values[at].is_text {
            shape_string(draft, at, open[at]);
            open = draft.open_ends();
        }
        // A string is hardly ever empty, so that is no guess.
        if draft.values[at].is_text && open[at] == [true, false] {
            draft.stated.push(format!("1 <= |{}|", draft.values[at].name()));
        } else if open[at][1]
            && draft.values[at].is_text
            && draft.values[at].seen_lengths() == Some((1, 1))
            && was_spelled[at]
        {
            draft.stated.push(format!("|{}| = 1", draft.values[at].name()));
        } else if open[at] != [false; 2] {
            let line = bounds(draft, at, open[at]);
            let is_rounded = open[at][1]
                && line.as_ref().is_some_and(|it| it.ends_with(|last: char| last.is_ascii_digit()));
            // One test case is as good as many.
            let with_least = open[at][0] && !draft.values[at].field.counts_cases;
            hulls.extend(draft.values[at].hull(with_least).filter(|_| is_rounded));
            draft.guesses.extend(line);
            open = draft.open_ends();
        }
    }
    draft.is_closed = true;
    hulls
}

fn shape_string(draft: &mut Draft, at: usize, open: [bool; 2]) {
    let value = &draft.values[at];
    let (name, is_grid) = (value.name().to_owned(), value.field.is_repeated);
    let length = value
        .lengths
        .iter()
        .max_by_key(|(_, is_said)| *is_said)
        .cloned()
        .filter(|_| value.has_length());
    let pattern = match &value.spelling {
        Some(Spelling::Letters(letters)) if value.is_whole_line => {
            let class = crate::format::class(&Vec::from_iter(
                letters.iter().copied().filter(|it| *it != ' '),
            ));
            Some(format!("{name} matches {class}+([ ]{class}+)*"))
        }
        // Digits that never begin with 0 in the samples are a number.
        Some(Spelling::Letters(letters))
            if letters.len() == 10 && value.numbers.is_some() && length.is_none() =>
        {
            Some(format!("{name} matches [1-9][0-9]*"))
        }
        _ => time_or_date(&value.tokens.all)
            .or_else(|| template(&value.tokens.all).filter(|_| open[1] && length.is_none()))
            .map(|pattern| format!("{name} matches {pattern}")),
    };
    let (letters, is_counted) = (value.letters(), value.has_length() && !value.field.is_in_row);
    let said =
        Vec::from_iter(value.said_counts.iter().filter(|it| is_counted && *it != "1").cloned());
    match length {
        _ if said.iter().any(|count| draft.state(&[format!("|{name}| = {count}")])) => {}
        Some((length, _)) if open[1] => _ = draft.guess(&[format!("|{name}| = {length}")]),
        _ => {}
    }
    let is_quick = draft.samples.iter().map(|it| it.len()).sum::<usize>() < MOST_MATCHED;
    if is_quick && !draft.stated.iter().any(|line| line.starts_with(&format!("{name} matches"))) {
        pattern.map(|pattern| draft.guess(&[pattern]));
    }
    // A start or a goal is there once in every sample.
    if is_grid
        && (3..=8).contains(&letters.len())
        && !letters.iter().all(char::is_ascii_lowercase)
        && !draft.values[at].lengths.is_empty() | draft.values[at].field.is_cell
    {
        letters
            .iter()
            .for_each(|letter| _ = draft.guess(&[format!("{name} has exactly 1 '{letter}'")]));
    }
}

/// A time of day, or a day that every month has, in a year that was seen.
fn time_or_date(tokens: &[&str]) -> Option<String> {
    const TIME: &str = "([01][0-9]|2[0-3])[:][0-5][0-9]";
    let date = |sign| {
        let year = |token: &&str| token.get(..4)?.parse::<u16>().ok().map(|it| it.to_string());
        let years = tokens.iter().take(100).map(year).collect::<Option<BTreeSet<_>>>()?;
        let years = Vec::from_iter(years).join("|");
        Some(format!("({years})[{sign}](0[1-9]|1[0-2])[{sign}](0[1-9]|1[0-9]|2[0-8])"))
    };
    let times = [TIME.to_owned(), format!("{TIME}[:][0-5][0-9]")];
    let mut patterns = times.into_iter().chain(['.', '-', '/'].into_iter().filter_map(date));
    patterns.find(|pattern| {
        let whole = Regex::new(&format!("^{pattern}$"));
        !tokens.is_empty() && whole.is_ok_and(|whole| tokens.iter().all(|it| whole.is_match(it)))
    })
}

/// For other codes whose signs stand in the same places: each digit between those seen there.
fn template(tokens: &[&str]) -> Option<String> {
    let first = tokens.first().filter(|it| {
        it.len() < 24
            && it.contains([':', '-', '/', '.'])
            && it.starts_with(|first: char| first.is_ascii_digit())
    })?;
    let place = |(at, own): (usize, u8)| {
        let seen = || tokens.iter().map(|token| token.as_bytes()[at] as char);
        match own {
            b'0'..=b'9' if seen().all(|it| it.is_ascii_digit()) => {
                Some(format!("[{}-{}]", seen().min()?, seen().max()?))
            }
            b':' | b'-' | b'/' | b'.' => {
                seen().all(|it| it == own as char).then(|| format!("[{}]", own as char))
            }
            _ => None,
        }
    };
    tokens
        .iter()
        .all(|token| token.len() == first.len())
        .then(|| first.bytes().enumerate().map(place).collect())?
}

fn bounds(draft: &Draft, at: usize, open: [bool; 2]) -> Option<String> {
    let value = &draft.values[at];
    let measure = value.measure()?;
    let (least, most) = match (&value.numbers, value.seen_lengths()) {
        (_, Some((shortest, longest))) if value.is_text => {
            let is_fixed = shortest == longest && value.tokens.all.len() > 1;
            if is_fixed && open[1] && (open[0] || longest == 1) {
                return Some(format!("{measure} = {longest}"));
            }
            (1.into(), spelled(&round(&longest.into())))
        }
        (Some(numbers), _) => range(value, numbers),
        _ => (1.into(), "10".to_owned()),
    };
    // With N = 1, there would be none of the N-1 lines.
    let is_one_more = draft.has_one_less_than(&measure);
    let least = if is_one_more && value.numbers.as_ref().is_none_or(|it| it.least > IBig::ONE) {
        2.into()
    } else {
        least
    };
    let above = || {
        stated_under_a_guard(draft, value).or_else(|| {
            count_above(draft, at).filter(|_| {
                !are_kinds(value) || is_an_end(draft, at) && !value.tokens.all.contains(&"0")
            })
        })
    };
    let most = open[1].then(above).flatten().unwrap_or(format!("<= {most}"));
    let ends = [format!("{} <= ", spelled(&least)), format!(" {most}")];
    let [least, most] = [0, 1].map(|side| if open[side] { ends[side].as_str() } else { "" });
    Some(format!("{least}{measure}{most}"))
}

/// The `<= 9` of `1 <= D <= 9 (i != j)`, if it holds without the guard too.
fn stated_under_a_guard(draft: &Draft, value: &Value) -> Option<String> {
    let guarded =
        draft.stated.iter().filter_map(|line| line.split_once(" (")?.0.rsplit_once(" <= "));
    let own = guarded
        .filter(|(left, _)| crate::prose::names_in(left).iter().any(|name| value.answers_to(name)));
    own.map(|(_, most)| format!("<= {most}"))
        .find(|bound| draft.holds(&[format!("{} {bound}", value.name())]))
}

pub(super) fn are_kinds(value: &Value) -> bool {
    let (tokens, kinds) =
        (value.tokens.all.len(), BTreeSet::from_iter(value.tokens.all.iter().take(1000)).len());
    let is_small = |it: &Numbers| {
        it.least >= (-i32::from(value.field.is_in_row)).into()
            && it.most <= (if value.field.is_in_row { MOST_KINDS } else { 3 }).into()
    };
    value.field.counts.is_empty()
        && !value.has(Mark::Index)
        && value.numbers.as_ref().is_some_and(is_small)
        && (tokens >= 8 && 2 * tokens >= 5 * kinds
            || tokens >= 3 && kinds == 2 && value.tokens.all.contains(&"0"))
}

fn range(value: &Value, Numbers { least, most, .. }: &Numbers) -> (IBig, String) {
    let most =
        if are_kinds(value) { most.max(&IBig::ONE).clone() } else { round(most.max(&-least)) };
    (
        if *least < IBig::ZERO && !are_kinds(value) {
            -&most
        } else {
            least.min(&IBig::ONE).clone()
        },
        spelled(&most),
    )
}

/// `<= N`, if the samples let a value name one of the things that an earlier value counts.
pub(super) fn count_above(draft: &Draft, at: usize) -> Option<String> {
    let value = &draft.values[at];
    let numbers = value
        .numbers
        .as_ref()
        .filter(|it| it.least >= IBig::ZERO && value.is_integer() && value.field.counts.is_empty());
    let is_seen_enough = !value.field.is_repeated
        || value.tokens.all.len() >= 3
        || value.has(Mark::Index)
        || draft.source != Source::Samples;
    numbers.filter(|_| is_seen_enough)?;
    let first = draft.values.iter().position(|it| !it.field.counts_cases)?;
    let is_side = |other: &Value| {
        let sizes = |it: &Value| {
            it.field.is_in_row
                && it.field.is_repeated
                && other.field.counts.contains(&it.field.block)
                || it.lengths.iter().any(|it| it.0 == other.name())
        };
        draft.values[..at].iter().any(sizes)
    };
    let counts = draft.values[..at].iter().enumerate().filter(|(nth, it)| {
        it.is_integer()
            && !it.field.is_repeated
            && !it.field.counts_cases
            && (*nth <= first + 1 || !it.field.counts.is_empty() || it.has(Mark::Many))
    });
    let mut counts = Vec::from_iter(
        counts.filter(|(_, it)| draft.always(format!("{} <= {}", value.name(), it.name()))),
    );
    counts.retain(|(nth, it)| {
        *nth == first
            || !it.field.counts.contains(&value.field.block)
                && (value.field.block > 0 || !it.field.counts.is_empty())
    });
    counts.sort_by_key(|(_, it)| {
        (
            it.field.counts.contains(&value.field.block),
            std::cmp::Reverse(value.shares(&it.mention.words)),
        )
    });
    let (nth, best) = *counts.first()?;
    // A place in a grid may be a row's or a column's.
    let side = counts.iter().find(|(other, it)| {
        *other == nth + 1
            && is_side(it)
            && !best.field.counts.is_empty()
            && !best.field.counts.contains(&value.field.block)
    });
    let bound = side.map_or(best.name().to_owned(), |(_, side)| {
        format!("min({}, {})", best.name(), side.name())
    });
    let is_from_zero = numbers?.least == IBig::ZERO
        && value.field.is_repeated
        && draft.always(format!("{} < {bound}", value.name()));
    Some(format!("{} {bound}", if is_from_zero { "<" } else { "<=" }))
}

/// Whether it is one of the first two values of a repeated line, which seem to name two items.
pub(super) fn is_an_end(draft: &Draft, at: usize) -> bool {
    let block = draft.values[at].field.block;
    let start = draft.values.iter().position(|it| it.field.block == block).unwrap_or(at);
    let has_pair = draft.values.get(start + 1).is_some_and(|it| it.field.block == block);
    draft.values[at].field.is_repeated
        && has_pair
        && at < start + 2
        && (start..start + 2).all(|end| count_above(draft, end).is_some())
}

/// Neighbouring integers of repeated lines, with the first two of each line first.
pub(super) fn pairs(draft: &Draft) -> Vec<(String, String)> {
    let is_pair = |(_, pair): &(usize, &[Value])| {
        pair[0].field.block == pair[1].field.block
            && pair.iter().all(|it| it.is_integer() && it.field.is_repeated)
    };
    let mut pairs = Vec::from_iter(draft.values.windows(2).enumerate().filter(is_pair));
    pairs.sort_by_key(|(at, pair)| {
        (!is_an_end(draft, *at) || !is_an_end(draft, at + 1), pair[0].name() != "u")
    });
    pairs
        .into_iter()
        .map(|(_, pair)| (pair[0].name().to_owned(), pair[1].name().to_owned()))
        .collect()
}

/// The first of 10, 20, 50, 100, 200 and so on that is at least `value`.
fn round(value: &IBig) -> IBig {
    let power = IBig::from(10).pow(value.to_string().len().max(2) - 1);
    [1, 2, 5, 10]
        .map(|digit| &power * digit)
        .into_iter()
        .find(|round| round >= value)
        .unwrap_or(power)
}

fn spelled(number: &IBig) -> String {
    let digits = number.to_string();
    let head = digits.trim_end_matches('0');
    match (digits.len() - head.len(), head) {
        (..4, _) => digits.clone(),
        (zeros, "1" | "-1") => format!("{head}0^{zeros}"),
        (zeros, _) => format!("{head}*10^{zeros}"),
    }
}
