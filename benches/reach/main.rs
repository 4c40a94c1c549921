//! How much whywa finds and explains in a model-written corpus of wrong solutions. Needs `g++`,
//! Python and Java.
//!
//! `cargo bench -- reach` runs it all. A further word `quick` leaves out `--fix`, and any other
//! picks the solutions whose names hold it.

mod corpus;
mod table;
mod trial;

use std::sync::Mutex;
use std::thread;

fn main() {
    let mut words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let mut take = |word: &str| words.extract_if(.., |own| own == word).count() > 0;
    let (is_named, with_fix) = (take("reach"), !take("quick"));
    if !is_named {
        return;
    }
    let mut faults = corpus::faults();
    faults.retain(|fault| words.iter().all(|word| fault.name().contains(word)));

    // Each solution has one core, so that the figures do not follow how many there are.
    let waiting = Mutex::new(faults.iter());
    let next = || waiting.lock().unwrap().next();
    let work = || Vec::from_iter(std::iter::from_fn(next).map(|it| (it, trial::run(it, with_fix))));
    let mut outcomes = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().unwrap()))
    });
    outcomes.sort_by_key(|(fault, _)| fault.name());
    table::print(&outcomes, with_fix);
}
