//! What the tower's page plays.

use dashu_int::UBig;
use maud::html;
use serde_json::{Value, json};

use super::{narration, words};
use crate::Lang;
use crate::hanoi::solution::Step;
use crate::hanoi::stage::Stage;
use crate::hanoi::{Count, Solution};
use crate::language::Text;
use crate::render::Scene;

/// Up to here the page has every move; past it, a shift is one step.
const HELD_MOVES: u32 = 4_000;
const CHECKPOINTS: usize = 32;

pub(super) fn build(solution: &Solution, lang: Lang) -> Scene {
    let say = |text: Text| text.get(lang).to_owned();
    let every_move = *solution.total() <= HELD_MOVES.into();
    let stages_of = |step| -> Vec<Stage> {
        if every_move { solution.passes(step).collect() } else { Vec::clone(&step.stages) }
    };
    let all_stages: Vec<(usize, Stage)> = (solution.steps.iter().enumerate())
        .flat_map(|(index, step)| stages_of(step).into_iter().map(move |stage| (index, stage)))
        .collect();
    let spacing = all_stages.len().div_ceil(CHECKPOINTS);

    let (mut stages, mut checkpoints, mut made) = (Vec::new(), Vec::new(), UBig::ZERO);
    for (number, &(step, stage)) in all_stages.iter().enumerate() {
        if number % spacing == 0 {
            checkpoints.push(rods_after(solution, &made));
        }
        made += solution.length(stage);
        let (route, (disks, flipped)) = (stage.route(), stage.load(&solution.tower));
        stages.push(json!({
            "step": step, "from": route.from, "to": route.to, "disks": disks, "flipped": flipped,
            "total": made.to_string(), "caption": say(caption(solution, &solution.steps[step], stage)),
        }));
    }
    let step = |step: &Step| {
        json!({
            "title": say(narration::title(step)),
            "flips": say(narration::flips(step)),
            "reason": say(narration::reason(step)),
            "cost": say(narration::cost(solution, step)),
            "exception": say(narration::exception(step).unwrap_or_default()),
        })
    };
    let layers = solution
        .tower
        .layers()
        .iter()
        .map(|layer| json!({ "colour": layer.colour.letter(), "disks": layer.disks }));
    let data = json!({
        "everyMove": every_move,
        "layers": Value::from_iter(layers),
        "steps": Value::from_iter(solution.steps.iter().map(step)),
        "stages": stages,
        "checkpoints": checkpoints,
        "spacing": spacing,
        "words": {
            "move": say(words::by_move()), "pass": say(words::by_pass()), "layer": say(words::by_layer()),
            "start": say(words::at_the_start()),
        },
    });

    let markup = html! {
        div.picture {
            div #viewport tabindex="0" { div #board { @for _ in 0..3 { div.rod {} } } }
            div.rod-names { @for rod in 1..=3 { span { (say(words::rod(rod))) } } }
            p.aside { (say(words::legend())) }
        }
        div.panel {
            dl.figures { div { dt { (say(words::moves_so_far())) } dd #total {} } }
            p #caption {}
            div aria-live="polite" {
                h2 #title {}
                p #flips {} p #reason {} p #cost {} p.callout #exception {}
            }
            @if !every_move { p.aside #coarse { (say(words::too_many_moves())) } }
        }
    };
    Scene { markup, data, script: include_str!("scene.js"), style: include_str!("scene.css") }
}

fn caption(solution: &Solution, step: &Step, stage: Stage) -> Text {
    let what = match stage {
        Stage::Shift { layers: 2.., .. } => words::layers_up_to(stage.layer()),
        _ => words::layer_number(stage.layer()),
    };
    let (route, moves) = (stage.route(), words::moves(solution.length(stage)));
    words::caption(what, route.from, route.to, moves, narration::purpose(step, stage))
}

fn rods_after(solution: &Solution, made: &UBig) -> Value {
    let rods = solution.rods_after(&Count(made.clone())).expect("a stage begins before the end");
    Value::from_iter(rods.disks().map(|rod| Value::from_iter(rod.iter().map(ToString::to_string))))
}
