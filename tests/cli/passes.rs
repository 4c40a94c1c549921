//! What a pass rests on, and when there can be none.

use serde_json::json;

use crate::support::*;

const N: &str = "--format 'N; 1<=N<=60'";

fn echoes() -> Workspace {
    Workspace::new().with_c("mine.c", ECHO).with_c("right.c", ECHO)
}

fn first_line(workspace: &Workspace, arguments: &str) -> String {
    let report = workspace.run(&format!("whywa stress {arguments}")).passes();
    report.lines().next().unwrap().into()
}

#[test]
fn a_thin_pass_says_so_in_its_first_line() {
    let workspace =
        echoes().with_script("gen", "echo $(($1 % 100))").with_script("slow", "sleep 0.3; cat");
    let plain = "mine.c: No failure found (AC)";
    for (arguments, caveats) in [
        (format!("right.c {N}"), ""),
        ("right.c --format 'N; 1<=N<=3'".into(), ""),
        (N.into(), ", but no answers were compared"),
        ("right.c --format 'N; 1<=N<=1e9' --cases 49".into(), ", but it compared only 49 answers"),
        ("right.c --format 'N; 1<=N<=1e9' --cases 50".into(), ""),
        ("right.c --generator gen --cases 60".into(), ", but nothing ran at the limits"),
    ] {
        assert_eq!(
            first_line(&workspace, &format!("mine.c {arguments}")),
            plain.to_owned() + caveats
        );
    }
    let hurried = workspace.stress(&format!("mine.c slow {N} --time 0.1 --jobs 1"));
    assert_eq!(hurried["caveats"], json!(["few-answers", "nothing-at-limits", "out-of-time"]));
    assert_says(&hurried["notes"].to_string(), "59 skipped as time ran out");
    assert_eq!(hurried["compared"], 1);
}

#[test]
fn every_output_of_a_class_has_the_same_warnings() {
    let workspace = echoes().with("p/format.txt", "N; 1 ≤ N ≤ 105").with_c("p/reference.c", ECHO);
    let check = "whywa check p mine.c right.c --cases 9";
    let terminal = workspace.run(&format!("{check} --csv a.csv --html a.html")).passes();
    let json = workspace.run(&format!("{check} --json")).passes();
    assert_eq!(terminal.matches("AC !").count(), 2);
    for output in [terminal, json, workspace.read("a.csv"), workspace.read("a.html")] {
        assert_says(&output, "With only 9 answers compared");
        assert_says(&output, "skipped by --cases");
        assert_says(&output, "105 is read as 10^5");
    }
}

#[test]
fn only_a_purposeful_exit_turns_an_input_down() {
    let with = |code: &str| echoes().with_c("right.c", &format!("{code}\n{ECHO}"));
    for code in ["assert(n % 2);", "if (n % 2 == 0) return 3;", "if (n % 2 == 0) abort();"] {
        let line = with(code).stress(&format!("mine.c right.c {N}"));
        assert_eq!([&line["compared"], &line["skipped"]], [30, 30]);
        assert_says(&line["notes"].to_string(), "turned down");
    }
    let crash = |when| format!("if ({when}) *(volatile int *) 0 = 1;");
    with(&crash("n % 2"))
        .run(&format!("whywa stress mine.c right.c {N}"))
        .refuses("crashes on 30 of 60 inputs");
    let report = with(&crash("n == 7")).run(&format!("whywa stress mine.c right.c {N}")).passes();
    assert_says(&report, "the reference crashed, and that were skipped: 1");
    assert_says(&report, "evidence, not proof");
}

#[test]
#[cfg(target_os = "linux")]
fn a_reference_that_containment_stops_gives_no_verdict() {
    let workspace = echoes().with("table", "1");
    let code =
        format!("if (n > 5 && !fopen({:?}, \"r\")) return 1;\n{ECHO}", workspace.path("table"));
    let workspace = workspace.with_c("right.c", &code);
    workspace.run(&format!("whywa stress mine.c right.c {N}")).refuses("--no-sandbox");
    assert_eq!(workspace.stress(&format!("mine.c right.c {N} --no-sandbox"))["compared"], 60);
}

