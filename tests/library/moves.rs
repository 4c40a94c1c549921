//! Making the moves.

use proptest::prelude::*;
use whywa::ErrorKind;
use whywa::hanoi::{Count, Move, Rods, Tower};

use crate::bare_rules;
use crate::hanoi::towers;
use crate::testing::seeded;

fn bare(rods: &Rods) -> bare_rules::Rods {
    rods.disks().map(|rod| rod.iter().map(|disk| (disk.layer, disk.place)).collect())
}

fn play(rods: &mut bare_rules::Rods, step: Move) {
    assert!(
        bare_rules::try_move(rods, usize::from(step.from) - 1, usize::from(step.to) - 1),
        "{step} is illegal"
    );
}

fn assert_solution_is_sound(tower: &Tower) {
    let solution = tower.solution().unwrap();
    let (mut rods, mut made) = (bare_rules::start(tower), 0);
    for step in solution.moves() {
        assert_eq!(bare(&solution.rods_after(&made.into()).unwrap()), rods, "{tower}");
        assert_eq!(solution.moves_after(&made.into()).unwrap().next(), Some(step), "{tower}");
        play(&mut rods, step);
        made += 1;
    }
    assert!(bare_rules::is_solved(tower, &rods), "{tower}");
    assert_eq!(Count::from(made), tower.fewest_moves(), "{tower}");
    assert_eq!(bare(&solution.rods_after(&made.into()).unwrap()), rods, "{tower}");
    assert_eq!(solution.moves_after(&made.into()).unwrap().next(), None);
    assert_eq!(solution.rods_after(&(made + 1).into()).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn every_tower_of_up_to_seven_disks_is_solved_legally_and_shortest() {
    bare_rules::all_towers(7).iter().flatten().for_each(assert_solution_is_sound);
}

#[test]
fn the_moves_after_a_googol_lead_to_the_rods_there() {
    let tower: Tower = format!("400 {}", "B2 R3 G1 R1".repeat(100)).parse().unwrap();
    let solution = tower.solution().unwrap();
    let googol_plus = |more: u32| format!("1{more:0100}").parse::<Count>().unwrap();
    let mut rods = bare(&solution.rods_after(&googol_plus(0)).unwrap());
    solution
        .moves_after(&googol_plus(0))
        .unwrap()
        .take(5000)
        .for_each(|step| play(&mut rods, step));
    assert_eq!(bare(&solution.rods_after(&googol_plus(5000)).unwrap()), rods);
    assert!(bare_rules::is_solved(
        &tower,
        &bare(&solution.rods_after(&tower.fewest_moves()).unwrap())
    ));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_towers_are_too(tower in towers(3..11, 1..6u64)) {
        assert_solution_is_sound(&tower);
    }
}
