//! From terms with names to integer formulas over variables.
//!
//! Division and decimals are exact: a term becomes a fraction, and a comparison is multiplied out.

use super::fractions::{Fraction, is_positive};
use super::{Loose, Reference};

use super::clues::{as_integer, as_word};
use super::names::Reading;
use super::{Compiler, Result};
use crate::format::error::Defect;
use crate::format::expr::{Binary, Expr, Relation, Unary};
use crate::format::model::Datum;
use crate::format::syntax::{Atom, Name, Term};

impl Compiler<'_> {
    /// Both sides as integers, and the relation between those.
    pub(super) fn comparison(
        &mut self,
        left: &Term,
        relation: Relation,
        right: &Term,
        reading: &Reading,
    ) -> Result<(Loose, Relation, Loose)> {
        if let Some((left, right)) = self.word_comparison(left, relation, right, reading, false)? {
            return Ok((left, relation, right));
        }
        let (left, right) = (self.fraction(left, reading)?, self.fraction(right, reading)?);
        // A variable that stands alone on its side stays so, which makes the other side its bound.
        let stays = |side: &Fraction| (is_positive(&side.1), side.0.split().0.leaf().is_some());
        let (own, relation, other) = if stays(&right) > stays(&left) {
            (right, relation.mirrored(), left)
        } else {
            (left, relation, right)
        };
        if !is_positive(&own.1) {
            return Err(Defect::CannotRelate);
        }
        let scaled = Fraction(self.apply(Binary::Multiply, other.0, own.1)?, other.1);
        Ok(match relation {
            Relation::Equal | Relation::Differs => {
                (self.apply(Binary::Multiply, own.0, scaled.1)?, relation, scaled.0)
            }
            Relation::AtMost | Relation::Greater => {
                (own.0, relation, self.round(scaled, Unary::Floor)?)
            }
            Relation::Less | Relation::AtLeast => {
                (own.0, relation, self.round(scaled, Unary::Ceiling)?)
            }
        })
    }

    /// None if neither side is a word. `of_characters` lets a string stand for each of its characters.
    fn word_comparison(
        &mut self,
        left: &Term,
        relation: Relation,
        right: &Term,
        reading: &Reading,
        of_characters: bool,
    ) -> Result<Option<(Loose, Loose)>> {
        let words = |term: &Term| {
            let found = reading.of(term.name()?)?;
            Some((found, self.variable(found.slot).words()?.clone()))
        };
        let Some((found, list)) = words(left).or_else(|| words(right)) else { return Ok(None) };
        let name = self.name(found.slot);
        let sides = [left, right].map(|side| (side, words(side)));
        let [left, right] = sides.map(|(side, own)| match (own, as_word(side)) {
            (Some((found, _)), _)
                if self.variable(found.slot).spelling().is_some()
                    && found.character.is_none()
                    && !of_characters =>
            {
                Err(Defect::NotANumber(name.clone()))
            }
            (Some((_, own)), _) if own.list == list.list => {
                self.reference(side.name().ok_or(Defect::CannotRelate)?, reading)
            }
            (None, Some(value)) if !relation.is_order() => list
                .index(&value)
                .map(|index| (index as i64).into())
                .ok_or(Defect::NotItsValue { name: name.clone(), value }),
            (Some(_), _) => Err(Defect::CannotRelate),
            (None, _) => Err(Defect::NotANumber(name.clone())),
        });
        Ok(Some((left?, right?)))
    }

    /// The term, rounded down.
    pub(super) fn integer(&mut self, term: &Term, reading: &Reading) -> Result<Loose> {
        let fraction = self.fraction(term, reading)?;
        self.round(fraction, Unary::Floor)
    }

    /// The term times a constant, and that constant.
    pub(super) fn scaled(&mut self, term: &Term, reading: &Reading) -> Result<(Loose, Loose)> {
        let Fraction(scaled, scale) = self.fraction(term, reading)?;
        if is_positive(&scale) { Ok((scaled, scale)) } else { Err(Defect::CannotRelate) }
    }

    /// A value, or each character of a string.
    pub(super) fn reference(&mut self, name: &Name, reading: &Reading) -> Result<Loose> {
        let found = reading.of(name).ok_or_else(|| Defect::UnknownName(name.to_string()))?;
        let variable = self.variable(found.slot);
        if found.character.is_some()
            && variable.spelling().is_none()
            && !self.model.loops[variable.scope].is_case
        {
            return Err(Defect::UnknownName(name.to_string()));
        }
        let character = found.character.clone().map(|index| (variable.scope, index));
        let mut indices = Vec::new();
        for (id, index) in found.indices.iter().chain(&character) {
            indices.push((*id, self.integer(index, reading)?));
        }
        Ok(Expr::Leaf(Reference::Value(found.slot, indices)))
    }

    fn fraction(&mut self, term: &Term, reading: &Reading) -> Result<Fraction> {
        match term {
            Expr::Number(number) => Ok(Fraction::whole(Expr::Number(number.clone()))),
            Expr::Leaf(atom) => self.atom(atom, reading),
            Expr::Unary(operator, inner) => self.unary(*operator, inner, reading),
            Expr::Binary(Binary::Equals, left, right) => {
                let (left, right) =
                    match self.word_comparison(left, Relation::Equal, right, reading, true)? {
                        Some(sides) => sides,
                        None => self
                            .comparison(left, Relation::Equal, right, reading)
                            .map(|sides| (sides.0, sides.2))?,
                    };
                Ok(Fraction::whole(left.with(Binary::Equals, right)))
            }
            Expr::Binary(operator, left, right) => {
                let (left, right) = (self.fraction(left, reading)?, self.fraction(right, reading)?);
                self.combine(*operator, left, right)
            }
        }
    }

    fn atom(&mut self, atom: &Atom, reading: &Reading) -> Result<Fraction> {
        match atom {
            Atom::Index(id) => Ok(Fraction::whole(Expr::Leaf(Reference::Index(*id)))),
            Atom::Quote(word) => as_integer(word)
                .map(|number| Fraction::whole(number.into()))
                .ok_or(Defect::CannotRelate),
            Atom::Decimal(text) => {
                let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
                let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
                let parsed =
                    format!("{whole}{decimals}").parse().ok().zip(exponent.parse::<i32>().ok());
                let (digits, exponent) = parsed.ok_or(Defect::NumberTooLarge)?;
                let power = Fraction::whole((i64::from(exponent) - decimals.len() as i64).into());
                let power = self.combine(Binary::Power, Fraction::whole(10.into()), power)?;
                self.combine(Binary::Multiply, Fraction::whole(Expr::Number(digits)), power)
            }
            Atom::Sum(term, extent) => {
                self.total(term, *extent, reading).map(|(total, scale)| Fraction(total, scale))
            }
            Atom::Name(name) => match (reading.of(name), reading.letter(&name.base)) {
                (Some(found), _) => match self.variable(found.slot).kind {
                    Datum::Number(notation) => Ok(Fraction(
                        self.reference(name, reading)?,
                        10_i64.pow(notation.places).into(),
                    )),
                    _ => Err(Defect::NotANumber(name.base.clone())),
                },
                (None, Some(value)) => self.fraction(value, &Reading::default()),
                (None, None) => {
                    Ok(Fraction::whole(Expr::Leaf(Reference::Letter(name.base.clone()))))
                }
            },
        }
    }

    fn unary(&mut self, operator: Unary, inner: &Term, reading: &Reading) -> Result<Fraction> {
        if operator == Unary::Absolute
            && let Some(length) = self.length(inner, reading)?
        {
            return Ok(Fraction::whole(length));
        }
        let fraction = self.fraction(inner, reading)?;
        let apply = |formula: Loose| match formula {
            Expr::Number(number) => {
                operator.apply(number).map(Expr::Number).ok_or(Defect::NumberTooLarge)
            }
            _ => Ok(formula.under(operator)),
        };
        match operator {
            Unary::Floor | Unary::Ceiling => Ok(Fraction::whole(self.round(fraction, operator)?)),
            Unary::Negate => Ok(Fraction(apply(fraction.0)?, fraction.1)),
            Unary::Absolute => Ok(Fraction(apply(fraction.0)?, apply(fraction.1)?)),
            Unary::IsPrime if fraction.1 == 1.into() => Ok(Fraction::whole(apply(fraction.0)?)),
            Unary::IsPrime => Err(Defect::CannotRelate),
        }
    }

    /// The length of a string, or of a row of characters; None for a number.
    fn length(&mut self, term: &Term, reading: &Reading) -> Result<Option<Loose>> {
        let Some((name, found)) = term.name().and_then(|name| Some((name, reading.of(name)?)))
        else {
            return Ok(None);
        };
        let scope = self.variable(found.slot).scope;
        match &self.variable(found.slot).kind {
            Datum::Character(_, spelling) => {
                let length = spelling.length;
                let Expr::Leaf(Reference::Value(_, mut indices)) = self.reference(name, reading)?
                else {
                    return Ok(None);
                };
                indices.retain(|(id, _)| *id != scope);
                Ok(Some(Expr::Leaf(Reference::Value(length, indices))))
            }
            Datum::Word(_) if self.model.loops[scope].body.len() == 1 => {
                self.count_of(scope).map(|(_, count)| Some(count))
            }
            _ => Ok(None),
        }
    }
}
