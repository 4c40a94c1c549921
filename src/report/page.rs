//! A class's results as one offline page.

use maud::{Markup, html};

use super::class::{Class, Standing};
use super::entry::Entry;
use super::excerpt::first_lines;
use super::{failure, words};
use crate::Lang;
use crate::engine::{Failure, Group, Trial};
use crate::render::page::{blocks, shell};
use crate::render::{Document, printable};
use crate::text::Text;

const SHOWN_LINES: usize = 20;

pub(crate) fn page(class: &Class, lang: Lang) -> String {
    let problem =
        class.entries.first().and_then(|entry| entry.problem.as_deref()).unwrap_or_default();
    let title = words::class_title(printable(problem));
    let needs_a_look = class
        .sorted_rows()
        .into_iter()
        .filter(|row| [Standing::NotBuilt, Standing::Warned].contains(&row.standing));
    let body = html! {
        header { h1 { (title.get(lang)) } p { (class.tally().get(lang)) } }
        main {
            (blocks(&class.table(), lang))
            @for (heading, group, _, found) in class.sections() {
                section { h2 { (heading.get(lang)) } (describe_group(class, group, found, lang)) }
            }
            @for (row, document) in needs_a_look.zip(class.others()) {
                section { (blocks(&document, lang)) (source(row.entry, lang)) }
            }
            (blocks(&class.shared_notes(), lang))
        }
    };
    shell(&title, &[include_str!("page.css")], body, lang)
}

fn describe_group(class: &Class, group: &Group, found: &Failure, lang: Lang) -> Markup {
    let card = |title: &str, text: &str| {
        let lines = Vec::from_iter(first_lines(text, SHOWN_LINES).lines().map(printable));
        html! { figure { figcaption { (printable(title)) } pre { (lines.join("\n")) } } }
    };
    let output = |trial: &Trial| {
        let ending = trial.ending.map(|ending| ending.text());
        Text::join([Text::of(trial.run.output.trim_ascii_end())].into_iter().chain(ending), "\n")
            .get(lang)
            .trim_start_matches('\n')
            .to_owned()
    };
    let mut why = Document::default();
    failure::describe_cause(&mut why, found);
    html! {
        div.outputs {
            (card(words::input_label().get(lang), &found.trial.input))
            @if let Some(answer) = &found.trial.expected { (card(words::answer_label().get(lang), answer)) }
            @for member in &group.members {
                @if let Some(trial) = &member.trial {
                    div.wrong[!trial.passed()] { (card(&class.entries[member.index].program, &output(trial))) }
                }
            }
        }
        (blocks(&why, lang))
        @for member in &group.members { (source(&class.entries[member.index], lang)) }
    }
}

fn source(entry: &Entry, lang: Lang) -> Markup {
    let suspects = entry.outcome.as_ref().map(|report| report.suspect_lines()).unwrap_or_default();
    html! {
        @if let Some(text) = &entry.source {
            details {
                summary {
                    (printable(&entry.program))
                    @if let Some(line) = suspects.first() { " · " (words::suspect_line(line).get(lang)) }
                }
                ol.source { @for (number, line) in (1..).zip(text.lines().map(printable)) {
                    li { @if suspects.contains(&number) { mark { (line) } } @else { (line) } }
                } }
            }
        }
    }
}
