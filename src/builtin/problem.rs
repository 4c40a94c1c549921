//! A built-in problem, and the parts that it gives the engine.

use std::io::Read;

use serde_json::Value;

use super::facts::Facts;
use crate::Lang;
use crate::choices::{Choice, Complexity, Input, Replay, Rng};
use crate::engine::{
    self, Answer, Family, KnownMistakes, Oracle, Patience, Problem, Purpose, Sample, SampleOrigin,
    ShrinkPass, SmallInputs, Source, Variable,
};
use crate::error::Result;
use crate::input::Scanner;
use crate::judges::{Comparison, Standard};
use crate::render::page::player::{self, Page};
use crate::render::{Document, Scene};
use crate::run::Limits;

/// The family that every problem has, and that fills a search up to any length.
pub(crate) const RANDOM_FAMILY: &str = "random";

/// Wherever a method takes an input as a `&str`, that is a valid contest input.
pub(crate) trait BuiltIn: KnownMistakes {
    fn facts(&self) -> &'static Facts;

    fn limits(&self) -> Limits;

    fn solve(&self, input: &mut dyn Read) -> Result<String>;

    /// Reads an input within the contest's limits, and writes it as a judge would.
    fn contest_input(&self, scanner: Scanner) -> Result<String>;

    fn explain(&self, input: &mut dyn Read) -> Result<Box<dyn Explanation>>;

    /// Every input up to some size, in order of size.
    fn small_inputs(&self) -> Vec<String>;

    fn families(&self) -> &[FamilyMaker];

    fn complexity(&self, input: &str) -> Complexity;

    /// The site and the value of each choice that [`Self::draw`] makes `input` from.
    fn values(&self, input: &str) -> Vec<(u32, i64)>;

    fn draw(&self, replay: &mut Replay) -> Option<String>;

    fn shrink_passes(&self, input: &str) -> Vec<ShrinkPass<'static>>;

    fn variables(&self, input: &str) -> Vec<Variable>;

    fn answer(&self, input: &str) -> String {
        self.solve(&mut input.as_bytes()).expect("a contest input has an answer")
    }
}

/// How one input's answer comes about.
pub(crate) trait Explanation {
    fn answer(&self) -> String;

    /// Every step, for JSON.
    fn steps(&self) -> Box<dyn Iterator<Item = Value> + '_>;

    fn document(&self) -> Document;

    fn scene(&self, lang: Lang) -> Scene;
}

/// The page that plays an explanation.
pub(crate) fn page(
    problem: &dyn BuiltIn,
    explanation: &dyn Explanation,
    input_name: Option<&str>,
    lang: Lang,
) -> String {
    let page = Page {
        title: problem.facts().title(),
        input_name,
        answer: explanation.answer(),
        scene: explanation.scene(lang),
        explanation: explanation.document(),
    };
    player::render(&page, lang)
}

/// Makes the inputs that aim at one risk.
pub(crate) struct FamilyMaker {
    pub name: &'static str,
    /// How many it takes to cover the risk.
    pub variants: u64,
    /// Whether they reach the problem's limits.
    extreme: bool,
    make: fn(u64, &mut Rng) -> String,
}

impl FamilyMaker {
    pub(crate) const fn new(
        name: &'static str,
        variants: u64,
        make: fn(u64, &mut Rng) -> String,
    ) -> Self {
        Self { name, variants, extreme: false, make }
    }

    pub(crate) const fn extreme(self) -> Self {
        Self { extreme: true, ..self }
    }

    /// Counting `index` up goes through the variants, and then again with other random numbers.
    pub(crate) fn variant(&self, index: u64, seed: u64) -> String {
        (self.make)(index % self.variants, &mut Rng::new(seed.rotate_left(32).wrapping_add(index)))
    }
}

/// Their answers are one number, and any blanks around it pass.
pub(crate) const STANDARD: Standard = Standard::stated(Comparison::TOKENS);

/// Gives `problem` what programs and files give to any other.
pub(crate) fn equip(problem: Problem, built_in: &'static dyn BuiltIn) -> Problem {
    let sample = |(number, (input, answer)): (u32, (&str, &str))| Sample {
        name: number.to_string(),
        input: input.into(),
        answer: Some(answer.into()),
        origin: SampleOrigin::Statement,
    };
    Problem {
        output_limit: Limits::OUTPUT,
        search_time: None,
        samples: (1..).zip(built_in.facts().samples()).map(sample).collect(),
        sources: vec![Box::new(AsPart(built_in))],
        oracle: Some(Box::new(AsPart(built_in))),
        mistakes: Some(built_in),
        has_one_answer: true,
        has_integer_answers: true,
        has_own_families: true,
        ..problem
    }
}

