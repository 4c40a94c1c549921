//! Reading a walk: in bulk where the text allows, and a letter at a time where it does not.
//! Only the second way ever reports a fault, so speed costs an error none of its precision.

use std::io::Read;

use fearless_simd::Level;

use super::limits::{self, Limits};
use super::walker::Walker;
use super::{Jump, Matrix, kernel, words};
use crate::error::Result;
use crate::input::Scanner;

/// Letters read singly between two tries in bulk, so that text which defeats them stays quick.
const SINGLE_LETTERS: u64 = 64;

/// Reads `N K` and K letters, and gives the sum of every cell visited. It takes linear time and
/// constant memory, and does its own buffering.
///
/// # Errors
/// If the text is not of that form, a jump leaves the matrix, or it is not so that
/// 1 ≤ N ≤ 10^18 and 0 ≤ K ≤ 10^12.
///
/// ```
/// assert_eq!(whywa::rabbit::solve("6 10\nRRRRRDDDDD\n".as_bytes())?, 203);
/// # Ok::<(), whywa::Error>(())
/// ```
pub fn solve(input: impl Read) -> Result<u128> {
    let mut reader = Reader::start(Scanner::forgiving(input)?, limits::STREAMED)?;
    let (level, mut scratch) = (Level::new(), Vec::new());
    while reader.jumps_left() > 0 {
        let singles = match reader.bulk(level, &mut scratch)? {
            Bulk::Taken => 0,
            // Stopping at the window's end leaves the next one whole for the kernel.
            Bulk::Stuck => SINGLE_LETTERS.min(reader.scanner.cursor().window().len() as u64),
            Bulk::FaultAhead => u64::MAX,
        };
        for _ in 0..reader.jumps_left().min(singles) {
            reader.single()?;
        }
    }
    reader.finish().map(|walker| walker.total())
}

/// Reads a walk, and keeps its jumps.
pub(crate) fn jumps(scanner: Scanner, limits: Limits) -> Result<(Matrix, Vec<Jump>)> {
    let mut reader = Reader::start(scanner, limits)?;
    let mut jumps = Vec::new();
    while reader.jumps_left() > 0 {
        jumps.push(reader.single()?);
    }
    Ok((reader.finish()?.matrix, jumps))
}

enum Bulk {
    Taken,
    /// The text ahead is too short, or holds more than letters and ASCII blanks.
    Stuck,
    FaultAhead,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    walker: Walker,
    announced: u64,
}

impl<'a> Reader<'a> {
    fn start(mut scanner: Scanner<'a>, limits: Limits) -> Result<Self> {
        let matrix = Matrix::new(scanner.number(limits.size)?)?;
        scanner.space()?;
        let announced = scanner.number(limits.jumps)?;
        scanner.line_break()?;
        Ok(Self { scanner, walker: Walker::new(matrix), announced })
    }

    fn jumps_left(&self) -> u64 {
        self.announced - self.walker.jumps
    }

    #[inline]
    fn single(&mut self) -> Result<Jump> {
        self.scanner.expect_more(self.walker.jumps, || words::jumps(self.announced))?;
        let jump = self.scanner.letter(words::jump, Jump::from_letter)?;
        self.walker.jump(jump).map_err(|error| self.scanner.blame_token(error))?;
        Ok(jump)
    }

    /// Takes what it can of the buffered text.
    fn bulk(&mut self, level: Level, scratch: &mut Vec<u8>) -> Result<Bulk> {
        if self.scanner.at_end()? {
            return Ok(Bulk::FaultAhead);
        }
        let wanted = usize::try_from(self.jumps_left()).unwrap_or(usize::MAX);
        let cursor = self.scanner.cursor();
        let window = cursor.window();
        let taken = kernel::follow(level, &mut self.walker, &window[..window.len().min(wanted)]);
        if taken > 0 {
            cursor.advance_in_line(taken);
            return Ok(Bulk::Taken);
        }

        let (length, letters) = kernel::squeeze(level, window, scratch);
        if letters.is_empty() {
            return Ok(Bulk::Stuck);
        }
        let mut walker = self.walker;
        let in_blocks = kernel::follow(level, &mut walker, letters);
        if letters.len() > wanted || !walker.follow(&letters[in_blocks..]) {
            return Ok(Bulk::FaultAhead);
        }
        self.walker = walker;
        cursor.advance_over_lines(length);
        Ok(Bulk::Taken)
    }

    fn finish(mut self) -> Result<Walker> {
        self.scanner.line_break()?;
        self.scanner.expect_end(|| words::jumps(self.announced))?;
        Ok(self.walker)
    }
}
