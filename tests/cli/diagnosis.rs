//! Causes, conditions and lines, on problems that are not built in.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

const ROW: &str = "N; A_1 ... A_N; 1 <= N <= 1000; 1 <= A_i <= 1e9";
const CASES: &str = "T; T times: { N; A_1 ... A_N }; 1 <= T <= 9; 1 <= N <= 9; 1 <= A_i <= 9";
const WORD: &str = "N; S; 1 <= N <= 20; |S| = N; S consists of [ab]";

/// A program with `right` and one with `wrong` in place of each `@` of `text`.
struct Pair<'a> {
    extension: &'a str,
    text: &'a str,
    right: &'a str,
    wrong: &'a str,
}

impl Pair<'_> {
    fn workspace(&self) -> Workspace {
        Workspace::new()
            .with(&format!("mine.{}", self.extension), self.text.replace('@', self.wrong))
            .with(&format!("right.{}", self.extension), self.text.replace('@', self.right))
    }

    fn failure(&self, format: &str, options: &str) -> Value {
        let arguments = format!("mine.{0} right.{0} --format '{format}' {options}", self.extension);
        self.workspace().stress(&arguments)["failure"].clone()
    }

    #[track_caller]
    fn assert_causes(&self, format: &str, ids: &[&str]) -> Value {
        let failure = self.failure(format, "");
        let found = Value::from_iter(
            failure["causes"].as_array().unwrap().iter().map(|cause| cause["id"].clone()),
        );
        assert_eq!(found, json!(ids), "{}: {failure:.900}", self.wrong);
        failure
    }
}

fn c<'a>(text: &'a str, right: &'a str, wrong: &'a str) -> Pair<'a> {
    Pair { extension: "c", text, right, wrong }
}

fn python<'a>(text: &'a str, right: &'a str, wrong: &'a str) -> Pair<'a> {
    Pair { extension: "py", text, right, wrong }
}

/// C that reads a row into `n` and `a`, and then runs `body`, which begins on line 4.
fn on_a_row(body: &str) -> String {
    format!(
        "#include <stdio.h>\nlong long a[200001];\n\
         int main(void) {{ int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%lld\", a + i);\n{body}\n}}"
    )
}

#[test]
fn a_sum_that_overflows_passes_with_wider_integers() {
    let text = on_a_row(
        "@ sum = 0; for (int i = 0; i < n; i++) sum += a[i];\nprintf(\"%lld\", (long long)sum);",
    );
    c(&text, "long long", "int").assert_causes(ROW, &["overflow-32"]);
}

