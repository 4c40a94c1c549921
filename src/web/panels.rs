//! The parts of the page that change. `maud` escapes whatever comes from a file.

use std::path::{Path, PathBuf};

use maud::{Markup, html};

use super::home::Home;
use super::library::Entry;
use super::reading::{Reading, Reference};
use super::words;
use crate::Lang;
use crate::builtin::words::limits;
use crate::disk::folder_of;
use crate::engine::Part;
use crate::judges::OnlineJudge;
use crate::problems::folder::kept;
use crate::problems::samples::file_name;
use crate::render::page::blocks;
use crate::render::{Document, printable};
use crate::report::page::listing;
use crate::text::Text;

pub(super) fn problems(home: &Home, open: &str, busy: &[String], lang: Lang) -> Markup {
    html! { @for name in home.problems() {
        li { button type="button" data-problem=(name) aria-current=[(name == open).then_some("page")] {
            (printable(&if name == "." { file_name(&home.path) } else { name.clone() }))
            @if busy.contains(&name) && name != open { " " span.aside { (words::running().get(lang)) } }
        } }
    } }
}

pub(super) fn found<'a>(entries: impl IntoIterator<Item = &'a Entry>, lang: Lang) -> Markup {
    let entries = Vec::from_iter(entries);
    html! {
        @for Entry { id, number, title, .. } in &entries {
            li { button type="button" data-adopt=(id) title=(id) { b { (number) } " " (title.get(lang)) } }
        }
        @if entries.is_empty() { li.aside { (words::none_found().get(lang)) } }
    }
}

/// The options of a menu.
pub(super) fn sources(all: &[PathBuf], picked: Option<&PathBuf>, lang: Lang) -> Markup {
    html! {
        option value="" { (words::pasted_code().get(lang)) }
        @for source in all.iter().chain(picked.filter(|it| !all.contains(it))) {
            option value=(source.display()) selected[Some(source) == picked] {
                (source.strip_prefix(".").unwrap_or(source).display())
            }
        }
    }
}

pub(super) fn kept_tests(folder: &Path, lang: Lang) -> Markup {
    html! { @for name in kept::inputs(folder).iter().map(|input| file_name(input)) {
        li.kept-test {
            code { (name) }
            button type="button" data-forget=(name) aria-label={ (words::forget().get(lang)) " " (name) } { (words::forget().get(lang)) }
        }
    } }
}

/// A built-in problem can play its answer to the test.
pub(super) fn where_kept(kept: &Result<PathBuf, Text>, is_built_in: bool, lang: Lang) -> Markup {
    html! { @match kept {
        Err(why) => p.callout { (why.get(lang)) },
        Ok(path) => {
            @if is_built_in {
                form action="animation" target="_blank" {
                    input type="hidden" name="problem" value=(folder_of(path).display());
                    input type="hidden" name="test" value=(file_name(path));
                    button name="lang" value=(lang.code()) { (words::watch().get(lang)) }
                }
            }
            p.aside { (words::kept_as(path.display()).get(lang)) }
        },
    } }
}

pub(super) fn no_verdict(lines: &[Text], lang: Lang) -> Markup {
    html! { h2.verdict { (words::no_verdict().get(lang)) } (fault(lines, lang)) }
}

/// Sentences, and the indented lines that they quote.
pub(super) fn fault(lines: &[Text], lang: Lang) -> Markup {
    let lines = Vec::from_iter(lines.iter().flat_map(|text| text.get(lang).lines()));
    let is_quoted = |line: &str| line.starts_with("    ");
    html! { @if !lines.is_empty() { div.fault {
        @for run in lines.chunk_by(|one, other| is_quoted(one) && is_quoted(other)) {
            @if is_quoted(run[0]) { pre { (textwrap::dedent(&run.join("\n"))) } } @else { p { (run[0]) } }
        }
    } } }
}

/// The gist of it, in one line.
pub(super) fn facts(reading: &Reading, lang: Lang) -> Markup {
    let limits = reading.limits.map(|it| limits(it.time.as_secs_f64(), it.megabytes()));
    let judge = OnlineJudge::named(reading.judge).map(|it| words::compared_as(it.name));
    let samples = reading.inspection.as_ref().map(|it| words::samples(it.samples));
    let unread =
        (!reading.unread.is_empty()).then(|| words::sentences_unread(reading.unread.len()));
    html! { (Text::join([limits, samples, judge, unread].into_iter().flatten(), " · ").get(lang)) }
}

/// What was not understood, and some inputs as they will be made.
pub(super) fn inputs(reading: &Reading, lang: Lang) -> Markup {
    let mut notes = Document::default();
    let format = reading.inspection.as_ref().map(|it| it.format.clone()).unwrap_or_default();
    format.is_from_samples.then(|| notes.callout(words::guessed_from_samples()));
    if !reading.unread.is_empty() {
        notes.callout(words::unread()).list(reading.unread.iter().map(Text::of));
    }
    format.warnings.into_iter().chain(format.remarks).for_each(|it| _ = notes.callout(it));
    html! {
        (blocks(&notes, lang))
        @match reading.inspection.as_ref().map(|it| &it.examples) {
            Some(examples) if !examples.is_empty() => {
                h3 { (words::examples().get(lang)) }
                div #examples { @for input in examples { (listing(input, lang)) } }
            },
            None if reading.fault.is_none() => p.aside { (words::making_examples().get(lang)) },
            _ => {},
        }
    }
}

/// How the reference does on the samples.
pub(super) fn agreement(reading: &Reading, lang: Lang) -> Markup {
    let is_at_fault = matches!(reading.fault, Some((Some(Part::Reference | Part::Checker), _)));
    let counts =
        reading.inspection.as_ref().filter(|_| !is_at_fault).map(|it| (it.agreed, it.samples));
    html! { @match (reading.reference, counts) {
        (Reference::Missing, _) => p.aside { (words::without_reference().get(lang)) },
        (Reference::BeingTried, _) => p.aside { (words::trying_reference().get(lang)) },
        (Reference::Tried, Some((agreed @ 1.., all))) if agreed == all => p.agrees { (words::agrees(all).get(lang)) },
        (Reference::Tried, Some((agreed, all))) => p.callout { (words::partly_tried(agreed, all).get(lang)) },
        (Reference::Untried, _) | (Reference::Tried, None) => {},
    } }
}
