//! The ways to draw one number from a range.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::{below, between, one_in};
use crate::choices::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// At most this far from the value that is nearest to 0.
    Near(u32),
    /// At most this far below the top.
    Top(u32),
    /// At most this far above the bottom.
    Bottom(u32),
    Even,
    /// Each number of binary digits as likely.
    AnyScale,
    /// At or next to an end of the range, or 0.
    Edge,
    /// At or next to an earlier value, or the sum, difference or product of two.
    Echo,
    /// At or next to a perfect power, or a product of small primes.
    Power,
    /// Made of two or three different decimal digits.
    Digits,
    /// The top, divided by this.
    Fraction(u32),
    /// The square root of the top, which balances two factors.
    Root,
    /// Another style for each value.
    Mixed,
}

const MIXED: [Style; 8] = [
    Style::Near(2),
    Style::Near(10),
    Style::Even,
    Style::AnyScale,
    Style::Edge,
    Style::Edge,
    Style::Echo,
    Style::Power,
];

impl Style {
    /// `earlier` gives one of the values so far.
    pub(super) fn draw(
        self,
        rng: &mut Rng,
        (least, most): (i64, i64),
        earlier: &impl Fn(&mut Rng) -> Option<i64>,
    ) -> i64 {
        let simplest = 0.clamp(least, most);
        let size = least.unsigned_abs().max(most.unsigned_abs()).min(i64::MAX as u64);
        let wish = match self {
            Self::Near(reach) => Some(between(
                rng,
                simplest.saturating_sub(reach.into()).max(least),
                simplest.saturating_add(reach.into()).min(most),
            )),
            Self::Top(reach) => {
                Some(between(rng, most.saturating_sub(reach.into()).max(least), most))
            }
            Self::Bottom(reach) => {
                Some(between(rng, least, least.saturating_add(reach.into()).min(most)))
            }
            Self::Even => Some(between(rng, least, most)),
            Self::AnyScale => {
                let distance = rng.any_scale(
                    1,
                    most.abs_diff(simplest).max(least.abs_diff(simplest)).clamp(1, 1 << 62),
                ) as i64;
                simplest.checked_add(signed(rng, distance - 1, least, most))
            }
            Self::Edge => {
                let (end, step) =
                    rng.pick(&[(least, 1), (most, -1), (most, -1), (simplest, 1), (simplest, -1)]);
                end.checked_add(step * rng.pick(&[0, 0, 0, 1]))
            }
            Self::Echo => echo(rng, earlier),
            Self::Power => power(rng, size).and_then(|power| {
                signed(rng, power, least, most).checked_add(rng.pick(&[-1, 0, 0, 1]))
            }),
            Self::Digits => digits(rng, size).map(|number| signed(rng, number, least, most)),
            Self::Fraction(divisor) => Some((most / i64::from(divisor)).max(least)),
            Self::Root => Some(most.max(0).isqrt().max(least)),
            Self::Mixed => Some(rng.pick(&MIXED).draw(rng, (least, most), earlier)),
        };
        let instead =
            if matches!(self, Self::Echo | Self::Edge) { Self::Near(10) } else { Self::Even };
        wish.filter(|wish| (least..=most).contains(wish))
            .unwrap_or_else(|| instead.draw(rng, (least, most), earlier))
    }