struct AsPart(&'static dyn BuiltIn);

impl Oracle for AsPart {
    fn name(&self) -> &str {
        self.0.facts().id
    }

    fn answer(&self, input: &str, _: Patience) -> engine::Result<Answer> {
        Ok(Answer::Output(self.0.answer(input) + "\n"))
    }

    fn has_answered(&self) -> bool {
        true
    }
}

impl Source for AsPart {
    fn families(&self) -> Vec<Family> {
        let family = |maker: &FamilyMaker| {
            let purpose =
                if maker.name == RANDOM_FAMILY { Purpose::Random } else { Purpose::Aimed };
            Family { extreme: maker.extreme, ..Family::new(maker.name, purpose, maker.variants) }
        };
        self.0.families().iter().map(family).collect()
    }

    fn make(&self, family: usize, index: u64, seed: u64) -> engine::Result<Option<Input>> {
        Ok(Some(self.0.families()[family].variant(index, seed).into()))
    }

    fn small_inputs(&self) -> SmallInputs {
        let inputs = self.0.small_inputs();
        let next_size = inputs.last().map_or(0, |input| self.0.complexity(input).size + 1);
        SmallInputs { inputs, complete_below: Complexity::first_of(next_size) }
    }

    fn take_apart(&self, text: &str) -> engine::Result<Option<Input>> {
        let choice = |(site, value)| Choice { site, least: value, most: value, value };
        self.replay(&Vec::from_iter(self.0.values(text).into_iter().map(choice)))
    }

    fn replay(&self, choices: &[Choice]) -> engine::Result<Option<Input>> {
        let mut replay = Replay::new(choices);
        Ok(self.0.draw(&mut replay).map(|text| replay.finish(text)))
    }

    fn complexity(&self, text: &str) -> Option<Complexity> {
        Some(self.0.complexity(text))
    }

    fn variables(&self, text: &str) -> Option<Vec<Variable>> {
        Some(self.0.variables(text))
    }

    fn shrink_passes(&self, text: &str) -> Vec<ShrinkPass<'_>> {
        self.0.shrink_passes(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::{PROBLEMS, find};
    use crate::engine::diagnose::models::Candidates;

    fn named(problem: &dyn BuiltIn, solution: impl Fn(&str) -> i128) -> Option<Vec<&'static str>> {
        let mut candidates = Candidates::new(problem.models());
        problem
            .probes()
            .iter()
            .for_each(|input| candidates.compare(input, &solution(input).to_string()));
        Some(candidates.mistakes()?.iter().map(|mistake| mistake.id).collect())
    }

    #[test]
    fn the_probes_tell_every_model_from_every_other() {
        for &problem in PROBLEMS {
            for model in problem.models() {
                let ids = model.mistakes.iter().map(|mistake| mistake.id).collect();
                assert_eq!(named(problem, &model.output), Some(ids));
            }
        }
    }

    #[test]
    fn an_overflow_needs_several_wrapped_outputs_and_no_other_fault() {
        const WRAP: i128 = 1 << 31;
        let rabbit = find("rabbit").unwrap();
        let right = |input: &str| rabbit.answer(input).parse::<i128>().unwrap();
        let last_probe = rabbit.probes().pop().unwrap();
        assert_eq!(named(rabbit, |input| (right(input) as i32).into()), Some(vec!["overflow-32"]));
        assert_eq!(named(rabbit, |input| right(input) + WRAP), None);
        assert_eq!(named(rabbit, |input| right(input).min(WRAP - 1)), None);
        assert_eq!(
            named(rabbit, |input| right(input) - WRAP * i128::from(input == last_probe)),
            None
        );
    }

    #[test]
    fn an_input_is_made_again_from_its_choices() {
        for &problem in PROBLEMS {
            for input in problem.probes() {
                let made = AsPart(problem).take_apart(&input).ok().flatten().unwrap();
                assert_eq!(made.text, input);
            }
        }
    }
}
