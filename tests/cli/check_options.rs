//! The options of `check`, and several programs at once.

use serde_json::{Value, json};

use crate::support::*;

const WRONG: &str = "problems/hanoi/wrong_answer/top_layer_saving.c";

#[test]
fn exactly_the_cases_asked_for_are_run() {
    let desk = Desk::new();
    assert_eq!(
        desk.check("hanoi --cases 300 -- sh -c 'echo >> runs; whywa solve hanoi'")["cases"],
        300
    );
    assert_eq!(desk.read("runs").len(), 300);
    let report = desk.run("whywa check hanoi --cases 10 -- whywa solve hanoi").passes();
    for words in [
        "10 passed, 245 skipped",
        "Samples: 0 passed, 3 skipped",
        "s of 1 s",
        "MB of 1024 MB",
        "not proof",
    ] {
        assert_says(&report, words);
    }
}

#[test]
fn a_report_depends_on_the_seed_but_not_on_the_jobs() {
    for code in ["sum += sum % 97 == 3 && k > 20;", "assert(sum % 97 != 3 || k <= 20);"] {
        let desk = Desk::new().with("main.c", rabbit_with(code));
        let report = |options: &str| {
            desk.run(&format!("whywa check rabbit main.c --json --save out {options}")).exits(1)
        };
        assert_eq!(report("--jobs 1"), report("--jobs 7"));
        assert_ne!(report("--seed 1").replace(r#""seed":1"#, r#""seed":0"#), report(""));
    }
}

#[test]
fn one_input_can_be_tried_alone() {
    let desk = Desk::new().with("mine", "2\r\nb 2\r\nb 2").with("large", "1 R 51");
    let line = desk.check(&format!("hanoi {WRONG} --input mine"));
    assert_eq!(
        json!([line["cases"], line["failure"]["input"], line["failure"]["minimal"]]),
        json!([1, "2\nB 2\nB 2\n", false])
    );
    assert_eq!(
        desk.check(&format!("hanoi {WRONG} --input problems/hanoi/samples/1.in"))["verdict"],
        "AC"
    );
    desk.run(&format!("whywa check hanoi {WRONG} --input large")).refuses("at most 50 disks");
}

#[test]
fn no_hint_keeps_the_cause_back() {
    let report = run(&format!("whywa check hanoi {WRONG} --no-hint")).exits(1);
    assert!(
        report.contains("B 2") && !report.contains("cause") && !report.contains("saving)"),
        "{report}"
    );
    assert_eq!(
        Desk::new().check(&format!("hanoi {WRONG} --no-hint"))["failure"]["mistakes"],
        json!([])
    );
}

#[test]
fn saving_never_costs_an_input() {
    let desk = Desk::new()
        .with("main.c", altered("hanoi", "moves = 0", "moves = 1"))
        .with("old", "1 R 1")
        .with("run.sh", "echo 0");
    for arguments in [
        "main.c --save ./main.c",
        "main.c --input old --save old",
        "main.c --input - --save old < old",
        "--save run.sh -- sh run.sh",
    ] {
        desk.run(&format!("whywa check hanoi {arguments}")).refuses("is one of the inputs");
    }
    desk.run("whywa check hanoi main.c main.c --save new").refuses("one program");
    desk.run("whywa check hanoi main.c --save missing/new").refuses("cannot be written");
    assert_eq!(desk.read("old"), "1 R 1");
    let report = desk.run("whywa check hanoi main.c --save \"it's\"").exits(1);
    assert_says(&report, r"whywa explain hanoi 'it'\''s'");
    assert_eq!(desk.read("it's"), "1\nR 1\n");
    assert_eq!(desk.names(""), ["it's", "main.c", "old", "problems", "run.sh"]);
}

#[test]
fn a_class_gets_a_verdict_each_whatever_is_missing() {
    let desk = Desk::new()
        .with("good.c", altered("hanoi", "", ""))
        .with("broken.c", "int main() { return oops; }")
        .with("notes.txt", "");
    let sources = format!("good.c missing.c broken.c notes.txt {WRONG} --cases 20");
    let lines = desk.run(&format!("whywa check hanoi {sources} --json")).exits(2);
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Value::from_iter(lines.iter().map(|line| line["verdict"].clone())),
        json!(["AC", null, "CE", null, "WA"])
    );
    assert_eq!(lines[2]["failure"], Value::Null);

    let report = desk.run(&format!("whywa check hanoi {sources}")).exits(2);
    for words in [
        "broken.c:1:",
        "oops",
        "Summary",
        "good.c AC 20",
        "missing.c - 0 could not be judged",
        "WA 6 top-layer-saving",
    ] {
        assert_says(&report, words);
    }
    desk.run("whywa check hanoi good.c --toolchain no-such-cc")
        .refuses("'no-such-cc' was not found");
    desk.run("mkfifo pipe.c; whywa check hanoi pipe.c").refuses("ordinary file");
    desk.run("whywa check hanoi -- ./no-such-program").refuses("'./no-such-program' was not found");
}

#[test]
fn wrong_usage_refuses() {
    for options in [
        "",
        "a.c -- b",
        "a.c --jobs 0",
        "a.c --cases 0",
        "a.c --time-limit nan",
        "a.c --time-limit 1e99",
        "a.c --memory-limit 0",
    ] {
        run(&format!("whywa check hanoi {options}")).refuses("error");
    }
}
