//! From a description to what judges an output.

use super::description::Description;
use crate::engine::{Grading, Part, Problem, Result};
use crate::judges::Standard;
use crate::parts::built::{self, Programs};
use crate::parts::checker::{CheckerFile, CheckerProgram, Convention};
use crate::parts::interactor::InteractorProgram;
use crate::run::{Recipe, Runner};
use crate::testlib;

impl Description {
    /// A problem that can judge an output by a known answer, and no more. It is quick to make.
    pub(crate) fn grader(&self, runner: &Runner) -> Result<Problem> {
        let [checkers, interactors] = built::all(runner, self.grading_recipes())?;
        let problem = self.bare_problem(checkers, interactors);
        Ok(Problem { grading: problem.grading.in_any_notation(), ..problem })
    }

    /// With its limits and its grading, and as yet no inputs or answers.
    pub(super) fn bare_problem(&self, checkers: Programs, interactors: Programs) -> Problem {
        let any_answer = self.statement.as_ref().and_then(|it| it.page.any_answer.clone());
        Problem {
            any_answer: any_answer.filter(|_| checkers.is_empty() && !self.rules.has_one_answer),
            has_one_answer: self.rules.has_one_answer,
            limits: self.rules.limits.unwrap_or(Problem::DEFAULT_LIMITS),
            has_own_limits: self.rules.limits.is_some(),
            ..Problem::new(self.grading(checkers, interactors))
        }
    }

    /// For the checker, and for the interactor.
    pub(super) fn grading_recipes(&self) -> [(Part, Vec<Recipe>); 2] {
        [(Part::Checker, &self.files.checker), (Part::Interactor, &self.files.interactor)]
            .map(|(part, file)| self.judging_recipes(part, file))
    }

    fn judging_recipes(&self, part: Part, file: &Option<CheckerFile>) -> (Part, Vec<Recipe>) {
        let recipes = file.iter().flat_map(|checker| {
            checker.paths.iter().map(|path| match checker.convention {
                // A package's testlib is altered to be called in Kattis's way, so ours cannot stand in.
                Convention::Kattis(_) => testlib::off_our_header(self.recipe(path)),
                _ => self.recipe(path),
            })
        });
        (part, recipes.collect())
    }

    fn grading(&self, programs: Programs, interactors: Programs) -> Grading {
        let convention = self.files.checker.as_ref().map(|it| it.convention.clone());
        let checker = convention.map(|convention| CheckerProgram { programs, convention });
        if let Some((program, file)) =
            interactors.into_iter().next().zip(self.files.interactor.as_ref())
        {
            let convention = file.convention.clone();
            return Grading::Interactive(Box::new(InteractorProgram {
                program,
                convention,
                checker,
            }));
        }
        let standard = |own: &Standard| {
            let own = if self.signature.is_some() { own.of_results() } else { *own };
            let told = self.statement.as_ref().map(|it| it.page.order).unwrap_or_default();
            own.overridden(self.rules.tolerance, false).in_order(self.rules.order.max(told))
        };
        let own = self.rules.standards.clone().unwrap_or(vec![self.settings.judge.standard]);
        checker.map_or_else(|| Grading::by(own.iter().map(standard).collect()), Grading::by_checker)
    }
}
