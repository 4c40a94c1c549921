//! What `check` finds, and what it blames.

use serde_json::{Value, json};

use crate::support::*;

fn check(problem: &str, source: String) -> Value {
    Workspace::new().with("main.c", source).check(&format!("{problem} main.c"))
}

/// N + K of a walk.
fn size(failure: &Value) -> u64 {
    failure["input"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .take(2)
        .map(|number| number.parse::<u64>().unwrap())
        .sum()
}

/// Each wrong solution names its verdict and mistakes in its first line.
fn assert_wrong_solutions_are_seen_through(extensions: &[&str]) {
    let (workspace, mut judged) = (Workspace::new(), 0);
    for path in workspace.run("ls problems/*/*_*/*").passes().lines() {
        if !extensions.iter().any(|extension| path.ends_with(extension)) {
            continue;
        }
        let (source, problem) = (workspace.read(path), path.split('/').nth(1).unwrap());
        let expected: Vec<&str> = source.lines().next().unwrap().split(' ').skip(2).collect();
        let line = workspace.check(&format!("{problem} {path} --save failure"));
        assert_eq!(
            (&line["verdict"], &line["failure"]["mistakes"]),
            (&json!(expected[0]), &json!(expected[1..])),
            "{path}"
        );
        workspace.run(&format!("whywa validate {problem} failure")).passes();
        assert_eq!(
            workspace.check(&format!("{problem} {path} --input failure --no-hint"))["verdict"],
            expected[0],
            "{path}"
        );
        if source.contains("passes all three samples") {
            for sample in 1..=3 {
                workspace.run(&format!(
                    "whywa check {problem} {path} --input problems/{problem}/samples/{sample}.in"
                ))
                .passes();
            }
        }
        judged += 1;
    }
    assert!(judged > 0);
}

#[test]
fn wrong_solutions_in_c_and_rust_get_their_verdicts() {
    assert_wrong_solutions_are_seen_through(&[".c", ".rs"]);
}

#[test]
#[ignore = "needs g++, Python and Node.js"]
fn wrong_solutions_in_other_languages_get_their_verdicts() {
    assert_wrong_solutions_are_seen_through(&[".cpp", ".py", ".js"]);
}

#[test]
fn the_report_shows_the_smallest_input_and_the_cause() {
    let source = "problems/hanoi/wrong_answer/top_layer_saving.c";
    let line = Workspace::new().check(&format!("hanoi {source}"));
    let failure =
        ["input", "expected", "actual", "minimal"].map(|key| line["failure"][key].clone());
    assert_eq!(json!(failure), json!(["1\nB 2\n", "3", "4", true]));
    assert_eq!(
        json!([line["problem"], line["program"], line["seed"]]),
        json!(["hanoi", source, 0])
    );
    for lang in ["en", "ko"] {
        assert_snapshot(
            &format!("check.{lang}"),
            &run(&format!("whywa check hanoi {source} --lang {lang}")).exits(1),
        );
    }
}

#[test]
fn a_sum_in_32_bits_shrinks_to_a_short_walk_that_is_saved() {
    let name = "whywa-rabbit-2.txt";
    for kind in ["int", "unsigned"] {
        let workspace = Workspace::new()
            .with("main.c", rabbit_with(&format!("sum = ({kind})sum;")))
            .with("whywa-rabbit-1.txt", "mine");
        let failure = &workspace.check("rabbit main.c")["failure"];
        assert!(size(failure) < 5000, "{failure}");
        assert_eq!(
            json!([failure["mistakes"], failure["minimal"], failure["saved"]]),
            json!([["overflow-32"], false, name])
        );
        assert_eq!(
            (workspace.read(name).as_str(), workspace.read("whywa-rabbit-1.txt").as_str()),
            (failure["input"].as_str().unwrap(), "mine")
        );
        let report = workspace.run("whywa check rabbit main.c").exits(1);
        assert!(
            report.contains("D×1") && report.contains("whywa explain rabbit whywa-rabbit-2.txt"),
            "{report}"
        );
        assert_says(&report, "× and a number say how often");
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    let mistakes = |problem, source| check(problem, source)["failure"]["mistakes"].clone();
    assert_eq!(
        mistakes("rabbit", rabbit_with("sum = (int)(sum - 1);")),
        json!(["start-not-counted", "overflow-32"])
    );
    let growing_and_transposed =
        altered("rabbit", "diagonal >= n", "0").replace("? row : column", "? column : row");
    assert_eq!(mistakes("rabbit", growing_and_transposed), json!(["lower-half", "transposed"]));
    let both_exceptions =
        altered("hanoi", " && disks[i] > 1", "").replace("(i == 0 && passes == 2)", "0");
    let failure = &check("hanoi", both_exceptions)["failure"];
    assert_eq!(json!([failure["input"], failure["actual"]]), json!(["1\nB 1\n", "2"]));
    assert_eq!(failure["mistakes"], json!(["top-layer-saving", "single-disk-order"]));
}

#[test]
fn faults_that_no_model_has_are_found_shrunk_and_not_misnamed() {
    let tower_with =
        |code: &str| ("hanoi", altered("hanoi", "printf(", &format!("{code} printf(")));
    let walk_with = |code: &str| ("rabbit", rabbit_with(code));
    for ((problem, source), start) in [
        (
            tower_with(
                "if (m == 2 && colour[0] == 'R' && colour[1] == 'B' && disks[0] > 1 && disks[1] > 1) moves += 2;",
            ),
            "2\nR 2\nB 2\n",
        ),
        // It agrees with top-layer-saving on the smallest input, and only there.
        (tower_with("moves += m == 1 && colour[0] == 'B' && disks[0] == 2;"), "1\nB 2\n"),
        (tower_with("moves += m == 25;"), "25\nG 1\nG 1\n"),
        (
            tower_with("for (int i = 0; i < m; i++) moves += colour[i] == 'B' && disks[i] == 17;"),
            "1\nB 17\n",
        ),
        (
            tower_with("moves += m > 6 && colour[3] == 'R' && disks[3] == 3;"),
            "7\nG 1\nG 1\nG 1\nR 3\nG 1\n",
        ),
        (walk_with("sum += k == 300000;"), "2 300000\nDUDU"),
        (walk_with("sum += n > 776 && n % 2;"), "777 1\n"),
        (
            walk_with("sum += n > 20 && row == 0 && column == n - 1;"),
            "21 20\nRRRRRRRRRRRRRRRRRRRR\n",
        ),
        (walk_with("sum += strstr(jumps, \"ULDRUL\") != 0;"), "2 8\n"),
        (walk_with("sum %= 1000000007;"), "1001 "),
    ] {
        let line = check(problem, source);
        let input = line["failure"]["input"].as_str().unwrap();
        assert!(input.starts_with(start), "{start:?}: {input:.80}");
        assert_eq!(json!([line["verdict"], line["failure"]["mistakes"]]), json!(["WA", []]));
    }
}

#[test]
fn a_total_in_a_float_shrinks_to_the_fewest_disks_that_fail() {
    let source = altered("hanoi", "printf(", "moves = (float)moves; printf(");
    let line = Workspace::new().with("main.c", source).check("hanoi main.c --no-hint");
    let sizes = line["failure"]["input"]
        .as_str()
        .unwrap()
        .lines()
        .skip(1)
        .map(|layer| layer[2..].parse::<u32>().unwrap());
    // With 24 disks, no answer passes 2^24.
    assert_eq!(sizes.sum::<u32>(), 25);
}

#[test]
fn a_fault_of_form_is_described() {
    for (code, verdict, words) in [
        (r#"printf("%.1f", (double)sum); return 0;"#, "WA", "floating point"),
        (r#"printf("%g", (double)sum); return 0;"#, "WA", "floating point"),
        (r#"printf("Enter N and K: ");"#, "WA", "extra text"),
        (r#"printf("at %d %d\n", row, column);"#, "WA", "debugging lines"),
        ("return 0;", "WA", "printed nothing"),
        (r#"freopen("input.txt", "r", stdin); sum = 0;"#, "WA", "opens a local file"),
        (r#"fgetc(fopen("C:/me/input.txt", "r"));"#, "RE", "opens a local file"),
        (r#"printf("%lld", sum); return 1;"#, "RE", "exit status is not 0"),
        ("sum = getpid();", "WA", "ended differently"),
        (r#"printf("N K: "); sum--;"#, "WA", "(start-not-counted)"),
        (r#"printf("%lld.0", sum - 1); return 0;"#, "WA", "no decimal point"),
        (
            "static volatile int a[99999][99999], b[99999][99999]; a[n][k] = b[k][n];",
            "CE",
            "memory limit",
        ),
        ("sum += n == 3;", "WA", "only when N is 3"),
    ] {
        let report = Workspace::new()
            .with("main.c", rabbit_with(code))
            .run("whywa check rabbit main.c")
            .exits(1);
        assert_says(&report, &format!("({verdict})"));
        assert_says(&report, words);
    }
}

#[test]
fn a_cost_is_traced_to_n_or_k() {
    let fill = |bytes| {
        format!(
            "volatile char *table = malloc({bytes}); for (long i = 0; i < {bytes}; i += 512) table[i] = 1;"
        )
    };
    for (code, verdict, words) in [
        (fill("1000L * n"), "MLE", "memory follows N:"),
        (fill("300L * k"), "MLE", "memory follows K:"),
        ("for (volatile long i = 0; i < 1L * k * k; i++);".into(), "TLE", "time follows K:"),
        (
            "for (volatile long i = 0; i < 1L * n * k; i++);".into(),
            "TLE",
            "time follows both together (N, K)",
        ),
    ] {
        let line = Workspace::new()
            .with("main.c", rabbit_with(&code))
            .check("rabbit main.c --time-limit 0.3 --memory-limit 24");
        assert_eq!(line["verdict"], verdict, "{code}");
        assert_says(line["failure"]["notes"][0].as_str().unwrap(), words);
    }
}

#[test]
#[ignore = "needs gcc's sanitizers, and g++"]
fn a_whole_matrix_is_blamed_on_memory_however_it_fails() {
    for (name, source) in [
        (
            "heap.c",
            rabbit_with("if (n == 100000) { volatile long *m = malloc(8000L * n * n); m[1] = 1; }"),
        ),
        ("global.c", "volatile long m[100001][10000001]; int main() { m[1][1] = 1; }".into()),
        (
            "vector.cpp",
            "#include <vector>\n".to_owned()
                + &rabbit_with("if (n == 100000) sum += std::vector<long>(1000L * n * n)[k];"),
        ),
        ("stack.c", rabbit_with("volatile long m[n][n]; m[0][0] = 1;")),
    ] {
        let report =
            Workspace::new().with(name, source).run(&format!("whywa check rabbit {name}")).exits(1);
        assert!(
            report.contains("memory") && (report.contains("(MLE)") || report.contains("(RE)")),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs the sanitizers of gcc and clang"]
fn the_sanitizers_name_the_line() {
    for toolchain in ["gcc", "clang"] {
        let one_short =
            altered("rabbit", "jumps[300001]", "jumps[300000]").replace("%300000s", "%s");
        let scan = 1 + one_short.lines().position(|line| line.contains("scanf")).unwrap();
        let workspace = Workspace::new().with("short.c", one_short);
        let line = workspace.check(&format!("rabbit short.c --toolchain {toolchain}"));
        assert_eq!(
            json!([line["verdict"], line["warnings"][0]["line"]]),
            json!(["AC", scan]),
            "{line}"
        );
        assert_says(
            &workspace.run("whywa check rabbit short.c").passes(),
            &format!(
                "global-buffer-overflow (an access outside an array) short.c:{scan}: if (scanf"
            ),
        );
    }
    let one_short = Workspace::new()
        .with("short.c", altered("hanoi", "clear[26]", "clear[25]"))
        .run("whywa check hanoi short.c");
    assert_says(&one_short.out, "index 25 out of bounds");
    let failure =
        &check("rabbit", altered("rabbit", "n * n + 1", "(int)n * (int)n + 1LL"))["failure"];
    assert_says(failure["sanitizer"]["message"].as_str().unwrap(), "signed integer overflow");
}
