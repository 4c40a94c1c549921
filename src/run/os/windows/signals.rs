//! Ctrl-C, Ctrl-Break, and the closing of the console.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FALSE, STATUS_CONTROL_C_EXIT, TRUE};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

static FLAGS: OnceLock<(Arc<AtomicUsize>, Arc<AtomicBool>)> = OnceLock::new();

/// From now on each of them sets `received`, and ends the process only once `fatal` is set.
#[expect(unsafe_code, reason = "the standard library cannot catch them")]
pub(in crate::run) fn catch_signals(received: &Arc<AtomicUsize>, fatal: &Arc<AtomicBool>) {
    FLAGS.get_or_init(|| (Arc::clone(received), Arc::clone(fatal)));
    // SAFETY: the handler is a plain function, which may run on any thread.
    unsafe { SetConsoleCtrlHandler(Some(hold_back), TRUE) };
}

/// It runs on a thread of its own, and the system ends the process when it returns.
extern "system" fn hold_back(_event: u32) -> BOOL {
    if let Some((received, fatal)) = FLAGS.get() {
        received.store(1, SeqCst);
        while !fatal.load(SeqCst) {
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    FALSE
}

pub(in crate::run) fn end_by_signal(_signal: usize) {
    std::process::exit(STATUS_CONTROL_C_EXIT);
}
