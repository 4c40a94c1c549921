//! The warden's living descendants, from `/proc`. Where there is no `/proc`, it finds none, and a
//! job's use is known only when it has ended.

use std::collections::HashSet;
use std::fs;

use super::{Usage, system};

#[derive(Default)]
pub(super) struct Tree {
    /// Processes that are not ours, and need not be read again.
    strangers: HashSet<u32>,
}

pub(super) struct Member {
    pub id: u32,
    parent: u32,
    usage: Usage,
}

impl Tree {
    pub(super) fn usage(&mut self) -> Usage {
        self.members().iter().fold(Usage::default(), |sum, member| Usage {
            time: sum.time + member.usage.time,
            memory: sum.memory + member.usage.memory,
        })
    }

    pub(super) fn members(&mut self) -> Vec<Member> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let mut ids: Vec<u32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        // Parents come before their children, even if the numbers have wrapped around since ours.
        let warden = std::process::id();
        ids.retain(|id| *id != warden && !self.strangers.contains(id));
        ids.sort_unstable_by_key(|id| id.wrapping_sub(warden));

        let mut members: Vec<Member> = Vec::new();
        for process in ids.into_iter().filter_map(Member::read) {
            if process.parent == warden || members.iter().any(|member| member.id == process.parent)
            {
                members.push(process);
            } else if process.parent <= 1 || self.strangers.contains(&process.parent) {
                self.strangers.insert(process.id);
            }
        }
        members
    }
}

impl Member {
    fn read(id: u32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The second field is the name, in brackets; it may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        let usage = Usage { time: system::ticks(ticks), memory: system::pages(field(24)?) };
        Some(Self { id, parent: field(4)? as u32, usage })
    }
}
