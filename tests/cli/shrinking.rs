//! How small a failing input gets, and what is said of it.

use serde_json::json;

use crate::support::*;

#[test]
fn values_are_lowered_where_the_length_is_fixed() {
    let sum =
        |extra| format!(r#"long long m; scanf("%lld", &m); printf("%lld\n", n + m + {extra});"#);
    for (fault, input, minimal) in
        [("(n >= 700 && m >= 300)", "700 300\n", false), ("(n * m == 6)", "2 3\n", true)]
    {
        let workspace = Workspace::new().with_c("mine.c", &sum(fault)).with_c("right.c", &sum("0"));
        let line = workspace.stress("mine.c right.c --format 'A B; 1<=A,B<=1e9' --no-hint");
        assert_eq!(
            [&line["failure"]["input"], &line["failure"]["minimal"]],
            [&json!(input), &json!(minimal)]
        );
    }
}

fn long_row_shrinks(count: usize) {
    let sum = |extra| {
        format!(
            r#"long long sum = 0, a, seen = 0;
            while (scanf("%lld", &a) == 1) seen |= a == 5, sum += a + {extra};
            printf("%lld\n", sum);"#
        )
    };
    let value = |at: usize| match at {
        _ if at == count / 3 => 5,
        _ if at == count / 10 * 9 => 2,
        _ => 10 + at * 7919 % 999_999_937,
    };
    let row = Vec::from_iter((0..count).map(|at| value(at).to_string())).join(" ");
    let workspace = Workspace::new()
        .with_c("mine.c", &sum("(seen && a == 2)"))
        .with_c("right.c", &sum("0"))
        .with("big.txt", format!("{count}\n{row}\n"));
    let format = "--format 'N; A_1 ... A_N; 1<=N<=2e6; 1<=A<=1e9'";
    let line =
        workspace.stress(&format!("mine.c right.c {format} --input big.txt --shrink --no-hint"));
    assert_eq!(line["failure"]["input"], "2\n5 2\n");
}

#[test]
fn two_values_are_found_in_a_long_row() {
    long_row_shrinks(50_000);
}

#[test]
#[ignore = "needs half a minute"]
fn two_values_are_found_among_two_million() {
    long_row_shrinks(2_000_000);
}

#[test]
#[ignore = "needs Python"]
fn a_path_that_is_too_deep_shrinks_to_the_depth_that_fails() {
    let mine = "n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
def size(at, parent):
    total = 1
    for child in near[at]:
        if child != parent:
            total += size(child, at)
    return total
print(size(1, 0))";
    let edges = String::from_iter((1..200_000).map(|at| format!("{at} {}\n", at + 1)));
    let workspace = Workspace::new()
        .with("mine.py", mine)
        .with_c("right.c", ECHO)
        .with("path.txt", format!("200000\n{edges}"));
    let format = "--format 'N; N-1 times: u v; 1<=u,v<=N<=2e5; (u, v) is a tree'";
    let line =
        workspace.stress(&format!("mine.py right.c {format} --input path.txt --shrink --no-hint"));
    // Python allows 1,000 calls within one another.
    let vertices = line["failure"]["input"].as_str().unwrap().lines().count();
    assert!((900..1100).contains(&vertices), "{vertices}");
}

#[test]
fn a_generator_that_cannot_be_steered_gets_advice() {
    let workspace = Workspace::new()
        .with_script("gen", "echo $(($1 + 500))")
        .with_script("mine", "echo 0")
        .with_script("right", "cat");
    let stress = |options| {
        workspace
            .run(&format!("whywa stress mine right --generator gen --no-hint {options}"))
            .exits(1)
    };
    assert_says(&stress(""), "Add --format");
    assert!(!stress("--format 'N; 1<=N<=1e9'").contains("Add --format"));
}
