//! Learning which inputs a brute force can answer, so that the search does not wait for it in vain.

use std::time::Duration;

use super::parts::Patience;
use crate::choices::Complexity;

/// How hard an input looks. A brute force may be slow for many values, or for large ones.
#[derive(Clone, Copy)]
struct Load {
    size: u64,
    /// The binary digits of a mean value.
    magnitude: u32,
}

impl From<Complexity> for Load {
    fn from(Complexity { size, weight }: Complexity) -> Self {
        Self { size, magnitude: (weight / u128::from(size.max(1))).checked_ilog2().unwrap_or(0) }
    }
}

impl Load {
    fn covers(self, other: Self) -> bool {
        self.size >= other.size && self.magnitude >= other.magnitude
    }
}

#[derive(Default)]
pub(crate) struct Reach {
    /// The hardest inputs that were answered; none covers another.
    answered: Vec<Load>,
    too_heavy: Vec<(Load, Patience)>,
    quickest: Option<Duration>,
}

impl Reach {
    pub(crate) fn is_beyond(&self, input: Complexity, patience: Patience) -> bool {
        let load = Load::from(input);
        // If values as large were no trouble in another input, then it was the size.
        let size_was_to_blame = |heavy: Load| {
            self.answered.iter().any(|answered| answered.magnitude + 2 >= heavy.magnitude)
        };
        let rules_out = |&(heavy, tried): &(Load, Patience)| {
            tried >= patience
                && (load.covers(heavy) || (load.size >= heavy.size && size_was_to_blame(heavy)))
        };
        patience < Patience::Sure
            && !self.answered.iter().any(|answered| answered.covers(load))
            && self.too_heavy.iter().any(rules_out)
    }

    /// The time to give the reference, out of its `full` limit, in a search of `search_time`.
    pub(crate) fn time(
        &self,
        patience: Patience,
        full: Duration,
        search_time: Duration,
    ) -> Duration {
        let second = Duration::from_secs(1);
        // A reference may need a while before it reads anything, as for a sieve.
        let Some(start_up) = self.quickest.map(|quickest| quickest * 3) else { return full };
        full.min(start_up.max(match patience {
            Patience::Hasty => second / 20,
            Patience::Brief => (search_time / 20).max(second / 4),
            Patience::Long | Patience::Sure => (search_time / 5).max(second),
            Patience::Full => full,
        }))
    }

    pub(crate) fn has_answers(&self) -> bool {
        !self.answered.is_empty()
    }

    pub(crate) fn note_answer(&mut self, input: Complexity, time: Duration) {
        let load = Load::from(input);
        self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        if !self.answered.iter().any(|answered| answered.covers(load)) {
            self.answered.retain(|&answered| !load.covers(answered));
            self.answered.push(load);
        }
    }

    pub(crate) fn note_too_heavy(&mut self, input: Complexity, patience: Patience) {
        self.too_heavy.push((input.into(), patience));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(count: usize, value: u64) -> Complexity {
        Complexity::of(&format!("{value} ").repeat(count))
    }

    #[test]
    fn it_tells_many_values_from_large_ones() {
        let mut by_size = Reach::default();
        by_size.note_answer(row(5, 1_000_000), Duration::ZERO);
        by_size.note_too_heavy(row(30, 1_000_000), Patience::Brief);
        let mut by_value = Reach::default();
        by_value.note_answer(row(5, 9), Duration::ZERO);
        by_value.note_too_heavy(row(2, 1_000_000), Patience::Brief);

        let beyond = |reach: &Reach| {
            [row(40, 1), row(3, 1_000_000), row(20, 9)]
                .map(|input| reach.is_beyond(input, Patience::Brief))
        };
        assert_eq!(beyond(&by_size), [true, false, false]);
        assert_eq!(beyond(&by_value), [false, true, false]);
        assert!(!by_size.is_beyond(row(40, 1), Patience::Long));
    }
}
