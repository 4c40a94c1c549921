//! What a compiler's complaint means, where students rarely see it.

use super::build::CompileError;
use super::crash::mentions;
use super::recipe::Recipe;
use super::source;
use crate::syntax::{Code, SourceFile, SourceLanguage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BuildHint {
    UnlinkableGlobals,
    MicrosoftOnly,
    /// A header that a judge has, and this machine lacks.
    MissingLibrary(MissingHeader),
    /// Containment kept a file from the compiler.
    Refused,
    /// One that came with a copy from a page, and looks like a blank, a quote or nothing.
    StrayCharacter {
        character: char,
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissingHeader {
    AtCoder,
    Boost,
    /// Such as `ext/pb_ds`.
    OfGcc,
    Other,
}

impl MissingHeader {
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
    pub(crate) fn find(error: &CompileError, recipe: &Recipe) -> Option<Self> {
        let complaint = &error.message;
        if error.refused {
            return Some(Self::Refused);
        }
        if let Some(library) = MissingHeader::missing_in(complaint) {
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
        let path = recipe.origin.file()?;
        let name = path.file_name()?.to_string_lossy();
        let (text, language) = (source::read(path).ok()?, SourceLanguage::of(path)?);
        let source = SourceFile { name: String::new(), text, language };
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
        let code = Code::new(&source);
        // Such a character is harmless in a comment or a string.
        let texts = code.tree.nodes().filter(|node| node.is_comment() || node.quoted().is_some());
        let texts = Vec::from_iter(texts.map(|node| node.range()));
        source.text.match_indices(is_stray).find_map(|(at, found)| {
            let (line, character) =
                (source.text[..at].matches('\n').count() + 1, found.parse().ok()?);
            let is_code = !texts.iter().any(|range| range.contains(&at));
            (is_code && is_named(line)).then_some(Self::StrayCharacter { character, line })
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
