//! Holding Ctrl-C and its kin back until processes and drafts have been cleared away.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::process;

/// The number of the signal that came, or zero.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether a signal ends the process at once, as it usually does.
static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While this lives, a signal only makes [`check`] fail. Dropping it lets the signal take effect,
/// so declare it before whatever must be cleared away.
#[must_use]
pub(crate) struct Postponement(());

pub(crate) fn postpone() -> Postponement {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| install_handlers().expect("these signals can be caught"));
    FATAL.store(false, SeqCst);
    Postponement(())
}

pub(crate) fn check() -> io::Result<()> {
    if RECEIVED.load(SeqCst) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        FATAL.store(true, SeqCst);
        if let signal @ 1.. = RECEIVED.load(SeqCst) {
            // It returns only for a signal that it does not know, and these it does.
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

fn install_handlers() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM].into_iter().chain(process::other_fatal_signals()) {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
        flag::register_conditional_default(signal, Arc::clone(&FATAL))?;
    }
    // A file size limit then fails the write, which is undone, instead of ending the process.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}
