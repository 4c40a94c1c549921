//! What a claim is about: an input's variables, measures of them, and its answer.

use crate::engine::parts::Problem;
use crate::engine::trial::Trial;
use crate::engine::variables::{Shape, Variable};
use crate::engine::words;
use crate::text::Text;

#[derive(Default)]
pub(super) struct Facts<'a> {
    pub variables: Vec<Variable>,
    /// Single numbers that follow from the rest, such as the largest A.
    pub measures: Vec<Variable>,
    pub answer: Option<&'a str>,
    pub output: Option<&'a str>,
}

impl<'a> Facts<'a> {
    /// For an input that has not run yet.
    pub(super) fn of_input(problem: &Problem, input: &str) -> Self {
        let variables = problem.variables(input);
        let measures = variables.iter().flat_map(|variable| measures(variable, input)).collect();
        Self { variables, measures, ..Self::default() }
    }

    pub(super) fn of_trial(problem: &Problem, trial: &'a Trial) -> Self {
        let answer = trial.expected.as_deref().map(str::trim_ascii);
        let output = trial.ending.is_none().then(|| trial.run.output.trim_ascii());
        let mut facts = Self { answer, output, ..Self::of_input(problem, &trial.input) };
        let number = answer.and_then(|answer| answer.parse().ok());
        facts.measures.extend(number.map(|number| single(words::the_answer(), number)));
        facts
    }

    pub(super) fn values(&self, name: &Text) -> &[i64] {
        let mut all = self.variables.iter().chain(&self.measures);
        all.find(|variable| variable.name == *name).map_or(&[], |variable| &variable.values)
    }

    pub(super) fn value(&self, name: &Text) -> Option<i64> {
        self.values(name).first().copied()
    }

    pub(super) fn is_one_string(&self, letters: &Variable) -> bool {
        self.value(&words::length(&letters.name)).is_some()
    }

    /// The input's own single numbers.
    pub(super) fn singles(&self) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(|variable| variable.shape == Shape::Single)
    }
}

fn single(name: Text, value: i64) -> Variable {
    Variable { name, shape: Shape::Single, values: vec![value] }
}

fn measures(Variable { name, shape, values }: &Variable, input: &str) -> Vec<Variable> {
    let named = match shape {
        Shape::Single => Vec::new(),
        Shape::List { .. } => vec![
            (words::largest(name), values.iter().max().copied()),
            (words::smallest(name), values.iter().min().copied()),
            (words::first(name), values.first().copied()),
            (words::last(name), values.last().copied()),
            (words::sum(name), values.iter().try_fold(0, |sum: i64, &it| sum.checked_add(it))),
        ],
        // The letters of several strings stand together, and have no one length.
        Shape::Letters => {
            let text = spelled(values);
            let is_one_string = input.split_ascii_whitespace().any(|token| token == text);
            vec![(words::length(name), is_one_string.then_some(values.len() as i64))]
        }
    };
    named.into_iter().filter_map(|(name, value)| Some(single(name, value?))).collect()
}

pub(super) fn spelled(code_points: &[i64]) -> String {
    code_points.iter().filter_map(|&code| char::from_u32(code as u32)).collect()
}
