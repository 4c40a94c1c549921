//! One solution's way from the first input to a finding.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use super::anatomy::Anatomy;
use super::budget::{Budget, Tally};
use super::clock::Step;
use super::coverage::Coverage;
use super::diagnose;
use super::doubt;
use super::error::Result;
use super::finding::{
    Failure, Finding, NotBuilt, Pass, Provenance, Report, SampleResult, TwinSurvey,
};
use super::fix::{self, FixResult};
use super::judge_heap::with_judge_heap;
use super::lab::Lab;
use super::minimise::minimise;
use super::parts::{Problem, Sample, Solution};
use super::plan::{Case, Plan, Stage};
use super::preflight;
use super::sanitizer::{Alarm, SanitizedBuild};
use super::search::{Found, Search};
use super::trace::{self, TraceResult};
use super::trial::{Judge, Trial};
use super::twins::{self, Disagreement, Pairing, Workshop};
use super::verdict::Verdict;
use super::witnesses::{Sampler, Witnesses};
use crate::choices::Complexity;
use crate::run::build_hint::BuildHint;
use crate::run::{CompileError, Limits, MEGABYTE, Recipe};
use crate::syntax::Code;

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
    pub trace: bool,
}

/// What a check is about to do, with what it has found so far.
#[derive(Clone, Copy)]
pub(crate) enum Phase<'a> {
    Building,
    Searching {
        done: u64,
        planned: u64,
    },
    Shrinking,
    /// The counterexample is final. Only its clues and its doubts are still to come.
    Diagnosing(&'a Failure),
    /// Only its fix is still to come.
    Fixing(&'a Failure),
    /// No input has failed.
    Surveying,
}

pub(crate) type Progress<'a> = &'a (dyn Fn(Phase) + Sync);

pub(crate) fn not_built(recipe: &Recipe, error: CompileError) -> Report {
    let finding = Finding::NotBuilt(NotBuilt {
        hint: BuildHint::find(&error, recipe),
        message: error.message,
    });
    Report { coverage: Coverage::default(), finding, cut_short: Vec::new() }
}

/// Fails if the solution cannot be judged, or on an interrupt.
pub(crate) fn check(
    problem: &Problem,
    solution: &dyn Solution,
    options: &Options,
    progress: Progress,
) -> Result<Report> {
    let limits = limits(problem, solution, options);
    let plan = &Plan::new(problem, options.seed, options.given.as_deref(), options.jobs);
    let sanitized = &SanitizedBuild::new(solution.program());
    thread::scope(|scope| {
        let searching = |done, planned| {
            if done == LIKELY_PASS {
                // Without the thread, or if the build fails, it is built when it is needed.
                let _ = thread::Builder::new().spawn_scoped(scope, || sanitized.get().is_ok());
            }
            progress(Phase::Searching { done, planned });
        };
        let mut search = Search::new(plan, Judge::new(problem, solution, limits), &searching);
        let found = search.run(options.budget, problem.search_time)?;
        let (mut coverage, judge, proven_below) =
            (search.coverage, search.judge, Complexity::ENDLESS);
        let session =
            Session { plan, judge, sanitized, options, progress, proven_below, pairing: None };
        let finding = match found {
            Some(found) if problem.guesswork.is_some() => {
                Finding::Failed(Box::new(session.safest_failure(&found, &mut coverage)?))
            }
            Some(found) => Finding::Failed(Box::new(session.failure(&found, &coverage)?)),
            None => session.after_a_clean_search(&coverage)?,
        };
        // A pass lists what its search left out, and the smallest of all inputs is found by any.
        let matters =
            matches!(&finding, Finding::Failed(it) if it.provenance != Provenance::Minimal);
        let cut_short = plan
            .clock
            .cut_short()
            .into_iter()
            .filter(|&step| step != Step::Search || matters)
            .collect();
        Ok(Report { coverage, finding, cut_short })
    })
}

/// The first of these earlier counterexamples that still fails. It asks no reference and makes no
/// input, so it is quick, and a whole check has the last word.
pub(crate) fn still_failing<'a>(
    problem: &Problem,
    solution: &dyn Solution,
    options: &Options,
    tests: &'a [Sample],
) -> Result<Option<(&'a Sample, Trial)>> {
    let judge = Judge::new(problem, solution, limits(problem, solution, options)).thorough();
    for test in tests {
        let trial = judge.try_against(&test.input, test.answer.clone())?;
        if !trial.passed() {
            return Ok(Some((test, trial)));
        }
    }
    Ok(None)
}

fn limits(problem: &Problem, solution: &dyn Solution, options: &Options) -> Limits {
    let allowed =
        solution.program().map_or(problem.limits, |program| program.allowance(problem.limits));
    Limits {
        time: options.time_limit.unwrap_or(allowed.time),
        memory: options.megabytes.map_or(allowed.memory, |megabytes| megabytes * MEGABYTE),
    }
}

