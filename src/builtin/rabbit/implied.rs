//! The matrix that a solution must have in mind, if it adds up the cells of any.

use super::route::{MAX_JUMPS, Route};
use super::trusted;
use crate::choices::Rng;
use crate::engine::Exhibit;
use crate::rabbit::Jump::{Down, Right, Up};

/// Odd and even sizes can differ, and these are the smallest that show the whole pattern.
const SIZES: [u64; 2] = [4, 5];
const CONFIRMING_WALKS: usize = 12;

/// None if the outputs imply the right matrix, or none at all.
pub(super) fn matrix(ask: &mut dyn FnMut(&str) -> Option<i128>) -> Option<Exhibit> {
    SIZES.into_iter().find_map(|size| {
        let matrix = trusted(&Route::new(size, 1).text()).matrix();
        let row = |row| (0..size).map(|column| matrix.value(row, column) as i128).collect();
        let right: Vec<Vec<i128>> = (0..size).map(row).collect();
        let implied =
            read_off(size, ask).filter(|implied| *implied != right && foretells(implied, ask))?;
        Some(Exhibit { implied, right })
    })
}

/// A cell is what one more jump adds to the sum.
fn read_off(size: u64, ask: &mut dyn FnMut(&str) -> Option<i128>) -> Option<Vec<Vec<i128>>> {
    let start = Route::new(size, MAX_JUMPS);
    let mut sum = |route: Route| ask(&route.text());
    let corner = sum(start.clone().run(Down, 1).run(Up, 1))?
        .checked_sub(sum(start.clone().run(Down, 1))?)?;
    let (mut cells, mut to_row) = (Vec::new(), 0);
    for row in 0..size {
        let (mut before, mut line) = (to_row, Vec::new());
        for column in 0..size {
            let total = if row + column == 0 {
                corner
            } else {
                sum(start.clone().run(Down, row).run(Right, column))?
            };
            line.push(total.checked_sub(before)?);
            before = total;
        }
        to_row = to_row.checked_add(line[0])?;
        cells.push(line);
    }
    Some(cells)
}

fn foretells(cells: &[Vec<i128>], ask: &mut dyn FnMut(&str) -> Option<i128>) -> bool {
    let (size, mut rng) = (cells.len() as u64, Rng::new(0));
    (0..CONFIRMING_WALKS).all(|_| {
        let input = Route::new(size, 30)
            .go_to(rng.between(0, size), rng.between(0, size))
            .wander(&mut rng)
            .text();
        let walk = trusted(&input);
        let values =
            walk.visits().map(|visit| cells[visit.row as usize - 1][visit.column as usize - 1]);
        ask(&input) == Some(values.fold(0, i128::wrapping_add))
    })
}
