//! `explain --html`: the file here, and the page in `tests/browser`.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

#[test]
fn the_largest_contest_inputs_give_pages_of_under_a_megabyte() {
    for (problem, family, answer) in
        [("hanoi", "largest-answers", "754974755"), ("rabbit", "limits --seed 4", "</strong>")]
    {
        let workspace = Workspace::new();
        let printed = workspace.run(&format!("whywa gen {problem} --family {family} | whywa explain {problem} --html page --lang ko")).passes();
        let page = workspace.read("page");
        assert!(
            printed.is_empty()
                && page.len() < 1_000_000
                && page.contains(answer)
                && page.contains("<html lang=\"ko\">")
        );
    }
}

#[test]
fn a_file_name_stays_text() {
    let page = Workspace::new()
        .with("<img src=x>&.txt", "1 R 1")
        .run("whywa explain hanoi *.txt --html -")
        .passes();
    assert!(page.contains("&lt;img src=x&gt;&amp;.txt") && !page.contains("<img"));
}

#[test]
fn the_page_never_replaces_its_input() {
    let workspace = Workspace::new().with("input", "1 R 1");
    workspace.run("ln -s input soft && ln input hard").passes();
    for arguments in
        ["input --html input", "input --html ./soft", "input --html hard", "--html input < input"]
    {
        workspace.run(&format!("whywa explain hanoi {arguments}")).refuses("is one of the inputs");
    }
    assert_eq!(workspace.read("input"), "1 R 1");
}

#[test]
fn a_failure_leaves_the_old_page_and_a_success_its_link_and_mode() {
    let workspace = Workspace::new().with("input", "1 R 1").with("page", "old");
    workspace.run("echo 1 X | whywa explain hanoi --html page").refuses("found 'X'");
    workspace
        .run("ulimit -f 4; whywa explain hanoi input --html page")
        .refuses("page: cannot be written");
    workspace.run("whywa explain hanoi input --html problems").refuses("cannot be written");
    assert_eq!(
        (workspace.read("page"), workspace.names("")),
        ("old".into(), ["input", "page", "problems"].map(String::from).into())
    );

    workspace
        .run("chmod 640 page && ln -s page link && whywa explain hanoi input --html link")
        .passes();
    assert!(
        workspace.read("page").starts_with("<!DOCTYPE html>")
            && workspace.path("link").is_symlink()
    );
    assert_eq!(workspace.path("page").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

fn play_in(browser: &str) {
    let node = "node --test --test-concurrency=1 --test-reporter=tap";
    let script = format!(r#"BROWSER={browser} {node} "$ROOT"/tests/browser/*.test.mjs"#);
    assert_says(&run(&script).passes(), "# fail 0");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci`"]
fn the_pages_play_in_chromium() {
    play_in("chromium");
}

#[test]
#[ignore = "needs Firefox, Node.js and `npm ci`"]
fn the_pages_play_in_firefox() {
    play_in("firefox-esr");
}
