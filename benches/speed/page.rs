//! `whywa open`: from a saved file to its verdict, and the server's memory over many runs.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Client, OPTIONS};
use crate::measure::{memory_row, output, race, time_row, whywa};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/maze");
const STILL_FAILS: &str = "It still fails the kept test";

/// The maze, after its first check.
fn start(folder: &Path) -> Client {
    fs::create_dir(folder.join("maze")).unwrap();
    for (from, to) in
        [("page.html", "statement.html"), ("slow.py", "reference.py"), ("mine.py", "mine.py")]
    {
        fs::copy(Path::new(EXAMPLE).join(from), folder.join("maze").join(to)).unwrap();
    }
    let mut client = Client::start(whywa(&format!("open . {OPTIONS}")).current_dir(folder));
    client.act("maze", json!({ "action": "run" }));
    client.until_it_says("maze", "Wrong answer", true);
    client
}

/// With a change that mends nothing.
fn save(folder: &Path, number: usize) {
    let source = fs::read_to_string(Path::new(EXAMPLE).join("mine.py")).unwrap();
    fs::write(folder.join("maze/mine.py"), format!("{source}# {number}\n")).unwrap();
}

pub fn after_a_save(folder: &Path) {
    let mut client = start(folder);
    let mut times = Vec::from_iter((0..21).map(|number| {
        // The check before is still at work, as when a student saves twice in a row.
        std::thread::sleep(Duration::from_millis(300 + 7 * number as u64));
        let saved = Instant::now();
        save(folder, number);
        client.until_it_says("maze", STILL_FAILS, false);
        saved.elapsed()
    }));
    drop(client);
    times.sort();
    // The interpreter itself, as a version manager's stand-in would flatter the ratio.
    let python = output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let answer = fs::read_to_string(folder.join("maze/kept-1.out")).unwrap();
    let [plain] = race(
        21,
        [&|| {
            let input = File::open(folder.join("maze/kept-1.in")).unwrap();
            assert_ne!(
                output(Command::new(&python).arg(folder.join("maze/mine.py")).stdin(input)),
                answer.trim()
            );
        }],
    );
    let allowed = 3 * plain + Duration::from_millis(200);
    let baseline = format!("3 × a plain run of {plain:.1?}, and 0.2 s");
    time_row("from a save to \"it still fails\", median", times[10], &baseline, allowed);
    time_row("the same, slowest of 21", times[20], &baseline, allowed);
}

/// Each run is a whole check, with its diagnosis, trace and fix, of a problem that is soon searched.
pub fn memory(folder: &Path) {
    fs::create_dir(folder.join("sum")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.join("sum").join(name), text).unwrap();
    write("format.txt", "A B; 1 <= A, B <= 4");
    write("reference.py", "print(sum(map(int, input().split())))\n");
    let mut client = Client::start(whywa(&format!("open . {OPTIONS}")).current_dir(folder));
    let mut megabytes = Vec::new();
    for number in 1..=200 {
        write("mine.py", &format!("a, b = map(int, input().split())\nprint(a * b)  # {number}\n"));
        (number == 1).then(|| client.act("sum", json!({ "action": "run" })));
        client.until_it_says("sum", "<ins>print(a + b)", true);
        let status = fs::read_to_string(format!("/proc/{}/status", client.process.id())).unwrap();
        let resident = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        megabytes.push(resident.parse::<f64>().unwrap() / 1024.0);
    }
    memory_row("the page's server after 200 runs", megabytes[199], "after 20", megabytes[19]);
}
