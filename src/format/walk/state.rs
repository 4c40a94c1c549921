//! What is known part of the way through an input, and whether one more value may follow.

use dashu_int::IBig;

use super::seen::Seen;
use super::values::{Run, Values};
use super::{Breach, graphs};
use crate::format::MAX_INPUT_BYTES;
use crate::format::model::{Formula, Interval, Known, Leaf, Model, Rule, Slot};

pub(in crate::format) struct State<'m> {
    pub model: &'m Model,
    pub values: Values,
    pub(super) steady: Vec<Steady<'m>>,
    /// What each sum has come to in the run at hand.
    pub(super) totals: Vec<IBig>,
    /// What each sum may come to in that run.
    pub(super) allowed: Vec<Interval>,
    /// Whether the values have been read as valid already, so that sets and graphs need no second look.
    pub(super) is_valid: bool,
    sets: Vec<Seen>,
    trackers: Vec<Tracker>,
}

/// What a variable's steady rules come to in one run of its loop.
#[derive(Clone)]
pub(super) struct Steady<'m> {
    home: usize,
    /// How many runs of that loop had begun.
    run: usize,
    pub range: Interval,
    /// The rules that the range does not settle, and the varying ones.
    pub rules: Vec<&'m Rule>,
    /// The ends of the range, if nothing else is asked of a value. Most values take this short way.
    pub free: Option<(i64, i64)>,
}

#[derive(Clone, Copy, Default)]
struct Tracker {
    /// How many repeats of its scope had begun.
    repeat: usize,
    least: usize,
    largest: usize,
}

impl<'m> State<'m> {
    pub(super) fn new(model: &'m Model) -> Self {
        let steady = |slot| Steady {
            home: model.home(slot),
            run: 0,
            range: Interval::EMPTY,
            rules: Vec::new(),
            free: None,
        };
        Self {
            model,
            values: Values::new(model),
            steady: (0..model.variables.len()).map(steady).collect(),
            totals: vec![IBig::ZERO; model.sums.len()],
            allowed: vec![Interval::ALL; model.sums.len()],
            is_valid: false,
            sets: model.sets.iter().map(|_| Seen::default()).collect(),
            trackers: vec![Tracker::default(); model.trackers.len()],
        }
    }

    /// Where a leaf's value is in its column.
    pub(super) fn locate(&self, leaf: &Leaf) -> Option<usize> {
        match *leaf {
            Leaf::Current(slot) => self.values.columns[slot].len().checked_sub(1),
            Leaf::Extreme { tracker: id, largest, .. } => {
                let tracker = self.trackers[id];
                (tracker.repeat == self.values.repeats[self.model.trackers[id]])
                    .then_some(if largest { tracker.largest } else { tracker.least })
            }
            _ => self.values.find(self.model, leaf, |index| self.evaluate(index)),
        }
    }

    /// None if there is no such value yet.
    pub fn range(&self, leaf: &Leaf) -> Option<Interval> {
        match *leaf {
            Leaf::Index(id) => Some(Interval::point(self.values.index(id))),
            Leaf::Anywhere(range) => Some(range),
            _ => Some(self.values.range(leaf.slot()?, self.locate(leaf)?)),
        }
    }

    pub(super) fn exact(&self, leaf: &Leaf) -> Option<IBig> {
        match *leaf {
            Leaf::Index(id) => Some(self.values.index(id).into()),
            _ => Some(self.values.exact(leaf.slot()?, self.locate(leaf)?)),
        }
    }

    pub fn evaluate(&self, formula: &Formula) -> Option<i128> {
        let range = formula.range(&|leaf| self.range(leaf))?;
        range
            .value()
            .or_else(|| Some(Interval::around(&formula.exact(&|leaf| self.exact(leaf))?).least))
    }

    pub(super) fn known(
        &self,
        slot: Slot,
    ) -> Known<impl Fn(&Leaf) -> bool, impl Fn(&Leaf) -> Option<Interval>> {
        Known {
            is_open: move |leaf: &Leaf| matches!(leaf, Leaf::Current(own) if *own == slot),
            range: |leaf: &Leaf| self.range(leaf),
        }
    }

    /// The range that a variable's steady rules leave it now.
    pub fn steady_range(&self, slot: Slot) -> Interval {
        let (variable, known) = (&self.model.variables[slot], self.known(slot));
        variable.steady.iter().fold(variable.range, |range, rule| known.narrow(rule, range))
    }

    /// Works the steady rules out, once in each run of the variable's loop.
    #[inline]
    pub(super) fn prepare(&mut self, slot: Slot) {
        let run = self.values.runs[self.steady[slot].home].len();
        if self.steady[slot].run != run {
            self.work_out(slot, run);
        }
    }

    fn work_out(&mut self, slot: Slot, run: usize) {
        let (variable, range) = (&self.model.variables[slot], self.steady_range(slot));
        let mut rules = std::mem::take(&mut self.steady[slot].rules);
        rules.clear();
        rules.extend(variable.steady.iter().filter(|rule| {
            !rule.is_implied && (range.is_empty() || !self.known(slot).settles(rule, range))
        }));
        rules.extend(&variable.varying);
        let is_alone = rules.is_empty()
            && variable.sums.is_empty()
            && variable.sets.is_empty()
            && variable.trackers.is_empty();
        let free = (is_alone && !range.is_empty() && !variable.is_big()).then(|| range.ends());
        self.steady[slot] = Steady { run, range, rules, free, ..self.steady[slot] };
    }

