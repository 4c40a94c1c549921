//! `stress`: generators, comparison, and the report.

use serde_json::json;

use crate::support::*;

const MINE: &str = "examples/max-sum/mine.c";
const SLOW: &str = "examples/max-sum/slow.c";

fn workspace() -> Workspace {
    Workspace::new().link("examples")
}

/// A report on one input, for programs that print fixed texts.
fn compare(output: &str, answer: &str, options: &str) -> Outcome {
    let workspace =
        Workspace::new().with("output", output).with("answer", answer).with("input", "1\n");
    let [mine, right] =
        ["output", "answer"].map(|name| format!("cat '{}'", workspace.path(name).display()));
    workspace
        .with_script("mine", &mine)
        .with_script("right", &right)
        .run(&format!("whywa stress mine right --input input {options}"))
}

#[test]
fn any_generator_is_run_on_many_seeds_and_the_smallest_failure_is_kept() {
    let workspace = workspace()
        .with_script("gen", "n=$((9 - $1 % 9)); echo $n; yes -- -$(($1 % 5 + 1)) | head -n $n");
    let line = workspace
        .stress(&format!("{MINE} {SLOW} --generator gen --sample examples/max-sum --no-hint"));
    let failure =
        ["input", "expected", "actual", "minimal", "samples_pass"].map(|key| &line["failure"][key]);
    assert_eq!(json!(failure), json!(["1\n-1\n", "-1", "0", false, true]));
    assert_eq!(json!([line["problem"], line["skipped"], line["guessed"]]), json!([null, 0, false]));
    assert_eq!(line["limits"], json!({ "seconds": 2.0, "megabytes": 256.0 }));
}

