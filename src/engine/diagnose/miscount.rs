//! How the wrong numbers that a solution prints stand to the right ones.

use dashu_int::IBig;

use super::Investigation;
use crate::engine::trial::Trial;

const USUAL_MODULI: [i64; 2] = [1_000_000_007, 998_244_353];
/// A wrong number is hardly ever off by a multiple of so large a one by chance.
const LEAST_MODULUS: i64 = 10_000;
const LEAST_FAILURES: usize = 20;

/// On all of so many failing `inputs`, the first wrong number errs to one side.
#[derive(Clone, Copy)]
pub(crate) struct Miscount {
    pub too_large: bool,
    /// If it is always by the same amount.
    pub by: Option<u64>,
    pub inputs: usize,
}

impl Investigation<'_> {
    /// A number that every wrong output only has to be reduced by.
    pub(super) fn missing_modulus(&self) -> Option<i64> {
        let numbers = self.wrong_numbers()?;
        let named = self.plan.problem.constants.iter().rev().copied();
        USUAL_MODULI.into_iter().chain(named.filter(|&it| it >= LEAST_MODULUS)).find(|&modulus| {
            let reduced = |number: &IBig| (number % modulus + modulus) % modulus;
            // Where all are off by one and the same amount, that may be no modulus at all.
            (USUAL_MODULI.contains(&modulus) || offset(&numbers).is_none())
                && numbers.iter().all(|(printed, right)| IBig::from(reduced(printed)) == *right)
        })
    }

    pub(super) fn miscount(&self) -> Option<Miscount> {
        let numbers = self.wrong_numbers().filter(|numbers| numbers.len() >= LEAST_FAILURES)?;
        let too_large = numbers[0].0 > numbers[0].1;
        let by = offset(&numbers).and_then(|offset| i64::try_from(offset).ok());
        (numbers.iter().all(|(printed, right)| (printed > right) == too_large)).then(|| Miscount {
            too_large,
            by: by.map(i64::unsigned_abs),
            inputs: numbers.len(),
        })
    }

    /// For each failure, its first wrong token and the right one, if all of those are integers.
    fn wrong_numbers(&self) -> Option<Vec<(IBig, IBig)>> {
        let numbers = |trial: &Trial| {
            let mismatch = trial.mismatch()?;
            let printed = integer(&trial.run.output[mismatch.output.clone()])?;
            let right = integer(&trial.expected.as_ref()?[mismatch.answer.clone()])?;
            (printed != right).then_some((printed, right))
        };
        [self.failure].into_iter().chain(self.failing()).map(numbers).collect()
    }
}

fn integer(token: &str) -> Option<IBig> {
    const MOST_DIGITS: usize = 10_000;
    (token.len() <= MOST_DIGITS).then(|| token.parse().ok())?
}

/// The difference, if it is always the same.
fn offset(numbers: &[(IBig, IBig)]) -> Option<IBig> {
    let mut offsets = numbers.iter().map(|(printed, right)| printed - right);
    let first = offsets.next()?;
    offsets.all(|offset| offset == first).then_some(first)
}