    /// The same, past 64 bits.
    pub(super) fn draw_big(
        self,
        rng: &mut Rng,
        least: &IBig,
        most: &IBig,
        earlier: &impl Fn(&mut Rng) -> Option<i64>,
    ) -> IBig {
        let simplest = IBig::ZERO.clamp(least.clone(), most.clone());
        let width = (most - least).unsigned_abs().bit_len();
        let small = |rng: &mut Rng, reach: u32| between(rng, 0, reach.into());
        // A brute force has to answer these, so a long number is mostly short for its range.
        let some_bits = |rng: &mut Rng| rng.any_scale(1, width.clamp(1, 400) as u64) as usize;
        match self {
            Self::Top(reach) => most - small(rng, reach),
            Self::Bottom(reach) => least + small(rng, reach),
            Self::Fraction(divisor) => most / divisor,
            Self::Edge => rng.pick(&[least, most, &simplest]) + between(rng, -1, 1),
            Self::Even if width <= 400 || one_in(rng, 4) => {
                least + random_bits(rng, width + 64) % (most - least + 1)
            }
            Self::Even | Self::AnyScale => {
                let bits = some_bits(rng);
                simplest
                    + random_bits(rng, bits)
                        * if *least < IBig::ZERO && one_in(rng, 2) { -1 } else { 1 }
            }
            Self::Power if one_in(rng, 2) => {
                let (base, bits) = rng.pick(&[(2, 1), (10, 3)]);
                IBig::from(base).pow(below(rng, width.min(400) / bits + 1)) + between(rng, -1, 1)
            }
            Self::Mixed => rng.pick(&MIXED).draw_big(rng, least, most, earlier),
            _ => {
                let narrow = |end: &IBig| {
                    i64::try_from(end).unwrap_or(if *end < IBig::ZERO {
                        i64::MIN
                    } else {
                        i64::MAX
                    })
                };
                let base = if i64::try_from(&simplest).is_ok() { IBig::ZERO } else { simplest };
                &base + self.draw(rng, (narrow(&(least - &base)), narrow(&(most - &base))), earlier)
            }
        }
    }
}

fn signed(rng: &mut Rng, size: i64, least: i64, most: i64) -> i64 {
    if least < 0 && (most <= 0 || one_in(rng, 2)) { -size } else { size }
}

fn echo(rng: &mut Rng, earlier: &impl Fn(&mut Rng) -> Option<i64>) -> Option<i64> {
    let (one, other) = (earlier(rng)?, earlier(rng)?);
    let combined = match below(rng, 10) {
        0 | 1 => one.checked_add(other),
        2 => one.checked_sub(other),
        3 => one.checked_mul(other),
        4 => one.checked_mul(between(rng, -1, 5)),
        _ => Some(one),
    };
    combined?.checked_add(rng.pick(&[-1, 0, 0, 0, 1]))
}

fn power(rng: &mut Rng, size: u64) -> Option<i64> {
    let limit = if one_in(rng, 2) { size.max(2) } else { rng.any_scale(2, size.clamp(2, 1 << 62)) };
    let power = match below(rng, 6) {
        0 | 1 => {
            1 << rng
                .between(0, limit.ilog2().into())
                .max(u64::from(limit.ilog2()) * rng.between(0, 1))
        }
        2 => 10_u64.pow(limit.ilog10()),
        3 => rng.between(1, limit.isqrt()).pow(2),
        4 => {
            let base = rng.any_scale(2, (1 << limit.ilog2().div_ceil(3)).max(2));
            base.pow(limit.ilog(base))
        }
        _ => std::iter::successors(Some(1_u64), |product| {
            product.checked_mul(rng.pick(&[2, 2, 3, 3, 5, 7, 11, 13]))
        })
        .take_while(|&product| product <= limit)
        .last()?,
    };
    i64::try_from(power).ok()
}

fn digits(rng: &mut Rng, size: u64) -> Option<i64> {
    let choices = [rng.pick(&[0, 1, 9]), between(rng, 0, 9), between(rng, 0, 9)];
    let (length, kinds) = (1 + below(rng, size.max(1).ilog10() as usize + 1), 1 + below(rng, 3));
    (0..length).try_fold(0_i64, |number, _| {
        number.checked_mul(10)?.checked_add(choices[below(rng, kinds)])
    })
}

fn random_bits(rng: &mut Rng, count: usize) -> IBig {
    let bytes: Vec<u8> = (0..count.div_ceil(64)).flat_map(|_| rng.bits().to_le_bytes()).collect();
    (dashu_int::UBig::from_le_bytes(&bytes) >> (8 * bytes.len() - count)).into()
}
