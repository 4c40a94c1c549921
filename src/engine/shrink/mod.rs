//! Making a failing input simpler, for any source of inputs.
//!
//! The shrinker knows only a predicate, "this text still fails", and one order: by [`Complexity`],
//! then by fewer choices, then by earlier choices being simpler. Each pass proposes edits of the
//! best input's choices. The source replays them, and a result that is simpler and still fails
//! becomes the best. Cheap passes run until they find nothing, and only then the costly ones.

mod deletion;
mod loops;
mod lowering;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use super::clock::Deadline;
use super::error::{Error, Result};
use super::parts::Problem;
use super::plan::Case;
use crate::choices::{Choice, Complexity, fingerprint};

const MOST_RUNS: usize = 5_000;
const MOST_REPLAYS: usize = 30_000;
/// Past this size, a run takes long enough that a near miss is not worth the search.
const LARGE: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// Large steps only: for TLE and MLE, where each run is slow and the exact threshold means little.
    Rough,
    Usual,
    /// Single values and pairs of them, which is affordable once the input is small.
    Thorough,
}

pub(super) struct Shrinker<'a> {
    problem: &'a Problem,
    fails: &'a mut dyn FnMut(&str) -> Result<bool>,
    deadline: Deadline<'a>,
    /// Where a failure is costly, how many more it may see.
    pub failures_left: u32,
    effort: Effort,
    best: Case,
    complexity: Complexity,
    /// Whether each text that was run fails, by its fingerprint.
    results: HashMap<u64, bool>,
    replayed: HashSet<u64>,
    /// How many edits in a row were adopted, but left the text as it was.
    idle_edits: u32,
}

enum Stop {
    BudgetSpent,
    Error(Error),
}

