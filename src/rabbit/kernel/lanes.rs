//! Thirty-two stretches of a walk, made side by side and then laid end to end.

use fearless_simd::{i8x32, i16x32, mask8x32, prelude::*};

use super::{LANES, TILE, letters, transpose};

pub(super) struct Lanes<S: Simd> {
    pub rows: Axis<S>,
    pub columns: Axis<S>,
    /// What the first, third, fifth… jumps add to the row, less what they add to the column.
    pub skew: i8x32<S>,
}

impl<S: Simd> Lanes<S> {
    /// Makes the block's stretches if it is all letters, and notes the diagonal before each jump.
    #[inline(always)]
    pub(super) fn walk(simd: S, block: &[u8], diagonals: &mut [i8x32<S>]) -> Option<Self> {
        let zero = i8x32::splat(simd, 0);
        let start = Axis { place: zero, least: zero, most: zero };
        let mut lanes = Self { rows: start, columns: start, skew: zero };
        let mut valid = mask8x32::splat(simd, true);
        for (index, diagonals) in diagonals.chunks_exact_mut(TILE).enumerate() {
            let tile = transpose::tile(simd, block, index * TILE);
            for pair in 0..TILE / 2 {
                for jump in [2 * pair, 2 * pair + 1] {
                    diagonals[jump] = lanes.rows.place + lanes.columns.place;
                    valid &= letters::are_jumps(simd, tile[jump]);
                    let (down, right) = letters::steps(simd, tile[jump]);
                    lanes.rows.step(down);
                    lanes.columns.step(right);
                    if jump % 2 == 0 {
                        lanes.skew += down - right;
                    }
                }
            }
        }
        valid.all_true().then_some(lanes)
    }
}

/// Each lane's row, or its column, measured from where its stretch begins.
#[derive(Clone, Copy)]
pub(super) struct Axis<S: Simd> {
    place: i8x32<S>,
    least: i8x32<S>,
    most: i8x32<S>,
}

/// The whole block's rows, or its columns, measured from where it begins.
pub(super) struct Extent<S: Simd> {
    /// Where each stretch begins.
    pub starts: i16x32<S>,
    pub least: i64,
    pub most: i64,
    pub end: i64,
}

impl<S: Simd> Axis<S> {
    #[inline(always)]
    fn step(&mut self, step: i8x32<S>) {
        self.place += step;
        self.least = self.least.min(self.place);
        self.most = self.most.max(self.place);
    }

    #[inline(always)]
    pub(super) fn end_to_end(self) -> Extent<S> {
        // A prefix sum, in five doublings.
        let lengths = widen(self.place);
        let mut ends = lengths + lengths.shift_elements_right::<1>(0);
        ends += ends.shift_elements_right::<2>(0);
        ends += ends.shift_elements_right::<4>(0);
        ends += ends.shift_elements_right::<8>(0);
        ends += ends.shift_elements_right::<16>(0);
        let starts = ends - lengths;
        Extent {
            starts,
            least: (starts + widen(self.least)).reduce_min().into(),
            most: (starts + widen(self.most)).reduce_max().into(),
            end: ends[LANES - 1].into(),
        }
    }
}

#[inline(always)]
pub(super) fn widen<S: Simd>(bytes: i8x32<S>) -> i16x32<S> {
    let (early, late) = bytes.widen();
    early.combine(late)
}
