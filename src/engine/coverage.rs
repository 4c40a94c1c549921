//! What a search has covered.

use std::collections::HashSet;

use super::budget::Tally;
use super::compare::Tokens;
use super::parts::Problem;
use super::plan::Stage;
use super::trial::Trial;
use crate::choices::fingerprint;
use crate::run::Usage;

/// Inputs are told apart until this many are known to differ.
pub(crate) const ENOUGH_DISTINCT: usize = 20;

/// What a search has seen, apart from a failure.
#[derive(Default)]
pub(crate) struct Coverage {
    pub tallies: Vec<Tally>,
    /// Inputs tried. Only the last can have failed.
    pub cases: u64,
    pub compared: u64,
    /// The size of the largest input whose answer was compared.
    pub largest_compared: u64,
    /// Inputs that ran, but that were too much for the reference.
    pub unanswered: u64,
    pub refused: u64,
    /// Failures that do not count, because a trusted solution does no better.
    pub excused: u64,
    /// The smallest input that the reference turned down, and its last words.
    pub smallest_refused: Option<(String, String)>,
    /// Up to [`ENOUGH_DISTINCT`] inputs' fingerprints.
    pub distinct: HashSet<u64>,
    /// Among the passes.
    pub worst: Usage,
    /// How many of the small inputs, from the first on, are known not to fail.
    pub(super) small_cleared: u64,
    has_real_answers: bool,
    decimal_for_integer: Option<[String; 2]>,
}

/// What is kept of a run that passed.
pub(super) struct Passed {
    usage: Usage,
    fingerprint: u64,
    /// The input's size and the answer's fingerprint, if there was an answer.
    pub compared: Option<(u64, u64)>,
    has_a_real_answer: bool,
    decimal_for_integer: Option<[String; 2]>,
}

impl Passed {
    pub(super) fn new(problem: &Problem, trial: &Trial, so_far: &Coverage) -> Self {
        let (input, output, answer) = (&trial.input, &trial.run.output, trial.expected.as_deref());
        let is_news = so_far.distinct.len() < ENOUGH_DISTINCT;
        let tolerated = answer.filter(|_| problem.checker.has_a_tolerance()).and_then(|answer| {
            let mismatch = Tokens::default().mismatch(output, answer)?;
            Some([&output[mismatch.output], &answer[mismatch.answer]])
        });
        let is_for_an_integer = |[printed, right]: &[&str; 2]| {
            printed.contains(['.', 'e']) && right.parse::<i128>().is_ok()
        };
        Self {
            usage: trial.run.usage,
            fingerprint: if is_news { fingerprint(input) } else { 0 },
            compared: answer.map(|answer| (problem.complexity(input).size, fingerprint(answer))),
            has_a_real_answer: answer.is_some_and(|answer| answer.contains('.')),
            decimal_for_integer: tolerated.filter(is_for_an_integer).map(|it| it.map(String::from)),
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
            None => self.unanswered += u64::from(problem.reference.is_some()),
        }
        self.has_real_answers |= passed.has_a_real_answer;
        self.decimal_for_integer = self.decimal_for_integer.take().or(passed.decimal_for_integer);
    }

    /// A token such as `32.0` and the right one, if only the tolerance let it pass, although every
    /// answer was whole.
    pub(crate) fn decimal_for_integer(&self) -> Option<&[String; 2]> {
        self.decimal_for_integer.as_ref().filter(|_| !self.has_real_answers)
    }

    /// How many inputs the reference could not answer, or turned down.
    pub(crate) fn skipped(&self) -> u64 {
        self.unanswered + self.refused + self.excused
    }

    pub(super) fn taken(&self, stage: Stage) -> u64 {
        self.tallies.iter().find(|tally| tally.stage == stage).map_or(0, |tally| tally.taken)
    }
}
