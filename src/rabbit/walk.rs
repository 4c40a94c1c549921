//! A walk held in memory, and its visits.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::walker::Walker;
use super::{Jump, Matrix, limits, parse};
use crate::error::{Error, Result};
use crate::input::Scanner;

/// Up to 10^6 jumps that stay inside a matrix. `Display` gives the problem's input format.
///
/// ```
/// use whywa::rabbit::Walk;
///
/// let walk: Walk = "6 8  ddrr uull".parse()?;
/// assert_eq!(walk.to_string(), "6 8\nDDRRUULL\n");
/// # Ok::<(), whywa::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    matrix: Matrix,
    jumps: Vec<Jump>,
}

/// One stay on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Visit {
    /// The cell's row, from 1.
    pub row: u64,
    /// The cell's column, from 1.
    pub column: u64,
    /// The number in the cell.
    pub value: u128,
    /// The sum of this visit and all before it.
    pub total: u128,
}

impl Walk {
    /// The walk that makes `jumps` from the top left cell of `matrix`.
    ///
    /// # Errors
    /// If a jump leaves the matrix, or there are over 10^6.
    ///
    /// ```
    /// use whywa::rabbit::{Jump, Matrix, Walk};
    ///
    /// assert!(Walk::new(Matrix::new(2)?, vec![Jump::Down, Jump::Right]).is_ok());
    /// assert!(Walk::new(Matrix::new(2)?, vec![Jump::Down, Jump::Down]).is_err());
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn new(matrix: Matrix, jumps: Vec<Jump>) -> Result<Self> {
        limits::HELD.jumps.check(jumps.len() as u64)?;
        let mut walker = Walker::new(matrix);
        jumps.iter().try_for_each(|&jump| walker.jump(jump))?;
        Ok(Self { matrix, jumps })
    }

    /// Reads `N K` and K letters.
    ///
    /// # Errors
    /// As [`solve`](super::solve), but K is at most 10^6.
    ///
    /// ```
    /// let walk = whywa::rabbit::Walk::read("3 2\r\nDR".as_bytes())?;
    /// assert_eq!((walk.matrix().size(), walk.jumps().len()), (3, 2));
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn read(input: impl Read) -> Result<Self> {
        Self::scan(Scanner::forgiving(input)?, limits::HELD)
    }

    pub(crate) fn scan(scanner: Scanner, limits: limits::Limits) -> Result<Self> {
        let (matrix, jumps) = parse::jumps(scanner, limits)?;
        Ok(Self { matrix, jumps })
    }

    /// The matrix that the walk stays in.
    pub fn matrix(&self) -> Matrix {
        self.matrix
    }

    /// The jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// Every visit, the start included. The last one's `total` is the answer.
    ///
    /// ```
    /// let walk: whywa::rabbit::Walk = "2 2 DR".parse()?;
    /// let totals: Vec<u128> = walk.visits().map(|visit| visit.total).collect();
    /// assert_eq!(totals, [1, 4, 8]);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        let start = Walker::new(self.matrix);
        let later = (self.jumps.iter())
            .scan(start, |walker, &jump| walker.try_jump(jump).then_some(*walker));
        std::iter::once(start).chain(later).map(|walker| Visit {
            row: walker.row + 1,
            column: walker.column + 1,
            value: walker.value(),
            total: walker.total(),
        })
    }

    pub(crate) fn letters(&self) -> String {
        self.jumps.iter().map(|jump| jump.letter()).collect()
    }
}

impl FromStr for Walk {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{} {}\n{}", self.matrix.size(), self.jumps.len(), self.letters())
    }
}
