//! Every limit on a walk.

use super::words;
use crate::input::Bound;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub size: Bound,
    pub jumps: Bound,
}

/// For a walk that is streamed. K jumps stay within diagonal K, so the sum fits 128 bits.
pub(crate) const STREAMED: Limits = Limits {
    size: Bound { name: words::size, least: 1, most: 10u64.pow(18) },
    jumps: Bound { name: words::jump_count, least: 0, most: 10u64.pow(12) },
};

/// For a walk that is held in memory.
pub(crate) const HELD: Limits = Limits { jumps: STREAMED.jumps.up_to(1_000_000), ..STREAMED };

pub(crate) const CONTEST: Limits = Limits {
    size: STREAMED.size.up_to(100_000),
    jumps: Bound { least: 1, ..STREAMED.jumps.up_to(300_000) },
};

/// For a matrix that is printed whole.
pub(crate) const GRID_SIZE: Bound = STREAMED.size.up_to(1_000);
