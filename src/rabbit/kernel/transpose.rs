//! Turning the text sideways, so that a vector holds one jump of every stretch.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::{LANES, TILE};

/// Vector `i` gets jump `first + i` of each of the block's stretches.
#[inline(always)]
pub(super) fn tile<S: Simd>(simd: S, block: &[u8], first: usize) -> [u8x32<S>; TILE] {
    let stretch = block.len() / LANES;
    let (early, late) = block.split_at(block.len() / 2);
    let mut rows = [u8x32::splat(simd, 0); TILE];
    for (lane, row) in rows.iter_mut().enumerate() {
        let start = lane * stretch + first;
        *row = u8x16::from_slice(simd, &early[start..start + TILE])
            .combine(u8x16::from_slice(simd, &late[start..start + TILE]));
    }
    // A perfect shuffle rotates the eight bits of a byte's row and column by one.
    riffle(simd, riffle(simd, riffle(simd, riffle(simd, rows))))
}

#[inline(always)]
fn riffle<S: Simd>(simd: S, rows: [u8x32<S>; TILE]) -> [u8x32<S>; TILE] {
    let mut riffled = rows;
    for row in 0..TILE / 2 {
        (riffled[2 * row], riffled[2 * row + 1]) =
            zip_halves(simd, rows[row], rows[row + TILE / 2]);
    }
    riffled
}

/// Interleaves two vectors, each 16-byte half on its own.
#[inline(always)]
fn zip_halves<S: Simd>(simd: S, a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        let (low, high) = x86::zip_halves(avx2, a.into(), b.into());
        return (low.simd_into(simd), high.simd_into(simd));
    }
    let ((a_early, a_late), (b_early, b_late)) = (simd.split_u8x32(a), simd.split_u8x32(b));
    let (early, late) = (a_early.interleave(b_early), a_late.interleave(b_late));
    (early.0.combine(late.0), early.1.combine(late.1))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{__m256i, _mm256_unpackhi_epi8, _mm256_unpacklo_epi8};

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn zip_halves(avx2: Avx2, a: __m256i, b: __m256i) -> (__m256i, __m256i) {
            (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b))
        }
    );
}
