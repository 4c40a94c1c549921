//! Sources as students write and name them.

use serde_json::json;

use crate::support::*;

/// "한글" in CP949, which is not UTF-8.
const CP949: &[u8] = b"\xc7\xd1\xb1\xdb";

fn with_comment(marker: &str, source: &str) -> Vec<u8> {
    [marker.as_bytes(), CP949, b"\r\n", source.replace('\n', "\r\n").as_bytes()].concat()
}

#[track_caller]
fn assert_passes(name: &str, source: impl AsRef<[u8]>, options: &str, limits: [f64; 2]) {
    let path = format!("우리 반/-{name}");
    let line =
        Workspace::new().with(&path, source).check(&format!("rabbit '{path}' --cases 6 {options}"));
    assert_eq!(line["verdict"], "AC", "{line}");
    assert_eq!(line["limits"], json!({ "seconds": limits[0], "megabytes": limits[1] }));
}

#[track_caller]
fn assert_does_not_build(name: &str, source: &str) {
    let line = Workspace::new().with(name, source).check(&format!("rabbit {name}"));
    assert_eq!(line["verdict"], "CE");
    assert!(line["error"].as_str().unwrap().contains(name), "{line}");
}

#[test]
fn c_and_rust() {
    let judge_only =
        "#include <math.h>\n#if !defined(ONLINE_JUDGE) || !defined(BOJ)\n#error\n#endif\n";
    let source =
        judge_only.to_owned() + &rabbit_with("sum += (long)cbrt(n) * 0 + (pow(n, k) < 0);");
    assert_passes("토끼 $(x).c", with_comment("// ", &source), "", [1.0, 128.0]);
    let utf16: Vec<u8> =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_passes("wide.c", utf16, "--time-limit 2.5 --memory-limit 99", [2.5, 99.0]);

    let source = Workspace::new().read("problems/rabbit/accepted/solution.rs");
    assert_passes("3101 풀이.rs", with_comment("// ", &source), "", [1.0, 144.0]);
    assert_passes(
        "new.rs",
        source + "fn _new() { if let Some(1) = Some(1) && true {} }",
        "",
        [1.0, 144.0],
    );
    assert_does_not_build("broken.rs", "fn main() { 1 + }");
}

#[test]
#[ignore = "needs g++ and clang++"]
fn cpp_of_any_standard() {
    for header in [
        "#include <bits/stdc++.h>\n",
        "template <auto> concept Any = true;\n",
        "void old() throw(int);\n",
    ] {
        assert_passes("a.cpp", header.to_owned() + &rabbit_with(""), "", [1.0, 128.0]);
    }
    assert_passes(
        "a.cc",
        with_comment("// ", &rabbit_with("")),
        "--toolchain clang++",
        [1.0, 128.0],
    );
    assert_does_not_build("broken.cpp", "int main() { cout << 1; }");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python() {
    let source = Workspace::new()
        .read("problems/rabbit/wrong_answer/revisits_not_counted.py")
        .replace("set(cells)", "cells");
    assert_passes("random.py", with_comment("import random # ", &source), "", [5.0, 288.0]);
    assert_passes(
        "a.py",
        with_comment("# coding: cp949\n# ", &source),
        "--toolchain pypy3",
        [5.0, 384.0],
    );
    assert_does_not_build("broken.py", "print(");
    let line = Workspace::new().with("a.py", "if 1:\n    a = 1\n  b = 2\n").check("rabbit a.py");
    assert_says(line["error"].as_str().unwrap(), "File \"a.py\", line 3 b = 2");
    let report =
        Workspace::new().with("a.py", "open('input.txt')").run("whywa check rabbit a.py").exits(1);
    assert_says(&report, "Line 1 opens a local file");
    assert_eq!(
        Workspace::new().check("hanoi problems/hanoi/accepted/solution.py --cases 300")["verdict"],
        "AC"
    );
}

#[test]
#[ignore = "needs Java"]
fn java() {
    let class = |header: &str| {
        format!(
            "{header} {{
                static int dive(int depth) {{ return depth == 0 ? 0 : dive(depth - 1) & 1; }}
                public static void main(String[] arguments) {{
                    var input = new java.util.Scanner(System.in);
                    long n = input.nextLong(), k = input.nextLong(), r = 0, c = 0, sum = 1 + dive(300000);
                    for (char jump : input.next().toCharArray()) {{
                        if (jump == 'U') r--; else if (jump == 'D') r++; else if (jump == 'L') c--; else c++;
                        long d = r + c, past = Math.max(0, d - n + 1);
                        sum += d * (d + 1) / 2 + 1 + (d % 2 == 1 ? r : c) - past * past;
                    }}
                    System.out.println(sum);
                }}
            }}"
        )
    };
    for header in [
        "public class Main",
        "package boj.gold;\n// public class Decoy\npublic final class BOJ_3101",
        "class Helper {}\nclass Solution",
    ] {
        assert_passes("토끼.java", with_comment("// ", &class(header)), "", [3.0, 272.0]);
    }
    assert_does_not_build("Broken.java", "public class Main { int x = ; }");
    let greedy = class("class Main").replace("dive(300000)", "new long[1 << 28].length");
    assert_eq!(
        Workspace::new().with("Main.java", greedy).check("rabbit Main.java")["verdict"],
        "MLE"
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let source = "
        const dive = (depth) => (depth ? dive(depth - 1) & 1 : 0);
        const [n, , jumps] = require('fs').readFileSync('/dev/stdin').toString().split(/\\s/);
        let [r, c, sum] = [0, 0, 1 + dive(300000)];
        for (const jump of jumps) {
            [r, c] = { U: [r - 1, c], D: [r + 1, c], L: [r, c - 1], R: [r, c + 1] }[jump];
            sum += ((r + c) * (r + c + 1)) / 2 + 1 + ((r + c) % 2 ? r : c) - Math.max(0, r + c - n + 1) ** 2;
        }
        console.log(sum);";
    assert_passes("토끼.js", with_comment("// ", source), "", [5.0, 256.0]);
    assert_passes("roomy.js", source, "--memory-limit 4096", [5.0, 4096.0]);
    let cramped =
        Workspace::new().with("a.js", source).run("ulimit -v 1000000; whywa check rabbit a.js");
    cramped.refuses("ulimit -v");
    assert_does_not_build("broken.js", "let let = ;");
}

