//! Counting the moves.

use std::ops::Range;

use dashu_int::UBig;
use proptest::prelude::*;
use whywa::ErrorKind;
use whywa::hanoi::{Colour, Count, Layer, Tower, solve};

use crate::bare_rules::{self, COLOURS};
use crate::testing::seeded;

pub fn towers(
    layers: Range<usize>,
    disks: impl Strategy<Value = u64>,
) -> impl Strategy<Value = Tower> {
    let layer = (prop::sample::select(&COLOURS[..]), disks)
        .prop_map(|(colour, disks)| Layer { colour, disks });
    prop::collection::vec(layer, layers).prop_map(|layers| Tower::new(layers).unwrap())
}

fn answer(text: &str) -> String {
    solve(text.as_bytes()).unwrap().to_string()
}

#[test]
fn known_values() {
    assert_eq!(answer("2\nR 1\nB 3\n"), "9");
    assert_eq!(answer("3\nG 1\nB 2\nR 3\n"), "11");
    assert_eq!(answer("5\nG 2\nR 3\nR 2\nG 3\nB 3\n"), "120");
    // The sample of POJ 3601.
    assert_eq!(answer("5 B1 B2 B1 B2 B1"), "41");
    assert_eq!(answer(&format!("25 R23 {} B2 B2 B2", "G1 ".repeat(21))), "754974755");
    assert_eq!(answer(&format!("64 {}", "R2 ".repeat(64))), "49191317529892137639");
    for (input, right) in
        [("1 B2", "3"), ("1 B1", "1"), ("2 R2 R1", "6"), ("2 R1 B1", "3"), ("2 R2 B2", "10")]
    {
        assert_eq!(answer(input), right, "{input}");
    }
}

/// Concrete Mathematics, exercise 1.11.
#[test]
fn double_towers_match_their_closed_forms() {
    for count in (1..200).chain([1_000_000]) {
        let power = |extra: usize| UBig::ONE << (count + extra);
        assert_eq!(
            answer(&format!("{count} {}", "G2".repeat(count))),
            (power(1) - 2u8).to_string()
        );
        assert_eq!(
            answer(&format!("{count} {}", "B2".repeat(count))),
            (power(2) - 5u8).to_string()
        );
    }
}

#[test]
fn breadth_first_search_agrees_on_every_tower_of_up_to_seven_disks() {
    let mut compared = 0;
    for colourings in bare_rules::all_towers(7) {
        let endings = bare_rules::endings(&colourings[0]);
        for tower in colourings {
            let (_, fewest) =
                endings.iter().find(|(rods, _)| bare_rules::is_solved(&tower, rods)).unwrap();
            assert_eq!(tower.fewest_moves(), Count::from(*fewest), "{tower}");
            compared += 1;
        }
    }
    assert_eq!(compared, 4u32.pow(7) - 1);
}

#[test]
fn towers_outside_the_limits_do_not_exist() {
    let layer = |disks| Layer { colour: Colour::Red, disks };
    for layers in
        [vec![], vec![layer(0)], vec![layer(10u64.pow(18) + 1)], vec![layer(1); 1_000_001]]
    {
        assert_eq!(Tower::new(layers).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
    assert!(Tower::new(vec![layer(1000)]).unwrap().solution().is_ok());
    assert_eq!(
        Tower::new(vec![layer(1001)]).unwrap().solution().unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Concrete Mathematics, exercise 1.12.
    #[test]
    fn green_towers_match_their_closed_form(sizes in prop::collection::vec(1..=10u64.pow(18), 1..300)) {
        let sum: UBig = sizes.iter().rev().enumerate().map(|(power, &disks)| UBig::from(disks) << power).sum();
        let tower = Tower::new(sizes.iter().map(|&disks| Layer { colour: Colour::Green, disks }).collect())?;
        prop_assert_eq!(tower.fewest_moves().to_string(), sum.to_string());
    }

    /// The plain loop counts another way: each disk moves once for every flip of its layer.
    #[test]
    fn halving_matches_a_plain_loop(tower in towers(1..600, prop_oneof![1..4u64, Just(10u64.pow(18))])) {
        let (mut moves, mut flips, mut twice) = (UBig::ZERO, UBig::ZERO, false);
        for layer in tower.layers().iter().rev() {
            twice = layer.disks > 1 && layer.colour == [Colour::Blue, Colour::Red][usize::from(&flips % 2u8)];
            moves += (&flips + 1u8 + u8::from(twice)) * layer.disks;
            flips = flips * 2u8 + 1u8 + u8::from(twice);
        }
        prop_assert_eq!(answer(&tower.to_string()), (moves - u8::from(twice)).to_string());
    }
}
