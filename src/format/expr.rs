//! Arithmetic over any kind of leaf: names while a format is read, slots once it is compiled.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest, DivEuclid, RemEuclid, UnsignedAbs};

/// A number of 10^6 digits has fewer bits than this.
pub(super) const MAX_BITS: usize = 3_321_930;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr<L> {
    Number(IBig),
    Leaf(L),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    Negate,
    Absolute,
    Floor,
    Ceiling,
    /// 1 for a prime, else 0.
    IsPrime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    /// Exact as it is written, and rounded down once it is compiled.
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// 1 if both sides are equal, else 0.
    Equals,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
}

impl Relation {
    /// The relation that holds when the sides change places.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            Self::Equal | Self::Differs => self,
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Differs,
            Self::Differs => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        }
    }

    pub(super) fn rises(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    pub(super) fn is_order(self) -> bool {
        !matches!(self, Self::Equal | Self::Differs)
    }

    pub(super) fn is_strict(self) -> bool {
        matches!(self, Self::Less | Self::Greater)
    }

    pub(super) fn holds<T: Ord>(self, left: &T, right: &T) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Differs => left != right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }
}

impl<L> From<i64> for Expr<L> {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl<L: Clone + PartialEq> Expr<L> {
    pub(super) fn under(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    /// Small offsets are merged, so that `N-1+1` and `N` are the same expression.
    pub(super) fn with(self, operator: Binary, right: Self) -> Self {
        match (operator, right.small()) {
            (Binary::Add, Some(offset)) => self.plus(offset),
            (Binary::Subtract, Some(offset)) => self.plus(-offset),
            _ => Self::Binary(operator, Box::new(self), Box::new(right)),
        }
    }

    pub(crate) fn plus(self, more: i64) -> Self {
        if let Self::Number(number) = self {
            return Self::Number(number + more);
        }
        let (base, offset) = self.split();
        match offset + more {
            0 => base.clone(),
            sum => Self::Binary(Binary::Add, Box::new(base.clone()), Box::new(sum.into())),
        }
    }

    /// `N-1` as `N` and -1.
    pub(crate) fn split(&self) -> (&Self, i64) {
        match self {
            Self::Binary(Binary::Add, base, offset) => {
                offset.small().map_or((self, 0), |offset| (base, offset))
            }
            _ => (self, 0),
        }
    }

    /// Its value, if it is a number that can be added to others with no overflow.
    pub(crate) fn small(&self) -> Option<i64> {
        let Self::Number(number) = self else { return None };
        i32::try_from(number).ok().map(i64::from)
    }

    pub(crate) fn leaf(&self) -> Option<&L> {
        if let Self::Leaf(leaf) = self { Some(leaf) } else { None }
    }

    pub(super) fn leaves(&self) -> Vec<&L> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Leaf(leaf) => vec![leaf],
            Self::Unary(_, inner) => inner.leaves(),
            Self::Binary(_, left, right) => [left.leaves(), right.leaves()].concat(),
        }
    }

    pub(super) fn has(&self, wanted: &impl Fn(&L) -> bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Leaf(leaf) => wanted(leaf),
            Self::Unary(_, inner) => inner.has(wanted),
            Self::Binary(_, left, right) => left.has(wanted) || right.has(wanted),
        }
    }

    pub(super) fn try_map<M: Clone + PartialEq, E>(
        &self,
        replace: &mut impl FnMut(&L) -> Result<Expr<M>, E>,
    ) -> Result<Expr<M>, E> {
        Ok(match self {
            Self::Number(number) => Expr::Number(number.clone()),
            Self::Leaf(leaf) => replace(leaf)?,
            Self::Unary(operator, inner) => inner.try_map(replace)?.under(*operator),
            Self::Binary(operator, left, right) => {
                left.try_map(replace)?.with(*operator, right.try_map(replace)?)
            }
        })
    }

    pub(super) fn map(&self, mut replace: impl FnMut(&L) -> Self) -> Self {
        let Ok(mapped) = self.try_map::<L, std::convert::Infallible>(&mut |leaf| Ok(replace(leaf)));
        mapped
    }

    /// None if a leaf has no value, or the result is undefined or too large.
    pub(super) fn exact(&self, value: &impl Fn(&L) -> Option<IBig>) -> Option<IBig> {
        match self {
            Self::Number(number) => Some(number.clone()),
            Self::Leaf(leaf) => value(leaf),
            Self::Unary(operator, inner) => operator.apply(inner.exact(value)?),
            Self::Binary(operator, left, right) => {
                operator.apply(left.exact(value)?, right.exact(value)?)
            }
        }
    }
}

impl Unary {
    pub(super) fn apply(self, number: IBig) -> Option<IBig> {
        Some(match self {
            Self::Negate => -number,
            Self::Absolute => number.abs(),
            Self::Floor | Self::Ceiling => number,
            Self::IsPrime => is_prime(u64::try_from(number.max(IBig::ZERO)).ok()?).into(),
        })
    }
}

impl Binary {
    pub(super) fn apply(self, left: IBig, right: IBig) -> Option<IBig> {
        Some(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply if left.bit_len() + right.bit_len() > MAX_BITS + 1 => return None,
            Self::Multiply => left * right,
            Self::Divide | Self::Remainder if right.is_zero() => return None,
            Self::Divide if right < IBig::ZERO => (-left).div_euclid(-right),
            Self::Divide => left.div_euclid(right),
            Self::Remainder => left.rem_euclid(right).into(),
            Self::Power => power(&left, usize::try_from(right).ok()?)?,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Equals => (left == right).into(),
        })
    }
}

fn power(base: &IBig, exponent: usize) -> Option<IBig> {
    let whole_bits = base.unsigned_abs().bit_len().saturating_sub(1);
    (whole_bits.checked_mul(exponent)? <= MAX_BITS)
        .then(|| base.pow(exponent))
        .filter(|power| power.bit_len() <= MAX_BITS)
}

/// Miller and Rabin's test. The first twelve primes as bases make it exact below 2^64.
pub(super) fn is_prime(number: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if number < 2 || BASES.iter().any(|&base| number.is_multiple_of(base)) {
        return BASES.contains(&number);
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.iter().all(|&base| {
        let step =
            |power, bit: u32| times(times(power, power), [1, base][(odd >> bit & 1) as usize]);
        let first = (0..=odd.ilog2()).rev().fold(1, step);
        let squares = std::iter::successors(Some(first), |&power| Some(times(power, power)));
        first == 1 || squares.take(twos as usize).any(|power| power == number - 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_agree_with_trial_division() {
        for number in 0..3000_u64 {
            assert_eq!(is_prime(number), number > 1 && (2..number).all(|by| number % by != 0));
        }
        // 151 × 751 × 28351 passes for the bases 2, 3, 5 and 7.
        assert!(is_prime((1 << 61) - 1) && !is_prime(3_215_031_751));
    }
}
