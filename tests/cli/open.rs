//! `whywa open`: its server here, and its page in `tests/browser`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;

use serde_json::{Value, json};

use crate::client::{Client, OPTIONS, send};
use crate::support::*;

const WRONG_FOR_7: &str = r#"printf("%lld\n", n + (n == 7));"#;

/// The problem `p` in the student's folder, whose answer is its input.
fn echo(solution: &str) -> Workspace {
    Workspace::new()
        .with("own/p/format.txt", "N; 1 <= N <= 9")
        .with_c("own/p/reference.c", ECHO)
        .with_c("own/p/mine.c", solution)
}

fn open(workspace: &Workspace, more: &str) -> Client {
    Client::start(&mut workspace.shell(&format!("exec whywa open own {OPTIONS} {more}")))
}

fn run_until(client: &mut Client, problem: &str, words: &str) {
    assert_eq!(client.act(problem, json!({ "action": "run" })), json!({}));
    client.until_it_says(problem, words, true);
}

fn save(client: &Client, slot: &str, text: &str, version: &Value) -> Value {
    client.act(
        "p",
        json!({ "action": "save", "slot": slot, "text": text, "version": version, "pasted": true }),
    )
}

#[test]
fn without_the_secret_or_under_another_name_a_request_gets_nothing() {
    let workspace = echo(ECHO);
    let (client, other) = (open(&workspace, ""), open(&workspace, ""));
    let Client { host, path, .. } = &client;
    let ask =
        |path: &str, headers: &str| send(host, &format!("GET {path} HTTP/1.1\r\n{headers}"), b"");
    let own = format!("Host: {host}");
    let (status, page) = ask(path, &own);
    assert!(status == 200 && page.contains("default-src 'none'; script-src 'self';"), "{page}");
    assert!(host.starts_with("127.0.0.1:") && path.len() > 32);
    for (path, headers) in [
        ("/", own.clone()),
        ("/assets/main.js", own.clone()),
        (&other.path, own.clone()),
        (&format!("{}/", &path[..path.len() - 2]), own.clone()),
        (path, "Host: example.test".into()),
        (path, "Host: 127.0.0.1.example.test".into()),
        (path, format!("{own}\r\nOrigin: http://example.test")),
        (path, format!("{own}\r\nOrigin: http://{}", other.host)),
    ] {
        let (status, response) = ask(path, &headers);
        assert!(status == 403 && response.ends_with("\r\n\r\n"), "{path} {headers}: {response}");
    }
    let head = format!("POST {path}action HTTP/1.1\r\n{own}");
    assert_eq!(send(host, &head, &vec![b' '; (10 << 20) + 1]).0, 413);
    assert_eq!(ask(path, &format!("{own}\r\nLong: {}", "a".repeat(600_000))).0, 431);
}

#[test]
fn no_request_reaches_beyond_the_folder() {
    let workspace = echo(ECHO).with("other/format.txt", "N; 1 <= N <= 9").with("secret.c", "");
    workspace.run("ln -s ../other own/link").passes();
    let client = open(&workspace, "");
    let text = json!({ "action": "save", "slot": "solution", "text": "1", "version": "" });
    for problem in ["..", "../other", "link", "p/..", workspace.path("other").to_str().unwrap()] {
        assert_says(client.act(problem, text.clone())["error"].as_str().unwrap(), "no problem");
    }
    for solution in ["../secret.c", workspace.path("secret.c").to_str().unwrap(), "p/format.txt"] {
        assert!(
            client.act("p", json!({ "action": "pick", "solution": solution }))["error"].is_string()
        );
    }
    assert!(client.act("p", json!({ "action": "forget", "test": "mine.c" }))["error"].is_string());
    assert_eq!(workspace.names("other"), ["format.txt"]);
    assert_eq!(workspace.names("own/p"), ["format.txt", "mine.c", "reference.c"]);
}

