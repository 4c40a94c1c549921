//! Inputs near the samples, and near those whose answers are rare.
//!
//! Random inputs seldom reach the one "Yes" among a thousand "No"s, and a fault that hides there is
//! more easily found from a neighbour. The numbers in the programs' sources are tried too.

use std::collections::BTreeMap;

use super::error::Result;
use super::parts::Problem;
use super::plan::{Case, Plan, Stage};
use crate::choices::{Choice, Rng};

const LONGEST_PARENT: usize = 600;
const MOST_ANSWERS: usize = 256;
const KEPT_PER_ANSWER: usize = 6;
const RAREST_ANSWERS: usize = 12;

/// Inputs that passed, to be varied.
#[derive(Default)]
pub(super) struct Pool {
    constants: Vec<i64>,
    samples: Vec<Case>,
    /// For each answer's fingerprint, how often it came, and some of its inputs.
    by_answer: BTreeMap<Option<u64>, (u64, Vec<Case>)>,
    /// Each with its choices, and a source that replays them.
    parents: Vec<Case>,
}

impl Pool {
    pub(super) fn new(constants: Vec<i64>) -> Self {
        Self { constants, ..Self::default() }
    }

    /// One that varies just these.
    pub(super) fn of(problem: &Problem, parents: impl Iterator<Item = Case>) -> Result<Self> {
        let parents =
            parents.filter(Self::takes).filter_map(|case| with_choices(problem, &case).transpose());
        Ok(Self { parents: parents.collect::<Result<_>>()?, ..Self::default() })
    }

    pub(super) fn takes(case: &Case) -> bool {
        case.input.text.len() <= LONGEST_PARENT
    }

    pub(super) fn add(&mut self, stage: Stage, case: Case, answer: Option<u64>) {
        if stage.is_fixed() {
            self.samples.push(case);
        } else if self.by_answer.len() < MOST_ANSWERS || self.by_answer.contains_key(&answer) {
            let (count, cases) = self.by_answer.entry(answer).or_default();
            *count += 1;
            // The latest replace the earliest, which are the tiniest and the least telling.
            match cases.get_mut(*count as usize % KEPT_PER_ANSWER) {
                Some(old) if *count as usize > KEPT_PER_ANSWER => *old = case,
                _ => cases.push(case),
            }
        }
    }

    pub(super) fn choose_parents(&mut self, problem: &Problem) -> Result<()> {
        let mut by_rarity: Vec<_> = self.by_answer.values().collect();
        by_rarity.sort_by_key(|(count, _)| count);
        let rare = by_rarity.into_iter().take(RAREST_ANSWERS).flat_map(|(_, cases)| cases);
        self.parents.clear();
        // The samples stand twice, as their authors chose them to be telling.
        for case in self.samples.iter().chain(&self.samples).chain(rare) {
            self.parents.extend(with_choices(problem, case)?);
        }
        Ok(())
    }

    pub(super) fn vary(&self, plan: &Plan, number: u64) -> Result<Option<Case>> {
        if self.parents.is_empty() {
            return Ok(None);
        }
        let mut rng = Rng::new(plan.seed.rotate_left(32) ^ number);
        let parent = &self.parents[rng.index(self.parents.len())];
        let Some(source) = parent.source else { return Ok(None) };
        let mut choices = parent.input.choices.clone();
        for _ in 0..rng.pick(&[1, 1, 1, 2, 2, 4]) {
            self.edit(&mut choices, &mut rng);
        }
        let input = plan.problem.sources[source].replay(&choices)?;
        let new = input.filter(|input| input.text != parent.input.text);
        Ok(new.map(|input| Case { input, source: Some(source), extreme: false }))
    }

    fn edit(&self, choices: &mut [Choice], rng: &mut Rng) {
        let (at, other) = (rng.index(choices.len()), rng.index(choices.len()));
        let Choice { site, least, most, value } = choices[at];
        let nudge = rng.pick(&[-1, 0, 0, 1]);
        let signed = self.constants.iter().flat_map(|&constant| [constant, -constant]);
        let fitting = Vec::from_iter(signed.filter(|constant| (least..=most).contains(constant)));
        let new = match rng.between(0, 8) {
            0 | 1 if !fitting.is_empty() => rng.pick(&fitting).saturating_add(nudge),
            0 | 2 => value.saturating_add(rng.pick(&[-2, -1, 1, 2])),
            1 | 3 => choices[other].value.saturating_add(nudge),
            4 => rng.pick(&[least, most, value.saturating_neg(), value.saturating_mul(2)]),
            5 if choices[other].site == site => std::mem::replace(&mut choices[other].value, value),
            6 => rounded(value, rng),
            _ => choices[at].simplest().saturating_add(rng.between(0, 12) as i64 - 2),
        };
        choices[at].value = new;
        // Now and then the rest of the site follows: to the same value, or by the same step.
        let others = choices.iter_mut().enumerate();
        let others = others.filter(|(place, choice)| *place != at && choice.site == site);
        match rng.between(0, 9) {
            0 => others.for_each(|(_, choice)| choice.value = new),
            1 => others.for_each(|(_, choice)| {
                choice.value = choice.value.saturating_add(new.saturating_sub(value));
            }),
            _ => {}
        }
    }
}

/// With its last digits 00…0 or 50…0, where rounding and carrying tend to go wrong.
fn rounded(value: i64, rng: &mut Rng) -> i64 {
    let digits = value.unsigned_abs().max(10).ilog10();
    let unit = 10_i64.pow(rng.between(1, digits.into()) as u32);
    (value / unit * unit).saturating_add(rng.pick(&[0, unit / 2]))
}

/// `case` with choices that some source replays, if there is such a source.
pub(super) fn with_choices(problem: &Problem, case: &Case) -> Result<Option<Case>> {
    for (number, source) in problem.sources.iter().enumerate() {
        if let Some(input) = source.take_apart(&case.input.text)?
            && !input.choices.is_empty()
        {
            return Ok(Some(Case { input, source: Some(number), extreme: false }));
        }
    }
    Ok((!case.input.choices.is_empty()).then(|| case.clone()))
}
