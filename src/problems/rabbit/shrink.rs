//! Simpler walks near a given one.

use std::rc::Rc;

use super::route::{MAX_JUMPS, MIN_SIZE, Route};
use crate::judge::Dial;
use crate::language::Text;
use crate::rabbit::Jump::{Down, Right};
use crate::rabbit::{Jump, Walk};

/// A long walk is cut into up to this many pieces, to leave out one at a time.
const MOST_PIECES: usize = 16;
/// A walk of up to this many jumps loses any one or two of them.
const SHORT_WALK: usize = 24;

pub(super) fn dials(walk: Walk) -> Vec<Dial> {
    let (size, jumps) = (walk.matrix().size(), walk.jumps().len() as u64);
    let (row, column) = walk.visits().last().map_or((0, 0), |end| (end.row - 1, end.column - 1));
    let shared: Rc<[Jump]> = walk.jumps().into();
    let free = |size: u64| Route::new(size, MAX_JUMPS);

    let mut dials = vec![
        // Plain shapes in place of the walk. The far corner has the largest sum for its N + K.
        dial(&shared, jumps, |_, more| Route::new(MIN_SIZE, more + 1).pace()),
        dial(&shared, size, |_, more| Route::new(MIN_SIZE + more, 1)),
        dial(&shared, (size + jumps) / 3, move |_, more| free(MIN_SIZE + more).go_to_far_corner()),
        dial(&shared, (size + jumps) / 2, move |_, more| {
            free(MIN_SIZE + more).run(Down, MAX_JUMPS).run(Right, 1)
        }),
        dial(&shared, (size + jumps) / 2, move |_, more| {
            free(MIN_SIZE + more).run(Right, MAX_JUMPS)
        }),
        dial(&shared, 1, move |_, _| free(size).go_to(row, column)),
        // The walk itself: cut short, in a smaller matrix, or both at once.
        dial(&shared, jumps, move |walk, more| {
            free(size).follow(walk[..=more as usize].iter().copied())
        }),
        dial(&shared, size - MIN_SIZE, move |walk, more| {
            free(MIN_SIZE + more).follow(walk.iter().copied())
        }),
        dial(&shared, 1, move |_, _| Route::new(size, jumps).go_to(row, column).pace()),
        dial(&shared, row, move |_, row| free(size).go_to(row, column)),
        dial(&shared, column, move |_, column| free(size).go_to(row, column)),
    ];
    for (start, length) in gaps(shared.len()) {
        let rest =
            move |walk: &[Jump]| [&walk[..start], &walk[walk.len().min(start + length)..]].concat();
        dials.push(dial(&shared, 1, move |walk, _| free(size).follow(rest(walk))));
    }
    dials
}

fn dial(walk: &Rc<[Jump]>, settings: u64, route: impl Fn(&[Jump], u64) -> Route + 'static) -> Dial {
    let walk = Rc::clone(walk);
    Dial::new(settings, move |setting| route(&walk, setting).text())
}

/// Stretches to leave out, as their starts and lengths, the longest first.
fn gaps(jumps: usize) -> Vec<(usize, usize)> {
    let pieces = (1..=MOST_PIECES.ilog2()).map(|halvings| jumps.div_ceil(1 << halvings));
    let coarse =
        pieces.flat_map(|length| (0..jumps).step_by(length).map(move |start| (start, length)));
    let fine =
        (0..jumps).filter(|_| jumps <= SHORT_WALK).flat_map(|start| [(start, 2), (start, 1)]);
    coarse.chain(fine).collect()
}

pub(super) fn axes(walk: &Walk) -> Vec<(Text, String)> {
    let wide = Route::new(walk.matrix().size(), 1);
    let long = Route::new(MIN_SIZE, walk.jumps().len() as u64).pace();
    vec![(Text::of("N"), wide.text()), (Text::of("K"), long.text())]
}
