//! `whywa prompt`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::halt::Halt;
use super::input::read_statement;
use crate::problems::prompt;
use crate::render::printable;

#[derive(Args)]
pub(super) struct Prompt {
    /// The problem's page: copied text, Markdown or saved HTML; - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    statement: PathBuf,
}

impl Prompt {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let text = prompt(&read_statement(&self.statement, console)?)?;
        let lines = text.get(console.lang).lines().map(|line| printable(line) + "\n");
        console.print(lines.collect::<String>())
    }
}
