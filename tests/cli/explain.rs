//! `explain`, as text and as JSON.

use serde_json::{Value, json};

use crate::support::*;

fn explain(problem: &str, input: &str, options: &str) -> String {
    Workspace::new()
        .with("input", input)
        .run(&format!("whywa explain {problem} input {options}"))
        .passes()
}

/// The numbers in the column of totals.
fn pass_totals(text: &str) -> Vec<u32> {
    let rows = text.lines().skip_while(|line| !line.contains("-----")).skip(1);
    rows.map_while(|row| row.split_whitespace().nth(4)?.parse().ok()).collect()
}

#[test]
fn the_samples_show_their_published_totals() {
    assert_eq!(pass_totals(&explain("hanoi", "2 R1 B3", "")), [1, 4, 5, 8, 9]);
    let text = explain("hanoi", "3 G1 B2 R3", "");
    let totals: Vec<&str> =
        text.lines().filter_map(|line| Some(line.split_once("Running total: ")?.1)).collect();
    assert_eq!(totals, ["7.", "10.", "11."]);
}

#[test]
fn an_exception_is_called_out_only_where_it_applies() {
    for (tower, single_disk, top_layer) in [
        ("2 R1 B3", false, false),
        ("1 B2", false, true),
        ("2 G1 B1", true, false),
        ("2 R2 B1", true, true),
    ] {
        let text = explain("hanoi", tower, "");
        assert_eq!(
            (text.contains("Exception: by its colour"), text.contains("Exception: the top")),
            (single_disk, top_layer)
        );
    }
}

#[test]
fn snapshots_in_both_languages() {
    for lang in ["en", "ko"] {
        for (name, problem, input) in [
            ("hanoi-sample", "hanoi", "2 R1 B3"),
            ("hanoi-exceptions", "hanoi", "3 R2 R1 G2"),
            ("rabbit-sample", "rabbit", "3 8 DDRRUULL"),
            ("rabbit-long", "rabbit", &format!("2344 2400 {}{}", "D".repeat(2343), "R".repeat(57))),
        ] {
            assert_snapshot(
                &format!("{name}.{lang}"),
                &explain(problem, input, &format!("--lang {lang}")),
            );
        }
    }
}

#[test]
fn json_has_the_documented_shape() {
    let parse = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    let step = |layer, passes, total| json!({ "layer": layer, "passes": passes, "total": total });
    assert_eq!(
        parse(explain("23240", "2 R1 B3", "--json --lang ko")),
        json!({ "problem": "hanoi", "answer": "9", "steps": [step(2, 2, "8"), step(1, 1, "9")] })
    );
    let visit =
        |row, value, total| json!({ "row": row, "column": 1, "value": value, "total": total });
    assert_eq!(
        parse(explain("rabbit", "2 1 D", "--json")),
        json!({ "problem": "rabbit", "answer": "4", "steps": [visit(1, "1", "1"), visit(2, "3", "4")] })
    );
}

#[test]
fn a_long_walk_is_summed_up_but_json_holds_it_all() {
    let input = format!("100000 70000 {}", "D".repeat(70_000));
    let text = explain("rabbit", &input, "");
    assert!(text.lines().count() < 60);
    assert_says(&text, "of the 70,001 visits are left out");
    assert_says(&text, "At jump 2343, the sum passes 32 bits");
    // 65535 × 65536 / 2 + 65536 is the first value down the column that is past 2^31 − 1.
    assert_says(&text, "At jump 65535, a single cell's value passes");
    assert_eq!(explain("rabbit", &input, "--json").matches("\"row\"").count(), 70_001);
    assert_says(&explain("rabbit", "1 0", ""), "Answer: 1");
}

/// Each of these was once read in a way that was not meant.
#[test]
fn the_korean_has_no_ambiguous_wording() {
    let tower = "echo 3 R2 R1 G2 | whywa explain hanoi --lang ko";
    let walk = "echo 3 2 DR | whywa explain rabbit --lang ko";
    let statement = "whywa show rabbit --lang ko";
    let all = format!("{tower}; {tower} --html -; {walk}; {walk} --html -; {statement}");
    let text = run(&all).passes();
    for clear in [
        "칸에 적힌 수",
        "1번 층",
        "+ 이 층 옮기기",
        "정답: 13회",
        "대괄호로 표시한 칸",
        "옮기려고 치우기",
    ] {
        assert_says(&text, clear);
    }
    for unclear in ["칸의 수", "1층", "2층", "3층", "정답: 이동", "친 칸", "비켜"] {
        assert!(!text.contains(unclear), "{unclear}");
    }
}
