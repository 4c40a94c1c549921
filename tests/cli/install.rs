//! The ways to get whywa, each tried outside the checkout.

use crate::support::*;

/// The builds share their dependencies, and stay out of the way of the one that runs the tests.
const SETUP: &str =
    concat!("set -e; export CARGO_TARGET_DIR='", env!("CARGO_TARGET_TMPDIR"), "/install';");

const EVERYDAY_USE: &str = r#"
    rm problems
    printf '2\nR 1\nB 3\n' > tower
    installed/bin/whywa solve hanoi tower
    installed/bin/whywa explain hanoi tower --html page.html
    installed/bin/whywa export hanoi hanoi
    installed/bin/whywa check hanoi hanoi/submissions/wrong_answer/top_layer_saving.c || test $? = 1
"#;

fn assert_installs(script: &str) {
    let workspace = Workspace::new();
    let printed = workspace.run(&format!("{SETUP} {script} {EVERYDAY_USE}")).passes();
    assert!(printed.starts_with("9\n") && printed.contains("(top-layer-saving)"), "{printed}");
    let player = include_str!("../../src/render/page/player.js");
    assert!(workspace.read("page.html").contains(player));
}

#[test]
#[ignore = "needs the crate registry, and a minute to build"]
fn from_the_packaged_crate() {
    assert_installs(
        r#"cargo package -q --no-verify --allow-dirty --manifest-path "$ROOT/Cargo.toml"
        tar -xmzf "$CARGO_TARGET_DIR"/package/whywa-*.crate
        cargo install -q --debug --locked --root installed --path whywa-*
        rm -r whywa-*"#,
    );
}

#[test]
#[ignore = "needs git, the crate registry, and a minute to build"]
fn from_git() {
    assert_installs(r#"cargo install -q --debug --locked --root installed --git "file://$ROOT""#);
}

#[test]
#[ignore = "needs the crate registry"]
fn as_a_library_without_the_command_line() {
    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2024'\n[dependencies]\nwhywa = {{ path = '{ROOT}', default-features = false }}"
    );
    let main = r#"fn main() -> Result<(), whywa::Error> {
        Ok(println!("{} {}", whywa::hanoi::solve(&b"1 B 2"[..])?, whywa::rabbit::Matrix::new(4)?.cell(3, 4)?))
    }"#;
    let workspace = Workspace::new().with("Cargo.toml", manifest).with("src/main.rs", main);
    assert_eq!(workspace.run(&format!("{SETUP} cargo run -q")).passes(), "3 14\n");
    assert!(
        ["clap", "serde_json", "tempfile"]
            .iter()
            .all(|name| !workspace.read("Cargo.lock").contains(&format!("\"{name}\"")))
    );
}

#[test]
#[ignore = "needs maturin, Python with venv, the crate registry, and a minute to build"]
fn from_a_wheel() {
    assert_installs(
        r#"maturin build -q --locked --profile dev --manifest-path "$ROOT/Cargo.toml" --out wheels
        python3 -m venv installed
        installed/bin/pip install -q --no-index wheels/whywa-*.whl
        cp -r "$ROOT/examples/maze" maze
        installed/bin/whywa stress maze/mine.py maze/slow.py --statement maze/page.html --no-hint > report || test $? = 1
        grep -q 'Wrong answer (WA)' report"#,
    );
}
