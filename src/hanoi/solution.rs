//! A shortest solution: its steps, and any of its moves without the ones before.

use std::fmt::Display;

use dashu_int::UBig;

use super::rule::{self, Reason};
use super::stage::Stage;
use super::{Count, Layer, Move, Moves, Rods, Tower, words};
use crate::error::{Error, Result};
use crate::input::out_of_range;

pub(crate) const GOAL_ROD: u8 = 3;

/// A shortest solution, from [`Tower::solution`].
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) tower: Tower,
    /// Largest layer first.
    pub(crate) steps: Vec<Step>,
    /// At index `i`, the moves that shift the top `i` layers.
    pub(crate) shift_costs: Vec<UBig>,
}

/// The settling of one layer on the goal rod.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub number: usize,
    pub layer: Layer,
    /// How often the layer was flipped, getting out of the larger ones' way.
    pub flips: UBig,
    pub reason: Reason,
    pub stages: Vec<Stage>,
    pub cost: UBig,
    pub total: UBig,
}

impl Step {
    /// The second exception: the top layer's two passes take a move less.
    pub(crate) fn saves_a_move(&self) -> bool {
        self.number == 1 && self.reason.passes() == 2
    }
}

impl Solution {
    pub(crate) fn new(tower: Tower) -> Self {
        let mut shift_costs = vec![UBig::ZERO];
        for (index, layer) in tower.layers().iter().enumerate() {
            shift_costs.push(&shift_costs[index] * 2u8 + layer.disks);
        }
        let reasons = rule::reasons(&tower);
        let mut solution = Self { tower, steps: Vec::new(), shift_costs };
        let (mut from, mut flips, mut total) = (1, UBig::ZERO, UBig::ZERO);
        for (index, &reason) in reasons.iter().enumerate().rev() {
            let (number, layer) = (index + 1, solution.tower.layers()[index]);
            let stages = settle(number, layer.disks as usize, reason.passes(), from);
            let cost: UBig = stages.iter().map(|&stage| solution.length(stage)).sum();
            total += &cost;
            let next_flips = &flips * 2u8 + reason.passes();
            solution.steps.push(Step {
                number,
                layer,
                flips,
                reason,
                stages,
                cost,
                total: total.clone(),
            });
            flips = next_flips;
            if reason.passes() == 1 {
                from = Move { from, to: GOAL_ROD }.by_spare_rod().0.to;
            }
        }
        solution
    }

    /// All the moves, in order.
    ///
    /// ```
    /// let solution = "1 B 2".parse::<whywa::hanoi::Tower>()?.solution()?;
    /// let moves: Vec<String> = solution.moves().map(|step| step.to_string()).collect();
    /// assert_eq!(moves, ["1 2", "1 3", "2 3"]);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn moves(&self) -> Moves<'_> {
        Moves::new(&self.tower, self.steps.iter().flat_map(|step| &step.stages).copied())
    }

    /// The moves that follow the first `made`. The time depends on the tower, not on `made`.
    ///
    /// # Errors
    /// If the solution has fewer moves than that.
    ///
    /// ```
    /// use whywa::hanoi::{Move, Tower};
    ///
    /// // In the ordinary puzzle, the largest disk moves halfway through.
    /// let solution = format!("100 {}", "G1 ".repeat(100)).parse::<Tower>()?.solution()?;
    /// let mut rest = solution.moves_after(&((1 << 99) - 1).into())?;
    /// assert_eq!(rest.next(), Some(Move { from: 1, to: 3 }));
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn moves_after(&self, made: &Count) -> Result<Moves<'_>> {
        self.skip(made, |_| {})
    }

    /// The rods after the first `made` moves. The time depends on the tower, not on `made`.
    ///
    /// # Errors
    /// If the solution has fewer moves than that.
    ///
    /// ```
    /// let solution = "2 R 1 B 3".parse::<whywa::hanoi::Tower>()?.solution()?;
    /// assert_eq!(solution.rods_after(&1.into())?.to_string(), "1: 2.3 2.2 2.1\n2:\n3: 1.1\n");
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn rods_after(&self, made: &Count) -> Result<Rods> {
        let mut rods = Rods::at_start(&self.tower);
        self.skip(made, |stage| {
            let (disks, flipped) = stage.load(&self.tower);
            rods.carry(stage.route(), disks, flipped);
        })?;
        Ok(rods)
    }

    /// Passes over `made` moves in the largest stages that fit, and shows each to `skipped`.
    fn skip(&self, made: &Count, mut skipped: impl FnMut(Stage)) -> Result<Moves<'_>> {
        if made.0 > *self.total() {
            return Err(self.refuse_count(made));
        }
        let (mut moves, mut left) = (self.moves(), made.0.clone());
        while !left.is_zero()
            && let Some(stage) = moves.next_stage(|stage| self.length(stage) <= left)
        {
            left -= self.length(stage);
            skipped(stage);
        }
        Ok(moves)
    }

    pub(crate) fn length(&self, stage: Stage) -> UBig {
        match stage {
            Stage::Shift { layers, .. } => self.shift_costs[layers].clone(),
            Stage::Pass { disks, .. } => disks.into(),
        }
    }

    pub(crate) fn total(&self) -> &UBig {
        &self.steps[self.steps.len() - 1].total
    }

    pub(crate) fn refuse_count(&self, found: impl Display) -> Error {
        out_of_range(words::move_count(), 0, self.total(), found)
    }
}

/// The stages that bring `layer` from the rod `from`, where the smaller ones stand on it.
fn settle(layer: usize, disks: usize, passes: u8, from: u8) -> Vec<Stage> {
    let direct = Move { from, to: GOAL_ROD };
    let (aside, onward) = direct.by_spare_rod();
    let clear = |route| Stage::Shift { layers: layer - 1, route };
    let pass = |disks, route| Stage::Pass { layer, disks, route };
    match (layer, passes) {
        (1, 1) => vec![pass(disks, direct)],
        (1, _) => vec![pass(disks - 1, aside), pass(1, direct), pass(disks - 1, onward)],
        (_, 1) => vec![clear(aside), pass(disks, direct)],
        _ => vec![clear(direct), pass(disks, aside), clear(direct.reversed()), pass(disks, onward)],
    }
}
