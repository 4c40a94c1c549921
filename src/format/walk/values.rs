//! The values of one input, by variable.

use dashu_int::IBig;

use crate::choices::Complexity;
use crate::format::model::{Datum, Formula, Interval, Leaf, Model, Slot};
use crate::format::syntax::{Item, ROOT, Repeat};

/// The repeats of each loop are numbered through the whole input, and a variable's n-th value
/// belongs to the n-th repeat of its loop.
#[derive(Clone, Debug)]
pub(in crate::format) struct Values {
    pub columns: Vec<Vec<i64>>,
    /// For variables past 64 bits, whose columns only hold the nearest value that fits.
    pub bigs: Vec<Vec<IBig>>,
    /// For each loop, its run in each repeat of the loop around it.
    pub runs: Vec<Vec<Run>>,
    /// For each loop, how many repeats have begun.
    pub repeats: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::format) struct Run {
    /// The number of its first repeat.
    pub start: usize,
    pub count: usize,
    pub first_index: i64,
}

impl Run {
    pub fn repeats(self) -> std::ops::Range<usize> {
        self.start..self.start + self.count
    }
}

impl Values {
    pub(super) fn new(model: &Model) -> Self {
        let (variables, loops) = (model.variables.len(), model.loops.len());
        let mut values = Self {
            columns: vec![Vec::new(); variables],
            bigs: vec![Vec::new(); variables],
            runs: vec![Vec::new(); loops],
            repeats: vec![0; loops],
        };
        values.runs[ROOT].push(Run { count: 1, ..Run::default() });
        values.repeats[ROOT] = 1;
        values
    }

    /// The latest run of a loop.
    pub fn run(&self, id: usize) -> Run {
        self.runs[id].last().copied().unwrap_or_default()
    }

    /// How many repeats of the latest run have begun.
    pub fn begun(&self, id: usize) -> usize {
        self.repeats[id] - self.run(id).start
    }

    pub fn exact(&self, slot: Slot, at: usize) -> IBig {
        self.bigs[slot].get(at).cloned().unwrap_or_else(|| self.columns[slot][at].into())
    }

    pub(super) fn range(&self, slot: Slot, at: usize) -> Interval {
        self.bigs[slot]
            .get(at)
            .map_or_else(|| Interval::point(self.columns[slot][at]), Interval::around)
    }

    pub fn push_big(&mut self, slot: Slot, number: IBig) {
        self.columns[slot].push(Interval::around(&number).ends().0);
        self.bigs[slot].push(number);
    }

    /// The string that a run of its characters spells.
    pub fn string(&self, model: &Model, slot: Slot, run: Run) -> String {
        let words = model.variables[slot].words().map_or(&[][..], |words| &words.list);
        self.columns[slot][run.repeats()]
            .iter()
            .map(|&index| words[index as usize].as_str())
            .collect()
    }

    /// Numbers weigh in thousandths, as they do for a text whose format is not known.
    pub fn complexity(&self, model: &Model) -> Complexity {
        let mut total = Complexity::default();
        let mut add = |one: Complexity, times: usize| {
            total.size += one.size * times as u64;
            total.weight = total.weight.saturating_add(one.weight.saturating_mul(times as u128));
        };
        for (slot, variable) in model.variables.iter().enumerate() {
            let mut own = Complexity::default();
            match &variable.kind {
                Datum::Number(notation) => (0..self.columns[slot].len()).for_each(|at| {
                    let value = self.range(slot, at).least;
                    own.add_number(if notation.places == 0 {
                        value.saturating_mul(1000)
                    } else {
                        value
                    });
                }),
                Datum::Word(words) => self.columns[slot]
                    .iter()
                    .for_each(|&index| add(Complexity::of(&words.list[index as usize]), 1)),
                Datum::Character(words, _) => self.columns[slot]
                    .iter()
                    .flat_map(|&index| words.list[index as usize].chars())
                    .for_each(|letter| own.add_character(letter)),
                _ => {}
            }
            add(own, 1);
        }
        for (id, own) in model.loops.iter().enumerate() {
            for item in &own.body {
                if let Item::Literal(text) = item {
                    add(Complexity::of(text), self.repeats[id]);
                }
            }
            if let Repeat::Until(Some(end)) = &own.repeat {
                add(Complexity::of(end), self.runs[id].len());
            }
        }
        total
    }

    /// The index of the latest repeat of a loop.
    pub(super) fn index(&self, id: usize) -> i64 {
        self.run(id).first_index.saturating_add(self.begun(id) as i64 - 1)
    }

    /// Where the value with these indices is in its column, if it has come yet.
    pub(super) fn find(
        &self,
        model: &Model,
        leaf: &Leaf,
        index_of: impl Fn(&Formula) -> Option<i128>,
    ) -> Option<usize> {
        let Leaf::At { slot, indices, .. } = leaf else { return None };
        let mut repeat = self.repeats[model.loops[indices.first()?.0].parent].checked_sub(1)?;
        for (id, index) in indices {
            let run = self.runs[*id].get(repeat)?;
            repeat = run.start
                + usize::try_from(index_of(index)? - i128::from(run.first_index))
                    .ok()
                    .filter(|&nth| nth < run.count)?;
        }
        (repeat < self.columns[*slot].len()).then_some(repeat)
    }
}