#[test]
fn headers_come_along_and_nothing_else_does() {
    let listing = r#"assert(system("! find .. -name 'private*' | grep -q .") == 0);"#;
    let source =
        "#include \"lib/one.h\"\n".to_owned() + &rabbit_with(&format!("sum += ZERO; {listing}"));
    let workspace = Workspace::new()
        .with("반/week 1/main.c", source)
        .with("반/week 1/private.h", "")
        .with("반/week 1/lib/one.h", with_comment("// ", " # include \"../../shared/two.h\""))
        .with("반/shared/two.h", "#pragma once\n#include \"two.h\"\n#define ZERO 0");
    assert_eq!(workspace.check("rabbit '반/week 1/main.c' --cases 2")["verdict"], "AC");
}

#[test]
fn c_may_call_gets() {
    // GCC 14 makes this warning an error, and only C99 declares the function.
    let strict = "#pragma GCC diagnostic error \"-Wimplicit-function-declaration\"\n";
    let source = strict.to_owned() + &rabbit_with("char rest[9]; gets(rest);");
    assert_passes("old.c", source, "", [1.0, 128.0]);
}

#[test]
#[ignore = "needs gcc's sanitizers, and g++"]
fn the_sanitizers_see_past_inline_and_into_cin() {
    let inline = "inline int square(int x) { return x * x; }\n".to_owned()
        + &rabbit_with("volatile int large = 1 << 20; large = square(large);");
    let short = "#include <sstream>\n".to_owned()
        + &rabbit_with(r#"char *word = new char[4]; std::istringstream("four") >> word;"#);
    for (name, source, finding) in
        [("a.c", inline, "signed integer overflow"), ("a.cpp", short, "heap-buffer-overflow")]
    {
        let line = Workspace::new()
            .with(name, source)
            .with("in", "2 1\nR\n")
            .check(&format!("rabbit {name} --input in"));
        assert_says(&line["warnings"][0]["message"].to_string(), finding);
        assert!(line["warnings"][0]["line"].is_number(), "{line}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_modules_come_along_and_nothing_else_does() {
    let source = Workspace::new()
        .read("problems/rabbit/wrong_answer/revisits_not_counted.py")
        .replace("set(cells)", "cells");
    let start = "import os, random\nfrom lib.tools import ZERO  # import private
assert random.randint(0, ZERO) == 0
assert not any('private.py' in names for _, _, names in os.walk(os.path.dirname(__file__)))\n";
    let workspace = Workspace::new()
        .with("main.py", start.to_owned() + &source)
        .with("lib/__init__.py", "")
        .with("lib/tools.py", "from . import inner\nimport top\nZERO = inner.ONE - top.ONE")
        .with("lib/inner.py", with_comment("# coding: cp949\n# ", "ONE = 1"))
        .with("top.py", with_comment("# ", "ONE = 1"))
        .with("random.py", "raise SystemExit('a neighbour hid the standard library')")
        .with("private.py", "")
        .with("lib/private.py", "");
    assert_eq!(workspace.check("rabbit main.py --cases 3")["verdict"], "AC");
}
