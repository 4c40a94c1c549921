//! Towers to test with.

use crate::builtin::problem::{FamilyMaker, RANDOM_FAMILY};
use crate::choices::Rng;
use crate::hanoi::limits::CONTEST;
use crate::hanoi::{Colour, Layer, Tower};

const MAX_LAYERS: u64 = CONTEST.layers.most;
const MAX_DISKS: u64 = CONTEST.disks as u64;
const SMALL_DISKS: u64 = 4;

pub(super) const FAMILIES: &[FamilyMaker] = &[
    FamilyMaker::new("limits", 4 * 10, limits).extreme(),
    FamilyMaker::new("largest-answers", 9, largest_answer).extreme(),
    FamilyMaker::new("colour-patterns", 3 + 9 + 27 + 81, colour_pattern),
    FamilyMaker::new("single-disks", 40, single_disks),
    FamilyMaker::new("one-colour", 3 * 8, one_colour),
    FamilyMaker::new("each-height", 2 * MAX_LAYERS, each_height),
    FamilyMaker::new("each-layer-size", 3 * MAX_DISKS, each_layer_size),
    FamilyMaker::new(RANDOM_FAMILY, 500, random),
];

pub(super) fn text(layers: Vec<Layer>) -> String {
    Tower::new(layers).expect("a test tower has layers, and they have disks").to_string()
}

pub(super) fn small_inputs() -> Vec<String> {
    (1..=SMALL_DISKS)
        .flat_map(|disks| {
            let mut towers = all_towers(disks);
            towers.sort_by_key(Vec::len);
            towers.into_iter().map(text)
        })
        .collect()
}

fn all_towers(disks: u64) -> Vec<Vec<Layer>> {
    if disks == 0 {
        return vec![Vec::new()];
    }
    let tops = (1..=disks).flat_map(|disks| Colour::ALL.map(|colour| Layer { colour, disks }));
    let on_any_base = |top: Layer| {
        all_towers(disks - top.disks).into_iter().map(move |base| [vec![top], base].concat())
    };
    tops.flat_map(on_any_base).collect()
}

/// Each limit and its neighbour, with the spare disks on top, at the bottom or spread out; all in
/// each colour, and in mixed ones.
fn limits(variant: u64, rng: &mut Rng) -> String {
    let (tall, heavy) = (MAX_LAYERS as usize, MAX_DISKS - MAX_LAYERS + 1);
    let sizes = match variant % 10 {
        0 => spread(MAX_LAYERS, MAX_DISKS, rng),
        1 => vec![MAX_DISKS],
        2 => vec![1; tall],
        3 => vec![MAX_DISKS / MAX_LAYERS; tall],
        4 => [vec![heavy], vec![1; tall - 1]].concat(),
        5 => [vec![1; tall - 1], vec![heavy]].concat(),
        6 => spread(MAX_LAYERS - 1, MAX_DISKS, rng),
        7 => spread(MAX_LAYERS, MAX_DISKS - 1, rng),
        8 => vec![MAX_DISKS - 1],
        _ => spread(2, MAX_DISKS, rng),
    };
    match Colour::ALL.get((variant / 10) as usize) {
        Some(&colour) => text(paint(sizes, || colour)),
        None => any_colours(sizes, rng),
    }
}

/// Spare disks count most on top, and second passes most at the bottom. Three blue pairs there
/// make the largest answer of all.
fn largest_answer(variant: u64, _: &mut Rng) -> String {
    let pairs = [3, 2, 4, 1, 5, 0, 6, 7, 8][variant as usize];
    let mut layers = vec![Layer { colour: Colour::Green, disks: 1 }; (MAX_LAYERS - pairs) as usize];
    layers[0] = Layer { colour: Colour::Red, disks: MAX_DISKS - MAX_LAYERS - pairs + 1 };
    layers.resize(MAX_LAYERS as usize, Layer { colour: Colour::Blue, disks: 2 });
    text(layers)
}

/// Every colouring of up to four layers, each with an order to keep.
fn colour_pattern(variant: u64, rng: &mut Rng) -> String {
    // In base 3 with the digits 1 to 3, each number is a different string.
    let numbers = std::iter::successors(Some(variant), |number| (number / 3).checked_sub(1));
    let layer = |number: u64| Layer {
        colour: Colour::ALL[(number % 3) as usize],
        disks: rng.between(2, 4),
    };
    text(numbers.map(layer).collect())
}

fn single_disks(variant: u64, rng: &mut Rng) -> String {
    let sizes: Vec<u64> = (0..3 + variant / 2).map(|_| rng.between(1, 2)).collect();
    text(paint(sizes, || rng.pick(&[Colour::Red, Colour::Blue])))
}

fn one_colour(variant: u64, rng: &mut Rng) -> String {
    let count = 2 + variant / 3 * 3;
    text(paint(vec![rng.between(2, MAX_DISKS / count); count as usize], || {
        Colour::ALL[(variant % 3) as usize]
    }))
}

fn each_height(variant: u64, rng: &mut Rng) -> String {
    let count = variant % MAX_LAYERS + 1;
    let disks = if variant < MAX_LAYERS { MAX_DISKS } else { rng.between(count, MAX_DISKS) };
    any_colours(spread(count, disks, rng), rng)
}

/// A layer of every size and colour, among a few others.
fn each_layer_size(variant: u64, rng: &mut Rng) -> String {
    let layer = Layer { colour: Colour::ALL[(variant % 3) as usize], disks: variant / 3 + 1 };
    let others = rng.between(0, ((MAX_DISKS - layer.disks) / 2).min(3));
    let mut layers = paint(vec![2; others as usize], || rng.pick(&Colour::ALL));
    layers.insert(rng.between(0, others) as usize, layer);
    text(layers)
}

pub(super) fn random(variant: u64, rng: &mut Rng) -> String {
    let count = match variant % 2 {
        0 => rng.any_scale(2, MAX_LAYERS),
        _ => rng.between(1, MAX_LAYERS),
    };
    let disks = rng.between(count, MAX_DISKS);
    any_colours(spread(count, disks, rng), rng)
}

/// `count` sizes that add up to `disks`: sometimes even, sometimes lumpy.
fn spread(count: u64, disks: u64, rng: &mut Rng) -> Vec<u64> {
    let (mut sizes, mut spare) = (vec![1; count as usize], disks - count);
    let largest_lump = rng.pick(&[1, 3, MAX_DISKS]);
    while spare > 0 {
        let lump = rng.between(1, spare.min(largest_lump));
        sizes[rng.between(0, count - 1) as usize] += lump;
        spare -= lump;
    }
    sizes
}

fn paint(sizes: Vec<u64>, mut colour: impl FnMut() -> Colour) -> Vec<Layer> {
    sizes.into_iter().map(|disks| Layer { colour: colour(), disks }).collect()
}

pub(super) fn any_colours(sizes: Vec<u64>, rng: &mut Rng) -> String {
    text(paint(sizes, || rng.pick(&Colour::ALL)))
}
