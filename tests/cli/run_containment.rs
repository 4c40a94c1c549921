//! Each guard stops a contained program, and the same program gets through when it is not
//! contained. Every target is a file, a listener or a process that the test has made.

#![cfg(target_os = "linux")]

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

const HEADERS: [&str; 9] = [
    "arpa/inet.h",
    "fcntl.h",
    "signal.h",
    "sys/resource.h",
    "sys/socket.h",
    "sys/stat.h",
    "sys/un.h",
    "sys/wait.h",
    "utime.h",
];

/// In `code`, `WORK` is the test's folder.
fn with_solution(workspace: Workspace, code: &str) -> Workspace {
    let headers = HEADERS.map(|name| format!("#include <{name}>\n")).concat();
    let work = format!("#define WORK {:?}\n", workspace.path(""));
    workspace.with("main.c", format!("#define _GNU_SOURCE\n{headers}{work}{}", rabbit_with(code)))
}

fn check(workspace: &Workspace, source: &str, option: &str) -> Value {
    let line = workspace.check(&format!("rabbit {source} --cases 1 {option}"));
    assert_eq!(line["sandbox"], option.starts_with("--sandbox"), "{line}");
    line
}

#[track_caller]
fn assert_held(workspace: &Workspace, source: &str, verdict: &str) {
    let line = check(workspace, source, "--sandbox");
    assert_eq!(line["verdict"], verdict, "{line}");
    assert_says(&line.to_string(), "--no-sandbox");
    assert_eq!(check(workspace, source, "--no-sandbox --no-hint")["verdict"], "AC");
}

