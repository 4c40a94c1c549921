//! `whywa hanoi …`.

use std::path::{Path, PathBuf};

use clap::{Subcommand, ValueHint};

use super::console::{Console, Status};
use super::halt::Halt;
use super::input::{Input, InputFile};
use super::words;
use crate::builtin::hanoi::{Hanoi, move_list, read_solution, replay};
use crate::hanoi::{Count, Solution};
use crate::render::Document;

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Action {
    /// Print a shortest solution, one FROM TO line a move
    #[command(after_help = "Example:\n  whywa hanoi moves input.txt --skip 1000000 --count 5")]
    Moves {
        #[command(flatten)]
        input: InputFile,
        /// Begin after the first I moves, without making them
        #[arg(long, value_name = "I", default_value = "0", allow_negative_numbers = true)]
        skip: String,
        /// Print up to C moves
        #[arg(long, value_name = "C", allow_negative_numbers = true)]
        count: Option<Count>,
    },

    /// Print the rods, from bottom to top, part of the way through that solution
    #[command(after_help = "Example:\n  whywa hanoi state input.txt --after 4")]
    State {
        #[command(flatten)]
        input: InputFile,
        /// How many moves have been made
        #[arg(long, value_name = "I", allow_negative_numbers = true)]
        after: String,
    },

    /// Play your own moves under the rules
    #[command(after_help = "Example:\n  ./my-mover < input.txt | whywa hanoi replay input.txt -")]
    Replay {
        /// The tower; - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        /// One FROM TO line a move; - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        moves: PathBuf,
    },
}

impl Action {
    pub(super) fn run(self, console: &Console) -> Result<(), Halt> {
        let solve = |input: Input| input.parse_as(&Hanoi, read_solution);
        match self {
            Self::Moves { input, skip, count } => {
                let solution = solve(input.open(console)?)?;
                let moves = solution.moves_after(&move_count(&skip, &solution)?)?;
                let most = count.and_then(|count| count.to_u128()).unwrap_or(u128::MAX);
                console.stream(|out| move_list::write(&solution, moves, most, out))
            }
            Self::State { input, after } => {
                let solution = solve(input.open(console)?)?;
                console.print(solution.rods_after(&move_count(&after, &solution)?)?)
            }
            Self::Replay { file, moves } => {
                if file == Path::new("-") && moves == file {
                    return Err(words::one_standard_input().into());
                }
                let solution = solve(Input::open(Some(&file), console)?)?;
                let outcome = Input::open(Some(&moves), console)?
                    .parse(|moves| replay::play(&solution, moves))?;
                console.set_status(if outcome.is_ok() { Status::Done } else { Status::Failed });
                let solved = outcome.is_ok();
                console.show(
                    Document::default().verdict(outcome.unwrap_or_else(|fault| fault), solved),
                )
            }
        }
    }
}

fn move_count(text: &str, solution: &Solution) -> Result<Count, crate::Error> {
    text.parse().map_err(|_| solution.refuse_count(text))
}
