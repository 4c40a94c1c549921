//! `whywa infer`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::halt::{Complaint, Halt};
use super::input::Input;
use super::words;
use crate::parts::format;
use crate::problems::samples;
use crate::report;

#[derive(Args)]
pub(super) struct Infer {
    /// Inputs of one problem, or folders of them; - for standard input
    #[arg(value_name = "SAMPLE", required = true, value_hint = ValueHint::AnyPath)]
    samples: Vec<PathBuf>,
}

impl Infer {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let mut inputs = Vec::new();
        for path in &self.samples {
            if path.is_dir() {
                let found = samples::at(path)
                    .map_err(|error| Complaint(report::explain_error(&error, None)))?;
                inputs.extend(found.into_iter().map(|sample| sample.input));
            } else {
                inputs.push(Input::open(Some(path), console)?.into_text()?.1);
            }
        }
        let draft =
            format::guess(inputs.iter().map(String::as_str)).ok_or_else(words::cannot_infer)?;
        console.print(format!("{}\n{draft}", words::draft_comment().get(console.lang)))
    }
}
