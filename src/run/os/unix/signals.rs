//! The signals that would end whywa.

use std::sync::Arc;

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

use super::system;

/// All but those that the user has opted out of, as with `nohup` or a shell's `&`.
pub(in crate::run) fn fatal_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&it| !system::is_ignored(it)).collect()
}

/// Makes a write past the user's limit fail, so that it can be undone and reported.
pub(in crate::run) fn survive_file_size_limit() {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).expect("this signal can be caught");
}
