//! The sentences about one layer, which the text and the page share.

use dashu_int::ops::BitTest;

use super::words;
use crate::hanoi::rule::Reason;
use crate::hanoi::solution::Step;
use crate::hanoi::stage::Stage;
use crate::hanoi::{Moves, Solution};
use crate::text::Text;

impl Solution {
    /// The step's stages, with every shift unfolded into its passes.
    pub(super) fn passes<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = Stage> + 'a {
        let mut moves = Moves::new(&self.tower, step.stages.iter().copied());
        std::iter::from_fn(move || moves.next_stage(|stage| matches!(stage, Stage::Pass { .. })))
    }
}

pub(super) fn title(step: &Step) -> Text {
    words::layer_title(
        step.number,
        words::disks(step.layer.disks),
        words::demand(step.layer.colour),
    )
}

pub(super) fn flips(step: &Step) -> Text {
    match step.flips.bit(0) {
        _ if step.flips.is_zero() => words::never_flipped(),
        _ if step.layer.disks == 1 => words::flipped(words::times(&step.flips)),
        true => words::flipped_odd(words::times(&step.flips)),
        false => words::flipped_even(words::times(&step.flips)),
    }
}

pub(super) fn reason(step: &Step) -> Text {
    let after_one_pass = if step.flips.bit(0) { words::as_at_start() } else { words::reversed() };
    match step.reason {
        Reason::AnyOrder => words::any_order(),
        Reason::OnePassFits if step.layer.disks > 1 => words::one_pass_fits(after_one_pass),
        Reason::OnePassFits | Reason::SingleDisk => words::single_disk(),
        Reason::OnePassMisfits => words::one_pass_misfits(after_one_pass),
    }
}

/// The sum that gives the moves of the layer's turn.
pub(super) fn cost(solution: &Solution, step: &Step) -> Text {
    let (clearing, disks) = (&solution.shift_costs[step.number - 1], step.layer.disks);
    match (step.number, step.reason.passes()) {
        (1, 1) => Text::of(disks),
        (1, _) => Text::of(format!("2 × {disks} − 1 = {}", step.cost)),
        (_, 1) => words::one_pass_cost(clearing, disks, &step.cost),
        _ => words::two_pass_cost(clearing, disks, &step.cost),
    }
}

pub(super) fn exception(step: &Step) -> Option<Text> {
    match step.reason {
        Reason::SingleDisk => Some(words::single_disk_exception()),
        _ => step.saves_a_move().then(words::top_layer_exception),
    }
}

/// What `stage` does for the layer that `step` settles.
pub(super) fn purpose(step: &Step, stage: Stage) -> Text {
    let number = step.number;
    match step.stages.iter().position(|own| *own == stage && own.layer() == number) {
        None => words::clears_the_way(number),
        Some(index) if step.saves_a_move() => {
            [words::all_but_bottom, words::bottom_disk, words::the_rest][index]()
        }
        Some(index) if index + 1 == step.stages.len() => words::settles(number),
        Some(_) => words::first_pass(number),
    }
}
