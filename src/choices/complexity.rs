//! The one order in which inputs are simpler than others.

/// Of two inputs, the one that compares as less is simpler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Complexity {
    /// The number of values. Each character of a string counts as one.
    pub size: u64,
    /// How far the values lie from 0, added up.
    pub weight: u128,
}

impl Complexity {
    /// Beyond that of any input.
    pub(crate) const ENDLESS: Self = Self::first_of(u64::MAX);

    /// No input of this size is simpler.
    pub(crate) const fn first_of(size: u64) -> Self {
        Self { size, weight: 0 }
    }

    /// For a text whose format is not known: what looks like a number is one.
    pub(crate) fn of(text: &str) -> Self {
        let mut complexity = Self::default();
        for token in text.split_ascii_whitespace() {
            match thousandths(token) {
                Some(number) => complexity.add_number(number),
                None => token.chars().for_each(|character| complexity.add_character(character)),
            }
        }
        complexity
    }

    /// A negative number comes just after its positive twin.
    pub(crate) fn add_number(&mut self, number: i128) {
        self.size += 1;
        let weight = number.unsigned_abs().saturating_mul(2) | u128::from(number < 0);
        self.weight = self.weight.saturating_add(weight);
    }

    pub(crate) fn add_character(&mut self, character: char) {
        self.add_number(u32::from(character).into());
    }
}

/// None for a string of digits that no one would write a number as.
fn thousandths(token: &str) -> Option<i128> {
    const MOST_DIGITS: usize = 20;
    let (whole, fraction) = token.split_once('.').unwrap_or((token, "0"));
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let plain = digits.len() <= MOST_DIGITS && (digits == "0" || !digits.starts_with('0'));
    (plain && is_digits(digits) && is_digits(fraction)).then(|| {
        let all = digits.bytes().chain(fraction.bytes().chain([b'0'; 3]).take(3));
        let value = all.fold(0, |value, digit| value * 10 + i128::from(digit - b'0'));
        if whole == digits { value } else { -value }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fewer_values_come_first_and_then_those_nearer_to_zero() {
        let texts = ["999999", "1 0", "1 0.5", "1 1", "1 -1", "1 2", "1 aa", "1 ab", "0011"];
        assert!(texts.map(Complexity::of).is_sorted_by(|one, next| one < next));
        assert_eq!(texts.map(|text| Complexity::of(text).size), [1, 2, 2, 2, 2, 2, 3, 3, 4]);
    }
}
