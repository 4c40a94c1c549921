//! Sorting a class's solutions into groups that fail alike.

use super::error::Result;
use super::finding::{Failure, Report};
use super::parts::{Problem, Solution};
use super::trial::{Judge, Trial};
use super::verdict::Verdict;
use crate::choices::fingerprint;
use crate::run::crash;

/// Everyone runs on this many of the failing inputs at most, the simplest first.
const MOST_INPUTS: usize = 40;

/// Solutions that all fail on one input in the same way, and that have the same cause, or else the
/// same outputs on everyone's failing inputs.
pub(crate) struct Group {
    /// The first has the group's simplest failing input.
    pub members: Vec<Member>,
}

pub(crate) struct Member {
    /// Its place among the solutions.
    pub index: usize,
    /// How it fails on the group's input.
    pub trial: Trial,
}

struct Failing<'a> {
    index: usize,
    judge: Judge<'a>,
    failure: &'a Failure,
    /// For each shared input, its verdict and the fingerprint of its output.
    behaviour: Vec<(Verdict, u64)>,
}

/// The largest group comes first. `solutions` has None for those that were not built or judged.
pub(crate) fn group<'a>(
    problem: &Problem,
    solutions: impl Iterator<Item = Option<(&'a dyn Solution, &'a Report)>>,
) -> Result<Vec<Group>> {
    let mut failing = Vec::from_iter(solutions.enumerate().filter_map(|(index, judged)| {
        let (solution, failure) =
            judged.and_then(|(solution, report)| Some((solution, report.failure()?)))?;
        let usual = Judge::new(problem, solution, failure.limits).thorough();
        let judge = Judge {
            counts_form: failure.trial.is_misprinted(),
            hash_seed: failure.hash_seed,
            ..usual
        };
        Some(Failing { index, judge, failure, behaviour: Vec::new() })
    }));
    failing.sort_by_cached_key(|each| problem.complexity(&each.failure.trial.input));

    let mut shared: Vec<&Trial> = Vec::new();
    for trial in
        failing.iter().map(|each| &each.failure.trial).filter(|trial| !trial.verdict.is_measured())
    {
        if shared.len() < MOST_INPUTS && shared.iter().all(|known| known.input != trial.input) {
            shared.push(trial);
        }
    }
    let mut groups: Vec<(Failing, Group)> = Vec::new();
    'solutions: for mut each in failing {
        each.observe(&shared)?;
        for (first, group) in groups.iter_mut().filter(|(first, _)| first.is_like(&each)) {
            if let Some(member) = each.joining(&first.failure.trial)? {
                group.members.push(member);
                continue 'solutions;
            }
        }
        let first = Member { index: each.index, trial: each.failure.trial.clone() };
        groups.push((each, Group { members: vec![first] }));
    }
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.members.len()));
    Ok(groups.into_iter().map(|(_, group)| group).collect())
}

impl Failing<'_> {
    fn observe(&mut self, shared: &[&Trial]) -> Result<()> {
        for trial in shared {
            let own = self.judge.repeat(trial)?;
            // Right outputs are alike, even where several are right.
            let tokens = own
                .run
                .output
                .split_ascii_whitespace()
                .filter(|_| own.verdict == Verdict::WrongAnswer);
            self.behaviour.push((own.verdict, fingerprint(&Vec::from_iter(tokens))));
            if own.verdict.is_measured() {
                break;
            }
        }
        Ok(())
    }

    /// With no cause, one time-out looks like any other, and that shows no kinship.
    fn is_like(&self, other: &Self) -> bool {
        match (self.failure.ids(), other.failure.ids()) {
            (causes, others) if !causes.is_empty() && !others.is_empty() => causes == others,
            _ => !self.failure.trial.verdict.is_measured() && self.behaviour == other.behaviour,
        }
    }

    /// None unless it fails on the input of `first` as that does.
    fn joining(&self, first: &Trial) -> Result<Option<Member>> {
        let own = &self.failure.trial;
        let trial =
            if own.input == first.input { own.clone() } else { self.judge.repeat(first)? };
        let is_alike = [own, &trial].iter().all(|it| it.verdict == first.verdict)
            && (first.verdict != Verdict::RuntimeError
                || crash::kind(&trial.run) == crash::kind(&first.run));
        Ok(is_alike.then_some(Member { index: self.index, trial }))
    }
}
