//! The lines that a report points at: by edits, for a cause, and for a time-out. And `--fix`.

use serde_json::{Value, json};

use crate::support::*;

const ROW: &str = "--format 'N; A_1 ... A_N; 1 <= N <= 1000; 1 <= A_i <= 1000'";
const LONG_ROW: &str = "--format 'N; A_1 ... A_N; 1 <= N <= 200000; 1 <= A_i <= 9'";

/// `mine` is `right` with one part replaced.
fn pair(extension: &str, right: &str, (part, slip): (&str, &str)) -> Workspace {
    assert!(right.contains(part), "{part}");
    Workspace::new()
        .with(&format!("right.{extension}"), right)
        .with(&format!("mine.{extension}"), right.replacen(part, slip, 1))
}

fn failure(workspace: &Workspace, options: &str) -> Value {
    workspace.stress(&format!("mine.* right.* {options}"))["failure"].clone()
}

fn suspects(failure: &Value) -> Vec<u64> {
    failure["suspects"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

/// The source with the lines of its fix replaced, as the JSON's reader would do it.
fn fixed(source: &str, fix: &Value) -> String {
    let (line, before) = (fix["line"].as_u64().unwrap() as usize, fix["before"].as_str().unwrap());
    let start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let rest = source[start..].strip_prefix(before).expect("it begins at its line");
    [&source[..start], fix["after"].as_str().unwrap(), rest].concat()
}

/// Each prints the length of the longest rising run.
const IN_C: &str = "#include <stdio.h>
int a[1001];
int main(void) {
    int n, best = 0, run = 0;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);
    for (int i = 0; i < n; i++) {
        if (i > 0 && a[i] <= a[i - 1]) {
            run = 0;
        }
        run++;
        best = run > best ? run : best;
    }
    printf(\"%d\\n\", best);
    return 0;
}
";
const IN_CPP: &str = "#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
using namespace std;
signed main() {
    int n; cin >> n;
    vector<int> a(n);
    for (auto &x : a) cin >> x;
    int best = 1, run = 1;
    rep(i, n - 1) {
        run = a[i] < a[i + 1] ? run + 1 : 1;
        best = max(best, run);
    }
    cout << best << endl;
}
";
const IN_PYTHON: &str = "n, *a = map(int, open(0).read().split())
best = run = 0
for i in range(n):
    if i > 0 and a[i] <= a[i - 1]:
        run = 0
    run += 1
    best = max(best, run)
print(best)
";
const IN_JAVA: &str = "import java.util.*;
public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = 0, run = 0, last = 0;
        while (n-- > 0) {
            int next = in.nextInt();
            run = next > last ? run + 1 : 1;
            best = Math.max(best, run);
            last = next;
        }
        System.out.println(best);
    }
}
";

#[track_caller]
fn assert_pointed_at(extension: &str, right: &str, slip: (&str, &str), line: u64) {
    let workspace = pair(extension, right, slip);
    let failure = failure(&workspace, ROW);
    assert_eq!((suspects(&failure).first(), &failure["fix"]), (Some(&line), &Value::Null));
    assert_says(
        failure["suspects"][0]["text"].as_str().unwrap(),
        &format!("edit of line {line} makes all"),
    );
}