#[test]
fn every_way_out_is_refused() {
    let workspace = Workspace::new().with("secret", "").with("spare", "");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(workspace.path("socket")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let (id, ports) =
        (bystander.id(), [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port()));
    let connect = |family: &str, kind: &str, address: String| {
        format!("!connect(socket({family}, {kind}, 0), (void *)&{address}, sizeof {address})")
    };
    let loopback = |port| {
        format!("(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}")
    };
    let attempts = [
        r#"fopen(WORK "secret", "r")"#.to_owned(),
        r#"fopen(WORK "main.c", "r")"#.into(),
        r#"open(WORK, O_RDONLY) >= 0"#.into(),
        r#"fopen(WORK "new", "w")"#.into(),
        r#"!truncate(WORK "secret", 0)"#.into(),
        r#"!chmod(WORK "secret", 0600)"#.into(),
        r#"!utime(WORK "secret", 0)"#.into(),
        r#"!link(WORK "secret", "link")"#.into(),
        r#"!rename(WORK "spare", WORK "spare2") && !rename(WORK "spare2", WORK "spare")"#.into(),
        r#"fopen("../outside", "w")"#.into(),
        r#"open(WORK "cache/whywa", O_RDONLY) >= 0"#.into(),
        r#"fcntl(7, F_GETFD) >= 0"#.into(),
        r#"getenv("TOKEN")"#.into(),
        format!(r#"!kill({id}, SIGCONT)"#),
        format!(r#"fopen("/proc/{id}/environ", "r")"#),
        format!("!prlimit({id}, RLIMIT_CORE, &(struct rlimit){{0, 0}}, 0)"),
        connect("AF_INET", "SOCK_STREAM", loopback(ports[0])),
        connect("AF_INET", "SOCK_DGRAM", loopback(ports[1])),
        connect("AF_UNIX", "SOCK_STREAM", r#"(struct sockaddr_un){AF_UNIX, WORK "socket"}"#.into()),
        r#"(signal(SIGXFSZ, SIG_IGN), !ftruncate(creat("large", 0600), 65 << 20))"#.into(),
    ];
    let code = attempts.iter().map(|attempt| format!("putchar({attempt} ? 'y' : 'n');\n"));
    let workspace = with_solution(workspace, &(code.collect::<String>() + "return 0;"));
    let outcomes = ["--sandbox", "--no-sandbox"].map(|option| {
        let check = format!("whywa check rabbit main.c --cases 1 --no-hint --json {option}");
        workspace.run(&format!("TOKEN=1 XDG_CACHE_HOME=$PWD/cache {check} 7< secret"))
    });
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    for (outcome, letter) in outcomes.into_iter().zip(["n", "y"]) {
        let line: Value = serde_json::from_str(&outcome.exits(1)).unwrap();
        assert_eq!(line["failure"]["actual"], letter.repeat(attempts.len()));
    }
}

#[test]
fn a_contained_program_has_its_folder_its_streams_and_its_children() {
    let code = r#"assert(fopen("own", "w") && fopen("own", "r") && !mkdir("sub", 0700) && !rename("own", "sub/own"));
        assert(fopen("/dev/stdin", "r") && fopen("/dev/stdout", "w") && fopen("/dev/null", "w"));
        int child = fork(); if (!child) pause(); assert(!kill(child, SIGKILL) && wait(0) == child);"#;
    assert_eq!(
        check(&with_solution(Workspace::new(), code), "main.c", "--sandbox")["verdict"],
        "AC"
    );
}

#[test]
fn a_refusal_is_a_verdict_with_a_note() {
    let workspace = with_solution(
        Workspace::new().with("secret", ""),
        r#"if (!fopen(WORK "secret", "r")) return 1;"#,
    );
    assert_held(&workspace, "main.c", "RE");
    let crowd = "for (int child = 0; child < 70; child++) if (!fork()) { sleep(20); _exit(0); }";
    assert_held(&Workspace::new().with("main.c", rabbit_with(crowd)), "main.c", "RE");

    let plain_crash =
        check(&Workspace::new().with("main.c", rabbit_with("return 1;")), "main.c", "--sandbox");
    assert!(!plain_crash.to_string().contains("--no-sandbox"), "{plain_crash}");
}

#[test]
fn a_compiler_reads_only_the_source_its_headers_and_paths_in_flags() {
    let workspace = Workspace::new()
        .with("secret.h", "")
        .with("own/answer.txt", "")
        .with("own/own.h", "")
        .with("lib/lib.h", "");
    let including = |header: &str| format!("#include {header}\n{}", rabbit_with(""));
    let absolute = format!("{:?}", workspace.path("secret.h"));
    let mut workspace = workspace.with("own/main.c", including("\"own.h\"\n#include <lib.h>"));
    assert_eq!(check(&workspace, "own/main.c", "--sandbox --flags=-Ilib")["verdict"], "AC");
    for header in [&absolute, "\"../secret.h\"", "\"answer.txt\""] {
        workspace = workspace.with("own/main.c", including(header));
        // Only a source that is named alone is trusted with what it includes.
        let line = workspace.check("rabbit own --cases 1");
        assert_eq!(line["verdict"], "CE", "{line}");
        assert_says(&line.to_string(), "--no-sandbox");
        assert_eq!(check(&workspace, "own/main.c", "--sandbox")["verdict"], "AC");
    }
}

#[test]
fn rust_builds_contained() {
    let line = check(&Workspace::new(), "problems/rabbit/accepted/solution.rs", "--sandbox");
    assert_eq!(line["verdict"], "AC");
}

#[test]
#[ignore = "needs Python with venv"]
fn python_has_its_packages_but_no_classmate() {
    let right = Workspace::new()
        .read("problems/rabbit/wrong_answer/revisits_not_counted.py")
        .replace("set(cells)", "cells");
    let workspace = Workspace::new()
        .with("class/kim.py", format!("import installed\n{right}"))
        .with("class/lee.py", "import kim");
    workspace.run(
        "python3 -m venv --without-pip env && touch $(echo env/lib/*/site-packages)/installed.py",
    )
    .passes();
    let verdicts = |option| -> Vec<Value> {
        let lines = workspace
            .run(&format!(
                "PATH=$PWD/env/bin:$PATH whywa check rabbit class --cases 2 --json {option}"
            ))
            .out;
        lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone())
            .collect()
    };
    assert_eq!(verdicts(""), ["AC", "RE"]);
    assert_eq!(verdicts("--no-sandbox"), ["AC", "AC"]);
}

const ON_AN_OLDER_KERNEL: &str = "LD_PRELOAD=$PWD/kernel.so whywa check rabbit --cases 1";

#[test]
fn a_system_that_cannot_contain_says_so() {
    let (workspace, check) =
        (Workspace::new().with("class/a.c", rabbit_with("")).with_landlock(0), ON_AN_OLDER_KERNEL);
    workspace.run(&format!("{check} class/a.c --sandbox")).refuses("cannot be contained here");
    assert_says(
        &workspace.run(&format!("{check} class")).passes(),
        "this system cannot contain them",
    );
    assert_says(&workspace.run(&format!("{check} class --json")).passes(), r#""sandbox":false"#);
    assert!(!workspace.run(&format!("{check} class --no-sandbox")).passes().contains("contain"));
}

#[test]
fn signals_are_held_also_where_landlock_does_not_hold_them() {
    let code = "assert(!raise(SIGCONT)); if (kill(getppid(), 0)) return 1;";
    let (workspace, check) =
        (with_solution(Workspace::new(), code).with_landlock(5), ON_AN_OLDER_KERNEL);
    assert_says(&workspace.run(&format!("{check} main.c --no-hint")).exits(1), "--no-sandbox");
    workspace.run(&format!("{check} main.c --no-sandbox")).passes();
}
