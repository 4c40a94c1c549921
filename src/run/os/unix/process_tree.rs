//! A run's process, and all that descend from it.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::kernel::{self, Descendants};
use super::system::{self, Reaped};
use crate::run::job::Ending;
use crate::run::limits::Usage;
use crate::run::os::{Activity, Process};

/// How long to go on killing, should a process be beyond our rights.
const CLEARING_TIME: Duration = Duration::from_secs(5);

/// Dropping it ends them all.
pub(super) struct ProcessTree {
    root: u32,
    /// How the root ended, once it has.
    pub ending: Option<Ending>,
    /// What the processes that have ended used.
    ended: Usage,
    /// The most that was seen while they lived.
    seen: Usage,
    /// A peak of up to this many bytes may be the supervisor's, and is not counted.
    blind_spot: u64,
    /// The time that is not this task's. A server's is read at a task's first measurement.
    time_before: Option<Duration>,
    /// The most processes that were seen at once, and how many the root left behind.
    most_seen: usize,
    orphans: usize,
    cleared: bool,
    descendants: Descendants,
}

impl ProcessTree {
    pub(super) fn new(root: u32, blind_spot: u64) -> Self {
        Self {
            root,
            ending: None,
            ended: Usage::default(),
            seen: Usage::default(),
            blind_spot,
            time_before: Some(Duration::ZERO),
            most_seen: 0,
            orphans: 0,
            cleared: false,
            descendants: Descendants::default(),
        }
    }

    /// For a server's next task.
    pub(super) fn start_anew(&mut self) {
        (self.ended, self.seen, self.time_before, self.descendants) = Default::default();
    }

    /// Takes in what a server says of its task, and gives how that ended.
    pub(super) fn note_reply(&mut self, status: ExitStatus, usage: Usage) -> Option<Ending> {
        self.ended = usage;
        ending_of(status)
    }

    pub(super) fn usage(&self) -> Usage {
        self.ended.max(self.seen)
    }

    pub(super) fn size(&self) -> usize {
        self.most_seen.max(self.orphans)
    }

    /// Looks at the living, and says whether any of them is runnable.
    pub(super) fn measure(&mut self, memory_limit: u64) -> bool {
        let living = self.descendants.list();
        self.most_seen = self.most_seen.max(living.len());
        let time = living.iter().map(|process| process.usage.time).sum::<Duration>();
        let time = time.saturating_sub(*self.time_before.get_or_insert(time));
        let memory = joint_memory(&living, memory_limit);
        self.seen = self.seen.max(Usage { time: time + self.ended.time, memory });
        living.iter().any(|process| process.runnable)
    }

    /// What it sleeps for, if none of it is runnable.
    pub(super) fn rest(&mut self) -> Activity {
        let each = self.descendants.list().into_iter().map(|it| kernel::waits_for_a_pipe(it.id));
        match each.collect::<Option<Vec<bool>>>().filter(|all| !all.is_empty()) {
            Some(all) if all.contains(&true) => Activity::Waiting,
            Some(_) => Activity::Sleeping,
            None => Activity::Idle,
        }
    }

    /// Collects the processes that have ended, and says whether any still run.
    pub(super) fn reap(&mut self) -> bool {
        loop {
            let (id, status, usage) = match system::reap() {
                Reaped::Child { id, status, usage } => (id, status, usage),
                Reaped::AllRunning => return true,
                Reaped::NoneLeft => return false,
            };
            self.ended.time += usage.time;
            if usage.memory > self.blind_spot {
                self.ended.memory = self.ended.memory.max(usage.memory);
            }
            if id == self.root {
                self.ending = ending_of(status);
            } else {
                self.orphans += 1;
            }
        }
    }

    pub(super) fn clear(&mut self) {
        if std::mem::replace(&mut self.cleared, true) {
            return;
        }
        system::kill_group(self.root);
        let deadline = Instant::now() + CLEARING_TIME;
        while self.reap() && Instant::now() < deadline {
            // Those that left the group, as a daemon does.
            self.descendants.list().iter().for_each(|process| system::kill(process.id));
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.clear();
    }
}

fn ending_of(status: ExitStatus) -> Option<Ending> {
    status.code().map(Ending::Exited).or(status.signal().map(Ending::Signalled))
}

/// Pages that processes share count once. Finding them is slow, so it is done only where it can
/// decide a verdict; otherwise the largest process stands for all.
fn joint_memory(processes: &[Process], limit: u64) -> u64 {
    let each = || processes.iter().map(|process| process.usage.memory);
    let largest = each().max().unwrap_or(0);
    if largest > limit || each().sum::<u64>() <= limit {
        return largest;
    }
    largest.max(processes.iter().filter_map(|process| kernel::memory_share(process.id)).sum())
}