#[test]
fn a_counterexample_is_kept_and_tried_first_when_the_file_is_saved() {
    let workspace = echo(WRONG_FOR_7);
    let mut client = open(&workspace, "");
    run_until(&mut client, "p", "expected 7, got 8");
    assert_eq!([workspace.read("own/p/kept-1.in"), workspace.read("own/p/kept-1.out")], ["7\n"; 2]);

    // It never ends on the smallest input, so only the kept test can tell this.
    let workspace =
        workspace.with_c("own/p/mine.c", r#"while (*(volatile long long *)&n == 1); puts("0");"#);
    client.until_it_says("p", "It still fails the kept test kept-1.in", false);
    let workspace = workspace.with_c("own/p/mine.c", ECHO);
    client.until_it_says("p", "Earlier counterexamples: ", true);

    drop(client);
    let mut client = open(&workspace, "");
    client.until_it_says("p", "No failure found", true);
    drop(client);
    let workspace = workspace.with_c("own/p/mine.c", WRONG_FOR_7);
    open(&workspace, "").until_it_says("p", "expected 7, got 8", true);
    let line = workspace.check("own/p own/p/mine.c --cases 1 --no-hint");
    assert_eq!(line["failure"]["input"], "7\n");
}

#[test]
fn a_kept_test_gives_way_to_a_mended_reference_or_format() {
    let workspace = echo(ECHO).with("own/p/kept-1.in", "7\n").with("own/p/kept-1.out", "8\n");
    let workspace = workspace.with("own/p/kept-2.in", "70\n");
    let line = workspace.check("own/p own/p/mine.c");
    assert_eq!(line["verdict"], "AC");
    assert_says(
        &line["notes"].to_string(),
        "kept-2.in was left out, as it is no longer a valid input",
    );
    workspace.run("rm own/p/reference.c").passes();
    assert_eq!(workspace.check("own/p own/p/mine.c")["verdict"], "AC");
}

#[test]
fn a_kept_test_is_as_doubtful_as_the_guess_that_made_it() {
    let workspace = Workspace::new()
        .with("p/metadata.yaml", "title: Echo")
        .with("p/1.in", "3\n")
        .with("p/1.out", "3\n")
        .with("p/kept-1.in", "-5\n")
        .with_c("p/reference.c", ECHO)
        .with_c("mine.c", r#"printf("%lld\n", llabs(n));"#);
    assert_says(&workspace.run("whywa check p mine.c --no-hint").exits(1), "rests on a guess");
}

#[test]
fn what_has_changed_elsewhere_is_never_lost() {
    let workspace = echo(ECHO);
    let mut client = open(&workspace, "");
    let version = |client: &mut Client, slot: &str| {
        client.until("p", |_| true);
        client.news["files"]["files"][slot]["version"].clone()
    };
    let seen = version(&mut client, "solution");
    let workspace = workspace.with("own/p/mine.c", "// from an editor");
    for stale in [seen, json!("")] {
        assert_says(
            &save(&client, "solution", "print(1)", &stale)["error"].to_string(),
            "changed elsewhere",
        );
    }
    assert_eq!(workspace.read("own/p/mine.c"), "// from an editor");

    let seen = version(&mut client, "solution");
    let saved = save(&client, "solution", "print(1)", &seen);
    save(&client, "solution", "print(2)", &saved["file"]["version"]);
    assert_eq!(workspace.names("own/p"), ["format.txt", "mine.c-1.bak", "mine.py", "reference.c"]);
    assert_eq!(workspace.read("own/p/mine.c-1.bak"), "// from an editor");

    let reply = "Here.\n```python\nprint(input())\n```\nAnd:\n```python\nprint(sys.argv)\n```\n";
    let seen = version(&mut client, "reference");
    save(&client, "reference", reply, &seen);
    assert_eq!(workspace.read("own/p/reference.py"), "print(input())\n");
    assert_eq!(workspace.read("own/p/checker.py"), "print(sys.argv)\n");
    let seen = version(&mut client, "reference");
    save(&client, "reference", &reply.replace("argv)", "argv[1])"), &seen);
    assert_eq!(workspace.read("own/p/checker.py"), "print(sys.argv)\n");
}

#[test]
fn a_problem_of_the_collection_gets_a_folder_of_the_students() {
    let workspace = Workspace::new()
        .with("all/boj/1000/metadata.yaml", "title: 메아리 문제")
        .with("all/boj/1000/format.txt", "N; 1 <= N <= 9")
        .with_c("all/boj/1000/correct.c", ECHO)
        .with_c("own/try.c", WRONG_FOR_7);
    workspace.run("whywa open all/boj/new --problems all").refuses("never writes into one");
    let mut client = open(&workspace, "--problems all");
    for (query, id) in
        [("1000", "boj/1000"), ("메아리문제", "boj/1000"), ("토끼", "rabbit"), ("23240", "hanoi")]
    {
        let found = client.act("", json!({ "action": "search", "query": query }));
        assert!(
            found["html"].as_str().unwrap().contains(&format!("data-adopt=\"{id}\"")),
            "{found}"
        );
    }
    let name = "1000-메아리-문제";
    for _ in 0..2 {
        assert_eq!(client.act("", json!({ "action": "adopt", "id": "boj/1000" }))["problem"], name);
    }
    client.act(name, json!({ "action": "pick", "solution": "try.c" }));
    run_until(&mut client, name, "expected 7, got 8");
    assert_eq!(workspace.names("all/boj"), ["1000"]);
    assert_eq!(workspace.names("all/boj/1000"), ["correct.c", "format.txt", "metadata.yaml"]);
    let line = workspace.check(&format!("own/{name} own/try.c --cases 1 --no-hint"));
    assert_eq!(line["failure"]["input"], "7\n");
    workspace
        .run(&format!("mv all moved; whywa show own/{name}"))
        .refuses("If the collection has moved");
}

#[test]
fn the_companion_makes_problems_and_replaces_nothing() {
    let workspace = Workspace::new().with("own/A-Echo/notes.txt", "");
    let mut client = open(&workspace, "");
    let mut remarks = BufReader::new(client.process.stderr.as_mut().unwrap()).lines();
    let port = remarks.nth(1).unwrap().unwrap().replace(|it: char| !it.is_numeric(), "");
    let post = |headers: &str, message: &Value| {
        let head = format!("POST / HTTP/1.1\r\n{headers}");
        send(&format!("127.0.0.1:{port}"), &head, message.to_string().as_bytes()).0
    };
    let mut message = json!({
        "name": "A. Echo", "url": "https://codeforces.com/contest/1/problem/A", "timeLimit": 1500,
        "memoryLimit": 64, "tests": [{ "input": "3\n", "output": "3\n" }, { "input": "4\n", "output": "4\n" }],
    });
    for headers in [
        "Host: localhost\r\nOrigin: https://example.test",
        "Host: localhost\r\nOrigin: null",
        "Host: example.test",
    ] {
        assert_eq!(post(headers, &message), 403);
    }
    let extension = format!("Host: localhost:{port}\r\nOrigin: chrome-extension://abc");
    assert_eq!((post(&extension, &json!([1])), workspace.names("own").len()), (400, 1));
    assert_eq!(post(&extension, &message), 200);
    message["tests"][0]["output"] = json!("other");
    assert_eq!(post(&extension, &message), 200);
    assert_eq!(
        workspace.names("own/A-Echo-2"),
        ["1.in", "1.out", "2.in", "2.out", "metadata.yaml"]
    );
    assert_eq!(workspace.read("own/A-Echo-2/1.out"), "3\n");
    let workspace = workspace.with_c("mine.c", r#"puts("3");"#);
    let line = workspace.check("own/A-Echo-2 mine.c --no-hint");
    assert_eq!(
        (&line["verdict"], &line["limits"]),
        (&json!("WA"), &json!({ "seconds": 1.5, "megabytes": 64.0 }))
    );

    (message["name"], message["interactive"]) = (json!("../B\ninteractive: false"), json!(true));
    assert_eq!(post(&extension, &message), 200);
    workspace.run("whywa check own/B-interactive-false mine.c").refuses("needs an --interactor");
    (message["name"], message["interactive"]) = (json!("C"), json!(false));
    message["tests"] = json!([{ "input": "3\n", "output": "3\n" }]);
    (message["input"], message["output"]) =
        (json!({ "fileName": "c.in" }), json!({ "fileName": "c.out" }));
    assert_eq!(post(&extension, &message), 200);
    let workspace = workspace.with_c("files.c", r#"fputs("3", fopen("c.out", "w"));"#);
    assert_eq!(workspace.check("own/C files.c --cases 1")["verdict"], "AC");
    assert_eq!(workspace.names("own"), ["A-Echo", "A-Echo-2", "B-interactive-false", "C"]);
}

#[test]
fn one_check_runs_at_a_time_and_a_signal_ends_them_all() {
    let workspace = echo("for (;;) getchar();");
    workspace.run("cp -r own/p own/q").passes();
    let mut client = open(&workspace, "");
    let doing = |words: &'static str| {
        move |news: &serde_json::Map<_, Value>| {
            news["progress"]["doing"].to_string().contains(words)
        }
    };
    client.act("p", json!({ "action": "choose", "options": { "time-limit": 600 } }));
    client.act("q", json!({ "action": "choose", "options": { "time-limit": 600 } }));
    client.act("p", json!({ "action": "run" }));
    client.until("p", doing("searching"));
    client.act("q", json!({ "action": "run" }));
    std::thread::sleep(std::time::Duration::from_millis(500));
    client.until("q", |_| true);
    assert!(doing("waiting for another run")(&client.news), "{:?}", client.news);
    client.act("p", json!({ "action": "stop" }));
    client.until("q", doing("searching"));
    client.act("p", json!({ "action": "run" }));

    // Ctrl-C is among the browser's tests, as whatever runs these may have it ignored.
    workspace.run(&format!("kill -TERM {}", client.process.id())).passes();
    assert_eq!(client.process.wait().unwrap().signal(), Some(15));
    assert_eq!(fs::read_dir(workspace.path("../tmp")).unwrap().count(), 0);
}
