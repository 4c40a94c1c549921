//! The system calls that a contained program is refused, with "Operation not permitted".

use std::collections::BTreeMap;

use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

/// Newer than the `libc` crate's lists. Their numbers are the same on every architecture.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;
/// On x86-64, each call has a second number, with this bit set.
const X32: i64 = if cfg!(target_arch = "x86_64") { 1 << 30 } else { 0 };

#[rustfmt::skip]
const REFUSED: &[libc::c_long] = &[
    // The network, and a way around this filter.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // Changes to a file that do not need it to be opened for writing.
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
    // What is shared with other processes, and outlives a run.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl,
    libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl,
    libc::SYS_mq_open, libc::SYS_mq_unlink, libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl,
    // Leaving the process group, which is ended in one stroke.
    libc::SYS_setsid, libc::SYS_setpgid,
    // Slowing others down.
    libc::SYS_setpriority, libc::SYS_ioprio_set, libc::SYS_sched_setscheduler, libc::SYS_sched_setattr,
];

const SIGNALLING: [libc::c_long; 6] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_open,
];
const F_SETOWN_EX: u64 = 15;

pub(super) fn is_supported() -> bool {
    cfg!(target_pointer_width = "64") && architecture().is_ok()
}

/// What comes of a signal to any process but the run's first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signals {
    /// Landlock keeps them within the run.
    Scoped,
    Refused,
    /// The sender ends by SIGSYS. A server's child cannot even signal itself, as `abort` does, and
    /// this shows that its case needs a process of its own.
    Fatal,
}

/// A call, and what one of its arguments must be for the filter to step in.
type Rule = (libc::c_long, u8, SeccompCmpOp, u64);

/// Made before the fork. The system counts what a process touches before it starts its program as
/// that program's memory.
pub(super) struct Filters(Vec<BpfProgram>);

/// Stands in a filter for the id of the process that will apply it.
const OWN_ID: u32 = i32::MAX as u32;

impl Filters {
    /// Of several filters, the sternest counts.
    pub(super) fn apply(&mut self) -> seccompiler::Result<()> {
        for instruction in self.0.iter_mut().flatten().filter(|it| it.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        self.0.iter().try_for_each(|filter| seccompiler::apply_filter(filter))
    }
}

pub(super) fn filters(signals: Signals) -> Result<Filters, BackendError> {
    let mut filters = Vec::new();
    let newer = [FCHMODAT2, SETXATTRAT, REMOVEXATTRAT, FILE_SETATTR];
    let always = Vec::from_iter(REFUSED.iter().map(|&call| number(call)).chain(newer));
    let mut rules: Vec<Rule> = vec![
        // One end of a pair of datagram sockets can send to any local address.
        (libc::SYS_socketpair, 1, MaskedEq(0xf), libc::SOCK_DGRAM as u64),
        (libc::SYS_socketpair, 1, MaskedEq(0xf), libc::SOCK_RAW as u64),
        (libc::SYS_prlimit64, 0, Ne, 0),
    ];
    if signals != Signals::Scoped {
        let to_others = SIGNALLING.map(|call| (call, 0, Ne, OWN_ID.into()));
        if signals == Signals::Fatal {
            filters.push(compile(&[], &to_others, SeccompAction::KillProcess)?);
        }
        rules.extend(to_others);
        rules.extend([
            (libc::SYS_pidfd_send_signal, 1, Ne, 0),
            (libc::SYS_fcntl, 1, Eq, libc::F_SETOWN as u64),
            (libc::SYS_fcntl, 1, Eq, F_SETOWN_EX),
        ]);
    }
    filters.push(compile(&always, &rules, SeccompAction::Errno(libc::EPERM as u32))?);
    Ok(Filters(filters))
}

fn compile(
    always: &[i64],
    rules: &[Rule],
    action: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let mut calls: BTreeMap<i64, Vec<SeccompRule>> =
        always.iter().map(|&call| (call, Vec::new())).collect();
    for (call, argument, comparison, value) in rules.iter().cloned() {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
        calls.entry(number(call)).or_default().push(SeccompRule::new(vec![condition])?);
    }
    calls.extend(calls.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    SeccompFilter::new(calls, SeccompAction::Allow, action, architecture()?)?.try_into()
}

fn architecture() -> Result<TargetArch, BackendError> {
    std::env::consts::ARCH.try_into()
}

fn number(call: impl Into<i64>) -> i64 {
    call.into()
}
