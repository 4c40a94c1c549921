//! A problem's page in place of its parts.

use serde_json::{Value, json};

use crate::support::*;

const BOUNDS: &str = "The first line contains two integers N and M (1 ≤ N ≤ 30, 1 ≤ M ≤ 30).";
const UNREAD: &str = "It is guaranteed that the keeper can count the lamps; ≤ 105 are dark.";
const SUM: &str = "Print the number of lamps.";
const ANY: &str = "If there are multiple answers, print any of them.";

fn page(input: &str, output: &str) -> String {
    format!(
        "Lamps\ntime limit per test\n3 seconds\nmemory limit per test\n128 megabytes\n\n\
         A lighthouse has N red lamps and M white ones.\n\nInput\n{input}\n\nOutput\n{output}\n\n\
         Sample Input 1\n2 7\n\nSample Output 1\n9\n\nSample Input 2\n4 6\n\nSample Output 2\n10\n"
    )
}

/// `mine.c` runs `code` before it prints the sum.
fn workspace(page: &str, code: &str) -> Workspace {
    let program =
        |code| format!("long long m; scanf(\"%lld\", &m);\n{code}\nprintf(\"%lld\\n\", n + m);");
    Workspace::new()
        .with("page.txt", page)
        .with_c("mine.c", &program(code))
        .with_c("right.c", &program(""))
}

const STRESS: &str = "mine.c right.c --statement page.txt --no-hint";

fn retry_command(report: &str) -> &str {
    report.lines().find(|line| line.contains("| whywa")).expect(report)
}

fn conditions(line: &Value) -> String {
    line["failure"]["conditions"].to_string()
}

#[test]
fn a_page_gives_the_format_the_samples_and_the_limits() {
    let workspace = workspace(&page(BOUNDS, SUM), "if (m == 30) n++;");
    let line = workspace.stress(STRESS);
    let failure = &line["failure"];
    assert_eq!(json!([failure["input"], failure["samples_pass"]]), json!(["1 30\n", true]));
    assert_eq!(json!([line["guessed"], line["unread"]]), json!([false, []]));
    assert_eq!(line["limits"], json!({ "seconds": 3.0, "megabytes": 128.0 }));
    assert_says(line["format"].as_str().unwrap(), "M <= 30");
    let line = workspace.stress("right.c right.c --statement - < page.txt");
    assert_eq!(line["caveats"], json!([]));
}

#[test]
fn other_options_override_a_page() {
    let workspace = workspace(&page(BOUNDS, SUM), "if (m == 30) n++;");
    let line = workspace.stress(&format!("{STRESS} --format 'N M; 1 <= N, M <= 6' --time-limit 1"));
    assert_eq!(json!([line["verdict"], line["limits"]["seconds"]]), json!(["AC", 1.0]));
    assert_says(&line["notes"].to_string(), "page.txt #1 is used as it is");
    let workspace = workspace.with_script("no30", "read n m; [ $m != 30 ]");
    assert_eq!(workspace.stress(&format!("{STRESS} --validator no30 --cases 50"))["verdict"], "AC");
}

#[test]
fn the_command_to_try_again_gives_the_same_verdict_also_after_a_pipe() {
    let output = "Your answer is accepted if its absolute or relative error does not exceed 10^-9.";
    let code = r#"if (n == 1) return printf("%lld.0000001\n", n + m) < 0;"#;
    let workspace = workspace(&page(BOUNDS, output), code);
    for (statement, words) in [
        ("page.txt", "--statement page.txt"),
        ("- < page.txt", "--tolerance 1e-9 --time-limit 3 --memory-limit 128"),
    ] {
        let command = format!("whywa stress mine.c right.c --no-hint --statement {statement}");
        let report = workspace.run(&command).exits(1);
        assert_says(retry_command(&report), words);
        assert_says(&workspace.run(retry_command(&report)).exits(1), "(WA)");
    }
    assert_eq!(workspace.stress(&format!("{STRESS} --tolerance 1e-3"))["verdict"], "AC");
}

#[test]
fn what_is_no_page_gets_a_clear_error() {
    let workspace = workspace(&page(BOUNDS, SUM), "")
        .with("large.txt", "lamp ".repeat(1 << 20))
        .with("story.txt", "Once there was a lighthouse.\n");
    let stress = |options: &str| workspace.run(&format!("whywa stress mine.c right.c {options}"));
    stress("--statement large.txt").refuses("large.txt: is larger than 4 MB");
    stress("--statement story.txt").refuses("Paste the problem's whole page");
    stress("--statement story.txt --lang ko").refuses("페이지 전체를 붙여 넣거나");
    stress("--statement - --input -").refuses("only one of");
    stress("--statement page.txt --save page.txt").refuses("will not be overwritten");
    stress("--statement - --save page.txt < page.txt").refuses("will not be overwritten");
    stress("--format page.txt").refuses("--statement");
    assert!(!stress("--format 'N; N is lucky'").err.contains("--statement"));
}

