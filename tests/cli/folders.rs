//! Problem folders, collections of them, and Kattis packages.

use crate::support::*;

/// A program in C that reads `n` and then runs `code`.
fn program(code: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         int main(int argc, char **argv) {{ int n = 0; if (scanf(\"%d\", &n) < 1) n = -1; {code} }}"
    )
}

const DOUBLE: &str = r#"printf("%d\n", 2 * n);"#;
const SPIN: &str = "for (volatile int i = 0; ; i = 1);";

/// The problem of doubling a number from 1 to 9, at `folder`.
fn with_doubling(workspace: Workspace, folder: &str) -> Workspace {
    let files = [
        ("correct.c", program(DOUBLE)),
        ("validator.c", program("if (n < 1 || n > 9) return puts(\"out of range\"), 1;")),
        ("generator_any.c", program(r#"printf("%d\n", atoi(argv[1]) % 9 + 1);"#)),
        ("metadata.yaml", "title: 두 배\ntimeLimitMs: 300\nmemoryLimitMb: 64\n".into()),
        ("sample_1.in", "2\n".into()),
        ("sample_1.out", "4\n".into()),
    ];
    files.iter().fold(workspace, |workspace, (name, text)| {
        workspace.with(&format!("{folder}/{name}"), text)
    })
}

fn workspace() -> Workspace {
    with_doubling(Workspace::new(), "set/boj/77")
        .with("right.c", program(DOUBLE))
        .with("wrong.c", program(r#"printf("%d\n", n == 7 ? 0 : 2 * n);"#))
}

#[test]
fn every_command_takes_a_folder_and_none_writes_to_it() {
    let workspace = workspace();
    let before = workspace.names("set/boj/77");
    let line = workspace.check("77 wrong.c --problems set --no-hint");
    assert_eq!([&line["problem"], &line["failure"]["input"]], ["77", "7\n"]);
    assert_eq!(workspace.run("echo ' 4' | whywa solve set/boj/77").passes(), "8\n");
    workspace.run("echo 10 | whywa solve set/boj/77").refuses("out of range");
    assert_says(&workspace.run("echo 10 | whywa validate set/boj/77").exits(1), "out of range");
    assert_eq!(workspace.run("whywa gen set/boj/77 --seed 4").passes(), "6\n");
    assert_eq!(workspace.run("whywa gen set/boj/77 --list").passes(), "generator_any.c\n");
    let sheet = workspace.run("WHYWA_PROBLEMS=set whywa show boj/77").passes();
    assert_says(&sheet, "두 배 - Time limit 0.3 s, memory limit 64 MB Sample input 1 2");
    workspace
        .run("whywa check set/boj/77 wrong.c --save set/boj/77/sample_1.in")
        .refuses("is one of the inputs");
    assert_eq!(workspace.names("set/boj/77"), before);
}

#[test]
fn an_id_is_the_end_of_a_path() {
    let workspace = with_doubling(with_doubling(workspace(), "set/koi/77"), "set/boj/177")
        .with("177/mine.c", "")
        .with("koi/77", "\x7fELF")
        .with("set/hanoi/reference.c", "");
    workspace.run("ln -s .. set/boj/loop").passes();
    let show = |id| workspace.run(&format!("whywa show {id} --problems set"));
    show("77").refuses("fits several problems; name one of them: boj/77 koi/77");
    show("7").refuses("there is no problem '7' in set");
    for id in ["koi/77", "set/koi/77", "177"] {
        assert_says(&show(id).passes(), "두 배");
    }
    assert_says(&show("hanoi").passes(), "23240");
    workspace.run("whywa show 177").refuses("holds no statement, reference, format or validator");
    workspace.run("whywa list --problems nowhere").refuses("nowhere: cannot be read");
    let list = workspace.run("whywa list --problems set").passes();
    assert_says(&list, "boj/77 두 배 boj/177 두 배 hanoi koi/77 두 배");
    assert!(workspace.run("whywa completions bash").passes().contains("hanoi rabbit"));
}

#[test]
fn a_broken_or_missing_part_is_named() {
    for (file, text, words) in [
        ("metadata.yaml", "title: [", "metadata.yaml: line"),
        ("metadata.yaml", "timeLimitMs: -5", "metadata.yaml: the value of timeLimitMs"),
        ("metadata.yaml", "isSpecialJudge: true", "needs a checker"),
        ("validator.py", "", "validator.py has the same role"),
        ("correct.c", "oops", "the reference set/boj/77/correct.c: does not build"),
        ("sample_1.out", "5", "disagrees with the answer of the sample set/boj/77/sample_1.in"),
        (
            "testcase_big.txt",
            "10",
            "the sample set/boj/77/testcase_big.txt: the input does not fit",
        ),
    ] {
        let workspace = workspace().with(&format!("set/boj/77/{file}"), text);
        workspace.run("whywa check set/boj/77 right.c").refuses(words);
    }
    let workspace =
        workspace().with("a/validator.c", program("")).with("b/reference.c", program(""));
    workspace.run("whywa solve a").refuses("a: has no reference");
    workspace.run("whywa validate b").refuses("b: has no validator");
    workspace.run("whywa gen b").refuses("b: has no format, generator");
    workspace.run("whywa check b right.c").refuses("b: has no format, generator");
    workspace
        .run("whywa check a right.c")
        .refuses("the validator a/validator.c: can check inputs, but none could be made");
}

#[test]
fn a_failure_counts_only_where_the_right_solutions_pass() {
    let slow = program(&format!("if (n == 5) {SPIN} {DOUBLE}"));
    let workspace = workspace().with("slow.c", &slow).with("5.in", "5").with("7.in", "7");
    let check = |arguments| workspace.run(&format!("whywa check set/boj/77 {arguments} --no-hint"));
    assert_says(&check("slow.c --input 5.in").exits(1), "On this one, the reference takes 0.");

    workspace.run("cp slow.c set/boj/77/correct_2.c; cp wrong.c set/boj/77/correct_3.c").passes();
    for arguments in ["slow.c --input 5.in", "wrong.c --input 7.in"] {
        assert_says(&check(arguments).passes(), "Failures that do not count: 1.");
    }
    // A brute force excuses nothing.
    workspace.run("cd set/boj/77; mv correct_2.c reference.c; rm correct*").passes();
    assert_says(&check("slow.c --input 5.in --time 1").exits(1), "(TLE)");
}

#[test]
fn a_format_is_enough_for_a_folder_or_alone() {
    let workspace =
        workspace().with("p/format.txt", "N\n1 <= N <= 9").with("p/reference.c", program(DOUBLE));
    assert_eq!(workspace.check("p wrong.c --no-hint")["failure"]["input"], "7\n");
    workspace.run("whywa gen p | whywa validate p/format.txt").passes();
    workspace.run("echo 7 | whywa solve p/format.txt").refuses("has no reference");
}

#[test]
fn a_generators_rare_slip_is_dropped_and_a_frequent_one_is_an_error() {
    let check = |period| {
        let generator = program(&format!(r#"printf("%d", atoi(argv[1]) % {period} ? 3 : 0);"#));
        let workspace = workspace().with("set/boj/77/generator_any.c", generator);
        workspace.run("whywa check set/boj/77 right.c --cases 90")
    };
    check(60).passes();
    check(20).refuses("generator_any.c: the input does not fit");
}

#[test]
fn a_checker_may_expect_line_ends_trimmed_or_as_they_are() {
    let padded = program(r#"printf("%d \n\n", 2 * n);"#);
    for (rest, solution) in [("", "padded.c"), (r"\n", "right.c")] {
        let checker = program(&format!(
            r#"char text[99] = "", wanted[99];
            fscanf(fopen(argv[1], "r"), "%d", &n);
            fread(text, 1, 98, fopen(argv[2], "r"));
            sprintf(wanted, "%d{rest}", 2 * n);
            return strcmp(text, wanted) != 0;"#
        ));
        let workspace = workspace().with("set/boj/77/checker.c", checker).with("padded.c", &padded);
        let verdict = |source| {
            workspace.check(&format!("set/boj/77 {source} --cases 20 --no-hint"))["verdict"].clone()
        };
        assert_eq!([verdict(solution), verdict("wrong.c")], ["AC", "WA"]);
    }
}

#[test]
fn a_single_generator_brings_its_answer() {
    let workspace = (workspace().with("p/validator.c", program("")))
        .with("p/singlegen_seven.c", program(r#"puts("7");"#))
        .with("p/singlegen_seven.c.out", "14");
    assert_eq!(workspace.check("p wrong.c --no-hint")["failure"]["expected"], "14");
}

fn package(settings: &str) -> Workspace {
    workspace()
        .with("k/problem.yaml", settings)
        .with("k/submissions/accepted/Main.scala", "")
        .with("k/submissions/accepted/twice.c", program(DOUBLE))
        .with("k/data/sample/1.in", "2\n")
        .with("k/data/sample/1.ans", "4\n")
        .with("k/data/secret/group/1.in", "7\n")
        .with("k/data/secret/group/1.ans", "14\n")
}

#[test]
fn a_legacy_package_brings_its_data_flags_and_input_validators() {
    let workspace = package("name: Twice\nvalidator_flags: float_tolerance 0.1\n")
        .with("k/data/testdata.yaml", "input_validator_flags: 3")
        .with("k/data/secret/group/testdata.yaml", "input_validator_flags: 8")
        .with("k/input_validators/bound/bound.c", program("return n > atoi(argv[1]) ? 0 : 42;"))
        .with("near.c", program(r#"printf("%.2f", 2.05 * n);"#));
    assert_eq!(workspace.check("k wrong.c --no-hint")["failure"]["input"], "7\n");
    assert_eq!(workspace.check("k near.c --cases 2 --no-hint")["verdict"], "AC");
    workspace.run("echo 8 | whywa validate k").passes();
    workspace.run("echo 9 | whywa validate k").exits(1);
    assert_says(&workspace.run("whywa show k").passes(), "Twice - Memory limit 2048 MB");
}

#[test]
fn a_new_package_brings_its_output_validator_and_its_limit() {
    let validator = program(
        r#"int least; fscanf(fopen(argv[2], "r"), "%d", &least);
        if (n >= least - atoi(argv[4])) return 42;
        char path[999];
        fputs("too low", fopen(strcat(strcpy(path, argv[3]), "judgemessage.txt"), "w"));
        return 43;"#,
    );
    let settings =
        "problem_format_version: 2023-07\nname: {en: Twice, ko: 두 배}\nlimits: {time_limit: 1.5}";
    let workspace = package(settings)
        .with("k/output_validator/at_least.c", validator)
        .with("k/data/test_group.yaml", "output_validator_args: ['1']")
        .with("lower.c", program(r#"printf("%d", 2 * n - 1);"#));
    assert_eq!(workspace.check("k lower.c --cases 2 --no-hint")["verdict"], "AC");
    assert_says(&workspace.run("whywa check k wrong.c --no-hint").exits(1), "too low");
    assert_says(&workspace.run("whywa show k --lang ko").passes(), "두 배 - 시간 제한 1.5초");

    let workspace = workspace.with("k/output_validator/at_least.c", program(""));
    workspace
        .run("whywa check k right.c")
        .refuses("the checker k/output_validator/at_least.c: fails");
    package("validation: custom").run("whywa check k right.c").refuses("needs a checker");
    package("type: multi-pass").run("whywa check k right.c").refuses("type multi-pass");
    package("validator_flags: lax").run("whywa check k right.c").refuses("validator_flags");
}

#[test]
#[ignore = "needs Python"]
fn our_own_export_is_a_problem() {
    let workspace = Workspace::new();
    workspace.run("whywa export rabbit package --seed 1").passes();
    assert_eq!(workspace.run("whywa solve package problems/rabbit/samples/1.in").passes(), "47\n");
    let check =
        |source| workspace.check(&format!("package problems/rabbit/{source} --no-hint --time 5"));
    assert_eq!(check("wrong_answer/start_not_counted.c")["verdict"], "WA");
    assert_eq!(check("accepted/solution.c")["verdict"], "AC");
}

#[test]
fn a_generator_is_built_only_once_the_formats_first_inputs_have_passed() {
    let workspace = Workspace::new()
        .with("p/format.txt", "N\n1 <= N <= 1e9")
        .with_c("p/reference.c", ECHO)
        .with("p/generator.c", "not C")
        .with_c("wrong.c", r#"printf("%lld", n % 100000);"#)
        .with_c("right.c", ECHO);
    assert_eq!(workspace.check("p wrong.c")["failure"]["input"], "100000\n");
    workspace.run("whywa check p right.c").refuses("generator.c: does not build");
}
