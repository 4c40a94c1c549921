//! Cuts the section on the input into passages, each of which tells of one kind of line.

use super::mentions::{Mention, Passage, Place, runs};
use super::sentences::{Section, Sentence};
use crate::prose::{Mark, Piece, base, names_in};

pub(super) fn find(sentences: &[Sentence]) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for (nth, sentence) in
        sentences.iter().enumerate().filter(|(_, it)| it.section == Section::Input)
    {
        if sentence.is_notation() {
            add_notation(&mut passages, nth, sentence);
            continue;
        }
        for (start, pieces) in clauses(&sentence.pieces) {
            let known = passages.iter().filter(|it| it.times.is_none() && !it.has(Mark::Each));
            let known = Vec::from_iter(
                known
                    .flat_map(Passage::named)
                    .filter(|it| !it.is_aside)
                    .filter_map(|it| it.name.clone()),
            );
            let own = passage((nth, start), pieces, &known);
            let has_names = own.named().iter().any(|it| !it.is_aside);
            match passages.last_mut() {
                _ if own.has(Mark::Until) && !has_names => {}
                // "The next n lines describe the roads. Each line holds u and v."
                Some(last)
                    if !own.is_placed()
                        && last.is_placed()
                        && last.named().iter().all(|it| it.is_aside)
                        && !(last.has(Mark::Cases) && last.has(Mark::Many))
                        && (has_names
                            && [Mark::Given, Mark::Made, Mark::Value]
                                .iter()
                                .any(|&it| own.has(it))
                            || own.has(Mark::Each)
                            || own.has(Mark::Made) && !own.counts.is_empty()) =>
                {
                    last.absorb(own)
                }
                _ if own.is_placed()
                    || own.has(Mark::Given)
                    || (has_names && (own.has(Mark::Made) || own.has(Mark::Each) || nth == 0)) =>
                {
                    passages.push(own)
                }
                _ if own.has(Mark::Cases) && own.has(Mark::Made) && !own.counts.is_empty() => {
                    passages.push(own)
                }
                _ => explain(&mut passages, pieces),
            }
        }
    }
    if sentences.iter().any(|it| it.section != Section::Story && it.has(Mark::Blanks)) {
        passages.iter_mut().for_each(|it| it.marks.push(Mark::Blanks));
    }
    passages
}

/// Cuts a sentence wherever it goes on to another line.
fn clauses(pieces: &[Piece]) -> Vec<(usize, &[Piece])> {
    let (mut starts, mut is_placed, mut has_content) = (vec![0], false, false);
    for (at, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Mark(Mark::Line | Mark::Lines, _) if is_placed && has_content => {
                starts.push(at);
                has_content = false;
            }
            Piece::Mark(Mark::Line | Mark::Lines, _) => (is_placed, has_content) = (true, false),
            Piece::Name(_)
            | Piece::Row(..)
            | Piece::Tuple(_)
            | Piece::Mark(Mark::Given | Mark::Value | Mark::Many, _) => has_content = true,
            _ => {}
        }
    }
    starts.push(pieces.len());
    starts.windows(2).map(|ends| (ends[0], &pieces[ends[0]..ends[1]])).collect()
}

/// `known` are the names that stand alone on earlier lines.
fn passage(place: Place, pieces: &[Piece], known: &[String]) -> Passage {
    let mut passage = Passage { place, ..Passage::default() };
    let fresh = || Mention { place, ..Mention::default() };
    let (mut open, mut is_aside) = (fresh(), false);
    for (at, piece) in pieces.iter().enumerate() {
        let mut names = Vec::new();
        match piece {
            Piece::Name(name) => names.push((name.as_str(), None)),
            Piece::Row(first, last) => {
                names.push((first, Some((last_index(first), last_index(last)))))
            }
            Piece::Tuple(text) if !text.contains(['+', '-']) && text != "(i, j)" => {
                names.extend(names_in(text).into_iter().map(|name| (name, None)))
            }
            // "The line holds one integer 1 <= n <= 9."
            Piece::Formula(text)
                if passage.named().is_empty()
                    && at > 0
                    && pieces[at - 1] != Piece::Sign('(')
                    && pieces[..at].iter().any(|it| it.is(Mark::Given)) =>
            {
                names.extend(names_in(text).into_iter().map(|name| (name, None)));
            }
            Piece::Template(text) => {
                passage.counts.extend(text.strip_prefix("|$| = ").map(String::from))
            }
            Piece::Word(word) => open.words.push(word.clone()),
            Piece::Mark(mark, amount) => {
                match mark {
                    Mark::Lines => passage.times = passage.times.take().or(Some(amount.clone())),
                    Mark::Count => {
                        open.count = amount.parse().ok().filter(|&count| count <= 12).unwrap_or(0);
                        passage.counts.push(amount.clone());
                    }
                    Mark::Aside => is_aside = !passage.named().is_empty() || is_aside,
                    // In Korean, the verb comes last.
                    Mark::Given => is_aside = !passage.named().is_empty(),
                    _ => {}
                }
                open.marks.push(*mark);
                passage.marks.push(*mark);
            }
            _ => {}
        }
        for (name, row) in names {
            let is_index = matches!(name, "i" | "j") && !is_listed(pieces, at);
            let is_same = |other: &String| {
                other == name
                    || (base(other) == base(name) && (row.is_some() || runs(name) || runs(other)))
            };
            let is_in_row =
                |it: &Mention| it.row.is_some() && it.name.as_deref().map(base) == Some(base(name));
            if row.is_some() {
                passage.mentions.retain(|it| !it.name.as_ref().is_some_and(is_same));
            }
            if !is_index
                && !known.iter().any(|it| it == name)
                && !passage
                    .mentions
                    .iter()
                    .any(|it| it.name.as_ref().is_some_and(is_same) || is_in_row(it))
            {
                passage.counts.extend(row.as_ref().map(|(first, last)| row_length(first, last)));
                let is_bounded_here =
                    matches!(&pieces[at + 1..], [Piece::Sign('('), Piece::Formula(_), ..]);
                // Names in a list share what was said before it.
                if let Some(before) =
                    passage.mentions.last().filter(|it| it.name.is_some() && open.words.is_empty())
                {
                    open.words.clone_from(&before.words);
                    open.marks.extend(&before.marks);
                }
                let own = Mention {
                    name: Some(name.into()),
                    row,
                    count: 1,
                    is_aside: is_aside && !is_bounded_here,
                    ..open
                };
                passage.mentions.push(own);
                open = fresh();
            }
        }
        if (piece.is(Mark::And) || *piece == Piece::Sign(',') || at + 1 == pieces.len())
            && !open.words.is_empty()
        {
            passage.mentions.push(std::mem::replace(&mut open, fresh()));
        }
    }
    share_words(&mut passage.mentions);
    passage
}

