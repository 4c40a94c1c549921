//! The solution is never blamed for another part.

use serde_json::json;

use crate::support::*;

fn workspace() -> Workspace {
    Workspace::new()
        .with_script("gen", "echo $1")
        .with_script("echo", "cat")
        .with_script("zero", "echo 0")
        .with_script("fails", "echo broken >&2; exit 3")
        .with_script("silent", "")
        .with_script("odd", "read n; [ $((n % 2)) = 1 ] && exit 42; echo even >&2; exit 1")
        .with_script("picky", "echo never >&2; exit 1")
        .with("bad.c", "int main() { return oops; }")
        .with("2.in", "2")
        .with("2.out", "5")
}

#[test]
fn a_broken_part_is_named_and_there_is_no_verdict() {
    let workspace = workspace();
    for (arguments, words) in [
        ("bad.c --generator gen", "the reference bad.c: does not build"),
        ("missing.c --generator gen", "the reference missing.c: cannot be read"),
        ("fails --generator gen --cases 9", "the reference fails: answered no input at all"),
        ("silent --generator gen", "the reference silent: prints nothing on standard output"),
        ("fails --input 2.in", "the reference fails: turns the input down broken"),
        ("echo --sample 2.in", "the reference echo: disagrees with the answer of the sample 2.in"),
        ("echo --generator bad.c", "the generator bad.c: does not build"),
        ("echo --generator fails", "the generator fails: fails. It exited with status 3. broken"),
        ("echo --generator silent", "the generator silent: prints nothing"),
        (
            "zero --generator gen --validator odd",
            "the generator gen: the input does not fit odd even",
        ),
        ("echo --sample 2.in --validator odd", "the sample 2.in: the input does not fit odd"),
        ("echo --sample 3.in", "the sample 3.in: cannot be read"),
        ("echo --generator gen --checker fails", "the checker fails: fails."),
        (
            "echo --generator gen --checker picky",
            "the checker picky: rejects the reference's own output",
        ),
    ] {
        workspace.run(&format!("whywa stress zero {arguments}")).refuses(words);
    }
    let line = workspace.run("whywa stress zero bad.c --generator gen --json").exits(2);
    assert!(line.contains(r#""verdict":null"#) && line.contains("oops"), "{line}");
    workspace
        .run("whywa stress zero echo --sample 2.in --save 2.out")
        .refuses("is one of the inputs");
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_answer() {
    let checker = r#"read n < "$1"; read mine < "$2"; read right < "$3"
        [ $((mine % n)) = $((right % n)) ] || { echo "$mine is no multiple of $n" >&2; exit 2; }"#;
    let workspace = workspace().with_script("multiple", checker).with_script("six", "echo 6");
    assert_eq!(
        workspace.stress("zero echo --generator gen --checker multiple --cases 9")["verdict"],
        "AC"
    );
    let failure =
        &workspace.stress("six echo --generator gen --checker multiple --no-hint")["failure"];
    assert_eq!(
        json!([failure["input"], failure["checker"]]),
        json!(["4\n", "6 is no multiple of 4"])
    );
}

#[test]
#[ignore = "needs Python"]
fn a_checkers_uncaught_exception_is_its_own_failure() {
    let workspace =
        workspace().with("checker.py", "import sys\n1 // int(open(sys.argv[2]).read())");
    workspace
        .run("whywa stress zero echo --generator gen --checker checker.py")
        .refuses("the checker checker.py: fails.");
}

#[test]
fn inputs_that_the_reference_turns_down_are_skipped_and_counted() {
    let workspace = workspace()
        .with_script(
            "guarded",
            "read n; [ $((n % 3)) != 0 ] || { echo thirds >&2; exit 1; }; echo 1",
        )
        .with_script("mine", "read n; echo $((3 / (n % 3) > 0))");
    let line = workspace.stress("mine guarded --generator gen --cases 12");
    assert_eq!(json!([line["verdict"], line["cases"], line["skipped"]]), json!(["AC", 12, 4]));
    let report = workspace.run("whywa stress mine guarded --generator gen --cases 12").passes();
    assert_says(&report, "skipped: 4. The smallest is: 3 The reference said: thirds");
}

#[test]
fn a_slow_reference_is_not_waited_for_twice_and_large_inputs_still_run() {
    let workspace = workspace()
        .with_script("rows", "seq $1")
        .with_script(
            "slow",
            "n=$(wc -l); echo $n >> $ASKED; while [ $n -gt 5 ]; do :; done; echo 0",
        )
        .with_script("crash", "[ $(wc -l) -lt 30 ] && echo 0");
    let stress = |solution| {
        workspace.run(&format!("ASKED=$PWD/asked whywa stress {solution} slow --generator rows --cases 40 --jobs 1 --no-hint"))
    };
    assert_says(
        &stress("zero").passes(),
        "up to size 5 - Inputs that were too much for the reference, and ran only for time, memory and crashes: 35",
    );
    assert_eq!(workspace.read("asked"), "1\n2\n3\n4\n5\n6\n");
    assert_says(&stress("crash").exits(1), "(RE)");
}
