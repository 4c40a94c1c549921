//! One solution's account: the input, the outputs, and then the hints.

use maud::{Markup, html};

use super::{outputs, source, stepper, words};
use crate::Lang;
use crate::engine::Trial;
use crate::render::Document;
use crate::render::page::blocks;
use crate::report::account::{Account, Standing};
use crate::report::diff;
use crate::report::dossier::{self, Dossier};
use crate::report::failure::show_input;
use crate::report::picture::Picture;
use crate::text::Text;

/// How much of a failure's account is known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrived {
    Counterexample,
    Clues,
    All,
}

pub(super) struct Hint {
    pub id: &'static str,
    pub title: Text,
    /// Or why there is none.
    pub body: Result<Markup, Text>,
    comes_with: Arrived,
}

/// For a student, who opens the hints one at a time.
pub(crate) fn card(account: &Account, arrived: Arrived, lang: Lang) -> Markup {
    let prose = &account.prose;
    html! {
        (headline(account, lang))
        @if let Some(dossier) = &prose.dossier {
            (input(dossier, lang))
            (outcome(&dossier.trial, lang))
            (blocks(&dossier.remarks, lang))
            h3 { (words::hints().get(lang)) }
            p.aside { (words::about_hints().get(lang)) }
            @let steps = prose.source.as_ref().and_then(|it| stepper::stepper(&dossier.steps, it, lang));
            ol.hints { @for hint in hints(account, dossier, steps, lang) { li { (folded(hint, arrived, lang)) } } }
        } @else {
            (blocks(&prose.body, lang))
        }
    }
}

/// A pass with a warning must not look like a clean one.
pub(super) fn headline(account: &Account, lang: Lang) -> Markup {
    html! { div.warned[account.standing == Standing::Warned] { (blocks(&account.prose.headline, lang)) } }
}

/// A run that fails, before anything has been found out about it.
pub(crate) fn glimpse(trial: &Trial, lang: Lang) -> Markup {
    html! { div.input { (listing(&trial.input, lang)) } (outcome(trial, lang)) }
}

fn outcome(trial: &Trial, lang: Lang) -> Markup {
    html! { (blocks(&dossier::outcome(trial), lang)) (outputs::of_one(trial, lang)) }
}

pub(crate) fn listing(input: &str, lang: Lang) -> Markup {
    let mut listing = Document::default();
    show_input(&mut listing, input);
    html! { div { (blocks(&listing, lang)) } }
}

pub(super) fn input(dossier: &Dossier, lang: Lang) -> Markup {
    html! {
        p { (dossier.provenance.get(lang)) }
        div.input {
            (listing(&dossier.trial.input, lang))
            @for each in &dossier.pictures { (picture(each, lang)) }
        }
        (blocks(&dossier.reservations, lang))
    }
}

/// The views after the first are folded.
fn picture(Picture { name, views }: &Picture, lang: Lang) -> Markup {
    let name = name.get(lang);
    html! {
        figure.picture { @for (nth, (title, figure)) in views.iter().enumerate() {
            @let caption = if name.is_empty() { title.clone() } else { words::drawn_as(name, title) };
            @if nth == 0 {
                figcaption { (caption.get(lang)) }
                (figure.draw(caption.get(lang)))
            } @else {
                details {
                    summary { (words::or_as(title).get(lang)) }
                    (figure.draw(caption.get(lang)))
                }
            }
        } }
    }
}

/// From the one that gives away least. The `stepper` takes the place of the trace's table.
pub(super) fn hints(
    account: &Account,
    dossier: &Dossier,
    stepper: Option<Markup>,
    lang: Lang,
) -> [Hint; 5] {
    let told = |document: &Document| (!document.is_empty()).then(|| blocks(document, lang));
    let (source, suspects) = (account.prose.source.as_ref(), &account.prose.suspects);
    let line = told(&dossier.line).map(|evidence| {
        html! { (evidence) @if let Some(it) = source { (source::listing(it, suspects)) } }
    });
    let edit = account.failure.as_ref().and_then(|failure| failure.fix.as_ref());
    let fix = edit.map(|edit| html! { p { (diff::claim(edit).get(lang)) } (source::edit(edit)) });
    let trace = stepper.or_else(|| told(&dossier.trace)).filter(|_| !dossier.steps.is_empty());
    let hint = |id, title, body: Option<Markup>, lack: &Option<Text>| Hint {
        id,
        title,
        body: body.ok_or_else(|| lack.clone().unwrap_or_else(words::nothing_found)),
        comes_with: Arrived::Clues,
    };
    [
        hint("condition", words::condition(), told(&dossier.condition), &None),
        hint("cause", words::cause(), told(&dossier.cause), &None),
        hint("line", words::line(), line, &None),
        hint("trace", words::trace(), trace, &dossier.no_trace),
        Hint { comes_with: Arrived::All, ..hint("fix", words::fix(), fix, &dossier.no_fix) },
    ]
}

/// The page tells a hint that is on its way from one that a stopped check never reached.
fn folded(Hint { id, title, body, comes_with }: Hint, arrived: Arrived, lang: Lang) -> Markup {
    html! {
        @match body {
            _ if arrived < comes_with => p #(id) {
                (title.get(lang)) " "
                span.aside.while-running { (words::on_its_way().get(lang)) }
                span.aside.while-idle { (words::not_reached().get(lang)) }
            },
            Ok(body) => details #(id) { summary { (title.get(lang)) } (body) },
            Err(lack) => p #(id) { (title.get(lang)) " " span.aside { (lack.get(lang)) } },
        }
    }
}
