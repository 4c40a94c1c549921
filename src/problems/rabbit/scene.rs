//! What the rabbit's page plays: the jumps, and checkpoints that the script fills in between.

use maud::html;
use serde_json::{Value, json};

use super::words;
use crate::Lang;
use crate::language::Text;
use crate::rabbit::Walk;
use crate::render::Scene;

const CHECKPOINTS: usize = 2_000;

pub(super) fn build(walk: &Walk, lang: Lang) -> Scene {
    let say = |text: Text| text.get(lang).to_owned();
    let spacing = walk.jumps().len().div_ceil(CHECKPOINTS).max(1);
    let checkpoints = walk
        .visits()
        .step_by(spacing)
        .map(|visit| json!([visit.row, visit.column, visit.total.to_string()]));
    let data = json!({
        "size": walk.matrix().size().to_string(),
        "jumps": walk.letters(),
        "checkpoints": Value::from_iter(checkpoints),
        "spacing": spacing,
        "words": {
            "one": say(words::by_jumps(1)),
            "hundred": say(words::by_jumps(100)),
            "tenThousand": say(words::by_jumps("10,000")),
            "start": say(words::start()),
            "down": say(words::runs_down()),
            "up": say(words::runs_up()),
            "upper": say(words::upper_half()),
            "longest": say(words::longest_diagonal()),
            "lower": say(words::lower_half()),
            "large": say(words::past_32_bits()),
        },
    });

    let figure = |id: &str, label: Text| html! { div { dt { (say(label)) } dd #(id) {} } };
    let markup = html! {
        div.picture {
            svg #window role="img" aria-label=(say(words::the_matrix(walk.matrix().size()))) {}
            ul.legend.aside {
                li.upper { (say(words::upper_half())) }
                li.longest { (say(words::longest_diagonal())) }
                li.lower { (say(words::lower_half())) }
                li.zigzag-key { (say(words::zigzag())) }
                li.trail-key { (say(words::trail())) }
            }
        }
        div.panel {
            dl.figures { (figure("total", words::total())) }
            dl.figures.minor {
                (figure("jump", words::jump())) (figure("row", words::row()))
                (figure("column", words::column())) (figure("value", words::value()))
            }
            h2 { (say(words::this_cell())) }
            p { (say(words::diagonal_formula())) " = " strong #diagonal {} br; span #direction {} }
            p.formula { span.aside { (say(words::formula())) } br; span #formula {} }
            p.callout #large {}
            figure #overview-frame {
                svg #overview role="img" aria-label=(say(words::overview())) {}
                figcaption.aside { (say(words::overview())) " " span #extent {} }
            }
        }
    };
    Scene { markup, data, script: include_str!("scene.js"), style: include_str!("scene.css") }
}
