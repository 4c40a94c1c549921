//! A machine that is short of something, and solutions that damage their surroundings. Neither may
//! lead to a false verdict.

#![cfg(target_os = "linux")]

use std::os::unix::fs::{MetadataExt, PermissionsExt};

use crate::support::*;

/// Root is exempt from permissions and from the limit on processes, so it hands over to nobody.
fn unprivileged(workspace: &Workspace, script: &str) -> Outcome {
    if workspace.path("").metadata().unwrap().uid() != 0 {
        return workspace.run(&format!("bash -c '{script}'"));
    }
    workspace.run(&format!(
        "cp \"$(command -v whywa)\" . && chmod -R a+rwX .. && PATH=$PWD:/usr/bin:/bin \
         setpriv --reuid 65534 --regid 65534 --clear-groups bash -c '{script}'"
    ))
}

fn solution(code: &str) -> Workspace {
    Workspace::new().with("main.c", format!("#include <sys/stat.h>\n{}", rabbit_with(code)))
}

#[test]
fn every_case_starts_in_an_empty_folder() {
    let workspace =
        solution(r#"assert(access("tmp.dat", F_OK) != 0); fclose(fopen("tmp.dat", "w"));"#);
    assert_eq!(workspace.check("rabbit main.c --cases 20")["verdict"], "AC");
}

#[test]
fn the_scratch_folder_is_private() {
    let workspace = Workspace::new();
    workspace.check("hanoi --cases 1 -- sh -c 'cp -a \"$TMPDIR\"/.. seen; whywa solve hanoi'");
    assert_eq!(workspace.path("seen").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn folders_that_a_solution_locks_are_removed() {
    let workspace = solution(
        r#"assert(!mkdir("a", 0700)); fclose(fopen("a/b", "w")); chmod("a", 0); chmod(".", 0500);"#,
    );
    unprivileged(&workspace, "whywa check rabbit main.c --cases 4").passes();
    assert_eq!(workspace.names("../tmp"), [""; 0]);
}

#[test]
fn a_solution_may_remove_its_input_its_folder_and_itself() {
    let workspace = solution(
        r#"const char *links[] = {"/proc/self/fd/0", "/proc/self/cwd", "/proc/self/exe"};
        for (int i = 0; i < 3; i++) { char path[4096] = ""; if (readlink(links[i], path, 4095) > 0) remove(path); }"#,
    );
    assert_eq!(workspace.check("rabbit main.c --cases 12")["verdict"], "AC");
    // This one leaves a child behind, so that each case needs a new process.
    let workspace = solution(
        r#"char path[4096] = ""; if (readlink("/proc/self/exe", path, 4095) > 0) remove(path);
        if (!fork()) _exit(0);"#,
    );
    assert_eq!(workspace.check("rabbit main.c --cases 12")["verdict"], "AC");
}

#[test]
fn shared_memory_counts_once() {
    let workspace = solution(
        "char *volatile block = malloc(20 << 20); memset(block, 1, 20 << 20);
        for (int child = 0; child < 3; child++) if (!fork()) { sleep(20); _exit(0); }
        usleep(100000);",
    );
    assert_eq!(workspace.check("rabbit main.c --cases 1 --memory-limit 60")["verdict"], "AC");
}

#[test]
fn a_starved_run_is_not_taken_for_a_sleeping_one() {
    // At the lowest priority, beside a busy loop, 20 ms of work last longer than a sleep may.
    let work = "while (clock() < CLOCKS_PER_SEC / 50);";
    let workspace =
        Workspace::new().with("main.c", format!("#include <time.h>\n{}", rabbit_with(work)));
    let outcome = workspace.run(
        "cc main.c -o main; core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        timeout 4 taskset -c $core sh -c 'while :; do :; done' & busy=$!
        whywa check rabbit --cases 1 --time-limit 0.05 -- taskset -c $core nice -n 19 ./main
        status=$?; kill $busy; exit $status",
    );
    assert!(outcome.status == 0 || outcome.err.contains("too busy"), "{}", outcome.out);
}

#[test]
fn a_want_of_room_or_processes_is_no_verdict() {
    let workspace = solution("");
    let check = "XDG_CACHE_HOME=/dev/null whywa check rabbit main.c --cases 1";
    workspace.run(&format!("ulimit -f 8; {check}")).refuses("no room to write");
    unprivileged(&workspace, &format!("ulimit -u 4; {check}")).refuses("ulimit -u");
    workspace.run(&format!("ulimit -n 12; {check}")).refuses("ulimit -n");
    assert_eq!(workspace.names("../tmp"), [""; 0]);

    let full = "#!/bin/sh\necho 'cannot write main.s: No space left on device' >&2; exit 1\n";
    let workspace = workspace.with("full", full);
    workspace
        .run(&format!("chmod +x full; {check} --toolchain ./full"))
        .refuses("no room to write");
    let workspace = Workspace::new().with("main.c", "#error No space left on device\n");
    assert_eq!(workspace.check("rabbit main.c")["verdict"], "CE");
}

#[test]
fn tight_limits_mean_fewer_jobs() {
    for limit in ["-v 1000000", "-n 64"] {
        let workspace = solution("");
        workspace
            .run(&format!("ulimit {limit}; whywa check rabbit main.c --jobs 64 --cases 200"))
            .passes();
        assert_eq!(workspace.names("../tmp"), [""; 0]);
    }
}

#[test]
fn a_crash_dumps_no_core_even_into_a_pipe() {
    // A limit of 1 is the one that the kernel heeds for a pipe; it cannot be raised from 0.
    let workspace = Workspace::new();
    let script = "grep 'core file' /proc/self/limits > limit; whywa solve hanoi";
    workspace.check(&format!("hanoi --cases 1 -- sh -c \"{script}\""));
    let expected = if workspace.run("ulimit -Hc").passes() == "0\n" { "0 0" } else { "1 1" };
    assert_says(&workspace.read("limit"), &format!("size {expected} bytes"));
}

#[test]
fn an_ignored_interrupt_stays_ignored() {
    let solution = "kill -INT $JUDGE; whywa solve hanoi";
    run(&format!("trap '' INT; JUDGE=$$ exec whywa check hanoi --cases 3 -- sh -c '{solution}'"))
        .passes();
}

#[test]
fn a_program_quoted_with_its_arguments_gets_fitting_advice() {
    run("whywa check hanoi -- 'sh ok.sh'").refuses("leave out the quotes: -- sh ok.sh");
    let outcome = solution("").run("whywa check rabbit main.c --toolchain 'cc -O0'");
    outcome.refuses("write --toolchain cc --flags='-O0'");
}
