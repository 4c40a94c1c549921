//! When to stop waiting for a run that is still under its CPU limit.

use std::time::Duration;

/// A run that gets less than this part of a core is too starved to wait for.
const LEAST_SHARE: u32 = 50;
const LONGEST_STARVATION: Duration = Duration::from_secs(20);

/// A run's time on the clock. Only sleep is its own doing: a busy machine keeps it runnable.
#[derive(Default)]
pub(super) struct Stopwatch {
    asleep: Duration,
    runnable: Duration,
}

impl Stopwatch {
    pub(super) fn note(&mut self, interval: Duration, runnable: bool) {
        *(if runnable { &mut self.runnable } else { &mut self.asleep }) += interval;
    }

    pub(super) fn is_stalled(&self, time_limit: Duration) -> bool {
        self.asleep > time_limit * 2 + Duration::from_secs(1)
    }

    pub(super) fn is_starved(&self, cpu_time: Duration) -> bool {
        self.runnable > LONGEST_STARVATION.max(cpu_time * LEAST_SHARE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(asleep: u64, runnable: u64) -> Stopwatch {
        let mut stopwatch = Stopwatch::default();
        stopwatch.note(Duration::from_secs(asleep), false);
        stopwatch.note(Duration::from_secs(runnable), true);
        stopwatch
    }

    #[test]
    fn only_sleep_stalls_a_run() {
        let limit = Duration::from_secs(1);
        assert!(!after(2, 0).is_stalled(limit) && !after(2, 1000).is_stalled(limit));
        assert!(after(4, 0).is_stalled(limit));
    }

    #[test]
    fn a_run_is_starved_only_after_long_and_with_a_tiny_share() {
        let starved = |runnable, cpu| after(0, runnable).is_starved(Duration::from_millis(cpu));
        assert!(!starved(10, 0) && !starved(30, 900));
        assert!(starved(30, 450));
    }
}
