//! What a claim is about: an input's variables, and measures of them.

use crate::engine::parts::Problem;
use crate::engine::variables::Name;
use crate::engine::variables::{Extent, Variable};
use crate::engine::words;

pub(super) struct Facts {
    pub variables: Vec<Variable>,
    /// Single numbers that follow from the rest, such as the largest A.
    pub measures: Vec<Variable>,
}

impl Facts {
    pub(super) fn of(problem: &Problem, input: &str) -> Self {
        let variables = problem.variables(input);
        let measures = variables.iter().flat_map(|variable| measures(variable, input)).collect();
        Self { variables, measures }
    }

    pub(super) fn values(&self, name: &Name) -> &[i64] {
        let mut all = self.variables.iter().chain(&self.measures);
        all.find(|variable| variable.name == *name).map_or(&[], |variable| &variable.values)
    }

    pub(super) fn value(&self, name: &Name) -> Option<i64> {
        self.values(name).first().copied()
    }

    pub(super) fn is_one_string(&self, letters: &Variable) -> bool {
        self.value(&length(&letters.name)).is_some()
    }

    /// The input's own single numbers.
    pub(super) fn singles(&self) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(|variable| variable.extent == Extent::Single)
    }
}

fn length(letters: &Name) -> Name {
    letters.measure("length", words::length(letters))
}

fn single(name: Name, value: i64) -> Variable {
    Variable { name, extent: Extent::Single, values: vec![value] }
}

fn measures(Variable { name, extent, values }: &Variable, input: &str) -> Vec<Variable> {
    let named = match extent {
        Extent::Single => Vec::new(),
        Extent::List { .. } => vec![
            (name.measure("largest", words::largest(name)), values.iter().max().copied()),
            (name.measure("smallest", words::smallest(name)), values.iter().min().copied()),
            (name.measure("first", words::first(name)), values.first().copied()),
            (name.measure("last", words::last(name)), values.last().copied()),
            (
                name.measure("sum", words::sum(name)),
                values.iter().try_fold(0, |sum: i64, &it| sum.checked_add(it)),
            ),
        ],
        // The letters of several strings stand together, and have no one length.
        Extent::Letters => {
            let text = spelled(values);
            let is_one_string = input.split_ascii_whitespace().any(|token| token == text);
            vec![(length(name), is_one_string.then_some(values.len() as i64))]
        }
    };
    named.into_iter().filter_map(|(name, value)| Some(single(name, value?))).collect()
}

pub(super) fn spelled(code_points: &[i64]) -> String {
    code_points.iter().filter_map(|&code| char::from_u32(code as u32)).collect()
}
