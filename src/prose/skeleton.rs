//! A sentence as a text in which each piece of notation is one private character, so that a phrase
//! can be a regular expression. The character's block tells the kind of the piece.

use regex_lite::Regex;

use super::Piece;

const FIRST: u32 = 0xF_0000;
const BLOCK: u32 = 0x1000;
/// The letter by which a phrase asks for each block.
const KINDS: &str = "nkqrtcldm";

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern)
        .unwrap_or_else(|error| panic!("the tests try each pattern: {pattern}: {error}"))
}

#[derive(Default)]
pub(super) struct Skeleton {
    pub text: String,
    pieces: Vec<Piece>,
}

/// The class of the characters that stand for pieces of these kinds.
pub(super) fn class(kinds: &str) -> String {
    let block = |kind: char| {
        let first = FIRST + BLOCK * KINDS.find(kind).unwrap_or_default() as u32;
        format!(r"\u{{{first:X}}}-\u{{{:X}}}", first + BLOCK - 1)
    };
    format!("[{}]", String::from_iter(kinds.chars().map(block)))
}

impl Skeleton {
    pub(super) fn new(pieces: Vec<Piece>) -> Self {
        let mut skeleton = Self::default();
        for piece in pieces {
            match piece {
                Piece::Word(word) => skeleton.text += &word,
                Piece::Sign(sign) if u32::from(sign) >= FIRST => {}
                Piece::Sign(sign) => skeleton.text.push(sign),
                piece => {
                    let character = skeleton.hold(piece);
                    skeleton.text.push(character);
                }
            }
        }
        skeleton
    }

    /// The character that stands for `piece` from now on.
    pub(super) fn hold(&mut self, piece: Piece) -> char {
        let block = match piece {
            Piece::Name(_) => 0,
            Piece::Amount(_) => 1,
            Piece::Quote(_) => 2,
            Piece::Row(..) => 3,
            Piece::Tuple(_) => 4,
            Piece::Formula(_) => 5,
            Piece::Letters(_) => 6,
            Piece::Template(_) => 7,
            _ => 8,
        };
        let number = self.pieces.len() as u32;
        self.pieces.push(piece);
        // Past the end of a block, it is a sign that nothing reads.
        char::from_u32(FIRST + BLOCK * block + number)
            .filter(|_| number < BLOCK)
            .unwrap_or('\u{fffd}')
    }

    pub(super) fn piece(&self, character: char) -> Option<&Piece> {
        self.pieces.get((u32::from(character).checked_sub(FIRST)? % BLOCK) as usize)
    }

    /// A part of the text, in plain notation.
    pub(super) fn spell(&self, part: &str) -> String {
        let plain = |character| match (character, self.piece(character)) {
            (_, Some(piece)) => piece.notation().unwrap_or_default(),
            ('≤', _) => "<=".into(),
            ('≥', _) => ">=".into(),
            ('≠', _) => "!=".into(),
            ('∈', _) => "in ".into(),
            ('…', _) => "...".into(),
            _ => character.to_string(),
        };
        part.chars().map(plain).collect()
    }

    /// Without the blanks.
    pub(super) fn into_pieces(self) -> Vec<Piece> {
        let (mut pieces, mut is_in_word) = (Vec::new(), false);
        for character in self.text.chars() {
            match (self.piece(character), pieces.last_mut()) {
                (Some(piece), _) => pieces.push(piece.clone()),
                (_, Some(Piece::Word(word))) if is_in_word && character.is_alphabetic() => {
                    word.push(character)
                }
                _ if character.is_alphabetic() => pieces.push(Piece::Word(character.into())),
                _ if character == ' ' => {}
                _ => pieces.push(Piece::Sign(character)),
            }
            is_in_word = character.is_alphabetic();
        }
        pieces
    }
}
