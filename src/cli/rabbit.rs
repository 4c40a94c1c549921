//! `whywa rabbit …`.

use clap::Subcommand;

use super::console::Console;
use super::halt::Halt;
use crate::input::Bound;
use crate::rabbit::Matrix;
use crate::rabbit::limits::{GRID_SIZE, STREAMED};

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Action {
    /// Print the number in a cell
    #[command(allow_negative_numbers = true, after_help = "Example:\n  whywa rabbit cell 4 3 4")]
    Cell {
        /// The size of the matrix
        #[arg(value_name = "N")]
        size: String,
        /// From 1 to N
        row: String,
        /// From 1 to N
        column: String,
    },

    /// Print the row and column of a number
    #[command(allow_negative_numbers = true, after_help = "Example:\n  whywa rabbit locate 4 14")]
    Locate {
        /// The size of the matrix
        #[arg(value_name = "N")]
        size: String,
        /// From 1 to N²
        value: String,
    },

    /// Print the matrix, a row a line
    #[command(allow_negative_numbers = true, after_help = "Example:\n  whywa rabbit grid 8")]
    Grid {
        /// The size of the matrix
        #[arg(value_name = "N")]
        size: String,
    },
}

impl Action {
    pub(super) fn run(self, console: &Console) -> Result<(), Halt> {
        let matrix = |size: &str, bound: Bound| Matrix::new(number(size, bound)?);
        match self {
            Self::Cell { size, row, column } => {
                let matrix = matrix(&size, STREAMED.size)?;
                console.print_line(
                    matrix
                        .cell(number(&row, matrix.rows())?, number(&column, matrix.columns())?)?,
                )
            }
            Self::Locate { size, value } => {
                let matrix = matrix(&size, STREAMED.size)?;
                let (row, column) =
                    matrix.locate(value.parse().map_err(|_| matrix.refuse_value(&value))?)?;
                console.print_line(format_args!("{row} {column}"))
            }
            Self::Grid { size } => {
                let matrix = matrix(&size, GRID_SIZE)?;
                let (size, width) = (matrix.size(), matrix.cells().to_string().len());
                console.stream(|out| {
                    (0..size).try_for_each(|row| {
                        let cells =
                            (0..size).map(|column| format!("{:width$}", matrix.value(row, column)));
                        writeln!(out, "{}", Vec::from_iter(cells).join(" "))
                    })
                })
            }
        }
    }
}

/// Reads an argument here, not in clap, so that anything unusable gets the range in its error.
fn number(text: &str, bound: Bound) -> Result<u64, crate::Error> {
    text.parse().ok().filter(|&value| bound.holds(value)).ok_or_else(|| bound.refuse(text))
}
