//! Interval arithmetic, which tells what a formula can be while some of its values are not known.

use dashu_int::IBig;

use crate::format::expr::{Binary, Relation, Unary, is_prime};

/// An end of this size means that there is none. A number beyond it lies in an endless interval.
const INFINITY: i128 = 1 << 120;

/// Empty if `least` exceeds `most`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::format) struct Interval {
    pub least: i128,
    pub most: i128,
}

impl Interval {
    pub const ALL: Self = Self { least: -INFINITY, most: INFINITY };
    pub const EMPTY: Self = Self { least: INFINITY, most: -INFINITY };
    pub const NATURAL: Self = Self { least: 0, most: INFINITY };

    pub fn new(least: i128, most: i128) -> Self {
        Self {
            least: least.clamp(-INFINITY, INFINITY - 1),
            most: most.clamp(1 - INFINITY, INFINITY),
        }
    }

    pub fn point(value: impl Into<i128>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    pub fn around(number: &IBig) -> Self {
        Self::point(
            i128::try_from(number)
                .unwrap_or_else(|_| if *number < IBig::ZERO { i128::MIN } else { i128::MAX }),
        )
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn has_least(self) -> bool {
        self.least > -INFINITY
    }

    pub fn has_most(self) -> bool {
        self.most < INFINITY
    }

    pub fn value(self) -> Option<i128> {
        (self.least == self.most).then_some(self.least)
    }

    /// Its ends, moved into 64 bits.
    pub fn ends(self) -> (i64, i64) {
        let narrow = |end: i128| end.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        (narrow(self.least), narrow(self.most))
    }

    pub fn meet(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn hull(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { least: self.least.min(other.least), most: self.most.max(other.most) },
        }
    }

    /// What can stand in `relation` to some value of this interval.
    pub fn allows(self, relation: Relation) -> Self {
        let gap = Self::point(relation.is_strict());
        match relation {
            Relation::Less | Relation::AtMost => Self { most: self.minus(gap).most, ..Self::ALL },
            Relation::Greater | Relation::AtLeast => {
                Self { least: self.plus(gap).least, ..Self::ALL }
            }
            Relation::Equal => self,
            Relation::Differs => Self::ALL,
        }
    }

    /// None if it depends on the values.
    pub fn compare(self, relation: Relation, other: Self) -> Option<bool> {
        match relation {
            Relation::Equal | Relation::Differs if self.meet(other).is_empty() => {
                Some(relation == Relation::Differs)
            }
            Relation::Equal | Relation::Differs => {
                self.value().and(other.value()).map(|_| relation == Relation::Equal)
            }
            _ => {
                let at_worst = relation.holds(&self.most, &other.least);
                (at_worst == relation.holds(&self.least, &other.most)).then_some(at_worst)
            }
        }
    }

    pub fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(
            if self.has_least() && other.has_least() {
                self.least + other.least
            } else {
                -INFINITY
            },
            if self.has_most() && other.has_most() { self.most + other.most } else { INFINITY },
        )
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(other.negated())
    }

    pub fn times(self, other: Self) -> Self {
        self.corners(other, i128::saturating_mul)
    }

    fn corners(self, other: Self, apply: impl Fn(i128, i128) -> i128) -> Self {
        let [a, b] =
            [self.least, self.most].map(|end| [apply(end, other.least), apply(end, other.most)]);
        Self::new(a[0].min(a[1]).min(b[0]).min(b[1]), a[0].max(a[1]).max(b[0]).max(b[1]))
    }

    pub fn under(self, operator: Unary) -> Self {
        match operator {
            Unary::Negate => self.negated(),
            Unary::Absolute => self.meet(Self::NATURAL).hull(self.negated().meet(Self::NATURAL)),
            Unary::Floor | Unary::Ceiling => self,
            Unary::IsPrime => match self.value().map(|value| u64::try_from(value.max(0))) {
                Some(Ok(number)) => Self::point(is_prime(number)),
                _ => Self::new(0, 1),
            },
        }
    }

    pub fn with(self, operator: Binary, other: Self) -> Self {
        match operator {
            Binary::Add => self.plus(other),
            Binary::Subtract => self.minus(other),
            Binary::Multiply => self.times(other),
            Binary::Divide if other.least > 0 => self.corners(other, |dividend, divisor| {
                if dividend.abs() == INFINITY { dividend } else { dividend.div_euclid(divisor) }
            }),
            Binary::Divide => Self::ALL,
            Binary::Remainder => self.remainder(other),
            Binary::Power => self.power(other),
            Binary::Min => Self::new(self.least.min(other.least), self.most.min(other.most)),
            Binary::Max => Self::new(self.least.max(other.least), self.most.max(other.most)),
            Binary::Equals => {
                self.compare(Relation::Equal, other).map_or(Self::new(0, 1), Self::point)
            }
        }
    }

    fn remainder(self, divisor: Self) -> Self {
        match divisor.value().filter(|&by| by > 0 && self.has_least() && self.has_most()) {
            Some(by) if self.least.div_euclid(by) == self.most.div_euclid(by) => {
                Self::new(self.least.rem_euclid(by), self.most.rem_euclid(by))
            }
            _ if divisor.least > 0 => Self::new(0, divisor.minus(Self::point(1)).most),
            _ => Self::NATURAL,
        }
    }

    fn power(self, exponent: Self) -> Self {
        if exponent.least < 0 {
            return Self::ALL;
        }
        let size = self
            .under(Unary::Absolute)
            .corners(exponent, |base, exponent| base.saturating_pow(exponent.min(128) as u32));
        let is_even = exponent.value().is_some_and(|exponent| exponent % 2 == 0);
        if self.least >= 0 || is_even { size } else { size.hull(size.negated()) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn number() -> impl Strategy<Value = IBig> {
        (-4..=4_i32, prop::sample::select(vec![0, 0, 0, 60, 119, 120, 130]), -2..=2_i32)
            .prop_map(|(small, shift, offset)| (IBig::from(small) << shift) + offset)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn an_interval_holds_the_exact_result(numbers in prop::array::uniform4(number())) {
            use Binary::*;
            let [left, right, a, b] = numbers;
            let around = |one, other| Interval::around(one).hull(Interval::around(other));
            for operator in [Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, Equals] {
                if let Some(exact) = operator.apply(left.clone(), right.clone()) {
                    let range = around(&left, &a).with(operator, around(&right, &b));
                    prop_assert!(!range.has_least() || exact >= range.least.into(), "{operator:?}");
                    prop_assert!(!range.has_most() || exact <= range.most.into(), "{operator:?}");
                }
            }
        }
    }
}
