//! Exact arithmetic on fractions of formulas, which computes what is constant.

use super::Loose;
use super::{Compiler, Result};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr, MAX_BITS, Unary};
use dashu_int::IBig;
use dashu_int::ops::BitTest;

/// All the large constants of a format together, so that computing them stays quick.
const MAX_TOTAL_BITS: usize = 8 * MAX_BITS;

const MAX_LEAVES: usize = 256;

pub(super) struct Fraction(pub Loose, pub Loose);

impl Fraction {
    pub(super) fn whole(number: Loose) -> Self {
        Self(number, 1.into())
    }
}

impl Compiler<'_> {
    pub(super) fn combine(
        &mut self,
        operator: Binary,
        Fraction(a, b): Fraction,
        Fraction(c, d): Fraction,
    ) -> Result<Fraction> {
        let is_whole = d == 1.into();
        let (top, bottom) = match operator {
            Binary::Multiply => (self.apply(operator, a, c)?, self.apply(operator, b, d)?),
            Binary::Divide => {
                (self.apply(Binary::Multiply, a, d)?, self.apply(Binary::Multiply, b, c)?)
            }
            Binary::Power if !is_whole => return Err(Defect::CannotRelate),
            Binary::Power => match c.small().filter(|&exponent| exponent < 0) {
                Some(exponent) => (
                    self.apply(operator, b, (-exponent).into())?,
                    self.apply(operator, a, (-exponent).into())?,
                ),
                None => (self.apply(operator, a, c.clone())?, self.apply(operator, b, c)?),
            },
            Binary::Min | Binary::Max | Binary::Remainder
                if !is_positive(&b) || !is_positive(&d) =>
            {
                return Err(Defect::CannotRelate);
            }
            _ if b == d => (self.apply(operator, a, c)?, b),
            _ => {
                let (a, c) = (
                    self.apply(Binary::Multiply, a, d.clone())?,
                    self.apply(Binary::Multiply, c, b.clone())?,
                );
                (self.apply(operator, a, c)?, self.apply(Binary::Multiply, b, d)?)
            }
        };
        match (&top, &bottom) {
            (_, Expr::Number(bottom)) if bottom.is_zero() => Err(Defect::NumberTooLarge),
            (Expr::Number(top), Expr::Number(bottom)) if (top % bottom).is_zero() => {
                Ok(Fraction::whole(Expr::Number(top / bottom)))
            }
            _ => Ok(Fraction(top, bottom)),
        }
    }

    pub(super) fn round(
        &mut self,
        Fraction(top, bottom): Fraction,
        rounding: Unary,
    ) -> Result<Loose> {
        if rounding == Unary::Floor || bottom == 1.into() {
            return self.apply(Binary::Divide, top, bottom);
        }
        let negated = self.apply(Binary::Subtract, 0.into(), top)?;
        let quotient = self.apply(Binary::Divide, negated, bottom)?;
        self.apply(Binary::Subtract, 0.into(), quotient)
    }

    /// Computes what is constant.
    pub(super) fn apply(&mut self, operator: Binary, left: Loose, right: Loose) -> Result<Loose> {
        Ok(match (operator, left, right) {
            (Binary::Multiply | Binary::Divide | Binary::Power, left, right)
                if right == 1.into() =>
            {
                left
            }
            (Binary::Multiply, left, right) if left == 1.into() => right,
            (Binary::Power, left, _) if left == 1.into() => left,
            (_, Expr::Number(left), Expr::Number(right)) => {
                let number = operator.apply(left, right).filter(|_| self.bits <= MAX_TOTAL_BITS);
                let number = number.ok_or(Defect::NumberTooLarge)?;
                self.bits += number.bit_len().saturating_sub(128);
                Expr::Number(number)
            }
            (_, left, right) if left.leaves().len() + right.leaves().len() > MAX_LEAVES => {
                return Err(Defect::TooComplex);
            }
            (Binary::Add, left, right) if left.small().is_some() => right.with(operator, left),
            (_, left, right) => left.with(operator, right),
        })
    }
}

pub(super) fn is_positive(formula: &Loose) -> bool {
    matches!(formula, Expr::Number(number) if *number > IBig::ZERO)
}
