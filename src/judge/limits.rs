//! Limits on a run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// As judges count it.
pub(super) const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// CPU time, over all threads and children.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    pub(super) const OUTPUT: u64 = 4 * MEGABYTE;
    pub(super) const ERROR_OUTPUT: u64 = 64 * MEGABYTE;

    pub(crate) const fn new(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes * MEGABYTE }
    }

    pub(crate) fn megabytes(self) -> u64 {
        self.memory / MEGABYTE
    }

    /// Each limit as `factor × limit + extra`, in seconds and in megabytes.
    pub(super) fn stretched(self, time: (u32, u64), memory: (u64, u64)) -> Self {
        let extra = Self::new(time.1, memory.1);
        Self {
            time: self.time * time.0 + extra.time,
            memory: self.memory * memory.0 + extra.memory,
        }
    }

    /// A run that breaks these will break the real limits again, whatever the noise.
    pub(super) fn with_margin(self) -> Self {
        Self { time: self.time * 2, memory: self.memory * 3 / 2 }
    }

    /// Whether a run that is still under the CPU limit has waited for too long. A busy machine
    /// slows a working solution down, but still gives it a share; a sleeping one takes none.
    pub(super) fn stalled(self, elapsed: Duration, cpu_time: Duration) -> bool {
        let patience = self.time * 2 + Duration::from_secs(1);
        elapsed > patience && (cpu_time < elapsed / 20 || elapsed > patience * 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_starved_run_gets_more_time_than_a_sleeping_one() {
        let stalled = |elapsed, cpu| {
            Limits::new(1, 128).stalled(Duration::from_secs(elapsed), Duration::from_millis(cpu))
        };
        assert!(!stalled(2, 0));
        assert!(stalled(4, 10));
        assert!(!stalled(4, 400));
        assert!(stalled(13, 900));
    }
}
