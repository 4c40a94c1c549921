use proptest::prelude::*;

use super::*;
use crate::rabbit::Matrix;
use crate::testing::seeded;

const SMALL_BLOCK: usize = LANES * TILE;

fn back_ends() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn assert_matches_plain_loop(start: Walker, text: &[u8]) {
    let mut plain = start;
    for block in text.chunks_exact(SMALL_BLOCK) {
        let mut next = plain;
        if !next.follow(block) {
            break;
        }
        plain = next;
    }
    for level in back_ends() {
        let mut fast = start;
        let taken = follow(level, &mut fast, text);
        assert_eq!((fast, taken as u64), (plain, plain.jumps), "{level:?} from {start:?}");
    }
}

fn walker_at(size: u64, row: u64, column: u64) -> Walker {
    Walker { row, column, ..Walker::new(Matrix::new(size).unwrap()) }
}

#[test]
fn straight_runs_meet_each_wall_and_the_longest_diagonal_at_every_distance() {
    for distance in 0..2700 {
        for letter in *b"UDLR" {
            assert_matches_plain_loop(
                walker_at(2700, distance, distance),
                &[letter; LARGE_BLOCK + SMALL_BLOCK],
            );
            assert_matches_plain_loop(
                walker_at(9000, 2300 + 2 * distance, 4500),
                &[letter; LARGE_BLOCK + SMALL_BLOCK],
            );
        }
    }
}

#[test]
fn every_byte_and_every_place_in_a_block_is_checked() {
    for place in 0..LARGE_BLOCK {
        let mut block = [b'D'; LARGE_BLOCK];
        block[place] = place as u8;
        assert_matches_plain_loop(walker_at(3000, 5, 5), &block);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_back_end_matches_the_plain_loop(
        size in prop_oneof![2..8u64, 8..3000u64, Just(500_000_000_000), Just(10u64.pow(18))],
        corner in any::<[(bool, u8); 2]>(),
        runs in prop::collection::vec((0..8usize, prop_oneof![1..3usize, 1..200usize]), 1..60),
        stray in prop::option::weighted(0.3, any::<(prop::sample::Index, u8)>()),
    ) {
        let side = size.min(500_000_000_000);
        let [row, column] = corner.map(|(far, gap)| {
            if far { side - 1 - u64::from(gap) % side } else { u64::from(gap) % side }
        });
        let start = walker_at(size, row, column);
        let mut scout = start;
        let letters = runs.iter().flat_map(|&(letter, count)| vec![b"UDLRudlr"[letter]; count]);
        let mut text: Vec<u8> =
            letters.cycle().take(5000).filter(|&letter| scout.follow(&[letter])).collect();
        if let Some((place, byte)) = stray.filter(|_| !text.is_empty()) {
            *place.get_mut(&mut text) = b"UDLRx\n"[usize::from(byte) % 6];
        }
        assert_matches_plain_loop(start, &text);
    }

    #[test]
    fn every_back_end_squeezes_out_just_the_blanks(text in "[UDLRudlr \t\r\n]{0,200}[x\u{a0}]?D{0,40}") {
        let text = text.as_bytes();
        let sound = text.iter().take_while(|byte| b"UDLRudlr \t\r\n".contains(byte)).count();
        let covered = text[..sound - sound % LANES].trim_ascii_end();
        let letters: Vec<u8> = covered.iter().copied().filter(u8::is_ascii_alphabetic).collect();
        for level in back_ends() {
            let mut scratch = Vec::new();
            prop_assert_eq!(squeeze(level, text, &mut scratch), (covered.len(), &letters[..]));
        }
    }
}
