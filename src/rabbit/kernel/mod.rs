//! The vector kernel: up to 2,048 jumps at a time, with the best instructions the machine has.
//!
//! A *block* of jumps is cut into 32 stretches, one for each lane of a vector ([`transpose`]).
//! Thirty-two rabbits then make them side by side, each from a cell (0, 0) of its own, so a byte
//! holds every place ([`lanes`]). Laid end to end, the stretches tell whether the block meets a
//! wall, and give its sum as a polynomial in the cell where it begins ([`sum`]).
//!
//! The tests hold every back end against [`Walker`]'s plain loop.

mod lanes;
mod letters;
mod squeeze;
mod sum;
#[cfg(test)]
mod tests;
mod transpose;

use fearless_simd::{Level, dispatch, i8x32, prelude::*};

use self::lanes::Lanes;
pub(super) use self::squeeze::squeeze;
use super::walker::Walker;

const LANES: usize = 32;
/// A stretch is a whole number of tiles, of this many jumps each.
const TILE: usize = 16;
const LONG_STRETCH: usize = 4 * TILE;
const LARGE_BLOCK: usize = LANES * LONG_STRETCH;

/// Makes the jumps of `text` in large blocks and then in small ones, and gives their number. It
/// stops before a small block that holds anything but letters, or that leaves the matrix.
pub(super) fn follow(level: Level, walker: &mut Walker, text: &[u8]) -> usize {
    let large = dispatch!(level, simd => follow_blocks::<_, LONG_STRETCH>(simd, walker, text));
    large + dispatch!(level, simd => follow_blocks::<_, TILE>(simd, walker, &text[large..]))
}

#[inline(always)]
fn follow_blocks<S: Simd, const STRETCH: usize>(
    simd: S,
    walker: &mut Walker,
    text: &[u8],
) -> usize {
    let jumps_before = walker.jumps;
    let mut diagonals = [i8x32::splat(simd, 0); STRETCH];
    for block in text.chunks_exact(LANES * STRETCH) {
        let Some(next) = follow_block(simd, walker, block, &mut diagonals) else { break };
        *walker = next;
    }
    (walker.jumps - jumps_before) as usize
}

#[inline(always)]
fn follow_block<S: Simd>(
    simd: S,
    walker: &Walker,
    block: &[u8],
    diagonals: &mut [i8x32<S>],
) -> Option<Walker> {
    let lanes = Lanes::walk(simd, block, diagonals)?;
    let (rows, columns) = (lanes.rows.end_to_end(), lanes.columns.end_to_end());
    walker.cell_at(rows.least, columns.least)?;
    walker.cell_at(rows.most, columns.most)?;
    let (row, column) = walker.cell_at(rows.end, columns.end)?;
    let cells = sum::cells(simd, walker, rows.starts + columns.starts, diagonals, lanes.skew);
    let jumps = walker.jumps + block.len() as u64;
    Some(Walker { row, column, jumps, behind: walker.behind + cells, ..*walker })
}
