//! Finding the loops that a choice counts, from sites and values alone.
//!
//! Take the choices of `3`, `5 1 8`, `2 0 4`, whose sites are `N A A A B B B`. The sites A and B
//! each come three times after a choice of 3, so N probably counts both. Deleting the second repeat
//! of each, and lowering N, gives `2`, `5 8`, `2 4`. A wrong guess costs only an attempt, since the
//! source makes the input anew.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::choices::Choice;

/// A choice that may be a count, with the loops that fit its value.
pub(super) struct Count<'a> {
    choices: &'a [Choice],
    at: usize,
    value: usize,
    /// The choices up to the next of its own site, such as the rest of its test case.
    scope: Range<usize>,
    occurrences: HashMap<u32, usize>,
    loops: Vec<Loop>,
    /// The sites in scope whose bounds follow the count, as a vertex's follow N.
    indices: HashSet<u32>,
}

/// Where each repeat begins, and where the last one ends.
struct Loop(Vec<usize>);

/// What else changes as repeats are deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Adjustment {
    Nothing,
    /// Indices go on pointing at the same items.
    Renumber,
    /// The other values go to their limits, to make up for the loss.
    Saturate,
    /// The deleted values are added to a neighbour's.
    Merge,
    /// Values that equalled the count still do.
    Follow,
}

/// A loop that repeats a multiple of the count is a table, and the count may be either side.
#[derive(Clone, Copy)]
enum Side {
    Rows,
    Columns,
    Both,
}

impl<'a> Count<'a> {
    pub(super) fn at(choices: &'a [Choice], at: usize) -> Option<Self> {
        let count = choices[at];
        let value = usize::try_from(count.value).ok().filter(|&value| value >= 2)?;
        // One call may draw several counts, as for `n, m`.
        let siblings =
            choices[at..].iter().take(4).take_while(|next| next.site == count.site).count();
        let length =
            choices[at + siblings..].iter().take_while(|next| next.site != count.site).count();
        let scope = at + siblings..at + siblings + length;
        let (mut occurrences, mut highest) = (HashMap::new(), HashMap::new());
        for choice in &choices[scope.clone()] {
            *occurrences.entry(choice.site).or_insert(0) += 1;
            let most = highest.entry(choice.site).or_insert(choice.most);
            *most = choice.most.max(*most);
        }
        highest.retain(|_, most| (count.value - 2..=count.value).contains(most));
        let indices = highest.into_keys().collect();
        let mut found = Self { choices, at, value, scope, occurrences, loops: Vec::new(), indices };
        found.find_loops();
        (count.value > count.least && !(found.loops.is_empty() && found.indices.is_empty()))
            .then_some(found)
    }

    /// How many repeats there are, and how many may go.
    pub(super) fn repeats(&self) -> (usize, usize) {
        (self.value, self.value - self.choices[self.at].least.max(1) as usize)
    }

    fn find_loops(&mut self) {
        let mut next = self.scope.start;
        while next < self.scope.end {
            let head = self.choices[next].site;
            let repeats = self.occurrences[&head];
            let fits = repeats.abs_diff(self.value) <= 1 || repeats.is_multiple_of(self.value);
            if repeats < 2 || !fits {
                next += 1;
                continue;
            }
            let rest = next..self.scope.end;
            let mut starts = Vec::from_iter(rest.filter(|&at| self.choices[at].site == head));
            let last = starts[starts.len() - 1];
            let body: HashSet<u32> =
                self.choices[next..=last].iter().map(|choice| choice.site).collect();
            let tail = &self.choices[last..self.scope.end];
            next = last + tail.iter().take_while(|choice| body.contains(&choice.site)).count();
            if starts.len() == repeats {
                starts.push(next);
                self.loops.push(Loop(starts));
            }
        }
    }