#[test]
fn state_between_cases_is_told_from_what_looks_like_it() {
    let text = "#include <stdio.h>\nint main(void) { int t, n, a, best = 0; scanf(\"%d\", &t);
        while (t-- && scanf(\"%d\", &n)) { @ } }";
    let case = |reset, stop, end| {
        format!(
            r#"{reset} while (n-- && scanf("%d", &a)) {{ if (a > best) best = a; {stop} }} printf("%d{end}", best);"#
        )
    };
    let right = case("best = 0;", "", r"\n");
    for (wrong, ids) in [
        (case("", "", r"\n"), &["state-between-cases"][..]),
        (case("best = 0;", "if (a == 9) break;", r"\n"), &["input-reading"]),
        (case("best = 0;", "", ""), &["output-format"]),
        (right.clone() + " break;", &[]),
    ] {
        c(text, &right, &wrong).assert_causes(CASES, ids);
    }
}

#[test]
fn a_condition_is_given_in_the_inputs_own_names_with_a_neighbour_that_passes() {
    let format = "N; A_1 ... A_N; 1 <= N <= 1000; -9 <= A_i <= 9";
    let text = on_a_row(
        "long long best = @; for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];\nprintf(\"%lld\", best);",
    );
    let failure = c(&text, "a[0]", "0").assert_causes(format, &[]);
    let condition = &failure["conditions"][0];
    assert_says(condition["text"].as_str().unwrap(), "only when every A is negative");
    assert_eq!(condition["with"]["inputs"], condition["with"]["failures"]);
    assert_eq!(json!([failure["input"], failure["passing"]]), json!(["1\n-1\n", "1\n0\n"]));
}

#[test]
fn a_line_that_only_failures_run_is_named_and_no_hint_hides_everything() {
    let text = on_a_row("if (n % 2 == 0)\n    n += @;\nprintf(\"%d\", n);");
    let pair = c(&text, "0", "1");
    let failure = pair.failure(ROW, "");
    assert_says(failure["conditions"][0]["text"].as_str().unwrap(), "only when N is even");
    assert_eq!(failure["lines"], json!([5]));
    let failure = pair.failure(ROW, "--no-hint --fix");
    let hints = ["causes", "conditions", "passing", "lines", "fix"].map(|key| &failure[key]);
    assert_eq!(json!(hints), json!([[], [], null, [], null]));
}

fn conditions(failure: &Value) -> Vec<&str> {
    let texts = failure["conditions"].as_array().unwrap().iter().map(|it| it["text"].as_str());
    texts
        .map(|text| {
            &text.unwrap().split_once(':').unwrap().0["In these tests, it fails only when ".len()..]
        })
        .collect()
}

#[test]
fn each_fault_gets_its_own_condition_and_none_that_only_goes_with_it() {
    let format = "N; A_1 ... A_N; 1 <= N <= 30; 0 <= A_i <= 1e6";
    for (fault, condition) in [("n > 6", "N is at least 7"), ("a[n - 1] == 0", "the last A is 0")] {
        let failure = c(&on_a_row("printf(\"%d\", n * 2 + (@));"), "0", fault).failure(format, "");
        assert_eq!(conditions(&failure), [condition]);
        assert_says(failure["notes"][0].as_str().unwrap(), "is too large by 1.");
    }
}

#[test]
fn a_few_inputs_that_fail_side_by_side_are_a_condition_and_a_scatter_is_none() {
    let text =
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n + (@)); }";
    let failure = |fault| c(text, "0", fault).failure("N; 1 <= N <= 1e9", "");
    let few_inputs = c(text, "0", "n == 42").failure("N; 1 <= N <= 54", "");
    assert_says(
        few_inputs["conditions"][0]["text"].as_str().unwrap(),
        "N is 42: 1 of 1 such inputs failed, and none of 53",
    );
    assert_eq!(conditions(&failure("n == 42")), [""; 0]);
    assert_eq!(conditions(&failure("n > 1 && n < 6")), ["N is at most 5"]);
    assert_eq!(conditions(&failure("n > 46340")), ["N is at least 10000"]);
    assert_eq!(conditions(&failure("n % 7 == 2")), [""; 0]);
}

#[test]
fn a_fault_that_only_takes_a_large_number_gets_no_comparison_with_a_small_one() {
    let workspace = Workspace::new().with("main.c", rabbit_with("sum += n > 4000;"));
    assert_eq!(conditions(&workspace.check("rabbit main.c")["failure"]), [""; 0]);
}

#[test]
fn a_number_that_is_only_not_reduced_is_told_from_a_wrong_one() {
    let text = on_a_row("printf(\"%lld\", @);");
    let right = "(a[0] - a[n - 1] + 998244353LL * 2) % 998244353";
    c(&text, right, "(a[0] - a[n - 1]) % 998244353").assert_causes(ROW, &["missing-modulo"]);
    c(&text, right, "(a[n - 1] - a[0]) % 998244353").assert_causes(ROW, &[]);
}

