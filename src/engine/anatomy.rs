//! What is known of a failing input's structure, so that it can be drawn.

use super::parts::{Problem, SampleOrigin, Solution};
use super::variables::Variable;
use crate::signature::Signature;

/// No picture of a longer input would help.
const LONGEST: usize = 4000;
const MOST_SAMPLES: usize = 5;

#[derive(Default)]
pub(crate) struct Anatomy {
    pub own: Specimen,
    /// A tiny input fits many readings, and these rule most of them out.
    pub samples: Vec<Specimen>,
    /// The names of the two ends of an edge, for each graph that a format declares.
    pub edges: Vec<[String; 2]>,
    /// If the input is a function's arguments.
    pub signature: Option<Signature>,
}

#[derive(Default)]
pub(crate) struct Specimen {
    pub text: String,
    pub variables: Vec<Variable>,
}

impl Anatomy {
    pub(super) fn of(problem: &Problem, solution: &dyn Solution, input: &str) -> Self {
        let specimen = |text: &str| {
            (text.len() <= LONGEST)
                .then(|| Specimen { text: text.into(), variables: problem.variables(text) })
        };
        let Some(own) = specimen(input) else { return Self::default() };
        let samples = problem.samples.iter().filter(|it| it.origin == SampleOrigin::Statement);
        let function = solution.program().and_then(|it| it.recipe().calling.function());
        Self {
            own,
            samples: samples.filter_map(|it| specimen(&it.input)).take(MOST_SAMPLES).collect(),
            edges: problem.sources.iter().flat_map(|source| source.edges()).collect(),
            signature: function.map(|it| it.signature.clone()),
        }
    }
}
