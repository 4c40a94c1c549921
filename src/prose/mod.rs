//! Reads a sentence of a statement without parsing its prose. Formulas read alike in every language,
//! and a table of phrases for each language gives the rest. Nothing here touches a file or a process.
//!
//! `notation` finds the formulas, `phrases` says what the words around them mean, and `claims`
//! tells which values each phrase is about.

mod claims;
mod comparisons;
mod notation;
mod phrases;
mod skeleton;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub(crate) use self::claims::{Claim, Says, claims};
pub(crate) use self::notation::{base, names_in, replace_names};
pub(crate) use self::phrases::Tongue;
pub(crate) use self::skeleton::regex;

/// The names that a text is known to use, beside those that look like names.
pub(crate) type Names = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    /// `N`, `a_i`.
    Name(String),
    /// A number, or arithmetic.
    Amount(String),
    Quote(String),
    /// `A_1, A_2, ..., A_N`, by its first and its last name.
    Row(String, String),
    /// `(x, y)` or `{0, 1}`, with its brackets.
    Tuple(String),
    /// A comparison, in plain notation.
    Formula(String),
    /// A constraint in plain notation, with `$` for what the sentence is about.
    Template(String),
    /// Characters that a string may have, as the inside of a class like `[a-z]`.
    Letters(String),
    Mark(Mark, String),
    /// One that no phrase knows, in lower case.
    Word(String),
    Sign(char),
}

/// What a phrase does in its sentence, if it is no constraint. The head of `english.txt` explains each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Line,
    Lines,
    Each,
    Count,
    Given,
    Cases,
    Until,
    Value,
    Text,
    Index,
    Many,
    And,
    About,
    Aside,
    Topic,
    This,
    Apart,
    Length,
    Absolute,
    Sum,
    Characters,
    Made,
    If,
    Means,
    Free,
    Alarm,
    Sure,
    Grid,
    Blanks,
    Repeats,
    Order,
    Some,
    Reach,
    Corner,
    Border,
    Subtask,
}

impl Piece {
    /// As a format would write it, if it is notation.
    pub(crate) fn notation(&self) -> Option<String> {
        match self {
            Self::Name(text) | Self::Amount(text) | Self::Tuple(text) | Self::Formula(text) => {
                Some(text.clone())
            }
            Self::Quote(text) if text.contains('\'') => Some(format!("\"{text}\"")),
            Self::Quote(text) => Some(format!("'{text}'")),
            Self::Row(first, last) => Some(format!("{first}, ..., {last}")),
            _ => None,
        }
    }

    pub(crate) fn is(&self, mark: Mark) -> bool {
        matches!(self, Self::Mark(own, _) if *own == mark)
    }

    pub(crate) fn is_claim(&self) -> bool {
        matches!(self, Self::Formula(_) | Self::Template(_) | Self::Letters(_))
    }
}

/// `sentence` is in plain notation, as `format` makes it of TeX and Unicode.
pub(crate) fn read(sentence: &str, tongue: Tongue, names: &Names) -> Vec<Piece> {
    tongue.table().read(notation::pieces(sentence, tongue, names), &mut |_| ())
}
