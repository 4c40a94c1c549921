//! The ways to draw one number from a range.

use std::collections::HashMap;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::{Choice, Rng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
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
    /// The part of a range that it mostly keeps to, widened by `spare`.
    pub(crate) fn part(self, (least, most): (i64, i64), spare: u64) -> (i64, i64) {
        let (centre, reach) = match self {
            Self::Near(reach) => (0.clamp(least, most), reach),
            Self::Top(reach) => (most, reach),
            Self::Bottom(reach) => (least, reach),
            Self::Echo | Self::AnyScale => (0.clamp(least, most), 10),
            _ => return (least, most),
        };
        let reach = spare.saturating_add(reach.into());
        (
            centre.saturating_sub_unsigned(reach).max(least),
            centre.saturating_add_unsigned(reach).min(most),
        )
    }

    /// `earlier` gives one of the values so far.
    pub(crate) fn draw(
        self,
        rng: &mut Rng,
        (least, most): (i64, i64),
        earlier: &impl Fn(&mut Rng) -> Option<i64>,
    ) -> i64 {
        let simplest = 0.clamp(least, most);
        let size = least.unsigned_abs().max(most.unsigned_abs()).min(i64::MAX as u64);
        let wish = match self {
            Self::Near(_) | Self::Top(_) | Self::Bottom(_) | Self::Even => {
                let (least, most) = self.part((least, most), 0);
                Some(rng.within(least, most))
            }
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
    pub(crate) fn draw_big(
        self,
        rng: &mut Rng,
        least: &IBig,
        most: &IBig,
        earlier: &impl Fn(&mut Rng) -> Option<i64>,
    ) -> IBig {
        let simplest = IBig::ZERO.clamp(least.clone(), most.clone());
        let width = (most - least).unsigned_abs().bit_len();
        let small = |rng: &mut Rng, reach: u32| rng.within(0, reach.into());
        // A brute force has to answer these, so a long number is mostly short for its range.
        let some_bits = |rng: &mut Rng| rng.any_scale(1, width.clamp(1, 400) as u64) as usize;
        match self {
            Self::Top(reach) => most - small(rng, reach),
            Self::Bottom(reach) => least + small(rng, reach),
            Self::Fraction(divisor) => most / divisor,
            Self::Edge => rng.pick(&[least, most, &simplest]) + rng.within(-1, 1),
            Self::Even if width <= 400 || rng.one_in(4) => {
                least + random_bits(rng, width + 64) % (most - least + 1)
            }
            Self::Even | Self::AnyScale => {
                let bits = some_bits(rng);
                simplest
                    + random_bits(rng, bits)
                        * if *least < IBig::ZERO && rng.one_in(2) { -1 } else { 1 }
            }
            Self::Power if rng.one_in(2) => {
                let (base, bits) = rng.pick(&[(2, 1), (10, 3)]);
                IBig::from(base).pow(rng.index(width.min(400) / bits + 1)) + rng.within(-1, 1)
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

/// A program's choices with other values: each site keeps one style, and most styles are small.
///
/// A value follows from the seed, its bounds and its place among those of its site. So what a replay
/// drew can be styled again, and changes only from where its bounds or its counts have.
pub(crate) fn styled(choices: &[Choice], seed: u64) -> Vec<Choice> {
    use Style::*;
    let common = Rng::new(seed).pick(&[Some(Near(3)), Some(Near(10)), None, None]);
    let start = |&Choice { site, least, most, .. }: &Choice| {
        let mut rng = Rng::new(seed ^ u64::from(site) << 32);
        let is_bits =
            least == 0 && most >= u32::MAX.into() && most.count_ones() == most.ilog2() + 1;
        let may_count = least >= 0 && most <= 1_000_000;
        let style = match common {
            // These are a fraction or a shuffle's keys, and no value of the input.
            _ if is_bits => Even,
            Some(style) => style,
            None if may_count && !rng.one_in(8) => rng.pick(&[Near(3), Near(10)]),
            None => rng.pick(&[Near(3), Near(10), Near(30), AnyScale, Even, Edge]),
        };
        (style, rng)
    };
    let mut sites = HashMap::new();
    let restyle = |choice: &Choice| {
        let (style, rng) = sites.entry(choice.site).or_insert_with(|| start(choice));
        Choice { value: style.draw(rng, (choice.least, choice.most), &|_| None), ..*choice }
    };
    choices.iter().map(restyle).collect()
}

fn signed(rng: &mut Rng, size: i64, least: i64, most: i64) -> i64 {
    if least < 0 && (most <= 0 || rng.one_in(2)) { -size } else { size }
}

fn echo(rng: &mut Rng, earlier: &impl Fn(&mut Rng) -> Option<i64>) -> Option<i64> {
    let (one, other) = (earlier(rng)?, earlier(rng)?);
    let combined = match rng.index(10) {
        0 | 1 => one.checked_add(other),
        2 => one.checked_sub(other),
        3 => one.checked_mul(other),
        4 => one.checked_mul(rng.within(-1, 5)),
        _ => Some(one),
    };
    combined?.checked_add(rng.pick(&[-1, 0, 0, 0, 1]))
}

fn power(rng: &mut Rng, size: u64) -> Option<i64> {
    let limit = if rng.one_in(2) { size.max(2) } else { rng.any_scale(2, size.clamp(2, 1 << 62)) };
    let power = match rng.index(6) {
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
    let choices = [rng.pick(&[0, 1, 9]), rng.within(0, 9), rng.within(0, 9)];
    let (length, kinds) = (1 + rng.index(size.max(1).ilog10() as usize + 1), 1 + rng.index(3));
    (0..length)
        .try_fold(0_i64, |number, _| number.checked_mul(10)?.checked_add(choices[rng.index(kinds)]))
}

fn random_bits(rng: &mut Rng, count: usize) -> IBig {
    let bytes: Vec<u8> = (0..count.div_ceil(64)).flat_map(|_| rng.bits().to_le_bytes()).collect();
    (dashu_int::UBig::from_le_bytes(&bytes) >> (8 * bytes.len() - count)).into()
}