#[test]
fn a_page_with_no_format_still_runs_its_samples() {
    let page = "Input\nA signal.\nOutput\nIts worth.\nSample Input\na\u{1}b\nSample Output\n5\n";
    let workspace = Workspace::new().with("page.txt", page).with_script("five", "echo 5");
    let line = workspace.stress("five --statement page.txt");
    assert_eq!(line["compared"], 1);
    assert_says(&line["notes"].to_string(), "No input format could be read");
}

#[test]
fn an_interactive_page_gives_no_verdict() {
    let page =
        page(BOUNDS, SUM).replace("A lighthouse", "This is an interactive problem. A lighthouse");
    let outcome = workspace(&page, "").run(&format!("whywa stress {STRESS}"));
    outcome.refuses("the problem is interactive");
}

#[test]
fn where_any_answer_will_do_a_difference_needs_a_checker() {
    let page = page(BOUNDS, ANY);
    let differing = workspace(&page, "if (n == 3) n++;").with_script("checker", "exit 0");
    let outcome = differing.run(&format!("whywa stress {STRESS}"));
    assert_says(&outcome.err, "whywa prompt");
    outcome.refuses("no verdict without a --checker");
    assert_eq!(
        differing.stress(&format!("{STRESS} --checker checker --cases 50"))["verdict"],
        "AC"
    );
    let crashing = workspace(&page, "assert(m < 30); n++;");
    assert_eq!(crashing.stress(STRESS)["verdict"], "RE");
    // Both differ from the samples' answers.
    let agreeing = workspace(&page, "n++;");
    assert_eq!(agreeing.stress("mine.c mine.c --statement page.txt")["verdict"], "AC");
}

#[test]
fn an_unread_sentence_is_never_silent() {
    let page = page(&format!("{BOUNDS}\n{UNREAD}\u{1b}[2J"), SUM);
    let workspace = workspace(&page, "if (m == 30) n++;");
    let report = workspace.run(&format!("whywa stress {STRESS}")).exits(1);
    let (before, after) = report.split_once("the keeper can count").expect(&report);
    assert!(before.contains(" 30\n") && after.contains("expected") && !report.contains('\u{1b}'));
    assert_says(&workspace.stress(STRESS)["unread"].to_string(), "the keeper can count");
    let pass = workspace.run("whywa stress right.c right.c --statement page.txt").passes();
    assert_says(&pass, "the keeper can count");
    assert!(!pass.contains("too narrow"), "{pass}");

    let report = self::workspace(&page, "n++;").run(&format!("whywa stress {STRESS}")).exits(1);
    assert_says(&report, "It fails on a sample: 2 7");
    assert!(report.find("the keeper") > report.find("| whywa"), "{report}");
}

#[test]
fn a_guess_is_named_by_a_pass_and_by_a_failure_that_rests_on_it() {
    let page = page("The first line contains two integers N and M. (1 ≤ N ≤ 30)", SUM);
    let report = |code| workspace(&page, code).run(&format!("whywa stress {STRESS}"));
    assert_says(&report("").passes(), "but some bounds were guessed");
    assert_says(&report("if (m > 9) n++;").exits(1), "rests on a guess");
    let safe = report("if (m > 9 || (n == 5 && m > 5)) n++;").exits(1);
    assert!(safe.contains("    5 6\n") && !safe.contains("rests on a guess"), "{safe}");
}

#[test]
fn a_guess_from_samples_tries_what_they_happen_not_to_show() {
    let counting = |sign| {
        format!(
            r#"int a, b, count = 0; while (n-- && scanf("%d %d", &a, &b)) count += a {sign} b;
            printf("%d\n", count);"#
        )
    };
    let workspace = Workspace::new()
        .with_c("mine.c", &counting("<"))
        .with_c("right.c", &counting("<="))
        .with("1.in", "4\n12 17\n4 6\n1 9\n8 20\n");
    let report = workspace.run("whywa stress mine.c right.c --sample . --no-hint").exits(1);
    assert_says(&report, "1 1 1 ! This input rests on a guess");
    assert_says(&report, "it goes beyond what the samples show");
}

#[test]
fn every_report_says_which_powers_were_raised() {
    let workspace =
        workspace(&page(&BOUNDS.replace("N ≤ 30", "N ≤ 105"), SUM), "if (n > 999) n++;");
    for command in [
        format!("whywa stress {STRESS}"),
        "whywa stress right.c right.c --statement page.txt --cases 9".into(),
        "whywa infer --statement page.txt".into(),
    ] {
        assert_says(&workspace.run(&command).out, "105 is read as 10^5");
    }
}

