//! Why a solution fails. A wrong diagnosis is worse than none, so each rests on an experiment.

mod build_hint;
mod causes;
mod conditions;
mod growth;
mod judge_heap;
mod lines;
mod local_file;
mod memory;
mod miscount;
mod misprint;
pub(crate) mod models;
mod note;
mod sanitizer;

use std::time::Duration;

pub(crate) use self::build_hint::{BuildHint, Library, is_unseen};
pub(crate) use self::causes::{Cause, Evidence, Factor, Growth, Reading};
pub(crate) use self::conditions::{Claim, Condition, Property, Relation};
pub(super) use self::judge_heap::with_judge_heap;
pub(crate) use self::lines::Lines;
pub(crate) use self::miscount::Miscount;
pub(crate) use self::note::{Misprint, Note};
pub(super) use self::sanitizer::SanitizedBuild;
pub(crate) use self::sanitizer::{Alarm, AlarmKind, Sanitizers};
use super::budget::Deadline;
use super::code::Code;
use super::error::Result;
use super::mistakes::{Exhibit, Mistake};
use super::plan::{Case, Plan};
use super::trial::{Judge, Trial};
use super::verdict::{BadEnding, Verdict};
use super::witnesses::{Sampler, Witnesses};

/// A build that has begun is not cut short, so this leaves room for one within ten seconds.
const TIME: Duration = Duration::from_secs(8);
const FIRST_DRAWS: u64 = 400;
/// If no cause is found, the draws go on up to this many.
const ALL_DRAWS: u64 = 1200;

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Together, these reproduce the solution.
    pub mistakes: Vec<Mistake>,
    /// On how many inputs they do.
    pub compared: usize,
    pub exhibit: Option<Exhibit>,
    pub causes: Vec<Cause>,
    pub notes: Vec<Note>,
    pub alarm: Option<Alarm>,
    pub conditions: Vec<Condition>,
    pub miscount: Option<Miscount>,
    /// How many of the inputs that were drawn fail in this way, and how many were drawn.
    pub frequency: (usize, usize),
    /// A near input that passes.
    pub passing: Option<String>,
    pub lines: Option<Lines>,
}

impl Diagnosis {
    /// Where the sanitizer saw a number overflow.
    pub(super) fn overflow_line(&self) -> Option<usize> {
        let alarm = self.alarm.as_ref().filter(|alarm| alarm.kind == AlarmKind::IntegerOverflow)?;
        Some(alarm.line.as_ref()?.0)
    }

    /// Whether the solution is at fault, whichever answers are right.
    pub(super) fn shows_a_fault(&self) -> bool {
        let is_a_fault = |cause: &Cause| cause.evidence != Evidence::FollowsHashSeed;
        self.causes.iter().any(is_a_fault)
            || self.alarm.is_some()
            || self.notes.contains(&Note::LostThread)
    }
}

/// One failure, with all that its diagnosis needs.
#[derive(Clone, Copy)]
pub(super) struct FailureContext<'a> {
    pub plan: &'a Plan<'a>,
    pub judge: Judge<'a>,
    pub jobs: usize,
    pub failure: &'a Trial,
    /// The failure's input, with the choices that made it.
    pub case: &'a Case,
    /// Whether a second run failed in the same way.
    pub steady: bool,
}

/// What every experiment on one failure works with.
struct Investigation<'a> {
    plan: &'a Plan<'a>,
    judge: Judge<'a>,
    jobs: usize,
    failure: &'a Trial,
    case: &'a Case,
    steady: bool,
    code: Option<Code<'a>>,
    sampler: Sampler<'a>,
    sanitized: &'a SanitizedBuild<'a>,
    /// The samples, and inputs that were drawn independently.
    drawn: Witnesses,
    /// Inputs next to a failing one.
    near: Witnesses,
    alarm: Option<Alarm>,
    deadline: Deadline,
}