type Step<T = bool> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl<'a> Shrinker<'a> {
    /// `start` must fail.
    pub(super) fn new(
        problem: &'a Problem,
        start: Case,
        fails: &'a mut dyn FnMut(&str) -> Result<bool>,
        deadline: Deadline<'a>,
    ) -> Self {
        Self {
            complexity: problem.complexity(&start.input.text),
            results: HashMap::from([(fingerprint(&start.input.text), true)]),
            best: start,
            effort: Effort::Rough,
            replayed: HashSet::new(),
            idle_edits: 0,
            failures_left: u32::MAX,
            problem,
            fails,
            deadline,
        }
    }

    pub(super) fn best(&self) -> &Case {
        &self.best
    }

    pub(super) fn shrink(&mut self, effort: Effort) -> Result<()> {
        let mut rounds = || {
            let least = effort.min(Effort::Usual);
            self.effort = least;
            loop {
                let before = fingerprint(&self.best.input.text);
                self.round()?;
                self.effort = match fingerprint(&self.best.input.text) == before {
                    true if self.effort == effort => return Ok(()),
                    true => effort,
                    false => least,
                };
            }
        };
        within_budget(rounds()).map(drop)
    }

    /// Adopts an input from elsewhere, if it is simpler and fails. None once the budget is spent.
    pub(super) fn offer(&mut self, case: Case) -> Result<Option<bool>> {
        within_budget(self.consider(case))
    }

    fn round(&mut self) -> Step<()> {
        for source in &self.problem.sources {
            let (mut passes, mut number) = (source.shrink_passes(&self.best.input.text), 0);
            while let Some(pass) = passes.get(number) {
                let attempt = |shrinker: &mut Self, step| match (pass.input)(step) {
                    Some(text) => shrinker.consider(Case::of(&text)),
                    None => Ok(false),
                };
                let (before, is_cut) = (self.complexity.size, self.descend(pass.steps, attempt)?);
                if is_cut {
                    passes = source.shrink_passes(&self.best.input.text);
                }
                // While each run is costly, the boldest passes get another turn after every cut.
                number = if before > LARGE && self.complexity.size < before - before / 32 {
                    0
                } else {
                    number + 1
                };
            }
        }
        // A generator's choices come first, as they are lost once another source changes the text.
        let maker = self.best.source.filter(|_| !self.choices().is_empty());
        if maker.is_some() {
            self.edit_choices()?;
        }
        for (number, source) in self.problem.sources.iter().enumerate() {
            if maker != Some(number)
                && let Some(input) = source.take_apart(&self.best.input.text)?
            {
                self.best = Case { input, source: Some(number), extreme: false };
                self.edit_choices()?;
            }
        }
        Ok(())
    }

    fn edit_choices(&mut self) -> Step<()> {
        self.delete_repeats()?;
        self.lower_rows()?;
        self.lower_each()?;
        if self.effort == Effort::Thorough {
            self.delete_windows()?;
            self.edit_pairs()?;
        }
        Ok(())
    }

    fn choices(&self) -> &[Choice] {
        &self.best.input.choices
    }

    /// Looks for the lowest of `steps` steps that `attempt` succeeds at: first for any, and then by
    /// bisection. The steps near the top are for faults that need an odd number, or a multiple.
    fn descend(&mut self, steps: u64, attempt: impl Fn(&mut Self, u64) -> Step) -> Step {
        let below =
            |distances: std::ops::RangeInclusive<u64>| distances.map(|by| steps.wrapping_sub(by));
        let probes: Vec<u64> = match self.effort {
            Effort::Rough => vec![0, steps / 2, steps - steps.div_ceil(4)],
            Effort::Usual => [0, 1, steps / 2].into_iter().chain(below(1..=2)).collect(),
            Effort::Thorough => {
                (0..=12).chain([steps / 10, steps / 3]).chain(below(1..=10)).collect()
            }
        };
        for mut high in probes {
            if high >= steps || !attempt(self, high)? {
                continue;
            }
            let mut low = 0;
            self.idle_edits = 0;
            while high - low > self.precision(high) {
                // Across many scales, the scale is found first.
                let wide = high / (low + 1) > 64;
                let middle =
                    if wide { (low + 1).isqrt() * high.isqrt() } else { low.midpoint(high) };
                if attempt(self, middle)? { high = middle } else { low = middle }
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Where a choice has more digits than the text shows, the last ones are not worth finding.
    fn precision(&self, step: u64) -> u64 {
        if self.effort == Effort::Rough || self.idle_edits > 3 { (step / 4).max(1) } else { 1 }
    }

    fn attempt(&mut self, choices: &[Choice]) -> Step {
        self.check_budget()?;
        let Some(source) = self.best.source else { return Ok(false) };
        let script = Vec::from_iter(choices.iter().map(|choice| (choice.site, choice.value)));
        if choices == self.choices() || !self.replayed.insert(fingerprint(&(source, script))) {
            return Ok(false);
        }
        match self.problem.sources[source].replay(choices)? {
            Some(input) => self.consider(Case { input, source: Some(source), extreme: false }),
            None => Ok(false),
        }
    }

    fn consider(&mut self, case: Case) -> Step {
        self.check_budget()?;
        let complexity = self.problem.complexity(&case.input.text);
        let has_simpler_choices = || {
            let (new, old) = (&case.input.choices, self.choices());
            let by_values = || new.iter().map(Choice::rank).cmp(old.iter().map(Choice::rank));
            case.source.is_some()
                && case.source == self.best.source
                && !new.is_empty()
                && new.len().cmp(&old.len()).then_with(by_values).is_lt()
        };
        if !(complexity < self.complexity
            || (complexity == self.complexity && has_simpler_choices()))
        {
            return Ok(false);
        }
        let key = fingerprint(&case.input.text);
        let fails = match self.results.get(&key) {
            Some(&fails) => fails,
            None => (self.fails)(&case.input.text)?,
        };
        self.results.insert(key, fails);
        if fails {
            let idle = case.input.text == self.best.input.text;
            self.failures_left -= u32::from(!idle);
            self.idle_edits = if idle { self.idle_edits + 1 } else { 0 };
            (self.best, self.complexity) = (case, complexity);
        }
        Ok(fails)
    }

    fn check_budget(&self) -> Step<()> {
        let spent = self.results.len() > MOST_RUNS
            || self.replayed.len() > MOST_REPLAYS
            || self.failures_left == 0
            || self.deadline.cuts();
        if spent { Err(Stop::BudgetSpent) } else { Ok(()) }
    }
}

fn within_budget<T>(step: Step<T>) -> Result<Option<T>> {
    match step {
        Ok(value) => Ok(Some(value)),
        Err(Stop::BudgetSpent) => Ok(None),
        Err(Stop::Error(error)) => Err(error),
    }
}
