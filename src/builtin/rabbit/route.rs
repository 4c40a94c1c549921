//! Building a contest walk. Whatever it is asked, a route stays inside its matrix and its length.

use std::hint::select_unpredictable;

use crate::choices::Rng;
use crate::rabbit::Jump;
use crate::rabbit::limits::CONTEST;

/// With N = 1 there is nowhere to jump, and a contest walk has at least one jump.
pub(super) const MIN_SIZE: u64 = 2;
pub(super) const MAX_SIZE: u64 = CONTEST.size.most;
pub(super) const MAX_JUMPS: u64 = CONTEST.jumps.most;

#[derive(Clone)]
pub(super) struct Route {
    /// The last row and column. Like `row` and `column`, it counts from 0.
    pub edge: u64,
    row: u64,
    column: u64,
    letters: Vec<u8>,
    most_jumps: u64,
}

impl Route {
    pub(super) fn new(size: u64, most_jumps: u64) -> Self {
        let edge = size.clamp(MIN_SIZE, MAX_SIZE) - 1;
        Self {
            edge,
            row: 0,
            column: 0,
            letters: Vec::new(),
            most_jumps: most_jumps.clamp(1, MAX_JUMPS),
        }
    }

    pub(super) fn jumps_left(&self) -> u64 {
        self.most_jumps - self.letters.len() as u64
    }

    /// How far the wall is.
    pub(super) fn room(&self, jump: Jump) -> u64 {
        match jump {
            Jump::Up => self.row,
            Jump::Down => self.edge - self.row,
            Jump::Left => self.column,
            Jump::Right => self.edge - self.column,
        }
    }

    /// Up to `count` jumps in one direction.
    pub(super) fn run(mut self, jump: Jump, count: u64) -> Self {
        let count = count.min(self.room(jump)).min(self.jumps_left());
        let (down, right) = jump.step();
        self.row = self.row.wrapping_add_signed(i64::from(down) * count as i64);
        self.column = self.column.wrapping_add_signed(i64::from(right) * count as i64);
        self.letters.resize(self.letters.len() + count as usize, jump as u8);
        self
    }

    /// Along the column, and then along the row.
    pub(super) fn go_to(self, row: u64, column: u64) -> Self {
        let (from_row, from_column) = (self.row, self.column);
        self.run(Jump::Down, row.saturating_sub(from_row))
            .run(Jump::Up, from_row.saturating_sub(row))
            .run(Jump::Right, column.saturating_sub(from_column))
            .run(Jump::Left, from_column.saturating_sub(column))
    }

    pub(super) fn go_to_far_corner(self) -> Self {
        self.go_to(MAX_SIZE, MAX_SIZE)
    }

    /// Makes those of `jumps` that stay inside.
    pub(super) fn follow(mut self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        let (mut cell, mut length) = ((self.row, self.column), self.letters.len());
        self.letters.resize(self.most_jumps as usize, 0);
        for jump in jumps {
            let Some(letter) = self.letters.get_mut(length) else { break };
            let (down, right) = jump.step();
            let next =
                (cell.0.wrapping_add_signed(down.into()), cell.1.wrapping_add_signed(right.into()));
            // No branch: in a small matrix, nothing predicts whether a random jump hits a wall.
            let inside = next.0.max(next.1) <= self.edge;
            *letter = jump as u8;
            cell = select_unpredictable(inside, next, cell);
            length += usize::from(inside);
        }
        self.letters.truncate(length);
        (self.row, self.column) = cell;
        self
    }

    pub(super) fn repeat(self, pattern: &[Jump], count: u64) -> Self {
        self.follow(pattern.iter().copied().cycle().take(count as usize))
    }

    /// To and fro between two cells, for all the jumps that are left.
    pub(super) fn pace(mut self) -> Self {
        let pair = if self.row > 0 { [Jump::Up, Jump::Down] } else { [Jump::Down, Jump::Up] };
        self.letters.extend(pair.map(|jump| jump as u8).repeat(self.jumps_left() as usize / 2));
        self.run(pair[0], 1)
    }

    /// At random, for all the jumps that are left.
    pub(super) fn wander(self, rng: &mut Rng) -> Self {
        let mut bits = 0;
        self.follow((0u64..).map(|count| {
            bits = if count.is_multiple_of(32) { rng.bits() } else { bits >> 2 };
            Jump::ALL[(bits & 3) as usize]
        }))
    }

    pub(super) fn text(self) -> String {
        let route = if self.letters.is_empty() { self.run(Jump::Down, 1) } else { self };
        let letters = str::from_utf8(&route.letters).expect("jumps are letters");
        format!("{} {}\n{letters}\n", route.edge + 1, letters.len())
    }
}
