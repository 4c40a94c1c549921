//! What the tower's page plays.

use dashu_int::UBig;
use maud::html;
use serde_json::{Value, json};

use super::{narration, words};
use crate::Lang;
use crate::hanoi::solution::Step;
use crate::hanoi::stage::Stage;
use crate::hanoi::{Count, Solution};
use crate::render::Scene;
use crate::text::Text;

/// Up to here the page has every move; past it, a shift is one step.
const HELD_MOVES: u32 = 4_000;
const CHECKPOINTS: usize = 32;

pub(super) fn build(solution: &Solution, lang: Lang) -> Scene {
    let say = |text: Text| text.get(lang).to_owned();
    let every_move = *solution.total() <= HELD_MOVES.into();
    Scene {
        picture: html! {
            div #board role="img" { @for _ in 0..3 { div.rod {} } }
            div.rod-names { @for rod in 1..=3 { span { (say(words::rod(rod))) } } }
        },
        panel: html! {
            dl.figures { div { dt { (say(words::moves_so_far())) } dd #total {} } }
            p #caption {}
            p #solved {}
            h2 #title {}
            p #now {}
            p { span #flips {} " " span #reason {} }
            p #cost {}
            p.callout #exception {}
        },
        legend: html! {
            (say(words::legend()))
            @if !every_move { " " span #coarse { (say(words::too_many_moves())) } }
        },
        data: data(solution, every_move, lang),
        script: include_str!("scene.js"),
        style: include_str!("scene.css"),
    }
}

fn data(solution: &Solution, every_move: bool, lang: Lang) -> Value {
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
            "total": made.to_string(),
            "what": what_moves(stage).get(lang),
            "purpose": narration::purpose(&solution.steps[step], stage).get(lang),
        }));
    }
    let layers = solution.tower.layers().iter();
    json!({
        "everyMove": every_move,
        "layers": Value::from_iter(layers.map(|layer| json!({ "colour": layer.colour.letter(), "disks": layer.disks }))),
        "steps": Value::from_iter(solution.steps.iter().map(|step| plan(solution, step, lang))),
        "stages": stages,
        "checkpoints": checkpoints,
        "spacing": spacing,
        "words": messages(lang),
    })
}

/// Sentences that hold in every frame of the layer's turn.
fn plan(solution: &Solution, step: &Step, lang: Lang) -> Value {
    json!({
        "title": narration::title(step).get(lang),
        "flips": narration::flips(step).get(lang),
        "reason": narration::reason(step).get(lang),
        "cost": words::planned_cost(narration::cost(solution, step), &step.total).get(lang),
        "exception": narration::exception(step).unwrap_or_default().get(lang),
    })
}

/// Sentences about one frame, with gaps that the script fills from what it draws.
fn messages(lang: Lang) -> Value {
    let many_disks = words::many_disks_move("{what}", "{from}", "{to}", "{count}", "{purpose}");
    let messages = [
        ("move", words::by_move()),
        ("pass", words::by_pass()),
        ("layer", words::by_layer()),
        ("picture", words::picture("{one}", "{two}", "{three}")),
        ("start", words::at_the_start()),
        ("oneDisk", words::one_disk_moves("{disk}", "{from}", "{to}", "{purpose}")),
        ("manyDisks", many_disks),
        ("moves", words::range_of_moves("{first}", "{last}", "{purpose}")),
        ("takenBack", words::taken_back()),
        ("alone", words::now_on("{rod}")),
        ("asAtStart", words::now_in_order("{rod}", words::as_at_start())),
        ("reversed", words::now_in_order("{rod}", words::reversed())),
        ("split", words::now_split()),
        ("solved", words::solved()),
    ];
    Value::from_iter(messages.iter().map(|(name, text)| (*name, text.get(lang))))
}

fn what_moves(stage: Stage) -> Text {
    match stage {
        Stage::Shift { layers: 2.., .. } => words::layers_up_to(stage.layer()),
        _ => words::layer_number(stage.layer()),
    }
}

fn rods_after(solution: &Solution, made: &UBig) -> Value {
    let rods = solution.rods_after(&Count(made.clone())).expect("a stage begins before the end");
    Value::from_iter(rods.disks().map(|rod| Value::from_iter(rod.iter().map(ToString::to_string))))
}
