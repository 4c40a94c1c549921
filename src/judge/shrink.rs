//! Shrinking a failing input, by turning each of the problem's dials down as far as it still fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use super::plan::Plan;
use super::trial::{Examiner, Trial};
use super::{Dial, Limits, Verdict};
use crate::error::Result;

const MAX_RUNS: usize = 1000;
const TIME_BUDGET: Duration = Duration::from_secs(30);
/// For TLE and MLE, where each step is slow and the exact threshold means little.
const MEASURED_TIME_BUDGET: Duration = Duration::from_secs(10);

/// Inputs under the size `passed_below` are known to pass.
pub(super) fn run(
    examiner: &mut Examiner,
    found: Trial,
    passed_below: u64,
    plan: &Plan,
) -> Result<Trial> {
    if examiner.subject.size(&found.input) <= passed_below {
        return Ok(found);
    }
    let (measured, limits) = (found.verdict.is_measured(), examiner.limits);
    let mut shrinker = Shrinker {
        limits: if measured { limits.with_margin() } else { limits },
        deadline: Instant::now() + if measured { MEASURED_TIME_BUDGET } else { TIME_BUDGET },
        best: found.clone(),
        tried: HashSet::new(),
        passed_below,
        examiner,
    };
    if measured {
        // The first failure may be a near miss, where an input at the limits is a clear one.
        let mut heavy_inputs = std::iter::once(found.input.clone()).chain(plan.extremes());
        while let Some(input) = heavy_inputs.next()
            && !shrinker.adopt_if_failing(input)?
        {}
    }
    shrinker.turn_all_dials()?;

    let best = shrinker.best;
    if best.verdict != Verdict::MemoryLimit {
        return Ok(best);
    }
    // The margin gave it more time too, so it may run out of that first under the real limits.
    let again = examiner.try_input(best.input)?;
    Ok(if again.verdict == found.verdict { again } else { found })
}

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    best: Trial,
    limits: Limits,
    passed_below: u64,
    /// Hashes of the inputs that were run.
    tried: HashSet<u64>,
    deadline: Instant,
}

impl Shrinker<'_, '_> {
    fn turn_all_dials(&mut self) -> Result<()> {
        let subject = self.examiner.subject;
        let mut improved = true;
        while std::mem::take(&mut improved) {
            let (mut dials, mut index) = (subject.dials(&self.best.input), 0);
            while index < dials.len() && self.has_budget() {
                if self.turn_down(&dials[index])? {
                    (dials, improved) = (subject.dials(&self.best.input), true);
                }
                index += 1;
            }
        }
        Ok(())
    }

    /// Finds a setting that fails, and then bisects towards the lowest. Two mild settings are
    /// tried, for the faults that need an odd or an even number.
    fn turn_down(&mut self, dial: &Dial) -> Result<bool> {
        let (count, measured) = (dial.settings, self.best.verdict.is_measured());
        let mild = if measured {
            [count * 3 / 4; 2]
        } else {
            [count.wrapping_sub(1), count.wrapping_sub(2)]
        };
        for mut high in [0, count / 2, mild[0], mild[1]] {
            if high >= count || !self.adopt_if_simpler((dial.input)(high))? {
                continue;
            }
            let mut low = 0;
            while high - low > if measured { (high / 4).max(1) } else { 1 } {
                let middle = low.midpoint(high);
                if self.adopt_if_simpler((dial.input)(middle))? {
                    high = middle;
                } else {
                    low = middle;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn adopt_if_simpler(&mut self, input: String) -> Result<bool> {
        let subject = self.examiner.subject;
        let (size, best_size) = (subject.size(&input), subject.size(&self.best.input));
        let tidier = || subject.clutter(&input) < subject.clutter(&self.best.input);
        let simpler = size < best_size || (size == best_size && tidier());
        Ok(simpler && size >= self.passed_below && self.adopt_if_failing(input)?)
    }

    fn adopt_if_failing(&mut self, input: String) -> Result<bool> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&input);
        if !self.has_budget() || !self.tried.insert(hash) {
            return Ok(false);
        }
        let trial = self.examiner.try_within(input, self.limits)?;
        let fails_alike = trial.verdict == self.best.verdict;
        if fails_alike {
            self.best = trial;
        }
        Ok(fails_alike)
    }

    fn has_budget(&self) -> bool {
        self.tried.len() < MAX_RUNS && Instant::now() < self.deadline
    }
}
