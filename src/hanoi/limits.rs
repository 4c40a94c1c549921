//! Every limit on a tower.

use super::words;
use crate::error::{Error, ErrorKind, Result};
use crate::input::Bound;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub layers: Bound,
    pub layer_size: Bound,
    pub disks: u128,
}

/// For a tower whose moves are only counted.
pub(crate) const COUNTED: Limits = Limits {
    layers: Bound { name: words::layer_count, least: 1, most: 1_000_000 },
    layer_size: Bound { name: words::layer_size, least: 1, most: 10u64.pow(18) },
    disks: u128::MAX,
};

/// For a tower whose disks are followed one by one.
pub(crate) const PLAYED: Limits = Limits { disks: 1_000, ..COUNTED };

pub(crate) const CONTEST: Limits =
    Limits { layers: COUNTED.layers.up_to(25), disks: 50, ..COUNTED };

impl Limits {
    pub(crate) fn check_disks(&self, disks: u128) -> Result<()> {
        if disks <= self.disks {
            return Ok(());
        }
        Err(Error::new(ErrorKind::OutOfRange, words::too_many_disks(self.disks, disks)))
    }
}
