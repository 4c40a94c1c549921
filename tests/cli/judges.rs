//! Outputs compare as the judge would.

use serde_json::json;

use crate::support::*;

const N: &str = "--format 'N; 1<=N<=60'";

fn pair(mine: &str, right: &str) -> Workspace {
    Workspace::new().with_c("mine.c", mine).with_c("right.c", right)
}

fn verdicts<const COUNT: usize>(workspace: &Workspace, options: [&str; COUNT]) -> [String; COUNT] {
    options.map(|options| {
        let line = workspace.stress(&format!("mine.c right.c {N} --no-hint {options}"));
        line["verdict"].as_str().unwrap().into()
    })
}

#[test]
fn blanks_count_as_on_baekjoon_unless_the_judge_reads_tokens() {
    let unpadded = pair(ECHO, r#"printf("%2lld\n", n);"#);
    let options = ["", "--judge baekjoon", "--judge atcoder", "--judge kattis"];
    assert_eq!(verdicts(&unpadded, options), ["WA", "WA", "AC", "AC"]);
    let line = unpadded.stress(&format!("mine.c right.c {N}"));
    assert_eq!(
        (cause_ids(&line), &line["failure"]["input"]),
        (vec!["output-format"], &json!("1\n"))
    );
    assert_says(&line["failure"]["notes"].to_string(), "--judge atcoder");

    let trailing = pair(r#"printf("%lld \n%lld\n\n", n, n);"#, r#"printf("%lld %lld", n, n);"#);
    assert_eq!(verdicts(&trailing, ["", "--judge baekjoon"]), ["AC"; 2]);
}

#[test]
fn a_wrong_value_is_reported_before_a_doubtful_form() {
    let workspace = pair(r#"printf(" %lld\n", n + (n == 40));"#, ECHO);
    assert_eq!(
        workspace.stress(&format!("mine.c right.c {N} --no-hint"))["failure"]["input"],
        "40\n"
    );
}

#[test]
fn a_reference_that_misprints_the_samples_sets_no_form() {
    let workspace =
        pair(r#"printf("%2lld\n", n);"#, ECHO).with("1.in", "7\n").with("1.out", " 7\n");
    assert_eq!(verdicts(&workspace, ["--sample 1.in", ""]), ["AC", "WA"]);
    let workspace = workspace.with_c("mine.c", ECHO);
    assert_eq!(verdicts(&workspace, ["--sample 1.in"]), ["WA"]);
}

#[test]
fn money_is_compared_exactly_and_so_is_the_suggested_retry() {
    let price = |cents| format!(r#"printf("%.2f\n", 100000 + n / 100.0 + {cents});"#);
    let workspace = pair(&price("(n > 30) / 100.0"), &price("0"));
    let options =
        ["", "--judge codeforces", "--tolerance 1e-6", "--judge baekjoon --tolerance 1e-6"];
    assert_eq!(verdicts(&workspace, options), ["WA", "AC", "AC", "AC"]);
    let report = workspace.run(&format!("whywa stress mine.c right.c {N} --no-hint")).exits(1);
    assert_says(&report, "expected 100000.31, got 100000.32");
    assert_says(&workspace.run(report.lines().next_back().unwrap()).exits(1), "got 100000.32");
}

#[test]
fn an_equal_number_in_another_notation_is_a_matter_of_form() {
    for (mine, right) in [
        (r#"printf("%lld.0\n", n);"#, ECHO),
        (r#"printf("%.2f\n", -((n - 9) / 4.0));"#, r#"printf("%.2f\n", (9 - n) / 4.0);"#),
    ] {
        let line = pair(mine, right).stress(&format!("mine.c right.c {N}"));
        assert_eq!(cause_ids(&line), ["output-format"]);
        assert_says(&line["failure"]["notes"].to_string(), "--tolerance");
    }
}

#[test]
fn a_pass_says_when_it_relied_on_a_tolerance_that_nobody_stated() {
    let workspace = pair(r#"printf("%.7f\n", n / 7.0);"#, r#"printf("%.12f\n", n / 7.0);"#);
    let caveats =
        |options| workspace.stress(&format!("mine.c right.c {N} {options}"))["caveats"].clone();
    assert_eq!([caveats(""), caveats("--tolerance 1e-6")], [json!(["tolerance"]), json!([])]);
    assert_eq!(verdicts(&workspace, ["--judge baekjoon"]), ["WA"]);
}

#[test]
fn case_is_free_where_the_judge_says_so() {
    let workspace = pair(r#"puts(n % 2 ? "yes" : "No");"#, r#"puts(n % 2 ? "YES" : "NO");"#);
    let options = ["--judge atcoder", "--judge codeforces", "--judge baekjoon --ignore-case"];
    assert_eq!(verdicts(&workspace, options), ["WA", "AC", "AC"]);
}

#[test]
fn bytes_that_are_not_utf8_are_still_compared() {
    let workspace = pair(r#"printf("%lld\xfe\n", n);"#, r#"printf("%lld\xff\n", n);"#);
    assert_eq!(verdicts(&workspace, [""]), ["WA"]);
}

#[test]
fn another_right_answer_gets_a_word_about_checkers() {
    let workspace = pair(r#"printf("%lld 0\n", n);"#, r#"printf("0 %lld\n", n);"#);
    let report = workspace.run(&format!("whywa stress mine.c right.c {N} --no-hint")).exits(1);
    assert_says(&report, "Then name a --checker");
}

#[test]
fn a_folder_shows_its_judge_by_its_link_or_its_place() {
    let right = r#"printf("%lld.0\n", n);"#;
    let link = |host| format!("externalLink: https://{host}/problem/1\ntimeLimitMs: 1000");
    for (folder, metadata, verdict, seconds) in [
        ("own", link("www.acmicpc.net"), "WA", 1.0),
        ("own", link("atcoder.jp"), "AC", 1.0),
        ("testcase/koi/1", link("koi.or.kr"), "WA", 1.0),
        ("own", String::new(), "AC", 2.0),
    ] {
        let workspace = Workspace::new()
            .with_c("mine.c", r#"printf("%lld.000\n", n);"#)
            .with_c(&format!("{folder}/correct.c"), right)
            .with(&format!("{folder}/format.txt"), "N; 1<=N<=5")
            .with(&format!("{folder}/metadata.yaml"), metadata);
        let line = workspace.check(&format!("{folder} mine.c --no-hint"));
        assert_eq!(
            (&line["verdict"], &line["limits"]["seconds"]),
            (&json!(verdict), &json!(seconds))
        );
    }
}

#[test]
fn each_judge_defines_its_own_macros() {
    let mine = "#ifdef ATCODER\nn++;\n#endif\nprintf(\"%lld\\n\", n);";
    let workspace = pair(mine, ECHO);
    assert_eq!(verdicts(&workspace, ["--judge baekjoon", "--judge atcoder"]), ["AC", "WA"]);
}

#[test]
#[ignore = "needs Python"]
fn only_baekjoons_own_problems_have_its_allowances() {
    let solution = "print(input())";
    let mut workspace = Workspace::new()
        .with("mine.py", solution)
        .with(
            "kattis/problem.yaml",
            "problem_format_version: 2023-07-draft\nlimits: {time_limit: 1}",
        )
        .with("kattis/submissions/accepted/a.py", solution)
        .with("kattis/data/sample/1.in", "1\n");
    for folder in ["testcase/boj/1", "testcase/koi/1"] {
        workspace = workspace
            .with(&format!("{folder}/correct.py"), solution)
            .with(&format!("{folder}/format.txt"), "N; 1<=N<=2")
            .with(&format!("{folder}/metadata.yaml"), "timeLimitMs: 1000");
    }
    let seconds =
        ["testcase/boj/1", "testcase/koi/1", "kattis", "testcase/boj/1 --judge codeforces"].map(
            |problem| workspace.check(&format!("{problem} mine.py"))["limits"]["seconds"].clone(),
        );
    assert_eq!(seconds, [5.0, 1.0, 1.0, 1.0]);
}
