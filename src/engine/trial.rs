//! One run of a solution on one input, and its verdict.

use std::time::Duration;

use super::error::Result;
use super::parts::{Answer, Grading, Patience, Problem, Rival, Solution};
use super::verdict::{BadEnding, Verdict};
use crate::judges::{Judgement, Mismatch};
use crate::run::crash;
use crate::run::{Dialogue, Job, Limits, MEGABYTE, Run, Side, Transcript, Usage};
use crate::syntax::SourceFile;

#[derive(Clone)]
pub(crate) struct Trial {
    pub input: String,
    /// None where no answer is known.
    pub expected: Option<String>,
    /// Its output has no byte-order mark.
    pub run: Run,
    pub verdict: Verdict,
    pub ending: Option<BadEnding>,
    /// None if the output was not held against anything.
    pub judgement: Option<Judgement>,
    /// With an interactor.
    pub transcript: Option<Transcript>,
}

impl Trial {
    fn ungraded(job: &Job, run: Run, ending: Option<BadEnding>) -> Self {
        let (input, verdict) =
            (job.input.into(), ending.map_or(Verdict::Accepted, BadEnding::verdict));
        Self { input, expected: None, run, verdict, ending, judgement: None, transcript: None }
    }

    /// The side that ends first decides, as the other may fail only because it was left alone.
    fn of_dialogue(job: &Job, dialogue: Dialogue, judgement: Judgement) -> Self {
        let Dialogue { solution, transcript, first, is_deadlocked, .. } = dialogue;
        let ending = match BadEnding::of(&solution, job) {
            _ if is_deadlocked => Some(BadEnding::Deadlocked),
            _ if first == Side::Interactor && judgement.is_wrong() => None,
            ending => ending,
        };
        let mut trial =
            Self { transcript: Some(transcript), ..Self::ungraded(job, solution, ending) };
        if trial.passed() {
            trial.verdict =
                if judgement.is_wrong() { Verdict::WrongAnswer } else { Verdict::Accepted };
            trial.judgement = Some(judgement);
        }
        trial
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the output was compared, and is right.
    pub(super) fn is_right(&self) -> bool {
        self.passed() && self.judgement.is_some()
    }

    /// Whether its output is not the answer, and only a checker could tell if it is right too.
    pub(super) fn is_undecided(&self) -> bool {
        self.passed() && self.expected.is_some() && self.judgement.is_none()
    }

    /// Where a wrong answer first differs from the right one.
    pub(crate) fn mismatch(&self) -> Option<&Mismatch> {
        self.judgement.as_ref().filter(|_| !self.passed())?.mismatch()
    }

    /// Whether its values are right, and only their form is not.
    pub(super) fn is_misprinted(&self) -> bool {
        matches!(self.judgement, Some(Judgement::Misprinted(_)))
    }

    /// Whether it passed on a server so cheaply that a new process would show only its own start.
    pub(super) fn is_trifling(&self) -> bool {
        let Usage { time, memory } = self.run.usage;
        self.passed() && self.run.served && time.as_millis() < 10 && memory < 32 * MEGABYTE
    }

    pub(super) fn ends_like(&self, other: &Self) -> bool {
        let cut_short = self.verdict.is_measured() || self.verdict == Verdict::OutputLimit;
        // It is chance how much a solution still says once its interactor has ended.
        let is_alike = match self.transcript {
            Some(_) => self.judgement == other.judgement,
            None => self.run.output == other.run.output,
        };
        self.verdict == other.verdict && (cut_short || is_alike)
    }
}

/// Tries one solution on inputs of one problem.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub problem: &'a Problem,
    pub solution: &'a dyn Solution,
    pub limits: Limits,
    pub patience: Patience,
    /// Whether each run gets a new process, as on the real judge.
    pub fresh: bool,
    /// Whether nothing else may run meanwhile.
    pub alone: bool,
    /// Whether the right values in a doubtful form are a wrong answer.
    pub counts_form: bool,
    /// For a runtime in which it decides the order of a set.
    pub hash_seed: u32,
    /// Whether it turns down an input that rests on a guess or on an unread sentence.
    pub is_cautious: bool,
    /// What the solution is held against where there is no oracle.
    pub twin: Option<&'a dyn Rival>,
}

impl<'a> Judge<'a> {
    /// A result that is wrong under half of all seeds shows under one of these, 999 times in 1,000.
    pub(super) const OTHER_HASH_SEEDS: u32 = 10;

    pub(super) fn new(problem: &'a Problem, solution: &'a dyn Solution, limits: Limits) -> Self {
        let patience = Patience::Brief;
        Self {
            problem,
            solution,
            limits,
            patience,
            fresh: false,
            alone: false,
            counts_form: false,
            hash_seed: 0,
            is_cautious: false,
            twin: None,
        }
    }

