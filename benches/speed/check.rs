//! `check` against a bare loop that only starts the solution and reads its output.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::measure::*;

const CASES: usize = 10_000;

pub fn throughput(folder: &Path) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/problems/rabbit/accepted/solution.c");
    let binary = folder.join("solution");
    output(Command::new("cc").args(["-O2", source, "-o"]).arg(&binary));
    let check = |cases: usize, jobs: usize| {
        let mut command = whywa(&format!("check rabbit --json --cases {cases} --jobs {jobs}"));
        command.env("XDG_CACHE_HOME", folder);
        command
    };
    let passes = |command: &mut Command| assert!(output(command).contains(r#""verdict":"AC""#));

    let inputs = inputs_of("rabbit", CASES, &binary, folder);

    for jobs in [1, std::thread::available_parallelism().unwrap().get()] {
        let [built, from_source, bare] = race(
            3,
            [
                &|| passes(check(CASES, jobs).arg("--").arg(&binary)),
                &|| passes(check(CASES, jobs).arg(source)),
                &|| bare_loop(std::slice::from_ref(&binary), &inputs, jobs),
            ],
        );
        for (what, time) in [("a C binary", built), ("C source, sanitizers included", from_source)]
        {
            rate_row(
                &format!("`check --jobs {jobs}`, {what}"),
                (CASES, time),
                "bare loop",
                (CASES, bare),
            );
        }
    }

    let peak = |cases: usize| {
        let mut child =
            check(cases, 2).arg("--").arg(&binary).stdout(Stdio::null()).spawn().unwrap();
        let peak = peak_memory(&child);
        assert!(child.wait().unwrap().success());
        peak
    };
    memory_row("`check`, 10,000 cases", peak(CASES), "1,000 cases", peak(CASES / 10));
}

/// A solution that keeps a copy of each input gives the bare loop the very same ones.
pub fn inputs_of(problem: &str, cases: usize, solution: &Path, folder: &Path) -> Vec<PathBuf> {
    let kept = folder.join("inputs");
    fs::create_dir(&kept).unwrap();
    let mut check = whywa(&format!("check {problem} --cases {cases} -- sh -c"));
    output(check.arg(r#"tee "$(mktemp -p "$0")" | "$1""#).arg(&kept).arg(solution));
    let inputs = fs::read_dir(&kept).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<PathBuf> = inputs.take(cases).collect();
    assert_eq!(inputs.len(), cases);
    inputs
}

pub fn bare_loop(argv: &[PathBuf], inputs: &[PathBuf], jobs: usize) {
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
            let mut command = Command::new(&argv[0]);
            assert!(!output(command.args(&argv[1..]).stdin(File::open(input).unwrap())).is_empty());
        }
    };
    std::thread::scope(|scope| (0..jobs).for_each(|_| _ = scope.spawn(work)));
}