#[test]
fn a_fix_is_a_diff_that_fits_the_file_as_it_was_saved() {
    let text = on_a_row(
        "\tint count = 0; // COMMENT\n\tfor (int i = 1; i < n; i++) count += a[i - 1] @ a[i];\n\tprintf(\"%d\", count);",
    );
    let saved = |comparison| {
        let text = text.replace('@', comparison).replace('\n', "\r\n");
        let (before, after) = text.split_once("COMMENT").unwrap();
        [before.as_bytes(), b"\xc7\xd1\xb1\xdb", after.as_bytes()].concat()
    };
    let workspace = Workspace::new().with("mine.c", saved("<=")).with("right.c", saved("<"));
    workspace.run(&format!("whywa stress mine.c right.c --format '{ROW}' --fix > report")).exits(1);
    assert_eq!(std::fs::read(workspace.path("mine.c")).unwrap(), saved("<="));
    let report = std::fs::read(workspace.path("report")).unwrap();
    let lines = Vec::from_iter(
        report
            .split_inclusive(|&byte| byte == b'\n')
            .skip_while(|line| !line.starts_with(b"@@"))
            .skip(1),
    );
    for (dropped, comparison) in [(b'+', "<="), (b'-', "<")] {
        let side: Vec<u8> = lines
            .iter()
            .filter(|line| ![dropped, b'\\'].contains(&line[0]))
            .flat_map(|line| &line[1..])
            .copied()
            .collect();
        assert!([saved(comparison), b"\n".into()].concat().ends_with(&side) && side.len() > 99);
    }
}

#[test]
fn the_matrix_that_a_walks_outputs_imply_is_shown() {
    let report =
        run("whywa check rabbit problems/rabbit/wrong_answer/start_not_counted.c").exits(1);
    assert!(!report.contains("matrix"), "no matrix explains a start that is left out: {report}");
    let workspace =
        Workspace::new().with("main.c", altered("rabbit", "? row : column", "? row : row"));
    assert_says(&workspace.run("whywa check rabbit main.c").exits(1), "1 2 4 7 | 1 2 6 7");
}