#[test]
fn the_line_of_a_slip_comes_first_and_its_edit_is_kept_back() {
    assert_pointed_at("c", IN_C, ("<= a[i - 1]", "< a[i - 1]"), 8);
    let workspace = pair("c", IN_C, ("<= a[i - 1]", "< a[i - 1]"));
    let report = workspace.run(&format!("whywa stress mine.c right.c {ROW}")).exits(1);
    assert_says(&report, "mine.c:8: if (i > 0 && a[i] < a[i - 1]) {");
    assert!(!report.contains("<="), "{report}");
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn so_it_does_in_each_language() {
    assert_pointed_at("cpp", IN_CPP, ("rep(i, n - 1)", "rep(i, n - 2)"), 10);
    assert_pointed_at("py", IN_PYTHON, ("max(best, run)", "run"), 7);
    assert_pointed_at("java", IN_JAVA, ("next > last", "next >= last"), 8);
    // The compiler must still see that the loop sets the variable.
    let skipping =
        IN_JAVA.replace("int next = in.nextInt();", "int next; while ((next = in.nextInt()) < 0);");
    assert_pointed_at("java", &skipping, ("next > last", "next >= last"), 8);
}

#[test]
fn no_line_is_named_where_no_edit_helps() {
    let workspace = Workspace::new()
        .with_c("right.c", r#"printf("%lld\n", n * n * 7919 % 10007);"#)
        .with_c("mine.c", "long long twice = n + n;\nprintf(\"%lld\\n\", twice);");
    let failure = failure(&workspace, "--format 'N; 1 <= N <= 9999' --fix");
    assert_eq!(json!([failure["suspects"], failure["fix"]]), json!([[], null]));
    assert_says(&failure["notes"].to_string(), "The search for a fix ran out of edits");
}

#[test]
fn hundreds_of_edits_take_a_few_builds() {
    let workspace = pair("c", IN_C, ("run = 0;\n        }", "run = 1;\n        }")).with_script(
        "counting",
        r#"case "$*" in *whywa_main*) echo >> "$LOG";; esac; exec cc "$@""#,
    );
    let options = "--toolchain ./counting --no-sandbox --json";
    let script = format!(
        "LOG=$PWD/log XDG_CACHE_HOME=$PWD/cache whywa stress mine.c right.c {ROW} {options}"
    );
    let line: Value = serde_json::from_str(&workspace.run(&script).exits(1)).unwrap();
    assert_eq!(suspects(&line["failure"])[0], 9);
    let builds = workspace.read("log").len();
    assert!((2..=5).contains(&builds), "{builds}");
}

#[test]
fn a_fix_of_several_lines_is_a_diff_too_and_passes() {
    let last = "best = run > best ? run : best;";
    let moved = (format!("    {last}\n    }}"), format!("}}\n    {last}"));
    let added = ("  run = 0;\n".into(), "  run = 0;\n            best = 0;\n".into());
    for (part, slip) in [moved, added] {
        let workspace = pair("c", IN_C, (&part, &slip));
        let fixed =
            fixed(&workspace.read("mine.c"), &failure(&workspace, &format!("{ROW} --fix"))["fix"]);
        let code = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(code(&fixed), code(IN_C));
        let report = workspace.run(&format!("whywa stress mine.c right.c {ROW} --fix")).exits(1);
        let (counts, hunk) = report.split_once("@@ -").unwrap().1.split_once(" @@\n").unwrap();
        for (sign, count) in ['+', '-'].into_iter().zip(counts.split(' ')) {
            let side =
                Vec::from_iter(hunk.lines().filter(|it| !it.starts_with(sign)).map(|it| &it[1..]));
            assert!(count.ends_with(&format!(",{}", side.len())), "{report}");
            assert!(sign == '+' || code(IN_C).contains(&code(&side.concat())), "{report}");
        }
    }
}

#[test]
fn a_fix_stands_beside_a_time_out_that_is_not_its_doing() {
    let slow = "for (volatile long long i = 0; n > 99999 && i < n * n; i = i + 1) {}";
    let workspace = Workspace::new()
        .with_c("mine.c", &format!("{slow}\nputs(n > 7 ? \"large\" : \"small\");"))
        .with_c("right.c", r#"puts(n >= 7 ? "large" : "small");"#);
    let options = "--format 'N; 1 <= N <= 1e5' --time-limit 0.3 --fix";
    let fix = &failure(&workspace, options)["fix"];
    assert_says(fix["after"].as_str().unwrap(), "n >= 7");
    assert_eq!(fix["leaves"], "TLE");
    let report = workspace.run(&format!("whywa stress mine.c right.c {options}")).exits(1);
    assert_says(&report, "A large input still gets TLE");
}

#[test]
fn a_cause_gets_the_line_where_it_is_mended() {
    let code = "long long right = n * n;\nint square = n * n;\nright = 0;\nprintf(\"%lld\\n\", square + right);";
    let workspace =
        Workspace::new().with_c("mine.c", code).with_c("right.c", r#"printf("%lld\n", n * n);"#);
    let failure = failure(&workspace, "--format 'N; 1 <= N <= 1e9'");
    let cause = &failure["causes"][0];
    assert_eq!(
        json!([cause["id"], cause["line"], suspects(&failure)]),
        json!(["overflow-32", 9, [9]])
    );
}

#[test]
#[ignore = "needs Python"]
fn edits_that_loop_crash_or_take_all_memory_do_not_hide_the_right_one() {
    let right = "n = int(input())\nsteps = 0\nsize = 2\nwhile n > 1:\n    n = n // 2\n    steps += 1\nprint(len([0] * size**size) + steps)";
    let workspace = pair("py", right, ("n > 1", "n > 2"));
    let failure = failure(&workspace, "--format 'N; 1 <= N <= 1e9' --fix");
    assert_eq!(
        json!([suspects(&failure)[0], failure["fix"]["after"]]),
        json!([4, "while n >= 2:"])
    );
}

#[test]
fn a_time_out_gets_its_hot_line_with_a_count_that_fits_the_size() {
    let code = "volatile long long pairs = 0;\nfor (int i = 0; i < n; i++)\nfor (int j = 0; j < n; j++)\npairs = pairs + 1;\nputs(\"0\");";
    let workspace = Workspace::new().with_c("mine.c", code).with_c("right.c", "puts(\"0\");");
    let failure = failure(&workspace, &format!("{LONG_ROW} --time-limit 0.5"));
    let text = failure["suspects"][0]["text"].as_str().unwrap().replace([',', '.'], "");
    let size: u64 = text.rsplit_once("for N = ").unwrap().1.parse().unwrap();
    assert_eq!(json!([failure["hot"]["line"], failure["hot"]["count"]]), json!([11, size * size]));
}

#[test]
fn a_loop_with_no_end_is_the_hot_line() {
    let code = "volatile long long left = n;\nwhile (left != 0) {\nleft -= 2;\n}\nputs(\"0\");";
    let workspace = Workspace::new().with_c("mine.c", code).with_c("right.c", "puts(\"0\");");
    let failure = failure(&workspace, "--format 'N; 1 <= N <= 5' --time-limit 0.4 --fix");
    assert_eq!(json!([failure["hot"]["line"], failure["hot"]["whole"]]), json!([10, false]));
    assert!(failure["fix"].is_object(), "{failure}");
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn a_line_that_is_slow_in_itself_outranks_those_that_run_more() {
    let python = "n = int(input())\nrow = list(range(n))\nfor i in range(n):\n    for _ in range(3):\n        n += 1\n    n -= -1 in row\nprint(0)";
    let cpp = "#include <cstdio>\n#include <vector>\n__attribute__((noinline)) int first(std::vector<int> row) { return row[0]; }\nint main() {\nint n; scanf(\"%d\", &n); std::vector<int> row(n);\nfor (int i = 0; i < n; i++) {\nfor (int j = 0; j < 3; j++) row[i] += j;\nrow[i] += first(row);\n}\nputs(row[0] < 0 ? \"1\" : \"0\");\n}";
    let java = "public class Main { public static void main(String[] arguments) {\nint n = new java.util.Scanner(System.in).nextInt();\nString all = \"\";\nfor (int i = 0; i < n; i++) {\nall += \"word \";\n}\nSystem.out.println(all.indexOf('w'));\n} }";
    for (name, text, line) in [("mine.py", python, 6), ("mine.cpp", cpp, 8), ("mine.java", java, 5)]
    {
        let workspace = Workspace::new()
            .with(name, text)
            .with_c("right.c", "puts(\"0\");")
            .with("large", "400000");
        let failure = failure(&workspace, "--input large --time-limit 1.5");
        assert_eq!(failure["hot"]["line"], line, "{failure}");
        assert_says(failure["suspects"][0]["text"].as_str().unwrap(), "is slow in itself");
    }
}
