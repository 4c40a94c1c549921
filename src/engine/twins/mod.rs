//! With no reference, a solution is held against its own twins: copies that a right solution could
//! not be told from. Each kind of twin is one file, and one row below.

mod alone;
mod filled;
mod peers;
mod reseeded;
mod wider;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

pub(crate) use self::peers::Disagreement;
pub(super) use self::peers::disagreements;
use super::clock::Step;
use super::coverage::Coverage;
use super::diagnose::Cause;
use super::error::Result;
use super::finding::{TwinHint, TwinSurvey};
use super::lab::Lab;
use super::minimise::minimise;
use super::parts::{Rival, Solution};
use super::plan::{Plan, Stage};
use super::sanitizer::SanitizedBuild;
use super::search::Found;
use super::sweep::sweep;
use super::trial::Judge;
use super::verdict::Verdict;
use crate::syntax::{Change, Code};
use crate::text::{Text, catalogue};

/// Each makes its twin, if the solution has one of that kind.
const KINDS: [fn(Workshop) -> Made; 4] = [wider::make, filled::make, reseeded::make, alone::make];
/// Of each stage of the search.
const INPUTS: u64 = 100;
/// How often a difference must show again.
const REPEATS: usize = 4;

type Made<'a> = Result<Option<Box<dyn Twin + 'a>>>;

/// All that a twin is made from.
#[derive(Clone, Copy)]
pub(super) struct Workshop<'a> {
    pub plan: &'a Plan<'a>,
    pub judge: Judge<'a>,
    pub code: Option<&'a Code<'a>>,
    pub sanitized: &'a SanitizedBuild<'a>,
}

impl Workshop<'_> {
    /// None if the change means nothing for this source, or does not build.
    fn changed(&self, change: Change) -> Result<Option<Box<dyn Solution>>> {
        let rewrite = self.code.and_then(|code| code.rewrite(change));
        rewrite.map_or(Ok(None), |it| self.judge.solution.rewritten(&it))
    }
}

pub(super) trait Twin: Sync {
    /// How it differs from the solution.
    fn name(&self) -> Text;

    /// What it prints where the solution prints its `own`. There may be several of it.
    fn outputs(&self, input: &str, own: &str) -> Result<Vec<String>>;

    /// What it shows that it prints this `output`, and the solution another.
    fn evidence(&self, _input: &str, _output: &str) -> Result<Evidence> {
        Ok(Evidence::Proof)
    }

    /// Whether the fault that it shows also makes the solution's output change from run to run.
    fn explains_chance(&self) -> bool {
        false
    }

    fn cause(&self, lab: &Lab) -> Result<Option<Cause>>;
}

pub(super) enum Evidence {
    Proof,
    /// With why it is no proof.
    Hint(Text),
    Nothing,
}

/// A solution beside one twin.
pub(super) struct Pairing<'a> {
    pub twin: Box<dyn Twin + 'a>,
    judge: Judge<'a>,
    /// Why no difference can be a proof.
    reservation: Option<Text>,
    /// The one with the shortest input.
    hint: Mutex<Option<TwinHint>>,
    /// Whether a hint passes for a failure, so that it can be shrunk like one.
    counts_hints: bool,
    follows_chance: AtomicBool,
}

/// Gives the first twin that proves a fault, with its failure; or else all that was seen.
pub(super) fn survey<'a>(
    workshop: Workshop<'a>,
    coverage: &Coverage,
) -> Result<std::result::Result<TwinSurvey, (Pairing<'a>, Found)>> {
    let (Workshop { plan, judge, .. }, mut survey) = (workshop, TwinSurvey::default());
    for make in KINDS.iter().filter(|_| !plan.problem.can_grade()) {
        let Some(twin) = make(workshop)? else { continue };
        let reservation = (!plan.problem.is_exact).then(may_be_invalid);
        let pairing = Pairing { reservation, ..Pairing::new(judge, twin) };
        if !pairing.passes_the_samples()? {
            continue;
        } else if let Some(found) = pairing.first_difference(plan)? {
            return Ok(Err((pairing, found)));
        }
        survey.tried.push(pairing.twin.name());
        survey.hints.extend(pairing.shrunk_hint(plan, coverage)?);
    }
    Ok(Ok(survey))
}

impl<'a> Pairing<'a> {
    fn new(judge: Judge<'a>, twin: Box<dyn Twin + 'a>) -> Self {
        Self {
            twin,
            judge,
            reservation: None,
            hint: Mutex::default(),
            counts_hints: false,
            follows_chance: false.into(),
        }
    }

