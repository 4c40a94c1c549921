//! Living processes on macOS, from libproc.

use std::time::Duration;

use super::Process;
use crate::run::limits::Usage;

const MOST_PROCESSES: usize = 256;

/// Finds the descendants of this process.
#[derive(Default)]
pub(super) struct Descendants {}

impl Descendants {
    pub(super) fn list(&mut self) -> Vec<Process> {
        let (mut waiting, mut found) = (children(std::process::id() as libc::pid_t), Vec::new());
        while let Some(id) = waiting.pop().filter(|_| found.len() < MOST_PROCESSES) {
            found.extend(describe(id));
            waiting.extend(children(id));
        }
        found
    }
}

fn children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let mut ids = [0; MOST_PROCESSES];
    // SAFETY: the pointer is to that many bytes. What it does not fill stays 0.
    unsafe { libc::proc_listchildpids(parent, ids.as_mut_ptr().cast(), size_of_val(&ids) as _) };
    ids.into_iter().filter(|&id| id > 0).collect()
}

/// None once it has ended.
fn describe(id: libc::pid_t) -> Option<Process> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: the record is plain numbers, and the pointer is to a live one of that size.
    let (filled, task) = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size), task)
    };
    let time = duration(task.pti_total_user + task.pti_total_system);
    (filled == size).then_some(Process {
        id: id as u32,
        usage: Usage { time, memory: task.pti_resident_size },
        runnable: task.pti_numrunning > 0,
    })
}

/// A tick is a nanosecond on Intel's processors, but not on Apple's.
#[expect(deprecated, reason = "libc would send one call to another crate")]
fn duration(ticks: u64) -> Duration {
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live record.
    unsafe { libc::mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks.saturating_mul(tick.numer.into()) / u64::from(tick.denom.max(1)))
}
