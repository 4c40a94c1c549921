//! The sum of the cells that a batch of jumps leaves.
//!
//! With `d = r + c`, a cell's formula can be written without the choice between `r` and `c`:
//!
//! ```text
//! 2·value = (d + 1)² + 1 ± (r − c) − 2·max(0, d − N + 1)²        + where d is odd
//! ```
//!
//! Cells are taken in pairs, whose diagonals are neighbours. If those add up to `m`, then:
//!
//! - Their squares add up to `(m² + 1)/2`. As `m` is a large base plus a small `x`, only `Σx` and
//!   `Σx²` are needed.
//! - The signs differ, so all that is left of `r − c` is what the jump between them did to it.
//! - The last term is zero above the longest diagonal, and another sum of squares below it. Only
//!   a batch that may cross that diagonal squares a saturating difference as well.

use fearless_simd::{i8x32, i16x16, i32x8, prelude::*, u16x16};

use super::axis::Axis;
use super::{BATCH, BLOCK};
use crate::rabbit::matrix::runs_down;
use crate::rabbit::walker::Walker;

/// No batch goes further, so `x` lies from 0 to four times this, and 32-bit lanes hold `Σx²`.
const REACH: i64 = (BATCH * BLOCK) as i64;

pub(super) struct Sums<S: Simd> {
    /// The diagonal where `x` is zero.
    base: i64,
    /// The `x` of a pair on the longest diagonal.
    longest: i64,
    starts_down: bool,
    pairs: i64,
    x: i32x8<S>,
    x_squared: i32x8<S>,
    /// `Σ(y² + 1)` over the pairs with `y = x − longest > 0`.
    overhang: i32x8<S>,
    skew: i8x32<S>,
}

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, start: &Walker) -> Self {
        let diagonal = start.row + start.column;
        let (base, zero) = (diagonal as i64 - REACH, i32x8::splat(simd, 0));
        Self {
            base,
            longest: 2 * (start.matrix.size() as i64 - 1 - base),
            starts_down: runs_down(diagonal),
            pairs: 0,
            x: zero,
            x_squared: zero,
            overhang: zero,
            skew: i8x32::splat(simd, 0),
        }
    }

    /// Adds a block that begins on `diagonal`.
    #[inline(always)]
    pub(super) fn add(&mut self, simd: S, diagonal: u64, rows: &Axis<S>, columns: &Axis<S>) {
        let (rows, columns) = (rows.places(), columns.places());
        let offset = i16x16::splat(simd, 2 * (diagonal as i64 - self.base) as i16 + 1);
        let mut x_sum = i16x16::splat(simd, 0);
        for first in [0, 2] {
            self.skew += (rows[first] - rows[first + 1]) - (columns[first] - columns[first + 1]);
            // Twice the lesser diagonal, plus one, is the pair's sum; the lesser fits a byte.
            let lesser = (rows[first] + columns[first]).min(rows[first + 1] + columns[first + 1]);
            let bytes: i16x16<S> = lesser.bitcast();
            for lesser in [(bytes << 8) >> 8, bytes >> 8] {
                let x = lesser + lesser + offset;
                x_sum += x;
                self.x_squared += x.pairwise_dot_product(x);
                if (1..4 * REACH).contains(&self.longest) {
                    let y: u16x16<S> = x.bitcast::<u16x16<S>>().saturating_sub(self.longest as u16);
                    let (y, ones): (i16x16<S>, i16x16<S>) = (y.bitcast(), y.min(1).bitcast());
                    self.overhang += y.pairwise_dot_product(y) + ones.pairwise_widening_add();
                }
            }
        }
        self.x += x_sum.pairwise_widening_add();
        self.pairs += BLOCK as i64 / 2;
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u128 {
        let (pairs, x, x_squared) = (self.pairs, add_lanes(self.x), add_lanes(self.x_squared));
        // Σ((offset + x)² + 1), which is twice the squares of the pairs.
        let squares_from = |offset: i64| {
            i128::from(offset) * i128::from(pairs * offset + 2 * x) + i128::from(x_squared + pairs)
        };
        let overhang = match self.longest {
            ..=0 => squares_from(-self.longest),
            _ => add_lanes(self.overhang).into(),
        };
        let skew = i64::from(self.skew.pairwise_widening_add().reduce_sum());
        let skew = if self.starts_down { skew } else { -skew };
        (squares_from(2 * self.base + 2) / 2 + i128::from(2 * pairs + skew) - overhang) as u128 / 2
    }
}

#[inline(always)]
fn add_lanes<S: Simd>(lanes: i32x8<S>) -> i64 {
    lanes.pairwise_widening_add().reduce_sum()
}
