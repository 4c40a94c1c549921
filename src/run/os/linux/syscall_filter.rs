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

/// Unless Landlock keeps its signals in, this process may then signal only itself.
pub(super) fn apply(signals_are_scoped: bool) -> seccompiler::Result<()> {
    let newer = [FCHMODAT2, SETXATTRAT, REMOVEXATTRAT, FILE_SETATTR];
    let always = REFUSED.iter().map(|&call| number(call)).chain(newer);
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        always.map(|call| (call, Vec::new())).collect();
    let mut refuse = |call, argument, comparison: SeccompCmpOp, value| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
        rules.entry(number(call)).or_default().push(SeccompRule::new(vec![condition])?);
        Ok::<(), BackendError>(())
    };
    // One end of a pair of datagram sockets can send to any local address.
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        refuse(libc::SYS_socketpair, 1, MaskedEq(0xf), kind as u64)?;
    }
    refuse(libc::SYS_prlimit64, 0, Ne, 0)?;
    if !signals_are_scoped {
        for call in SIGNALLING {
            refuse(call, 0, Ne, std::process::id().into())?;
        }
        refuse(libc::SYS_pidfd_send_signal, 1, Ne, 0)?;
        refuse(libc::SYS_fcntl, 1, Eq, libc::F_SETOWN as u64)?;
        refuse(libc::SYS_fcntl, 1, Eq, F_SETOWN_EX)?;
    }
    rules.extend(rules.clone().into_iter().map(|(call, rules)| (call | X32, rules)));

    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

fn architecture() -> Result<TargetArch, BackendError> {
    std::env::consts::ARCH.try_into()
}

fn number(call: impl Into<i64>) -> i64 {
    call.into()
}
