//! The passes that delete choices.

use std::collections::HashMap;
use std::ops::Range;

use super::loops::{Adjustment, Count};
use super::{Effort, Shrinker, Step};

/// A list of up to this many choices is short enough for a pass over every window or pair.
pub(super) const SHORT: usize = 60;

impl Shrinker<'_> {
    /// Deletes rows, columns and test cases while their count drops.
    pub(super) fn delete_repeats(&mut self) -> Step<()> {
        let mut at = 0;
        while let Some(next) = self.next_possible_count(at) {
            let repeats = |shrinker: &Self| {
                Count::at(shrinker.choices(), next).map_or((0, 0), |count| count.repeats())
            };
            self.in_pieces(repeats, |shrinker, gone| shrinker.delete(next, gone))?;
            at = next + 1;
        }
        Ok(())
    }

    /// In a long list, a value among many of its site is not worth trying as a count.
    fn next_possible_count(&self, from: usize) -> Option<usize> {
        const MOST_OF_A_SITE: usize = 32;
        let (choices, mut occurrences) = (self.choices(), HashMap::new());
        choices.iter().for_each(|choice| *occurrences.entry(choice.site).or_insert(0) += 1);
        (from..choices.len()).find(|&at| {
            occurrences[&choices[at].site] <= MOST_OF_A_SITE && Count::at(choices, at).is_some()
        })
    }

    fn delete(&mut self, at: usize, gone: Range<usize>) -> Step {
        let adjustments: &[Adjustment] = match self.effort {
            Effort::Rough => &[Adjustment::Renumber, Adjustment::Nothing],
            Effort::Thorough if gone.len() == 1 => &[
                Adjustment::Renumber,
                Adjustment::Nothing,
                Adjustment::Merge,
                Adjustment::Follow,
                Adjustment::Saturate,
            ],
            _ => &[Adjustment::Renumber, Adjustment::Nothing, Adjustment::Saturate],
        };
        let choices = self.choices().to_vec();
        let Some(count) = Count::at(&choices, at) else { return Ok(false) };
        for edited in
            adjustments.iter().flat_map(|&adjustment| count.deletions(gone.clone(), adjustment))
        {
            if self.attempt(&edited)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Has `attempt` take ever smaller pieces out of a list, until there would be too many to try.
    /// `list` tells its present length, and how much of it may go.
    pub(super) fn in_pieces(
        &mut self,
        list: impl Fn(&Self) -> (usize, usize),
        attempt: impl Fn(&mut Self, Range<usize>) -> Step,
    ) -> Step<()> {
        let most_pieces = match self.effort {
            Effort::Rough => 4,
            Effort::Usual => 12,
            Effort::Thorough => 200,
        };
        let (mut length, mut spare) = list(self);
        let mut piece = spare;
        while piece > 0 && length / piece <= most_pieces {
            // Two neighbours often have to go together, wherever they stand.
            let stride = if piece == 2 && self.effort == Effort::Thorough { 1 } else { piece };
            let mut start = 0;
            while start < length && piece <= spare {
                let from = start.min(length - piece);
                let (before, taken) = (length, attempt(self, from..from + piece)?);
                if taken {
                    (length, spare) = list(self);
                }
                if length >= before {
                    start += stride;
                }
            }
            piece = spare.min(if piece == 3 { 2 } else { piece / 2 });
        }
        Ok(())
    }

    /// For loops that [`Count`] cannot see: deletes a few neighbouring choices, alone or while an
    /// earlier choice drops by one.
    pub(super) fn delete_windows(&mut self) -> Step<()> {
        let mut at = 0;
        while at < self.choices().len() && self.choices().len() <= SHORT {
            let mut deleted = false;
            for length in 1..=4.min(self.choices().len() - at) {
                let mut choices = self.choices().to_vec();
                choices.drain(at..at + length);
                deleted = self.attempt(&choices)?;
                if deleted {
                    break;
                }
            }
            if !deleted && !self.delete_counted_window(at)? {
                at += 1;
            }
        }
        Ok(())
    }

    fn delete_counted_window(&mut self, at: usize) -> Step {
        let mut lowered = self.choices().to_vec();
        let (Some(source), 1..) = (self.best.source, lowered[at].distance()) else {
            return Ok(false);
        };
        lowered[at] = lowered[at].at_distance(lowered[at].distance() - 1);
        let shorter = self.problem.sources[source].replay(&lowered)?;
        let lost = shorter.map_or(0, |input| lowered.len().saturating_sub(input.choices.len()));
        for start in (at + 1..=lowered.len() - lost).filter(|_| lost > 0) {
            if self.attempt(&[&lowered[..start], &lowered[start + lost..]].concat())? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
