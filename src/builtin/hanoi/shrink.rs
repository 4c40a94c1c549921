//! A tower as choices, and the simpler towers that no edit of those finds.

use super::cases::text;
use crate::choices::Replay;
use crate::engine::ShrinkPass;
use crate::hanoi::limits::CONTEST;
use crate::hanoi::{Colour, Layer, Tower};

const LAYERS: u32 = 0;
const COLOUR: u32 = 1;
const DISKS: u32 = 2;
/// Green comes first, as it asks for nothing.
const COLOURS: [Colour; 3] = [Colour::Green, Colour::Red, Colour::Blue];

pub(super) fn values(tower: &Tower) -> Vec<(u32, i64)> {
    let of_layer = |layer: &Layer| {
        let colour = COLOURS.iter().take_while(|&&colour| colour != layer.colour).count();
        [(COLOUR, colour as i64), (DISKS, layer.disks as i64)]
    };
    let layers = tower.layers();
    [(LAYERS, layers.len() as i64)].into_iter().chain(layers.iter().flat_map(of_layer)).collect()
}

pub(super) fn draw(replay: &mut Replay) -> Option<String> {
    let count = replay.draw(LAYERS, 1, CONTEST.layers.most as i64);
    let layer = |_| Layer {
        colour: COLOURS[replay.draw(COLOUR, 0, 2) as usize],
        disks: replay.draw(DISKS, 1, CONTEST.disks as i64) as u64,
    };
    let layers: Vec<Layer> = (0..count).map(layer).collect();
    let disks: u64 = layers.iter().map(|layer| layer.disks).sum();
    (u128::from(disks) <= CONTEST.disks).then(|| text(layers))
}

/// Plain towers in place of the present one. For its disks, a tall one has the largest answer.
pub(super) fn passes(tower: &Tower) -> Vec<ShrinkPass<'static>> {
    let (disks, colour) = (tower.disks() as u64, tower.layers()[0].colour);
    let single_disk = Layer { colour: Colour::Green, disks: 1 };
    vec![
        ShrinkPass::new(disks.min(CONTEST.layers.most), move |more| {
            Some(text(vec![single_disk; more as usize + 1]))
        }),
        ShrinkPass::new(disks, move |more| Some(text(vec![Layer { colour, disks: more + 1 }]))),
    ]
}

pub(super) fn axes(tower: &Tower) -> Vec<(&'static str, String)> {
    let layers = tower.layers();
    let thin = layers.iter().map(|&layer| Layer { disks: 1, ..layer }).collect();
    let flat = vec![Layer { disks: tower.disks() as u64, ..layers[0] }];
    vec![("m", text(thin)), ("k", text(flat))]
}
