//! Reads any text as a format and as a statement, and makes, checks and shrinks inputs of it.
//!
//! Neither is any part of the library's interface, so their modules are compiled in by path.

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
#[path = "../../src/judges/mod.rs"]
mod judges;
#[path = "../../src/statement/tests/exercise.rs"]
mod pages;
#[path = "../../src/prose/mod.rs"]
mod prose;
#[path = "../../src/render/preview.rs"]
mod render;
#[path = "../../src/signature/mod.rs"]
mod signature;
#[path = "../../src/statement/mod.rs"]
mod statement;
#[path = "../../src/text.rs"]
mod text;

use text::Lang;

libfuzzer_sys::fuzz_target!(|text: &str| {
    exercise::exercise(text);
    pages::exercise(text);
});
