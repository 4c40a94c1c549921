//! The known mistakes, as a solution that can make any of them.

use std::collections::HashSet;

use super::route::{MAX_JUMPS, MAX_SIZE, Route};
use super::{cases, trusted, words};
use crate::choices::Rng;
use crate::engine::{Mistake, Model};

/// In the order of [`sum_with`]'s switches.
const MISTAKES: [Mistake; 4] = [
    Mistake { id: "lower-half", advice: words::lower_half_mistake },
    Mistake { id: "transposed", advice: words::transposed },
    Mistake { id: "start-not-counted", advice: words::start_not_counted },
    Mistake { id: "revisits-not-counted", advice: words::revisits_not_counted },
];

pub(super) fn models() -> Vec<Model> {
    // With the last two mistakes together, a return to the start may count or not.
    let variant = |start_is_seen: bool| {
        Model::combinations(MISTAKES, move |made| {
            (start_is_seen || (made[2] && made[3]))
                .then_some(move |input: &str| sum_with(made, start_is_seen, input))
        })
    };
    variant(true).chain(variant(false)).collect()
}

fn sum_with(made: [bool; 4], start_is_seen: bool, input: &str) -> i128 {
    let [keeps_growing, transposes, skips_start, skips_revisits] = made;
    let walk = trusted(input);
    let (matrix, mut seen, mut sum) = (walk.matrix(), HashSet::new(), 0);
    for (index, visit) in walk.visits().enumerate().skip(usize::from(!start_is_seen)) {
        let (row, column) = (visit.row - 1, visit.column - 1);
        if (skips_revisits && !seen.insert((row, column))) || (skips_start && index == 0) {
            continue;
        }
        sum += if transposes { matrix.value(column, row) } else { visit.value };
        if keeps_growing {
            sum += u128::from(matrix.overhang(row + column)).pow(2);
        }
    }
    sum as i128
}

pub(super) fn probes() -> Vec<String> {
    let mut rng = Rng::new(0);
    let small = (0..36).map(|index| {
        let size = 2 + index / 4;
        let route = Route::new(size, rng.between(size, 5 * size));
        route.go_to(rng.between(0, size), rng.between(0, size)).wander(&mut rng).text()
    });
    let mut probes: Vec<String> = small.collect();
    probes.extend((0..12).map(|variant| cases::random(4 * variant, &mut rng)));
    // Past 32 bits in the sum alone, and then in each product that a formula may hold.
    for size in
        [1700, 2500, 6001, 46_400, 50_001, 60_000, 65_600, 70_001, 85_000, MAX_SIZE - 1, MAX_SIZE]
    {
        probes.push(
            Route::new(size, MAX_JUMPS.min(2 * size + 9))
                .go_to_far_corner()
                .wander(&mut rng)
                .text(),
        );
    }
    probes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_model_prints_what_real_solutions_were_seen_to() {
        for (id, input, printed) in [
            ("lower-half", "2 2 DR", 9),
            ("transposed", "2 1 D", 3),
            ("start-not-counted", "2 1 D", 3),
            ("revisits-not-counted", "2 2 DU", 4),
            ("none", "6 10 RRRRRDDDDD", 203),
        ] {
            assert_eq!(
                sum_with(MISTAKES.map(|mistake| mistake.id == id), true, input),
                printed,
                "{id}"
            );
        }
    }
}