#[test]
#[ignore = "needs gcc 12 and its sanitizers"]
fn causes_in_c() {
    let largest =
        "for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];\nprintf(\"%lld\", best);";
    for (body, right, wrong, id, line) in [
        (
            "long long b[@];\nfor (int i = 0; i < n; i++) b[i] = a[i];\nwhile (n--) printf(\"%lld \", b[n]);",
            "1000",
            "100",
            "array-too-small",
            json!(4),
        ),
        (&format!("volatile long long best @;\n{largest}"), "= 0", "", "uninitialised", json!(5)),
        (
            "long long low = @;\nfor (int i = 0; i < n; i++) if (a[i] < low) low = a[i];\nprintf(\"%lld\", low);",
            "a[0]",
            "999999",
            "infinity-too-small",
            json!(4),
        ),
        (
            "@ x = a[0];\nprintf(\"%lld\", (long long)x);",
            "double",
            "float",
            "float-precision",
            json!(4),
        ),
        (
            "printf(\"%lld\", (long long)(@ a[0] * a[0] * a[0] % 7));",
            "(__int128)",
            "",
            "overflow-64",
            json!(4),
        ),
    ] {
        let failure = c(&on_a_row(body), right, wrong).assert_causes(ROW, &[id]);
        assert!(id == "uninitialised" || failure["causes"][0]["line"] == line, "{failure}");
    }
    let text = "#include <stdio.h>\nint main(void) { int n, count = 0; char c; scanf(\"%d\", &n);
        while (n--) { scanf(\"@%c\", &c); count += c == 'a'; } printf(\"%d\", count); }";
    c(text, " ", "").assert_causes(WORD, &["input-reading"]);
    let crash = c(&on_a_row("int half = n / 2;\nprintf(\"%d\", n / (half + @));"), "1", "0")
        .failure(ROW, "");
    assert_eq!(crash["lines"], json!([5]));
}

#[test]
#[ignore = "needs Python"]
fn causes_in_python() {
    let number = "N; 1 <= N <= 1e18";
    python("n = int(input())\nprint(@)", "n // 3", "int(n / 3)")
        .assert_causes(number, &["float-precision"]);
    python("import math\nn = int(input())\nprint(@)", "math.isqrt(n)", "int(n ** 0.5)")
        .assert_causes(number, &["float-precision"]);
    // `//` would pass too, but the fault is no matter of precision.
    python("n = int(input())\nprint(@)", "n // 2", "round(n / 2)").assert_causes(number, &[]);
    python("n = int(input())\nprint(@ if n % 3 else 'No')", "'Yes'", "'YES'")
        .assert_causes(number, &["output-format"]);
    let deep = "def depth(n):\n    return depth(n - 1) + 1 if n else 0\nn = int(input())\nprint(@)";
    python(deep, "n", "depth(n)").assert_causes("N; 1 <= N <= 1e5", &["recursion-depth"]);
    python(deep, "n", "depth(-n)").assert_causes("N; 1 <= N <= 1e5", &[]);
    let lines =
        "import sys\ninput = sys.stdin.readline\ninput()\ns = input()@\nprint(s[::-1] == s)";
    python(lines, ".strip()", "").assert_causes(WORD, &["input-reading"]);
    let table = "n = int(input())\nseen = [0] * @\nseen[n] = 1\nprint(sum(seen))";
    let failure =
        python(table, "101", "100").assert_causes("N; 1 <= N <= 100", &["array-too-small"]);
    assert_eq!(json!([failure["causes"][0]["line"], failure["lines"]]), json!([2, [3]]));
    let fix =
        &python("a, b = map(int, input().split())\nprint('Yes' if a @ b else 'No')", "<=", "<")
            .failure("A B; 1 <= A, B <= 99", "--fix");
    assert_says(fix["conditions"][0]["text"].as_str().unwrap(), "A = B");
    assert_eq!(
        json!([fix["fix"]["line"], fix["fix"]["after"]]),
        json!([2, "print('Yes' if a <= b else 'No')"])
    );
}

#[test]
#[ignore = "needs Java"]
fn causes_in_java() {
    let text =
        "import java.util.*;\npublic class Main { public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in); int n = in.nextInt(); int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        @
    } }";
    let sum = |kind| {
        format!("{kind} sum = 0; for (int i = 0; i < n; i++) sum += a[i]; System.out.println(sum);")
    };
    Pair { extension: "java", text, right: &sum("long"), wrong: &sum("int") }
        .assert_causes(ROW, &["overflow-32"]);
    let sorted = |kind| sum(kind) + " Arrays.sort(new int[][] {a}, (x, y) -> x[0] - y[0]);";
    let failure = Pair { extension: "java", text, right: &sorted("long"), wrong: &sorted("int") }
        .failure(ROW, "");
    assert_says(failure["causes"][0]["text"].as_str().unwrap(), "with 64-bit integers everywhere");
    let crash = Pair {
        extension: "java",
        text,
        right: "System.out.println(a[0]);",
        wrong: "System.out.println(a[n / 2 - 1]);",
    };
    assert_eq!(crash.failure(ROW, "")["lines"], json!([5]));
}

#[test]
#[ignore = "needs g++"]
fn time_outs_are_traced_to_growth_or_to_flushing() {
    let text = on_a_row(
        "volatile long long pairs = 0;\nfor (int i = 0; i < @; i++) for (int j = 0; j < n; j++) pairs = pairs + 1;\nputs(\"0\");",
    );
    let row = "N; A_1 ... A_N";
    let limits = "1 <= N <= 200000; 1 <= A_i <= 9";
    let in_cases = text.replace("int n;", "int n; scanf(\"%*d\");");
    for (text, format) in [
        (&text, format!("{row}; {limits}")),
        (&in_cases, format!("T; T times: {{ {row} }}; 1 <= T <= 3; {limits}")),
    ] {
        // A busy machine can blur the measurement, and then nothing is claimed.
        let mut failures = (0..6).map(|_| c(text, "0", "n").failure(&format, "--time-limit 0.7"));
        let cause = failures.find_map(|failure| failure["causes"].get(0).cloned()).unwrap();
        assert_says(
            cause["text"].as_str().unwrap(),
            "grows as N², and N = 200,000 would take about",
        );
    }

    let text = "#include <iostream>\nint main() { int n; std::cin >> n; while (n--) std::cout << 1 << @; }";
    let workspace = Pair { extension: "cpp", text, right: r"'\n'", wrong: "std::endl" }
        .workspace()
        .with("many", "4000000");
    let line = workspace.stress("mine.cpp right.cpp --input many --time-limit 0.6");
    assert_eq!(line["failure"]["causes"][0]["id"], "slow-io");
}

