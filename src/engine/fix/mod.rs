//! Looking for an edit of one token that makes a solution pass.

mod edits;

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

use super::budget::{Budget, Deadline};
use super::code::{Code, Edit};
use super::diagnose::{Diagnosis, FailureContext};
use super::error::Result;
use super::parts::Solution;
use super::plan::Plan;
use super::search::Search;
use super::sweep::sweep;
use super::tracer::Tracer;
use super::trial::{Judge, Trial};
use super::witnesses::Witnesses;
use crate::run::{Job, Limits, Program, Run, SourceLanguage};

/// A search that has begun goes on a little past its budget.
const TIME: Duration = Duration::from_secs(55);
/// A whole search for a candidate gets this long, and the last one no less.
const SEARCH_TIME: Duration = Duration::from_secs(15);
const PYTHON_LOADER: &str = include_str!("../helpers/run_candidate.py");

/// One line of the source, without its line break.
pub(crate) struct Fix {
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// Without a reference, nothing tells a fix from an edit that merely hides a crash.
pub(super) fn is_possible(context: FailureContext) -> bool {
    let language = context.judge.source().map(|source| source.language);
    matches!(
        language,
        Some(
            SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Python | SourceLanguage::Java
        )
    ) && context.plan.problem.reference.is_some()
        && !context.plan.problem.sources.is_empty()
}

pub(super) fn find(
    context: FailureContext,
    diagnosis: &Diagnosis,
    witnesses: Witnesses,
) -> Result<Option<Fix>> {
    let Some(source) = context.judge.source() else { return Ok(None) };
    let (code, deadline) = (&Code::new(source), Deadline::after(TIME - SEARCH_TIME));
    let answers = [context.failure]
        .into_iter()
        .chain(witnesses.all())
        .filter_map(|trial| trial.expected.as_deref());
    let mut edits = edits::ranked(code, &Vec::from_iter(answers), &suspicion(context, &witnesses)?);
    if let Some(line) = diagnosis.overflow_line() {
        edits.sort_by_key(|edit| !edits::widens_a_name_on(line, edit, code));
    }
    let trials =
        [context.failure].into_iter().chain(&witnesses.failing).take(40).chain(&witnesses.passing);
    let candidates = FixSearch {
        context,
        code,
        loader: loader(context, code)?,
        trials: Mutex::new(trials.cloned().collect()),
    };

    let mut next = 0;
    while next < edits.len() && !deadline.has_passed() {
        let screen = |number: u64| candidates.passes_known_inputs(&edits[number as usize]);
        let screened =
            sweep(next as u64..edits.len() as u64, context.jobs, deadline, screen, |passes| {
                *passes
            })?;
        next += screened.len();
        if screened.last() == Some(&true) && candidates.passes_a_search(&edits[next - 1])? {
            return Ok(Some(candidates.fix(&edits[next - 1])));
        }
    }
    Ok(None)
}

struct FixSearch<'a> {
    context: FailureContext<'a>,
    code: &'a Code<'a>,
    loader: Option<Program>,
    /// What a candidate must pass before it is worth a search.
    trials: Mutex<Vec<Trial>>,
}

/// An edited Python source, run by the loader.
struct Loaded<'a> {
    loader: &'a Program,
    text: &'a str,
}

impl Solution for Loaded<'_> {
    fn run(&self, job: &Job) -> Result<Run> {
        let files = vec![("whywa-candidate.py", self.text.as_bytes())];
        Ok(self.loader.run(&Job { files, ..job.clone() })?)
    }
}

impl FixSearch<'_> {
    fn passes_known_inputs(&self, edit: &Edit) -> Result<bool> {
        let text = self.code.edited(std::slice::from_ref(edit));
        match &self.loader {
            Some(loader) => self.passes_trials(&Loaded { loader, text: &text }),
            None => self.built(text)?.map_or(Ok(false), |program| self.passes_trials(&program)),
        }
    }

    fn passes_trials(&self, candidate: &dyn Solution) -> Result<bool> {
        let judge = Judge { counts_form: true, ..self.context.judge.of(candidate) };
        for number in 0.. {
            let Some(trial) = self.trials().get(number).cloned() else { break };
            // Many edits make an endless loop.
            let time =
                (trial.run.usage.time * 4 + Duration::from_millis(200)).min(judge.limits.time);
            if !judge.within(Limits { time, ..judge.limits }).repeat(&trial)?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// With other random inputs than those that the edit was chosen by.
    fn passes_a_search(&self, edit: &Edit) -> Result<bool> {
        let Some(program) = self.built(self.code.edited(std::slice::from_ref(edit)))? else {
            return Ok(false);
        };
        let FailureContext { plan, judge, jobs, .. } = self.context;
        let plan = Plan::new(plan.problem, plan.seed.wrapping_add(1), None);
        let mut search = Search::new(&plan, judge.of(&program), jobs, &|_, _| {});
        let found = search.run(Budget::default(), Some(SEARCH_TIME))?;
        let passes = found.is_none() && search.coverage.compared > 0;
        // What undid one candidate will undo others.
        if let Some(found) = found {
            self.trials().insert(1, found.trial);
        }
        Ok(passes)
    }

    fn built(&self, text: String) -> Result<Option<Program>> {
        self.context.judge.variant(|recipe| recipe.text = Some(text))
    }

    fn trials(&self) -> std::sync::MutexGuard<'_, Vec<Trial>> {
        self.trials.lock().expect("nothing panics while it holds this")
    }

    fn fix(&self, edit: &Edit) -> Fix {
        let line = self.code.line_number(edit);
        let line_in = |text: &str| text.lines().nth(line - 1).unwrap_or_default().to_owned();
        Fix {
            line,
            before: line_in(&self.code.source.text),
            after: line_in(&self.code.edited(std::slice::from_ref(edit))),
        }
    }
}

/// For Python. It imports what the solution does, so that a fork server has that ready.
fn loader(context: FailureContext, code: &Code) -> Result<Option<Program>> {
    if code.language() != SourceLanguage::Python {
        return Ok(None);
    }
    let is_import = |line: &&str| {
        (line.starts_with("import ") || line.starts_with("from "))
            && !line.contains(['(', '\\', ';'])
    };
    let imports = Vec::from_iter(code.source.text.lines().filter(is_import));
    context.judge.variant(|recipe| recipe.text = Some(imports.join("\n") + "\n" + PYTHON_LOADER))
}

/// For each line that the failure runs, how well running it foretells failure, from 0 to 1: the
/// square of Ochiai's measure. Empty if that is not known.
fn suspicion(context: FailureContext, witnesses: &Witnesses) -> Result<HashMap<usize, f64>> {
    let Some(tracer) =
        Tracer::build(context.judge)?.filter(|_| !context.failure.verdict.is_measured())
    else {
        return Ok(HashMap::new());
    };
    let traces = |trials: &[Trial]| -> Result<Vec<BTreeSet<usize>>> {
        trials.iter().take(20).filter_map(|trial| tracer.lines(trial).transpose()).collect()
    };
    let (failing, passing) = (traces(&witnesses.failing)?, traces(&witnesses.passing)?);
    let score = |line: usize| {
        let running = |traces: &[BTreeSet<usize>]| {
            traces.iter().filter(|lines| lines.contains(&line)).count() as f64
        };
        let failures = 1.0 + running(&failing);
        (line, failures * failures / ((1 + failing.len()) as f64 * (failures + running(&passing))))
    };
    Ok(tracer.lines(context.failure)?.into_iter().flatten().map(score).collect())
}
