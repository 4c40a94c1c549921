//! The options of `check`, and several programs at once.

use serde_json::{Value, json};

use crate::support::*;

const WRONG: &str = "problems/hanoi/wrong_answer/top_layer_saving.c";

#[test]
fn exactly_the_cases_asked_for_are_run() {
    let workspace = Workspace::new();
    assert_eq!(
        workspace.check("hanoi --cases 300 -- sh -c 'echo >> runs; whywa solve hanoi'")["cases"],
        300
    );
    assert_eq!(workspace.read("runs").len(), 300);
    let report = workspace.run("whywa check hanoi --cases 10 -- whywa solve hanoi").passes();
    for words in [
        "in order of size: 3 passed, 252 skipped",
        "Samples: 3 passed -",
        "Random inputs: 2 passed, 498 skipped",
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
        let workspace = Workspace::new().with("main.c", rabbit_with(code));
        let report = |options: &str| {
            workspace
                .run(&format!("whywa check rabbit main.c --json --no-hint --save out {options}"))
                .exits(1)
        };
        assert_eq!(report("--jobs 1"), report("--jobs 7"));
        assert_ne!(report("--seed 1").replace(r#""seed":1"#, r#""seed":0"#), report(""));
    }
}

#[test]
fn one_input_can_be_tried_alone() {
    let workspace = Workspace::new().with("mine", "2\r\nb 2\r\nb 2").with("large", "1 R 51");
    let line = workspace.check(&format!("hanoi {WRONG} --input mine"));
    assert_eq!(
        json!([line["cases"], line["failure"]["input"], line["failure"]["minimal"]]),
        json!([1, "2\nB 2\nB 2\n", false])
    );
    assert_eq!(
        workspace.check(&format!("hanoi {WRONG} --input problems/hanoi/samples/1.in"))["verdict"],
        "AC"
    );
    workspace.run(&format!("whywa check hanoi {WRONG} --input large")).refuses("at most 50 disks");
}

#[test]
fn no_hint_keeps_the_cause_back() {
    let report = run(&format!("whywa check hanoi {WRONG} --no-hint")).exits(1);
    assert!(
        report.contains("B 2") && !report.contains("cause") && !report.contains("saving)"),
        "{report}"
    );
    assert_eq!(
        Workspace::new().check(&format!("hanoi {WRONG} --no-hint"))["failure"]["mistakes"],
        json!([])
    );
}

#[test]
fn saving_never_costs_an_input() {
    let workspace = Workspace::new()
        .with("main.c", altered("hanoi", "moves = 0", "moves = 1"))
        .with("old", "1 R 1")
        .with("run.sh", "echo 0");
    for arguments in [
        "main.c --save ./main.c",
        "main.c --input old --save old",
        "main.c --input - --save old < old",
        "--save run.sh -- sh run.sh",
    ] {
        workspace.run(&format!("whywa check hanoi {arguments}")).refuses("is one of the inputs");
    }
    workspace.run("whywa check hanoi main.c main.c --save new").refuses("one program");
    workspace.run("whywa check hanoi main.c --save missing/new").refuses("cannot be written");
    assert_eq!(workspace.read("old"), "1 R 1");
    let report = workspace.run("whywa check hanoi main.c --save \"it's\"").exits(1);
    assert_says(&report, r"whywa explain hanoi 'it'\''s'");
    assert_eq!(workspace.read("it's"), "1\nR 1\n");
    assert_eq!(workspace.names(""), ["it's", "main.c", "old", "problems", "run.sh"]);
}

#[test]
fn a_class_gets_a_verdict_each_whatever_is_missing() {
    let workspace = Workspace::new()
        .with("good.c", altered("hanoi", "", ""))
        .with("broken.c", "int main() { return oops; }")
        .with("notes.txt", "");
    let sources = format!("good.c missing.c broken.c notes.txt {WRONG} --cases 20");
    let lines = workspace.run(&format!("whywa check hanoi {sources} --json")).exits(2);
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Value::from_iter(lines.iter().map(|line| line["verdict"].clone())),
        json!(["AC", null, "CE", null, "WA"])
    );
    assert_eq!(lines[2]["failure"], Value::Null);

    let report = workspace.run(&format!("whywa check hanoi {sources}")).exits(2);
    for words in [
        "broken.c:1:",
        "oops",
        "Summary",
        "good.c AC ! 20 it compared only 20 answers",
        "missing.c - 0 could not be judged",
        "WA 9 top-layer-saving",
    ] {
        assert_says(&report, words);
    }
    workspace
        .run("whywa check hanoi good.c --toolchain no-such-cc")
        .refuses("'no-such-cc' was not found");
    workspace.run("mkfifo pipe.c; whywa check hanoi pipe.c").refuses("ordinary file");
    workspace
        .run("whywa check hanoi -- ./no-such-program")
        .refuses("'./no-such-program' was not found");
}

#[test]
fn wrong_usage_refuses() {
    let workspace = Workspace::new().with("a.c", altered("hanoi", "", ""));
    workspace.run("whywa check hanoi a.c --cases 1").passes();
    for (options, words) in [
        ("", "<SOURCE>"),
        ("a.c -- b", "cannot be used with"),
        ("a.c --jobs 0", "invalid value '0' for '--jobs"),
        ("a.c --cases 0", "invalid value '0' for '--cases"),
        ("a.c --time-limit nan", "from 0.001 to 3600"),
        ("a.c --time 1e99", "from 0.001 to 3600"),
        ("a.c --memory-limit 0", "invalid value '0' for '--memory-limit"),
        ("a.c --shrink", "--input <FILE>"),
        ("a.c --flags \"'\"", "a quote is not closed"),
    ] {
        workspace.run(&format!("whywa check hanoi {options}")).refuses(words);
    }
}

#[test]
fn a_short_search_begins_with_the_samples() {
    let workspace =
        Workspace::new().with("main.c", altered("hanoi", "printf(", "moves += m >= 5; printf("));
    for budget in ["--cases 3", "--cases 100", "--time 20"] {
        let line = workspace.check(&format!("hanoi main.c {budget}"));
        assert_eq!(json!([line["cases"], line["failure"]["samples_pass"]]), json!([3, false]));
        assert_eq!(line["failure"]["input"], "5\nG 1\nG 1\nG 1\nG 1\nG 1\n");
        // Other towers of five disks, with fewer layers, were not all run.
        assert_eq!(line["failure"]["minimal"], false);
    }
}

#[test]
fn a_given_input_shrinks_on_request() {
    let workspace = Workspace::new().with("tower", "3 B 6 B 9 B 2");
    let failure = &workspace.check(&format!("hanoi {WRONG} --input tower --shrink"))["failure"];
    assert_eq!(json!([failure["actual"], failure["minimal"]]), json!(["4", true]));
}

#[test]
fn flags_reach_the_compiler() {
    let workspace = Workspace::new().with("main.c", rabbit_with("sum += OFF;"));
    let verdict = |flags| {
        workspace.check(&format!("rabbit main.c --cases 3 --no-hint {flags}"))["verdict"].clone()
    };
    assert_eq!(
        ["--flags '-w \"-DOFF=1 - 1\"'", "--flags -DOFF=1", ""].map(verdict),
        ["AC", "WA", "CE"]
    );
}

#[test]
fn standard_output_is_appended_to() {
    let workspace = Workspace::new().with("log", "earlier\n");
    workspace.run(&format!("whywa check hanoi {WRONG} --save /dev/stdout >> log")).exits(1);
    workspace.run("echo 1 B 2 | whywa explain hanoi --html /dev/fd/3 3>> log").passes();
    let log = workspace.read("log");
    assert!(
        log.starts_with("earlier\n1\nB 2\nproblems/") && log.ends_with("</html>\n"),
        "{log:.300}"
    );
}

#[test]
fn the_suggested_commands_keep_the_language() {
    let report = run(&format!("whywa check hanoi {WRONG} --lang ko")).exits(1);
    let commands: Vec<&str> = report.lines().filter(|line| line.contains("| whywa")).collect();
    assert_says(&run(commands[0]).exits(1), "틀렸습니다");
    assert_says(&run(commands[1]).passes(), "정답");
}
