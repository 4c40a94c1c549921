//! The Colorful Tower of Hanoi ([Baekjoon 23240](https://www.acmicpc.net/problem/23240)).
//!
//! The disks of one size form a *layer*. The tower must go from rod 1 to rod 3 so that each red
//! layer ends reversed and each blue one as it began; a green one may end in any order.
//!
//! Call it a *pass* when a whole layer goes to another rod. That takes a move for each disk, and
//! flips the layer. Here is one red disk `o` on three blue ones:
//!
//! ```text
//!  o
//! aaa         aaa             ccc          ccc             aaa
//! bbb         bbb             bbb          bbb             bbb
//! ccc  .  .   ccc  .  o    .  aaa  o    o  aaa  .    o  .  ccc
//!   start       1 move       4 moves      5 moves      8 moves
//! ```
//!
//! One pass would leave the blue layer reversed, so it takes two, and the red disk gets out of
//! the way before each. The ninth move puts it on top.
//!
//! Any tower is settled like this, from the largest layer up. Getting the top `i` layers out of
//! the way is the ordinary puzzle: `A(i) = 2·A(i − 1) + k(i)` moves. That flips layer `i` once,
//! and each smaller one an even number of times. So a layer is upside down when its turn comes
//! exactly if the layer below took one pass; this and its colour decide its own `t(i)` passes,
//! one or two. The answer is `Σ t(i)·(A(i − 1) + k(i))`, with two exceptions:
//!
//! 1. A layer of one disk has no order: one pass, whatever its colour.
//! 2. Two passes of the top layer cost `2k − 1`, as its bottom disk can go straight to rod 3.
//!
//! [`solve`] and [`Tower::fewest_moves`] count the moves, and [`Solution`] makes them.

mod count;
pub(crate) mod limits;
pub(crate) mod parse;
mod rods;
pub(crate) mod rule;
pub(crate) mod solution;
pub(crate) mod stage;
mod tower;
mod words;

pub use count::Count;
pub use rods::{Disk, Move, Rods};
pub use solution::Solution;
pub use stage::Moves;
pub use tower::{Colour, Layer, Tower};

/// Reads `m` and m lines `colour k`, and gives the fewest moves, in quasi-linear time.
///
/// # Errors
/// As [`Tower::read`].
///
/// ```
/// let moves = whywa::hanoi::solve("3\nG 1\nB 2\nR 3\n".as_bytes())?;
/// assert_eq!(moves.to_u128(), Some(11));
/// # Ok::<(), whywa::Error>(())
/// ```
pub fn solve(input: impl std::io::Read) -> Result<Count, crate::Error> {
    Tower::read(input).map(|tower| tower.fewest_moves())
}
