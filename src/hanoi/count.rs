//! Counting the moves. The answer has about a bit for each layer, so adding the layers one by one
//! is quadratic. Halving the tower instead leaves one big product at each join.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use super::rule::{self, Reason};
use super::{Layer, Tower, words};
use crate::error::{Error, ErrorKind, Result};
use crate::input::words::mismatch;

/// A number of moves, of any size. It is written and parsed in decimal.
///
/// ```
/// use whywa::hanoi::Count;
///
/// let googol: Count = format!("1{}", "0".repeat(100)).parse()?;
/// assert!(googol > Count::from(u128::MAX));
/// # Ok::<(), whywa::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// The count, if it fits 128 bits.
    ///
    /// ```
    /// assert_eq!(whywa::hanoi::Count::from(9).to_u128(), Some(9));
    /// ```
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = Some(text).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()));
        digits.and_then(|digits| digits.parse().ok()).map(Self).ok_or_else(|| {
            Error::new(ErrorKind::Syntax, mismatch(words::move_count(), format!("{text:?}")))
        })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub(crate) fn fewest_moves(tower: &Tower) -> Count {
    let reasons = rule::reasons(tower);
    let top_layer_saving = reasons[0].passes() - 1;
    Count(Slice::of(tower.layers(), &reasons).settle - top_layer_saving)
}

/// What some neighbouring layers cost on their own.
struct Slice {
    /// The moves that shift them all to another rod, in any order.
    shift: UBig,
    /// The moves that settle them.
    settle: UBig,
    /// How often settling them would shift whatever stood on top.
    shifts_above: UBig,
}

impl Slice {
    /// This many layers of under 2^60 disks each keep every sum within 128 bits.
    const SMALL: usize = 64;

    fn of(layers: &[Layer], reasons: &[Reason]) -> Self {
        if layers.len() <= Self::SMALL {
            return Self::small(layers, reasons);
        }
        let half = layers.len() / 2;
        let upper = Self::of(&layers[..half], &reasons[..half]);
        let lower = Self::of(&layers[half..], &reasons[half..]);
        // Each layer in between doubles how often the ones above it are shifted.
        Self {
            settle: upper.settle + lower.settle + &lower.shifts_above * &upper.shift,
            shift: (upper.shift << (layers.len() - half)) + lower.shift,
            shifts_above: upper.shifts_above + (lower.shifts_above << half),
        }
    }

    fn small(layers: &[Layer], reasons: &[Reason]) -> Self {
        let (mut shift, mut settle, mut shifts_above) = (0u128, 0u128, 0u128);
        for (depth, (layer, reason)) in layers.iter().zip(reasons).enumerate() {
            let (disks, passes) = (u128::from(layer.disks), u128::from(reason.passes()));
            settle += passes * (shift + disks);
            shift = 2 * shift + disks;
            shifts_above += passes << depth;
        }
        Self { shift: shift.into(), settle: settle.into(), shifts_above: shifts_above.into() }
    }
}
