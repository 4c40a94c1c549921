//! Walks to test with. A uniformly random walk stays near the start, where little goes wrong, so
//! most of these travel first.

use super::route::{MAX_JUMPS, MAX_SIZE, MIN_SIZE, Route};
use crate::builtin::problem::{FamilyMaker, RANDOM_FAMILY};
use crate::choices::Rng;
use crate::rabbit::Jump::{self, Down, Left, Right, Up};

/// The most that N + K is in a small input.
const SMALL_SIZE: u64 = 7;

/// Odd and even, of every scale, and on both sides of where N² passes 31 and 32 bits.
const SIZES: [u64; 14] =
    [4, 5, 8, 9, 30, 31, 316, 1001, 5000, 46_340, 46_341, 46_342, 65_536, 65_537];
/// Where tables and buffers tend to end.
const ROUND_NUMBERS: [u64; 12] =
    [10, 100, 128, 256, 1000, 1024, 4096, 10_000, 32_768, 65_536, 100_000, 262_144];

pub(super) const FAMILIES: &[FamilyMaker] = &[
    FamilyMaker::new("limits", 16, limits).extreme(),
    FamilyMaker::new("largest-sums", 4, largest_sum).extreme(),
    FamilyMaker::new("each-cell", 4 + 9 + 16 + 25 + 36, each_cell),
    FamilyMaker::new("all-cells", 2 * 20, all_cells),
    FamilyMaker::new("corners", 3 * SIZES.len() as u64, corner),
    FamilyMaker::new("walls", SIZES.len() as u64, walls),
    FamilyMaker::new("longest-diagonal", 2 * SIZES.len() as u64, longest_diagonal),
    FamilyMaker::new("upper-half", 16, |_, rng| in_one_half(false, rng)),
    FamilyMaker::new("lower-half", 16, |_, rng| in_one_half(true, rng)),
    FamilyMaker::new("round-numbers", 3 * ROUND_NUMBERS.len() as u64, round_number),
    FamilyMaker::new(RANDOM_FAMILY, 500, random),
];

pub(super) fn small_inputs() -> Vec<String> {
    let shapes = (MIN_SIZE + 1..=SMALL_SIZE)
        .flat_map(|sum| (MIN_SIZE..sum).map(move |size| (size, sum - size)));
    shapes.flat_map(|(size, jumps)| every_walk(Route::new(size, jumps))).collect()
}

fn every_walk(route: Route) -> Vec<String> {
    if route.jumps_left() == 0 {
        return vec![route.text()];
    }
    let possible = Jump::ALL.into_iter().filter(|&jump| route.room(jump) > 0);
    possible.flat_map(|jump| every_walk(route.clone().run(jump, 1))).collect()
}

/// Each limit of N and its neighbour, with each limit of K and its neighbour.
fn limits(variant: u64, rng: &mut Rng) -> String {
    let size = [MAX_SIZE, MAX_SIZE - 1, MIN_SIZE, MIN_SIZE + 1][(variant % 4) as usize];
    let jumps = [1, MAX_JUMPS, 2, MAX_JUMPS - 1][(variant / 4) as usize];
    Route::new(size, jumps).go_to_far_corner().wander(rng).text()
}

/// Straight to the largest values by either wall, and then among them to the end.
fn largest_sum(variant: u64, _: &mut Rng) -> String {
    let route = Route::new(MAX_SIZE - variant % 2, MAX_JUMPS);
    route.run(Right, variant / 2 * MAX_SIZE).go_to_far_corner().pace().text()
}

/// The shortest way to each cell of the matrices up to 6 × 6.
fn each_cell(variant: u64, _: &mut Rng) -> String {
    let mut cells = (MIN_SIZE..).flat_map(|size| (0..size * size).map(move |cell| (size, cell)));
    let (size, cell) = cells.nth(variant as usize).unwrap_or_default();
    let detour = if cell == 0 { 1 } else { 0 };
    Route::new(size, MAX_JUMPS).go_to(0, detour).go_to(cell / size, cell % size).text()
}

/// A snake through a whole matrix, by rows or by columns. The random end keeps errors in
/// opposite cells from cancelling.
fn all_cells(variant: u64, rng: &mut Rng) -> String {
    let size = MIN_SIZE + variant / 2;
    let (out, back, over) =
        if variant.is_multiple_of(2) { (Right, Left, Down) } else { (Down, Up, Right) };
    let snake = (0..size).fold(Route::new(size, size * size + 2 * size), |route, line| {
        route.run(if line % 2 == 0 { out } else { back }, size).run(over, 1)
    });
    snake.wander(rng).text()
}

fn corner(variant: u64, _: &mut Rng) -> String {
    let (row, column) =
        [(MAX_SIZE, MAX_SIZE), (0, MAX_SIZE), (MAX_SIZE, 0)][(variant % 3) as usize];
    Route::new(SIZES[(variant / 3) as usize], MAX_JUMPS).go_to(row, column).text()
}

/// Once around the matrix, either way.
fn walls(variant: u64, rng: &mut Rng) -> String {
    let sides = rng.pick(&[[Right, Down, Left, Up], [Down, Right, Up, Left]]);
    let route = Route::new(SIZES[variant as usize], MAX_JUMPS);
    sides.into_iter().fold(route, |route, side| route.run(side, MAX_SIZE)).text()
}

/// Up the longest diagonal from its lower end: beside it, or to and fro across it.
fn longest_diagonal(variant: u64, _: &mut Rng) -> String {
    let size = SIZES[(variant / 2) as usize];
    let pattern: &[Jump] =
        if variant.is_multiple_of(2) { &[Up, Right] } else { &[Right, Up, Up, Right] };
    Route::new(size, MAX_JUMPS).run(Down, size).repeat(pattern, 2 * size.min(2000)).text()
}

fn in_one_half(lower: bool, rng: &mut Rng) -> String {
    let edge = rng.any_scale(8, MAX_SIZE) - 1;
    let row = rng.between(0, edge - 1);
    let column = rng.between(0, edge - 1 - row);
    let (row, column) = if lower { (edge - row, edge - column) } else { (row, column) };
    Route::new(edge + 1, row + column + rng.between(1, 200)).go_to(row, column).wander(rng).text()
}

/// N and K at once on a round number, or next to it.
fn round_number(variant: u64, rng: &mut Rng) -> String {
    let number = ROUND_NUMBERS[(variant / 3) as usize] + variant % 3 - 1;
    Route::new(number, number).go_to(number / 4, number / 4).wander(rng).text()
}

/// Journeys to random cells and straight runs, and then a random walk.
pub(super) fn random(variant: u64, rng: &mut Rng) -> String {
    // Long walks are slow to judge, so they are rarer than short ones.
    let longest = if variant % 4 == 3 { MAX_JUMPS } else { 2000 };
    let jumps = rng.any_scale(4, longest);
    let largest = rng.pick(&[jumps.min(MAX_SIZE), MAX_SIZE]);
    let mut route = Route::new(rng.any_scale(MIN_SIZE, largest), jumps);
    let legs = rng.pick(&[0, 1, 3, 30]);
    for _ in 0..legs {
        let edge = route.edge;
        route = match rng.between(0, 1) {
            0 => route.go_to(rng.between(0, edge), rng.between(0, edge)),
            _ => route.run(rng.pick(&Jump::ALL), rng.any_scale(1, edge)),
        };
    }
    route.wander(rng).text()
}
