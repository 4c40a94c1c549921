//! Programs that are started once for many cases must behave as if each had its own process.

#![cfg(target_os = "linux")]

use std::collections::HashSet;

use crate::support::*;

const CASES: usize = 30;

/// Each run adds a line to `$LOG` that differs from one start of the program to another.
#[track_caller]
fn starts(name: &str, source: &str, options: &str) -> usize {
    let workspace = Workspace::new().with(name, source);
    let check =
        format!("whywa check rabbit {name} --cases {CASES} --jobs 1 --no-sandbox {options}");
    workspace.run(&format!("LOG=$PWD/log {check}")).passes();
    let log = workspace.read("log");
    assert!(log.lines().count() >= CASES);
    // Runs after the search, as with the judge's heap, are no cases.
    log.lines().collect::<HashSet<_>>().len().saturating_sub(log.lines().count() - CASES)
}

/// The kernel gives each new program 16 random bytes, which a fork inherits.
fn in_c(code: &str) -> String {
    let log = r#"FILE *log = fopen(getenv("LOG"), "a");
        fprintf(log, "%lx\n", *(long *)getauxval(AT_RANDOM)); fclose(log);"#;
    let top = "#include <pthread.h>\n#include <sys/auxv.h>\n#include <stdio.h>
        int runs, constructed; long long answer;
        __attribute__((constructor)) void construct(void) { constructed += 1 + (ungetc(getchar(), stdin) < 0); }
        void print(void) { printf(\"%lld\\n\", answer); }
        void *linger(void *none) { for (;;) runs += 0 * fflush(stderr); return none; }\n";
    top.to_owned() + &rabbit_with(&format!("{log}\n{code}"))
}

#[test]
fn c_is_started_once_and_no_case_sees_another() {
    let code = r#"assert(runs++ == 0 && constructed == 1 && !getenv("WHYWA_SERVER") && !getenv("SEEN"));
        setenv("SEEN", "1", 1);
        int size; assert(fscanf(fopen("/dev/stdin", "r"), "%d", &size) == 1 && size == n);
        pthread_t thread; pthread_create(&thread, 0, linger, 0);
        answer = sum; atexit(print); exit(0);"#;
    assert!(starts("main.c", &in_c(code), "") < CASES / 2);
}

#[test]
fn a_program_that_cannot_be_served_gets_new_processes() {
    assert!(starts("main.c", &in_c("if (!fork()) { sleep(20); _exit(0); }"), "") >= CASES);
}

#[test]
fn rust_is_started_once() {
    let log = r#"fn main() {
        use std::io::Write;
        unsafe extern "C" { fn getauxval(kind: usize) -> *const u64; }
        let log = std::fs::File::options().create(true).append(true).open(std::env::var("LOG").unwrap());
        writeln!(log.unwrap(), "{}", unsafe { getauxval(25).read_unaligned() }).unwrap();"#;
    let source =
        Workspace::new().read("problems/rabbit/accepted/solution.rs").replace("fn main() {", log);
    assert!(starts("main.rs", &source, "") < CASES / 2);
}

fn in_python(ending: &str) -> String {
    let start = "import atexit, os, sys, threading, math
with open(os.environ['LOG'], 'a') as log: print(open('/proc/self/auxv', 'rb').read().hex(), file=log)
assert __name__ == '__main__' and sys.argv == [__file__] and not hasattr(math, 'seen')
math.seen = True
n, _, jumps = open(0).read().split()
r, c, total = 0, 0, 1
for jump in jumps:
    r, c = {'U': (r - 1, c), 'D': (r + 1, c), 'L': (r, c - 1), 'R': (r, c + 1)}[jump]
    total += (r + c) * (r + c + 1) // 2 + 1 + (r if (r + c) % 2 else c) - max(0, r + c - int(n) + 1) ** 2
";
    start.to_owned() + ending
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python_is_started_once_and_ends_as_usual() {
    for ending in [
        "atexit.register(print, total)",
        "threading.Timer(0.01, print, [total]).start()",
        "print(total); exit()",
        "out = open(1, 'w'); out.write(str(total))",
        "class Last:\n    def __del__(self): print(total)\nlast = Last()",
        "os.write(1, b'%d' % total); os._exit(0)",
        "print(total); sys.stdout.close()",
    ] {
        assert!(starts("main.py", &in_python(ending), "") < CASES / 2, "{ending}");
    }
    starts("main.py", &in_python("atexit.register(print, total)"), "--toolchain pypy3");
}

fn in_java(reader: &str, ending: &str) -> String {
    format!(
        r#"import java.io.*; import java.nio.file.*;
        public class Main {{
            static int runs;
            public static void main(String[] arguments) throws Exception {{
                try (FileWriter log = new FileWriter(System.getenv("LOG"), true)) {{
                    log.write(Files.readSymbolicLink(Paths.get("/proc/self")) + "\n");
                }}
                java.util.Scanner input = new java.util.Scanner({reader});
                long n = input.nextLong(), k = input.nextLong(), r = 0, c = 0, sum = 1 + runs++;
                for (char jump : input.next().toCharArray()) {{
                    if (jump == 'U') r--; else if (jump == 'D') r++; else if (jump == 'L') c--; else c++;
                    long d = r + c, past = Math.max(0, d - n + 1);
                    sum += d * (d + 1) / 2 + 1 + (d % 2 == 1 ? r : c) - past * past;
                }}
                input.close();
                long total = sum;
                {ending}
            }}
        }}"#
    )
}

#[test]
#[ignore = "needs Java"]
fn java_shares_one_jvm_unless_it_could_tell() {
    for (reader, ending) in [
        ("System.in", "System.out.println(total); System.out.close();"),
        (
            "new FileInputStream(FileDescriptor.in)",
            "try (PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.print(total); }",
        ),
        (
            "new File(\"/dev/stdin\")",
            "new Thread(() -> { try { System.out.print(total); System.exit(0); } finally { System.out.print(1); } }).start();",
        ),
    ] {
        assert!(starts("Main.java", &in_java(reader, ending), "") < CASES / 2, "{ending}");
    }
    for ending in [
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(total)));",
        "System.out.print(total); new java.util.Timer(true);",
    ] {
        assert!(starts("Main.java", &in_java("System.in", ending), "") >= CASES, "{ending}");
    }
}

#[test]
fn a_failure_that_only_a_server_shows_is_not_reported() {
    // A fork shares its parent's executable; a new process has a supervisor for a parent.
    let code = r#"char parent[64], own[4096] = "", its[4096] = "";
        sprintf(parent, "/proc/%d/exe", getppid());
        assert(readlink("/proc/self/exe", own, 4095) > 0 && readlink(parent, its, 4095) > 0);
        sum += !strcmp(own, its);"#;
    starts("main.c", &in_c(code), "");
}
