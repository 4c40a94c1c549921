//! A run's process, and all that descend from it.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::processes;
use crate::run::limits::Usage;

/// How long to wait for ended processes to let go of their files.
const CLEARING_TIME: Duration = Duration::from_secs(5);
const MOST_PROCESSES: usize = 256;

// The documented way to resume a process needs its thread, which the standard library keeps.
windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: HANDLE) -> NTSTATUS);

pub(super) struct JobObject(OwnedHandle);

/// A `JOBOBJECT_BASIC_PROCESS_ID_LIST` with room for more than one.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl JobObject {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: both pointers may be null, and the handle is new and so ours alone.
        let job = unsafe {
            let handle = CreateJobObjectW(null(), null());
            succeeded(!handle.is_null())?;
            Self(OwnedHandle::from_raw_handle(handle))
        };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer is to a live value of that class and size.
        let set =
            unsafe { SetInformationJobObject(job.raw(), class, (&raw const limits).cast(), size) };
        succeeded(set != 0).map(|()| job)
    }

    /// The process is in the job before its first instruction, so none of its children escapes. In
    /// a group of its own, it does not hear Ctrl-C, which would look like a crash.
    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        // SAFETY: it takes no pointer. Children inherit the mode, and then open no dialogs.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let started = unsafe {
            AssignProcessToJobObject(self.raw(), process) != 0 && NtResumeProcess(process) >= 0
        };
        if let Err(error) = succeeded(started) {
            child.kill()?;
            return Err(error);
        }
        Ok(child)
    }

    pub(super) fn process_ids(&self) -> Vec<usize> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: the list has the layout of that class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.into_iter().take(list.listed as usize).collect()
    }

    /// The CPU time of all its processes, living or ended, and the peak memory of `root`.
    pub(super) fn usage(&self, root: &Child) -> Usage {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: each value has the layout and the size that its call is told of.
        unsafe {
            self.query(JobObjectBasicAccountingInformation, &mut totals);
            GetProcessMemoryInfo(root.as_raw_handle(), &mut memory, size_of_val(&memory) as u32);
        }
        let time = processes::duration((totals.TotalUserTime + totals.TotalKernelTime) as u64);
        Usage { time, memory: memory.PeakWorkingSetSize as u64 }
    }

    pub(super) fn clear(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.raw(), 1) };
        let deadline = Instant::now() + CLEARING_TIME;
        while !self.process_ids().is_empty() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Leaves `value` as it is if the system will not say.
    ///
    /// # Safety
    /// `T` must have the layout of `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, value: &mut T) {
        let (value, size) = (std::ptr::from_mut(value).cast(), size_of::<T>() as u32);
        // SAFETY: the pointer is to a live value of that size.
        unsafe { QueryInformationJobObject(self.raw(), class, value, size, null_mut()) };
    }

    fn raw(&self) -> HANDLE {
        self.0.as_raw_handle()
    }
}

/// Returns as soon as `child` has ended, or else after `timeout`.
pub(super) fn wait(child: &Child, timeout: Duration) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(child.as_raw_handle(), timeout.as_millis() as u32) };
}

fn succeeded(success: bool) -> io::Result<()> {
    if success { Ok(()) } else { Err(io::Error::last_os_error()) }
}
