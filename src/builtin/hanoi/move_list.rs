//! Writing moves at the speed of copying. Nearly all of them lie in small shifts, and there are
//! only six of each size; so each is spelled out once.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::hanoi::stage::Stage;
use crate::hanoi::{Moves, Solution};

const SMALL_SHIFT_MOVES: u32 = 1 << 14;
const LINE_LENGTH: usize = "1 3\n".len();

/// Writes up to `most` of `moves`, a line each.
pub(crate) fn write(
    solution: &Solution,
    mut moves: Moves,
    mut most: u128,
    out: &mut dyn Write,
) -> io::Result<()> {
    let small_layers =
        solution.shift_costs.partition_point(|cost| *cost <= SMALL_SHIFT_MOVES.into()) - 1;
    let is_small = |stage| !matches!(stage, Stage::Shift { layers, .. } if layers > small_layers);
    let mut spelled: HashMap<Stage, Vec<u8>> = HashMap::new();
    while most > 0
        && let Some(stage) = moves.next_stage(is_small)
    {
        let lines = spelled.entry(stage).or_insert_with(|| {
            let moves = Moves::new(&solution.tower, [stage].into_iter());
            moves.flat_map(|step| [b'0' + step.from, b' ', b'0' + step.to, b'\n']).collect()
        });
        let count = most.min((lines.len() / LINE_LENGTH) as u128);
        out.write_all(&lines[..count as usize * LINE_LENGTH])?;
        most -= count;
    }
    Ok(())
}
