//! Finding the toolchains, and judging with them.

use std::env;

use crate::support::*;

const WRONG_PYTHON: &str =
    include_str!("../../problems/rabbit/wrong_answer/revisits_not_counted.py");

fn right_python() -> String {
    WRONG_PYTHON.replace("set(cells)", "cells")
}

#[test]
fn c_passes_or_fails_on_its_smallest_input() {
    let home = Home::new()
        .with("우리 반/토끼 1.c", rabbit_with("", "").replace('\n', "\r\n"))
        .with("wrong.c", include_str!("../../problems/rabbit/wrong_answer/start_not_counted.c"));
    assert_verdict(&home.check("우리+반\\토끼+1.c --cases 20"), "AC", "");
    let failure = &home.check("wrong.c")["failure"];
    assert_eq!((&failure["input"], &failure["actual"]), (&"2 1\nD\n".into(), &"3".into()));
}

#[test]
fn cpp_builds_or_names_its_file() {
    let home = Home::new()
        .with("a.cpp", rabbit_with("#include <iostream>", "std::cerr << sum;"))
        .with("고장.cpp", "int main() { cout << 1; }");
    assert_verdict(&home.check("a.cpp --cases 3"), "AC", "");
    let (status, report) = outcome(&mut home.whywa("check rabbit 고장.cpp --lang ko"));
    assert!(status == 1 && report.contains("컴파일") && report.contains("고장.cpp:1"), "{report}");
}

#[test]
fn python_is_found_behind_the_stores_stub() {
    let noisy = format!("import sys\nprint('토끼 🐇', file=sys.stderr)\n{WRONG_PYTHON}");
    let home = Home::new().with("WindowsApps/python3.exe", "stub").with("a.py", noisy);
    let usual = env::var_os("PATH").unwrap();
    let path = [home.path("WindowsApps")].into_iter().chain(env::split_paths(&usual));
    let mut command = home.whywa("check rabbit a.py --json --no-hint");
    let line = home.judge(command.env("PATH", env::join_paths(path).unwrap()));
    assert_verdict(&line, "WA", "");
    assert_eq!(line["failure"]["stderr"], "토끼 🐇");
}

#[test]
fn py_and_commands_are_found_by_pathext() {
    let usual = env::var_os("PATH").unwrap();
    let mut pythons = env::split_paths(&usual).map(|folder| folder.join("python.exe"));
    let launcher = format!("@\"{}\" %*\r\n", pythons.find(|path| path.exists()).unwrap().display());
    let home = Home::new().with("bin/py.cmd", launcher).with("a.py", right_python());
    for program in ["a.py", "-- py a.py"] {
        let mut command =
            home.whywa(&format!("check rabbit --json --cases 2 --time-limit 20 {program}"));
        assert_verdict(&home.judge(command.env("PATH", home.path("bin"))), "AC", "");
    }
}

#[test]
fn a_missing_toolchain_is_no_verdict() {
    let home = Home::new().with("a.c", rabbit_with("", ""));
    let (status, printed) = outcome(home.whywa("check rabbit a.c").env("PATH", home.path("")));
    assert!(status == 2 && printed.contains("'gcc' was not found"), "{printed}");
}

#[test]
fn javascript_reads_dev_stdin_as_on_the_judge() {
    let wrong = include_str!("../../problems/hanoi/wrong_answer/layers_reversed.js");
    let wrong = wrong.replace("readFileSync(0", "readFileSync('/dev/stdin'");
    assert!(wrong.contains("/dev/stdin"));
    let home = Home::new().with("a.js", wrong).with("in", "1\nB 2\n");
    let line = home.judge(&mut home.whywa("check hanoi a.js --input in --json"));
    assert_verdict(&line, "AC", "");
}

#[test]
fn a_failure_that_only_a_short_long_causes_is_called_that() {
    let source = rabbit_with(
        "",
        "volatile long square = 65536L * (volatile long){65536}; sum *= square > 0;",
    );
    let home = Home::new().with("a.c", source).with("in", "2 1\nD\n");
    let line = home.check("a.c --input in");
    assert!(line["failure"]["notes"].to_string().contains("only 32 on this system"), "{line}");
}

#[test]
fn stress_takes_a_generators_crlf_and_suggests_a_command_for_powershell() {
    let generator = "import random\nprint(random.randint(1, 9))\nprint(random.randint(1, 9))";
    let validator = "import sys\nsys.exit(b'\\r' in sys.stdin.buffer.read())";
    let home = Home::new()
        .with("내 풀이.py", "print(min(int(input()) + int(input()), 5))")
        .with("sum.py", "print(int(input()) + int(input()))")
        .with("generator.py", generator)
        .with("validator.py", validator);
    let parts = "내+풀이.py sum.py --generator generator.py --validator validator.py";
    let (status, report) =
        outcome(&mut home.whywa(&format!("stress {parts} --cases 30 --no-hint")));
    let suggested = report.lines().find(|line| line.contains("| whywa stress '내 풀이.py' sum.py"));
    assert!(status == 1 && suggested.is_some_and(|line| line.contains("','")), "{report}");
    home.assert_tidy();
}

#[test]
fn a_class_is_judged_but_never_said_to_be_contained() {
    let home = Home::new().with("우리 반/a.py", right_python());
    let line = home.check("우리+반 --cases 2");
    assert_eq!((&line["verdict"], &line["sandbox"]), (&"AC".into(), &false.into()));
    let (status, printed) = outcome(&mut home.whywa("check rabbit 우리+반 --sandbox"));
    assert!(status == 2 && printed.contains("cannot be contained"), "{printed}");
}
