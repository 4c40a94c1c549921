//! What a vector of letters means.

use fearless_simd::{i8x32, mask8x32, prelude::*, u8x32};

use super::LANES;
use crate::rabbit::Jump;

const LOWER_CASE: u8 = b'a' - b'A';
const LOW_BITS: u8 = 0x0f;

/// The four letters differ in their low bits, in either case, so those index these tables.
struct Tables {
    letter: [u8; LANES],
    down: [i8; LANES],
    right: [i8; LANES],
}

const TABLES: Tables = {
    let mut tables = Tables { letter: [0; LANES], down: [0; LANES], right: [0; LANES] };
    let mut index = 0;
    // Each 16-byte half of a vector looks up in a copy of its own.
    while index < 2 * Jump::ALL.len() {
        let jump = Jump::ALL[index / 2];
        let slot = (jump as u8 & LOW_BITS) as usize + 16 * (index % 2);
        tables.letter[slot] = jump as u8 | LOWER_CASE;
        (tables.down[slot], tables.right[slot]) = jump.step();
        index += 1;
    }
    tables
};

#[inline(always)]
pub(super) fn are_jumps<S: Simd>(simd: S, bytes: u8x32<S>) -> mask8x32<S> {
    let letters = u8x32::simd_from(simd, TABLES.letter);
    letters.swizzle_dyn_within_blocks(bytes & LOW_BITS).simd_eq(bytes | LOWER_CASE)
}

/// What each of the letters adds to the row, and to the column.
#[inline(always)]
pub(super) fn steps<S: Simd>(simd: S, letters: u8x32<S>) -> (i8x32<S>, i8x32<S>) {
    let slots = letters & LOW_BITS;
    let (down, right) = (i8x32::simd_from(simd, TABLES.down), i8x32::simd_from(simd, TABLES.right));
    (down.swizzle_dyn_within_blocks(slots), right.swizzle_dyn_within_blocks(slots))
}
