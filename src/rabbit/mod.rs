//! The rabbit's walk on a zig-zag matrix ([Baekjoon 3101](https://www.acmicpc.net/problem/3101)).
//!
//! A rabbit starts on the 1 and jumps between neighbouring cells. The answer is the sum of every
//! cell that it visits. The matrix is never built, because a cell's value follows from its
//! diagonal. Here is N = 4, with rows `r` and columns `c` counted from 0 and `d = r + c`:
//!
//! ```text
//!  1  2  6  7        d        0  1  2  3   4   5   6
//!  3  5  8 13        length   1  2  3  4   3   2   1
//!  4  9 12 14        starts   1  2  4  7  11  14  16
//! 10 11 15 16        runs    up dn up dn  up  dn  up
//! ```
//!
//! If the diagonals kept growing, `d(d + 1)/2` cells would come before diagonal `d`, and the cell
//! would lie `r` further along it when it runs down, or `c` when it runs up. Past the longest
//! diagonal that counts cells outside the matrix: two triangles that make a square. So
//!
//! ```text
//! value = d(d + 1)/2 + 1 + (r if d is odd, else c) − max(0, d − N + 1)²
//! ```
//!
//! The 14 stands at `r = 2`, `c = 3`: 15 + 1 + 2 − 4.
//!
//! [`solve`] streams a walk of any length, [`Walk`] holds a short one and lists its visits, and
//! [`Matrix`] looks up single cells.

mod kernel;
pub(crate) mod limits;
pub(crate) mod matrix;
mod parse;
mod walk;
mod walker;
mod words;

pub use matrix::Matrix;
pub use parse::solve;
pub use walk::{Visit, Walk};
pub use walker::Jump;
