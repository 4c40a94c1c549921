//! A solution in words.

use dashu_int::UBig;
use serde_json::{Value, json};

use super::narration::{cost, exception, flips, purpose, reason, title};
use super::{scene, words};
use crate::Lang;
use crate::builtin::Explanation;
use crate::hanoi::solution::Step;
use crate::hanoi::stage::Stage;
use crate::hanoi::{Solution, Tower};
use crate::render::{Align, Document, Scene};
use crate::text::Text;

/// Up to here the drawing has a line for each disk; past it, one for each layer.
const DRAWN_DISKS: u128 = 20;
const WIDEST_DISK: usize = 8;
const LISTED_PASSES: usize = 64;

impl Explanation for Solution {
    fn answer(&self) -> String {
        self.total().to_string()
    }

    fn steps(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.steps.iter().map(|step| {
            json!({ "layer": step.number, "passes": step.reason.passes(), "total": step.total.to_string() })
        }))
    }

    fn document(&self) -> Document {
        let mut document = Document::default();
        document
            .heading(words::the_tower())
            .listing(drawing(&self.tower))
            .paragraph(words::method());
        for step in &self.steps {
            let cost = words::cost(cost(self, step), &step.total);
            document.heading(title(step)).list([flips(step), reason(step), cost]);
            if let Some(exception) = exception(step) {
                document.callout(exception);
            }
        }
        self.list_passes(&mut document);
        document.heading(words::answer(words::moves(self.total())));
        document
    }

    fn scene(&self, lang: Lang) -> Scene {
        scene::build(self, lang)
    }
}

impl Solution {
    fn list_passes(&self, document: &mut Document) {
        let passes =
            self.steps.iter().flat_map(|step| self.passes(step).map(move |pass| (step, pass)));
        let passes: Vec<_> = passes.take(LISTED_PASSES + 1).collect();
        if passes.len() > LISTED_PASSES {
            document.paragraph(words::too_many_passes());
            return;
        }
        let mut total = UBig::ZERO;
        let row = |(step, pass): (&Step, Stage)| {
            total += self.length(pass);
            let route = pass.route();
            let [layer, from, to] =
                [pass.layer(), route.from.into(), route.to.into()].map(Text::of);
            [layer, from, to, Text::of(self.length(pass)), Text::of(&total), purpose(step, pass)]
        };
        let [layer, from, to, moves, total_column] =
            [words::layer(), words::from(), words::to(), words::move_column(), words::total()]
                .map(|title| (title, Align::Right));
        let columns = [layer, from, to, moves, total_column, (words::purpose(), Align::Left)];
        document.heading(words::pass_by_pass()).table(columns, passes.into_iter().map(row));
    }
}

fn drawing(tower: &Tower) -> Text {
    let (layers, each_disk) = (tower.layers(), tower.disks() <= DRAWN_DISKS);
    let widest = layers.len().min(WIDEST_DISK);
    let label = |number: usize, place: u64| match each_disk {
        true => format!("{number}.{place}"),
        false => format!("×{}", layers[number - 1].disks),
    };
    let labels =
        (1..).zip(layers).map(|(number, layer)| label(number, layer.disks).chars().count());
    let label_width = labels.max().unwrap_or(0) + 2;
    let width = label_width + 2 * widest + 2;

    let mut lines = Vec::new();
    for (number, layer) in (1..).zip(layers) {
        let bar = "=".repeat((number * widest).div_ceil(layers.len()));
        for place in 1..=if each_disk { layer.disks } else { 1 } {
            let disk = format!(
                "{:^width$}",
                format!("[{bar}{:^label_width$}{bar}]", label(number, place))
            );
            lines.push(match place {
                1 => words::drawn_layer(disk, number, words::demand(layer.colour)),
                _ => Text::of(disk),
            });
        }
    }
    Text::join(lines, "\n")
}
