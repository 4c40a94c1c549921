//! Solutions that misbehave, each within bounds, and the faults that other judges have had.

use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::support::*;

fn check(code: &str, options: &str) -> Value {
    Workspace::new()
        .with("main.c", rabbit_with(code))
        .check(&format!("rabbit main.c --cases 5 {options}"))
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let waited = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        holds()
    });
    assert!(waited, "{what}");
}

/// Whether any of the processes listed in the workspace's file `ids` still exists.
fn any_alive(workspace: &Workspace) -> bool {
    workspace.read("ids").lines().any(|id| workspace.run(&format!("kill -0 {id}")).status == 0)
}

#[test]
fn harmless_habits_pass() {
    for code in [
        r#"printf("\xef\xbb\xbf\r\n\r\n  %lld \t\r\n\r\n", sum); return 0;"#,
        r#"for (int i = 0; i < 300000; i++) { putchar(' '); fputs("debug\n", stderr); }"#,
        // The stack is as large as the memory limit.
        "volatile char deep[60 << 20]; for (int i = 0; i < 60 << 20; i += 4096) deep[i] = 1;",
        // Address space that is never touched is not memory.
        "char *volatile untouched = malloc(1L << 30); assert(untouched);",
        r#"fclose(fopen("litter.txt", "w"));"#,
    ] {
        assert_eq!(check(code, "--time-limit 5")["verdict"], "AC", "{code}");
    }
}

#[test]
fn time_is_cpu_time_and_memory_the_solutions_own() {
    // This build's supervisor has over 10 MB, and a fork of it touches up to 4 before the program starts.
    let own = 0.1..6.0;
    let line = check("usleep(400000);", "--time-limit 0.2 --memory-limit 7");
    assert_eq!(line["verdict"], "AC");
    assert!(own.contains(&line["worst"]["megabytes"].as_f64().unwrap()), "{line}");
    assert!(own.contains(&check("", "")["worst"]["megabytes"].as_f64().unwrap()));
}

#[test]
fn a_time_out_that_does_not_repeat_is_not_reported() {
    let once = "if mkdir first; then while :; do :; done; fi; whywa solve hanoi";
    let line =
        Workspace::new().check(&format!("hanoi --cases 4 --time-limit 0.3 -- sh -c '{once}'"));
    assert_eq!((&line["verdict"], &line["cases"]), (&"AC".into(), &4.into()));
}

#[test]
fn each_misdeed_gets_its_verdict() {
    let eat = "for (int i = 0; i < 64; i++) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); } sleep(20);";
    for (code, verdict, key, words) in [
        ("for (volatile int i = 0;; i = 0);", "TLE", "ending", "CPU time"),
        ("close(1); close(2); sleep(20);", "TLE", "ending", "had not ended"),
        (
            r#"for (int i = 0; i < 1 << 20; i++) puts("flood flood flood");"#,
            "OLE",
            "ending",
            "4 MB",
        ),
        (eat, "MLE", "ending", "32 MB"),
        (&format!("if (!fork()) {{ {eat} }} sleep(20);"), "MLE", "ending", "32 MB"),
        ("assert(n < 0);", "RE", "ending", "SIGABRT"),
        ("assert(n < 0);", "RE", "stderr", "n < 0"),
        (
            r#"for (int i = 0; i < 99999; i++) fputs("noise\n", stderr); fputs("last", stderr); exit(3);"#,
            "RE",
            "stderr",
            "noise last",
        ),
        (r#"printf("\xff\xfe");"#, "WA", "actual", "\u{fffd}"),
    ] {
        let line = check(code, "--time-limit 0.5 --memory-limit 32 --no-hint");
        assert_eq!(line["verdict"], verdict, "{code}");
        assert_says(line["failure"][key].as_str().unwrap(), words);
    }
}

#[test]
fn the_input_is_a_file_that_need_not_be_read() {
    let workspace = Workspace::new();
    workspace.run("whywa gen rabbit --family largest-sums > long").passes();
    assert_eq!(workspace.check("rabbit --input long -- echo 0")["verdict"], "WA");
    assert_eq!(
        workspace.check("rabbit --cases 3 -- sh -c 'test -f /dev/stdin && whywa solve rabbit'")["verdict"],
        "AC"
    );
}

#[test]
fn what_a_solution_prints_cannot_steer_the_terminal() {
    let code = r#"printf("\033]0;x\a\033[2J"); for (int i = 0; i < 999; i++) printf("한");"#;
    let report = Workspace::new()
        .with("a\x1b[1m.c", rabbit_with(code))
        .run("CLICOLOR_FORCE=1 whywa check rabbit a*.c")
        .exits(1);
    assert!(
        report.contains(r"\u{1b}[2J한")
            && report.contains("한…")
            && report.contains(r"a\u{1b}[1m.c"),
        "{report}"
    );
    assert!(!report.contains("\x1b[2J") && !report.contains('\x07') && report.len() < 3000);
    let line = run(r"whywa check hanoi --json -- printf '\302\233'").exits(1);
    assert!(line.contains(r#""actual":"\u009b""#), "{line}");
}

/// Two children that would outlive their parent, one of them in a session of its own.
const CHILDREN: &str = r#"
    for (int child = 0; child < 2; child++) {
        int id = fork();
        if (!id) { if (child) setsid(); sleep(60); _exit(0); }
        FILE *ids = fopen(getenv("IDS"), "a"); fprintf(ids, "%d\n%d\n", id, getpid()); fclose(ids);
    }"#;

#[test]
#[cfg(target_os = "linux")]
fn no_child_outlives_its_run() {
    for (ending, status) in [("", 0), ("for (volatile int i = 0;; i = 0);", 1)] {
        let workspace =
            Workspace::new().with("main.c", rabbit_with(&format!("{CHILDREN}{ending}")));
        workspace
            .run("IDS=$PWD/ids whywa check rabbit main.c --cases 3 --time-limit 0.3 --no-sandbox")
            .exits(status);
        assert!(!any_alive(&workspace));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_no_process_and_no_folder() {
    use std::os::unix::process::ExitStatusExt;

    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGKILL] {
        let workspace = Workspace::new()
            .with("main.c", rabbit_with(&format!("{CHILDREN} sleep(60);")))
            .with("ids", "");
        let script = "IDS=$PWD/ids exec env --default-signal whywa check rabbit main.c --time-limit 30 --no-sandbox";
        let mut judge = workspace.shell(script).stdout(Stdio::null()).spawn().unwrap();
        eventually("the solution starts", || workspace.read("ids").lines().count() == 4);
        workspace.run(&format!("kill -{signal} {}", judge.id())).passes();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
        if signal == libc::SIGKILL {
            eventually("the supervisors clear up", || !any_alive(&workspace));
        } else {
            assert!(!any_alive(&workspace) && workspace.names("../tmp").is_empty());
        }
    }
}

#[test]
fn a_signal_is_not_held_back_once_the_solution_is_gone() {
    use std::os::unix::process::ExitStatusExt;

    // Nobody reads the pipe, so saving the failing input waits for ever.
    let workspace = Workspace::new();
    let script = "mkfifo pipe; exec whywa check hanoi --no-hint --save pipe -- touch ran";
    let mut judge = workspace.shell(script).spawn().unwrap();
    eventually("the check ends", || {
        workspace.path("ran").exists() && workspace.names("../tmp").is_empty()
    });
    workspace.run(&format!("kill {}", judge.id())).passes();
    assert_eq!(judge.wait().unwrap().signal(), Some(libc::SIGTERM));
}
