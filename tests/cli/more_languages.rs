//! Kotlin, Go, C# and Ruby, each on its real toolchain.

use serde_json::{Value, json};

use crate::support::*;

/// The right solution passes under the judge's `limits`, and each spoilt one gets its verdict.
#[track_caller]
fn assert_judged(extension: &str, limits: [f64; 2]) {
    let right = std::fs::read_to_string(format!("{ROOT}/tests/languages/rabbit.{extension}"));
    let (right, name) = (right.unwrap(), format!("토끼 1.{extension}"));
    let check = |source: &str, options: &str| -> Value {
        let workspace = Workspace::new().with(&name, source.replace('\n', "\r\n"));
        workspace.check(&format!("rabbit '{name}' --no-hint {options}"))
    };

    let passed = check(&right, "--cases 8");
    assert_eq!(passed["verdict"], "AC", "{passed}");
    assert_eq!(passed["limits"], json!({ "seconds": limits[0], "megabytes": limits[1] }));

    let wrong = check(&right.replace("along -", "along +"), "");
    assert_eq!((&wrong["verdict"], &wrong["failure"]["expected"]), (&json!("WA"), &json!("8")));

    // This divides by zero in the first row.
    let crashed = check(&right.replace("+ along", "+ 0 / row + along"), "");
    assert_eq!(crashed["verdict"], "RE", "{crashed}");
    assert_says(crashed["failure"]["stderr"].as_str().unwrap(), &name);

    let broken = check(&right.replace("+ along", "+ ) along"), "");
    assert_eq!(broken["verdict"], "CE", "{broken}");
    assert_says(broken["error"].as_str().unwrap(), &name);
}

#[test]
#[ignore = "needs kotlinc and Java"]
fn kotlin() {
    assert_judged("kt", [3.0, 272.0]);
}

#[test]
#[ignore = "needs Go"]
fn go() {
    assert_judged("go", [3.0, 640.0]);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn csharp() {
    assert_judged("cs", [3.0, 272.0]);
}

#[test]
#[ignore = "needs Ruby"]
fn ruby() {
    assert_judged("rb", [3.0, 640.0]);
}