    pub(super) fn judge(&self) -> Judge<'_> {
        Judge { twin: Some(self), ..self.judge }
    }

    /// One that does not is no model for the solution, which does.
    fn passes_the_samples(&self) -> Result<bool> {
        for sample in self.judge.problem.samples.iter().filter(|it| it.input.len() < 1 << 12) {
            let Some(answer) = &sample.answer else { continue };
            let outputs = self.twin.outputs(&sample.input, answer)?;
            let mut is_right = outputs.is_empty();
            for output in outputs {
                is_right |= self
                    .judge
                    .problem
                    .grade(&sample.input, &output, Some(answer))?
                    .is_none_or(|it| !it.is_wrong());
            }
            if !is_right {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn first_difference(&self, plan: &Plan) -> Result<Option<Found>> {
        let deadline = plan.clock.start(Step::Survey);
        let stages = plan.stages().into_iter().filter(|(stage, _)| *stage != Stage::Variations);
        let cases =
            stages.flat_map(|(stage, count)| (0..count.min(INPUTS)).map(move |it| (stage, it)));
        let cases = Vec::from_iter(cases);
        let try_case = |at: u64| {
            let (stage, number) = cases[at as usize];
            let Some(case) = plan.case(stage, number)? else { return Ok(None) };
            let is_known = plan.problem.official_answer(&case.input.text).is_some();
            let Some(answer) = self.answer(&case.input.text)?.filter(|_| !is_known) else {
                return Ok(None);
            };
            let trial = self.judge.thorough().try_against(&case.input.text, Some(answer))?;
            Ok((trial.verdict == Verdict::WrongAnswer).then_some(Found { case, trial }))
        };
        let found = sweep(0..cases.len() as u64, plan.jobs, deadline, try_case, Option::is_some)?
            .pop()
            .flatten();
        found.map_or(Ok(None), |it| Ok(self.judge.stands(&it.trial)?.then_some(it)))
    }

    fn shrunk_hint(mut self, plan: &Plan, coverage: &Coverage) -> Result<Option<TwinHint>> {
        self.counts_hints =
            plan.given.is_none() && self.hint.get_mut().is_ok_and(|it| it.is_some());
        if self.counts_hints
            && let Some(found) = self.first_difference(plan)?
        {
            // Each shorter input that it comes upon becomes the hint.
            minimise(plan, self.judge(), coverage, &found)?;
        }
        Ok(self.hint.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// A program that follows the clock or chance differs from any twin, and from itself. Some
    /// input would look steady by luck, so one that does not rules out all.
    fn is_steady(&self, input: &str, own: &str, outputs: &[String]) -> Result<bool> {
        for _ in (0..REPEATS).take_while(|_| !self.follows_chance.load(Ordering::Relaxed)) {
            let is_the_same = self.twin.outputs(input, own)? == outputs
                && (self.twin.explains_chance()
                    || self.judge.thorough().try_ungraded(input)?.run.output == own);
            self.follows_chance.fetch_or(!is_the_same, Ordering::Relaxed);
        }
        Ok(!self.follows_chance.load(Ordering::Relaxed))
    }
}

impl Rival for Pairing<'_> {
    fn answer(&self, input: &str) -> Result<Option<String>> {
        let Some(own) = output_of(self.judge, input)? else { return Ok(None) };
        let hint = || self.hint.lock().unwrap_or_else(PoisonError::into_inner);
        let is_the_shortest =
            || hint().as_ref().is_none_or(|it| (input.len(), input) < (it.input.len(), &it.input));
        let outputs = self.twin.outputs(input, &own)?;
        for output in outputs.iter().filter(|it| **it != own).cloned() {
            let reservation = match self.judge.problem.grade(input, &own, Some(&output))? {
                Some(judgement) if !judgement.is_wrong() => continue,
                Some(_) => self.reservation.clone(),
                None => Some(may_both_be_right()),
            };
            if reservation.is_some() && !is_the_shortest() && !self.counts_hints {
                continue;
            }
            let why_no_proof = match (self.twin.evidence(input, &output)?, reservation) {
                (Evidence::Nothing, _) => continue,
                (Evidence::Proof, None) => {
                    return Ok(self.is_steady(input, &own, &outputs)?.then_some(output));
                }
                (Evidence::Hint(why), _) | (_, Some(why)) => why,
            };
            if is_the_shortest() && self.is_steady(input, &own, &outputs)? && is_the_shortest() {
                let (twin, input, outputs) =
                    (self.twin.name(), input.into(), [own.clone(), output.clone()]);
                *hint() = Some(TwinHint { twin, input, outputs, why_no_proof });
            }
            if self.counts_hints {
                return Ok(Some(output));
            }
        }
        Ok(None)
    }
}

/// None unless it ends well.
fn output_of(judge: Judge, input: &str) -> Result<Option<String>> {
    let trial = judge.try_ungraded(input)?;
    Ok(trial.passed().then_some(trial.run.output))
}

catalogue! {
    may_be_invalid() =>
        "The input's format is partly guessed or unread, so this input may not be valid.",
        "입력 형식에 추측했거나 읽지 못한 부분이 있어서, 이 입력이 조건에 맞지 않을 수도 있습니다.";
    may_both_be_right() =>
        "The statement allows several answers, so both may be right.",
        "정답이 여러 개인 문제라서 둘 다 맞을 수도 있습니다.";
}
