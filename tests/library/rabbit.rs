//! The matrix and the sum.

use proptest::prelude::*;
use whywa::rabbit::{Matrix, Walk, solve};
use whywa::{ErrorKind, Position};

use crate::input::Trickle;
use crate::testing::seeded;

const LARGEST: u64 = 10u64.pow(18);

/// The matrix as one would fill it by hand.
fn filled(size: usize) -> Vec<Vec<u128>> {
    let mut cells: Vec<(usize, usize)> =
        (0..size * size).map(|cell| (cell / size, cell % size)).collect();
    cells.sort_by_key(|&(row, column)| {
        (row + column, if (row + column) % 2 == 1 { row } else { column })
    });
    let mut matrix = vec![vec![0; size]; size];
    (1..).zip(cells).for_each(|(value, (row, column))| matrix[row][column] = value);
    matrix
}

#[test]
fn known_values() {
    let contest_size = "R".repeat(99_999) + &"D".repeat(99_999) + &"LR".repeat(50_001);
    for (size, jumps, sum) in [
        (6, "DDRRUULL", 47),
        (3, "DDRRUULL", 41),
        (6, "RRRRRDDDDD", 203),
        (1, "", 1),
        (2, "DR", 8),
        (2, "DU", 5),
        (100_000, "D", 4),
        (100_000, &contest_size, 2_000_015_000_049_998),
        (2344, &"D".repeat(2343), 2_147_829_468),
        (46_341, &("D".repeat(46_340) + "R"), 16_587_736_439_472),
        (46_342, &"D".repeat(46_341), 16_587_736_439_474),
    ] {
        let input = format!("{size} {}\n{jumps}\n", jumps.len());
        assert_eq!(solve(input.as_bytes()).unwrap(), sum);
        assert_eq!(input.parse::<Walk>().unwrap().visits().last().unwrap().total, sum);
    }
}

#[test]
fn published_rows_and_columns() {
    let cell = |size, row, column| Matrix::new(size).unwrap().cell(row, column).unwrap();
    let eight = [1, 2, 3, 4, 5, 6, 7, 8];
    // OEIS A131179.
    assert_eq!(eight.map(|row| cell(LARGEST, row, 1)), [1, 3, 4, 10, 11, 21, 22, 36]);
    // The JPEG coefficient order, ITU-T T.81.
    assert_eq!(eight.map(|column| cell(8, 1, column) - 1), [0, 1, 5, 6, 14, 15, 27, 28]);
    assert_eq!(eight.map(|column| cell(8, 8, column) - 1), [35, 36, 48, 49, 57, 58, 62, 63]);
}

#[test]
fn the_formulas_agree_with_a_matrix_filled_cell_by_cell() {
    for size in 1..=40 {
        let matrix = Matrix::new(size as u64).unwrap();
        for (row, values) in (1..).zip(filled(size)) {
            for (column, value) in (1..).zip(values) {
                assert_eq!(matrix.cell(row, column).unwrap(), value);
                assert_eq!(matrix.locate(value).unwrap(), (row, column));
            }
        }
    }
}

#[test]
fn look_ups_outside_the_matrix_are_refused() {
    let matrix = Matrix::new(LARGEST).unwrap();
    assert_eq!(matrix.cell(LARGEST, LARGEST).unwrap(), 10u128.pow(36));
    let errors = [
        matrix.cell(0, 1).unwrap_err(),
        matrix.cell(1, LARGEST + 1).unwrap_err(),
        matrix.locate(0).unwrap_err(),
        matrix.locate(10u128.pow(36) + 1).unwrap_err(),
        Matrix::new(LARGEST + 1).unwrap_err(),
    ];
    assert_eq!(errors.map(|error| error.kind()), [ErrorKind::OutOfRange; 5]);
}

#[test]
fn a_fall_names_its_jump_wherever_it_comes_in_a_block() {
    for size in (2..4200).step_by(7).chain([512, 513, 2048, 2049, 65_536, 65_537]) {
        let error = solve(format!("{size} 90000\n{}", "R".repeat(90_000)).as_bytes()).unwrap_err();
        assert_eq!(error.position(), Some(Position { line: 2, column: size }));
        assert!(
            error.to_string().contains(&format!("jump {size} (R) from row 1, column {size} ")),
            "{error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn locate_inverts_cell_at_the_ends_of_diagonals(
        size in prop_oneof![Just(LARGEST), Just(LARGEST - 1), 3..LARGEST],
        along in prop_oneof![0..3u64, Just(u64::MAX), any::<u64>()],
    ) {
        let matrix = Matrix::new(size)?;
        let along = if along == u64::MAX { size } else { along % size + 1 };
        for wall in [1, 2, size - 1, size] {
            for cell in [(wall, along), (along, wall)] {
                prop_assert_eq!(matrix.locate(matrix.cell(cell.0, cell.1)?)?, cell);
            }
        }
    }

    /// Bulk reading gives the filled matrix's sum, or just the error of a letter at a time.
    #[test]
    fn any_layout_and_any_reads_give_the_same_outcome(
        size in prop_oneof![2..5usize, 5..120usize],
        runs in prop::collection::vec((0..4usize, 1..40usize), 1..50),
        length in 1..9000usize,
        width in prop_oneof![Just(usize::MAX), 1..100usize, 500..3000usize],
        gap in prop::sample::select(&["\n", "\r\n", "\r", " ", "\t\n\n", "\u{a0}\n"][..]),
        stray in prop::option::of((any::<prop::sample::Index>(), prop::sample::select(&["U", "L", "d", "x", "한"][..]))),
        read_size in prop_oneof![Just(usize::MAX), 1..70usize, 500..5000usize],
    ) {
        let (matrix, mut place, mut sum, mut letters) = (filled(size), [0usize; 2], 1, Vec::new());
        for jump in runs.iter().flat_map(|&(jump, count)| vec![jump; count]).chain([0, 1]).cycle().take(length) {
            let next = place[jump / 2].wrapping_add_signed([-1, 1][jump % 2]);
            if next < size {
                place[jump / 2] = next;
                sum += matrix[place[0]][place[1]];
                letters.push(["U", "d", "l", "R"][jump]);
            }
        }
        let header = format!("{size} {}\n", letters.len());
        if let Some((index, letter)) = stray {
            letters.insert(index.index(letters.len() + 1), letter);
        }
        let text = header + &letters.chunks(width).map(|line| line.concat()).collect::<Vec<_>>().join(gap);
        let outcome = solve(Trickle::new(text.as_bytes(), read_size)).map_err(|error| error.to_string());
        let expected = if stray.is_some() { Err(text.parse::<Walk>().unwrap_err().to_string()) } else { Ok(sum) };
        prop_assert_eq!(outcome, expected);
    }
}
