//! Holding Ctrl-C and its kin back until processes and drafts have been cleared away.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::process;

/// The number of the signal that came, or zero.
static RECEIVED: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on, a signal only makes [`check`] fail.
pub(crate) fn postpone() -> io::Result<()> {
    let received = Arc::default();
    if RECEIVED.set(Arc::clone(&received)).is_ok() {
        for signal in [SIGINT, SIGTERM].into_iter().chain(process::other_fatal_signals()) {
            signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
        }
        // A file size limit then fails the write, which is undone, instead of ending the process.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

pub(crate) fn check() -> io::Result<()> {
    received().map_or(Ok(()), |_| Err(io::Error::other("interrupted")))
}

/// If a signal came, ends the process as that signal would have.
pub(crate) fn resume() {
    if let Some(signal) = received() {
        // It returns only for a signal that it does not know, and these it does.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

fn received() -> Option<i32> {
    Some(RECEIVED.get()?.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}
