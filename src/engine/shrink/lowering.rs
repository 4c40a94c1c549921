//! The passes that move values towards 0, alone and together.

use std::collections::BTreeSet;

use super::deletion::SHORT;
use super::{Effort, Shrinker, Step};
use crate::choices::Choice;

impl Shrinker<'_> {
    /// Treats all the values of one site at once, which is what a long row needs.
    pub(super) fn lower_rows(&mut self) -> Step<()> {
        for site in self.sites() {
            let raised = |shrinker: &Self| shrinker.raised(|choice| choice.site == site);
            if raised(self).len() < 2 {
                continue;
            }
            let list = |shrinker: &Self| (raised(shrinker).len(), raised(shrinker).len());
            self.in_pieces(list, |shrinker, piece| {
                let group = &raised(shrinker)[piece];
                shrinker.attempt(&edited(shrinker.choices(), group, |_| 0))
            })?;
            if self.effort > Effort::Rough {
                self.rank(&raised(self))?;
                self.cap(&raised(self))?;
                self.shift(&raised(self))?;
            }
        }
        Ok(())
    }

    pub(super) fn lower_each(&mut self) -> Step<()> {
        let most_values = if self.effort == Effort::Thorough { 400 } else { SHORT };
        let mut at = 0;
        // In a long list only the first are tried: there stand the counts and the parameters.
        let end = if self.raised(|_| true).len() > most_values { 8 } else { usize::MAX };
        while let Some(&choice) = self.choices().get(at).filter(|_| at < end) {
            if choice.distance() > 0 {
                let twins = self.raised(|other| other.value == choice.value);
                if twins.len() > 1 && twins[0] == at {
                    self.shift(&twins)?;
                }
                self.shift(&[at])?;
                self.change_sign(at)?;
            }
            at += 1;
        }
        Ok(())
    }

    /// For faults that need a difference, a sum, a ratio or a product of two values.
    pub(super) fn edit_pairs(&mut self) -> Step<()> {
        const MOST_VALUES: usize = 24;
        const FARTHEST: usize = 8;
        let everything = self.raised(|_| true);
        if everything.len() > MOST_VALUES {
            return Ok(());
        }
        self.rank(&everything)?;
        self.level(&everything)?;
        self.recentre()?;
        self.relabel()?;
        for (first, gap) in
            everything.into_iter().flat_map(|at| (1..=FARTHEST).map(move |gap| (at, gap)))
        {
            let pair = [first, first + gap];
            for edit in [Self::shift, Self::divide, Self::level, Self::transfer, Self::negate] {
                if pair[1] < self.choices().len() {
                    edit(self, &pair)?;
                }
            }
        }
        Ok(())
    }

    /// Moves all the values of a site, or all of them, by one, across 0 too: −1, 0, −1 becomes 0, 1, 0.
    fn recentre(&mut self) -> Step<()> {
        for site in self.sites().into_iter().map(Some).chain([None]) {
            for by in [1, -1] {
                let moved = |&choice: &Choice| match site.is_none_or(|site| choice.site == site) {
                    true => Choice { value: choice.value.saturating_add(by), ..choice },
                    false => choice,
                };
                self.attempt(&Vec::from_iter(self.choices().iter().map(moved)))?;
            }
        }
        Ok(())
    }

    /// Lets a value and the one below it change places everywhere, as two vertices can.
    fn relabel(&mut self) -> Step<()> {
        for at in self.raised(|choice| choice.value > 0) {
            let Some(&Choice { least, most, value, .. }) = self.choices().get(at) else { break };
            let swapped = |&choice: &Choice| match choice.value {
                _ if (choice.least, choice.most) != (least, most) => choice,
                old if old == value => Choice { value: value - 1, ..choice },
                old if old == value - 1 => Choice { value, ..choice },
                _ => choice,
            };
            self.attempt(&Vec::from_iter(self.choices().iter().map(swapped)))?;
        }
        Ok(())
    }

    fn sites(&self) -> BTreeSet<u32> {
        self.choices().iter().map(|choice| choice.site).collect()
    }

    /// The places of the choices that `fits`, and that could be simpler.
    fn raised(&self, fits: impl Fn(&Choice) -> bool) -> Vec<usize> {
        let choices = self.choices().iter().enumerate();
        choices
            .filter(|(_, choice)| choice.distance() > 0 && fits(choice))
            .map(|(at, _)| at)
            .collect()
    }

    fn distances(&self, group: &[usize]) -> Vec<u64> {
        group.iter().filter_map(|&at| self.choices().get(at)).map(Choice::distance).collect()
    }

    /// Descends through `steps` edits of `group`. `distance` gets the step and a choice's distance.
    fn descend_group(
        &mut self,
        group: &[usize],
        steps: u64,
        distance: impl Fn(u64, u64) -> u64,
    ) -> Step {
        if steps == 0 {
            return Ok(false);
        }
        let start = self.choices().to_vec();
        self.descend(steps, |shrinker, step| {
            shrinker.attempt(&edited(&start, group, |old| distance(step, old)))
        })
    }

    /// Lowers each by the same amount.
    fn shift(&mut self, group: &[usize]) -> Step {
        let room = self.distances(group).into_iter().min().unwrap_or(0);
        self.descend_group(group, room, |step, old| old - room + step)
    }

    /// Lowers those above a ceiling to it.
    fn cap(&mut self, group: &[usize]) -> Step {
        let highest = self.distances(group).into_iter().max().unwrap_or(0);
        self.descend_group(group, highest, u64::min)
    }

    /// Makes them equal, at or below their mean.
    fn level(&mut self, group: &[usize]) -> Step {
        let total: u128 = self.distances(group).into_iter().map(u128::from).sum();
        let mean = total.checked_div(group.len() as u128).unwrap_or(0) as u64;
        self.descend_group(group, mean.saturating_add(1), |step, _| step)
    }

    /// Keeps only their order: 70, 5, 70 becomes 1, 0, 1, or else 2, 1, 2.
    fn rank(&mut self, group: &[usize]) -> Step {
        let mut order = self.distances(group);
        order.sort_unstable();
        order.dedup();
        let rank = |old| order.partition_point(|&other| other < old) as u64;
        Ok(self.attempt(&edited(self.choices(), group, rank))?
            || self.attempt(&edited(self.choices(), group, |old| rank(old) + 1))?)
    }

    /// Keeps their ratio.
    fn divide(&mut self, group: &[usize]) -> Step {
        let gcd = |mut a: u64, mut b: u64| {
            while b > 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        let common = group.iter().map(|&at| self.choices()[at].value.unsigned_abs()).fold(0, gcd);
        let start = self.choices().to_vec();
        self.descend(common.saturating_sub(1), |shrinker, step| {
            let mut choices = start.clone();
            for &at in group {
                choices[at].value = (i128::from(choices[at].value) / i128::from(common)
                    * i128::from(step + 1)) as i64;
            }
            shrinker.attempt(&choices)
        })
    }

    /// Keeps their sum: the first is lowered, and the second takes what it loses.
    fn transfer(&mut self, pair: &[usize]) -> Step {
        let start = self.choices().to_vec();
        let (from, to) = (start[pair[0]], start[pair[1]]);
        self.descend(from.distance(), |shrinker, step| {
            let mut choices = start.clone();
            choices[pair[0]] = from.at_distance(step);
            choices[pair[1]].value = to.value.saturating_add(from.value - choices[pair[0]].value);
            shrinker.attempt(&choices)
        })
    }

    /// Keeps their product.
    fn negate(&mut self, pair: &[usize]) -> Step {
        let mut choices = self.choices().to_vec();
        pair.iter().for_each(|&at| choices[at].value = choices[at].value.saturating_neg());
        self.attempt(&choices)
    }

    /// The simplest failing value may lie on the other side of 0.
    fn change_sign(&mut self, at: usize) -> Step {
        let start = self.choices().to_vec();
        let Some(&choice) = start.get(at).filter(|choice| choice.least < 0 && choice.most > 0)
        else {
            return Ok(false);
        };
        let mirrored = Choice { value: choice.value.saturating_neg(), ..choice };
        self.descend(choice.distance() + u64::from(choice.value < 0), |shrinker, step| {
            let mut choices = start.clone();
            choices[at] = mirrored.at_distance(step);
            shrinker.attempt(&choices)
        })
    }
}

/// `choices`, with a new distance for each one in `group`.
fn edited(choices: &[Choice], group: &[usize], distance: impl Fn(u64) -> u64) -> Vec<Choice> {
    let mut choices = choices.to_vec();
    for &at in group {
        if let Some(choice) = choices.get_mut(at) {
            *choice = choice.at_distance(distance(choice.distance()));
        }
    }
    choices
}
