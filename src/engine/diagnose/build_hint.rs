//! What a compiler's complaint means, where students rarely see it.

use crate::engine::crash::mentions;
use crate::run::{Origin, Recipe};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BuildHint {
    UnlinkableGlobals,
    MicrosoftOnly,
    /// A header that a judge has, and this machine lacks.
    MissingLibrary(Library),
    /// Containment kept a file from the compiler.
    Refused,
    /// One that came with a copy from a page, and looks like a blank, a quote or nothing.
    StrayCharacter {
        character: char,
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Library {
    AtCoder,
    Boost,
    /// Such as `ext/pb_ds`.
    OfGcc,
    Other,
}

impl Library {
    pub(crate) fn missing_in(complaint: &str) -> Option<Self> {
        let is_missing = |line: &&str| {
            line.contains("fatal error") && mentions(line, &["No such file", "file not found"])
        };
        let line = complaint.lines().find(is_missing)?.split_once("fatal error")?.1;
        let known = [
            ("atcoder/", Self::AtCoder),
            ("boost/", Self::Boost),
            ("ext/", Self::OfGcc),
            ("bits/", Self::OfGcc),
        ];
        Some(
            known
                .into_iter()
                .find(|(folder, _)| line.contains(folder))
                .map_or(Self::Other, |it| it.1),
        )
    }
}

impl BuildHint {
    pub(crate) fn find(complaint: &str, recipe: &Recipe) -> Option<Self> {
        if let Some(library) = Library::missing_in(complaint) {
            return Some(Self::MissingLibrary(library));
        }
        let too_large = [
            "relocation truncated",
            "out of range: ",
            "is too large",
            "exceeds maximum object size",
        ];
        if mentions(complaint, &too_large) && !complaint.contains("integer constant") {
            return Some(Self::UnlinkableGlobals);
        }
        if complaint.contains("scanf_s") {
            return Some(Self::MicrosoftOnly);
        }
        let Origin::File(path) = &recipe.origin else { return None };
        let name = path.file_name()?.to_string_lossy();
        let text = crate::run::read_source(path).ok()?;
        // Such a character is harmless in a comment, so the compiler must name its line.
        let is_named = |line: usize| {
            mentions(
                complaint,
                &[
                    &format!("{name}:{line}:"),
                    &format!("{name}:{line}\n"),
                    &format!("{name}\", line {line}\n"),
                ],
            )
        };
        (1..).zip(text.lines()).find_map(|(line, text)| {
            let code = text.split("//").next()?.split("# ").next()?;
            let mut outside_strings = code.split('"').step_by(2).flat_map(str::chars);
            let character = outside_strings.find(|&character| is_stray(character))?;
            is_named(line).then_some(Self::StrayCharacter { character, line })
        })
    }
}

fn is_stray(character: char) -> bool {
    is_unseen(character) || matches!(character, '‘' | '’' | '“' | '”' | '−')
}

/// Whether it only looks like a plain blank, or like nothing.
pub(crate) fn is_unseen(character: char) -> bool {
    (character.is_whitespace() && !character.is_ascii())
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{3164}')
}
