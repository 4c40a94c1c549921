//! A folder's right solutions, which must pass an input before another is blamed for failing it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::program::{self, PartProgram};
use crate::engine::{Part, Result, Sample, Trusted};
use crate::run::{Program, Recipe};

/// A package may have a dozen, and each must be built.
const MOST_OTHERS: usize = 2;

pub(crate) struct TrustedSolutions {
    reference: Arc<PartProgram>,
    recipes: Vec<Recipe>,
    /// They are built at the first failure, so a solution that passes never waits for them.
    others: OnceLock<Vec<PartProgram>>,
    sample: Option<Sample>,
}

impl TrustedSolutions {
    pub(crate) fn new(
        reference: Arc<PartProgram>,
        mut recipes: Vec<Recipe>,
        samples: &[Sample],
    ) -> Self {
        recipes.truncate(MOST_OTHERS);
        Self { reference, recipes, others: OnceLock::new(), sample: samples.first().cloned() }
    }

    /// The most time that any of them takes on any of `tests`.
    pub(crate) fn slowest(&self, tests: &[Sample]) -> Result<Duration> {
        let mut slowest = Duration::ZERO;
        for program in self.solutions()? {
            for test in tests {
                slowest = slowest.max(program.run(&program::job(&test.input))?.usage.time);
            }
        }
        Ok(slowest)
    }

    /// One that this machine cannot build or run would excuse every failure.
    fn working(&self, recipe: &Recipe) -> Option<PartProgram> {
        let runner = self.reference.program.runner();
        let other = PartProgram::build(runner, Part::Reference, recipe).ok()?;
        let works =
            |sample: &Sample| matches!(other.run(&program::job(&sample.input)), Ok((_, None)));
        self.sample.as_ref().is_none_or(works).then_some(other)
    }
}

impl Trusted for TrustedSolutions {
    fn solutions(&self) -> Result<Vec<&Program>> {
        let others = self
            .others
            .get_or_init(|| self.recipes.iter().filter_map(|it| self.working(it)).collect());
        self.reference.program.runner().go_on()?;
        Ok([&*self.reference].into_iter().chain(others).map(|it| &it.program).collect())
    }
}