#[test]
fn two_programs_that_print_nothing_get_no_verdict() {
    let code = format!("freopen(\"sum.out\", \"w\", stdout);\n{ECHO}");
    let workspace = Workspace::new().with_c("a.c", &code).with_c("mute.c", "");
    workspace.run(&format!("whywa stress a.c a.c {N}")).refuses("writes the file sum.out");
    workspace.run("echo 1 | whywa stress a.c a.c --input -").refuses("writes the file sum.out");
    workspace.run(&format!("whywa stress mute.c mute.c {N}")).refuses("prints nothing");
    let seldom = workspace.with_c("a.c", r#"if (n == 60) puts("top");"#);
    assert_eq!(seldom.stress(&format!("a.c a.c {N}"))["verdict"], "AC");
}

#[test]
fn a_checker_runs_without_a_reference_unless_it_needs_the_answer() {
    let workspace = echoes()
        .with_script("rejects", "test ! -s \"$3\" && exit 1")
        .with_script("twin", "cmp -s \"$1\" \"$2\"")
        .with_script("compares", "cmp -s \"$2\" \"$3\"")
        .with("1.in", "7\n")
        .with("1.out", "7\n");
    let stress = |options| workspace.stress(&format!("mine.c {N} --no-hint --checker {options}"));
    let rejected = stress("rejects");
    assert_eq!(
        (&rejected["verdict"], &rejected["failure"]["expected"]),
        (&json!("WA"), &json!(null))
    );
    assert_eq!(
        [&stress("twin")["compared"], &stress("compares --sample 1.in")["compared"]],
        [60, 2]
    );
}

#[test]
fn a_checkers_failed_assertion_rejects_the_output() {
    let checker = r#"#include <assert.h>
        #include <stdio.h>
        int main(int count, char **files) {
            int printed = 0;
            fscanf(fopen(files[2], "r"), "%d", &printed);
            assert(printed > 0);
        }"#;
    let workspace =
        echoes().with("checker.c", checker).with_c("mine.c", r#"printf("%lld", n % 9);"#);
    let line = workspace.stress(&format!("mine.c right.c {N} --no-hint --checker checker.c"));
    assert_eq!(line["failure"]["input"], "9\n");
    assert_says(line["failure"]["checker"].as_str().unwrap(), "printed > 0");
}

#[test]
fn a_given_input_reaches_the_programs_as_it_is() {
    let workspace = Workspace::new()
        .with_script("bytes", "wc -c")
        .with_script("letters", "tr -d ' ' | wc -c")
        .with("1.in", "\u{feff}ab \r\n");
    let report = workspace.run("whywa stress bytes letters --input 1.in --no-hint").exits(1);
    assert_says(&report, "expected 3, got 4");
    assert_says(&report, "Line 1 ends with a blank");
    workspace.run(report.lines().next_back().unwrap()).exits(1);
    let format = "--format 'S; 1<=|S|<=2; S consists of [ab]'";
    workspace.run(&format!("whywa stress bytes letters --input 1.in {format}")).passes();
}

#[test]
fn a_folder_has_the_same_samples_as_stress_and_calls_no_other_test_one() {
    let folder = || echoes().with("p/format.txt", "N; 1<=N<=9").with("p/input.txt", "scratch");
    let workspace = folder().with("p/input1.txt", "3\n").with("p/output1.txt", "4\n");
    assert_eq!(workspace.check("p mine.c")["failure"]["samples_pass"], false);
    let workspace = folder().with("1.in", "3\n").with("1.ans", "4\n");
    assert_eq!(workspace.check("p mine.c --sample 1.in")["failure"]["expected"], "4");

    let workspace = folder().with_c("p/correct.c", ECHO).with("p/testcase_1.txt", "3\n");
    let report = workspace.run("whywa check p mine.c").passes();
    assert!(report.contains("Other fixed tests: 1 passed") && !report.contains("Samples"));
    let wrong = workspace.with_c("mine.c", r#"printf("%lld", n % 9);"#).check("p mine.c --no-hint");
    assert_eq!(wrong["failure"]["samples_pass"], json!(null));
}

#[test]
fn few_inputs_in_all_still_get_their_largest_tried_when_time_is_short() {
    let workspace = Workspace::new()
        .with_script("mine", "read n; sleep 0.05; echo $((n % 900))")
        .with_script("right", "cat");
    let line = workspace.stress("mine right --format 'N; 1<=N<=900' --time 2 --no-hint --jobs 8");
    assert_eq!(line["failure"]["input"], "900\n");
}

#[test]
#[ignore = "needs the sanitizers"]
fn an_overflow_is_not_called_right_where_nothing_was_compared() {
    let workspace = Workspace::new().with_c("mine.c", r#"printf("%d\n", (int) n * (int) n);"#);
    let report = workspace.run("whywa stress mine.c --format 'N; 1<=N<=1e9' --cases 50").passes();
    assert_says(
        &report,
        "but its behaviour is undefined; it differs from its own twin; no answers were compared",
    );
    assert!(report.contains("signed integer overflow") && !report.contains("was right"));
}

#[test]
#[ignore = "needs Python"]
fn a_python_reference_is_too_deep_or_mistaken_or_turns_an_input_down() {
    let with =
        |code: &str| echoes().with("right.py", format!("n = int(input())\n{code}\nprint(n)"));
    let stress = format!("whywa stress mine.c right.py {N}");
    for code in ["if n > 30: raise ValueError('no')", "assert n <= 30", "if n > 30: exit(1)"] {
        assert_says(&with(code).run(&stress).passes(), "turned down, and that were skipped: 30");
    }
    for code in ["n > 30 and typo", "assert n <= 30 or typo", "import math; math.sqrt(30 - n)"] {
        with(code).run(&stress).refuses("crashes on 30 of 60");
    }
    let deep = with("f = lambda k: k and f(k - 1)\nf(n * 40)")
        .with_c("mine.c", &format!("{ECHO} return n > 50;"));
    assert_eq!(deep.stress(&format!("mine.c right.py {N} --no-hint"))["failure"]["input"], "51\n");

    let function = Workspace::new().with("a.py", "def solution(n):\n    return n");
    function
        .with_c("mine.c", ECHO)
        .run(&format!("whywa stress mine.c a.py {N}"))
        .refuses("only defines a function");
}

#[test]
#[ignore = "needs Java"]
fn an_assert_in_a_java_reference_turns_an_input_down() {
    let right = "public class Main { public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt();
        assert n > 1;
        if (n == 2) throw new IllegalStateException();
        System.out.println(n); } }";
    let line = echoes().with("right.java", right).stress("mine.c right.java --format 'N; 1<=N<=5'");
    assert_eq!([&line["compared"], &line["skipped"]], [3, 2]);
}

#[test]
#[ignore = "needs Python"]
fn a_result_that_follows_the_hash_seed_is_found_whichever_way_the_first_seed_falls() {
    for first in ["a", "b"] {
        let workspace = Workspace::new()
            .with(
                "mine.py",
                format!("print(list({{'a', 'b'}})[0] if input() == '2' else '{first}')"),
            )
            .with_script("right", &format!("echo {first}"));
        let line = workspace.stress("mine.py right --format 'N; 1<=N<=100'");
        assert_eq!(
            (cause_ids(&line), &line["failure"]["input"]),
            (vec!["hash-order"], &json!("2\n"))
        );
        workspace.run("echo 2 | whywa stress mine.py right --input -").exits(1);
    }
}

#[test]
fn a_limit_that_nobody_stated_is_called_the_usual_one() {
    let hoard = "volatile char *kept = malloc(300 << 20); for (n = 0; n < 300 << 20; n += 4096) kept[n] = 1;";
    let workspace = Workspace::new().with_c("mine.c", hoard);
    let stress = |options| {
        workspace
            .run(&format!("echo 1 | whywa stress mine.c --input - --no-hint {options}"))
            .exits(1)
    };
    assert_says(
        &stress(""),
        "took the usual one. If the statement allows more, give that as --memory-limit",
    );
    assert!(!stress("--memory-limit 256").contains("the usual one"));
}

#[test]
#[ignore = "needs Python"]
fn a_reference_keeps_the_allowance_that_the_judge_denies_the_solution() {
    let workspace = Workspace::new()
        .with("slow.py", "table = b'1' * (300 << 20)\nprint(1)")
        .with("loops.py", "while True: pass")
        .with_script("mine", "echo 2");
    let options = "--format 'N; N = 1' --judge atcoder --no-hint";
    assert_eq!(workspace.stress(&format!("mine slow.py {options}"))["verdict"], "WA");
    let line = workspace.stress(&format!("loops.py {options} --time-limit 0.2"));
    assert_says(&line["failure"]["notes"].to_string(), "--toolchain pypy3");
}
