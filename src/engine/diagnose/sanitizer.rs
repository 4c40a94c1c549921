//! C and C++ faults that often pass unseen, found by the compiler's sanitizers.

use std::sync::OnceLock;
use std::time::Duration;

use crate::engine::budget::Deadline;
use crate::engine::crash::{self, mentions};
use crate::engine::error::Result;
use crate::engine::parts::Answer;
use crate::engine::plan::{Case, Plan};
use crate::engine::trial::Judge;
use crate::run::{Ending, Instrument, Program, Recipe, Run, SourceFile, SourceLanguage};

const SURVEY_TIME: Duration = Duration::from_secs(4);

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
}

impl<'a> SanitizedBuild<'a> {
    pub(crate) fn new(program: Option<&'a Program>) -> Self {
        let has_sanitizers = |source: &SourceFile| {
            matches!(source.language, SourceLanguage::C | SourceLanguage::Cpp)
        };
        let plain = program.filter(|program| program.source().is_some_and(has_sanitizers));
        Self { plain, built: OnceLock::new() }
    }

    pub(crate) fn get(&self) -> Result<Option<&Program>> {
        let Some(plain) = self.plain else { return Ok(None) };
        if self.built.get().is_none() {
            let recipe = Recipe { instrument: Instrument::Sanitizers, ..plain.recipe().clone() };
            let built = plain.runner().build(&recipe)?.ok();
            self.built.get_or_init(|| built);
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
        // A built-in problem's own inputs at the limits cover every case.
        let others = if plan.given.is_some() || plan.problem.mistakes.is_some() { 0 } else { 20 };
        let samples =
            plan.problem.samples.iter().take(others).map(|sample| Ok(Case::of(&sample.input)));
        let small = plan.small.inputs.iter().take(others).map(|input| Ok(Case::of(input)));
        let (deadline, mut quiet) = (Deadline::after(SURVEY_TIME), 0);
        for case in samples.chain(small).chain(plan.random(0, others as u64)).chain(plan.extremes())
        {
            let input = case?.input.text;
            let run = run(program, &input, judge)?;
            let alarm = Alarm::find(program, &input, &run);
            if alarm.is_none() && run.ending == Ending::Exited(0) {
                quiet += 1;
            } else if let answer @ (Answer::Output(_) | Answer::TooHeavy) =
                judge.thorough().answer(&input)?
            {
                return Ok(match (alarm, run.ending) {
                    (Some(alarm), _) => {
                        let is_right = answer != Answer::TooHeavy
                            && judge.try_input(&input)?.is_some_and(|it| it.is_right());
                        Sanitizers::Alarmed { alarm, is_right }
                    }
                    (None, Ending::Exited(_) | Ending::Signalled(_)) => Sanitizers::Stopped(quiet),
                    (None, _) if quiet == 0 => Sanitizers::Stopped(quiet),
                    (None, _) => Sanitizers::Quiet(quiet),
                });
            }
            if deadline.has_passed() {
                break;
            }
        }
        Ok(Sanitizers::Quiet(quiet))
    }
}

fn run(program: &Program, input: &str, judge: Judge) -> Result<Run> {
    // The instrumented build is slower and larger, and writing a stack trace takes a moment.
    let roomy = judge.within(judge.limits.stretched((1, 1), (1, 512)));
    Ok(program.run(&roomy.job(input, None))?)
}

impl Alarm {
    fn find(program: &Program, input: &str, run: &Run) -> Option<Self> {
        let (message, source) = (headline(&run.errors)?, program.source()?);
        let kinds: [(AlarmKind, &[&str]); 4] = [
            (
                AlarmKind::OutsideAnArray,
                &["buffer-overflow", "buffer-underflow", "out of bounds", "this->size()"],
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
        let line =
            crash::line(&run.errors, source).and_then(|number| source.lines().nth(number - 1));
        let line = line.map(|(number, text)| (number, text.to_owned()));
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
