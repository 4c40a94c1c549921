//! A class's results as one offline page.

use maud::{Markup, html};

use super::card::{headline, hints, input};
use super::{STYLES, outputs, source, words};
use crate::Lang;
use crate::engine::Group;
use crate::render::page::{blocks, shell, table};
use crate::render::printable;
use crate::report::account::{Account, Standing};
use crate::report::class::Class;
use crate::report::{dossier, fits_on_screen};

pub(crate) fn of_class(class: &Class, lang: Lang) -> String {
    let problem = class.accounts.first().and_then(|it| it.problem.as_deref()).unwrap_or_default();
    let title = words::class_title(printable(problem));
    let body = html! {
        header { h1 { (title.get(lang)) } p { (class.tally().get(lang)) } }
        main {
            (overview(class, lang))
            @for remark in &class.skipped { p.callout { (printable(remark.get(lang))) } }
            (blocks(&class.disagreements(), lang))
            @for (number, (heading, group, first)) in (1..).zip(class.sections()) {
                section.card #{ "group-" (number) } {
                    (blocks(&heading, lang))
                    (failure(class, group, first, number, lang))
                    @for member in &group.members { (folded_source(&class.accounts[member.index], lang)) }
                }
            }
            @for (number, other) in (1..).zip(class.others()) {
                section.card #{ "other-" (number) } {
                    (headline(other, lang))
                    (blocks(&other.prose.body, lang))
                    (folded_source(other, lang))
                }
            }
            (blocks(&class.shared_notes(), lang))
        }
    };
    shell(&title, &STYLES, body, lang)
}

/// Each name leads to the section that tells of it.
fn overview(class: &Class, lang: Lang) -> Markup {
    let mut others = 0;
    let rows = class.sorted_rows().into_iter().map(|(account, group)| {
        let section = match group {
            Some(number) => Some(format!("#group-{number}")),
            None if account.standing == Standing::Passed => None,
            None => {
                others += 1;
                Some(format!("#other-{others}"))
            }
        };
        let mut cells =
            Class::cells((account, group)).map(|it| html! { (printable(it.get(lang))) });
        if let Some(section) = section {
            cells[1] = html! { a href=(section) { (cells[1]) } };
        }
        cells.into()
    });
    table(&Class::columns(), rows, lang)
}

/// That of the `first` member, with every hint open, and with what each member prints.
fn failure(class: &Class, group: &Group, first: &Account, number: u32, lang: Lang) -> Markup {
    let Some(dossier) = &first.prose.dossier else { return html! {} };
    let text = &dossier.trial.input;
    let members = group.members.iter().map(|it| (&*class.accounts[it.index].program, &it.trial));
    html! {
        (input(dossier, lang))
        @if !fits_on_screen(text) {
            p { a download={ "input-" (number) ".txt" } href=(data_address(text)) { (words::download().get(lang)) } }
        }
        (blocks(&dossier::outcome(&dossier.trial), lang))
        (outputs::of_several(&dossier.trial, members, lang))
        (blocks(&dossier.remarks, lang))
        @for hint in hints(first, dossier, None, lang) {
            @if let Ok(body) = hint.body { h3 { (hint.title.get(lang)) } (body) }
        }
    }
}

fn data_address(text: &str) -> String {
    let encoded = |byte: u8| match byte {
        b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    "data:text/plain,".to_owned() + &String::from_iter(text.bytes().map(encoded))
}

fn folded_source(account: &Account, lang: Lang) -> Markup {
    let suspects = &account.prose.suspects;
    html! {
        @if let Some(source) = &account.prose.source {
            details {
                summary {
                    (printable(&account.program))
                    @if let Some(line) = suspects.first() { " · " (words::suspect_line(line).get(lang)) }
                }
                (source::listing(source, suspects))
            }
        }
    }
}
