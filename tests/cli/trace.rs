//! `--trace`.

use serde_json::{Value, json};

use crate::support::*;

/// The reference prints the first number of the input, and then 0.
fn workspace(name: &str, text: &str, input: &str) -> Workspace {
    Workspace::new()
        .with(name, text)
        .with_c("right.c", r#"printf("%lld 0\n", n);"#)
        .with("input", input)
}

fn trace(workspace: &Workspace) -> Value {
    workspace.stress("mine.* right.c --input input --trace --no-hint")["failure"]["trace"].clone()
}

fn table(workspace: &Workspace, language: &str) -> String {
    let options = format!("--input input --trace --no-hint --lang {language}");
    workspace.run(&format!("whywa stress mine.* right.c {options}")).exits(1)
}

/// Each value that `name` gets, with its line.
fn history(trace: &Value, name: &str) -> Value {
    let steps = trace.as_array().expect("there is a trace").iter();
    steps.filter_map(|step| Some(json!([step["line"], step["changes"].get(name)?]))).collect()
}

fn wrong_lines(trace: &Value) -> Value {
    trace
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["wrong"] == true)
        .map(|it| it["line"].clone())
        .collect()
}

const SQUARES: &str = "#include <stdio.h>
int table[100][100];
int square(int side) { return side * side; }
int main(void) {
    int n, sum = 0, row[1000];
    scanf(\"%d\", &n);
    for (int i = 1; i <= n; i++) {
        row[i - 1] = table[i % 2][i % 3] = i;
        sum += square(i);
    }
    printf(\"%d \", n);
    printf(\"%d\\n\", sum);
    return 0;
}
";

#[test]
fn each_change_stands_at_the_line_that_made_it() {
    let trace = trace(&workspace("mine.c", SQUARES, "2"));
    assert_eq!(history(&trace, "sum"), json!([[5, 0], [9, 1], [9, 5]]));
    assert_eq!(history(&trace, "side"), json!([[3, 1], [3, 2]]));
    assert_eq!(history(&trace, "row")[1], json!([8, [1, 2, "…"]]));
    assert_eq!(wrong_lines(&trace), json!([12]));
}

#[test]
fn a_long_loop_is_folded_and_what_follows_it_is_shown() {
    let text = SQUARES.replace("row[i - 1] = ", "").replace(", row[1000]", "");
    let workspace = workspace("mine.c", &text, "30");
    for language in ["en", "ko"] {
        assert_snapshot(&format!("trace.{language}"), &table(&workspace, language));
    }
    let trace = trace(&self::workspace("mine.c", &text.replace("square(i)", "1"), "1000000"));
    assert!(trace.as_array().unwrap().iter().any(|step| step["gap"] == true));
    assert_eq!(wrong_lines(&trace), json!([12]));
}

#[test]
fn a_crash_ends_the_trace_at_its_line() {
    let text = SQUARES
        .replace("return side * side;", "\nvolatile int zero = side - 2;\nreturn 7 / zero; ");
    let trace = trace(&workspace("mine.c", &text, "3"));
    assert_eq!(trace.as_array().unwrap().last().unwrap()["line"], 5);
}

#[test]
fn a_run_that_tracing_changes_gives_no_trace() {
    let workspace = workspace("mine.c", &SQUARES.replace("\", sum)", "\", __LINE__)"), "2");
    assert_eq!(trace(&workspace), Value::Null);
    assert_says(
        &table(&workspace, "en"),
        "when it was traced, the solution did not do what it had",
    );
}

#[test]
fn a_value_cannot_steer_the_terminal() {
    let text = SQUARES.replace("scanf", r#"char word[] = "a\033[2J\036\"b"; scanf"#);
    let workspace = workspace("mine.c", &text, "1");
    assert_eq!(history(&trace(&workspace), "word"), json!([[6, "a\x1b[2J\x1e\"b"]]));
    assert!(!table(&workspace, "en").contains('\x1b'));
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn containers_read_the_same_in_each_language() {
    let python = "from collections import deque
class Point:
    def __init__(self, x): self.x = x
def main():
    n = int(input())
    grid = [[0] * 2 for _ in range(2)]
    todo, count = deque(), {}
    for i in range(n):
        grid[i][1] = i + 5
        todo.append(Point(i))
        count['a'] = i
    print(n)
    print(len(todo))
main()";
    let cpp = "#include <bits/stdc++.h>
using namespace std;
struct Point { int x; };
int main() {
    ios::sync_with_stdio(false); int n; cin >> n;
    vector<vector<int>> grid(2, vector<int>(2));
    queue<Point> todo; map<string, int> count;
    for (int i = 0; i < n; i++) {
        auto &row = grid[i]; row[1] = i + 5;
        todo.push({i});
        count[\"a\"] = i; }
    cout << n << '\\n';
    cout << todo.size();
}";
    let java = "import java.util.*;
class Point { int x; Point(int x) { this.x = x; } }
public class Main { public static void main(String[] arguments) {
    java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    int n; n = new Scanner(System.in).nextInt();
    int[][] grid = new int[2][2];
    Deque<Point> todo = new ArrayDeque<>(); Map<String, Integer> count = new HashMap<>();
    for (int i = 0; i < n; i++) {
        grid[i][1] = i + 5;
        todo.add(new Point(i));
        count.put(\"a\", i); }
    out.println(n);
    out.println(todo.size());
    out.close();
} }";
    for (name, text) in [("mine.py", python), ("mine.cpp", cpp), ("mine.java", java)] {
        let workspace = workspace(name, text, "2");
        let trace = trace(&workspace);
        let last = |name| history(&trace, name).as_array().unwrap().last().cloned();
        assert_eq!(
            json!([last("grid"), last("todo"), last("count"), wrong_lines(&trace)]),
            json!([[9, [[0, 5], [0, 6]]], [10, [{"x": 0}, {"x": 1}]], [11, {"a": 1}], [13]]),
            "{name}"
        );
        let table = table(&workspace, "en");
        assert_says(&table, "grid = 0 5 0 6");
        assert_says(&table, "todo = front [{x: 0}, {x: 1}] back");
    }
}
