//! A finding as JSON. It is the same in every language, and for WA and RE holds no measurement,
//! so that it is the same on every run that time does not cut short.

use serde_json::{Value, json};

use super::comparison::Place;
use super::entry::{Containment, Entry};
use super::excerpt::error_tail;
use super::{causes, conditions, diagnosis, doubts};
use crate::Lang;
use crate::engine::diagnose::{Alarm, Cause, Condition, Diagnosis, Sanitizers};
use crate::engine::{Failure, Finding, Fix, FixResult, Provenance, SampleResult, Trial};
use crate::judges::Judgement;
use crate::render::capped;
use crate::run::{Limits, MEGABYTE};
use crate::text::Text;

/// What a solution printed is cut to this many characters.
const SHOWN_OUTPUT: usize = 400;

pub(crate) fn json(entry: &Entry, seed: u64) -> String {
    let report = entry.outcome.as_ref().ok();
    let mut line = json!({
        "problem": entry.problem,
        "program": entry.program,
        "verdict": report.map(|report| report.verdict().code()),
        "cases": report.map_or(0, |report| report.coverage.cases),
        "seed": seed,
        "failure": null,
        "limits": null,
        "worst": null,
        "warnings": [],
        "error": null,
        "notes": Value::from_iter(entry.notes().into_iter().map(english)),
        "skipped": report.map_or(0, |report| report.coverage.skipped()),
        "compared": report.map_or(0, |report| report.coverage.compared),
        "caveats": Value::from_iter(entry.caveats().iter().map(|caveat| caveat.id)),
        "guessed": entry.format.guessed,
        "format": entry.format.shown,
        "sandbox": entry.containment == Containment::Held,
    });
    match entry.outcome.as_ref().map(|report| (&report.finding, &report.coverage)) {
        Ok((Finding::Passed(found), coverage)) => {
            line["limits"] = limits(found.limits);
            line["worst"] =
                limits(Limits { time: coverage.worst.time, memory: coverage.worst.memory });
            if let Sanitizers::Alarmed { alarm: found, .. } = &found.sanitizers {
                line["warnings"] = json!([alarm(found)]);
            }
        }
        Ok((Finding::Failed(found), _)) => {
            line["limits"] = limits(found.limits);
            line["failure"] = failure(found, entry);
        }
        Ok((Finding::NotBuilt(found), _)) => {
            line["error"] = json!(found.message);
        }
        Err(lines) => line["error"] = json!(english(Text::join(lines.clone(), "\n"))),
    }
    // JSON lets the upper control characters through, but a terminal would obey them.
    let escape = |character: char| match character.is_control() {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.to_string(),
    };
    line.to_string().chars().map(escape).collect()
}

fn failure(failure: &Failure, entry: &Entry) -> Value {
    let (trial, nothing) = (&failure.trial, Diagnosis::default());
    let found = failure.diagnosis.as_ref().unwrap_or(&nothing);
    let notes = (found.notes.iter().map(diagnosis::note))
        .chain(found.miscount.map(diagnosis::miscount))
        .chain(doubts::of(failure));
    json!({
        "input": trial.input,
        "expected": trial.expected.as_deref().map(str::trim_ascii),
        "actual": capped(trial.run.output.trim_ascii(), SHOWN_OUTPUT),
        "minimal": failure.provenance == Provenance::Minimal,
        "mistakes": Value::from_iter(found.mistakes.iter().map(|mistake| mistake.id)),
        "notes": Value::from_iter(notes.map(english)),
        "ending": trial.ending.map(|ending| english(ending.text())),
        "stderr": error_tail(&trial.run.errors),
        "sanitizer": found.alarm.as_ref().map(alarm),
        "saved": entry.saved.as_ref().map(|path| path.display().to_string()),
        "causes": Value::from_iter(found.causes.iter().map(cause)),
        "conditions": Value::from_iter(found.conditions.iter().map(condition)),
        "passing": found.passing,
        "lines": Value::from_iter(found.lines.iter().flat_map(|found| &found.lines).map(|(number, _)| *number)),
        "fix": match &failure.fix {
            FixResult::Found(Fix { line, before, after }) => json!({ "line": line, "before": before, "after": after }),
            _ => Value::Null,
        },
        "difference": difference(trial),
        "checker": match &trial.judgement {
            Some(Judgement::Rejected(message)) => Some(capped(message, SHOWN_OUTPUT)),
            _ => None,
        },
        "samples_pass": match failure.samples {
            SampleResult::Unknown => None,
            SampleResult::Passed(_) => Some(true),
            SampleResult::Failed(_) => Some(false),
        },
    })
}

fn cause(cause: &Cause) -> Value {
    json!({ "id": cause.evidence.id(), "text": english(causes::text(cause)), "line": cause.line })
}

fn condition(condition: &Condition) -> Value {
    json!({
        "text": english(conditions::text(condition)),
        "with": { "inputs": condition.inputs_with, "failures": condition.failures },
        "without": { "inputs": condition.inputs_without, "failures": 0 },
    })
}

fn difference(trial: &Trial) -> Option<Value> {
    let mismatch = trial.mismatch()?;
    let right = Place::new(trial.expected.as_ref()?, &mismatch.answer);
    let printed = Place::new(&trial.run.output, &mismatch.output);
    let (line, token) = if printed.token().is_some() { &printed } else { &right }.position();
    let [expected, actual] =
        [right, printed].map(|place| place.token().map(|token| capped(token, SHOWN_OUTPUT)));
    Some(json!({ "line": line, "token": token, "expected": expected, "actual": actual }))
}

fn english(text: Text) -> String {
    text.get(Lang::English).into()
}

fn limits(limits: Limits) -> Value {
    let tenths = limits.memory * 10 / MEGABYTE;
    json!({ "seconds": limits.time.as_millis() as f64 / 1000.0, "megabytes": tenths as f64 / 10.0 })
}

fn alarm(alarm: &Alarm) -> Value {
    json!({ "message": alarm.message, "file": alarm.file, "line": alarm.line.as_ref().map(|(number, _)| number) })
}