/// Among the `solutions` that have passed. It has None for those that do not take part.
pub(crate) fn disagreements<'a>(
    problem: &Problem,
    options: &Options,
    solutions: impl Iterator<Item = Option<(&'a dyn Solution, &'a Report)>>,
) -> Result<Vec<Disagreement>> {
    let judges =
        Vec::from_iter(solutions.enumerate().filter_map(|(place, judged)| match judged? {
            (solution, Report { finding: Finding::Passed(pass), .. }) => {
                Some((place, Judge::new(problem, solution, pass.limits)))
            }
            _ => None,
        }));
    if judges.is_empty() {
        return Ok(Vec::new());
    }
    let plan = Plan::new(problem, options.seed, options.given.as_deref(), options.jobs);
    plan.use_every_source()?;
    twins::disagreements(&plan, &judges)
}

#[derive(Clone, Copy)]
struct Session<'a> {
    plan: &'a Plan<'a>,
    /// The one under which the failure shows.
    judge: Judge<'a>,
    sanitized: &'a SanitizedBuild<'a>,
    options: &'a Options,
    progress: Progress<'a>,
    /// From here on, a smaller input that a cautious judge turns down may fail too.
    proven_below: Complexity,
    /// The twin that has shown the failure, if one has.
    pairing: Option<&'a Pairing<'a>>,
}

