//! The lines of the source that a failure points at.

use super::Investigation;
use crate::engine::crash;
use crate::engine::error::Result;
use crate::engine::tracer::Tracer;
use crate::engine::verdict::Verdict;

/// Lines of the source, each with its number.
pub(crate) struct Lines {
    pub file: String,
    pub lines: Vec<(usize, String)>,
    /// How many passing inputs do not run them; None for the line of a crash.
    pub passing_inputs: Option<usize>,
}

impl Investigation<'_> {
    pub(super) fn crash_line(&self) -> Option<usize> {
        let named = crash::line(&self.failure.run.errors, self.judge.source()?);
        let by_sanitizer = self.alarm.as_ref().and_then(|alarm| Some(alarm.line.as_ref()?.0));
        let has_crashed = self.failure.verdict == Verdict::RuntimeError
            || crash::has_lost_a_thread(&self.failure.run.errors);
        named.or(by_sanitizer).filter(|_| has_crashed)
    }

    pub(super) fn lines(&self) -> Result<Option<Lines>> {
        let Some(source) = self.judge.source() else { return Ok(None) };
        let (numbers, passing_inputs) = match self.crash_line() {
            Some(line) => (vec![line], None),
            None => self.lines_of_failure()?,
        };
        let lines = source.lines().filter(|(number, _)| numbers.contains(number));
        let lines = Vec::from_iter(lines.map(|(number, text)| (number, text.into())));
        Ok((!lines.is_empty()).then(|| Lines { file: source.name.clone(), lines, passing_inputs }))
    }

    /// The lines that run on every failing input, and on no passing one.
    fn lines_of_failure(&self) -> Result<(Vec<usize>, Option<usize>)> {
        const LEAST_PASSING: usize = 10;
        let passing = Vec::from_iter(self.passing());
        if passing.len() < LEAST_PASSING || self.deadline.has_passed() {
            return Ok(Default::default());
        }
        let Some(tracer) = Tracer::build(self.judge)? else { return Ok(Default::default()) };
        let mut lines = tracer.lines(self.failure)?.unwrap_or_default();
        let mut passed = 0;
        for trial in self.failing().take(10).chain(passing) {
            if lines.is_empty() || self.deadline.has_passed() {
                break;
            }
            if let Some(run) = tracer.lines(trial)? {
                lines.retain(|line| run.contains(line) != trial.passed());
                passed += usize::from(trial.passed());
            }
        }
        Ok((lines.into_iter().filter(|_| passed >= LEAST_PASSING).collect(), Some(passed)))
    }
}