const SUM_FORMAT: &str = "--format 'N; A_1 ... A_N; 1<=N<=1e5; 1<=A<=1e9'";

fn sum_of(extra: &str) -> String {
    format!(
        r#"long long sum = 0, a; while (scanf("%lld", &a) == 1) sum += a; printf("%lld\n", {extra});"#
    )
}

#[test]
fn a_large_value_is_no_condition_where_small_ones_add_up_to_it() {
    let workspace = Workspace::new()
        .with_c("mine.c", &sum_of("sum % 1000000007"))
        .with_c("right.c", &sum_of("sum % 998244353"));
    assert_eq!(
        workspace.stress(&format!("mine.c right.c {SUM_FORMAT}"))["failure"]["conditions"],
        json!([])
    );
}

#[test]
fn a_condition_must_hold_at_the_limits_too() {
    let is_claimed = ["n == 1", "n == 1 || n > 9999"].map(|fault| {
        let workspace = Workspace::new()
            .with_c("right.c", &sum_of("sum"))
            .with_c("mine.c", &sum_of(&format!("sum + ({fault})")));
        let line = workspace.stress(&format!("mine.c right.c {SUM_FORMAT}"));
        line["failure"]["conditions"].to_string().contains("N is 1")
    });
    assert_eq!(is_claimed, [true, false]);
}

