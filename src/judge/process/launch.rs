//! Starting a job's process.
//!
//! The quick way to start one shares the warden's memory until the program is loaded, and the
//! system then counts those few megabytes as the least that the program used. A fork hides
//! nothing, but makes a short run a tenth slower. So the warden forks where small figures matter:
//! under a tight limit, and for each input that is the largest so far.

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use super::{Job, system};
use crate::judge::limits::MEGABYTE;

/// The system counts pages roughly, and starting a process touches a few more.
const SLACK: u64 = MEGABYTE;

#[derive(Default)]
pub(super) struct Launcher {
    largest_input: u64,
}

impl Launcher {
    /// Also gives the peak memory up to which the system's figure will not be the program's own.
    pub(super) fn start(&mut self, job: &Job) -> io::Result<(Child, u64)> {
        let input = File::open(&job.input)?;
        let (length, mut blind_spot) = (input.metadata()?.len(), system::own_peak_memory() + SLACK);
        let mut command = Command::new(&job.argv[0]);
        command.args(&job.argv[1..]).envs(job.environment.iter().cloned()).process_group(0);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &job.folder {
            command.current_dir(folder);
        }
        if length > self.largest_input || job.limits.memory < 2 * blind_spot {
            system::start_by_forking(&mut command);
            (self.largest_input, blind_spot) = (length.max(self.largest_input), 0);
        }
        system::allow_stack(job.limits.memory);
        Ok((command.spawn()?, blind_spot))
    }
}
