//! All that an experiment has to work with.

use super::clock::Deadline;
use super::error::Result;
use super::parts::Solution;
use super::plan::{Case, Plan};
use super::sanitizer::{Alarm, AlarmKind, SanitizedBuild};
use super::trial::{Judge, Trial};
use super::verdict::Verdict;
use super::witnesses::Witnesses;
use crate::run::{Calling, crash};
use crate::syntax::{Change, Code, Edit, Rewrite};

/// A change must leave this many passing inputs passing.
const KEPT_PASSING: usize = 20;

/// It finds one thing, or nothing.
pub(super) type Experiment<T> = fn(&Lab) -> Result<Option<T>>;

#[derive(Clone, Copy)]
pub(super) struct Lab<'a> {
    pub plan: &'a Plan<'a>,
    pub judge: Judge<'a>,
    pub failure: &'a Trial,
    /// The failure's input, with the choices that made it.
    pub case: &'a Case,
    pub code: Option<&'a Code<'a>>,
    /// There are none for a time-out, or for a failure that a second run did not repeat.
    pub witnesses: &'a Witnesses,
    pub sanitized: &'a SanitizedBuild<'a>,
    /// The sanitizer's, on the failing input.
    pub alarm: Option<&'a Alarm>,
    pub deadline: Deadline<'a>,
}

impl<'a> Lab<'a> {
    /// Without an oracle, nothing tells a fix from an edit that merely hides a crash.
    pub(super) fn editable_code(&self) -> Option<&'a Code<'a>> {
        let problem = self.plan.problem;
        self.code.filter(|code| {
            let is_judged = problem.oracle.is_some() || problem.is_interactive();
            code.takes_probes() && is_judged && !problem.sources.is_empty()
        })
    }

    /// Whether the solution reads standard input, and its output is what it prints.
    pub(super) fn is_on_streams(&self) -> bool {
        !self.plan.problem.is_interactive()
            && self.calling().is_none_or(|it| *it == Calling::Streams)
    }

    pub(super) fn is_a_function(&self) -> bool {
        self.calling().is_some_and(|it| it.function().is_some())
    }

    fn calling(&self) -> Option<&Calling> {
        Some(&self.judge.solution.program()?.recipe().calling)
    }

    pub(super) fn rewrite(&self, change: Change) -> Option<Rewrite> {
        self.code?.rewrite(change)
    }

    /// None if there is no such rewrite, it does not build, or the clock has run out.
    pub(super) fn build(&self, rewrite: Option<&Rewrite>) -> Result<Option<Box<dyn Solution>>> {
        rewrite
            .filter(|_| !self.deadline.cuts())
            .map_or(Ok(None), |it| self.judge.solution.rewritten(it))
    }

    pub(super) fn changed(&self, change: Change) -> Result<Option<Box<dyn Solution>>> {
        self.build(self.rewrite(change).as_ref())
    }

    /// Whether `changed` passes the failing input, and still those that passed.
    pub(super) fn is_cured(&self, changed: Option<&dyn Solution>) -> Result<bool> {
        let Some(judge) = changed.map(|changed| self.judge.of(changed)) else { return Ok(false) };
        let mut passes = judge.thorough().repeat(self.failure)?.passed();
        for trial in self.witnesses.passing().take(KEPT_PASSING) {
            passes = passes && judge.repeat(trial)?.passed();
        }
        Ok(passes)
    }

    pub(super) fn cures(&self, rewrite: Option<&Rewrite>) -> Result<bool> {
        self.is_cured(self.build(rewrite)?.as_deref())
    }

    /// The first few of `edits` are tried alone, each together with `base`.
    pub(super) fn first_cure<'e>(
        &self,
        base: &[Edit],
        edits: &'e [Edit],
    ) -> Result<Option<&'e Edit>> {
        let is_compiled = self.code.is_some_and(|code| !code.pace().is_interpreted);
        for edit in edits.iter().take(if is_compiled { 3 } else { 12 }) {
            if self.cures(Some(&[std::slice::from_ref(edit), base].concat().into()))? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    pub(super) fn alarm_is(&self, kind: AlarmKind) -> bool {
        self.alarm.is_some_and(|alarm| alarm.kind == kind)
    }

    /// Where the sanitizer saw a number overflow.
    pub(super) fn overflow_line(&self) -> Option<usize> {
        self.alarm.filter(|alarm| alarm.kind == AlarmKind::IntegerOverflow)?.line_number()
    }

    pub(super) fn crash_line(&self) -> Option<usize> {
        let errors = &self.failure.run.errors;
        let has_crashed =
            self.failure.verdict == Verdict::RuntimeError || crash::has_lost_a_thread(errors);
        let named = crash::line(errors, self.code?.source);
        named.or(self.alarm.and_then(Alarm::line_number)).filter(|_| has_crashed)
    }
}