/// Whether a name stands in a list of names, or is called an integer. Otherwise `i` is an index.
fn is_listed(pieces: &[Piece], at: usize) -> bool {
    let joins = |piece: &&Piece| piece.is(Mark::And) || **piece == Piece::Sign(',');
    let neighbours = [
        pieces[..at].iter().rev().find(|it| !joins(it)),
        pieces[at + 1..].iter().find(|it| !joins(it)),
    ];
    matches!(pieces[at], Piece::Tuple(_))
        || neighbours.iter().any(|it| matches!(it, Some(Piece::Name(_))))
        || neighbours[0].is_some_and(|it| it.is(Mark::Value))
            && pieces.iter().any(|it| it.is(Mark::Line))
}

/// In English, what the names mean follows them all: "n and m - the cities and the roads".
fn share_words(mentions: &mut [Mention]) {
    let (mut named, others): (Vec<_>, Vec<_>) =
        mentions.iter_mut().partition(|it| it.name.is_some());
    let is_one_each = named.len() == others.len();
    for (nth, mention) in named.iter_mut().enumerate().filter(|(_, it)| it.words.is_empty()) {
        for other in others.iter().skip(if is_one_each { nth } else { 0 }).take(if is_one_each {
            1
        } else {
            usize::MAX
        }) {
            mention.words.extend(other.words.clone());
            mention.marks.extend(&other.marks);
        }
    }
}

/// "N is the number of cities" tells more of a name that was given before.
fn explain(passages: &mut [Passage], pieces: &[Piece]) {
    for (at, pair) in pieces.windows(2).enumerate() {
        let [Piece::Name(name), Piece::Mark(Mark::Topic, _)] = pair else { continue };
        let mut all = passages.iter_mut().flat_map(|it| &mut it.mentions);
        let Some(mention) = all.rfind(|it| it.name.as_ref() == Some(name)) else { continue };
        for piece in pieces[at + 2..].iter().take_while(|it| !matches!(it, Piece::Name(_))) {
            match piece {
                Piece::Word(word) => mention.words.push(word.clone()),
                Piece::Mark(mark @ (Mark::Index | Mark::Many), _) => mention.marks.push(*mark),
                _ => {}
            }
        }
    }
}

/// A line of a written layout. Dots, and the lines that they repeat, add to the one before.
fn add_notation(passages: &mut Vec<Passage>, nth: usize, sentence: &Sentence) {
    let mut own = passage((nth, 0), &sentence.pieces, &[]);
    let bases = |passage: &Passage| {
        Vec::from_iter(
            passage.named().iter().filter_map(|it| it.name.as_deref().map(base).map(String::from)),
        )
    };
    own.marks.push(Mark::Line);
    match passages.last_mut() {
        Some(last)
            if own.mentions.is_empty()
                || bases(last) == bases(&own)
                    && own
                        .named()
                        .iter()
                        .all(|it| it.name.as_deref().is_some_and(|name| name != base(name))) =>
        {
            last.marks.push(Mark::Each);
            last.mentions
                .iter_mut()
                .filter(|it| it.row.is_none())
                .for_each(|it| it.name = it.name.as_deref().map(|name| base(name).into()));
        }
        _ => passages.push(own),
    }
}

fn last_index(name: &str) -> String {
    let indices = name[base(name).len()..].trim_end_matches(['}', ']']);
    let start =
        if indices.contains([',', '[']) { indices.rfind([',', '[']) } else { indices.find('_') };
    let index = indices[start.map_or(0, |at| at + 1)..].trim_start_matches(['{', ' ']);
    index.to_owned()
        + &"}".repeat(index.matches('{').count().saturating_sub(index.matches('}').count()))
}

fn row_length(first: &str, last: &str) -> String {
    format!("{last}{:+}", 1 - first.parse().unwrap_or(1_i32).clamp(0, 9))
}
