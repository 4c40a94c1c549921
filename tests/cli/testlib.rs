//! Validators, generators and checkers on our own testlib header.

use std::collections::{BTreeSet, HashSet};

use crate::support::*;

/// Prints the position of a largest number; `TEST` says when a later one takes over.
const LARGEST: &str = r#"#include <stdio.h>
int main(void) {
    int n, best = 0, at = 1, next;
    scanf("%d", &n);
    for (int i = 1; i <= n && scanf("%d", &next); i++) if (TEST) best = next, at = i;
    printf("%d\n", at);
}"#;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/tests/cli/fixtures/testlib/{name}.cpp")).unwrap()
}

fn workspace() -> Workspace {
    let solutions = [
        ("first.c", "i == 1 || next > best"),
        ("last.c", "i == 1 || next >= best"),
        ("from_zero.c", "next > best"),
        ("two_only.c", "i == 1 || (i == 2 && next > best)"),
    ];
    let workspace = (["numbers", "generator", "checker"].iter())
        .fold(Workspace::new(), |workspace, name| {
            workspace.with(&format!("{name}.cpp"), fixture(name))
        });
    solutions.iter().fold(workspace, |workspace, (name, test)| {
        workspace.with(name, LARGEST.replace("TEST", test))
    })
}

/// Some small inputs, and then one at the limits for each of the first seeds.
fn made_by(validator: &str, limits: u64) -> Vec<String> {
    let workspace = Workspace::new().with("p/validator.cpp", fixture(validator));
    let small = (0..6).map(|seed| (if seed < 3 { "small" } else { "random" }, seed));
    let wanted = small.chain((0..limits).map(|seed| ("limits", seed)));
    let make =
        |(family, seed)| workspace.run(&format!("whywa gen p --family {family} --seed {seed}"));
    wanted.map(|wanted| make(wanted).passes()).collect()
}

fn rows(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
}

#[test]
#[ignore = "needs g++"]
fn backwards_it_makes_permutations_sorted_rows_and_ranges() {
    let inputs = made_by("rows", 1);
    for input in &inputs {
        let [n, order, rising, range] = &rows(input)[..] else { panic!("{input}") };
        assert!(BTreeSet::from_iter(order.iter().copied()).into_iter().eq(1..=n[0]), "{input}");
        assert!(rising.len() == order.len() && rising.is_sorted_by(|one, next| one < next));
        assert!(1 <= range[0] && range[0] <= range[1] && range[1] <= n[0]);
    }
    assert!(inputs.last().unwrap().starts_with("5000\n"));
    assert!(HashSet::<&String>::from_iter(&inputs).len() > 5);
}

#[test]
#[ignore = "needs g++"]
fn backwards_it_makes_trees_within_a_bound_on_their_sum() {
    let (mut most_vertices, mut most_cases) = (0, 0);
    for input in made_by("trees", 2) {
        let mut rows = rows(&input).into_iter();
        let (cases, mut total) = (rows.next().unwrap()[0], 0);
        for _ in 0..cases {
            let n = rows.next().unwrap()[0];
            let mut above: Vec<usize> = (0..=n as usize).collect();
            for edge in rows.by_ref().take(n as usize - 1) {
                let root = |at: i64| {
                    let path = std::iter::successors(Some(at as usize), |&at| Some(above[at]));
                    path.into_iter().find(|&at| above[at] == at).unwrap()
                };
                let (one, other) = (root(edge[0]), root(edge[1]));
                assert_ne!(one, other, "{input}");
                above[other] = one;
            }
            (total, most_vertices) = (total + n, most_vertices.max(n));
        }
        assert!(total <= 3000 && rows.next().is_none());
        most_cases = most_cases.max(cases);
    }
    assert!(most_vertices == 3000 && most_cases >= 200, "{most_vertices} {most_cases}");
}

#[test]
#[ignore = "needs g++"]
fn backwards_it_learns_text_that_is_checked_by_hand() {
    let mazes = made_by("maze", 1);
    for maze in &mazes {
        let (size, grid) = maze.split_once('\n').unwrap();
        let size = &rows(size)[0];
        assert_eq!(
            Vec::from_iter(grid.lines().map(str::len)),
            [size[1] as usize].repeat(size[0] as usize)
        );
        assert!(["SG", "GS"].contains(&grid.replace(['.', '#', '\n'], "").as_str()), "{maze}");
    }
    assert!(mazes.last().unwrap().starts_with("80 90\n"));

    let commands = made_by("commands", 1).concat();
    let verbs = BTreeSet::from_iter(commands.lines().map(|line| line.split(' ').next().unwrap()));
    assert_eq!(verbs, ["buy", "sell"].into());
    assert!(commands.lines().count() > 200);
}

