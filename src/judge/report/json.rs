//! A finding as JSON. It is the same in every language, and for WA and RE holds no measurement,
//! so that it is the same on every run.

use serde_json::{Value, json};

use super::{Entry, SHOWN_OUTPUT, last_words};
use crate::Lang;
use crate::judge::Limits;
use crate::judge::diagnose::{Alarm, Diagnosis, Sanitizers};
use crate::judge::finding::{Failure, Finding};
use crate::render::capped;
use crate::run::MEGABYTE;

pub(crate) fn json(entry: &Entry, seed: u64) -> String {
    let report = entry.outcome.as_ref().ok();
    let mut line = json!({
        "problem": entry.problem,
        "program": entry.program,
        "verdict": report.map(|report| report.verdict().code()),
        "cases": report.map_or(0, |report| report.cases),
        "seed": seed,
        "failure": null,
        "limits": null,
        "worst": null,
        "warnings": [],
        "error": null,
    });
    match entry.outcome.as_ref().map(|report| &report.finding) {
        Ok(Finding::Passed(pass)) => {
            line["limits"] = limits(pass.limits);
            line["worst"] = limits(Limits { time: pass.worst.time, memory: pass.worst.memory });
            if let Sanitizers::Alarmed(found) = &pass.sanitizers {
                line["warnings"] = json!([alarm(found)]);
            }
        }
        Ok(Finding::Failed(found)) => {
            line["limits"] = limits(found.limits);
            line["failure"] = failure(found, entry);
        }
        Ok(Finding::NotBuilt(complaint)) => line["error"] = json!(complaint),
        Err(error) => line["error"] = json!(error.to_string()),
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
    let diagnosis = failure.diagnosis.as_ref().unwrap_or(&nothing);
    json!({
        "input": trial.input,
        "expected": trial.expected,
        "actual": capped(&trial.run.output, SHOWN_OUTPUT),
        "minimal": failure.minimal,
        "mistakes": Value::from_iter(diagnosis.mistakes.iter().map(|mistake| mistake.id)),
        "notes": Value::from_iter(diagnosis.notes.iter().map(|note| note.get(Lang::English))),
        "ending": super::prose::ending(failure).map(|ending| ending.get(Lang::English).to_owned()),
        "stderr": last_words(&trial.run.errors),
        "sanitizer": diagnosis.alarm.as_ref().map(alarm),
        "saved": entry.saved.as_ref().map(|path| path.display().to_string()),
    })
}

fn limits(limits: Limits) -> Value {
    let tenths = limits.memory * 10 / MEGABYTE;
    json!({ "seconds": limits.time.as_millis() as f64 / 1000.0, "megabytes": tenths as f64 / 10.0 })
}

fn alarm(alarm: &Alarm) -> Value {
    json!({ "message": alarm.message, "file": alarm.file, "line": alarm.line.as_ref().map(|(number, _)| number) })
}
