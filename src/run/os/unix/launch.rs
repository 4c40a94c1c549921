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
use std::time::Duration;

use super::capture::Streams;
use super::process_tree::ProcessTree;
use super::server::Server;
use super::{kernel, resources, system};
use crate::run::limits::MEGABYTE;
use crate::run::os::{Start, Task};

/// The system counts pages roughly, and starting a process touches a few more.
const SLACK: u64 = MEGABYTE;

pub(super) struct Launcher {
    input: File,
    largest_input: u64,
}

/// Dropping it ends its processes.
pub(super) struct Launched {
    pub tree: ProcessTree,
    pub streams: Streams,
    pub server: Option<Server>,
}

impl Launcher {
    pub(super) fn new(input: File) -> Self {
        Self { input, largest_input: 0 }
    }

    pub(super) fn start(&mut self, task: &Task, idle: Option<Launched>) -> io::Result<Launched> {
        if task.start != Start::Talking {
            self.input.rewind()?;
        }
        if let Some(mut server) = idle {
            server.tree.start_anew();
            server.streams.start_anew(task.output_limit);
            return Ok(server);
        }
        resources::hand_down_stack(task.limits)?;
        let mut command = self.command(task)?;
        let (mut child, server, blind_spot) = if task.start == Start::Server {
            let (child, server) = Server::start(command, spawn)?;
            (child, Some(server), 0)
        } else {
            let blind_spot = self.choose_a_way(task, &mut command)?;
            command.envs(task.environment.iter().cloned());
            (spawn(command)?, None, blind_spot)
        };
        let streams = Streams::of(&mut child, task.output_limit);
        Ok(Launched { tree: ProcessTree::new(child.id(), blind_spot), streams, server })
    }

    fn command(&self, task: &Task) -> io::Result<Command> {
        let invocation = &task.invocation;
        let mut command = Command::new(&invocation.argv[0]);
        command.args(&invocation.argv[1..]).args(&task.arguments).process_group(0);
        if let Some(containment) = &invocation.containment {
            system::close_inherited_files_on_exec()?;
            let (folder, is_server) = (task.run_folder.as_ref(), task.start == Start::Server);
            let enter = kernel::contain(&mut command, containment, folder, is_server)?;
            system::before_exec(&mut command, enter);
        }
        // What a killed compiler or solution leaves in its temporary folder then goes too.
        command.env("TMPDIR", &task.run_folder).envs(invocation.environment.iter().cloned());
        command.stdin(self.input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        if task.start == Start::Talking {
            command.stdout(io::stderr());
        }
        if let Some(folder) = task.current_folder() {
            command.current_dir(folder);
        }
        Ok(command)
    }

    /// Gives the peak memory up to which the system's figure will not be the program's own.
    fn choose_a_way(&mut self, task: &Task, command: &mut Command) -> io::Result<u64> {
        let (length, blind_spot) =
            (self.input.metadata()?.len(), system::own_peak_memory() + SLACK);
        let is_tight = task.limits.memory < 2 * blind_spot;
        if task.start == Start::Quick && length <= self.largest_input && !is_tight {
            return Ok(blind_spot);
        }
        self.largest_input = length.max(self.largest_input);
        // That there is a hook makes the standard library fork.
        system::before_exec(command, || Ok(()));
        Ok(0)
    }
}

/// An executable that whywa has just written is busy for as long as a supervisor that was being
/// started at that moment still shares the open file.
fn spawn(mut command: Command) -> io::Result<Child> {
    for _ in 0..1000 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
    command.spawn()
}
