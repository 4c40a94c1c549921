//! Reads any text as a format, and makes, checks and shrinks inputs of it.
//!
//! Formats are no part of the library's interface, so their modules are compiled in by path.

#![no_main]
#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../../src/choices/mod.rs"]
mod choices;
#[path = "../../src/error"]
mod error {
    pub mod words;
}
#[path = "../../src/format/tests/exercise.rs"]
mod exercise;
#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/input"]
mod input {
    pub mod words;
}
#[path = "../../src/render/preview.rs"]
mod render;
#[path = "../../src/text.rs"]
mod text;

use text::Lang;

libfuzzer_sys::fuzz_target!(|text: &str| exercise::exercise(text));
