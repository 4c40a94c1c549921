//! `check`, `stress` and `open` on Windows, with MinGW's `gcc` and `g++`, Python and Node.js on the `PATH`.
//! `.ci/windows` runs these under Wine.

#![cfg(windows)]

#[path = "../cli/client.rs"]
mod client;
mod languages;
mod open;
mod runs;
mod support;
