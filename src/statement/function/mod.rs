//! A function's page, as on LeetCode and Programmers.
//!
//! The types give the layout. The sentences are put into the names of the flat format that stands
//! behind the arguments, are read as any other page's, and what comes of them is put back.

mod guesses;
mod story;
mod wording;

use self::wording::Wording;
use super::draft::{Draft, lines};
use super::layout::{Layout, Named};
use super::mentions::Mention;
use super::{Page, Reading, sentences};
use crate::format::{self, Arguments, Format};
use crate::prose::Mark;
use crate::signature::Signature;

/// No page has more, and each takes time.
const MOST_SENTENCES: usize = 150;

/// `samples` are JSON, as the `signature` has it.
pub(crate) fn read(page: &Page, signature: &Signature, samples: &[&str]) -> Option<Reading> {
    let wording = Wording::new(signature);
    let [story, constraints] =
        [[&page.story[..], &[]], [&page.input, &page.constraints]].map(|sections| {
            let lines = sections.into_iter().flatten().filter(|it| it.len() < 2000);
            Vec::from_iter(lines.take(MOST_SENTENCES).flat_map(|line| wording.sentences(line)))
        });
    let reworded = |part: &[(String, String)]| Vec::from_iter(part.iter().map(|it| it.1.clone()));
    let told = story::shapes(signature, story.iter().chain(&constraints).map(|it| &it.1));
    let shown = format::declaration(
        signature,
        samples,
        &[reworded(&constraints), told.clone()].concat().join("\n"),
    );
    let structure = format::structure_of_strings(signature, samples);
    let structure = Vec::from_iter(structure.iter().map(|it| Arguments::usual_notation(it)));
    // A shape that the page is taken to tell may not fit its samples.
    let shaped = |(told, is_heeded): (&[String], bool)| {
        let (mut rest, mut all) =
            (reworded(&constraints), [&structure, &shown[1..], told].concat());
        let others = all.len();
        all.extend(rest.drain(..if is_heeded { constraints.len() } else { 0 }));
        let arguments = Arguments::new(signature, &mut all)?;
        rest.extend(all.drain(others..));
        let flat =
            samples.iter().map(|it| arguments.flatten(it).ok()).collect::<Option<Vec<_>>>()?;
        Some((arguments, rest, flat))
    };
    let ways = [(&told[..], true), (&[], true), (&[], false)];
    let (arguments, rest, flat_samples) = ways.into_iter().find_map(shaped)?;

    let flat =
        |sentences: Vec<String>| Vec::from_iter(sentences.iter().map(|it| arguments.flat(it)));
    let flat_page =
        Page { story: flat(reworded(&story)), constraints: flat(rest), ..Page::default() };
    let layout = layout(signature, &arguments, &story, samples);
    // A reader of layouts takes an empty string for a missing one.
    let usable = flat_samples.iter().zip(samples).filter(|it| !it.1.contains("\"\""));
    let usable = Vec::from_iter(usable.map(|it| it.0.as_str()));
    let (hints, mut unread) = (story::hints(signature, &story), Vec::new());
    let mut guess = |draft: &mut Draft| match draft.is_closed {
        false => guesses::equal_lengths(draft, &arguments, story::says_lengths_are_equal(&story)),
        true => {
            unread.extend(
                hints
                    .iter()
                    .filter(|it| !guesses::take(it, draft, &arguments))
                    .map(|it| it.sentence),
            );
            guesses::different_picks(draft, &arguments, &structure);
            guesses::adjacency_matrices(draft, signature, &arguments, samples);
        }
    };
    let reading = Reading::of(layout, &sentences::read(&flat_page), &usable, &mut guess)?;

    let pairs =
        flat_page.constraints.iter().zip(&constraints).chain(flat_page.story.iter().zip(&story));
    let as_on_the_page = |flat: &String| {
        let own = pairs.clone().find(|(it, _)| sentences::plain(it).contains(flat.as_str()));
        own.map_or_else(|| arguments.shown(flat), |(_, (sentence, _))| sentence.clone())
    };
    let mut unread = Vec::from_iter(
        unread.into_iter().map(String::from).chain(reading.unread.iter().map(as_on_the_page)),
    );
    let mut seen = std::collections::HashSet::new();
    unread.retain(|it| seen.insert(it.clone()));
    // Only the samples say that strings come from a list, or are all as long.
    let is_guessed = |line: &String| {
        line.contains(" in ") || line.ends_with("[0].length") && shown.contains(line)
    };
    let (guessed, shapes): (Vec<_>, Vec<_>) = arguments.shapes().into_iter().partition(is_guessed);
    let head = lines([shown[0].clone(), String::new()].into_iter().chain(shapes));
    let whole = |flat: &str| {
        let constraints = flat.lines().skip_while(|it| !it.is_empty());
        head.clone() + &lines(in_its_names(constraints, &arguments))
    };
    let reading = Reading {
        stated: whole(&reading.stated),
        cautious: reading.cautious.as_deref().map(|it| whole(it) + &lines(guessed.clone())),
        guesses: [guessed, in_its_names(reading.guesses.iter().map(String::as_str), &arguments)]
            .concat(),
        unread,
    };
    Format::parse(&reading.format()).is_ok().then_some(reading)
}

fn layout(
    signature: &Signature,
    arguments: &Arguments,
    story: &[(String, String)],
    samples: &[&str],
) -> Layout {
    let has_blanks = |parameter: &str| {
        let place = signature.parameters.iter().position(|it| it.name == parameter).unwrap_or(0);
        let mut lines = samples.iter().filter_map(|it| it.lines().nth(place));
        lines.any(|line| line.split('"').skip(1).step_by(2).any(|text| text.contains(' ')))
    };
    let mut layout = Layout::written(arguments.layout());
    (layout.implied, layout.is_from_zero) = (arguments.implied(), true);
    for value in arguments.values() {
        let words = story::words_for(value.parameter, story);
        let marks = Vec::from_iter(value.is_length.then_some(Mark::Many));
        let mut named = Named::default();
        named.mention = Mention { words, marks, place: (usize::MAX / 2, 0), ..Mention::default() };
        (named.is_text, named.is_whole_line) =
            (value.is_text, value.has_a_line && has_blanks(value.parameter));
        named.name = value.name;
        layout.values.push(named);
    }
    layout
}

fn in_its_names<'a>(flat: impl Iterator<Item = &'a str>, arguments: &Arguments) -> Vec<String> {
    let implied = arguments.implied();
    let is_own = |line: &&str| {
        !(line.is_empty()
            || line.ends_with(" spaces")
            || arguments.is_hidden(line)
            || implied.iter().any(|it| it == line))
    };
    flat.filter(is_own).map(|line| arguments.shown(line)).collect()
}
