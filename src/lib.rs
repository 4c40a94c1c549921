//! Exact solvers for two contest problems: [`hanoi`], the Colorful Tower of Hanoi (Baekjoon
//! 23240), and [`rabbit`], a walk on a zig-zag matrix (Baekjoon 3101).
//!
//! ```
//! let moves = whywa::hanoi::solve("2\nR 1\nB 3\n".as_bytes())?;
//! assert_eq!(moves.to_string(), "9");
//!
//! let sum = whywa::rabbit::solve("6 8\nDDRRUULL\n".as_bytes())?;
//! assert_eq!(sum, 47);
//! # Ok::<(), whywa::Error>(())
//! ```
//!
//! The parsers take text as people bring it: any line ends, blanks and letter case, in UTF-8 or
//! in UTF-16 with a byte-order mark. Everything fails with one [`Error`], and nothing panics on
//! bad input. Rows, columns, rods, layers and moves count from 1.
//!
//! The default feature `cli` builds the `whywa` command. A library user turns it off with
//! `default-features = false`.

// Some private items have the command as their only caller, or its part that needs Unix.
#![cfg_attr(not(all(feature = "cli", unix)), allow(dead_code))]

mod error;
pub mod hanoi;
mod input;
pub mod rabbit;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "cli")]
mod backwards;
#[cfg(feature = "cli")]
mod builtin;
#[cfg(feature = "cli")]
mod choices;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "cli")]
mod engine;
#[cfg(feature = "cli")]
mod format;
#[cfg(feature = "cli")]
mod judges;
#[cfg(feature = "cli")]
mod parts;
#[cfg(feature = "cli")]
mod problems;
#[cfg(feature = "cli")]
mod prose;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod service;
#[cfg(feature = "cli")]
mod signature;
#[cfg(feature = "cli")]
mod statement;
#[cfg(feature = "cli")]
mod syntax;
#[cfg(feature = "cli")]
mod testlib;
#[cfg(feature = "cli")]
mod web;

/// For `main` alone: not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::{Error, ErrorKind, Position};
pub use text::Lang;
