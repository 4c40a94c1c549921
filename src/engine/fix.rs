//! Looking for an edit of one token that makes a solution pass.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::budget::Budget;
use super::clock::Step;
use super::diagnose::Lab;
use super::error::Result;
use super::parts::Solution;
use super::search::Search;
use super::sweep::sweep;
use super::tracer::lines_run;
use super::trial::{Judge, Trial};
use crate::run::{Job, Run};
use crate::syntax::{CANDIDATE, Change, Code, Edit, Rewrite};

/// How many edits are tried where each is only a run, and where each needs a build.
const MOST_LOADED: usize = 3000;
const MOST_BUILT: usize = 50;
/// The inputs of the search that an edit must pass in the end.
const SEARCHED: u64 = 2000;

/// One line of the source, without its line break.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Fix {
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// Without an oracle, nothing tells a fix from an edit that merely hides a crash.
pub(super) fn is_possible(lab: &Lab) -> bool {
    let problem = lab.plan.problem;
    lab.code.is_some_and(Code::has_mutations)
        && problem.oracle.is_some()
        && !problem.sources.is_empty()
}

pub(super) fn find(lab: &Lab) -> Result<Option<Fix>> {
    let Some(code) = lab.code else { return Ok(None) };
    let (edits, loader) = (ranked(lab, code)?, lab.changed(Change::Loader)?);
    let end = edits.len().min(if loader.is_some() { MOST_LOADED } else { MOST_BUILT }) as u64;
    let rewrite = |number: u64| Rewrite::from(vec![edits[number as usize].clone()]);
    let failing = [lab.failure].into_iter().chain(lab.witnesses.failing()).take(40);
    // What an edit must pass before it is worth a search.
    let mut trials = Vec::from_iter(failing.chain(lab.witnesses.passing()).cloned());
    let mut next = 0;
    while next < end && !lab.deadline.cuts() {
        let screen = |number| match loader.as_deref() {
            Some(loader) => passes(
                lab.judge.of(&Loaded(loader, rewrite(number).apply(&code.source.text))),
                &trials,
            ),
            None => lab
                .build(Some(&rewrite(number)))?
                .map_or(Ok(false), |it| passes(lab.judge.of(&*it), &trials)),
        };
        let screened = sweep(next..end, lab.plan.jobs, lab.deadline, screen, |passes| *passes)?;
        next += screened.len() as u64;
        if screened.last() != Some(&true) {
            continue;
        }
        let Some(edited) = lab.judge.solution.rewritten(&rewrite(next - 1))? else { continue };
        // With other random inputs than those that the edit was chosen by.
        let plan = lab.plan.reseeded();
        let mut search = Search::new(&plan, lab.judge.of(&*edited), &|_, _| {});
        let budget = Budget { cases: Some(SEARCHED), time: plan.clock.start(Step::Search).left() };
        match search.run(budget, None)? {
            // What undid one edit will undo others.
            Some(found) => trials.insert(1, found.trial),
            None if search.coverage.compared == 0 => {}
            None => {
                let line = edits[next as usize - 1].line;
                let line_in =
                    |text: &str| text.lines().nth(line - 1).unwrap_or_default().to_owned();
                let after = line_in(&rewrite(next - 1).apply(&code.source.text));
                return Ok(Some(Fix { line, before: line_in(&code.source.text), after }));
            }
        }
    }
    Ok(None)
}

fn passes(judge: Judge, trials: &[Trial]) -> Result<bool> {
    for trial in trials {
        // Many edits make an endless loop.
        let time = (trial.run.usage.time * 4 + Duration::from_millis(200)).min(judge.limits.time);
        if !(Judge { counts_form: true, ..judge.within_time(time) }).repeat(trial)?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The likeliest first.
fn ranked(lab: &Lab, code: &Code) -> Result<Vec<Edit>> {
    let answers =
        [lab.failure].into_iter().chain(&lab.witnesses.drawn).filter_map(|it| it.expected.as_ref());
    let mut words =
        Vec::from_iter(answers.flat_map(|answer| answer.split_ascii_whitespace().take(4)));
    let mut seen = HashSet::new();
    words.retain(|word| {
        word.len() <= 20 && !word.contains(['"', '\'', '\\', '%']) && seen.insert(*word)
    });
    let overflow = lab.overflow_line();
    let suspicion = suspicion(lab)?;
    let mut weighed = Vec::from_iter(code.mutations(&words).into_iter().map(|mutation| {
        let is_in_overflow =
            |name: &&str| overflow.is_some_and(|line| code.has_name_on(line, name));
        // A line that did not run, or that the trace does not see, may still be the one.
        let weight =
            mutation.likelihood * (0.2 + suspicion.get(&mutation.edit.line).unwrap_or(&0.0));
        (if mutation.widens.iter().any(is_in_overflow) { f64::MAX } else { weight }, mutation.edit)
    }));
    weighed.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut seen = HashSet::new();
    Ok(weighed.into_iter().map(|(_, edit)| edit).filter(|edit| seen.insert(edit.clone())).collect())
}

/// For each line that the failure runs, how well running it foretells failure, from 0 to 1: the
/// square of Ochiai's measure. Empty if that is not known.
fn suspicion(lab: &Lab) -> Result<HashMap<usize, f64>> {
    let tracing = lab.rewrite(Change::Traced).filter(|_| !lab.failure.verdict.is_measured());
    let Some(traced) = lab.build(tracing.as_ref())? else { return Ok(HashMap::new()) };
    let trace = |trial| lines_run(lab.judge, &*traced, trial).transpose();
    let failing: Vec<_> =
        lab.witnesses.failing().take(20).filter_map(trace).collect::<Result<_>>()?;
    let passing: Vec<_> =
        lab.witnesses.passing().take(20).filter_map(trace).collect::<Result<_>>()?;
    let score = |line: usize| {
        let [failures, passes] = [&failing, &passing]
            .map(|all| all.iter().filter(|it| it.contains(&line)).count() as f64);
        (line, (1.0 + failures).powi(2) / ((1 + failing.len()) as f64 * (1.0 + failures + passes)))
    };
    Ok(trace(lab.failure).transpose()?.into_iter().flatten().map(score).collect())
}

/// A loader, and the edited source that it is to run.
struct Loaded<'a>(&'a dyn Solution, String);

impl Solution for Loaded<'_> {
    fn run(&self, job: &Job) -> Result<Run> {
        self.0.run(&Job { files: vec![(CANDIDATE, self.1.as_bytes())], ..job.clone() })
    }
}
