//! Formats: `stress --format`, guesses from samples, and `gen`, `validate` and `infer`.

use crate::support::*;

const ARRAY: &str = "N; A_1 ... A_N; 1 <= N <= 2*10^5; |A_i| <= 10^9";
const TREE: &str = "N; N-1 times: u v; 2 <= N <= 2*10^5; 1 <= u, v <= N; (u, v) is a tree";
const GRAPH: &str =
    "N M; M times: u v; 2 <= N <= 10^5; 1 <= M <= 10^5; 1 <= u < v <= N; (u, v) is a simple graph";

/// Prints the largest of a row, starting from `start`.
fn largest(start: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n, a, best = {start}; scanf(\"%d\", &n);
         while (n-- && scanf(\"%d\", &a) == 1) if (a > best) best = a; printf(\"%d\\n\", best); }}"
    )
}

fn workspace() -> Workspace {
    Workspace::new().with("wrong.c", largest("0")).with("right.c", largest("-1000000000"))
}

#[test]
fn every_recipe_takes_its_input_and_what_it_makes() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/format.md")).unwrap();
    let blocks = |kind: &str| {
        Vec::from_iter(
            page.split(&format!("```{kind}\n"))
                .skip(1)
                .map(|rest| rest.split("```").next().unwrap()),
        )
    };
    assert!(blocks("format").len() >= 7 && blocks("format").len() == blocks("input").len());
    for (format, input) in blocks("format").into_iter().zip(blocks("input")) {
        let workspace = Workspace::new().with("f.txt", format).with("1.in", input);
        workspace.run("whywa validate f.txt 1.in && whywa infer 1.in > guess.txt && whywa validate guess.txt 1.in").passes();
        workspace.run("for kind in small edges random limits; do whywa gen f.txt --family $kind > made && whywa validate f.txt made || exit; done").passes();
    }
}

#[test]
fn a_format_in_a_line_finds_the_smallest_input() {
    let line = workspace().stress(&format!("wrong.c right.c --no-hint --format '{ARRAY}'"));
    assert_eq!(
        (&line["failure"]["input"], &line["failure"]["minimal"]),
        (&"1\n-1\n".into(), &true.into())
    );
    assert_eq!(line["guessed"], false);
}

#[test]
fn samples_alone_give_a_guess_that_the_report_shows() {
    let workspace =
        workspace().with("test/sample-1.in", "3\r\n5 -7 20 \r\n").with("test/sample-1.out", "20\n");
    let line = workspace.stress("wrong.c right.c --no-hint");
    assert_eq!((&line["failure"]["input"], &line["guessed"]), (&"1\n-1\n".into(), &true.into()));
    let report = workspace.run("whywa stress wrong.c right.c --no-hint").exits(1);
    assert_says(&report, "may break a constraint");
    assert_says(&report, "a_1 ... a_n");
}

#[test]
fn a_generator_is_checked_by_the_format() {
    let workspace = workspace().with_script("gen", "echo 2; echo 5");
    let command = format!("whywa stress right.c right.c --generator gen --format '{ARRAY}'");
    workspace.run(&command).refuses("the generator gen: the input does not fit the format");
}

#[test]
fn the_report_shows_how_a_copy_was_understood() {
    let copy =
        "1≤N≤105\n∣A \ni\n\u{200b}\n ∣≤10 \n9\n \nN\nA \n1\n\u{200b}\n  \n… \nA \nN\n\u{200b}\n ";
    let report = workspace()
        .with("copy.txt", copy)
        .run("whywa stress wrong.c right.c --no-hint --format copy.txt")
        .exits(1);
    assert_says(&report, "A_1 ... A_N 1 <= N <= 105 |A_i| <= 10^9");
    assert_says(&report, "was 10^5 meant?");
}

#[test]
fn a_faulty_format_or_sample_gives_no_verdict() {
    let workspace =
        workspace().with("1.in", "2\n1 2 3\n").with("f.txt", "N\n1 <= N <= 9\nN is lucky\n");
    let stress = |options: &str| workspace.run(&format!("whywa stress wrong.c right.c {options}"));
    stress("--format f.txt").refuses("line 3: this line is not understood");
    stress("--format f.txt --lang ko").refuses("3번째 줄");
    stress("--format 'N A'").refuses("part its lines with ;");
    stress("--format 'a b; 1 <= a, b <= 9; a*b = 11'").refuses("the format");
    stress(&format!("--format '{ARRAY}' --sample 1.in")).refuses("line 2, column 4");
    workspace.run("whywa gen f.txt").refuses("N is lucky");
    workspace.run(": > empty.in; whywa infer empty.in").refuses("no layout");
}

#[test]
fn a_seed_gives_one_input_and_validate_stays_exact() {
    let workspace = Workspace::new().with("p/format.txt", ARRAY);
    let made = |seed| workspace.run(&format!("whywa gen p --seed {seed}")).passes();
    assert!(made(4) == made(4) && made(4) != made(5));
    assert_says(&workspace.run("printf '1\\n5' | whywa validate p").exits(1), "line 2, column 2");
    assert_eq!(workspace.run("whywa gen p --list").passes(), "small\nedges\nrandom\nlimits\n");
}

/// The wrong solution fails wherever a vertex has three edges.
#[test]
fn a_large_tree_or_graph_shrinks_to_the_edges_that_matter() {
    let counting = |skipped: u32, times: u32| {
        format!(
            "#include <stdio.h>\nint seen[200001];\nint main(void) {{ int v, at = 0, found = 0;
             while (scanf(\"%d\", &v) == 1) found |= at++ >= {skipped} && ++seen[v] == {times}; printf(\"%d\\n\", found); }}"
        )
    };
    for (format, skipped, values) in [(TREE, 1, 7), (GRAPH, 2, 8)] {
        let workspace = Workspace::new()
            .with("f.txt", format.replace("10^5", "10^4"))
            .with("wrong.c", counting(skipped, 3))
            .with("right.c", counting(0, 0));
        workspace.run("whywa gen f.txt --family limits > large.in").passes();
        let line =
            workspace.stress("wrong.c right.c --no-hint --format f.txt --input large.in --shrink");
        assert_eq!(
            line["failure"]["input"].as_str().unwrap().split_whitespace().count(),
            values,
            "{line}"
        );
    }
}
