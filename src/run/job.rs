//! One run of a program: what goes in, and what comes out.

use serde::{Deserialize, Serialize};

use super::limits::{Limits, Usage};

#[derive(Clone)]
pub(crate) struct Job<'a> {
    pub input: &'a str,
    pub limits: Limits,
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// Written into the run's folder first. A name that ends in `/` is a folder.
    pub files: Vec<(&'a str, &'a [u8])>,
    /// A file to read back from the run's folder.
    pub collect: Option<&'a str>,
    /// Another, which is read as text, as standard output is.
    pub output_file: Option<&'a str>,
    pub output_limit: u64,
    /// Asks for a new process, never a fork server, so that its time and memory are a judge's.
    pub fresh: bool,
    /// Keeps every other build and run of this process waiting meanwhile.
    pub alone: bool,
}

impl<'a> Job<'a> {
    pub(crate) fn new(input: &'a str, limits: Limits) -> Self {
        Self {
            input,
            limits,
            arguments: Vec::new(),
            environment: Vec::new(),
            files: Vec::new(),
            collect: None,
            output_file: None,
            output_limit: Limits::OUTPUT,
            fresh: false,
            alone: false,
        }
    }

    /// For runtimes that order a set by chance. The usual seed is 0.
    pub(crate) fn with_hash_seed(mut self, seed: u32) -> Self {
        self.environment.extend((seed > 0).then(|| ("PYTHONHASHSEED".into(), seed.to_string())));
        self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// All of standard output. A byte that is not UTF-8 is spelled out.
    pub output: String,
    /// The start and the end of standard error, with the user's name for the source.
    pub errors: String,
    /// The file that the job asked for, if the program wrote it.
    pub collected: Option<Vec<u8>>,
    pub output_file: Option<String>,
    /// A file that it left in its folder, if it printed nothing.
    pub written: Option<String>,
    /// The bytes of stack that it had, which the system can keep below the memory limit.
    pub stack: u64,
    /// Whether a fork server ran it, and not a new process.
    pub served: bool,
}

impl Run {
    pub(crate) fn new(
        ending: Ending,
        usage: Usage,
        [output, errors]: [String; 2],
        stack: u64,
    ) -> Self {
        let (collected, output_file, written) = (None, None, None);
        Self {
            ending,
            usage,
            output,
            errors,
            collected,
            output_file,
            written,
            stack,
            served: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Stopped for its CPU time or its memory.
    OverLimit,
    /// Stopped for neither working nor ending.
    Stalled,
    /// Stopped for printing too much.
    Flooded,
}
