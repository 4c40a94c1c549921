//! A folder to work in, and a shell that has `whywa`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROBLEMS: [&str; 2] = ["hanoi", "rabbit"];
/// For [`Workspace::with_c`]: prints the number that was read.
pub const ECHO: &str = r#"printf("%lld\n", n);"#;

/// Holds `work`, where scripts run and `problems` is linked, and `tmp`, their temporary folder.
pub struct Workspace(TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        ["work", "tmp"]
            .iter()
            .for_each(|folder| fs::create_dir(workspace.0.path().join(folder)).unwrap());
        workspace.link("problems")
    }

    /// Links a folder of the project's.
    pub fn link(self, folder: &str) -> Self {
        std::os::unix::fs::symlink(Path::new(ROOT).join(folder), self.path(folder)).unwrap();
        self
    }

    /// An executable shell script, which needs no build.
    pub fn with_script(self, name: &str, script: &str) -> Self {
        // A child process writes it, lest another test's child inherit it open and find it busy.
        let workspace = self.with("draft", format!("#!/bin/sh\n{script}\n"));
        workspace.run("install -m 755 draft script; rm draft").passes();
        fs::rename(workspace.path("script"), workspace.path(name)).unwrap();
        workspace
    }

    /// A program in C that reads `n`, runs `code`, and exits with 0.
    pub fn with_c(self, name: &str, code: &str) -> Self {
        let headers =
            ["assert", "stdio", "stdlib", "string"].map(|it| format!("#include <{it}.h>\n"));
        let main = format!("int main(void) {{\nlong long n;\nscanf(\"%lld\", &n);\n{code}\n}}\n");
        self.with(name, headers.concat() + &main)
    }

    /// With `LD_PRELOAD=$PWD/kernel.so`, whywa then sees this version of Landlock; Linux 6.6 has 3.
    #[cfg(target_os = "linux")]
    pub fn with_landlock(self, version: u32) -> Self {
        let source = r#""$ROOT"/tests/cli/fixtures/older_landlock.c"#;
        self.run(&format!("cc -shared -fPIC -DVERSION={version} {source} -o kernel.so -ldl"))
            .passes();
        self
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn shell(&self, script: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_whywa")).parent().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.path("")).stdin(Stdio::null());
        command.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
        command.env("TMPDIR", self.0.path().join("tmp")).env("LANG", "C.UTF-8").env("ROOT", ROOT);
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        for name in [
            "LC_ALL",
            "LC_MESSAGES",
            "CLICOLOR_FORCE",
            "NO_COLOR",
            "RUST_BACKTRACE",
            "WHYWA_PROBLEMS",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, script: &str) -> Outcome {
        let output = self.shell(script).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn check(&self, arguments: &str) -> Value {
        self.verdict(&format!("whywa check --json {arguments}"))
    }

    #[track_caller]
    pub fn stress(&self, arguments: &str) -> Value {
        self.verdict(&format!("whywa stress --json {arguments}"))
    }

    /// The one line of JSON, after which nothing may be left behind.
    #[track_caller]
    fn verdict(&self, script: &str) -> Value {
        let outcome = self.run(script);
        let line: Value = serde_json::from_str(&outcome.out).expect(&outcome.err);
        assert_eq!(outcome.status, i32::from(line["verdict"] != "AC"), "{line}");
        assert_eq!(self.names("../tmp"), [""; 0]);
        line
    }
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn passes(self) -> String {
        self.exits(0)
    }

    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert_says(&self.err, words);
        assert_eq!(self.exits(2), "");
    }
}

pub fn run(script: &str) -> Outcome {
    Workspace::new().run(script)
}

/// Wherever the lines break.
#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(
        text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words),
        "no {words:?} in:\n{text}"
    );
}

pub fn cause_ids(line: &Value) -> Vec<&str> {
    let causes = line["failure"]["causes"].as_array().unwrap();
    causes.iter().map(|cause| cause["id"].as_str().unwrap()).collect()
}

/// `SNAPSHOTS=overwrite cargo test` writes them anew.
#[track_caller]
pub fn assert_snapshot(name: &str, text: &str) {
    let snapshot = snapbox::Data::read_from(
        &Path::new(ROOT).join(format!("tests/cli/snapshots/{name}.txt")),
        None,
    );
    snapbox::Assert::new().action_env("SNAPSHOTS").eq(text, snapshot.raw());
    // A command stays on one line, so that it can be copied.
    let mut prose = text.lines().filter(|line| !line.contains("| whywa"));
    assert!(prose.all(|line| textwrap::core::display_width(line) <= 80), "{name} is too wide");
}

/// A right solution in C, with one piece of its text replaced.
#[track_caller]
pub fn altered(problem: &str, from: &str, to: &str) -> String {
    let read =
        |path: &str| fs::read_to_string(format!("{ROOT}/problems/{problem}/{path}")).unwrap();
    let right = match problem {
        "hanoi" => read("wrong_answer/top_layer_saving.c")
            .replace("+ disks[i]);", "+ disks[i]) - (i == 0 && passes == 2);"),
        _ => read("accepted/solution.c"),
    };
    assert!(right.contains(from), "{from}");
    right.replacen(from, to, 1)
}

/// A right solution of the rabbit in C that runs `code` just before it prints `sum`.
pub fn rabbit_with(code: &str) -> String {
    let headers = ["assert", "stdlib", "string", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    headers + &altered("rabbit", "printf(", &format!("{code}\n    printf("))
}
