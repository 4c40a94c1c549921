//! Numbers, letters and the gaps between them. One grammar serves both ways of reading: a
//! forgiving scanner takes any blanks for a gap, and an exact one only the byte that belongs there.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cursor::{BYTE_ORDER_MARK, Cursor, Symbol};
use super::{Bound, words};
use crate::error::{Error, ErrorKind, Result};
use crate::text::Text;

/// Ends an endless stream of blanks.
const MAX_BLANK_MEBIBYTES: usize = 16;
/// Ends an endless stream of digits.
const MAX_DIGITS: usize = 40;

pub(crate) struct Scanner<'a> {
    cursor: Cursor<'a>,
    exact: bool,
    /// The length of the last number or letter, for errors that point back at it.
    token_length: usize,
}

impl<'a> Scanner<'a> {
    /// Reads text as people bring it.
    pub(crate) fn forgiving(source: impl Read + 'a) -> Result<Self> {
        let mut cursor =
            Cursor::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source));
        cursor.skip_byte_order_mark()?;
        Ok(Self { cursor, exact: false, token_length: 0 })
    }

    /// Reads text as a judge's test data must be, byte for byte.
    pub(crate) fn exact(source: impl Read + 'a) -> Self {
        Self { cursor: Cursor::new(source), exact: true, token_length: 0 }
    }

    pub(crate) fn number(&mut self, bound: Bound) -> Result<u64> {
        self.skip_blanks()?;
        let mut digits = [0; MAX_DIGITS];
        let mut value = 0u64;
        self.token_length = 0;
        while let Symbol::Char(digit @ '0'..='9') = self.cursor.peek()? {
            if self.token_length == MAX_DIGITS {
                return Err(self.blame_token(bound.refuse(words::long_number(MAX_DIGITS))));
            }
            digits[self.token_length] = digit as u8;
            self.token_length += 1;
            value = value.saturating_mul(10).saturating_add(u64::from(digit as u8 - b'0'));
            self.cursor.advance(digit);
        }
        let digits = &digits[..self.token_length];
        match digits {
            [] => Err(self.unexpected((bound.name)())),
            [b'0', _, ..] if self.exact => {
                let message = words::mismatch(words::no_leading_zero(), digits.escape_ascii());
                Err(self.blame_token(Error::new(ErrorKind::Syntax, message)))
            }
            _ if bound.holds(value) => Ok(value),
            _ => Err(self.blame_token(bound.refuse(digits.escape_ascii()))),
        }
    }

    /// Reads one letter; `meaning` is asked about its upper case.
    #[inline]
    pub(crate) fn letter<T>(
        &mut self,
        name: fn() -> Text,
        meaning: impl Fn(char) -> Option<T>,
    ) -> Result<T> {
        self.skip_blanks()?;
        if let Symbol::Char(letter) = self.cursor.peek()?
            && let Some(value) =
                meaning(if self.exact { letter } else { letter.to_ascii_uppercase() })
        {
            self.cursor.advance(letter);
            self.token_length = 1;
            return Ok(value);
        }
        Err(self.unexpected(name()))
    }

    pub(crate) fn space(&mut self) -> Result<()> {
        self.gap(' ', words::space)
    }

    pub(crate) fn line_break(&mut self) -> Result<()> {
        self.gap('\n', words::line_feed)
    }

    fn gap(&mut self, gap: char, name: fn() -> Text) -> Result<()> {
        if self.exact {
            if self.cursor.peek()? != Symbol::Char(gap) {
                return Err(self.unexpected(name()));
            }
            self.cursor.advance(gap);
        }
        Ok(())
    }

    /// Fails if the text ends here, having brought only `brought` of the `announced` items.
    #[inline]
    pub(crate) fn expect_more(&mut self, brought: u64, announced: impl Fn() -> Text) -> Result<()> {
        if !self.at_end()? {
            return Ok(());
        }
        let error = Error::new(ErrorKind::TooShort, words::too_short(announced(), brought));
        Err(self.cursor.locate(error, 0))
    }

    /// Fails unless the text ends here, after all the `announced` items.
    pub(crate) fn expect_end(&mut self, announced: impl Fn() -> Text) -> Result<()> {
        if self.at_end()? { Ok(()) } else { Err(self.unexpected(words::end_after(announced()))) }
    }

    #[inline]
    pub(crate) fn at_end(&mut self) -> Result<bool> {
        self.skip_blanks()?;
        Ok(self.cursor.peek()? == Symbol::End)
    }

    /// For formats in which lines matter: whether only blanks are left on this one.
    pub(crate) fn at_line_end(&mut self) -> Result<bool> {
        self.skip_while(|character| is_blank(character) && !matches!(character, '\n' | '\r'))?;
        Ok(matches!(self.cursor.peek()?, Symbol::End | Symbol::Char('\n' | '\r')))
    }

    #[inline]
    fn skip_blanks(&mut self) -> Result<()> {
        if self.exact { Ok(()) } else { self.skip_while(is_blank) }
    }

    #[inline]
    fn skip_while(&mut self, skippable: impl Fn(char) -> bool) -> Result<()> {
        let mut skipped = 0;
        while let Symbol::Char(blank) = self.cursor.peek()?
            && skippable(blank)
        {
            self.cursor.advance(blank);
            skipped += blank.len_utf8();
            if skipped >= MAX_BLANK_MEBIBYTES << 20 {
                let error = Error::new(ErrorKind::Syntax, words::only_blanks(MAX_BLANK_MEBIBYTES));
                return Err(self.cursor.locate(error, 0));
            }
        }
        Ok(())
    }

    /// The error for whatever comes next, where `expected` should have.
    #[cold]
    pub(crate) fn unexpected(&mut self, expected: Text) -> Error {
        self.cursor.peek().map_or_else(
            |error| error,
            |found| {
                let message = words::mismatch(expected, describe(found));
                self.cursor.locate(Error::new(ErrorKind::Syntax, message), 0)
            },
        )
    }

    /// Points `error` at the number or letter that was just read.
    #[cold]
    pub(crate) fn blame_token(&self, error: Error) -> Error {
        self.cursor.locate(error, self.token_length)
    }

    /// The raw text ahead, for a reader that takes it in bulk.
    pub(crate) fn cursor(&mut self) -> &mut Cursor<'a> {
        &mut self.cursor
    }
}

/// Unicode's white space, and the zero-width characters that come with pasted text.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | BYTE_ORDER_MARK)
}

fn describe(symbol: Symbol) -> Text {
    match symbol {
        Symbol::End => words::end_of_input(),
        Symbol::NotUtf8(byte) => words::not_utf8(format!("{byte:02X}")),
        Symbol::Char('\0') => words::nul(),
        Symbol::Char('\n') => words::line_feed(),
        Symbol::Char('\r') => words::carriage_return(),
        Symbol::Char('\t') => words::tab(),
        Symbol::Char(' ') => words::space(),
        Symbol::Char(BYTE_ORDER_MARK) => words::byte_order_mark(),
        Symbol::Char(plain) if plain.is_ascii_graphic() => Text::of(format!("'{plain}'")),
        // The code point tells a look-alike, such as a full-width R, from the real letter.
        Symbol::Char(other) if other.is_alphanumeric() => {
            Text::of(format!("'{other}' (U+{:04X})", u32::from(other)))
        }
        Symbol::Char(other) => Text::of(format!("U+{:04X}", u32::from(other))),
    }
}
