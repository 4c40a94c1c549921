//! Living processes, from `/proc`.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use crate::run::limits::Usage;
use crate::run::os::Process;

/// Finds the descendants of this process.
#[derive(Default)]
pub(in crate::run::os) struct Descendants {
    /// Processes that are not ours, and need not be read again.
    unrelated: HashSet<u32>,
}

impl Descendants {
    pub(in crate::run::os) fn list(&mut self) -> Vec<Process> {
        let root = std::process::id();
        let mut ids = numbered_entries("/proc");
        ids.retain(|id| *id != root && !self.unrelated.contains(id));
        // Parents come before their children, even if the numbers have wrapped around since ours.
        ids.sort_unstable_by_key(|id| id.wrapping_sub(root));

        let mut found: Vec<Process> = Vec::new();
        for (id, stat) in ids.into_iter().filter_map(|id| Some((id, Stat::of(id)?))) {
            if stat.parent == root || found.iter().any(|process| process.id == stat.parent) {
                let runnable = stat.runnable || (stat.threads > 1 && has_runnable_thread(id));
                found.push(Process { id, usage: stat.usage, runnable });
            } else if stat.parent <= 1 || self.unrelated.contains(&stat.parent) {
                self.unrelated.insert(id);
            }
        }
        found
    }
}

/// Its resident bytes, with each shared page divided among those that share it.
pub(in crate::run::os) fn memory_share(id: u32) -> Option<u64> {
    let summary = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let kilobytes = summary.split_once("\nPss:")?.1.split_ascii_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

/// Whether one of its threads is held up in reading or writing. None if the system does not tell.
pub(in crate::run::os) fn waits_for_a_pipe(id: u32) -> Option<bool> {
    use libc::{SYS_epoll_pwait, SYS_read, SYS_readv, SYS_write, SYS_writev};
    let mut calls = Vec::new();
    for thread in numbered_entries(&format!("/proc/{id}/task")) {
        let state = fs::read_to_string(format!("/proc/{id}/task/{thread}/syscall")).ok()?;
        calls.extend(state.split(' ').next()?.parse::<libc::c_long>());
    }
    let waits = [SYS_read, SYS_readv, SYS_write, SYS_writev];
    let is_waiting = calls.iter().any(|call| waits.contains(call));
    // An event loop may wait for a pipe or for a timer.
    (is_waiting || !calls.contains(&SYS_epoll_pwait)).then_some(is_waiting)
}

/// What counts towards the user's limit on processes.
pub(in crate::run::os) fn threads_of_this_user() -> u64 {
    let user = rustix::process::getuid().as_raw();
    let is_ours = |id: &u32| fs::metadata(format!("/proc/{id}")).is_ok_and(|it| it.uid() == user);
    let ours = numbered_entries("/proc").into_iter().filter(is_ours);
    ours.filter_map(Stat::of).map(|stat| stat.threads).sum()
}

fn has_runnable_thread(id: u32) -> bool {
    let threads = numbered_entries(&format!("/proc/{id}/task")).into_iter();
    threads
        .filter_map(|thread| Stat::read(&format!("/proc/{id}/task/{thread}/stat")))
        .any(|stat| stat.runnable)
}

fn numbered_entries(folder: &str) -> Vec<u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

struct Stat {
    parent: u32,
    threads: u64,
    runnable: bool,
    usage: Usage,
}

impl Stat {
    fn of(id: u32) -> Option<Self> {
        Self::read(&format!("/proc/{id}/stat"))
    }

    fn read(path: &str) -> Option<Self> {
        let stat = fs::read(path).ok()?;
        // The second field is the name, in brackets; it may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        let time = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        Some(Self {
            parent: field(4)? as u32,
            threads: field(20)?,
            // One that waits for the disk is held up by the machine, too.
            runnable: matches!(*fields.first()?, "R" | "D"),
            usage: Usage { time, memory: field(24)? * page_size() as u64 },
        })
    }
}
