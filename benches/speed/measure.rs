//! Timing, peak memory, and the table's rows.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub fn whywa(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whywa"));
    command.args(arguments.split(' '));
    command
}

pub fn cat(file: &Path) -> Command {
    let mut command = Command::new("cat");
    command.arg(file);
    command
}

pub fn output(command: &mut Command) -> String {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?}");
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

/// The cheapest way to run it: nobody reads what it writes.
pub fn discard(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}

/// Each contender's median time. They take turns, so that a noisy moment hits them all.
pub fn race<const COUNT: usize>(
    rounds: usize,
    contenders: [&dyn Fn(); COUNT],
) -> [Duration; COUNT] {
    let mut times = [const { Vec::new() }; COUNT];
    for _ in 0..rounds {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let start = Instant::now();
            contender();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[rounds / 2]
    })
}

/// The child's peak resident megabytes, as last seen before it ends.
pub fn peak_memory(child: &Child) -> f64 {
    let read = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
    };
    let samples =
        std::iter::from_fn(read).inspect(|_| std::thread::sleep(Duration::from_millis(2)));
    samples.last().unwrap() / 1024.0
}

pub fn time_row(work: &str, measured: Duration, baseline_name: &str, baseline: Duration) {
    let ratio = measured.div_duration_f64(baseline);
    println!(
        "| {work} | {measured:.2?} | {baseline_name}: {baseline:.2?} | {ratio:.2} × the time |"
    );
}

/// Each side is its number of cases, and their time.
pub fn rate_row(
    work: &str,
    ours: (usize, Duration),
    baseline_name: &str,
    baseline: (usize, Duration),
) {
    let [ours, theirs] = [ours, baseline].map(|(cases, time)| cases as f64 / time.as_secs_f64());
    let ratio = ours / theirs;
    println!(
        "| {work} | {ours:.0} cases/s | {baseline_name}: {theirs:.0} | {ratio:.2} × the rate |"
    );
}

pub fn memory_row(work: &str, measured: f64, baseline_name: &str, baseline: f64) {
    let ratio = measured / baseline;
    println!(
        "| {work} | {measured:.1} MB | {baseline_name}: {baseline:.1} MB | {ratio:.2} × the memory |"
    );
}

/// A xorshift generator: the inputs only need to be varied, and the same each time.
pub fn noise() -> impl Iterator<Item = u64> {
    let step = |state: &u64| {
        let state = state ^ (state << 13);
        let state = state ^ (state >> 7);
        Some(state ^ (state << 17))
    };
    std::iter::successors(Some(0x9e37_79b9_7f4a_7c15), step)
}
