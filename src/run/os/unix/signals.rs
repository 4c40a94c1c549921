//! The signals that would end whywa.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::flag;

use super::system;

/// All but those that the user has opted out of, as with `nohup` or a shell's `&`.
pub(super) fn fatal_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&it| !system::is_ignored(it)).collect()
}

/// Makes a write past the user's limit fail, so that it can be undone and reported.
fn survive_file_size_limit() {
    flag::register(SIGXFSZ, Arc::default()).expect("this signal can be caught");
}

/// The number and the name of the signal that ended a run.
pub(crate) fn crash_name(signal: i32) -> (String, Option<&'static str>) {
    (signal.to_string(), signal_hook::low_level::signal_name(signal))
}

/// From now on a fatal signal is noted in `received`, and ends the process only if `fatal` is set.
pub(in crate::run) fn catch_signals(received: &Arc<AtomicUsize>, fatal: &Arc<AtomicBool>) {
    for signal in fatal_signals() {
        flag::register_usize(signal, Arc::clone(received), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, Arc::clone(fatal)))
            .expect("these signals can be caught");
    }
    survive_file_size_limit();
}

pub(in crate::run) fn end_by_signal(signal: usize) {
    // It returns only for a signal that it does not know, and these it does.
    let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
}