impl Session<'_> {
    fn after_a_clean_search(&self, coverage: &Coverage) -> Result<Finding> {
        let Self { plan, judge, sanitized, .. } = *self;
        preflight::check_pass(plan, coverage)?;
        (self.progress)(Phase::Surveying);
        let code = judge.source().map(Code::new);
        let survey =
            twins::survey(Workshop { plan, judge, code: code.as_ref(), sanitized }, coverage)?;
        Ok(match survey {
            Ok(twins) => Finding::Passed(self.pass(coverage, twins)?),
            Err((pairing, found)) => {
                let session = Session { judge: pairing.judge(), pairing: Some(&pairing), ..*self };
                Finding::Failed(Box::new(session.failure(&found, coverage)?))
            }
        })
    }

    fn pass(&self, coverage: &Coverage, twins: TwinSurvey) -> Result<Pass> {
        Ok(Pass {
            twins,
            limits: self.judge.limits,
            exhaustive: self.plan.given.is_none()
                && self.plan.is_exhaustive()
                && coverage.taken(Stage::Small) == self.plan.small.inputs.len() as u64,
            is_given: self.plan.given.is_some(),
            can_grade: self.plan.problem.can_grade(),
            knows_the_limits: self.plan.has_extremes(),
            sanitizers: self.sanitized.survey(self.plan, self.judge)?,
            with_judge_heap: with_judge_heap(self.plan, self.judge)?,
        })
    }

    /// Prefers a failure that rests on no guess. If the first does, a second search looks for one.
    fn safest_failure(&self, first: &Found, coverage: &mut Coverage) -> Result<Failure> {
        let (Self { plan, options, .. }, problem) = (*self, self.plan.problem);
        let is_safe = problem.is_safe(&first.trial.input)?;
        if !is_safe && (plan.given.is_some() || problem.guesswork_in(&first.case).is_none()) {
            return self.failure(first, coverage);
        }
        let (narrow, proven_below) = (&plan.narrowed(), plan.passed_below(coverage.small_cleared));
        let mut judge = Judge { is_cautious: true, ..self.judge };
        let mut found = first.clone();
        let searching = |done, planned| (self.progress)(Phase::Searching { done, planned });
        if is_safe {
            let cleared = &plan.small.inputs[..coverage.small_cleared as usize];
            let cleared = HashSet::<_>::from_iter(cleared);
            let shared = narrow.small.inputs.iter().take_while(|input| cleared.contains(input));
            coverage.small_cleared = shared.count() as u64;
        } else {
            let plain = Judge { counts_form: false, hash_seed: 0, ..judge };
            let mut search = Search::new(narrow, plain, &searching);
            let time = options.budget.time.or(problem.search_time).map(|time| time / 2);
            let Some(second) = search.run(Budget { time: None, ..options.budget }, time)? else {
                return self.failure(first, coverage);
            };
            search.coverage.cases += coverage.cases;
            search.coverage.compared += coverage.compared;
            (found, judge, *coverage) = (second, search.judge, search.coverage);
        }
        let mut session = Session { judge, proven_below, ..*self };
        if let Some(source) = problem.cautious_source() {
            session.plan = narrow;
            if problem.guesswork_in(&found.case).is_some()
                && let Some(input) = problem.sources[source].take_apart(&found.trial.input)?
            {
                found.case = Case { input, source: Some(source), ..found.case };
            }
        }
        session.failure(&found, coverage)
    }

    fn failure(&self, first: &Found, coverage: &Coverage) -> Result<Failure> {
        let Self { plan, judge, options, .. } = *self;
        preflight::check_wrong_answer(plan, &first.trial)?;
        let (found, mut provenance) = if plan.given.is_some() && !options.shrink_given {
            (first.clone(), Provenance::Given)
        } else if plan.given.is_none() && plan.problem.is_best_left_whole(&first.trial.input) {
            (first.clone(), Provenance::Sample)
        } else {
            (self.progress)(Phase::Shrinking);
            minimise(plan, judge, coverage, first)?
        };
        let trial = &found.trial;
        if trial.input != first.trial.input {
            preflight::check_wrong_answer(plan, trial)?;
        }
        // With one input given and no hint wanted, nothing else runs.
        let alone = provenance == Provenance::Given && !options.hints;
        let is_repeatable = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let steady = alone || !is_repeatable || judge.thorough().repeat(trial)?.ends_like(trial);
        let is_unproven = plan.problem.complexity(&trial.input) > self.proven_below;
        if (!steady || judge.hash_seed > 0 || is_unproven) && provenance == Provenance::Minimal {
            provenance = Provenance::Shrunk;
        }
        let mut failure = Failure {
            trial: trial.clone(),
            anatomy: Anatomy::of(plan.problem, judge.solution, &trial.input),
            provenance,
            limits: judge.limits,
            hash_seed: judge.hash_seed,
            refused: judge
                .solution
                .program()
                .is_some_and(|it| it.may_have_been_refused(&trial.run)),
            rests_on_a_sample: plan.problem.official_answer(&trial.input).is_some(),
            rests_on_a_twin: judge.twin.is_some(),
            reference_time: None,
            samples: SampleResult::Unknown,
            clues: Vec::new(),
            doubts: Vec::new(),
            reservations: plan
                .problem
                .reservations(&found.case, provenance == Provenance::Given)?,
            fix: FixResult::Impossible,
            trace: TraceResult::NotSought,
            source: judge.source().cloned(),
        };
        (self.progress)(Phase::Diagnosing(&failure));
        failure.reference_time = judge.reference_time(trial)?;
        if steady && !alone {
            failure.samples = self.try_samples(first, coverage)?;
        }
        let (code, witnesses) = (judge.source().map(Code::new), &Witnesses::default());
        let lab = Lab {
            plan,
            // With no cautious source, the only witnesses would be the samples.
            judge: Judge { is_cautious: plan.is_narrow, ..judge },
            failure: trial,
            case: &found.case,
            code: code.as_ref(),
            witnesses,
            sanitized: self.sanitized,
            alarm: None,
            deadline: plan.clock.start(Step::Diagnosis),
        };
        let mut witnesses = None;
        match self.pairing {
            _ if !options.hints => {}
            Some(pairing) => {
                failure.clues =
                    pairing.twin.cause(&lab)?.map(diagnose::clues_of).unwrap_or_default()
            }
            None => witnesses = Some(Self::add_clues(&mut failure, lab, &found, steady)?),
        }
        if options.trace {
            failure.trace =
                trace::find(&Lab { deadline: plan.clock.start(Step::Diagnosis), ..lab })?;
        }
        failure.doubts = doubt::doubts(
            judge,
            &failure,
            options.time_limit.is_some(),
            options.megabytes.is_some(),
        );
        if let Some((witnesses, alarm)) = &witnesses {
            failure.fix = self.fix(&failure, Lab { witnesses, alarm: alarm.as_ref(), ..lab })?;
        }
        Ok(failure)
    }

    /// Gives what the search for a fix will need too.
    fn add_clues(
        failure: &mut Failure,
        lab: Lab,
        found: &Found,
        steady: bool,
    ) -> Result<(Witnesses, Option<Alarm>)> {
        let Lab { plan, judge, deadline, .. } = lab;
        // A run that only waits would just wait again.
        let alarm = match found.trial.ending {
            Some(ending) if ending.is_idle() => None,
            _ => lab.sanitized.alarm_on(&found.trial.input, judge)?,
        };
        let lab = Lab { alarm: alarm.as_ref(), ..lab };
        let witnesses;
        (failure.clues, witnesses) = match steady {
            true => diagnose::explain(lab, Sampler::new(plan, judge, found, deadline))?,
            false => (diagnose::explain_unsteady(lab)?, Witnesses::default()),
        };
        Ok((witnesses, alarm))
    }

    fn fix(&self, failure: &Failure, lab: Lab) -> Result<FixResult> {
        match (lab.editable_code(), self.options.fix) {
            (None, _) => Ok(FixResult::Impossible),
            (Some(_), false) => Ok(FixResult::NotSought),
            (Some(code), true) => {
                (self.progress)(Phase::Fixing(failure));
                let lab = Lab { deadline: self.plan.clock.start(Step::Fix), ..lab };
                fix::find(&lab, code, &Vec::from_iter(failure.suspects().iter().map(|it| it.line)))
            }
        }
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
