//! A class at a glance: the table, the groups, the spreadsheet and the page.

use crate::support::*;

/// Two with one known mistake, two alike for no known reason, one on its own, and two that are fine.
fn class() -> Workspace {
    let with = |code: &str| altered("hanoi", "printf(", &format!("{code} printf("));
    let no_saving = altered("hanoi", "(i == 0 && passes == 2)", "0");
    Workspace::new()
        .with("반/=가영.c", &no_saving)
        .with("반/나래.c", format!("// </script><img src=x>\n{no_saving}"))
        .with("반/<b>다은.c", with("\nif (m == 3)\nmoves = -moves;\n"))
        .with("반/라온.c", with("moves *= m == 3 ? -1 : 1;"))
        .with("반/마루.c", with("moves += m == 3;"))
        .with("반/broken.c", "int main() { return oops; }")
        .with("반/right.c", with(""))
        .with("반/notes.txt", "")
}

#[test]
fn the_table_comes_first_and_solutions_that_fail_alike_are_grouped() {
    let workspace = class();
    let report = workspace
        .run("cd 반; whywa check hanoi . --cases 150 --csv ../class.csv --html ../class.html")
        .exits(1);
    let rows = Vec::from_iter(report.lines().skip(4).take(7).map(|row| {
        Vec::from_iter(row.split_whitespace().take_while(|cell| !["AC", "WA", "CE"].contains(cell)))
            .join(" ")
    }));
    assert!(report.starts_with("Summary: of 7, 6 failed, no failure was found for 1"), "{report}");
    let sorted = [
        "1 ./=가영.c",
        "1 ./나래.c",
        "2 ./<b>다은.c",
        "2 ./라온.c",
        "3 ./마루.c",
        "./broken.c",
        "./right.c",
    ];
    assert_eq!(rows, sorted, "{report}");
    assert_eq!(report.matches("expected").count(), 3, "{report}");
    assert_says(&report, "Group 1: Wrong answer (WA) These fail alike");

    let csv = workspace.read("class.csv");
    assert!(
        csv.starts_with("\u{feff}program,verdict,group,") && csv.matches("\r\n").count() == 8,
        "{csv}"
    );
    assert!(
        csv.contains("./나래.c,WA,1,")
            && csv.contains("top-layer-saving,,\"1\nB 2\",3,4,,\"No smaller"),
        "{csv}"
    );
    assert!(csv.contains(",7,'-7,,") && csv.contains("return oops"), "{csv}");

    let page = workspace.read("class.html");
    assert!(!page.contains("<img") && !page.contains("<b>") && !page.contains("<script"));
    assert!(
        page.contains("&lt;b&gt;다은.c")
            && page.contains(r#"<li class="marked">moves = -moves;</li>"#)
    );
}

#[test]
fn a_name_is_no_formula_and_no_sheet_replaces_a_source() {
    let workspace = Workspace::new().with("=1+1.c", "").with("@a.c", "");
    workspace.run("whywa check hanoi =1+1.c @a.c --csv class.csv").exits(1);
    assert!(
        workspace.read("class.csv").contains("\r\n'=1+1.c,CE")
            && workspace.read("class.csv").contains("\r\n'@a.c,CE")
    );
    workspace.run("whywa check hanoi . --html @a.c").refuses("is one of the inputs");
    workspace.run("whywa check hanoi . --html out --csv ./out").refuses("two outputs");
}

#[test]
#[ignore = "needs gcc's sanitizers"]
fn a_warning_stands_out_from_a_clean_pass() {
    let workspace = Workspace::new()
        .with("clean.c", rabbit_with(""))
        .with("risky.c", rabbit_with("volatile int wraps = (int)n * (int)n;"));
    let report = workspace.run("whywa check rabbit clean.c risky.c --cases 60").passes();
    assert_says(&report, "risky.c AC ! 60 its behaviour is undefined clean.c AC 60");
}

/// A problem whose answer is its input.
fn echo() -> Workspace {
    Workspace::new().with("p/format.txt", "N; 1 <= N <= 9").with_c("p/reference.c", ECHO)
}

#[test]
fn a_member_fails_on_its_groups_input_in_the_same_way() {
    let workspace = echo()
        .with_c("class/a.c", &format!("if (n == 2) abort(); {ECHO}"))
        .with_c("class/b.c", &format!("if (n == 2) return 3; {ECHO}"))
        .with_c("class/c.c", &format!("\n\nif (n == 2) abort(); {ECHO}"))
        .with_c("class/d.c", &format!("while (*(volatile long long *)&n == 3); {ECHO}"))
        .with_c("class/e.c", &format!("while (*(volatile long long *)&n == 4); {ECHO}"));
    workspace.run("whywa check p class --no-hint --time-limit 0.2 --csv class.csv").exits(1);
    let csv = workspace.read("class.csv");
    for row in ["a.c,RE,1,", "c.c,RE,1,", "b.c,RE,2,", "d.c,TLE,3,", "e.c,TLE,4,"] {
        assert!(csv.contains(row), "no {row} in {csv}");
    }
}

#[test]
fn two_overflows_are_one_group_only_if_one_input_shows_both() {
    let product = |kind| format!(r#"{kind} big = n * 900000000; printf("%lld\n", 1LL * big);"#);
    let workspace = echo()
        .with_c("p/reference.c", &product("long long"))
        .with_c("class/a.c", &product("int"))
        .with_c("class/b.c", &product("unsigned"));
    workspace.run("whywa check p class --csv class.csv --lang ko").exits(1);
    let csv = workspace.read("class.csv");
    assert!(csv.contains("a.c,WA,1,") && csv.contains("b.c,WA,2,"), "{csv}");
    assert_eq!(csv.matches(",32비트 오버플로,").count(), 2, "{csv}");
}

#[test]
fn sources_in_subfolders_are_judged_or_named() {
    let workspace = echo().with_c("class/가영/main.c", ECHO).with_c("class/나래/src/main.c", "");
    let report = workspace.run("whywa check p class --no-hint --lang ko").exits(1);
    assert_says(&report, "풀이 2개 중 1개 실패, 1개 반례 없음");
    let outcome = workspace.with_c("class/own.c", ECHO).run("whywa check p class");
    assert_says(&outcome.err, "The sources in class/나래/src were left out");
}
