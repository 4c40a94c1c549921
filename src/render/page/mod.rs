//! One self-contained page: a player for a problem's scene, above the explanation as text.

mod words;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::Value;

use super::document::Block;
use super::{Align, Document, printable};
use crate::Lang;
use crate::language::Text;

/// Whatever a page holds, the browser lets it ask for nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// A problem's part of the page.
pub(crate) struct Scene {
    pub markup: Markup,
    /// What the script plays.
    pub data: Value,
    /// A module whose one import is `player.js`.
    pub script: &'static str,
    pub style: &'static str,
}

pub(crate) struct Page<'a> {
    pub title: Text,
    pub input_name: Option<&'a str>,
    pub answer: String,
    pub scene: Scene,
    pub explanation: Document,
}

pub(crate) fn render(page: &Page, lang: Lang) -> String {
    // A page cannot import from itself, so the two modules become one.
    let scene_script = page.scene.script.split_once("player.js\";").map_or("", |(_, rest)| rest);
    let data = page.scene.data.to_string().replace('<', "\\u003c");
    let markup = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (page.title.get(lang)) " · whywa" }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(page.scene.style)) }
            }
            body {
                header {
                    div {
                        h1 { (page.title.get(lang)) }
                        @if let Some(name) = page.input_name { p #input-name { (printable(name)) } }
                    }
                    p.answer { (words::answer().get(lang)) " " strong #answer { (page.answer) } }
                }
                main {
                    noscript { p.callout { (words::needs_script().get(lang)) } }
                    section #player hidden { (controls(lang)) div.scene { (page.scene.markup) } }
                    article { @for block in &page.explanation.blocks { (render_block(block, lang)) } }
                }
                script #data type="application/json" { (PreEscaped(data)) }
                script type="module" { (PreEscaped(include_str!("player.js"))) (PreEscaped(scene_script)) }
            }
        }
    };
    markup.into_string() + "\n"
}

fn controls(lang: Lang) -> Markup {
    let button = |id: &str, label: Text, shape: &str| {
        html! {
            button #(id) type="button" title=(label.get(lang)) aria-label=(label.get(lang)) {
                svg viewBox="0 0 16 16" aria-hidden="true" { path d=(shape) {} }
            }
        }
    };
    html! {
        div.controls role="group" aria-label=(words::controls().get(lang)) {
            div.buttons {
                (button("first", words::first(), "M3 3v10M12 3 7 8l5 5"))
                (button("back", words::back(), "M10 3 5 8l5 5"))
                button #play type="button" data-pause=(words::pause().get(lang)) { (words::play().get(lang)) }
                (button("forward", words::forward(), "m6 3 5 5-5 5"))
                (button("last", words::last(), "M13 3v10M4 3l5 5-5 5"))
            }
            label { (words::step_by().get(lang)) " " select #track {} }
            label {
                (words::speed().get(lang)) " "
                select #speed {
                    @for speed in ["0.5", "1", "4", "16"] {
                        option value=(speed) selected[speed == "1"] { (speed) "×" }
                    }
                }
            }
            div.scrubber {
                input #scrub type="range" min="0" value="0" aria-label=(words::position().get(lang));
                span #counter {}
            }
            p.keys { (words::keys().get(lang)) }
        }
    }
}

fn render_block(block: &Block, lang: Lang) -> Markup {
    html! {
        @match block {
            Block::Heading(text) | Block::Verdict { text, .. } => h2 { (text.get(lang)) },
            Block::Paragraph(text) => p { (text.get(lang)) },
            Block::Callout(text) => p.callout { (text.get(lang)) },
            Block::List(items) => ul { @for item in items { li { (item.get(lang)) } } },
            Block::Listing(text) => pre { (text.get(lang)) },
            Block::Table { columns, rows } => div.table { table {
                tr { @for (title, align) in columns { th.number[*align == Align::Right] { (title.get(lang)) } } }
                @for row in rows {
                    tr { @for (cell, (_, align)) in row.iter().zip(columns) {
                        td.number[*align == Align::Right] { (cell.get(lang)) }
                    } }
                }
            } },
        }
    }
}
