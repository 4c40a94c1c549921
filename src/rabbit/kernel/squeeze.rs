//! Squeezing the blanks out of wrapped or spaced jumps, so that the kernel can take them.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::LANES;
use super::letters::are_jumps;

/// Copies the letters at the start of `text` into `scratch`, without the ASCII blanks among
/// them, and stops near anything else. Gives the length of the text up to the last letter
/// copied, and the letters.
pub(in crate::rabbit) fn squeeze<'a>(
    level: Level,
    text: &[u8],
    scratch: &'a mut Vec<u8>,
) -> (usize, &'a [u8]) {
    if scratch.len() < text.len() {
        scratch.resize(text.len(), 0);
    }
    let (read, written) = dispatch!(level, simd => copy_letters(simd, text, scratch));
    (text[..read].trim_ascii_end().len(), &scratch[..written])
}

#[inline(always)]
fn copy_letters<S: Simd>(simd: S, text: &[u8], letters: &mut [u8]) -> (usize, usize) {
    let (mut read, mut written) = (0, 0);
    for chunk in text.chunks_exact(LANES) {
        let bytes = u8x32::from_slice(simd, chunk);
        let jumps = are_jumps(simd, bytes);
        let blanks = bytes.simd_eq(b' ')
            | bytes.simd_eq(b'\t')
            | bytes.simd_eq(b'\n')
            | bytes.simd_eq(b'\r');
        let kept = match jumps.all_true() {
            true => bytes,
            false if (jumps | blanks).all_true() => bytes.compress(jumps),
            false => break,
        };
        kept.store_slice(&mut letters[written..][..LANES]);
        read += LANES;
        written += jumps.to_bitmask().count_ones() as usize;
    }
    (read, written)
}
