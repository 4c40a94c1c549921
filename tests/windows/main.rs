//! `check` and `stress` on Windows, with MinGW's `gcc` and `g++`, Python and Node.js on the `PATH`.
//! `.ci/windows` runs these under Wine.

#![cfg(windows)]

mod languages;
mod runs;
mod support;
