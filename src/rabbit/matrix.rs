//! The zig-zag matrix, as formulas.

use super::{limits, words};
use crate::error::{Error, Result};
use crate::input::{Bound, out_of_range};

/// The N × N matrix that holds 1 to N² in zig-zag order. Only N is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    size: u64,
}

impl Matrix {
    /// The matrix of `size` rows and columns.
    ///
    /// # Errors
    /// Unless 1 ≤ `size` ≤ 10^18.
    ///
    /// ```
    /// use whywa::rabbit::Matrix;
    ///
    /// assert_eq!(Matrix::new(4)?.size(), 4);
    /// assert!(Matrix::new(0).is_err());
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn new(size: u64) -> Result<Self> {
        Ok(Self { size: limits::STREAMED.size.check(size)? })
    }

    /// N, the number of rows and of columns.
    pub fn size(self) -> u64 {
        self.size
    }

    /// The number at `row` and `column`, in constant time.
    ///
    /// # Errors
    /// Unless both lie from 1 to N.
    ///
    /// ```
    /// assert_eq!(whywa::rabbit::Matrix::new(4)?.cell(3, 4)?, 14);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn cell(self, row: u64, column: u64) -> Result<u128> {
        Ok(self.value(self.rows().check(row)? - 1, self.columns().check(column)? - 1))
    }

    /// The row and column that hold `value`, in constant time.
    ///
    /// # Errors
    /// Unless 1 ≤ `value` ≤ N².
    ///
    /// ```
    /// assert_eq!(whywa::rabbit::Matrix::new(4)?.locate(14)?, (3, 4));
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn locate(self, value: u128) -> Result<(u64, u64)> {
        if !(1..=self.cells()).contains(&value) {
            return Err(self.refuse_value(value));
        }
        if value > triangle(self.size) {
            // Half a turn maps the matrix onto itself, and each value v to N² + 1 − v.
            let (row, column) = self.locate(self.cells() + 1 - value)?;
            return Ok((self.size + 1 - row, self.size + 1 - column));
        }
        let diagonal = (((8 * value - 7).isqrt() - 1) / 2) as u64;
        let offset = (value - 1 - triangle(diagonal)) as u64;
        let row = if runs_down(diagonal) { offset } else { diagonal - offset };
        Ok((row + 1, diagonal - row + 1))
    }

    /// The formula of the module's docs: `row` and `column` count from 0, and lie inside.
    #[inline]
    pub(crate) fn value(self, row: u64, column: u64) -> u128 {
        let diagonal = row + column;
        let along = if runs_down(diagonal) { row } else { column };
        triangle(diagonal) + 1 + u128::from(along) - u128::from(self.overhang(diagonal)).pow(2)
    }

    /// The smallest value on `diagonal`, which counts from 0.
    pub(crate) fn diagonal_start(self, diagonal: u64) -> u128 {
        // Whichever way it runs, its first cell is `overhang` from the wall that it leaves.
        let overhang = u128::from(self.overhang(diagonal));
        triangle(diagonal) + 1 + overhang - overhang.pow(2)
    }

    /// How far `diagonal` lies past the longest one.
    pub(crate) fn overhang(self, diagonal: u64) -> u64 {
        diagonal.saturating_sub(self.size - 1)
    }

    pub(crate) fn cells(self) -> u128 {
        u128::from(self.size).pow(2)
    }

    pub(crate) fn rows(self) -> Bound {
        Bound { name: words::row, least: 1, most: self.size }
    }

    pub(crate) fn columns(self) -> Bound {
        Bound { name: words::column, ..self.rows() }
    }

    pub(crate) fn refuse_value(self, found: impl std::fmt::Display) -> Error {
        out_of_range(words::value(), 1, self.cells(), found)
    }
}

pub(crate) fn runs_down(diagonal: u64) -> bool {
    diagonal % 2 == 1
}

/// 1 + 2 + … + `side`.
fn triangle(side: u64) -> u128 {
    u128::from(side) * u128::from(side + 1) / 2
}
