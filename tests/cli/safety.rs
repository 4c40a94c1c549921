//! Under the defaults, no file is lost and none leaks.

use crate::support::*;

fn problem() -> Workspace {
    Workspace::new().with("p/format.txt", "N; 1<=N<=3").with_c("p/reference.c", ECHO)
}

#[test]
fn no_output_replaces_a_source_or_a_file_that_one_uses() {
    let workspace = problem()
        .with_c("class/a.c", ECHO)
        .with_c("class/b.c", ECHO)
        .with("mine.c", "#include \"table.txt\"\n#include <lib/all>\nint main(void) {}")
        .with("table.txt", "int table[1];")
        .with("shared/lib/all", "int all;")
        .with("helper.py", "x = 1")
        .with("input1.txt", "1\n")
        .with("output1.txt", "1\n");
    let before = workspace.run("find . -type f | sort | xargs cat").passes();
    workspace.run("whywa check p --csv class/*.c").refuses("class/a.c: is a source");
    for file in ["table.txt", "shared/lib/all", "helper.py", "output1.txt"] {
        let options = format!("--include shared --sample input1.txt --save {file}");
        workspace
            .run(&format!("whywa check p mine.c {options}"))
            .refuses("will not be overwritten");
    }
    assert_eq!(workspace.run("find . -type f | sort | xargs cat").passes(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_source_is_contained_however_it_is_named() {
    let workspace = problem();
    let code = format!("fopen({:?}, \"w\");\n{ECHO}", workspace.path("trace"));
    let workspace = workspace.with_c("class/a.c", &code).with_c("class/b.c", &code);
    for command in [
        "check p class/*.c",
        "check p class/a.c",
        "stress class/a.c class/b.c --format p/format.txt",
    ] {
        let lines = workspace.run(&format!("whywa {command} --json")).passes();
        assert!(
            lines.contains(r#""sandbox":true"#) && !workspace.path("trace").exists(),
            "{command}"
        );
    }
    workspace.run("whywa check p class/a.c --no-sandbox").passes();
    assert!(workspace.path("trace").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_named_source_keeps_its_includes_but_a_student_gets_only_libraries() {
    let workspace =
        problem().with("lib/zero.h", "#define ZERO 0").with("secret.txt", "#error hidden words");
    let include = |name: &str| format!("#include \"{name}\"\n{}", r#"printf("%lld\n", n + ZERO);"#);
    let absolute = workspace.path("lib/zero.h").display().to_string();
    let workspace = workspace
        .with_c("class/a.c", &include("../lib/zero.h"))
        .with_c("class/b.c", &include(&absolute))
        .with_c("class/c.c", &include("../secret.txt"))
        .with("class/d.c", "#include \"../p/reference.c\"");
    for source in ["a.c", "b.c", "d.c"] {
        assert_eq!(workspace.check(&format!("p class/{source}"))["verdict"], "AC");
    }
    let lines = workspace.run("whywa check p class/*.c --json").exits(1);
    let passed = Vec::from_iter(lines.lines().map(|line| line.contains(r#""verdict":"AC""#)));
    assert!(passed == [true, true, false, false] && !lines.contains("hidden words"), "{lines}");
}

#[test]
fn no_link_leads_out_of_a_class() {
    let workspace = problem().with_c("class/a.c", ECHO).with("secret.txt", "hidden words");
    workspace
        .run("cd class; ln -s ../secret.txt b.c; ln -s ../p/reference.c c.c; ln -s a.c d.c")
        .passes();
    for sources in ["class", "class/*.c"] {
        let outcome = workspace.run(&format!("whywa check p {sources} --html a.html"));
        assert_says(&outcome.err, "class/b.c: is skipped");
        assert_says(&outcome.err, "class/c.c: is skipped");
        assert_says(&outcome.passes(), "of 2, no failure was found for 2");
        assert!(!workspace.read("a.html").contains("hidden words"));
    }
}

/// Landlock then reports the version that Linux 6.6 has.
#[test]
#[cfg(target_os = "linux")]
fn an_older_linux_serves_contained_programs_and_still_sees_their_signals() {
    // A new process has the supervisor for its parent, and a served one has its own program.
    let served = r#"char path[64], own[99] = "", parents[99] = "";
        sprintf(path, "/proc/%d/comm", getppid());
        fgets(parents, 99, fopen(path, "r"));
        fgets(own, 99, fopen("/proc/self/comm", "r"));
        printf("%lld\n", strcmp(own, parents) ? 0 : n);"#;
    let workspace = Workspace::new()
        .with_landlock(3)
        .with_c("mine.c", &format!("int getppid(void);\n{served}"))
        .with_c("aborts.c", &format!("int raise(int);\nif (n == 7) raise(6);\n{ECHO}"))
        .with_c("pries.c", &format!("int kill(int, int), getpid(void), fork(void), wait(int *), status;\nif (!fork()) return kill(getpid(), 0) != 0;\nwait(&status);\nn += !status;\n{ECHO}"))
        .with_c("right.c", ECHO);
    let stress = |solution| {
        let command = format!(
            "LD_PRELOAD=$PWD/kernel.so whywa stress {solution} right.c --format 'N; 1<=N<=20' --cases 20"
        );
        workspace.run(&(command + " --sandbox --no-hint"))
    };
    // Only without Linux 6.12's scopes can a child not signal itself.
    stress("pries.c").passes();
    stress("mine.c").passes();
    assert_says(&stress("aborts.c").exits(1), "7 It was killed by signal 6");
}
