//! `solve`, and what every command shares: input, errors, language and pipes.

use crate::support::*;

#[test]
fn samples_by_name_or_number_from_a_file_or_a_pipe() {
    let workspace = Workspace::new();
    for (problem, number) in [("hanoi", 23240), ("rabbit", 3101)] {
        for sample in (1..=3).map(|sample| format!("problems/{problem}/samples/{sample}")) {
            let script = format!(
                "whywa solve {problem} {sample}.in && whywa solve {number} < {sample}.in --lang ko && \
                 cat {sample}.in | whywa solve {problem} - && cat {sample}.in | whywa solve {problem} /dev/stdin"
            );
            assert_eq!(
                workspace.run(&script).passes(),
                workspace.read(&format!("{sample}.ans")).repeat(4)
            );
        }
    }
}

#[test]
fn hopeless_input_refuses_under_a_memory_cap() {
    for (script, words) in [
        ("whywa solve rabbit /dev/zero", "line 1, column 1"),
        ("yes | whywa solve hanoi", "found 'y'"),
        ("yes '' | whywa solve hanoi", "16 MiB"),
        ("(echo 5; yes R 1) | whywa solve hanoi", "line 7, column 1"),
        ("(echo 1000000; yes R 1) | whywa explain hanoi", "at most 1000 disks"),
        ("whywa solve hanoi problems", "problems: cannot be read"),
        ("whywa solve hanoi missing.txt", "missing.txt: cannot be read"),
        ("printf '1%099d 1 D' 0 | whywa solve rabbit", "over 40 digits"),
        ("echo 5 1000000000000 DDR | whywa solve rabbit", "after 3"),
        ("echo 5 1000001 DDR | whywa explain rabbit", "to 1000000"),
    ] {
        run(&format!("ulimit -v 262144; {script}")).refuses(words);
    }
}

#[test]
fn an_error_points_at_the_character() {
    let outcome = run(r"printf '2\nR 1\n\tB\343\200\200x\033[2J\n' | whywa solve hanoi");
    assert_eq!(
        outcome.err,
        "error: standard input: line 3, column 4: expected a layer's number of disks k, found 'x'\n  \
         |     B\u{3000}x\\u{1b}[2J\n  |        ^\n"
    );
}

#[test]
fn an_input_of_the_other_problem_says_so() {
    run("whywa solve hanoi problems/rabbit/samples/1.in").refuses("other problem, rabbit");
    run("whywa gen rabbit --family largest-sums | whywa hanoi moves")
        .refuses("other problem, rabbit");
    run("whywa explain rabbit problems/hanoi/samples/3.in").refuses("other problem, hanoi");
    for mistyped in ["2 R 1 X 3", "2", "2000000", "1 3 R"] {
        assert!(
            !run(&format!("echo {mistyped} | whywa solve hanoi")).err.contains("other problem")
        );
    }
}

#[test]
fn the_locale_picks_the_language_unless_the_option_does() {
    run("LANG=ko_KR.UTF-8 whywa solve hanoi").refuses("오류");
    run("LANG=ko_KR.UTF-8 LC_ALL=C whywa solve hanoi").refuses("error");
    run("LANG=ko_KR.UTF-8 whywa --lang en solve hanoi").refuses("error");
    run("LANG=kok_IN whywa solve hanoi").refuses("error");
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for command in
        ["whywa gen hanoi --family largest-answers | whywa hanoi moves", "whywa rabbit grid 1000"]
    {
        let outcome = run(&format!("({command}; echo $? >&2) | head -c 1"));
        assert_eq!(outcome.err, "0\n");
    }
    if cfg!(target_os = "linux") {
        run("whywa list > /dev/full").refuses("standard output: cannot be written");
    }
}

#[test]
fn statements_carry_their_limits_and_samples() {
    for lang in ["en", "ko"] {
        let script = format!(
            "whywa list --lang {lang}; whywa show hanoi --lang {lang}; whywa show 3101 --lang {lang}"
        );
        let text = run(&script).passes();
        assert!(
            ["≤ 25", "≤ 100,000", "≤ 300,000", "1024 MB", "RRRRRDDDDD"]
                .iter()
                .all(|fact| text.contains(fact))
        );
        assert_snapshot(&format!("show.{lang}"), &text);
    }
}

#[test]
fn the_standalone_solutions_agree_with_the_library() {
    for problem in PROBLEMS {
        assert_eq!(
            Workspace::new().check(&format!("{problem} problems/{problem}/accepted/solution.rs"))["verdict"],
            "AC"
        );
    }
}
