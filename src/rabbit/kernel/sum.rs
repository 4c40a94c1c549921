//! The sum of the cells that a block's jumps leave.
//!
//! Let `q = r + c − (N − 1)` count diagonals from the longest one. Then a cell's formula needs
//! neither the choice between `r` and `c`, nor the one between the halves of the matrix:
//!
//! ```text
//! 2·value = N² + 1 + 2N·q − q·|q| ± (r − c)        + where r + c is odd
//! ```
//!
//! - Each jump changes the sign of the last term. Two neighbouring cells thus leave just what
//!   the jump between them did to `r − c`: the *skew*.
//! - A block near the longest diagonal has small `q`, so vectors sum `q` and `q·|q|` directly.
//! - A block far from it is summed as if it were just near, and then moved by `far` diagonals.
//!   As `far` has the sign of every `q`, that adds `2·|far|·q + far·|far|` to each `q·|q|`.

use fearless_simd::{i8x32, i16x32, i32x16, prelude::*};

use super::lanes::widen;
use super::{LANES, LARGE_BLOCK};
use crate::rabbit::matrix::runs_down;
use crate::rabbit::walker::Walker;

/// No cell that a block leaves is further from its first. Then `|q| < 2^12`, and the 128 squares
/// that meet in a 32-bit lane fit.
const NEAR: i64 = LARGE_BLOCK as i64 - 1;

/// `starts` are the stretches' first diagonals, measured from the walker's; `diagonals` are
/// measured from those.
#[inline(always)]
pub(super) fn cells<S: Simd>(
    simd: S,
    walker: &Walker,
    starts: i16x32<S>,
    diagonals: &[i8x32<S>],
    skew: i8x32<S>,
) -> u128 {
    let (size, first) = (walker.matrix.size(), walker.row + walker.column);
    let first_q = first as i64 - (size as i64 - 1);
    let near = first_q.clamp(-NEAR, NEAR);

    let starts = starts + near as i16;
    let (mut offsets, mut squares) = (i16x32::splat(simd, 0), i32x16::splat(simd, 0));
    for &diagonal in diagonals {
        let offset = widen(diagonal);
        let q = starts + offset;
        offsets += offset;
        squares += q.pairwise_dot_product(q.abs());
    }
    let sum = add_lanes(offsets) + add_lanes(starts) * diagonals.len() as i128;
    let squares = i128::from(squares.pairwise_widening_add().reduce_sum());
    let skew = add_lanes(widen(skew));
    let skew = if runs_down(first) { -skew } else { skew };

    let (size, far) = (i128::from(size), i128::from(first_q - near));
    let each = size * size + 1 + (2 * size - far.abs()) * far;
    let count = (diagonals.len() * LANES) as i128;
    (count * each + 2 * (size - far.abs()) * sum - squares + skew) as u128 / 2
}

#[inline(always)]
fn add_lanes<S: Simd>(lanes: i16x32<S>) -> i128 {
    lanes.pairwise_widening_add().reduce_sum().into()
}
