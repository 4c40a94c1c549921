//! What the rabbit's page plays: the jumps, and checkpoints that the script fills in between.

use maud::html;
use serde_json::{Value, json};

use super::words;
use crate::Lang;
use crate::rabbit::Walk;
use crate::render::Scene;
use crate::text::Text;

const CHECKPOINTS: usize = 2_000;

pub(super) fn build(walk: &Walk, lang: Lang) -> Scene {
    let say = |text: Text| text.get(lang).to_owned();
    let figure = |id: &str, label: Text| html! { div { dt { (say(label)) } dd #(id) {} } };
    let size = walk.matrix().size();
    Scene {
        picture: html! { svg #window role="img" aria-label=(say(words::the_matrix(size))) {} },
        panel: html! {
            dl.figures { (figure("total", words::total())) }
            dl.figures.minor {
                (figure("row", words::row())) (figure("column", words::column()))
                (figure("value", words::value())) div { dt { "N" } dd #size { (size) } }
            }
            p #caption {}
            h2 { (say(words::this_cell())) }
            p { (say(words::diagonal_formula())) " = " strong #diagonal {} br; span #direction {} }
            p { span.aside { (say(words::formula())) } br; span #formula {} }
            p.callout #large {}
            figure #overview-frame {
                svg #overview role="img" aria-label=(say(words::overview())) {}
                figcaption.aside { (say(words::overview())) " " span #extent {} }
            }
        },
        legend: html! {
            ul.legend {
                li.upper { (say(words::upper_half())) }
                li.longest { (say(words::longest_diagonal())) }
                li.lower { (say(words::lower_half())) }
                li.zigzag-key { (say(words::zigzag())) }
                li.trail-key { (say(words::trail())) }
            }
        },
        data: data(walk, lang),
        script: include_str!("scene.js"),
        style: include_str!("scene.css"),
    }
}

fn data(walk: &Walk, lang: Lang) -> Value {
    let spacing = walk.jumps().len().div_ceil(CHECKPOINTS).max(1);
    let checkpoints = walk
        .visits()
        .step_by(spacing)
        .map(|visit| json!([visit.row, visit.column, visit.total.to_string()]));
    let messages = [
        ("one", words::by_jumps(1)),
        ("hundred", words::by_jumps(100)),
        ("tenThousand", words::by_jumps("10,000")),
        ("start", words::at_the_start()),
        ("jump", words::one_jump("{last}", "{letter}")),
        ("jumps", words::many_jumps("{first}", "{last}")),
        ("takenBack", words::taken_back("{jumps}")),
        ("down", words::runs_down()),
        ("up", words::runs_up()),
        ("upper", words::upper_half()),
        ("longest", words::longest_diagonal()),
        ("lower", words::lower_half()),
        ("large", words::past_32_bits()),
    ];
    json!({
        "size": walk.matrix().size().to_string(),
        "jumps": walk.letters(),
        "checkpoints": Value::from_iter(checkpoints),
        "spacing": spacing,
        "words": Value::from_iter(messages.iter().map(|(name, text)| (*name, text.get(lang)))),
    })
}
