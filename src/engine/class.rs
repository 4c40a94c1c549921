//! Sorting a class's solutions into groups that fail alike.

use super::error::Result;
use super::finding::{Failure, Report};
use super::parts::{Problem, Solution};
use super::trial::{Judge, Trial};
use super::verdict::Verdict;
use crate::choices::fingerprint;

/// Everyone runs on this many of the failing inputs at most, the simplest first.
const MOST_INPUTS: usize = 40;

/// Solutions with the same cause, or with the same outputs on everyone's failing inputs.
pub(crate) struct Group {
    /// The first has the group's simplest failing input.
    pub members: Vec<Member>,
}

pub(crate) struct Member {
    /// Its place among the solutions.
    pub index: usize,
    /// How it does on the group's input. None if that was not worth the wait.
    pub trial: Option<Trial>,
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
    let mut groups: Vec<Vec<Failing>> = Vec::new();
    for mut each in failing {
        each.observe(&shared)?;
        match groups.iter_mut().find(|group| group.iter().any(|member| member.is_like(&each))) {
            Some(group) => group.push(each),
            None => groups.push(vec![each]),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let finish = |group: &Vec<Failing>| {
        let members = group.iter().map(|member| member.on(&group[0].failure.trial));
        Ok(Group { members: members.collect::<Result<_>>()? })
    };
    groups.iter().map(finish).collect()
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

    fn is_like(&self, other: &Self) -> bool {
        let (causes, others) = (self.failure.ids(), other.failure.ids());
        let behaves_alike = self.behaviour == other.behaviour
            && self.failure.trial.verdict == other.failure.trial.verdict;
        if causes.is_empty() || others.is_empty() { behaves_alike } else { causes == others }
    }

    fn on(&self, trial: &Trial) -> Result<Member> {
        let own = &self.failure.trial;
        let trial = match own.input == trial.input {
            true => Some(own.clone()),
            false => {
                (!trial.verdict.is_measured()).then(|| self.judge.repeat(trial)).transpose()?
            }
        };
        Ok(Member { index: self.index, trial })
    }
}
