//! With no reference: a solution against its own twins, and a class against itself.

use serde_json::{Value, json};

use crate::support::*;

const LARGE: &str = "--format 'N; 1 <= N <= 1e6'";
const CASES: &str = "--format 'T; T times: X; 1 <= T <= 9; 1 <= X <= 9'";

fn alone(code: &str, options: &str) -> Value {
    Workspace::new()
        .with_c("mine.c", code)
        .with("1.in", "90000\n")
        .stress(&format!("mine.c {options}"))
}

#[track_caller]
fn assert_only_warned(line: &Value, words: &str) {
    assert!(line["caveats"].as_array().unwrap().contains(&json!("twin-differs")), "{line}");
    assert_says(&line["notes"].to_string(), words);
}

#[test]
#[ignore = "needs sanitizers"]
fn an_overflow_is_a_wrong_answer_only_where_that_is_proved() {
    let remainder = "int m = n;\nprintf(\"%d\\n\", (m * m - 1) % 1009);";
    let line = alone(remainder, LARGE);
    assert_eq!(
        json!([line["failure"]["input"], cause_ids(&line), line["failure"]["suspects"][0]["line"]]),
        json!(["46341\n", ["overflow-32"], 9])
    );
    let wide = alone("int m = n; long long square = m * m; printf(\"%lld\\n\", square);", LARGE);
    assert_eq!(cause_ids(&wide), ["overflow-32"]);
    assert_only_warned(&alone("int m = n; printf(\"%d\\n\", m * m);", LARGE), "would not fit");
    let warned = Workspace::new().with_c("mine.c", "int m = n; printf(\"%d\\n\", m * m);");
    assert_says(&warned.run(&format!("whywa stress mine.c {LARGE}")).out, "46341");
    assert_only_warned(&alone(remainder, "--sample 1.in"), "may not be valid");
    let on_purpose = alone("unsigned hash = n; printf(\"%u\\n\", hash * hash % 1009);", LARGE);
    assert_eq!(on_purpose["caveats"], json!(["no-answers"]));
}

#[test]
#[ignore = "needs Java"]
fn so_it_is_in_java() {
    let text = "public class Main { public static void main(String[] a) {\nint n = new java.util.Scanner(System.in).nextInt();\nint sum = 1;\nsum += n * n;\nSystem.out.println(sum % 1009);\n} }";
    let line =
        Workspace::new().with("Main.java", text).stress(&format!("Main.java {LARGE} --cases 20"));
    assert_eq!(
        json!([line["failure"]["input"], line["failure"]["causes"][0]["line"]]),
        json!(["46341\n", 4])
    );
}

#[test]
#[ignore = "needs GCC 12 or Clang 16"]
fn a_value_that_is_never_set_shows() {
    let line =
        alone("int sum; for (int i = 0; i < n % 5; i++) sum += i; printf(\"%d\\n\", sum);", LARGE);
    assert_eq!(cause_ids(&line), ["uninitialised"]);
}

#[test]
#[ignore = "needs Python"]
fn the_order_of_a_set_shows_unless_any_is_right() {
    let workspace =
        Workspace::new().with("mine.py", "input()\nprint(*set(input().split()), sep='\\n')");
    let options = "mine.py --format 'N; S_1 ... S_N; 1 <= N <= 5; 1 <= |S| <= 2; S consists of [a-z]' --cases 50";
    assert_eq!(cause_ids(&workspace.stress(options)), ["hash-order"]);
    assert_eq!(
        workspace.stress(&format!("{options} --any-order"))["caveats"],
        json!(["no-answers"])
    );
}

#[test]
fn what_is_left_from_a_test_case_shows_and_its_number_does_not() {
    let each = |body: &str| {
        format!("int x, sum = 0; for (int t = 1; t <= n; t++) {{ scanf(\"%d\", &x); {body} }}")
    };
    let (leaking, labelled) =
        (each("printf(\"%d\\n\", sum += x);"), each("printf(\"Case %d: %d\\n\", t, x);"));
    let line = alone(&leaking, CASES);
    assert_eq!(
        json!([line["failure"]["input"], cause_ids(&line)]),
        json!(["2\n1\n1\n", ["state-between-cases"]])
    );
    assert_eq!(alone(&labelled, CASES)["caveats"], json!(["no-answers"]));
    let queries = alone(
        &each("scanf(\"%d\", &x); printf(\"%d\\n\", sum += x);"),
        "--format 'Q; Q times: { X; Y }; 1 <= Q, X, Y <= 9'",
    );
    assert_only_warned(&queries, "may be queries");
}

#[test]
fn a_solution_that_follows_chance_fails_by_no_twin() {
    let code =
        "int x; while (n--) { scanf(\"%d\", &x); printf(\"%ld\\n\", (long) &x / 16 % 9973); }";
    assert_eq!(alone(code, CASES)["verdict"], "AC");
}

#[test]
fn a_class_is_told_who_disagrees_and_a_majority_is_no_verdict() {
    let workspace = Workspace::new()
        .with("format.txt", "N; 1 <= N <= 1000")
        .with_c("class/a.c", ECHO)
        .with_c("class/b.c", r#"printf("%lld\n", n > 40 ? 0 : n);"#)
        .with_c("class/c.c", r#"printf("%d\n", (int) n);"#);
    let lines = workspace.run("whywa check format.txt class --json --cases 30").passes();
    let first: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(
        first["disagreements"],
        json!([{"with": ["class/b.c"], "input": "41\n", "actual": "41", "theirs": "0"}])
    );
    assert_says(
        &workspace.run("whywa check format.txt class --cases 30").passes(),
        "class/a.c, class/c.c against class/b.c.",
    );
}
