//! From bytes to numbers and letters, with positions, in constant memory. Knows no problem.

mod bound;
mod cursor;
mod scanner;
pub(crate) mod words;

pub(crate) use bound::{Bound, out_of_range};
pub(crate) use scanner::Scanner;