#[test]
#[ignore = "needs g++"]
fn forwards_it_is_exact() {
    let workspace = Workspace::new()
        .with("numbers/validator.cpp", fixture("numbers"))
        .with("commands/validator.cpp", fixture("commands"));
    for (problem, input, objection) in [
        ("numbers", r"2\n0 -7\n", None),
        ("numbers", r"2\n0 -7", Some("line 2: expected the end of the line")),
        ("numbers", r"2\r\n0 -7\r\n", Some("line 1: expected the end of the line")),
        ("numbers", r"2\n0  7\n", Some("expected an integer, found a blank")),
        ("numbers", r"1\n7\n\n", Some("expected the end of the file")),
        ("numbers", r"1\n07\n", Some(r#"found "07""#)),
        ("numbers", r"1\n-0\n", Some(r#"found "-0""#)),
        ("numbers", r"1\n+1\n", Some(r#"found "+1""#)),
        ("numbers", r"1\n18446744073709551617\n", Some("expected an integer")),
        ("numbers", r"1001\n", Some("N = 1001 is not between 1 and 1000")),
        ("numbers", r"\357\273\2771\n1\n", Some("expected an integer")),
        ("commands", r"buy AB-x -9.5\nsell CC-007 99.99\n", None),
        ("commands", r"buy AB-x1 1.0\n", Some(r#"code "AB-x1" does not match"#)),
        ("commands", r"buy AB-x 1\n", Some("1 to 2 decimals")),
        ("commands", r"buy AB-x -0.0\n", Some("1 to 2 decimals")),
        ("commands", r"buy AB-x 01.5\n", Some("1 to 2 decimals")),
        ("commands", r"rent AB-x 1.5\n", Some("unknown verb rent")),
    ] {
        let outcome = workspace.run(&format!("printf '{input}' | whywa validate {problem}"));
        assert_says(&outcome.exits(objection.is_some().into()), objection.unwrap_or("Valid"));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_validator_alone_finds_and_shrinks_a_failure() {
    let workspace = workspace().with("long.in", "6\n-5 -3  -900 -3 -8 -77");
    let stress =
        |more| workspace.stress(&format!("from_zero.c first.c --validator numbers.cpp {more}"));
    assert_eq!(stress("")["failure"]["input"], "2\n-1 0\n");
    assert_eq!(stress("--input long.in --shrink")["failure"]["input"], "2\n-1 0\n");
    assert_eq!(stress("--jobs 1 --seed 5"), stress("--jobs 3 --seed 5"));
}

#[test]
#[ignore = "needs g++"]
fn a_validator_that_gives_no_input_gives_no_verdict() {
    let picky = fixture("numbers").replace("inf.readEof", "ensure(n < 0); inf.readEof");
    let workspace = workspace().with("picky.cpp", picky);
    workspace
        .run("whywa stress last.c first.c --validator picky.cpp")
        .refuses("none could be made");
}

#[test]
#[ignore = "needs g++"]
fn a_generator_shrinks_within_its_own_bounds_and_further_through_a_validator() {
    let workspace = workspace();
    let smallest = |more| {
        workspace.stress(&format!("two_only.c first.c --generator generator.cpp {more}"))["failure"]
            ["input"]
            .clone()
    };
    assert_eq!(smallest(""), "3\n7 0 8\n");
    assert_eq!(smallest("--validator numbers.cpp"), "3\n0 0 1\n");
}

#[test]
#[ignore = "needs g++"]
fn a_checker_accepts_any_right_answer_and_says_what_is_wrong() {
    let workspace =
        workspace().with_script("chatty", "echo 1 more").with_script("beyond", "echo 9999");
    let stress = |programs| {
        let parts = "--validator numbers.cpp --checker checker.cpp --cases 60 --no-hint";
        workspace.run(&format!("whywa stress {programs} {parts}"))
    };
    stress("last.c first.c").passes();
    assert_says(&stress("from_zero.c first.c").exits(1), "-1 is not the largest");
    assert_says(&stress("chatty first.c").exits(1), "the output goes on after the answer");
    assert_says(&stress("beyond first.c").exits(1), "position = 9999 is not between 1 and 1");
    stress("first.c two_only.c").refuses("the checker checker.cpp: fails");
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_needs_more_falls_back_on_a_real_header_above_it() {
    let header = "#include <cstdio>\ninline bool startsWithOne() { return std::getchar() == '1'; }";
    let validator = "#include \"testlib.h\"\nint main() { return !startsWithOne(); }";
    let workspace = Workspace::new().with("set/p/validator.cpp", validator);
    workspace.run("echo 1 | whywa validate set/p").refuses("set/p/validator.cpp: does not build");
    let workspace = workspace.with("set/testlib.h", header);
    workspace.run("echo 1 | whywa validate set/p").passes();
    workspace.run("echo 2 | whywa validate set/p").exits(1);
    workspace.run("whywa gen set/p").refuses("to make inputs from");
}