#[test]
fn infer_prints_a_format_that_gen_takes() {
    let input = format!("The first line contains two integers N and M. (1 ≤ N ≤ 30)\n{UNREAD}");
    let workspace = workspace(&page(&input, SUM), "").with("3.in", "1 4000\n");
    for lang in ["en", "ko"] {
        let command = format!("whywa infer --statement page.txt 3.in --lang {lang} | tee f.txt");
        let format = workspace.run(&command).passes();
        let line = |words| format.lines().position(|line| line.contains(words)).expect(&format);
        let comments = Vec::from_iter(format.lines().map(|line| line.starts_with('#')));
        assert!(comments[line("can count the lamps;")] && comments[line("M <=") - 1], "{format}");
        workspace
            .run("whywa gen f.txt | whywa validate f.txt && whywa validate f.txt 3.in")
            .passes();
    }
}

#[test]
fn a_prompt_holds_the_page_and_asks_for_what_is_missing() {
    let prompt = |input: &str, output, lang| {
        let command = format!("whywa prompt --statement page.txt --lang {lang}");
        Workspace::new().with("page.txt", page(input, output)).run(&command).passes()
    };
    let plain = prompt(BOUNDS, SUM, "en");
    for words in ["Python", "A lighthouse has", BOUNDS, "``` 4 6 ```", "``` 10 ```"] {
        assert_says(&plain, words);
    }
    assert!(!plain.contains("checker"));
    let full = prompt(&format!("{BOUNDS}\n{UNREAD}"), ANY, "ko");
    assert_eq!(full.matches("the keeper can count").count(), 2);
    assert_says(&full, "checker.py도 작성해 주세요");
}

#[test]
fn a_statement_makes_a_folder_a_problem() {
    let page = page(&format!("{BOUNDS}\n{UNREAD}"), SUM);
    let workspace = workspace("", "if (m == 30) n++;").with("all/lamps/statement.txt", page);
    let sheet = workspace.run("whywa show lamps --problems all").passes();
    for words in ["Time limit 3 s", "A lighthouse has", "Sample output 2 10", "M <= 30"] {
        assert_says(&sheet, words);
    }
    workspace.run("whywa gen all/lamps | whywa validate all/lamps").passes();
    workspace.run("echo 1 31 | whywa validate all/lamps").exits(1);
    workspace.run("cp right.c all/lamps/reference.c").passes();
    let workspace = workspace.with("all/lamps/metadata.yaml", "memoryLimitMb: 64");
    let line = workspace.check("all/lamps mine.c --no-hint");
    assert_eq!(line["limits"], json!({ "seconds": 3.0, "megabytes": 64.0 }));
    workspace
        .run("whywa check all/lamps mine.c right.c --no-hint --csv a.csv --html a.html")
        .exits(1);
    assert_says(&workspace.read("a.html"), "the keeper can count");
    let rows = workspace.read("a.csv");
    assert!(rows.split("\r\n").skip(1).take(2).all(|row| row.contains("the keeper")), "{rows}");
}

#[test]
fn a_condition_takes_its_names_from_the_reference_where_they_fit() {
    let workspace = workspace("", "if (m % 4 == 0) n++;")
        .with_script("gen", "echo $(($1 % 29 + 1)) $(($1 % 31 + 1))")
        .with_script("longer", "echo $(($1 % 29 + 1)) $(($1 % 31 + 1)) 1")
        .with("1.in", "2 7\n")
        .with("2.in", "9 3\n");
    let found = |options| conditions(&workspace.stress(&format!("mine.c right.c {options}")));
    assert_says(&found("--generator gen"), "when m is a multiple of 4");
    assert_says(&found("--generator longer"), "when value 2 on line 1 is");
    assert_says(&found("--sample ."), "when m is");
}

#[test]
#[ignore = "needs g++"]
fn beside_a_validator_a_statement_only_gives_the_names() {
    let validator = r#"#include "testlib.h"
        int main(int argc, char** argv) { registerValidation(argc, argv);
        int x = inf.readInt(1, 99); inf.readSpace(); inf.readInt(1, 99, "white");
        inf.readEoln(); inf.readEof(); }"#;
    let workspace = workspace("", "if (m % 4 == 0) n++;").with("p/validator.cpp", validator);
    workspace.run("cp right.c p/reference.c").passes();
    assert_says(&conditions(&workspace.check("p mine.c")), "when white is a multiple of 4");
    let input = format!("The first line contains two integers N and M.\n{UNREAD}");
    let workspace = workspace.with("p/statement.md", page(&input, SUM));
    let line = workspace.check("p mine.c");
    assert_says(&conditions(&line), "when M is a multiple of 4");
    assert_eq!(json!([line["unread"], line["format"]]), json!([[], null]));
}
