//! One solution's way from the first input to a finding.

use std::thread;
use std::time::Duration;

use super::budget::{Budget, Tally};
use super::coverage::Coverage;
use super::diagnose::{self, BuildHint, Diagnosis, FailureContext, SanitizedBuild};
use super::error::Result;
use super::finding::{
    Doubt, Failure, Finding, FixResult, NotBuilt, Pass, Provenance, Report, SampleResult,
};
use super::fix;
use super::minimise::Minimiser;
use super::parts::{Problem, Solution};
use super::plan::{Plan, Stage};
use super::preflight;
use super::search::{Found, Search};
use super::trial::{Judge, Trial};
use super::verdict::{BadEnding, Verdict};
use super::words;
use crate::judges::Standard;
use crate::run::{CompileError, Limits, MEGABYTE, Program, Recipe};
use crate::text::Text;

/// A solution that has come this far will probably pass, and then meet the sanitizers.
const LIKELY_PASS: u64 = 300;

#[derive(Default)]
pub(crate) struct Options {
    pub budget: Budget,
    pub seed: u64,
    pub jobs: usize,
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// A valid input to try instead of searching.
    pub given: Option<String>,
    pub shrink_given: bool,
    pub hints: bool,
    pub fix: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Building,
    Searching { done: u64, planned: u64 },
    Shrinking,
    Diagnosing,
    Fixing,
}

impl Phase {
    pub(crate) fn name(self) -> Text {
        match self {
            Self::Building => words::building(),
            Self::Searching { .. } => words::searching(),
            Self::Shrinking => words::shrinking(),
            Self::Diagnosing => words::diagnosing(),
            Self::Fixing => words::fixing(),
        }
    }
}

pub(crate) type Progress<'a> = &'a (dyn Fn(Phase) + Sync);

pub(crate) fn not_built(recipe: &Recipe, error: CompileError) -> Report {
    let hint = error
        .refused
        .then_some(BuildHint::Refused)
        .or_else(|| BuildHint::find(&error.message, recipe));
    let finding = Finding::NotBuilt(NotBuilt { message: error.message, hint });
    Report { coverage: Coverage::default(), finding }
}

/// Fails if the solution cannot be judged, or on an interrupt.
pub(crate) fn check(
    problem: &Problem,
    solution: &dyn Solution,
    options: &Options,
    progress: Progress,
) -> Result<Report> {
    let allowed =
        solution.program().map_or(problem.limits, |program| program.allowance(problem.limits));
    let limits = Limits {
        time: options.time_limit.unwrap_or(allowed.time),
        memory: options.megabytes.map_or(allowed.memory, |megabytes| megabytes * MEGABYTE),
    };
    let session = Session {
        plan: &Plan::new(problem, options.seed, options.given.as_deref()),
        judge: Judge::new(problem, solution, limits),
        sanitized: &SanitizedBuild::new(solution.program()),
        options,
        progress,
    };
    let (found, coverage, judge) = session.search()?;
    let session = Session { judge, ..session };
    let finding = match found {
        Some(found) => Finding::Failed(Box::new(session.failure(&found, &coverage)?)),
        None => Finding::Passed(session.pass(&coverage)?),
    };
    Ok(Report { coverage, finding })
}

struct Session<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    sanitized: &'a SanitizedBuild<'a>,
    options: &'a Options,
    progress: Progress<'a>,
}

impl<'a> Session<'a> {
    /// Also gives the judge back, as the one under which the failure shows.
    fn search(&self) -> Result<(Option<Found>, Coverage, Judge<'a>)> {
        thread::scope(|scope| {
            let progress = |done, planned| {
                if done == LIKELY_PASS {
                    // Without the thread, or if the build fails, it is built when it is needed.
                    let _ =
                        thread::Builder::new().spawn_scoped(scope, || self.sanitized.get().is_ok());
                }
                (self.progress)(Phase::Searching { done, planned });
            };
            let mut search = Search::new(self.plan, self.judge, self.options.jobs, &progress);
            let found = search.run(self.options.budget, self.plan.problem.search_time)?;
            let Judge { fresh, counts_form, hash_seed, .. } = search.judge;
            Ok((found, search.coverage, Judge { fresh, counts_form, hash_seed, ..self.judge }))
        })
    }

    fn pass(&self, coverage: &Coverage) -> Result<Pass> {
        preflight::check_pass(self.plan, coverage)?;
        (self.progress)(Phase::Diagnosing);
        Ok(Pass {
            limits: self.judge.limits,
            exhaustive: self.plan.given.is_none()
                && self.plan.is_exhaustive()
                && coverage.taken(Stage::Small) == self.plan.small.inputs.len() as u64,
            is_given: self.plan.given.is_some(),
            can_grade: self.plan.problem.can_grade(),
            knows_the_limits: self.plan.has_extremes(),
            sanitizers: self.sanitized.survey(self.plan, self.judge)?,
            with_judge_heap: diagnose::with_judge_heap(self.plan, self.judge)?,
        })
    }