#[test]
fn a_cause_comes_without_a_condition() {
    let grow = |step| format!(r#"long long x = 1; while (n--) x = {step}; printf("%lld\n", x);"#);
    let workspace = Workspace::new()
        .with_c("mine.c", &grow("x + x / 4 + 1"))
        .with_c("right.c", &grow("x + x / 4 + 1").replace(", x)", ", x % 1000000007)"));
    let line = workspace.stress("mine.c right.c --format 'N; 1<=N<=88'");
    assert_eq!(
        (cause_ids(&line), &line["failure"]["conditions"]),
        (vec!["missing-modulo"], &json!([]))
    );
}

#[test]
fn a_table_that_is_cleared_only_in_part_is_state_and_not_unread_input() {
    let distinct = |size| {
        format!(
            r#"static int seen[11];
            for (int count, a, kinds; n-- && scanf("%d", &count); printf("%d\n", kinds)) {{
                memset(seen, 0, {size});
                for (kinds = 0; count-- && scanf("%d", &a); seen[a] = 1) kinds += !seen[a];
            }}"#
        )
    };
    let workspace = Workspace::new()
        .with_c("mine.c", &distinct("11"))
        .with_c("right.c", &distinct("sizeof seen"));
    let format = "--format 'T; T times: { N; A_1 ... A_N }; 1<=T,N,A<=10'";
    assert_eq!(
        cause_ids(&workspace.stress(&format!("mine.c right.c {format}"))),
        ["state-between-cases"]
    );
}

#[test]
fn an_edit_that_prints_an_integer_as_a_decimal_is_no_fix() {
    let workspace = Workspace::new()
        .with_c("right.c", r#"printf("%lld\n", n + 1);"#)
        .with("mine.c", "#include <stdio.h>\nint main(void) { double n; scanf(\"%lf\", &n); printf(\"%.1f\", n - 1); }");
    let fix = |options| {
        workspace.stress(&format!("mine.c right.c --format 'N; 1<=N<=9' --fix {options}"))["failure"]["fix"].is_null()
    };
    assert_eq!([fix(""), fix("--tolerance 0")], [true, false]);
}

#[test]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn an_array_is_named_however_far_it_is_overrun_and_however_it_is_declared() {
    let squares = |array, bound| {
        format!(
            "#include <array>\n#include <cstdio>\n{array};\nint main() {{\nint n;\nscanf(\"%d\", &n);\nfor (long i = 0; i {bound}; i++) squares[i] = i * i;\nprintf(\"%ld\\n\", squares[n]);\n}}"
        )
    };
    for (array, bound, least) in [
        ("long squares[100]", "<= n", 50_000),
        ("std::array<long, 100> squares", "<= n", 50_000),
        ("std::array<long, 100> squares", "< 100", 100),
    ] {
        let workspace = Workspace::new()
            .with("mine.cpp", squares(array, bound))
            .with_c("right.c", r#"printf("%lld\n", n * n);"#);
        let line = workspace.stress(&format!("mine.cpp right.c --format 'N; {least}<=N<=60000'"));
        assert_eq!(
            (cause_ids(&line), &line["failure"]["causes"][0]["line"]),
            (vec!["array-too-small"], &json!(3))
        );
    }
}

#[test]
#[ignore = "needs the sanitizers"]
fn the_fix_for_an_overflow_widens_a_variable_of_its_line() {
    let code =
        "int unused = 0, other = 1;\nint side = n;\nn = side * side;\nprintf(\"%lld\\n\", n);";
    let workspace =
        Workspace::new().with_c("mine.c", code).with_c("right.c", r#"printf("%lld\n", n * n);"#);
    let line = workspace.stress("mine.c right.c --format 'N; 1<=N<=1e9' --fix");
    assert_eq!(
        (cause_ids(&line), &line["failure"]["fix"]["after"]),
        (vec!["overflow-32"], &json!("long long side = n;"))
    );
}

#[test]
#[ignore = "needs Python"]
fn an_exception_in_a_thread_is_shown_with_its_line() {
    let mine = "import threading\ndef main():\n    print(6 // int(input()))\nthreading.Thread(target=main).start()";
    let workspace = Workspace::new()
        .with("mine.py", mine)
        .with_c("right.c", r#"printf("%lld", n ? 6 / n : 0);"#);
    let report = workspace.run("whywa stress mine.py right.c --format 'N; 0<=N<=30'").exits(1);
    assert_says(&report, "ZeroDivisionError");
    assert_says(&report, "It crashes on this line: mine.py:3:");
}

#[test]
fn the_counterexample_is_shown_while_the_diagnosis_still_runs() {
    // Only the diagnosis tries other numbers than the given one, and those runs stall.
    let workspace = Workspace::new()
        .with_script("mine", "read n; [ $n = 5 ] || sleep 60; echo 0")
        .with_c("right.c", ECHO)
        .with("five", "5");
    let script = "exec whywa stress mine right.c --format 'N; 1<=N<=999' --input five";
    let mut whywa = workspace.shell(script).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(whywa.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "expected 5, got 0"));
    workspace.run(&format!("kill {}", whywa.id())).passes();
    assert_eq!((whywa.wait().unwrap().code(), lines.count()), (None, 0));
}

#[test]
fn a_source_that_the_grammar_cannot_read_keeps_its_verdict() {
    let text = "#include <stdio.h>\n#define BEGIN (void) {\nint main BEGIN long n; scanf(\"%ld\", &n); printf(\"%ld\", @); }";
    assert_eq!(c(text, "n", "n % 7").failure("N; 1 <= N <= 99", "--fix")["input"], "7\n");
}

#[test]
fn numbers_that_wrap_around_name_an_overflow_without_any_source() {
    let ids = |printed| {
        let workspace = Workspace::new()
            .with_c("right.c", ECHO)
            .with_c("mine.c", &format!("printf(\"%d\", {printed});"));
        workspace.run("cc mine.c -o mine").passes();
        cause_ids(&workspace.stress("mine right.c --format 'N; 1<=N<=1e10'")).join(" ")
    };
    assert_eq!([ids("(int)n"), ids("(int)(n % 2000000000)")], ["overflow-32", ""]);
}
