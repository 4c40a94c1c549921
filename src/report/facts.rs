//! The parts of an account that programs read.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::comparison::Place;
use super::excerpt::error_tail;
use super::{doubts, guesswork, suspects};
use crate::Lang;
use crate::engine::diagnose::{Clue, Evidence, Suspect};
use crate::engine::trace::{Step, TraceResult};
use crate::engine::{Alarm, Failure, Fix, FixResult, Provenance, SampleResult, Trial};
use crate::judges::Judgement;
use crate::render::capped;
use crate::run::{self, Limits, MEGABYTE, Usage};
use crate::text::Text;

/// What a solution printed is cut to this many characters.
const SHOWN_OUTPUT: usize = 400;

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.get(Lang::English))
    }
}

#[derive(Default, Serialize)]
pub(crate) struct FailureFacts {
    pub input: String,
    pub(super) expected: Option<String>,
    pub(super) actual: String,
    minimal: bool,
    mistakes: Vec<&'static str>,
    notes: Vec<Text>,
    ending: Option<Text>,
    stderr: String,
    sanitizer: Option<Warning>,
    saved: Option<String>,
    causes: Vec<CauseFacts>,
    conditions: Vec<ConditionFacts>,
    passing: Option<String>,
    lines: Vec<usize>,
    suspects: Vec<SuspectFacts>,
    hot: Option<HotFacts>,
    trace: Option<Vec<StepFacts>>,
    transcript: Option<Vec<Said>>,
    pub fix: Option<Fix>,
    difference: Option<Difference>,
    checker: Option<String>,
    samples_pass: Option<bool>,
    #[serde(skip)]
    pub(super) doubts: Vec<Text>,
}

#[derive(Serialize)]
struct CauseFacts {
    id: &'static str,
    text: Text,
    line: Option<usize>,
}

#[derive(Serialize)]
struct SuspectFacts {
    line: usize,
    text: Text,
}

#[derive(Serialize)]
struct HotFacts {
    line: usize,
    count: u64,
    percent: Option<u64>,
    whole: bool,
}

#[derive(Serialize)]
struct StepFacts {
    line: usize,
    changes: serde_json::Map<String, serde_json::Value>,
    #[serde(skip_serializing_if = "String::is_empty")]
    printed: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wrong: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gap: bool,
}

#[derive(Serialize)]
struct Said {
    from: run::Side,
    text: String,
}

#[derive(Serialize)]
struct ConditionFacts {
    text: Text,
    with: Side,
    without: Side,
}

#[derive(Serialize)]
struct Side {
    inputs: usize,
    failures: usize,
}

