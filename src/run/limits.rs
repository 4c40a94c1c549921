//! What a run may use, and what it did use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// As judges count it.
pub(crate) const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// CPU time, over all threads and children.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    pub(crate) const OUTPUT: u64 = 4 * MEGABYTE;
    pub(crate) const ERROR_OUTPUT: u64 = 64 * MEGABYTE;

    pub(crate) const fn new(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes * MEGABYTE }
    }

    pub(crate) fn megabytes(self) -> u64 {
        self.memory / MEGABYTE
    }

    pub(crate) fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    pub(crate) fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// A run that breaks these will break the real limits again, whatever the noise.
    pub(crate) fn with_margin(self) -> Self {
        Self { time: self.time * 2, memory: self.memory * 3 / 2 }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
