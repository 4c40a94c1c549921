//! `export`, and the real tools that load its packages.

use crate::generate::NEAR_MISSES;
use crate::support::*;

fn exported(problem: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.run(&format!("whywa export {problem} {problem}")).passes();
    workspace
}

#[test]
fn a_package_holds_valid_data_and_every_solution() {
    for problem in PROBLEMS {
        let workspace = exported(problem);
        let each_input = format!(
            "for input in {problem}/data/*/*.in; do
                whywa validate {problem} $input && whywa solve {problem} $input | cmp - ${{input%.in}}.ans || exit 1
            done"
        );
        assert!(workspace.run(&each_input).passes().lines().count() > 100);
        let solutions = |folder: &str| {
            workspace
                .run(&format!(
                    "for file in {folder}/*/*; do basename $file; done | grep -v '^[0-9]' | sort"
                ))
                .passes()
        };
        assert_eq!(
            solutions(&format!("{problem}/submissions")),
            solutions(&format!("problems/{problem}"))
        );
    }
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    let workspace = exported("hanoi");
    workspace
        .run("mkdir empty && cd empty && LANG=ko_KR whywa export hanoi . && diff -r . ../hanoi")
        .passes();
    workspace.run("whywa export hanoi new/deep --seed 1 && diff -r hanoi new/deep").exits(1);
}

#[test]
fn a_refused_or_failed_export_leaves_nothing() {
    let workspace = Workspace::new().with("used/.hidden", "").with("file", "mine");
    workspace.run("whywa export rabbit used").refuses("is not empty");
    workspace.run("whywa export rabbit file").refuses("cannot be written");
    workspace.run("ulimit -f 64; whywa export rabbit new/rabbit").refuses("cannot be written");
    workspace
        .run("mkdir empty; ulimit -f 64; whywa export rabbit empty")
        .refuses("cannot be written");
    assert_eq!(
        workspace.run("find . | sort").passes(),
        ".\n./empty\n./file\n./problems\n./used\n./used/.hidden\n"
    );
}

#[test]
fn only_the_default_seed_draws_a_warning() {
    let workspace = Workspace::new();
    assert_says(&workspace.run("whywa export hanoi default").err, "anyone with whywa can make");
    assert_eq!(workspace.run("whywa export hanoi chosen --seed 0").err, "Wrote chosen\n");
    workspace.run("diff -r default chosen").passes();
}

#[test]
fn the_metadata_credits_the_setters_and_leaves_java_a_heap() {
    // DOMjudge's script for Java keeps 64 MB for the JVM, and 64 MB for the stack.
    for (problem, owner, megabytes) in [("hanoi", "ICPC", 1024), ("rabbit", "Baekjoon", 128 + 128)]
    {
        let metadata = exported(problem).read(&format!("{problem}/problem.yaml"));
        assert_says(&metadata, &format!("rights_owner: \"The setters of {owner}"));
        assert!(metadata.ends_with(&format!("memory: {megabytes}\n")), "{metadata}");
    }
}

#[test]
fn a_zip_is_one_new_file_with_the_same_bytes_each_time() {
    let workspace = Workspace::new().with("mine.zip", "mine");
    workspace
        .run("whywa export hanoi new/h.zip && whywa export hanoi H.ZIP && cmp new/h.zip H.ZIP")
        .passes();
    workspace.run("whywa export hanoi mine.zip").refuses("exists already");
    workspace.run("ulimit -f 8; whywa export hanoi other/h.zip").refuses("cannot be written");
    assert_eq!(workspace.read("mine.zip"), "mine");
    assert_eq!(workspace.names(""), ["H.ZIP", "mine.zip", "new", "problems"]);
}

#[test]
#[ignore = "needs Python"]
fn a_zip_has_the_folders_files_at_its_top() {
    let unpack = "python3 -m zipfile --extract h.zip unpacked";
    exported("hanoi")
        .run(&format!("whywa export hanoi h.zip && {unpack} && diff -r hanoi unpacked"))
        .passes();
}

#[test]
#[ignore = "needs Python"]
fn the_validator_rejects_what_validate_does() {
    for problem in PROBLEMS {
        let mut workspace = exported(problem);
        let validate = format!("python3 {problem}/input_validators/validator.py <");
        workspace.run(&format!("{validate} {problem}/data/secret/02-limits-01.in")).exits(42);
        let too_long = [
            ("hanoi", format!("26\n{}", "G 1\n".repeat(26))),
            ("rabbit", format!("2 300001\n{}D\n", "DU".repeat(150_000))),
        ];
        for (_, text) in NEAR_MISSES
            .map(|(id, text, _)| (id, text.to_owned()))
            .into_iter()
            .chain(too_long)
            .filter(|(id, _)| *id == problem)
        {
            workspace = workspace.with("input", text);
            workspace.run(&format!("{validate} input")).exits(43);
        }
    }
}

/// It also runs every submission, and insists on the verdict of its folder.
#[test]
#[ignore = "needs problemtools, with LaTeX, PyPy, g++ and Node.js"]
fn verifyproblem_passes_both_packages() {
    for problem in PROBLEMS {
        assert_says(
            &exported(problem).run(&format!("verifyproblem {problem}")).passes(),
            "tested: 0 errors, 0 warnings",
        );
    }
}

#[test]
#[ignore = "needs problemtools, with LaTeX, a Hangul font and pdftotext"]
fn the_korean_statement_keeps_every_letter() {
    let hangul = |text: &str| -> String {
        text.chars().filter(|letter| ('가'..='힣').contains(letter)).collect()
    };
    for problem in PROBLEMS {
        let workspace = exported(problem);
        let statement = hangul(&workspace.read(&format!("problems/{problem}/statement.ko.md")));
        let pdf = workspace
            .run(&format!(
                "problem2pdf -q --language ko -o ko.pdf {problem} && pdftotext -raw ko.pdf -"
            ))
            .passes();
        assert_eq!(hangul(&pdf), statement);
        let html = workspace
            .run(&format!("problem2html -q --language ko -d html {problem} && cat html/index.html"))
            .passes();
        assert!(hangul(&html).ends_with(&statement) && !html.contains("Gothic"), "{html}");
    }
}

#[test]
#[ignore = "needs oj, from online-judge-tools"]
fn oj_runs_the_data() {
    let workspace = exported("hanoi");
    let oj = |command: &str| workspace.run(&format!("oj test -c '{command}'"));
    workspace.run(r#"cp -r hanoi/data/secret test; for answer in test/*.ans; do mv "$answer" "${answer%.ans}.out"; done"#).passes();
    assert_says(&oj("whywa solve hanoi").passes(), "test success");
    oj("echo 1").exits(1);
}
