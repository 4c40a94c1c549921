//! Problems and solutions that are closures, so that the engine can be tested without a process.

use super::error::Result;
use super::parts::{Answer, Family, Grading, Kind, Patience, Problem, Reference, Solution, Source};
use crate::choices::{Choice, Input, Replay, Rng};
use crate::judges::{Comparison, Standard};
use crate::run::{Ending, Job, Run, Usage};

/// Takes a site and bounds, and gives a value.
pub(super) type Draw<'a> = &'a mut dyn FnMut(u32, i64, i64) -> i64;

/// Its input is the values that it draws, on one line.
#[derive(Clone, Copy)]
pub(super) struct Shape(pub fn(Draw));

pub(super) const ARRAY: Shape =
    Shape(|draw| (0..draw(0, 1, 30)).for_each(|_| _ = draw(1, -15, 15)));

pub(super) fn numbers(text: &str) -> Vec<i64> {
    text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

impl Shape {
    pub(super) fn input(self, mut value: impl FnMut(u32, i64, i64) -> i64) -> Input {
        let mut choices = Vec::new();
        (self.0)(&mut |site, least, most| {
            choices.push(Choice { site, least, most, value: value(site, least, most) });
            choices[choices.len() - 1].value
        });
        Input { text: choices.iter().map(|choice| format!("{} ", choice.value)).collect(), choices }
    }

    pub(super) fn random(self, rng: &mut Rng) -> Input {
        self.input(|_, least, most| least + rng.between(0, least.abs_diff(most)) as i64)
    }

    pub(super) fn problem(self, reference: fn(&[i64]) -> Answer) -> Problem {
        Problem {
            sources: vec![Box::new(self)],
            reference: Some(Box::new(reference)),
            search_time: None,
            ..Problem::new(Grading::by(vec![Standard::stated(Comparison::TOKENS)]))
        }
    }
}

impl Source for Shape {
    fn families(&self) -> Vec<Family> {
        vec![Family::new("random", Kind::Random, 300)]
    }

    fn make(&self, _: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        Ok(Some(self.random(&mut Rng::new(seed << 32 | index))))
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        let mut replay = Replay::new(choices);
        Ok(Some(self.input(|site, least, most| replay.draw(site, least, most))))
    }
}

impl Reference for fn(&[i64]) -> Answer {
    fn name(&self) -> &str {
        "fake"
    }

    fn answer(&self, input: &str, _: Patience) -> Result<Answer> {
        Ok(self(&numbers(input)))
    }

    fn has_answered(&self) -> bool {
        matches!(self(&[1, 0]), Answer::Output(_))
    }
}

/// Prints a number, or ends in some other way.
pub(super) struct Fake<F>(pub F);

impl<F: Fn(&[i64], &Job) -> std::result::Result<i64, Ending> + Sync> Solution for Fake<F> {
    fn run(&self, job: &Job) -> Result<Run> {
        let result = (self.0)(&numbers(job.input), job);
        Ok(Run {
            ending: result.err().unwrap_or(Ending::Exited(0)),
            usage: Usage::default(),
            output: result.map(|number| number.to_string()).unwrap_or_default(),
            errors: String::new(),
            collected: None,
            written: None,
            stack: job.limits.memory,
            served: !job.fresh,
        })
    }
}
