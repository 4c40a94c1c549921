//! How a program gets its input, and where its output is found.

use super::job::{Ending, Job, Run};
use crate::syntax::{Function, is_a_record};

/// A function's caller prints this before the result, to tell that from what the function prints.
const BEFORE_THE_RESULT: char = '\x1d';

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Calling {
    #[default]
    Streams,
    Files {
        input: String,
        output: String,
        /// Whether the standard streams serve too, so that a reference may use either.
        or_streams: bool,
    },
    Function(Function),
}

impl Calling {
    pub(crate) fn function(&self) -> Option<&Function> {
        if let Self::Function(function) = self { Some(function) } else { None }
    }

    pub(super) fn call<E>(
        &self,
        job: &Job,
        start: impl FnOnce(&Job) -> Result<Run, E>,
    ) -> Result<Run, E> {
        let Self::Files { input, output, or_streams } = self else {
            return start(job).map(|run| Run { output: self.output_in(run.output), ..run });
        };
        let files = [&job.files[..], &[(input, job.input.as_bytes())]].concat();
        let input = if *or_streams { job.input } else { "" };
        let mut run = start(&Job { input, files, output_file: Some(output), ..job.clone() })?;
        match run.output_file.take() {
            Some(text) if text.len() as u64 > job.output_limit => run.ending = Ending::Flooded,
            None if *or_streams => {}
            text => run.output = records_in(&run.output) + &text.unwrap_or_default(),
        }
        Ok(run)
    }

    /// What counts as the output, of all that was `printed`.
    pub(crate) fn output_in(&self, printed: String) -> String {
        match (self, printed.rsplit_once(BEFORE_THE_RESULT)) {
            (Self::Function(_), Some((before, result))) => {
                records_in(before) + result.split_inclusive('\n').next().unwrap_or_default()
            }
            (Self::Function(_), None) => records_in(&printed),
            _ => printed,
        }
    }
}

/// Those of a trace, which always go to standard output.
fn records_in(printed: &str) -> String {
    let mut is_one = is_a_record();
    String::from_utf8_lossy(&Vec::from_iter(printed.bytes().filter(|&byte| is_one(byte)))).into()
}