/// Also gives the witnesses that it found.
pub(super) fn run<'a>(
    context: FailureContext<'a>,
    sanitized: &'a SanitizedBuild<'a>,
) -> Result<(Diagnosis, Witnesses)> {
    let FailureContext { plan, judge, jobs, failure, case, steady } = context;
    let mut investigation = Investigation {
        code: judge.source().map(Code::new),
        sampler: Sampler::new(plan, judge, failure, jobs),
        drawn: Witnesses::default(),
        near: Witnesses::default(),
        alarm: None,
        deadline: Deadline::after(TIME),
        plan,
        judge,
        jobs,
        failure,
        case,
        steady,
        sanitized,
    };
    let mut diagnosis = Diagnosis::default();
    if let (true, Verdict::WrongAnswer, Some(known)) =
        (steady, failure.verdict, plan.problem.mistakes)
    {
        (diagnosis.mistakes, diagnosis.compared) = investigation.identify(known)?;
        diagnosis.exhibit = investigation.exhibit(known)?;
    }
    // A run that only waits would just wait again.
    if !matches!(failure.ending, Some(BadEnding::Stalled(_))) {
        investigation.alarm = sanitized.alarm_on(&failure.input, judge)?;
    }
    if steady {
        investigation.gather_witnesses()?;
        investigation.explain(&mut diagnosis)?;
    } else {
        // Where chance has a hand, hardly any experiment shows anything.
        let overrun = investigation.array_too_small()?;
        diagnosis.notes.extend((!investigation.is_outside_an_array()).then_some(Note::Unsteady));
        diagnosis
            .causes
            .extend(overrun.map_or_else(|| investigation.uninitialised(), |it| Ok(Some(it)))?);
    }
    diagnosis.alarm = investigation.alarm;
    investigation.near.extend(investigation.drawn);
    Ok((diagnosis, investigation.near))
}

impl Investigation<'_> {
    fn gather_witnesses(&mut self) -> Result<()> {
        if matches!(self.failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            let deadline = self.deadline.at_most(TIME / 4);
            self.drawn = self.sampler.samples(deadline)?;
            self.near = self.sampler.neighbours(self.case, deadline.at_most(TIME / 16))?;
            self.drawn.extend(self.sampler.draw(0..FIRST_DRAWS, deadline)?);
        }
        Ok(())
    }

    /// The strongest evidence comes first, as time may run out.
    fn explain(&mut self, diagnosis: &mut Diagnosis) -> Result<()> {
        diagnosis.notes = self.notes()?;
        diagnosis.causes = self.causes(diagnosis)?;
        let reads_nothing =
            |note: &Note| matches!(note, Note::LocalFile { .. } | Note::ConstantOutput);
        if !diagnosis.notes.iter().any(reads_nothing) {
            if diagnosis.causes.is_empty() && diagnosis.mistakes.is_empty() {
                self.draw_more()?;
                diagnosis.miscount = self.miscount();
                diagnosis.conditions = self.conditions()?;
            }
            diagnosis.passing = self.nearest_passing(&diagnosis.conditions);
        }
        diagnosis.frequency = (self.drawn.failing.len(), self.drawn.all().count());
        diagnosis.lines = self.lines()?;
        Ok(())
    }

    /// Where every input fails, more of them would show nothing.
    fn draw_more(&mut self) -> Result<()> {
        if self.passing().next().is_some() {
            // The challenge of a condition and the lines need some time too.
            let deadline = Deadline::after(self.deadline.left().map(|left| left * 3 / 5));
            self.drawn.extend(self.sampler.draw(FIRST_DRAWS..ALL_DRAWS, deadline)?);
        }
        Ok(())
    }

    fn notes(&self) -> Result<Vec<Note>> {
        if self.is_only_a_short_long()? {
            return Ok(vec![Note::ShortLong]);
        }
        let notes = match self.failure.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => vec![self.growth()?],
            Verdict::WrongAnswer => vec![self.misprint(), self.unread_input()?],
            Verdict::RuntimeError => {
                vec![self.wrong_status()?, self.unread_input()?, self.want_of_memory()?]
            }
            _ => vec![Some(Note::Flood)],
        };
        Ok(notes.into_iter().flatten().collect())
    }

    fn wrong_status(&self) -> Result<Option<Note>> {
        let Trial { run, ending, .. } = self.failure;
        let exits_quietly =
            matches!(ending, Some(BadEnding::Exited(_))) && run.errors.trim_ascii().is_empty();
        Ok((exits_quietly && self.judge.accepts(self.failure, &run.output)?)
            .then_some(Note::RightAnswerWrongStatus))
    }

    fn passing(&self) -> impl Iterator<Item = &Trial> {
        self.near.passing.iter().chain(&self.drawn.passing)
    }

    /// Without the failure itself.
    fn failing(&self) -> impl Iterator<Item = &Trial> {
        self.drawn.failing.iter().chain(&self.near.failing)
    }
}
