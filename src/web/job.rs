//! Work in the background, and what it has to show so far.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::run::Cancel;

/// Held by whichever job runs programs, so that none slows another's down.
static TURN: Mutex<()> = Mutex::new(());

/// A value that is replaced now and then. No two values have one version.
#[derive(Default)]
pub(super) struct Latest<T>(Mutex<(u64, Arc<T>)>);

impl<T> Latest<T> {
    pub(super) fn set(&self, value: T) {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        *lock(&self.0) = (VERSIONS.fetch_add(1, Relaxed), value.into());
    }

    pub(super) fn get(&self) -> (u64, Arc<T>) {
        lock(&self.0).clone()
    }

    /// One that begins with the same, and is not told of what this one gets later.
    pub(super) fn fork(&self) -> Self {
        Self(Mutex::new(self.get()))
    }
}

/// Waits until no other job runs programs. None if this one is cancelled by then.
pub(super) fn turn(cancel: &Cancel) -> Option<MutexGuard<'static, ()>> {
    let turn = lock(&TURN);
    cancel.check().is_ok().then_some(turn)
}

/// A panic in one request must not take the others down.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
