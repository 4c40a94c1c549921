//! What students have installed, and the files of their other tools.

use serde_json::json;

use crate::support::*;

const N: &str = "--format 'N; 1<=N<=5'";

fn with_echo() -> Workspace {
    Workspace::new().with_c("right.c", ECHO)
}

#[test]
fn a_library_reaches_every_program_and_a_missing_one_gets_a_hint() {
    let source = format!("#include <atcoder/all>\n{ECHO}");
    let workspace = Workspace::new().with_c("a.c", &source).with("lib/atcoder/all", "n += 0;");
    for command in [
        "whywa stress a.c a.c --include lib",
        "whywa stress a.c a.c --flags '-I lib'",
        "CPATH=$PWD/lib whywa stress a.c a.c",
    ] {
        workspace.run(&format!("{command} {N}")).passes();
    }
    assert_says(&workspace.run(&format!("whywa stress a.c {N}")).exits(1), "--include ac-library");
    workspace.run(&format!("whywa stress a.c a.c {N}")).refuses("--include ac-library");

    let changed = workspace.with("lib/atcoder/all", "n++;").with_c("right.c", ECHO);
    let report =
        changed.run(&format!("whywa stress a.c right.c {N} --include lib --no-hint")).exits(1);
    changed.run(report.lines().next_back().unwrap()).exits(1);
}

