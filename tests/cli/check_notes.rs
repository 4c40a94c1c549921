//! A note is made only where it is true.

use serde_json::{Value, json};

use crate::support::*;

fn check(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    Workspace::new().with(name, source).check(&format!("rabbit {name} {options}"))
}

fn notes(line: &Value) -> String {
    line["failure"]["notes"].to_string()
}

#[test]
fn a_file_is_blamed_only_if_the_judge_would_miss_it() {
    let opening = |code: &str| {
        rabbit_with("sum = 0;").replacen("if (scanf", &format!("\n{code}\nif (scanf"), 1)
    };
    for (code, blamed) in [
        (r#"freopen("input.txt", "r", stdin);"#, true),
        (r#"freopen("output.txt", "w", stdout);"#, true),
        ("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif", false),
        (r#"if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);"#, false),
    ] {
        let line = check("main.c", opening(code), "");
        assert_eq!(notes(&line).contains("local file"), blamed, "{code}: {line}");
    }
}

#[test]
fn a_crash_by_chance_is_called_that_and_nothing_else() {
    let code = r#"FILE *runs = fopen(getenv("RUNS"), "a"); fputc('.', runs); fflush(runs);
        if (ftell(runs) % 50 == 0) raise(SIGSEGV);"#;
    let workspace =
        Workspace::new().with("main.c", format!("#include <signal.h>\n{}", rabbit_with(code)));
    let report =
        workspace.run("RUNS=$PWD/runs whywa check rabbit main.c --jobs 1 --no-sandbox").exits(1);
    assert_says(&report, "differs from run to run");
    assert!(!report.contains("stack") && !report.contains("No smaller"), "{report}");
}

#[test]
fn a_stack_that_the_system_keeps_small_is_called_so() {
    let dive = "int dive(int depth) { volatile char frame[999]; frame[0] = 0; return depth ? dive(depth - 1) + frame[0] : 0; }\n";
    let workspace =
        Workspace::new().with("main.c", dive.to_owned() + &rabbit_with("sum += dive(20000);"));
    assert_eq!(workspace.check("rabbit main.c --cases 3")["verdict"], "AC");
    let report = workspace.run("ulimit -s 8192; whywa check rabbit main.c").exits(1);
    assert_says(&report, "only 8 MB here");
}

#[test]
fn a_solutions_own_words_about_memory_are_not_a_refusal() {
    for words in ["memory allocation of table done", "allocation failed", "no std::bad_alloc here"]
    {
        let source = rabbit_with(&format!(r#"fputs("{words}\n", stderr); return 1;"#));
        assert_eq!(check("main.c", source, "--no-hint")["verdict"], "RE", "{words}");
    }
}

#[test]
fn what_was_printed_before_a_crash_is_shown() {
    let source = rabbit_with(r#"puts("got here"); fflush(stdout); abort();"#);
    let report =
        Workspace::new().with("main.c", source).run("whywa check rabbit main.c --no-hint").exits(1);
    assert_says(&report, "output got here");
}

#[test]
fn a_character_from_a_web_page_is_named() {
    for (character, words) in
        [('\u{a0}', "Line 2 holds U+00A0"), ('\u{200b}', "Line 2 holds U+200B")]
    {
        let source = format!("// \u{3000}\nint main() {{ return{character} 0; }}");
        assert_says(check("main.c", source, "")["notes"][0].as_str().unwrap(), words);
    }
    assert_eq!(check("main.c", "int main() { oops; } // \u{a0}", "")["notes"], json!([]));
}

#[test]
#[ignore = "needs gcc's sanitizers, and g++"]
fn the_sanitizers_report_is_whole_and_honest() {
    let null_call = "struct Box { int get() { return 0; } }; Box *volatile box;\n".to_owned()
        + &rabbit_with("sum += box->get();");
    assert_says(
        check("main.cpp", null_call, "--cases 3")["warnings"][0]["message"].as_str().unwrap(),
        "member call on null pointer of type",
    );
    let source = rabbit_with("\n#ifdef __SANITIZE_ADDRESS__\nreturn 1;\n#endif");
    let report =
        Workspace::new().with("main.c", source).run("whywa check rabbit main.c --cases 3").passes();
    assert_says(&report, "ended with an error on its input number 1");
}

#[test]
#[ignore = "needs Python"]
fn python_that_opens_a_file_only_if_it_exists_is_not_blamed() {
    let source = "import os, sys\nif os.path.exists('in.txt'):\n    sys.stdin = open('in.txt')\ninput()\nprint(0)";
    assert!(!notes(&check("a.py", source, "")).contains("file"));
}

#[test]
#[ignore = "needs Node.js"]
fn endless_recursion_in_node_shows_its_reason() {
    let line = check("a.js", "function f() { f(); }\nf();", "--memory-limit 1024");
    assert!(line["failure"]["stderr"].as_str().unwrap().starts_with("RangeError"), "{line}");
    assert_says(&notes(&line), "stack overflows");
}

#[test]
#[ignore = "needs Java"]
fn java_garbage_that_the_judge_would_count_is_a_warning() {
    let source = "public class Main {
        static volatile byte[] garbage;
        public static void main(String[] arguments) {
            for (int i = 0; i < 8000; i++) garbage = new byte[65536];
            System.out.println(4);
        }
    }";
    let workspace = Workspace::new().with("Main.java", source).with("walk", "2 1 D");
    let line = workspace.check("rabbit Main.java --input walk");
    assert_eq!(line["verdict"], "AC");
    assert_says(&line["notes"].to_string(), "-Xms1024m");
}
