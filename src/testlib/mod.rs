//! Our own header for programs that are written against testlib.
//!
//! `include/` is what a program sees, and `runtime/` is compiled once and linked in. The variable
//! `WHYWA_DRAW` picks what a run does beyond its usual job; `runtime/choices.h` lists the modes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::{Library, Origin, Recipe};
use crate::syntax::SourceLanguage;

const HEADER: &str = "testlib.h";

macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(($name, include_str!(concat!($folder, "/", $name)))),*),*]
    };
}

static LIBRARY: Library = Library {
    header: "testlib_program.h",
    runtime: "runtime.cpp",
    files: files! {
        "include": "testlib.h" "testlib_program.h" "testlib_random.h" "testlib_stream.h"
            "testlib_text.h";
        "runtime": "choices.cpp" "choices.h" "numbers.cpp" "pattern.cpp" "pattern.h" "plan.cpp"
            "plan.h" "program.cpp" "random.cpp" "random.h" "runtime.cpp" "shapes.cpp" "stream.cpp"
            "text.cpp";
    },
    // A choice's site is the chain of calls that made it, which must be there to be followed. More
    // optimisation would copy a call into several places, or merge two into one.
    flags: "-Og -fno-omit-frame-pointer -fno-optimize-sibling-calls",
};

/// The same program on our header, if it is written against testlib.
pub(crate) fn on_our_header(recipe: Recipe) -> Recipe {
    let text = source(&recipe).unwrap_or_default();
    let registers =
        ["registerValidation(", "registerGen(", "registerTestlibCmd(", "registerInteraction("];
    if !(text.lines().any(is_include) || registers.iter().any(|call| text.contains(call))) {
        return recipe;
    }
    // This stands in for a real one that lies beside the source.
    let extra_files = vec![(HEADER, include_str!("include/testlib.h"))];
    Recipe { library: Some(&LIBRARY), extra_files, ..recipe }
}

pub(crate) fn off_our_header(recipe: Recipe) -> Recipe {
    Recipe { library: None, extra_files: Vec::new(), ..recipe }
}

/// The same program on the nearest real header, in its folder or above, or where testcase.ac keeps it.
pub(crate) fn on_the_real_header(recipe: &Recipe) -> Option<Recipe> {
    let (Origin::File(path), text) = (&recipe.origin, source(recipe)?) else { return None };
    let path = fs::canonicalize(path).ok().filter(|_| text.lines().any(is_include))?;
    // A link could lead to a file that a contained compiler may not read.
    let folders =
        path.ancestors().skip(1).flat_map(|it| [it.into(), it.join("third_party/testlib")]);
    let mut headers =
        folders.filter_map(|folder: PathBuf| fs::canonicalize(folder.join(HEADER)).ok());
    let header = read(&headers.find(|header| header.ends_with(HEADER))?)?;
    let line = |(number, line): (usize, &str)| match is_include(line) {
        true => format!("{header}\n#line {}\n", number + 2),
        false => format!("{line}\n"),
    };
    let text = Some(text.lines().enumerate().map(line).collect());
    Some(off_our_header(Recipe { text, ..recipe.clone() }))
}

fn is_include(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains("include") && line.contains(HEADER)
}

fn source(recipe: &Recipe) -> Option<String> {
    match &recipe.origin {
        Origin::File(path) if SourceLanguage::of(path) == Some(SourceLanguage::Cpp) => read(path),
        _ => None,
    }
}

fn read(path: &Path) -> Option<String> {
    crate::run::read_source(path).ok()
}