#[test]
fn a_generator_gets_its_arguments_and_then_the_seed() {
    let workspace = with_echo()
        .with_script("gen", r#"test "$1 $2" = "-n a b" && echo "$3""#)
        .with_script("odd name", "echo 1")
        .with_script("writer", "echo 1 > case.txt");
    let stress = |generator| {
        workspace.run(&format!("whywa stress right.c right.c --cases 3 --generator {generator}"))
    };
    stress(r#""gen -n 'a b'""#).passes();
    stress("'odd name'").passes();
    stress("writer").refuses("writes the file case.txt");
}

#[test]
fn a_stub_in_place_of_a_toolchain_is_no_compile_error() {
    let workspace = Workspace::new()
        .with("a.java", "class Main {}")
        .with_script("javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    workspace.run(&format!("PATH=$PWD:$PATH whywa stress a.java {N}")).refuses("install a JDK");
}

#[test]
#[cfg(target_os = "linux")]
fn apples_compiler_is_told_to_link_a_large_stack() {
    let cc = r#"test "$1" = --version && echo 'Target: arm64-apple-darwin24' && exit
        for word; do
            shift
            case $word in -Wl,-stack_size,0x20000000) word=-DROOMY; esac
            set -- "$@" "$word"
        done
        exec cc "$@""#;
    let workspace = with_echo()
        .with_script("apple", cc)
        .with_c("a.c", &format!("#ifdef ROOMY\n{ECHO}\n#endif"));
    let verdict = |options| {
        workspace.stress(&format!("a.c right.c {N} --no-hint {options}"))["verdict"].clone()
    };
    assert_eq!([verdict("--toolchain ./apple"), verdict("")], ["AC", "WA"]);
}

#[test]
fn cphs_file_is_the_one_for_this_path_with_its_limits_and_checker() {
    let problem = |output, more| {
        format!(r#"{{"tests": [{{"input": "3\n", "output": "{output}"}}], {more}}}"#)
    };
    let own = r#""url": "https://codeforces.com/contest/1/problem/A", "timeLimit": 1500, "memoryLimit": 64"#;
    let workspace = with_echo()
        .with("own.json", problem("3", own))
        .with("checked.json", problem("", r#""customCheckerPath": "checker""#))
        .with("talks.json", problem("3", r#""interactive": true"#))
        .with_script("checker", r#"test $# = 2 && grep -qv 3 "$2" || exit 7"#)
        .with(&format!(".cph/.right.c_{}.prob", "0".repeat(32)), problem("4", own));
    let save = |name| {
        let hash = r#"$(printf %s "$PWD/right.c" | md5sum | cut -c -32)"#;
        workspace.run(&format!("cp {name}.json .cph/.right.c_{hash}.prob")).passes();
    };
    save("own");
    assert_eq!(
        workspace.stress("right.c --cases 5")["limits"],
        json!({"seconds": 1.5, "megabytes": 64.0})
    );
    save("checked");
    assert_eq!(workspace.stress("right.c --no-hint")["failure"]["input"], "3\n");
    save("talks");
    workspace.run("whywa stress right.c").refuses("interactive");
}

#[test]
fn a_package_whose_solutions_need_more_than_their_input_is_refused() {
    for (file, text, feature) in [
        ("data/secret/1.yaml", "args: [--fast]", "args"),
        ("data/secret/test_group.yaml", "args: [--fast]", "args"),
        ("data/secret/1.files/table", "1", ".files"),
        ("include/c/grader.h", "", "include/"),
    ] {
        let workspace = with_echo()
            .with("p/problem.yaml", "name: Echo")
            .with_c("p/submissions/accepted/a.c", ECHO)
            .with("p/data/secret/1.in", "1\n");
        workspace.run("whywa check p right.c").passes();
        let workspace = workspace.with(&format!("p/{file}"), text);
        workspace.run("whywa check p right.c").refuses(&format!("depend on {feature}"));
    }
}

#[test]
#[ignore = "needs Python"]
fn python_2_is_passed_over_in_a_package_and_refused_as_a_solution() {
    let workspace = Workspace::new()
        .with("p/problem.yaml", "name: Echo")
        .with("p/submissions/accepted/a.py", "#!/usr/bin/env python2\nprint(raw_input())")
        .with("p/submissions/accepted/b.py", "print(input())")
        .with("p/data/secret/1.in", "1\n");
    assert_eq!(workspace.check("p p/submissions/accepted/b.py")["compared"], 1);
    workspace.run("whywa check p p/submissions/accepted/a.py").refuses("Python 2");
}

#[test]
#[ignore = "needs PyPy and a C++ compiler"]
fn a_collection_names_its_dialects_and_keeps_its_testlib_apart() {
    let workspace = Workspace::new()
        .with("testcase/boj/1/format.txt", "N; 1<=N<=2")
        .with("testcase/boj/1/correct.py", "import sys; print(sys.implementation.name)")
        .with("testcase/boj/1/metadata.yaml", "codes: {correct.py: pypy3}")
        .with(
            "testcase/boj/1/checker.cpp",
            "#include \"testlib.h\"\nint main() { return only_in_the_real_one; }",
        )
        .with("third_party/testlib/testlib.h", "const int only_in_the_real_one = 0;");
    assert_eq!(workspace.run("echo 1 | whywa solve testcase/boj/1").passes(), "pypy\n");
    assert_eq!(
        workspace.check("testcase/boj/1 testcase/boj/1/correct.py")["limits"]["megabytes"],
        640.0
    );
}

#[test]
#[ignore = "needs a C++ compiler, and Clang with libc++"]
fn cpp14_builds_and_so_does_the_all_in_one_header_where_the_compiler_has_none() {
    let workspace = with_echo()
        .with("old.cpp", "#include <iostream>\nusing namespace std;\nint data;\nint main() { cin >> data; cout << [](auto x) { return x; }(data); }")
        .with("all.cpp", "#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n; cin >> n; cout << __gcd(n, 0) + __lg(1) + map<int, int>()[0]; }");
    for solution in ["old.cpp", "all.cpp --toolchain clang++ --flags=-stdlib=libc++"] {
        assert_eq!(workspace.stress(&format!("{solution} right.c {N}"))["verdict"], "AC");
    }
}

#[test]
#[ignore = "needs Java"]
fn the_public_class_runs_and_a_field_named_main_is_no_method() {
    let main =
        |code| format!("public static void main(String[] a) {{ System.out.println({code}); }}");
    let (right, wrong) = (main("new java.util.Scanner(System.in).next()"), main("0"));
    for source in [
        format!(
            "class Brute {{ {wrong} }} class Main {{ {wrong} }} public class Mine {{ {right} }}"
        ),
        format!(
            "class Edge {{ long main = 1L << 40; void main(int x) {{}} }} class Mine {{ {right} }}"
        ),
    ] {
        assert_eq!(
            with_echo().with("a.java", source).stress(&format!("a.java right.c {N}"))["verdict"],
            "AC"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_generator_draws_huge_numbers_and_replays_as_python_does() {
    let generator = "import copy, random, sys
from helper import LARGEST
assert sys.argv[1] == 'big'
draws = lambda source: [source.randint(1, 10**9), source.random(), source.sample(range(99), 3)]
assert 1 <= random.randint(1, 10**20000) <= 10**20000
random.seed(5); first = draws(random)
state = random.getstate(); second = draws(random)
random.setstate(state); assert draws(random) == second
random.seed(5); assert draws(random) == first == draws(random.Random(5))
own = random.Random(); assert draws(copy.copy(own)) == draws(own)
print(random.randint(1, LARGEST))";
    let workspace = with_echo()
        .with("gen.py", generator)
        .with("lib/helper.py", "LARGEST = 1000")
        .with_c("mine.c", r#"printf("%lld", n > 400 ? 0 : n);"#);
    let line = workspace.stress("mine.c right.c --generator 'gen.py big' --include lib --no-hint");
    assert_eq!((&line["failure"]["input"], workspace.names("lib").len()), (&json!("401\n"), 1));
}