#[test]
fn a_generator_that_ignores_its_seed_is_pointed_out() {
    let workspace = Workspace::new().with_script("gen", "echo 1").with_script("one", "echo 1");
    assert_says(
        &workspace.run("whywa stress one one --generator gen --cases 210").passes(),
        "Only 1 of the inputs",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_generator_shrinks_however_it_draws() {
    for generator in [
        "import random\nn = random.randint(3, 50) - 2\nprint(n)\nfor _ in range(n): print(random.randint(-10**9, 9), end=' ')",
        "from random import *\nimport sys\nseed(int(sys.argv[1]))\nn = randrange(1, 99)\nprint(n)\nprint(*choices(range(-999, 9), k=n))",
        "import random\nr = random.Random(42)\ndef pick(a, b): return r.randint(a, b)\nn = pick(1, 30)\na = [pick(-500, 5) for _ in range(n)]\nr.shuffle(a)\nprint(n)\nprint(*a)",
        "import random\nn = random.choice(range(1, 9))\nprint(n)\nprint(*[-x for x in random.sample(range(1, 10**6), n)])",
        "import random\nn = 1 + int(random.random() * 9)\nprint(n)\nprint(*[-1 - int(random.uniform(0, 99)) for _ in range(n)])",
    ] {
        let workspace = workspace().with("gen.py", generator);
        let stress = || workspace.stress(&format!("{MINE} {SLOW} --generator gen.py --no-hint"));
        let line = stress();
        assert_eq!(line["failure"]["input"].as_str().unwrap().trim_end(), "1\n-1", "{generator}");
        assert_eq!(line, stress());
    }
}

#[test]
#[ignore = "needs Python"]
fn whole_test_cases_are_deleted_while_their_count_drops() {
    let solution = |last: &str| {
        format!(
            "for _ in range(int(input())):\n    input()\n    a = input().split()\n    print({last})"
        )
    };
    let generator = "import random\nt = random.randint(1, 9)\nprint(t)\nfor _ in range(t):\n    n = random.randint(1, 9)\n    print(n)\n    print(*(random.randint(1, 500) for _ in range(n)))";
    let workspace = Workspace::new()
        .with("mine.py", solution("max(a)"))
        .with("slow.py", solution("max(map(int, a))"))
        .with("gen.py", generator);
    let line = workspace.stress("mine.py slow.py --generator gen.py --no-hint");
    assert_eq!(line["failure"]["input"], "1\n2\n2 10\n");
}

#[test]
fn decimals_have_a_tolerance_and_case_counts_unless_it_is_ignored() {
    for (output, answer, options, status) in [
        ("0.3333333", "0.33333333333", "", 0),
        ("0.333", "0.33333333333", "", 1),
        ("0.333", "0.33333333333", "--tolerance 1e-3", 0),
        ("1000000001", "1000000000", "--tolerance 0.1", 1),
        ("YES", "yes", "", 1),
        ("YES", "yes", "--ignore-case", 0),
    ] {
        compare(output, answer, options).exits(status);
    }
}

#[test]
fn the_first_difference_is_shown_with_its_neighbours() {
    let row = |middle| format!("{}{middle}{}", "100000 ".repeat(999), " 7".repeat(999));
    let [output, answer] = [42, 43].map(|middle| format!("1\n2\n{}\n4\n5\n", row(middle)));
    for lang in ["en", "ko"] {
        assert_snapshot(
            &format!("difference.{lang}"),
            &compare(&output, &answer, &format!("--no-hint --lang {lang}")).exits(1),
        );
    }
    assert_says(
        &compare("1 2", "1 2\n3", "").exits(1),
        "line 2, token 1: expected 3, got nothing more",
    );
    assert_says(&compare("1 2", "1", "").exits(1), "line 1, token 2: expected nothing more, got 2");
    let line = compare(&output, &answer, "--json").exits(1);
    assert!(line.contains(r#"{"line":3,"token":1000,"expected":"43","actual":"42"}"#), "{line}");
}

#[test]
fn the_suggested_command_gives_any_input_back_byte_for_byte() {
    let input = "-1 100% \\n 'a' \"$(touch owned)\" `b`\n\x1b[2J\t한\u{202e}!\n";
    let workspace = Workspace::new()
        .with("input", input)
        .with_script("my 'prog", "echo 0")
        .with_script("-right", "echo 1");
    let report =
        workspace.run("whywa stress \"my 'prog\" ./-right --input input --tolerance 0.5").exits(1);
    assert!(!report.contains(['\x1b', '\u{202e}']), "{report}");
    let command = report.lines().last().unwrap();
    workspace.run(&format!("{command} --save again")).exits(1);
    assert_eq!(workspace.read("again"), input);
    assert!(command.contains("--tolerance") && !workspace.path("owned").exists());
}

#[test]
fn without_a_reference_only_crashes_and_samples_fail() {
    let workspace =
        Workspace::new().with_script("gen", "echo $1").with("1.in", "0").with("1.ans", "1");
    let workspace = workspace
        .with_script("one", "echo 1")
        .with_script("two", "echo 2")
        .with_script("crash", "read n; [ $n != 7 ]");
    assert_says(
        &workspace.run("whywa stress one --generator gen --sample 1.in --cases 9").passes(),
        "There is no reference",
    );
    assert_eq!(workspace.stress("two --generator gen --sample 1.in")["failure"]["expected"], "1");
    let line = workspace.stress("crash --generator gen --no-hint");
    assert_eq!(
        json!([line["verdict"], line["failure"]["input"], line["failure"]["expected"]]),
        json!(["RE", "7\n", null])
    );
}

#[test]
fn samples_are_found_beside_the_solution() {
    let cph = r#"{"name": "A", "tests": [{"id": 1, "input": "1 2\n", "output": "3"}, {"id": 2, "input": "", "output": ""}]}"#;
    for files in [
        &[("a/test/sample-1.in", "\u{feff}1 2\r\n"), ("a/test/sample-1.out", "3\r\n")][..],
        &[("a/.cph/.mine_0123abcd.prob", cph)],
    ] {
        let workspace = files
            .iter()
            .fold(Workspace::new(), |workspace, (name, text)| workspace.with(name, text));
        let failure =
            &workspace.with_script("a/mine", "echo 4").stress("a/mine --no-hint")["failure"];
        assert_eq!(json!([failure["input"], failure["expected"]]), json!(["1 2\n", "3"]));
    }
    Workspace::new()
        .with_script("mine", "")
        .run("whywa stress mine")
        .refuses("nothing to make inputs from");
}
