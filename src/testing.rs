//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3101), failure_persistence: None, ..Config::default() }
}
