//! C and C++ faults that often pass unseen, found by the compiler's sanitizers.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::clock::Step;
use super::error::Result;
use super::parts::Answer;
use super::plan::{Case, Plan};
use super::trial::Judge;
use crate::run::crash::{self, mentions};
use crate::run::{Ending, Instrument, Limits, MEGABYTE, Program, Run};

/// Of each kind of input.
const SURVEYED: usize = 20;

pub(crate) enum Sanitizers {
    /// The language has none.
    NotApplicable,
    /// The compiler would not build with them.
    Unavailable,
    /// On this many inputs.
    Quiet(usize),
    /// After this many quiet runs, one exited with an error that was no finding.
    Stopped(usize),
    /// With whether the usual build is known to print the right answer all the same.
    Alarmed { alarm: Alarm, is_right: bool },
}

#[derive(Clone)]
pub(crate) struct Alarm {
    pub input: String,
    pub kind: AlarmKind,
    pub message: String,
    pub file: String,
    /// Its number and its text.
    pub line: Option<(usize, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AlarmKind {
    OutsideAnArray,
    IntegerOverflow,
    /// With many calls on the stack, or else with a few large ones.
    StackOverflow {
        recursive: bool,
    },
    AllocationRefused,
    Other,
}

/// The solution with sanitizers, built when it is first needed.
pub(crate) struct SanitizedBuild<'a> {
    /// None for other languages.
    plain: Option<&'a Program>,
    built: OnceLock<Option<Program>>,
    /// Held during the build, so that a second caller waits for it.
    building: Mutex<()>,
}

impl<'a> SanitizedBuild<'a> {
    pub(crate) fn new(program: Option<&'a Program>) -> Self {
        let plain = program.filter(|program| program.takes(Instrument::Sanitizers));
        Self { plain, built: OnceLock::new(), building: Mutex::default() }
    }

    pub(crate) fn get(&self) -> Result<Option<&Program>> {
        let Some(plain) = self.plain else { return Ok(None) };
        let _turn = self.building.lock();
        if self.built.get().is_none() {
            _ = self.built.set(plain.with(Instrument::Sanitizers)?);
        }
        Ok(self.built.get().and_then(Option::as_ref))
    }

    pub(super) fn alarm_on(&self, input: &str, judge: Judge) -> Result<Option<Alarm>> {
        let Some(program) = self.get()? else { return Ok(None) };
        Ok(Alarm::find(program, input, &run(program, input, judge)?))
    }

    /// Runs the inputs at the limits of a solution that has passed, up to the first alarm.
    pub(crate) fn survey(&self, plan: &Plan, judge: Judge) -> Result<Sanitizers> {
        let Some(program) = self.get()? else {
            return Ok(self.plain.map_or(Sanitizers::NotApplicable, |_| Sanitizers::Unavailable));
        };
        let others =
            if plan.given.is_some() || plan.problem.has_own_families { 0 } else { SURVEYED };
        let samples =
            plan.problem.samples.iter().take(others).map(|sample| Ok(Case::of(&sample.input)));
        let small = plan.small.inputs.iter().take(others).map(|input| Ok(Case::of(input)));
        let (deadline, mut quiet) = (plan.clock.start(Step::Survey), 0);
        for case in samples
            .chain(small)
            .chain(plan.random(0, others as u64))
            .chain(plan.extremes().take(if others == 0 { usize::MAX } else { SURVEYED }))
        {
            if deadline.cuts() {
                break;
            }
            let input = case?.input.text;
            let run = run(program, &input, judge)?;
            let alarm = Alarm::find(program, &input, &run);
            if alarm.is_none() && run.ending == Ending::Exited(0) {
                quiet += 1;
            } else if let answer @ (Answer::Output(_) | Answer::TooHeavy | Answer::Unknown) =
                judge.thorough().answer(&input)?
            {
                return Ok(match (alarm, run.ending) {
                    (Some(alarm), _) => {
                        let is_right = matches!(answer, Answer::Output(_))
                            && judge.try_input(&input)?.is_some_and(|it| it.is_right());
                        Sanitizers::Alarmed { alarm, is_right }
                    }
                    (None, Ending::Exited(_) | Ending::Signalled(_)) => Sanitizers::Stopped(quiet),
                    (None, _) if quiet == 0 => Sanitizers::Stopped(quiet),
                    (None, _) => Sanitizers::Quiet(quiet),
                });
            }
        }
        Ok(Sanitizers::Quiet(quiet))
    }
}

fn run(program: &Program, input: &str, judge: Judge) -> Result<Run> {
    // The instrumented build is slower and larger, and writing a stack trace takes a moment.
    let (time, memory) =
        (judge.limits.time + Duration::from_secs(1), judge.limits.memory + 512 * MEGABYTE);
    let roomy = judge.within(Limits { time, memory });
    Ok(roomy.of(program).try_ungraded(input)?.run)
}

impl Alarm {
    pub(crate) fn line_number(&self) -> Option<usize> {
        Some(self.line.as_ref()?.0)
    }

    fn find(program: &Program, input: &str, run: &Run) -> Option<Self> {
        let (message, source) = (headline(&run.errors)?, program.source()?);
        let kinds: [(AlarmKind, &[&str]); 4] = [
            (
                AlarmKind::OutsideAnArray,
                &[
                    "buffer-overflow",
                    "buffer-underflow",
                    "out of bounds",
                    "this->size()",
                    "insufficient space",
                ],
            ),
            (AlarmKind::IntegerOverflow, &["integer overflow"]),
            (
                AlarmKind::StackOverflow { recursive: run.errors.contains(" #30 ") },
                &["stack-overflow"],
            ),
            (AlarmKind::AllocationRefused, &["out of memory", "allocation size"]),
        ];
        let kind = kinds
            .iter()
            .find(|(_, signs)| mentions(&message, signs))
            .map_or(AlarmKind::Other, |found| found.0);
        let line = crash::line(&run.errors, source)
            .and_then(|number| Some((number, source.line(number)?.into())));
        Some(Self { input: input.into(), kind, message, file: source.name.clone(), line })
    }
}

/// The sanitizer's finding, without the addresses that differ from run to run.
fn headline(errors: &str) -> Option<String> {
    let after = |marker: &str| errors.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let of_addresses = || {
        let finding = after("ERROR: AddressSanitizer: ")?;
        finding.split(" on ").next()?.split(" (0x").next()
    };
    let finding = after(": runtime error: ").or_else(of_addresses)?;
    let finding = after(": Assertion ")
        .map_or(finding.to_owned(), |assertion| format!("assertion {assertion}"));
    let is_address = |word: &str| word.starts_with("0x") && word.len() >= "0x7ffd00000000".len();
    let words: Vec<&str> =
        finding.split(' ').map(|word| if is_address(word) { "…" } else { word }).collect();
    Some(words.join(" "))
}
