//! A job's process, and all that descend from it.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use super::system::{self, Reaped};
use super::tree::Tree;
use super::{Ending, Usage};

/// How long to go on killing, should a process be beyond our rights.
const CLEARING_TIME: Duration = Duration::from_secs(5);

pub(super) struct Family {
    head: u32,
    /// How the head ended, once it has.
    pub ending: Option<Ending>,
    /// What the members that have ended used.
    pub ended: Usage,
    tree: Tree,
}

impl Family {
    pub(super) fn new(head: u32) -> Self {
        Self { head, ending: None, ended: Usage::default(), tree: Tree::default() }
    }

    /// All the time so far, and the memory of the living.
    pub(super) fn usage_now(&mut self) -> Usage {
        let living = self.tree.usage();
        Usage { time: living.time + self.ended.time, ..living }
    }

    /// Collects the members that have ended, and says whether any still run.
    pub(super) fn reap(&mut self) -> bool {
        loop {
            let (id, status, usage) = match system::reap() {
                Reaped::Child { id, status, usage } => (id, status, usage),
                Reaped::AllRunning => return true,
                Reaped::NoneLeft => return false,
            };
            self.ended = Usage { time: self.ended.time + usage.time, ..self.ended.max(usage) };
            if id == self.head {
                self.ending =
                    status.code().map(Ending::Exited).or(status.signal().map(Ending::Signalled));
            }
        }
    }

    pub(super) fn clear(&mut self) {
        system::kill_group(self.head);
        let deadline = Instant::now() + CLEARING_TIME;
        while self.reap() && Instant::now() < deadline {
            // Those that left the group, as a daemon does.
            self.tree.members().iter().for_each(|member| system::kill(member.id));
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
