//! A class's results as one offline page.

use maud::{Markup, html};

use super::account::Account;
use super::class::Class;
use super::excerpt::first_lines;
use super::words;
use crate::Lang;
use crate::engine::{Group, Trial};
use crate::render::page::{blocks, shell};
use crate::render::printable;
use crate::text::Text;

const SHOWN_LINES: usize = 20;

pub(crate) fn page(class: &Class, lang: Lang) -> String {
    let problem = class.accounts.first().and_then(|it| it.problem.as_deref()).unwrap_or_default();
    let title = words::class_title(printable(problem));
    let body = html! {
        header { h1 { (title.get(lang)) } p { (class.tally().get(lang)) } }
        main {
            (blocks(&class.table(), lang))
            (blocks(&class.disagreements(), lang))
            @for (heading, group, first) in class.sections() {
                section {
                    (blocks(&heading, lang))
                    (blocks(&first.story(), lang))
                    (outputs(class, group, first, lang))
                    @for member in &group.members { (source(&class.accounts[member.index], lang)) }
                }
            }
            @for other in class.others() {
                section {
                    (blocks(&other.prose.headline, lang))
                    (blocks(&other.story(), lang))
                    (source(other, lang))
                }
            }
            (blocks(&class.shared_notes(), lang))
        }
    };
    shell(&title, &[include_str!("page.css")], body, lang)
}

/// The answer to the group's input, beside what each member prints.
fn outputs(class: &Class, group: &Group, first: &Account, lang: Lang) -> Markup {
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
    let answer = first.failure.as_ref().and_then(|failure| failure.expected.as_ref());
    html! {
        div.outputs {
            @if let Some(answer) = answer { (card(words::answer_label().get(lang), answer)) }
            @for member in &group.members {
                @if let Some(trial) = &member.trial {
                    div.wrong[!trial.passed()] { (card(&class.accounts[member.index].program, &output(trial))) }
                }
            }
        }
    }
}

fn source(account: &Account, lang: Lang) -> Markup {
    let suspects = &account.prose.suspects;
    html! {
        @if let Some(text) = &account.prose.source {
            details {
                summary {
                    (printable(&account.program))
                    @if let Some(line) = suspects.first() { " · " (words::suspect_line(line).get(lang)) }
                }
                ol.source { @for (number, line) in (1..).zip(text.lines().map(printable)) {
                    li { @if suspects.contains(&number) { mark { (line) } } @else { (line) } }
                } }
            }
        }
    }
}