    /// For a run that the report will rest on.
    pub(super) fn thorough(self) -> Self {
        Self { patience: Patience::Sure, fresh: true, ..self }
    }

    pub(super) fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The same judge, for another solution.
    pub(super) fn of<'s>(self, solution: &'s dyn Solution) -> Judge<'s>
    where
        'a: 's,
    {
        Judge { solution, ..self }
    }

    pub(super) fn within_time(self, time: Duration) -> Self {
        self.within(self.limits.with_time(time))
    }

    pub(super) fn source(&self) -> Option<&'a SourceFile> {
        self.solution.source()
    }

    pub(super) fn admits(&self, input: &str) -> Result<bool> {
        Ok(!self.is_cautious || self.problem.is_safe(input)?)
    }

    /// A sample's own answer stands before the oracle's.
    pub(super) fn answer(&self, input: &str) -> Result<Answer> {
        match (self.problem.official_answer(input), &self.problem.oracle) {
            (Some(answer), _) => Ok(Answer::Output(answer.into())),
            _ if !self.admits(input)? => Ok(Answer::Refused(String::new())),
            (None, Some(oracle)) => oracle.answer(input, self.patience),
            (None, None) => {
                let answer = self.twin.map_or(Ok(None), |twin| twin.answer(input))?;
                Ok(answer.map_or(Answer::Unknown, Answer::Output))
            }
        }
    }

    /// None if the reference turns the input down, or crashes on it.
    pub(super) fn try_input(&self, input: &str) -> Result<Option<Trial>> {
        match self.answer(input)? {
            Answer::Output(answer) => self.try_against(input, Some(answer)).map(Some),
            Answer::TooHeavy | Answer::Unknown => self.try_against(input, None).map(Some),
            Answer::Refused(_) | Answer::Crashed(_) => Ok(None),
        }
    }

    /// Runs the input of `trial` again.
    pub(super) fn repeat(&self, trial: &Trial) -> Result<Trial> {
        self.try_against(&trial.input, trial.expected.clone())
    }

    pub(super) fn try_against(&self, input: &str, expected: Option<String>) -> Result<Trial> {
        self.try_job(self.job(input, expected.as_deref()), expected)
    }

    pub(super) fn job<'j>(&self, input: &'j str, expected: Option<&str>) -> Job<'j> {
        let output_limit = self.problem.output_limit.max(2 * expected.map_or(0, str::len) as u64);
        let (fresh, alone) = (self.fresh, self.alone);
        Job { output_limit, fresh, alone, ..Job::new(input, self.limits) }
            .with_hash_seed(self.hash_seed)
    }

    pub(super) fn try_job(&self, job: Job, expected: Option<String>) -> Result<Trial> {
        if self.problem.is_interactive() {
            return self.run(&job);
        }
        let mut trial = Trial { expected, ..self.run(&job)? };
        if trial.passed() {
            trial.judgement =
                self.problem.grade(job.input, &trial.run.output, trial.expected.as_deref())?;
        }
        if trial.judgement.as_ref().is_some_and(|judgement| self.fails(judgement)) {
            trial.verdict = Verdict::WrongAnswer;
        }
        Ok(trial)
    }

    /// Looks only at how the run ends, and not at what it prints.
    pub(super) fn try_ungraded(&self, input: &str) -> Result<Trial> {
        self.run(&self.job(input, None))
    }

    /// The same, for any job.
    pub(super) fn run(&self, job: &Job) -> Result<Trial> {
        if let (Grading::Interactive(interactor), Some(program)) =
            (&self.problem.grading, self.solution.program())
        {
            let answer = self.problem.official_answer(job.input).unwrap_or_default();
            let (dialogue, judgement) = interactor.talk(program, job, answer)?;
            return Ok(Trial::of_dialogue(job, dialogue, judgement));
        }
        let mut run = self.solution.run(job)?;
        if let Some(output) = run.output.strip_prefix('\u{feff}') {
            run.output = output.into();
        }
        let ending = BadEnding::of(&run, job);
        Ok(Trial::ungraded(job, run, ending))
    }

    /// Whether `output` would be right for the input of `trial`.
    pub(super) fn accepts(&self, trial: &Trial, output: &str) -> Result<bool> {
        let judgement = self.problem.grade(&trial.input, output, trial.expected.as_deref())?;
        Ok(judgement.is_some_and(|judgement| !self.fails(&judgement)))
    }

    fn fails(&self, judgement: &Judgement) -> bool {
        judgement.is_wrong() || (self.counts_form && matches!(judgement, Judgement::Misprinted(_)))
    }

    /// Whether two trials show one failure: the same verdict and, for a crash, the same crash.
    pub(super) fn fail_alike(&self, one: &Trial, other: &Trial) -> bool {
        let signature = |run| crash::signature(run, self.source());
        one.verdict == other.verdict
            && (one.verdict != Verdict::RuntimeError
                || signature(&one.run) == signature(&other.run))
    }
}
