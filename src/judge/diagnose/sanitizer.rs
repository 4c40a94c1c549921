//! C and C++ faults that often pass unseen, found by the compiler's sanitizers.

use super::words;
use crate::error::Result;
use crate::judge::trial::{Examiner, mentions};
use crate::language::Text;
use crate::run::Ending;
use crate::run::{Instrument, Job, Language, Recipe, SourceFile};

pub(in crate::judge) enum Sanitizers {
    /// The language has none.
    NotApplicable,
    /// The compiler would not build with them, or the result would not run.
    Unavailable,
    /// On this many inputs.
    Quiet(usize),
    Alarmed(Alarm),
}

pub(in crate::judge) struct Alarm {
    pub input: String,
    pub message: String,
    pub file: String,
    /// Its number and its text.
    pub line: Option<(usize, String)>,
}

impl Alarm {
    /// The message, and for the common ones what it means in plain words.
    pub(in crate::judge) fn explained(&self) -> Text {
        if mentions(
            &self.message,
            &["buffer-overflow", "buffer-underflow", "out of bounds", "this->size()"],
        ) {
            words::outside_an_array(&self.message)
        } else if self.message.contains("integer overflow") {
            words::too_large_for_its_type(&self.message)
        } else {
            Text::of(&self.message)
        }
    }
}

/// Stops at the first of `inputs` that raises an alarm.
pub(in crate::judge) fn sanitize(
    examiner: &mut Examiner,
    inputs: impl IntoIterator<Item = String>,
) -> Result<Sanitizers> {
    let program = examiner.program;
    let Some(source) =
        program.source().filter(|it| matches!(it.language, Language::C | Language::Cpp))
    else {
        return Ok(Sanitizers::NotApplicable);
    };
    let recipe = Recipe { instrument: Instrument::Sanitizers, ..program.recipe().clone() };
    let Ok(sanitized) = program.runner().build(&recipe)? else {
        return Ok(Sanitizers::Unavailable);
    };
    // The instrumented build is slower and larger, and writing a stack trace takes a moment.
    let limits = examiner.limits.stretched((1, 1), (1, 512));
    let mut quiet = 0;
    for input in inputs {
        let run = sanitized.run(&Job::new(&input, limits))?;
        if let Some(message) = headline(&run.errors) {
            let (file, line) = (source.name.clone(), named_line(source, &run.errors));
            return Ok(Sanitizers::Alarmed(Alarm { input, message: message, file, line }));
        }
        if run.ending != Ending::Exited(0) {
            break;
        }
        quiet += 1;
    }
    Ok(if quiet == 0 { Sanitizers::Unavailable } else { Sanitizers::Quiet(quiet) })
}

/// The sanitizer's finding, without the addresses that differ from run to run.
fn headline(errors: &str) -> Option<String> {
    let after = |marker: &str| errors.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let finding = after(": runtime error: ").or_else(|| after("ERROR: AddressSanitizer: "))?;
    let finding = match after(": Assertion ") {
        Some(assertion) => format!("assertion {assertion}"),
        None => finding.split(" on ").next()?.split(" (0x").next()?.to_owned(),
    };
    let is_address = |word: &str| word.starts_with("0x") && word.len() >= "0x7ffd00000000".len();
    let words: Vec<&str> =
        finding.split(' ').map(|word| if is_address(word) { "…" } else { word }).collect();
    Some(words.join(" "))
}

/// The first line of the solution's own that the report names.
fn named_line(source: &SourceFile, errors: &str) -> Option<(usize, String)> {
    let number = errors.split(&format!("{}:", source.name)).skip(1).find_map(|rest| {
        rest.split(|character: char| !character.is_ascii_digit()).next()?.parse::<usize>().ok()
    })?;
    source.lines().nth(number.checked_sub(1)?).map(|(number, line)| (number, line.to_owned()))
}
