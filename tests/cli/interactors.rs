//! Interactive problems, and solutions that use files.

use serde_json::{Value, json};

use crate::support::*;

const HIDDEN: &str = "--format 'N X; 2 <= N <= 100; 1 <= X <= N'";

/// The example's solution without its slip, and then with these parts replaced.
fn guesser(changes: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::new().link("examples");
    let right = workspace.read("examples/guess/mine.c").replace("low < high", "low <= high");
    let text = changes.iter().fold(right, |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    workspace.with("mine.c", text)
}

fn judged(workspace: &Workspace, options: &str) -> Value {
    workspace.stress(&format!("mine.c --interactor examples/guess/interactor.c {options}"))
}

#[test]
fn a_right_solution_passes_even_on_one_worker() {
    let line = judged(&guesser(&[]), &format!("{HIDDEN} --jobs 1 --cases 60"));
    assert_eq!(json!([line["verdict"], line["compared"]]), json!(["AC", 60]));
}

#[test]
fn a_wrong_one_gets_the_smallest_hidden_input_the_dialogue_and_its_line() {
    let line = judged(&guesser(&[("low <= high", "low < high")]), &format!("{HIDDEN} --trace"));
    let failure = &line["failure"];
    assert_eq!(
        json!([failure["input"], failure["checker"]]),
        json!(["2 2\n", "the number was not found"])
    );
    let said = [("interactor", "2"), ("solution", "1"), ("interactor", "more")];
    assert_eq!(
        failure["transcript"],
        json!(said.map(|(from, text)| json!({"from": from, "text": text})))
    );
    assert!(failure["suspects"].as_array().unwrap().iter().any(|it| it["line"] == 7), "{line}");
    assert!(
        failure["trace"].as_array().unwrap().iter().any(|it| it["changes"]["low"] == 2),
        "{line}"
    );
}

#[test]
fn a_missing_flush_is_named_and_another_deadlock_is_not() {
    let verdict = |change| {
        let line = judged(&guesser(&[change]).with("in", "9 3\n"), "--input in");
        assert_says(line["failure"]["ending"].as_str().unwrap(), "each wait for the other");
        json!([line["verdict"], cause_ids(&line)])
    };
    assert_eq!(verdict(("fflush(stdout);", "")), json!(["TLE", ["missing-flush"]]));
    assert_eq!(
        verdict(("char reply[8];", "char reply[8]; scanf(\"%d\", &high);")),
        json!(["TLE", []])
    );
}

#[test]
fn the_side_that_ends_first_decides() {
    let verdict = |change| {
        judged(&guesser(&[change]).with("in", "9 3\n"), "--input in --no-hint --time-limit 0.5")["verdict"].clone()
    };
    assert_eq!(verdict(("char reply[8];", "char reply[8]; return 3;")), "RE");
    assert_eq!(
        verdict(("char reply[8];", "char reply[8]; puts(\"x\"); fflush(stdout); for (;;);")),
        "WA"
    );
    assert_eq!(verdict(("reply[0] == 'y') break;", "reply[0] == 'y') for (;;);")), "TLE");
}

#[test]
fn the_interactors_time_is_not_the_solutions_and_its_fault_is_no_verdict() {
    let workspace = Workspace::new()
        .with_c("mine.c", ECHO)
        .with("in", "5\n")
        .with_script("slow", r#"sleep 2; cat "$1"; read -r said; [ "$said" = 5 ]"#)
        .with_script("broken", "echo 5; exit 7");
    assert_eq!(
        workspace.stress("mine.c --interactor slow --input in --time-limit 0.2")["verdict"],
        "AC"
    );
    workspace
        .run("whywa stress mine.c --interactor broken --input in")
        .refuses("the interactor broken: fails");
}

#[test]
fn an_interactive_package_brings_its_interactor() {
    let validator = "#include <stdio.h>\nint main(int n, char **v) { int said; fscanf(fopen(v[1], \"r\"), \"%d\", &n);\nprintf(\"%d\\n\", n); fflush(stdout); return scanf(\"%d\", &said) == 1 && said == n ? 42 : 43; }";
    let workspace = Workspace::new()
        .with("k/problem.yaml", "problem_format_version: 2023-07\ntype: interactive")
        .with("k/data/secret/1.in", "5\n")
        .with("k/output_validator/talk.c", validator)
        .with_c("k/submissions/accepted/echo.c", ECHO)
        .with_c("mine.c", "puts(\"4\");");
    assert_eq!(workspace.check("k k/submissions/accepted/echo.c")["verdict"], "AC");
    assert_eq!(workspace.check("k mine.c")["verdict"], "WA");
    let scripted = workspace.with("k/output_validator/run", "#!/bin/sh");
    scripted.run("whywa check k mine.c").refuses("output_validator/run");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_testlib_interactor_talks_with_python() {
    let interactor = "#include \"testlib.h\"\nint main(int argc, char** argv) { registerInteraction(argc, argv);\nint n = inf.readInt(); std::cout << n << std::endl;\nif (ouf.readInt(0, 999) != 2 * n) quitf(_wa, \"not twice %d\", n);\nstd::cout << \"bye\" << std::endl; tout << n; quitf(_ok, \"\"); }";
    let judged = |text: &str| {
        let workspace = Workspace::new().with("talk.cpp", interactor).with("mine.py", text);
        workspace.stress("mine.py --interactor talk.cpp --format 'N; 1 <= N <= 20'")
    };
    assert_eq!(judged("print(int(input()) * 2, flush=True)\ninput()")["verdict"], "AC");
    let failure = &judged("n = int(input())\nprint(n + 2, flush=True)\ninput()")["failure"];
    assert_eq!(
        json!([failure["checker"], failure["suspects"][0]["line"]]),
        json!(["not twice 1", 2])
    );
    let unflushed = judged("import sys\nprint(int(input()) * 2)\nsys.stdin.readline()");
    assert_eq!(cause_ids(&unflushed), ["missing-flush"]);
}

#[test]
fn with_files_only_those_count() {
    let with_files = |result: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{\nint n;\nputs(\"noise\");\nfscanf(fopen(\"a.in\", \"r\"), \"%d\", &n);\nfprintf(fopen(\"a.out\", \"w\"), \"%d\\n\", {result});\n}}"
        )
    };
    let workspace = Workspace::new()
        .with("right.c", with_files("n"))
        .with("wrong.c", with_files("n - (n > 7)"))
        .with_c("streams.c", ECHO);
    let judged = |programs| {
        workspace.stress(&format!("{programs} --files a.in a.out --format 'N; 1 <= N <= 50'"))
    };
    assert_eq!(judged("right.c streams.c")["verdict"], "AC");
    assert_eq!(judged("streams.c right.c --no-hint")["failure"]["actual"], "");
    let failure = &judged("wrong.c right.c")["failure"];
    assert_eq!(json!([failure["input"], failure["suspects"][0]["line"]]), json!(["8\n", 6]));
    workspace
        .run("whywa stress right.c --files ../a.in a.out --input -")
        .refuses("without a folder");
}
