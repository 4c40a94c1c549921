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
    assert!(report.starts_with("Summary: no failure was found for 1 of 7"), "{report}");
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
    assert!(page.contains("&lt;b&gt;다은.c") && page.contains("<mark>moves = -moves;</mark>"));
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
