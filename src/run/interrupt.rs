//! Stopping work: one runner's by its token, and all by Ctrl-C and its kin, which are held back
//! until processes and drafts have been cleared away.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::error::{Error, Result};
use super::os;

/// Signals reach the whole process, so there is one of these.
static SIGNALS: LazyLock<Signals> = LazyLock::new(Signals::catch);

#[derive(Default)]
struct Signals {
    /// The number of the signal that came, or zero.
    received: Arc<AtomicUsize>,
    /// Whether a signal ends the process at once, as it usually does.
    fatal: Arc<AtomicBool>,
    postponements: Mutex<usize>,
}

/// Stops the runner that has a clone of it.
#[derive(Clone, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub(crate) fn cancel(&self) {
        self.0.store(true, SeqCst);
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.0.load(SeqCst) { Err(Error::Interrupted) } else { check() }
    }
}

/// While any of these lives, a signal only makes [`check`] fail. Dropping the last lets the signal
/// take effect, so it must outlive whatever is to be cleared away.
#[must_use]
pub(crate) struct Postponement(());

pub(crate) fn postpone() -> Postponement {
    SIGNALS.recount(|count| count + 1);
    Postponement(())
}

pub(crate) fn check() -> Result<()> {
    if SIGNALS.received.load(SeqCst) == 0 { Ok(()) } else { Err(Error::Interrupted) }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        if SIGNALS.recount(|count| count - 1) == 0
            && let signal @ 1.. = SIGNALS.received.load(SeqCst)
        {
            os::end_by_signal(signal);
        }
    }
}

impl Signals {
    fn catch() -> Self {
        let signals = Self { fatal: Arc::new(true.into()), ..Self::default() };
        os::catch_signals(&signals.received, &signals.fatal);
        signals
    }

    fn recount(&self, change: fn(usize) -> usize) -> usize {
        let mut count = self.postponements.lock().unwrap_or_else(PoisonError::into_inner);
        *count = change(*count);
        self.fatal.store(*count == 0, SeqCst);
        *count
    }
}
