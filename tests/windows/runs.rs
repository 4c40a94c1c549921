//! Limits, crashes, and what is left when a run has ended.

use std::fs;
use std::os::windows::process::CommandExt;
use std::time::Duration;

use crate::support::*;

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const CONTROL_C_EXIT: u32 = 0xC000_013A;

/// A real overflow would do on Windows, but Wine then ends the thread without an exception.
const OVERFLOW: &str = "RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, 0);";

/// Judges one input, so that a slow failure is not shrunk.
fn judged(declarations: &str, code: &str, options: &str) -> serde_json::Value {
    let home = Home::new().with("a.c", rabbit_with(declarations, code)).with("in", "2 1\r\nD\r\n");
    home.check(format!("a.c --input in --no-hint {options}").trim_end())
}

#[test]
fn crashes_are_named() {
    for (code, name) in [
        ("*(volatile int *)8 = 1;", "access violation"),
        ("volatile int zero = 0; sum /= zero;", "division by zero"),
        (OVERFLOW, "stack overflow"),
        ("return -1;", "status -1"),
    ] {
        assert_verdict(&judged("", code, "--memory-limit 32 --time-limit 20"), "RE", name);
    }
}

#[test]
fn a_stack_overflow_is_explained() {
    // A diagnosis runs it many times, and Wine does not survive so many exceptions reliably.
    let ending = "TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);";
    let home = Home::new().with("a.c", rabbit_with("", ending)).with("in", "2 1\nD\n");
    let line = home.check("a.c --input in --memory-limit 32 --time-limit 20");
    assert!(
        line["failure"]["notes"].to_string().contains("as large as the memory limit"),
        "{line}"
    );
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let dive = "int dive(int depth) {
        volatile char frame[1000];
        frame[0] = depth == 0 ? 0 : dive(depth - 1);
        return frame[0];
    }";
    assert_verdict(&judged(dive, "sum += dive(60000);", "--time-limit 20"), "AC", "");
}

#[test]
fn each_limit_stops_a_run() {
    let hoard = "static volatile char heap[100 << 20];
        for (int at = 0; at < sizeof heap; at += 4096) heap[at] = 1;
        Sleep(60000);";
    let flood = r#"for (int line = 0; line < 9000; line++) printf("%999d\n", line);"#;
    for (code, options, verdict, ending) in [
        ("for (volatile int spin = 0;; spin = 1) {}", "--time-limit 0.5", "TLE", "CPU time"),
        ("Sleep(60000);", "--time-limit 0.5", "TLE", "not ended"),
        (hoard, "--time-limit 20 --memory-limit 64", "MLE", "64 MB"),
        (flood, "--time-limit 20", "OLE", "4 MB"),
    ] {
        assert_verdict(&judged("", code, options), verdict, ending);
    }
}

#[test]
fn each_run_has_an_empty_folder() {
    let code = r#"if (GetFileAttributesA("note") != INVALID_FILE_ATTRIBUTES) sum++;
        fclose(fopen("note", "w"));
        SetFileAttributesA("note", FILE_ATTRIBUTE_READONLY);"#;
    let home = Home::new().with("a.c", rabbit_with("", code));
    assert_verdict(&home.check("a.c --cases 6"), "AC", "");
}

/// A solution that starts a child and then runs `code`. For a minute, the child keeps the file
/// that `HELD` names open, and so keeps it from being written.
fn with_a_child(code: &str) -> Home {
    let child = r#"__attribute__((constructor)) void be_the_child(void) {
        if (strcmp(GetCommandLineA(), "child")) return;
        CreateFileW(_wgetenv(L"HELD"), GENERIC_WRITE, 0, 0, CREATE_ALWAYS, 0, 0);
        Sleep(60000);
        ExitProcess(0);
    }"#;
    let start = r#"wchar_t self[999], name[] = L"child";
        STARTUPINFOW startup = {sizeof startup};
        PROCESS_INFORMATION started;
        GetModuleFileNameW(0, self, 999);
        CreateProcessW(self, name, 0, 0, FALSE, DETACHED_PROCESS, 0, 0, &startup, &started);
        while (GetFileAttributesW(_wgetenv(L"HELD")) == INVALID_FILE_ATTRIBUTES) Sleep(10);"#;
    Home::new().with("a.c", rabbit_with(child, &format!("{start}\n{code}")))
}

fn check_with_a_child(home: &Home) -> std::process::Command {
    let mut command = home.whywa("check rabbit a.c --cases 1 --time-limit 60 --json");
    command.env("HELD", home.path("held"));
    command
}

#[track_caller]
fn within(seconds: u32, happened: impl Fn() -> bool) {
    let pause = |_: &u32| std::thread::sleep(Duration::from_millis(100));
    assert!((0..seconds * 10).inspect(pause).any(|_| happened()));
}

#[track_caller]
fn assert_the_child_ends(home: &Home) {
    within(30, || fs::OpenOptions::new().write(true).open(home.path("held")).is_ok());
}

#[test]
fn a_child_ends_with_its_run() {
    let home = with_a_child("");
    assert_verdict(&home.judge(&mut check_with_a_child(&home)), "AC", "");
    assert_the_child_ends(&home);
}

#[test]
fn a_child_ends_when_whywa_is_killed() {
    let home = with_a_child("Sleep(60000);");
    let mut whywa = check_with_a_child(&home).spawn().unwrap();
    within(180, || home.path("held").exists());
    assert!(fs::write(home.path("held"), "").is_err());
    whywa.kill().and_then(|()| whywa.wait()).unwrap();
    assert_the_child_ends(&home);
}

#[test]
fn ctrl_c_leaves_no_verdict_no_process_and_no_folder() {
    let home = with_a_child("Sleep(60000);").with("press.py", include_str!("press_ctrl_c.py"));
    let whywa = check_with_a_child(&home);
    let mut user = home.command("python");
    user.arg("press.py").arg(whywa.get_program()).args(whywa.get_args());
    // In a console of its own, so that the tests do not hear it.
    let (_, printed) =
        outcome(user.env("HELD", home.path("held")).creation_flags(CREATE_NO_WINDOW));
    assert_eq!(printed.trim_end(), format!("status {CONTROL_C_EXIT}"));
    home.assert_tidy();
    assert_the_child_ends(&home);
}

#[test]
fn an_interactor_talks_and_a_deadlock_ends() {
    let slip = include_str!("../../examples/guess/mine.c");
    let right = slip.replace("low < high", "low <= high");
    let judged = |text: &str| {
        let home = Home::new().with("talk.c", include_str!("../../examples/guess/interactor.c"));
        let home = home.with("mine.c", text).with("in", "9 9\n");
        home.judge(&mut home.whywa("stress mine.c --interactor talk.c --input in --no-hint --json"))
    };
    assert_verdict(&judged(&right), "AC", "");
    assert_eq!(judged(slip)["failure"]["transcript"][1]["text"], "5");
    let silent = right.replace(r#"printf("%d\n", middle);"#, "");
    assert_verdict(&judged(&silent), "TLE", "wait for the other");
}
