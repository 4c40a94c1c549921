//! `whywa explain`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::input::{InputFile, named};
use super::output::OutputFile;
use super::problem::{PROBLEM, built_in_parser};
use super::{Console, Halt, words};
use crate::builtin::{BuiltIn, Explanation, page};

#[derive(Args)]
pub(super) struct Explain {
    #[arg(help = PROBLEM, value_parser = built_in_parser())]
    problem: &'static dyn BuiltIn,
    #[command(flatten)]
    input: InputFile,
    /// Print every step as JSON
    #[arg(long)]
    json: bool,
    /// Write a page that plays the steps, and works offline
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
}

pub(super) fn run(request: &Explain, console: &Console) -> Result<(), Halt> {
    let (problem, file) = (request.problem, named(request.input.file.as_deref()));
    let page_path = named(request.html.as_deref());
    let page_file = page_path.map(|path| OutputFile::claim(path, [file])).transpose()?;
    let explanation =
        request.input.open(console)?.parse_as(problem, |text| problem.explain(text))?;

    if let Some(path) = &request.html {
        // The name alone: a page is for sending, and the folders are nobody else's business.
        let input_name = file.and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let html = page(problem, &*explanation, input_name.as_deref(), console.lang);
        match page_file {
            Some(page_file) => {
                page_file.replace(&html)?;
                console.remark(&words::wrote(path.display()));
            }
            None => console.print(html)?,
        }
    }
    match (request.json, &request.html) {
        (true, _) => console.stream(|out| write_json(problem.facts().id, &*explanation, out)),
        (false, None) => console.show(&explanation.document()),
        (false, Some(_)) => Ok(()),
    }
}

/// Written a step at a time, as there can be a million.
fn write_json(id: &str, explanation: &dyn Explanation, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"{{"problem":"{id}","answer":"{}","steps":["#, explanation.answer())?;
    for (index, step) in explanation.steps().enumerate() {
        write!(out, "{}{step}", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
