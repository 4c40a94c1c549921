//! How an output falls into tokens.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tokens {
    /// What stands between blanks.
    Words,
    /// A bracket, a string, or any other value.
    Json,
}

impl Tokens {
    pub(super) fn gap(self, text: &str, from: usize) -> Range<usize> {
        from..from + text[from..].bytes().take_while(|&byte| self.parts_them(byte)).count()
    }

    pub(super) fn token(self, text: &str, from: usize) -> Range<usize> {
        let (rest, mut is_escaped) = (&text.as_bytes()[from..], false);
        let length = match (self, rest) {
            (Self::Json, [b'[' | b']', ..]) => 1,
            (Self::Json, [b'"', inside @ ..]) => {
                let is_its_end = |&byte: &u8| {
                    let is_plain = !std::mem::take(&mut is_escaped);
                    is_escaped = is_plain && byte == b'\\';
                    is_plain && byte == b'"'
                };
                inside.iter().position(is_its_end).map_or(rest.len(), |end| end + 2)
            }
            _ => {
                let goes_on =
                    |&&byte: &&u8| !self.parts_them(byte) && (self == Self::Words || byte != b']');
                rest.iter().take_while(goes_on).count()
            }
        };
        from..from + length
    }

    pub(super) fn all(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let after = move |from| {
            Some(self.token(text, self.gap(text, from).end)).filter(|it| !it.is_empty())
        };
        std::iter::successors(after(0), move |token| after(token.end))
    }

    fn parts_them(self, byte: u8) -> bool {
        byte.is_ascii_whitespace() || (self == Self::Json && byte == b',')
    }
}