    /// The latest value of a variable that holds words.
    pub(super) fn word(&self, slot: Slot) -> &'m str {
        let index = self.values.columns[slot].last().map_or(0, |&index| index as usize);
        self.model.variables[slot].words().map_or("", |words| &words.list[index])
    }

    /// Checks the value that was pushed last, after `prepare`, and takes note of it if it is valid.
    #[inline]
    pub(super) fn accept(&mut self, slot: Slot) -> Result<(), Breach> {
        match (self.steady[slot].free, self.values.columns[slot].last()) {
            (Some((least, most)), Some(value))
                if (least..=most).contains(value) && self.values.bigs[slot].is_empty() =>
            {
                Ok(())
            }
            _ => self.examine(slot),
        }
    }

    fn examine(&mut self, slot: Slot) -> Result<(), Breach> {
        let at = self.values.columns[slot].len() - 1;
        let (variable, steady) = (&self.model.variables[slot], &self.steady[slot]);
        let is_in_range = !self.values.range(slot, at).meet(steady.range).is_empty();
        if !is_in_range && !steady.range.is_empty() {
            return Err(Breach::Range(slot, steady.range));
        }
        if let Some(rule) = steady.rules.iter().find(|rule| !rule.is_implied && !self.holds(rule)) {
            return Err(Breach::Breaks(rule.claim));
        }
        if !is_in_range {
            return Err(variable
                .steady
                .first()
                .map_or(Breach::Range(slot, variable.range), |rule| Breach::Breaks(rule.claim)));
        }
        if !variable.sets.is_empty() && !self.is_valid {
            self.join(&variable.sets)?;
        }
        variable.trackers.iter().for_each(|&id| self.track(id, slot, at));
        for (id, sum) in variable
            .sums
            .iter()
            .map(|&id| (id, &self.model.sums[id]))
            .filter(|(_, sum)| sum.owner == slot)
        {
            let term = sum.term.exact(&|leaf| self.exact(leaf));
            self.totals[id] += term.unwrap_or_default();
        }
        Ok(())
    }

    fn holds(&self, rule: &Rule) -> bool {
        rule.any.iter().any(|comparison| {
            comparison
                .truth(&|leaf| self.range(leaf))
                .unwrap_or_else(|| comparison.holds_exactly(&|leaf| self.exact(leaf)))
        })
    }

    fn track(&mut self, id: usize, slot: Slot, at: usize) {
        let repeat = self.values.repeats[self.model.trackers[id]];
        let tracker = &mut self.trackers[id];
        if tracker.repeat != repeat {
            *tracker = Tracker { repeat, least: at, largest: at };
        }
        let (column, bigs) = (&self.values.columns[slot], &self.values.bigs[slot]);
        let key = |at: usize| (column[at], bigs.get(at));
        tracker.least = if key(at) < key(tracker.least) { at } else { tracker.least };
        tracker.largest = if key(at) > key(tracker.largest) { at } else { tracker.largest };
    }

    /// Adds the latest values to these sets, or to none of them if one has them already.
    fn join(&mut self, members: &[(usize, usize)]) -> Result<(), Breach> {
        for (nth, &(id, member)) in members.iter().enumerate() {
            let set = &self.model.sets[id];
            let Some(key) = self.key(set, &set.members[member]) else { continue };
            let seen = self.sets[id].during(self.values.repeats[set.scope]);
            let is_new = if set.is_one_way && member > 0 {
                !seen.contains(&key)
            } else {
                !seen.put(key, true) || set.is_one_way
            };
            if !is_new {
                for &(id, member) in
                    members[..nth].iter().filter(|(id, _)| !self.model.sets[*id].is_one_way)
                {
                    let set = &self.model.sets[id];
                    self.key(set, &set.members[member]).map(|key| self.sets[id].put(key, false));
                }
                return Err(Breach::Breaks(set.claim));
            }
        }
        Ok(())
    }

    pub(super) fn accept_string(&mut self, slot: Slot) -> Result<(), Breach> {
        let variable = &self.model.variables[slot];
        let Some(spelling) = variable.spelling() else { return Ok(()) };
        if !spelling.patterns.is_empty() {
            let text = self.values.string(self.model, slot, self.values.run(variable.scope));
            if let Some((_, claim)) =
                spelling.patterns.iter().find(|(pattern, _)| !pattern.matches(&text))
            {
                return Err(Breach::Breaks(*claim));
            }
        }
        self.join(&spelling.sets)
    }

    pub(super) fn count(&self, id: usize) -> Result<usize, Breach> {
        let count = self.evaluate(&self.model.loops[id].count).unwrap_or(0).max(0);
        usize::try_from(count)
            .ok()
            .filter(|&count| count <= MAX_INPUT_BYTES)
            .ok_or(Breach::TooLarge)
    }

    pub(super) fn enter(&mut self, id: usize, count: usize) {
        let first_index =
            Interval::point(self.evaluate(&self.model.loops[id].first).unwrap_or(0)).ends().0;
        self.values.runs[id].push(Run { start: self.values.repeats[id], count, first_index });
        for (at, sum) in self.model.sums.iter().enumerate().filter(|(_, sum)| sum.outer == id) {
            self.allowed[at] = self.allowed_total(sum);
        }
    }

    /// Checks the sums and graphs that end with a run of this loop.
    pub(super) fn leave(&mut self, id: usize) -> Result<(), Breach> {
        let (model, count) = (self.model, self.values.begun(id));
        if let Some(run) = self.values.runs[id].last_mut() {
            run.count = count;
        }
        for (at, sum) in model.sums.iter().enumerate().filter(|(_, sum)| sum.outer == id) {
            self.prepare(sum.total);
            self.values.push_big(sum.total, std::mem::take(&mut self.totals[at]));
            self.accept(sum.total)?;
        }
        let mut ending = model
            .graphs
            .iter()
            .filter(|graph| model.variables[graph.ends[0].max(graph.ends[1])].scope == id);
        if self.is_valid { Ok(()) } else { ending.try_for_each(|graph| graphs::check(self, graph)) }
    }
}