    fn failure(&self, found: &Found, coverage: &Coverage) -> Result<Failure> {
        preflight::check_wrong_answer(self.plan, &found.trial)?;
        let (Found { trial, case }, mut provenance) = if self.plan.given.is_some()
            && !self.options.shrink_given
        {
            (found.clone(), Provenance::Given)
        } else {
            (self.progress)(Phase::Shrinking);
            let smallest = Minimiser { plan: self.plan, judge: self.judge, coverage }.run(found)?;
            (smallest.found, smallest.provenance)
        };
        if trial.input != found.trial.input {
            preflight::check_wrong_answer(self.plan, &trial)?;
        }

        (self.progress)(Phase::Diagnosing);
        // With one input given and no hint wanted, nothing else runs.
        let alone = provenance == Provenance::Given && !self.options.hints;
        let is_repeatable = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let steady =
            alone || !is_repeatable || self.judge.thorough().repeat(&trial)?.ends_like(&trial);
        if (!steady || self.judge.hash_seed > 0) && provenance == Provenance::Minimal {
            provenance = Provenance::Shrunk;
        }
        let samples = if alone || !steady {
            SampleResult::Unknown
        } else {
            self.try_samples(found, coverage)?
        };
        let context = FailureContext {
            plan: self.plan,
            judge: self.judge,
            jobs: self.options.jobs,
            failure: &trial,
            case: &case,
            steady,
        };
        let (diagnosis, fix) = self.hints(context)?;
        let program = self.judge.solution.program();
        let refused = program.is_some_and(|program| program.may_have_been_refused(&trial.run));
        let reference_time = self.judge.reference_time(&trial)?;
        Ok(Failure {
            reference_time,
            doubts: self.doubts(&trial, diagnosis.as_ref()),
            rests_on_a_sample: self.plan.problem.official_answer(&trial.input).is_some(),
            hash_seed: self.judge.hash_seed,
            trial,
            refused,
            provenance,
            limits: self.judge.limits,
            samples,
            diagnosis,
            fix,
        })
    }

    fn doubts(&self, failure: &Trial, diagnosis: Option<&Diagnosis>) -> Vec<Doubt> {
        let has_cause = diagnosis.is_some_and(|it| !it.causes.is_empty());
        let waited = matches!(failure.ending, Some(BadEnding::Stalled(_)));
        let is_slow = failure.verdict == Verdict::TimeLimit && !waited;
        let is_large = failure.verdict == Verdict::MemoryLimit;
        let is_assumed = !self.plan.problem.has_own_limits;
        let is_on_cpython = self.judge.solution.program().is_some_and(Program::is_on_cpython);
        let doubts = [
            self.doubt_in_comparing(failure, diagnosis),
            (is_slow && is_assumed && self.options.time_limit.is_none())
                .then_some(Doubt::TimeLimit),
            (is_large && is_assumed && self.options.megabytes.is_none())
                .then_some(Doubt::MemoryLimit),
            (is_slow && is_on_cpython && !has_cause).then_some(Doubt::Interpreter),
        ];
        doubts.into_iter().flatten().collect()
    }

    fn doubt_in_comparing(&self, failure: &Trial, diagnosis: Option<&Diagnosis>) -> Option<Doubt> {
        let (problem, mismatch) = (self.plan.problem, failure.mismatch()?);
        let (output, answer) = (&failure.run.output, failure.expected.as_ref()?);
        let tokens = |text: &str| text.split_ascii_whitespace().count();
        // Two right programs that choose differently disagree on most inputs, or in long outputs.
        let may_be_another = tokens(output) == tokens(answer)
            && (tokens(answer) > 1
                || diagnosis.is_some_and(|it| it.frequency.0 * 2 > it.frequency.1));
        if problem.guesses_the_rules() && mismatch.in_blanks {
            Some(Doubt::Blanks)
        } else if problem.guesses_the_rules() && Standard::is_close(output, answer) {
            Some(Doubt::Numbers)
        } else {
            let is_explained =
                mismatch.in_blanks || diagnosis.is_some_and(Diagnosis::shows_a_fault);
            (may_be_another && !is_explained && !problem.has_one_answer).then_some(Doubt::OneAnswer)
        }
    }

    fn hints(&self, context: FailureContext) -> Result<(Option<Diagnosis>, FixResult)> {
        if !self.options.hints {
            return Ok((None, FixResult::Impossible));
        }
        let (diagnosis, witnesses) = diagnose::run(context, self.sanitized)?;
        let fix = if !fix::is_possible(context) {
            FixResult::Impossible
        } else if self.options.fix {
            (self.progress)(Phase::Fixing);
            fix::find(context, &diagnosis, witnesses)?.map_or(FixResult::NotFound, FixResult::Found)
        } else {
            FixResult::NotSought
        };
        Ok((Some(diagnosis), fix))
    }

    fn try_samples(&self, found: &Found, coverage: &Coverage) -> Result<SampleResult> {
        let mut passed = 0;
        // A search goes on past a doubtful form or a time-out, so its count may not be of passes.
        let tally = coverage.tallies.iter().find(|tally| tally.stage == Stage::Samples);
        let is_sound = |tally: &&Tally| {
            tally.passed == tally.taken && !self.judge.counts_form && self.judge.hash_seed == 0
        };
        let known = tally.filter(is_sound).map_or(0, |tally| tally.passed);
        for (number, sample) in (0..).zip(self.plan.fixed(Stage::Samples)) {
            let trial = if number < known && sample.answer.is_some() {
                passed += 1;
                continue;
            } else if sample.input == found.trial.input {
                Some(found.trial.clone())
            } else {
                self.judge.try_input(&sample.input)?
            };
            match trial {
                Some(trial) if !trial.passed() => {
                    return Ok(SampleResult::Failed(sample.name.clone()));
                }
                Some(trial) => passed += usize::from(trial.is_right()),
                None => {}
            }
        }
        Ok(if passed == 0 { SampleResult::Unknown } else { SampleResult::Passed(passed) })
    }
}
