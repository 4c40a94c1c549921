//! Running numbered tasks on every core, with the same result as on one.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::clock::Deadline;
use super::error::Result;

/// Gives the results in order, up to the first that `is_last`. Tasks are handed out in order, and
/// only later ones are called off, so the threads' interleaving does not show. Past the `deadline`
/// none but the first task begins.
pub(super) fn sweep<T: Send>(
    numbers: Range<u64>,
    jobs: usize,
    deadline: Deadline,
    task: impl Fn(u64) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicU64::new(numbers.start), AtomicU64::new(numbers.end));
    let results = Mutex::new(Vec::new());
    let work = || {
        let is_cut = |next| next != numbers.start && next < end.load(Relaxed) && deadline.cuts();
        while !is_cut(next.load(Relaxed)) {
            let number = next.fetch_add(1, Relaxed);
            if number >= end.load(Relaxed) {
                return;
            }
            let result = task(number);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(number + 1, Relaxed);
            }
            results.lock().expect("pushing does not panic").push((number, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..numbers.end.saturating_sub(numbers.start).min(jobs as u64) {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let mut results = results.into_inner().expect("pushing does not panic");
    results.retain(|(number, _)| *number < end.load(Relaxed));
    results.sort_by_key(|(number, _)| *number);
    results.into_iter().map(|(_, result)| result).collect()
}
