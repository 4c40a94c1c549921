//! A page that plays a problem's scene, above the explanation as text.

use maud::{Markup, PreEscaped, html};
use serde_json::Value;

use super::{blocks, shell, words};
use crate::Lang;
use crate::render::{Document, printable};
use crate::text::Text;

/// A problem's part of the page.
pub(crate) struct Scene {
    pub picture: Markup,
    /// What the picture shows, in words and figures.
    pub panel: Markup,
    /// How to read the picture.
    pub legend: Markup,
    /// What the script plays.
    pub data: Value,
    /// A module that uses the `player` of `player.js`.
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
    let scene = &page.scene;
    // Escaped, so that no string in the data can close its element.
    let data = scene.data.to_string().replace('<', "\\u003c");
    let body = html! {
        header {
            div {
                h1 { (page.title.get(lang)) }
                @if let Some(name) = page.input_name { p #input-name { (printable(name)) } }
            }
            p.answer { (words::answer().get(lang)) " " strong #answer { (page.answer) } }
        }
        main {
            noscript { p.callout { (words::needs_script().get(lang)) } }
            section #player hidden tabindex="-1" {
                (controls(lang))
                div.scene {
                    div.picture { (scene.picture) }
                    div.panel aria-live="polite" { (scene.panel) }
                    div #legend .aside { (scene.legend) }
                }
            }
            article style={ "--columns: " (page.explanation.widest_listing(lang)) } { (blocks(&page.explanation, lang)) }
        }
        script #data type="application/json" { (PreEscaped(data)) }
        script { (PreEscaped(include_str!("player.js"))) }
        script type="module" { (PreEscaped(scene.script)) }
    };
    shell(&page.title, &[include_str!("player.css"), scene.style], body, lang)
}

/// To the start, one step back, one forward, and to the end.
pub(crate) fn step_buttons(lang: Lang) -> [Markup; 4] {
    let buttons = [
        ("first", words::first(), "M3 3v10M12 3 7 8l5 5"),
        ("back", words::back(), "M10 3 5 8l5 5"),
        ("forward", words::forward(), "m6 3 5 5-5 5"),
        ("last", words::last(), "M13 3v10M4 3l5 5-5 5"),
    ];
    buttons.map(|(id, label, shape)| {
        html! {
            button #(id) type="button" title=(label.get(lang)) aria-label=(label.get(lang)) {
                svg viewBox="0 0 16 16" aria-hidden="true" { path d=(shape) {} }
            }
        }
    })
}

/// With `autocomplete` on, the browser's Back would restore the controls but not the picture.
fn controls(lang: Lang) -> Markup {
    let [first, back, forward, last] = step_buttons(lang);
    html! {
        div #controls role="group" aria-label=(words::controls().get(lang)) {
            div.buttons {
                (first) (back)
                button #play type="button" data-pause=(words::pause().get(lang)) { (words::play().get(lang)) }
                (forward) (last)
            }
            label { (words::step_by().get(lang)) " " select #track autocomplete="off" {} }
            label {
                (words::speed().get(lang)) " "
                select #speed autocomplete="off" {
                    @for speed in ["0.5", "1", "4", "16"] {
                        option value=(speed) selected[speed == "1"] { (speed) "×" }
                    }
                }
            }
            div.scrubber {
                input #scrub type="range" min="0" value="0" autocomplete="off"
                    aria-label=(words::position().get(lang));
                span #counter {}
            }
            p.keys.aside { (words::keys().get(lang)) }
        }
    }
}
