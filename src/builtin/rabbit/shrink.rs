//! A walk as choices, and the simpler walks that no edit of those finds.

use std::rc::Rc;

use super::route::{MAX_JUMPS, MAX_SIZE, MIN_SIZE, Route};
use crate::choices::Replay;
use crate::engine::ShrinkPass;
use crate::rabbit::Jump::{Down, Right};
use crate::rabbit::{Jump, Walk};

const SIZE: u32 = 0;
const JUMPS: u32 = 1;
const JUMP: u32 = 2;

pub(super) fn values(walk: &Walk) -> Vec<(u32, i64)> {
    let of_jump = |jump| (JUMP, Jump::ALL.iter().take_while(|&other| other != jump).count() as i64);
    let header = [(SIZE, walk.matrix().size() as i64), (JUMPS, walk.jumps().len() as i64)];
    header.into_iter().chain(walk.jumps().iter().map(of_jump)).collect()
}

/// Jumps that would leave the matrix are left out.
pub(super) fn draw(replay: &mut Replay) -> String {
    let size = replay.draw(SIZE, MIN_SIZE as i64, MAX_SIZE as i64) as u64;
    let jumps = replay.draw(JUMPS, 1, MAX_JUMPS as i64) as u64;
    Route::new(size, jumps)
        .follow((0..jumps).map(|_| Jump::ALL[replay.draw(JUMP, 0, 3) as usize]))
        .text()
}

pub(super) fn passes(walk: &Walk) -> Vec<ShrinkPass<'static>> {
    let (size, jumps) = (walk.matrix().size(), walk.jumps().len() as u64);
    let (row, column) = walk.visits().last().map_or((0, 0), |end| (end.row - 1, end.column - 1));
    let shared: Rc<[Jump]> = walk.jumps().into();
    let free = |size: u64| Route::new(size, MAX_JUMPS);

    vec![
        // Plain shapes in place of the walk. The far corner has the largest sum for its N + K.
        pass(&shared, jumps, |_, more| Route::new(MIN_SIZE, more + 1).pace()),
        pass(&shared, size, |_, more| Route::new(MIN_SIZE + more, 1)),
        pass(&shared, (size + jumps) / 3, move |_, more| free(MIN_SIZE + more).go_to_far_corner()),
        pass(&shared, (size + jumps) / 2, move |_, more| {
            free(MIN_SIZE + more).run(Down, MAX_JUMPS).run(Right, 1)
        }),
        pass(&shared, (size + jumps) / 2, move |_, more| {
            free(MIN_SIZE + more).run(Right, MAX_JUMPS)
        }),
        pass(&shared, 1, move |_, _| free(size).go_to(row, column)),
        // The walk itself: cut short, in a smaller matrix, or both at once.
        pass(&shared, jumps, move |walk, more| {
            free(size).follow(walk[..=more as usize].iter().copied())
        }),
        pass(&shared, size - MIN_SIZE, move |walk, more| {
            free(MIN_SIZE + more).follow(walk.iter().copied())
        }),
        pass(&shared, 1, move |_, _| Route::new(size, jumps).go_to(row, column).pace()),
        pass(&shared, row, move |_, row| free(size).go_to(row, column)),
        pass(&shared, column, move |_, column| free(size).go_to(row, column)),
    ]
}

fn pass(
    walk: &Rc<[Jump]>,
    steps: u64,
    route: impl Fn(&[Jump], u64) -> Route + 'static,
) -> ShrinkPass<'static> {
    let walk = Rc::clone(walk);
    ShrinkPass::new(steps, move |step| Some(route(&walk, step).text()))
}

pub(super) fn axes(walk: &Walk) -> Vec<(&'static str, String)> {
    let wide = Route::new(walk.matrix().size(), 1);
    let long = Route::new(MIN_SIZE, walk.jumps().len() as u64).pace();
    vec![("N", wide.text()), ("K", long.text())]
}
