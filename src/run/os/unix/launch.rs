//! Starting a task's process.
//!
//! The quick way to start one shares the supervisor's memory until the program is loaded, and the
//! system then counts those few megabytes as the least that the program used. A fork hides
//! nothing, but makes a short run a tenth slower. So the supervisor forks where small figures
//! matter: for a fresh run, under a tight limit, and for each input that is the largest so far.

use std::fs::File;
use std::io::{self, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use super::{resources, system};
use crate::run::limits::MEGABYTE;
use crate::run::os::Task;

/// The system counts pages roughly, and starting a process touches a few more.
const SLACK: u64 = MEGABYTE;

pub(super) struct Launcher {
    input: File,
    largest_input: u64,
}

impl Launcher {
    pub(super) fn new(input: File) -> Self {
        Self { input, largest_input: 0 }
    }

    /// Also gives the peak memory up to which the system's figure will not be the program's own.
    pub(super) fn start(&mut self, task: &Task) -> io::Result<(Child, u64)> {
        let invocation = &task.invocation;
        let mut command = Command::new(&invocation.argv[0]);
        command.args(&invocation.argv[1..]).args(&task.arguments).process_group(0);
        // What a killed compiler or solution leaves in its temporary folder then goes too.
        command.env("TMPDIR", &task.run_folder);
        command.envs(invocation.environment.iter().chain(&task.environment).cloned());
        self.input.rewind()?;
        command.stdin(self.input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = task.current_folder() {
            command.current_dir(folder);
        }
        let length = self.input.metadata()?.len();
        let mut blind_spot = system::own_peak_memory() + SLACK;
        if task.fresh || length > self.largest_input || task.limits.memory < 2 * blind_spot {
            system::start_by_forking(&mut command);
            (self.largest_input, blind_spot) = (length.max(self.largest_input), 0);
        }
        resources::hand_down_stack(task.limits)?;
        Ok((command.spawn()?, blind_spot))
    }
}
