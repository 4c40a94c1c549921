//! The rabbit itself, one jump at a time: the plain twin of the vector kernel.

use super::{Matrix, words};
use crate::error::{Error, ErrorKind, Result};

/// A jump to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Jump {
    /// `U`: to the row above.
    Up = b'U',
    /// `D`: to the row below.
    Down = b'D',
    /// `L`: to the column on the left.
    Left = b'L',
    /// `R`: to the column on the right.
    Right = b'R',
}

impl Jump {
    pub(crate) const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        // A table, because branches on random letters are mispredicted.
        const BY_LETTER: [Option<Jump>; 128] = {
            let (mut table, mut index) = ([None; 128], 0);
            while index < Jump::ALL.len() {
                table[Jump::ALL[index] as usize] = Some(Jump::ALL[index]);
                index += 1;
            }
            table
        };
        *BY_LETTER.get(letter as usize)?
    }

    pub(crate) fn letter(self) -> char {
        char::from(self as u8)
    }

    /// What the jump adds to the row and to the column.
    pub(crate) const fn step(self) -> (i8, i8) {
        let down = matches!(self, Self::Down) as i8 - matches!(self, Self::Up) as i8;
        (down, matches!(self, Self::Right) as i8 - matches!(self, Self::Left) as i8)
    }
}

/// A rabbit part of the way through its walk. `row` and `column` count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walker {
    pub matrix: Matrix,
    pub row: u64,
    pub column: u64,
    pub jumps: u64,
    /// The sum of the visits before the current one.
    pub behind: u128,
}

impl Walker {
    pub(crate) fn new(matrix: Matrix) -> Self {
        Self { matrix, row: 0, column: 0, jumps: 0, behind: 0 }
    }

    pub(crate) fn value(&self) -> u128 {
        self.matrix.value(self.row, self.column)
    }

    pub(crate) fn total(&self) -> u128 {
        self.behind + self.value()
    }

    /// The cell that lies `down` and `right` of this one, if the matrix has it.
    #[inline]
    pub(crate) fn cell_at(&self, down: i64, right: i64) -> Option<(u64, u64)> {
        let cell = (self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right));
        (cell.0.max(cell.1) < self.matrix.size()).then_some(cell)
    }

    /// Makes `jump` if it stays inside, and says whether it did.
    #[inline]
    pub(crate) fn try_jump(&mut self, jump: Jump) -> bool {
        let (down, right) = jump.step();
        let Some((row, column)) = self.cell_at(down.into(), right.into()) else { return false };
        *self = Self { row, column, jumps: self.jumps + 1, behind: self.total(), ..*self };
        true
    }

    #[inline]
    pub(crate) fn jump(&mut self, jump: Jump) -> Result<()> {
        if self.try_jump(jump) {
            return Ok(());
        }
        let (number, row, column) = (self.jumps + 1, self.row + 1, self.column + 1);
        let message = words::off_matrix(number, jump.letter(), row, column, self.matrix.size());
        Err(Error::new(ErrorKind::OffMatrix, message))
    }

    /// Makes the jumps that `letters` spell, in either case, and says whether all could be made.
    pub(crate) fn follow(&mut self, letters: &[u8]) -> bool {
        letters.iter().all(|letter| {
            Jump::from_letter(letter.to_ascii_uppercase().into())
                .is_some_and(|jump| self.try_jump(jump))
        })
    }
}