#[derive(Serialize)]
struct Difference {
    line: usize,
    token: usize,
    expected: Option<String>,
    actual: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Warning {
    message: String,
    file: String,
    line: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Figures {
    pub seconds: f64,
    pub megabytes: f64,
}

impl FailureFacts {
    pub(super) fn new(failure: &Failure, saved: Option<&Path>) -> Self {
        let trial = &failure.trial;
        let mut facts = Self {
            input: trial.input.clone(),
            expected: trial.expected.as_deref().map(|answer| answer.trim_ascii().into()),
            actual: capped(trial.run.output.trim_ascii(), SHOWN_OUTPUT),
            minimal: failure.provenance == Provenance::Minimal,
            mistakes: failure.mistake_ids(),
            ending: trial.ending.map(|ending| ending.text()),
            stderr: error_tail(&trial.run.errors),
            saved: saved.map(|path| path.display().to_string()),
            fix: if let FixResult::Found(fix) = &failure.fix { Some(fix.clone()) } else { None },
            trace: if let TraceResult::Found(steps) = &failure.trace {
                Some(steps.iter().map(Into::into).collect())
            } else {
                None
            },
            transcript: trial
                .transcript
                .as_ref()
                .map(|all| all.lines().map(|(_, from, text)| Said { from, text }).collect()),
            difference: difference(trial),
            checker: match &trial.judgement {
                Some(Judgement::Rejected(message)) => Some(capped(message, SHOWN_OUTPUT)),
                _ => None,
            },
            samples_pass: (failure.samples != SampleResult::Unknown)
                .then_some(matches!(failure.samples, SampleResult::Passed(_))),
            doubts: doubts::of(failure),
            ..Self::default()
        };
        for clue in &failure.clues {
            match clue {
                Clue::Cause(it) => {
                    facts.causes.push(CauseFacts { id: it.id.0, text: it.text(), line: it.line })
                }
                Clue::Note(note) => facts.notes.push(note.text.clone()),
                Clue::Miscount(text) => facts.notes.push(text.clone()),
                Clue::Alarm(alarm) => facts.sanitizer = Some(alarm.into()),
                Clue::Condition(it) => facts.conditions.push(ConditionFacts {
                    text: it.text.clone(),
                    with: Side { inputs: it.inputs_with, failures: it.failures },
                    without: Side { inputs: it.inputs_without, failures: 0 },
                }),
                Clue::Neighbour(input) => facts.passing = Some(input.clone()),
                Clue::Lines(lines) => facts.lines.extend(lines),
                Clue::Suspects(all) => all.iter().for_each(|it| facts.add_suspect(it)),
                Clue::Mistakes(..) | Clue::Exhibit(_) | Clue::Frequency { .. } => {}
            }
        }
        facts
            .doubts
            .extend(guesswork::of_failure(&failure.reservations).iter().map(|it| it.text()));
        facts
            .notes
            .extend(facts.doubts.iter().cloned().chain(super::failure::no_fix(&failure.fix)));
        facts
    }

    fn add_suspect(&mut self, suspect: &Suspect) {
        let line = suspect.line;
        if self.suspects.iter().all(|it| it.line != line) {
            self.suspects.push(SuspectFacts {
                line,
                text: Text::join([suspects::evidence(suspect), Text::of(".")], ""),
            });
        }
        if let Evidence::Hot(hot) = &suspect.evidence {
            self.hot = Some(HotFacts {
                line,
                count: hot.count,
                percent: hot.percent,
                whole: hot.is_whole,
            });
        }
    }

    pub(super) fn suspects(&self) -> Vec<usize> {
        let warned = self.sanitizer.iter().filter_map(|it| it.line);
        self.suspects.iter().map(|it| it.line).chain(warned).collect()
    }
}

fn difference(trial: &Trial) -> Option<Difference> {
    let mismatch = trial.mismatch()?;
    let right = Place::new(trial.expected.as_ref()?, &mismatch.answer);
    let printed = Place::new(&trial.run.output, &mismatch.output);
    let (line, token) = if printed.token().is_some() { &printed } else { &right }.position();
    let [expected, actual] =
        [right, printed].map(|place| place.token().map(|token| capped(token, SHOWN_OUTPUT)));
    Some(Difference { line, token, expected, actual })
}

impl From<&Step> for StepFacts {
    fn from(step: &Step) -> Self {
        let changes = step.changes.iter().map(|it| (it.name.clone(), serde_json::json!(it.new)));
        Self {
            line: step.line,
            changes: changes.collect(),
            printed: capped(&step.printed, SHOWN_OUTPUT),
            wrong: step.prints_the_first_wrong_token,
            gap: step.is_before_a_gap,
        }
    }
}

impl From<&Alarm> for Warning {
    fn from(alarm: &Alarm) -> Self {
        Self { message: alarm.message.clone(), file: alarm.file.clone(), line: alarm.line_number() }
    }
}

impl From<Usage> for Figures {
    fn from(Usage { time, memory }: Usage) -> Self {
        Self {
            seconds: time.as_millis() as f64 / 1000.0,
            megabytes: (memory * 10 / MEGABYTE) as f64 / 10.0,
        }
    }
}

impl From<Limits> for Figures {
    fn from(Limits { time, memory }: Limits) -> Self {
        Usage { time, memory }.into()
    }
}
