//! One run of a validator on our header, in one of the modes that show its choices.

use std::sync::Arc;

use super::literals::Literals;
use super::plan::DrawPlan;
use crate::choices::{Choice, Input};
use crate::engine::Result;
use crate::parts::generator::{decode, encode};
use crate::parts::program::{self, PartProgram};
use crate::run::{Ending, Job, Limits, Run};

/// The exit status with which `testlib/runtime/plan.cpp` gives up on a long input.
const TOO_LONG: i32 = 5;
/// A validator that is sent where no real input leads may never end, or take all memory.
const SMALL_RUN: Limits = Limits::new(1, 1024);
const LARGE_RUN: Limits = Limits::new(10, 2048);
/// From this many choices on, a run is large.
const LARGE: usize = 100_000;

pub(super) struct Backwards {
    program: Arc<PartProgram>,
    pub literals: Literals,
}

pub(super) struct Attempt {
    pub outcome: Outcome,
    /// Of a large input, only the first.
    pub choices: Vec<Choice>,
    /// How many choices it read.
    pub read: u64,
    /// How many it cost, also if it was stopped.
    pub work: u64,
    /// How many checks held.
    pub checks: u64,
    /// The site of the check that failed, or 0.
    pub failed_check: u32,
    pub last_site: u32,
}

#[derive(PartialEq, Eq)]
pub(super) enum Outcome {
    Accepted(String),
    Rejected,
    TooLong,
}

impl Backwards {
    pub(super) fn new(program: Arc<PartProgram>) -> Self {
        let literals = Literals::of(program.program.source());
        Self { program, literals }
    }

    /// Follows `start`, and then the plan.
    pub(super) fn attempt(&self, plan: &DrawPlan, start: &[Choice]) -> Result<Attempt> {
        let (plan_file, script) = (plan.file(&self.literals), encode(start));
        let files = vec![("plan.in", plan_file.as_bytes()), ("choices.in", &script)];
        let run = self.run("planned", "", files, plan.most_choices as usize)?;
        let bytes = run.collected.as_deref().unwrap_or_default();
        // A last record says how far it got.
        let (records, last) = bytes.split_last_chunk().unwrap_or((&[], &[0; 32]));
        let field = |at: usize| u64::from_le_bytes(last.as_chunks().0[at]);
        let stopped =
            matches!(run.ending, Ending::Exited(TOO_LONG) | Ending::OverLimit | Ending::Flooded);
        Ok(Attempt {
            choices: decode(records),
            failed_check: field(0) as u32,
            read: field(1),
            work: if stopped { plan.most_choices.max(LARGE as u64) } else { field(1) },
            checks: field(2),
            last_site: field(3) as u32,
            outcome: match run.ending {
                _ if accepts(&run) && !run.output.contains('\u{fffd}') => {
                    Outcome::Accepted(run.output)
                }
                Ending::Exited(TOO_LONG) => Outcome::TooLong,
                _ => Outcome::Rejected,
            },
        })
    }

    pub(super) fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        let run = self.run("replay", "", vec![("choices.in", &encode(choices))], choices.len())?;
        let choices = decode(run.collected.as_deref().unwrap_or_default());
        Ok(accepts(&run).then_some(Input { text: run.output, choices }))
    }

    pub(super) fn take_apart(&self, text: &str) -> Result<Option<Input>> {
        let run = self.run("record", text, Vec::new(), text.len())?;
        let choices = decode(run.collected.as_deref().unwrap_or_default());
        Ok((accepts(&run) && !choices.is_empty()).then(|| Input { text: text.into(), choices }))
    }

    fn run(&self, mode: &str, input: &str, files: Vec<(&str, &[u8])>, size: usize) -> Result<Run> {
        let job = Job {
            environment: vec![("WHYWA_DRAW".into(), mode.into())],
            files,
            collect: Some("choices.out"),
            limits: if size < LARGE { SMALL_RUN } else { LARGE_RUN },
            ..program::job(input)
        };
        Ok(self.program.run(&job)?.0)
    }
}

fn accepts(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(0 | 42))
}

impl Attempt {
    pub(super) fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted(_))
    }

    pub(super) fn input(self) -> Option<Input> {
        let Outcome::Accepted(text) = self.outcome else { return None };
        let is_whole = self.choices.len() as u64 == self.read;
        Some(Input { text, choices: if is_whole { self.choices } else { Vec::new() } })
    }
}
