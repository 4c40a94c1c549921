//! The help, the manual page, and the examples in the docs.

use crate::support::*;

#[test]
fn the_examples_in_the_docs_are_true() {
    assert!(run_examples("```console\n") > 20);
}

#[test]
#[ignore = "needs Python"]
fn so_are_those_in_python() {
    assert!(run_examples("```console needs Python\n") > 0);
}

/// In a block with this `opening`, a line after `$ ` is run, and the lines under it are what it
/// prints; `...` stands for any lines. Gives how many there were.
fn run_examples(opening: &str) -> usize {
    let mut examples = 0;
    for page in run(r#"ls "$ROOT"/README*.md "$ROOT"/docs/*.md"#).passes().lines() {
        let (workspace, text) =
            (Workspace::new().link("examples"), std::fs::read_to_string(page).unwrap());
        let blocks = text.split(opening).skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block["$ ".len()..].split("\n$ ")) {
            let (command, printed) = example.split_once('\n').unwrap_or((example, ""));
            let command = command.replace("cargo run -q --", "whywa");
            let outcome = workspace.run(&format!("exec 2>&1; {command}"));
            snapbox::Assert::new()
                .normalize_paths(false)
                .eq(outcome.out.trim_end(), printed.trim_end());
            examples += 1;
        }
    }
    examples
}

fn commands(parent: &str) -> Vec<String> {
    let help = run(&format!("{parent} --help")).passes();
    assert!(
        help.split_once("Example").is_some_and(|(_, examples)| examples.contains(parent)),
        "{help}"
    );
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let children = listed
        .filter(|name| *name != "help")
        .flat_map(|name| commands(&format!("{parent} {name}")));
    children.chain([parent.to_owned()]).collect()
}

#[test]
fn every_command_has_an_example_and_a_section_in_the_manual() {
    let (commands, manual) = (commands("whywa"), run("whywa man").passes());
    let reference = std::fs::read_to_string(format!("{ROOT}/docs/commands.md")).unwrap();
    assert!(commands.len() > 15);
    for command in commands {
        assert!(
            manual.contains(&format!(".SH \"{}\"", command.to_uppercase()))
                && reference.contains(&command),
            "{command}"
        );
    }
    assert!(manual.contains(r"no\-hint"));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("whywa completions {shell}")).passes();
        assert!(
            script.contains("no-hint") && script.contains("replay") && script.contains("skip"),
            "{shell}"
        );
    }
}

#[test]
fn help_and_usage_errors_follow_the_language() {
    for script in [
        "whywa stress --help --lang ko",
        "whywa --lang=ko hanoi moves -h",
        "LANG=ko_KR.UTF-8 whywa help check",
    ] {
        let help = run(script).passes();
        assert!(
            help.contains("사용법: whywa")
                && help.contains("도움말을")
                && !help.contains("Options"),
            "{help}"
        );
    }
    run("whywa check --lang ko").refuses("필요한 인자가 빠졌습니다");
    run("whywa check hanoi a.c --jobs 0 --lang ko").refuses("1 이상 256 이하");
    run("whywa check hanoi a.c --sed 1 --lang ko").refuses("비슷한 이름: --seed");
}

#[test]
fn a_source_that_looks_like_an_option_gets_advice_that_fits() {
    for lang in ["en", "ko"] {
        let outcome = run(&format!("whywa check rabbit -x.c --lang {lang}"));
        assert!(!outcome.err.contains("-- -x"), "{}", outcome.err);
        outcome.refuses("./-x.c");
    }
}

#[test]
#[ignore = "needs script, of util-linux"]
fn text_and_progress_fit_a_narrow_terminal() {
    let command = "whywa check hanoi problems/hanoi/wrong_answer/top_layer_saving.c";
    let screen = run(&format!(
        "TERM=xterm NO_COLOR=1 script -qec 'stty rows 24 cols 60; {command}' /dev/null"
    ))
    .exits(1);
    let lines = screen.replace("\x1b[K", "");
    // A command stays whole, so that it can be copied, and so does the verdict.
    let prose = Vec::from_iter(
        lines
            .split(['\r', '\n'])
            .filter(|line| !line.contains("| whywa") && !line.contains("(WA)")),
    );
    assert!(prose.iter().any(|line| line.starts_with("building")), "{screen}");
    assert!(prose.iter().all(|line| line.chars().count() < 60), "{screen}");
}
