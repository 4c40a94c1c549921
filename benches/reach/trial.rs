//! What whywa says of one wrong solution, held against its marks.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::corpus::Fault;

/// The marks are for one second in every language.
const AS_MARKED: [&str; 2] = ["--time-limit", "1"];

/// Each claim is None where whywa makes none, and otherwise says whether it is true.
#[derive(Default)]
pub struct Outcome {
    pub is_found: bool,
    pub has_the_verdict: bool,
    /// The tokens in the failing input.
    pub size: usize,
    /// Of every program, from the first build on.
    pub runs: usize,
    pub is_cut_short: bool,
    pub cause: Option<bool>,
    pub line: Option<bool>,
    /// Whether the first line that is shown is a true one.
    pub is_first: bool,
    pub has_condition: bool,
    pub fix: Option<bool>,
}

pub fn run(fault: &Fault, with_fix: bool) -> Outcome {
    let options = [&AS_MARKED[..], if with_fix { &["--fix"] } else { &[] }].concat();
    let report = check(fault, &fault.source(), None, &options);
    let failure = &report["failure"];
    let Some(input) = failure["input"].as_str() else { return Outcome::default() };
    let mended = fault.edited(&fault.mend);
    assert!(passes(fault, &mended, input), "{} fails when it is mended too", fault.name());

    let list = |key| failure[key].as_array().unwrap().iter();
    let is_true =
        |suspect: &Value| fault.mend.contains_key(&(suspect["line"].as_u64().unwrap() as usize));
    Outcome {
        is_found: true,
        has_the_verdict: report["verdict"] == *fault.verdict,
        size: input.split_ascii_whitespace().count(),
        runs: report["runs"].as_u64().unwrap() as usize,
        is_cut_short: report["cut_short"] != Value::Array(Vec::new()),
        cause: list("causes").next().map(|cause| cause["id"] == *fault.cause),
        line: list("suspects").next().map(|_| list("suspects").any(is_true)),
        is_first: list("suspects").next().is_some_and(is_true),
        has_condition: list("conditions").next().is_some(),
        fix: failure["fix"].is_object().then(|| holds(fault, &failure["fix"])),
    }
}

/// Whether a fix passes the author's witness, and a search that it was not chosen by.
fn holds(fault: &Fault, fix: &Value) -> bool {
    let (line, after) = (fix["line"].as_u64().unwrap() as usize, fix["after"].as_str().unwrap());
    let replaced = fix["before"].as_str().unwrap().lines().count();
    let lines = (line..line + replaced)
        .map(|number| (number, if number == line { after } else { "" }.into()));
    let fixed = fault.edited(&BTreeMap::from_iter(lines));
    let search = ["--seed", "8191", "--cases", "1500", "--no-hint"];
    fault.witness.iter().all(|witness| passes(fault, &fixed, witness))
        && check(fault, &fixed, None, &search)["verdict"] == "AC"
}

fn passes(fault: &Fault, source: &str, input: &str) -> bool {
    check(fault, source, Some(input), &["--no-hint"])["verdict"] == "AC"
}

fn check(fault: &Fault, source: &str, input: Option<&str>, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(&fault.file), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_whywa"));
    command.current_dir(&folder).arg("check").arg(&fault.problem).arg(&fault.file);
    if let Some(input) = input {
        fs::write(folder.path().join("input"), input).unwrap();
        command.args(["--input", "input"]);
    }
    let output =
        command.args(["--json", "--jobs", "1", "--count-runs"]).args(options).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {errors}", fault.name());
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    report["runs"] = errors.split_whitespace().last().unwrap().parse().unwrap();
    report
}