    /// The likeliest readings of "without these repeats", as new choices.
    pub(super) fn deletions(
        &self,
        gone: Range<usize>,
        adjustment: Adjustment,
    ) -> impl Iterator<Item = Vec<Choice>> {
        const MOST_LOOPS_ALONE: usize = 4;
        let all: Vec<&Loop> = self.loops.iter().collect();
        let exact = all.iter().copied().filter(|each| each.repeats() == self.value).collect();
        let alone = all.iter().take(MOST_LOOPS_ALONE).map(|&each| vec![each]);
        let mut selections: Vec<Vec<&Loop>> =
            [all.clone(), exact].into_iter().chain(alone).collect();
        selections.retain(|loops| !loops.is_empty());
        selections.dedup_by_key(|loops| Vec::from_iter(loops.iter().map(|each| each.0[0])));
        if adjustment == Adjustment::Renumber {
            selections.push(Vec::new());
        }
        selections.retain(|_| adjustment != Adjustment::Renumber || !self.indices.is_empty());
        selections.into_iter().flat_map(move |loops| {
            let widths = loops.iter().map(|each| each.repeats() / self.value);
            let sides: &[Side] = match widths.max() {
                Some(width) if width == self.value => &[Side::Both, Side::Rows, Side::Columns],
                Some(2..) => &[Side::Rows, Side::Columns],
                _ => &[Side::Rows],
            };
            let gone = gone.clone();
            sides.iter().map(move |&side| self.without(&loops, &gone, side, adjustment))
        })
    }

    fn without(
        &self,
        loops: &[&Loop],
        gone: &Range<usize>,
        side: Side,
        adjustment: Adjustment,
    ) -> Vec<Choice> {
        let mut choices = self.choices.to_vec();
        let mut deleted = vec![false; choices.len()];
        for each in loops {
            for repeat in
                (0..each.repeats()).filter(|&repeat| self.is_gone(each, repeat, gone, side))
            {
                for at in each.span(repeat) {
                    // A table's cell is deleted without what stands between two rows.
                    deleted[at] = each.repeats() <= self.value + 1
                        || self.occurrences[&choices[at].site] == each.repeats();
                }
            }
        }
        match adjustment {
            Adjustment::Nothing => {}
            Adjustment::Merge => merge(&mut choices, &deleted),
            Adjustment::Saturate => {
                for each in loops {
                    for choice in &mut choices[each.0[0]..each.0[each.repeats()]] {
                        choice.value = if choice.value < 0 { choice.least } else { choice.most };
                    }
                }
            }
            Adjustment::Renumber | Adjustment::Follow => {
                for choice in &mut choices[self.scope.clone()] {
                    choice.value = self.renumbered(*choice, gone, adjustment);
                }
            }
        }
        choices[self.at].value -= gone.len() as i64;
        choices
            .into_iter()
            .zip(deleted)
            .filter(|(_, deleted)| !deleted)
            .map(|(choice, _)| choice)
            .collect()
    }

    fn is_gone(&self, each: &Loop, repeat: usize, gone: &Range<usize>, side: Side) -> bool {
        let width = each.repeats() / self.value;
        match side {
            // In a list of parents, the first repeat belongs to the second vertex.
            _ if each.repeats() < self.value => {
                (gone.start.max(1)..gone.start.max(1) + gone.len()).contains(&(repeat + 1))
            }
            _ if width == 1 => gone.contains(&repeat),
            Side::Rows => gone.contains(&(repeat / width)),
            Side::Columns => gone.contains(&(repeat % self.value)),
            Side::Both => gone.contains(&(repeat / width)) || gone.contains(&(repeat % self.value)),
        }
    }

    fn renumbered(&self, choice: Choice, gone: &Range<usize>, adjustment: Adjustment) -> i64 {
        let length = gone.len() as i64;
        match adjustment {
            Adjustment::Follow if choice.value == self.value as i64 => choice.value - length,
            Adjustment::Renumber if self.indices.contains(&choice.site) => {
                let first_gone = gone.start as i64 + choice.least.clamp(0, 1);
                choice.value - choice.value.saturating_sub(first_gone - 1).clamp(0, length)
            }
            _ => choice.value,
        }
    }
}

impl Loop {
    fn repeats(&self) -> usize {
        self.0.len() - 1
    }

    fn span(&self, repeat: usize) -> Range<usize> {
        self.0[repeat]..self.0[repeat + 1]
    }
}

/// Adds each deleted value to the nearest kept one of its site: the next, or else the last.
fn merge(choices: &mut [Choice], deleted: &[bool]) {
    for from in (0..choices.len()).filter(|&at| deleted[at]) {
        let Choice { site, value, .. } = choices[from];
        let mut neighbours = (from..choices.len()).chain((0..from).rev());
        if let Some(to) = neighbours.find(|&to| !deleted[to] && choices[to].site == site) {
            choices[to].value = choices[to].value.saturating_add(value);
        }
    }
}
