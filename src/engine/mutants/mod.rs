//! Trying many edits of a solution on small inputs, with no build for each.
//!
//! A run is given up after a number of steps that follows from the unedited program's, so an edit
//! that loops for ever costs little, and the result does not follow the machine's load.

mod baseline;
mod interpreted;
mod switched;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

pub(super) use self::baseline::Baseline;
use super::error::Result;
use super::lab::Lab;
use super::probed;
use super::sweep::sweep;
use super::trial::{Judge, Trial};
use crate::choices::fingerprint;
use crate::run::Program;
use crate::syntax::{Code, Material, Mutation, MutationKind, Pace};

const MILLISECOND: u64 = 1_000_000;
/// Java takes no method of over 64 kB, and the others only get slow to build.
const MOST_SWITCHES: usize = 1000;
const MOST_SWITCHED_BYTES: usize = 40_000;

/// A solution with some of its mutations, each of which is known by its place among them.
pub(super) struct Mutants<'a> {
    lab: &'a Lab<'a>,
    pace: Pace,
    program: Program,
    pub mutations: Vec<Mutation>,
    refused: BTreeSet<usize>,
    /// Many edits print the same, and a checker is a run of its own.
    graded: Mutex<HashMap<(u64, u64), bool>>,
}

/// How one run went.
#[derive(Default, Clone, serde::Deserialize)]
struct Outcome {
    ends_well: bool,
    output: String,
    steps: u64,
    lines: BTreeSet<usize>,
}

/// The edits of the failing solution, the likeliest first.
pub(super) fn mutations(lab: &Lab, code: &Code) -> Vec<Mutation> {
    let trials = || [lab.failure].into_iter().chain(&lab.witnesses.drawn);
    let answers = trials().filter_map(|trial| trial.expected.as_deref());
    let texts = answers.chain([lab.failure.input.as_str()]);
    let mut words = Vec::from_iter(texts.flat_map(|text| text.split_ascii_whitespace().take(4)));
    let mut seen = BTreeSet::new();
    words.retain(|word| {
        word.len() <= 20 && !word.contains(['"', '\'', '\\', '%']) && seen.insert(*word)
    });
    let case = lab.failure.expected.as_deref().map(|answer| (lab.failure.input.as_str(), answer));
    code.mutations(&Material { words, case })
}

impl<'a> Mutants<'a> {
    /// Takes from `waiting` as many as fit in one program. Those stay that need a build of their own.
    pub(super) fn build(
        lab: &'a Lab,
        code: &Code,
        waiting: &mut Vec<Mutation>,
    ) -> Result<Option<Self>> {
        let (pace, mut count, mut bytes) = (code.pace(), 0, 0);
        let mut fits = |mutation: &mut Mutation| {
            let size = if count < MOST_SWITCHES { code.size_of_switch(mutation) } else { None };
            // A long copy must not crowd out many short ones.
            let fits = size.is_some_and(|size| size * 8 <= MOST_SWITCHED_BYTES - bytes);
            if fits && !pace.is_interpreted {
                (count, bytes) = (count + 1, bytes + size.unwrap_or(0));
            }
            fits
        };
        let mutations = Vec::from_iter(waiting.extract_if(.., &mut fits));
        if mutations.is_empty() {
            return Ok(None);
        }
        let numbered = || mutations.iter().enumerate();
        // A wider type is refused where it is used, far from the edit.
        let doubtful =
            [MutationKind::Widening, MutationKind::Structural, MutationKind::SpecialCase]
                .map(|kind| numbered().filter(|(_, it)| it.kind == kind).map(|it| it.0).collect());
        let rewrite = |refused: &BTreeSet<_>| {
            code.with_switches(numbered().filter(|(number, _)| !refused.contains(number)))
        };
        let Some((program, refused)) = probed::build(lab, rewrite, &doubtful)? else {
            waiting.splice(0..0, mutations);
            return Ok(None);
        };
        Ok(Some(Self { lab, pace, program, mutations, refused, graded: Mutex::default() }))
    }

    /// Those that the compiler took, and that can change what happens on this input.
    pub(super) fn bearing_on(&self, failure: &Baseline) -> Vec<usize> {
        let is_run = |line| failure.lines.contains(&line);
        let numbers = (0..self.mutations.len()).filter(|number| !self.refused.contains(number));
        numbers.filter(|&number| self.mutations[number].runs_with.is_none_or(is_run)).collect()
    }

    /// For each of the mutations with these `numbers`, whether it passes each of the `baselines`.
    /// If the clock runs out, the later ones are left out.
    pub(super) fn passes(
        &self,
        numbers: &[usize],
        baselines: &[Baseline],
    ) -> Result<Vec<Vec<bool>>> {
        if baselines.is_empty() {
            return Ok(vec![Vec::new(); numbers.len()]);
        }
        let runs = Vec::from_iter(
            baselines.iter().map(|it| (it, 4 * it.steps + MILLISECOND / self.pace.step)),
        );
        let cost: u64 = baselines.iter().map(|it| it.cost).sum();
        let size = if self.pace.is_interpreted { (40 * MILLISECOND / cost).max(1) } else { 1 };
        let batches = numbers
            .chunks(size as usize)
            .map(|some| Vec::from_iter(some.iter().map(|&number| (Some(number), runs.clone()))));
        let outcomes = self.run_all(&Vec::from_iter(batches))?;
        let grade = |outcomes: Vec<Outcome>| {
            baselines
                .iter()
                .zip(outcomes)
                .map(|(it, outcome)| self.is_right(it.trial, &outcome))
                .collect()
        };
        outcomes.into_iter().map(grade).collect()
    }

    fn run_all(&self, batches: &[Vec<Attempt>]) -> Result<Vec<Vec<Outcome>>> {
        let run = |at: u64| match self.pace.is_interpreted {
            true if self.lab.plan.problem.is_interactive() => {
                batches[at as usize].iter().map(|it| interpreted::talk(self, it)).collect()
            }
            true => interpreted::run(self, &batches[at as usize]),
            false => batches[at as usize].iter().map(|it| switched::run(self, it)).collect(),
        };
        Ok(sweep(0..batches.len() as u64, self.lab.plan.jobs, self.lab.deadline, run, |_| false)?
            .concat())
    }

    fn is_right(&self, trial: &Trial, outcome: &Outcome) -> Result<bool> {
        let graded = || self.graded.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (fingerprint(&trial.input), fingerprint(&outcome.output));
        if !outcome.ends_well || trial.transcript.is_some() {
            return Ok(outcome.ends_well);
        } else if let Some(&known) = graded().get(&key) {
            return Ok(known);
        }
        // An edit must not spoil the form of an output, but need not mend one that passed.
        let is_right = (trial.passed() && outcome.output == trial.run.output)
            || Judge { counts_form: true, ..self.lab.judge }.accepts(trial, &outcome.output)?;
        graded().insert(key, is_right);
        Ok(is_right)
    }
}

/// A mutation's number, or None for no edit; and its inputs, each with the steps that it may take.
type Attempt<'a> = (Option<usize>, Vec<(&'a Baseline<'a>, u64)>);
