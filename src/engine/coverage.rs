//! What a search has covered.

use std::collections::HashSet;

use super::budget::Tally;
use super::parts::Problem;
use super::plan::{Case, Stage};
use super::trial::Trial;
use crate::choices::fingerprint;
use crate::judges::Judgement;
use crate::run::Usage;

/// Inputs are told apart until this many are known to differ.
pub(crate) const ENOUGH_DISTINCT: usize = 20;

/// What a search has seen, apart from a failure.
#[derive(Default)]
pub(crate) struct Coverage {
    pub tallies: Vec<Tally>,
    /// Inputs tried, up to the failure that is reported.
    pub cases: u64,
    /// Outputs that were held against an answer or a checker.
    pub compared: u64,
    /// The size of the largest input whose output was.
    pub largest_compared: u64,
    /// Inputs at the limits that passed.
    pub at_limits: u64,
    /// Inputs that ran, but that were too much for the reference.
    pub unanswered: u64,
    /// Inputs that the reference turned down on purpose.
    pub refused: LeftOut,
    /// Inputs on which it crashed by accident.
    pub crashed: LeftOut,
    /// The smallest input on which only a checker could tell whether the output is right.
    pub(super) undecided: Option<Box<Trial>>,
    /// Failures that do not count, because a trusted solution does no better.
    pub excused: u64,
    /// Whether the clock, and not a number of cases, cut any stage short.
    pub ran_out_of_time: bool,
    /// Whether any output that was compared is more than blanks.
    pub has_seen_text: bool,
    /// A token and the right one, which only a tolerance that nobody stated let pass.
    pub tolerated: Option<[String; 2]>,
    /// Up to [`ENOUGH_DISTINCT`] inputs' fingerprints.
    pub distinct: HashSet<u64>,
    /// Among the passes.
    pub worst: Usage,
    /// How many of the small inputs, from the first on, are known not to fail.
    pub(super) small_cleared: u64,
}

/// Inputs that the solution never saw, for one reason.
#[derive(Default)]
pub(crate) struct LeftOut {
    pub count: u64,
    /// With the reference's last words on it.
    pub smallest: Option<(String, String)>,
}

/// What is kept of a run that passed.
pub(super) struct Passed {
    usage: Usage,
    fingerprint: u64,
    /// The input's size and the answer's fingerprint, if the output was compared.
    pub compared: Option<(u64, u64)>,
    is_at_the_limits: bool,
    has_text: bool,
    tolerated: Option<[String; 2]>,
    undecided: Option<Box<Trial>>,
}

impl Passed {
    pub(super) fn new(problem: &Problem, case: &Case, trial: &Trial, so_far: &Coverage) -> Self {
        let (input, output) = (&trial.input, &trial.run.output);
        let answer = trial.expected.as_ref().unwrap_or(output);
        let is_news = so_far.distinct.len() < ENOUGH_DISTINCT;
        Self {
            usage: trial.run.usage,
            fingerprint: if is_news { fingerprint(input) } else { 0 },
            compared: trial
                .is_right()
                .then(|| (problem.complexity(input).size, fingerprint(answer))),
            is_at_the_limits: case.extreme,
            undecided: (trial.is_undecided() && so_far.would_keep(trial))
                .then(|| Box::new(trial.clone())),
            has_text: trial.is_right() && !answer.trim_ascii().is_empty(),
            tolerated: match &trial.judgement {
                Some(Judgement::Tolerated(at)) => {
                    Some([output[at.output.clone()].into(), answer[at.answer.clone()].into()])
                }
                _ => None,
            },
        }
    }
}

impl LeftOut {
    pub(super) fn add(&mut self, problem: &Problem, input: String, errors: String) {
        self.count += 1;
        let is_smaller =
            |(old, _): &(String, _)| problem.complexity(&input) < problem.complexity(old);
        if self.smallest.as_ref().is_none_or(is_smaller) {
            self.smallest = Some((input, errors));
        }
    }
}

impl Coverage {
    pub(super) fn add(&mut self, passed: Passed, problem: &Problem) {
        self.worst = self.worst.max(passed.usage);
        if self.distinct.len() < ENOUGH_DISTINCT {
            self.distinct.insert(passed.fingerprint);
        }
        match passed.compared {
            Some((size, _)) => {
                self.compared += 1;
                self.largest_compared = self.largest_compared.max(size);
            }
            None => self.unanswered += u64::from(problem.oracle.is_some()),
        }
        self.at_limits += u64::from(passed.is_at_the_limits);
        self.has_seen_text |= passed.has_text;
        self.tolerated = self.tolerated.take().or(passed.tolerated);
        if passed.undecided.as_ref().is_some_and(|trial| self.would_keep(trial)) {
            self.undecided = passed.undecided;
        }
    }

    fn would_keep(&self, undecided: &Trial) -> bool {
        self.undecided.as_ref().is_none_or(|known| undecided.input.len() < known.input.len())
    }

    /// How many inputs had no answer from the reference, or did not count.
    pub(crate) fn skipped(&self) -> u64 {
        self.unanswered + self.refused.count + self.crashed.count + self.excused
    }

    pub(super) fn taken(&self, stage: Stage) -> u64 {
        self.tallies.iter().find(|tally| tally.stage == stage).map_or(0, |tally| tally.taken)
    }
}
