//! `whywa infer`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::halt::Halt;
use super::input::{Input, one_from_standard_input, read_statement};
use super::words;
use crate::problems::{Draft, comment, samples};
use crate::text::Text;

#[derive(Args)]
pub(super) struct Infer {
    /// Inputs of one problem, or folders of them; - for standard input
    #[arg(value_name = "SAMPLE", required_unless_present = "statement", value_hint = ValueHint::AnyPath)]
    samples: Vec<PathBuf>,
    /// The problem's page: copied text, Markdown or saved HTML; - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    statement: Option<PathBuf>,
}

impl Infer {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        one_from_standard_input(self.statement.as_deref(), &self.samples)?;
        let statement =
            self.statement.as_deref().map(|path| read_statement(path, console)).transpose()?;
        let mut inputs = Vec::new();
        for path in &self.samples {
            if path.is_dir() {
                inputs.extend(samples::at(path)?.into_iter().map(|sample| sample.input));
            } else {
                inputs.push(Input::open(Some(path), console)?.into_text()?.1);
            }
        }
        let draft = Draft::new(statement.as_ref(), inputs.iter().map(String::as_str), &[], None);
        let (head, draft) = match &statement {
            None => (words::draft_comment(), draft.ok_or_else(words::cannot_infer)?),
            Some(statement) => {
                statement.require_batch()?;
                let draft = match draft {
                    None if inputs.is_empty() && statement.page.samples.is_empty() => {
                        return Err(statement.unusable().into());
                    }
                    draft => draft.ok_or_else(words::cannot_infer)?,
                };
                let remarks = [words::reading_comment()].into_iter().chain(statement.remarks());
                (Text::join(remarks.map(comment), ""), draft)
            }
        };
        console.print(Text::join([head, draft.annotated()], "").get(console.lang))
    }
}
