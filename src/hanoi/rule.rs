//! The rule for one pass or two.

use super::{Colour, Layer, Tower};

/// Why a layer takes as many passes as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    AnyOrder,
    OnePassFits,
    /// The first exception: the colour asks for a second pass, but one disk has no order.
    SingleDisk,
    OnePassMisfits,
}

impl Reason {
    fn of(layer: Layer, upside_down: bool) -> Self {
        match (layer.colour, upside_down) {
            (Colour::Green, _) => Self::AnyOrder,
            (Colour::Red, false) | (Colour::Blue, true) => Self::OnePassFits,
            _ if layer.disks == 1 => Self::SingleDisk,
            _ => Self::OnePassMisfits,
        }
    }

    pub(crate) fn passes(self) -> u8 {
        if self == Self::OnePassMisfits { 2 } else { 1 }
    }
}

/// Each layer's reason, smallest layer first.
pub(crate) fn reasons(tower: &Tower) -> Vec<Reason> {
    let mut reasons = vec![Reason::AnyOrder; tower.layers().len()];
    let mut upside_down = false;
    for (reason, &layer) in reasons.iter_mut().zip(tower.layers()).rev() {
        *reason = Reason::of(layer, upside_down);
        upside_down = reason.passes() == 1;
    }
    reasons
}
