//! Problems and solutions that are closures, so that the engine can be tested without a process.

use super::error::Result;
use super::parts::{Answer, Family, Grading, Oracle, Patience, Problem, Purpose, Solution, Source};
use super::session::{Options, check};
use crate::choices::{Choice, Input, Replay, Rng};
use crate::judges::{Comparison, Standard};
use crate::run::{Ending, Job, Run, Usage};
pub(super) use crate::syntax::SourceLanguage::{self, Cpp, Java, Python, Rust};
use crate::syntax::{Rewrite, SourceFile};

/// Takes a site and bounds, and gives a value.
pub(super) type Draw<'a> = &'a mut dyn FnMut(u32, i64, i64) -> i64;

/// Its input is the values that it draws, on one line.
#[derive(Clone, Copy)]
pub(super) struct Drawing(pub fn(Draw));

pub(super) const ARRAY: Drawing =
    Drawing(|draw| (0..draw(0, 1, 30)).for_each(|_| _ = draw(1, -15, 15)));

pub(super) fn numbers(text: &str) -> Vec<i64> {
    text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

impl Drawing {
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
            oracle: Some(Box::new(reference)),
            search_time: None,
            ..Problem::new(Grading::by(vec![Standard::stated(Comparison::TOKENS)]))
        }
    }
}

impl Source for Drawing {
    fn families(&self) -> Vec<Family> {
        vec![Family::new("random", Purpose::Random, 300)]
    }

    fn make(&self, _: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        Ok(Some(self.random(&mut Rng::new(seed << 32 | index))))
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        let mut replay = Replay::new(choices);
        Ok(Some(self.input(|site, least, most| replay.draw(site, least, most))))
    }
}

impl Oracle for fn(&[i64]) -> Answer {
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
        let output = result.map(|number| number.to_string()).unwrap_or_default();
        let ending = result.err().unwrap_or(Ending::Exited(0));
        let run = Run::new(ending, Usage::default(), [output, String::new()], job.limits.memory);
        Ok(Run { served: !job.fresh, ..run })
    }
}

/// Goes `wrong` on an array of over three values, until its source or a prelude holds `mended_by`.
#[derive(Clone)]
struct Mendable {
    source: SourceFile,
    mended_by: &'static str,
    /// It prints a number, or crashes in these words.
    wrong: std::result::Result<i64, &'static str>,
}

impl Solution for Mendable {
    fn run(&self, job: &Job) -> Result<Run> {
        let count = numbers(job.input)[0];
        let result = if count <= 3 || self.source.text.contains(self.mended_by) {
            Ok(count)
        } else {
            self.wrong
        };
        let run = Fake(|_: &[i64], _: &Job| result.map_err(|_| Ending::Exited(1))).run(job)?;
        Ok(Run { errors: result.err().unwrap_or_default().into(), ..run })
    }

    fn source(&self) -> Option<&SourceFile> {
        Some(&self.source)
    }

    fn rewritten(&self, rewrite: &Rewrite) -> Result<Option<Box<dyn Solution>>> {
        let text = rewrite.apply(&self.source.text) + rewrite.prelude.unwrap_or_default();
        Ok(Some(Box::new(Self {
            source: SourceFile { text, ..self.source.clone() },
            ..self.clone()
        })))
    }
}

/// The id and the line of the cause that is found for such a solution.
pub(super) fn cause_of(
    language: SourceLanguage,
    text: &str,
    mended_by: &'static str,
    wrong: std::result::Result<i64, &'static str>,
) -> Option<(&'static str, Option<usize>)> {
    let solution = Mendable { source: SourceFile::new(language, text), mended_by, wrong };
    let problem = ARRAY.problem(|values| Answer::Output(values[0].to_string()));
    let options = Options { hints: true, jobs: 1, ..Options::default() };
    let report = check(&problem, &solution, &options, &|_| {}).ok().unwrap();
    report.failure().unwrap().causes().next().map(|cause| (cause.id.0, cause.line))
}
