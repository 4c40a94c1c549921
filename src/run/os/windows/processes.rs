//! The living processes. Only the system's whole list tells a thread that sleeps from one that is
//! waiting for a core.

use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

use crate::run::limits::Usage;

/// Ready, running, next to run, and ready but not yet given a core.
const RUNNABLE_STATES: [u32; 4] = [1, 2, 3, 7];
/// Where three figures lie in the part of a process's record that the SDK leaves unnamed.
const PRIVATE_MEMORY: usize = 0;
const USER_TIME: usize = 32;
const KERNEL_TIME: usize = 40;

/// What the processes with these `ids` use together, and whether any of them is runnable.
pub(super) fn measure(ids: &[usize]) -> (Usage, bool) {
    let list = list();
    let (mut usage, mut private, mut runnable) = (Usage::default(), 0, false);
    let mut rest = Some(&list[..]);
    while let Some(record) = rest {
        // SAFETY: the record is plain numbers and pointers, which are not followed.
        let Some(process) = (unsafe { read::<SYSTEM_PROCESS_INFORMATION>(record) }) else { break };
        rest =
            record.get(process.NextEntryOffset as usize..).filter(|_| process.NextEntryOffset > 0);
        if !ids.contains(&process.UniqueProcessId.addr()) {
            continue;
        }
        let figure =
            |at: usize| u64::from_le_bytes(std::array::from_fn(|i| process.Reserved1[at + i]));
        usage.time += duration(figure(USER_TIME) + figure(KERNEL_TIME));
        // Pages that processes share count once, as part of the largest.
        private += figure(PRIVATE_MEMORY);
        usage.memory = usage.memory.max(private).max(process.PeakWorkingSetSize as u64);
        let threads =
            record[size_of_val(&process)..].chunks(size_of::<SYSTEM_THREAD_INFORMATION>());
        runnable |= (threads.take(process.NumberOfThreads as usize))
            // SAFETY: as for the process's record.
            .filter_map(|thread| unsafe { read::<SYSTEM_THREAD_INFORMATION>(thread) })
            .any(|thread| RUNNABLE_STATES.contains(&thread.ThreadState));
    }
    (usage, runnable)
}

/// Windows counts time in units of 100 ns.
pub(super) fn duration(units: u64) -> Duration {
    Duration::from_micros(units / 10)
}

/// Each process's record, followed by those of its threads. Empty if the system will not say.
fn list() -> Vec<u8> {
    let mut needed = 512 << 10;
    loop {
        // More processes may have started since the size was told.
        let mut list = vec![0_u8; needed as usize * 3 / 2];
        let (start, size) = (list.as_mut_ptr().cast(), list.len() as u32);
        // SAFETY: the pointers are to a buffer of that size, and to a live number.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, start, size, &mut needed)
        } {
            STATUS_INFO_LENGTH_MISMATCH => needed = needed.max(size),
            0.. => return list,
            _ => return Vec::new(),
        }
    }
}

/// # Safety
/// Any bytes must make a valid `T`.
unsafe fn read<T>(bytes: &[u8]) -> Option<T> {
    // SAFETY: there are enough bytes.
    (bytes.len() >= size_of::<T>()).then(|| unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}
