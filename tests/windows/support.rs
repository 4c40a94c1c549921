//! A folder to work in, whose name has Hangul and a space, as a Korean student's has.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const RIGHT: &str = include_str!("../../problems/rabbit/accepted/solution.c");

/// Holds `work`, where whywa runs; `temp`, its temporary folder; and `local`, for its cache.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::Builder::new().prefix("홍 길동").tempdir().unwrap());
        for folder in ["work", "temp", "local"] {
            fs::create_dir(home.0.path().join(folder)).unwrap();
        }
        home
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        std::path::absolute(self.0.path().join("work").join(name)).unwrap()
    }

    /// The `arguments` are split at spaces, and `+` stands for a space within one.
    pub fn whywa(&self, arguments: &str) -> Command {
        let mut command = self.command(std::path::absolute(env!("CARGO_BIN_EXE_whywa")).unwrap());
        command.args(arguments.split(' ').map(|argument| argument.replace('+', " ")));
        command
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("TMP", self.path("../temp")).env("LOCALAPPDATA", self.path("../local"));
        command.env("LC_ALL", "en").current_dir(self.path("")).stdin(Stdio::null());
        command
    }

    /// The one line of JSON, after which nothing may be left behind.
    #[track_caller]
    pub fn judge(&self, command: &mut Command) -> Value {
        let output = command.output().unwrap();
        self.assert_tidy();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }

    #[track_caller]
    pub fn check(&self, arguments: &str) -> Value {
        self.judge(&mut self.whywa(&format!("check --json rabbit {arguments}")))
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("../temp")).unwrap().count(), 0);
    }
}

/// The exit status, and all that was printed.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

/// A right solution of the rabbit in C, which runs `code` just before it prints `sum`.
pub fn rabbit_with(declarations: &str, code: &str) -> String {
    let right = RIGHT.replacen("printf(", &format!("{code}\n    printf("), 1);
    format!("#include <stdio.h>\n#include <windows.h>\n{declarations}\n{right}")
}

#[track_caller]
pub fn assert_verdict(line: &Value, verdict: &str, ending: &str) {
    assert_eq!(line["verdict"], verdict, "{line}");
    assert!(line["failure"]["ending"].as_str().unwrap_or_default().contains(ending), "{line}");
}
