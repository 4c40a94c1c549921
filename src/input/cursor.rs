//! A window that slides over a stream of UTF-8, and knows its line and column.

use std::io::{self, Read};

use crate::error::{Error, Excerpt, Position, Result};

/// Small enough to stay in the cache between the read and its use.
const CAPACITY: usize = 64 << 10;
/// Characters that an excerpt shows on each side of a fault.
const CONTEXT: usize = 30;
/// Bytes kept behind the cursor: the context, and the token that the fault may begin.
const HISTORY: usize = 256;
/// Each byte sits as far into a cache line as it does in the file. On AMD processors, the kernel
/// copies four times as fast that way.
const CACHE_LINE: usize = 64;

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Char(char),
    NotUtf8(u8),
    End,
}

pub(crate) struct Cursor<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    next: usize,
    filled: usize,
    ended: bool,
    position: Position,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: impl Read + 'a) -> Self {
        let mut buffer = vec![0; HISTORY + 2 * CACHE_LINE + CAPACITY];
        let start = buffer.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        // The padding reads as earlier lines, so no excerpt shows it.
        buffer[..start].fill(b'\n');
        Self {
            source: Box::new(source),
            buffer,
            next: start,
            filled: start,
            ended: false,
            position: Position { line: 1, column: 1 },
        }
    }

    /// The bytes that are already here; it never waits for more.
    pub(crate) fn window(&self) -> &[u8] {
        &self.buffer[self.next..self.filled]
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Result<Symbol> {
        match self.window().first() {
            Some(&byte) if byte.is_ascii() => Ok(Symbol::Char(byte.into())),
            _ => self.decode(),
        }
    }

    fn decode(&mut self) -> Result<Symbol> {
        loop {
            let head = &self.window()[..self.window().len().min(char::MAX.len_utf8())];
            let first = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            if let Some(character) = first {
                return Ok(Symbol::Char(character));
            }
            let hopeless = str::from_utf8(head).is_err_and(|error| error.error_len().is_some());
            if hopeless || self.ended {
                return Ok(head.first().map_or(Symbol::End, |&byte| Symbol::NotUtf8(byte)));
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result<()> {
        let dropped = self.next.saturating_sub(HISTORY) / CACHE_LINE * CACHE_LINE;
        self.buffer.copy_within(dropped..self.filled, 0);
        self.next -= dropped;
        self.filled -= dropped;
        let end = self.buffer.len().min(self.filled + CAPACITY);
        match self.source.read(&mut self.buffer[self.filled..end]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::io(&error)),
        }
        Ok(())
    }

    /// Steps over a byte-order mark, which no editor shows as a column.
    pub(super) fn skip_byte_order_mark(&mut self) -> Result<()> {
        if self.peek()? == Symbol::Char(BYTE_ORDER_MARK) {
            self.buffer[self.next..][..BYTE_ORDER_MARK.len_utf8()].fill(b'\n');
            self.next += BYTE_ORDER_MARK.len_utf8();
        }
        Ok(())
    }

    /// Steps over the character that [`Self::peek`] just gave.
    #[inline]
    pub(super) fn advance(&mut self, character: char) {
        match character {
            '\n' if self.buffer[..self.next].ends_with(b"\r") => {}
            '\n' | '\r' => self.position = Position { line: self.position.line + 1, column: 1 },
            _ => self.position.column += 1,
        }
        self.next += character.len_utf8();
    }

    /// Steps over `count` ASCII bytes of the window, none of which ends a line.
    pub(crate) fn advance_in_line(&mut self, count: usize) {
        self.next += count;
        self.position.column += count as u64;
    }

    /// Steps over `count` ASCII bytes of the window. The first must not end a line.
    pub(crate) fn advance_over_lines(&mut self, count: usize) {
        let bytes = &self.buffer[self.next..][..count];
        let breaks = count_line_breaks(bytes);
        if breaks == 0 {
            return self.advance_in_line(count);
        }
        let last_line =
            bytes.iter().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        self.position =
            Position { line: self.position.line + breaks, column: last_line as u64 + 1 };
        self.next += count;
    }

    /// Points `error` at the place `back` ASCII characters before the cursor.
    pub(super) fn locate(&self, error: Error, back: usize) -> Error {
        let (before, after) = self.buffer[..self.filled].split_at(self.next - back);
        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let before = String::from_utf8_lossy(&before[before.len().saturating_sub(HISTORY)..]);
        let before: Vec<char> = before.chars().rev().take_while(in_line).take(CONTEXT).collect();
        let after = String::from_utf8_lossy(&after[..after.len().min(HISTORY)]);
        let excerpt = Excerpt {
            before: before.iter().rev().collect(),
            after: after.chars().take_while(in_line).take(CONTEXT).collect(),
        };
        error.at(Position { column: self.position.column - back as u64, ..self.position }, excerpt)
    }
}

/// Counts the line ends after the first byte, a CRLF as one.
fn count_line_breaks(bytes: &[u8]) -> u64 {
    // Byte-sized sums over short stretches are what the compiler can vectorise.
    const STRETCH: usize = 192;
    let starts_break =
        |(&before, &byte): (&u8, &u8)| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
    let stretches = bytes.chunks(STRETCH).zip(bytes.get(1..).unwrap_or_default().chunks(STRETCH));
    stretches
        .map(|(before, bytes)| before.iter().zip(bytes).map(starts_break).map(u8::from).sum::<u8>())
        .map(u64::from)
        .sum()
}
