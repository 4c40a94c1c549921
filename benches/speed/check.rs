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
        whywa(&format!("check rabbit --json --cases {cases} --jobs {jobs}"))
    };
    let passes = |command: &mut Command| assert!(output(command).contains(r#""verdict":"AC""#));

    // A solution that keeps a copy of each input gives the bare loop the very same ones.
    let kept = folder.join("inputs");
    fs::create_dir(&kept).unwrap();
    passes(
        check(CASES, 2)
            .args(["--", "sh", "-c", r#"tee "$(mktemp -p "$0")" | "$1""#])
            .args([&kept, &binary]),
    );
    let inputs: Vec<PathBuf> =
        fs::read_dir(&kept).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(inputs.len(), CASES);

    for jobs in [1, std::thread::available_parallelism().unwrap().get()] {
        let [built, from_source, bare] = race(
            3,
            [
                &|| passes(check(CASES, jobs).arg("--").arg(&binary)),
                &|| passes(check(CASES, jobs).arg(source)),
                &|| bare_loop(&binary, &inputs, jobs),
            ],
        );
        for (what, time) in
            [("a C binary", built), ("C source, builds and sanitizers included", from_source)]
        {
            let [ours, theirs] = [time, bare].map(|time| CASES as f64 / time.as_secs_f64());
            println!(
                "| `check --jobs {jobs}`, {what} | {ours:.0} cases/s | bare loop: {theirs:.0} | {:.2} × the rate |",
                ours / theirs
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

fn bare_loop(binary: &Path, inputs: &[PathBuf], jobs: usize) {
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
            assert!(!output(Command::new(binary).stdin(File::open(input).unwrap())).is_empty());
        }
    };
    std::thread::scope(|scope| (0..jobs).for_each(|_| _ = scope.spawn(work)));
}
