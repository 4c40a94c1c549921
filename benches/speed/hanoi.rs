//! Counting and making the tower's moves.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::*;

const LARGEST_ANSWER: &str = "754974755";
/// Answers of 300,000 digits are checked modulo this prime.
const PRIME: u128 = (1 << 61) - 1;

fn largest_tower(folder: &Path) -> PathBuf {
    let file = folder.join("tower");
    fs::write(&file, format!("25\nR 23\n{}{}", "G 1\n".repeat(21), "B 2\n".repeat(3))).unwrap();
    file
}

pub fn contest(folder: &Path) {
    let file = largest_tower(folder);
    let solve = || assert_eq!(output(whywa("solve hanoi").arg(&file)), LARGEST_ANSWER);
    let state = || {
        let rods = output(whywa("hanoi state --after").arg(LARGEST_ANSWER).arg(&file));
        assert!(rods.starts_with("1:\n2:\n3: 25.2 25.1 ") && rods.ends_with(" 1.22 1.23"));
    };
    let [ours, copy, state] = race(1001, [&solve, &|| discard(&mut cat(&file)), &state]);
    time_row("hanoi, largest contest input", ours, "`cat`", copy);
    time_row("`hanoi state` at its last move", state, "`solve`", ours);
}

pub fn scaling(folder: &Path) {
    for (name, most_disks) in [("up to 10^18 disks", 10u64.pow(18)), ("up to 3 disks", 3)] {
        let [short, tall] = [100_000, 1_000_000].map(|count| {
            let layer =
                |bits: u64| (["R", "G", "B"][(bits >> 40) as usize % 3], bits % most_disks + 1);
            let layers: Vec<_> = noise().map(layer).take(count).collect();
            let lines: String =
                layers.iter().map(|(colour, disks)| format!("{colour} {disks}\n")).collect();
            let (file, remainder) = (folder.join(count.to_string()), answer_modulo_prime(&layers));
            fs::write(&file, format!("{count}\n{lines}")).unwrap();
            move || {
                let digits = output(whywa("solve hanoi").arg(&file)).into_bytes();
                assert_eq!(
                    digits
                        .iter()
                        .fold(0, |rest, digit| (rest * 10 + u128::from(digit - b'0')) % PRIME),
                    remainder
                );
            }
        });
        let [tall, short] = race(9, [&tall, &short]);
        time_row(&format!("10^6 layers of {name}"), tall, "10^5 layers", short);
    }
}

/// Each disk moves once for every flip of its layer.
fn answer_modulo_prime(layers: &[(&str, u64)]) -> u128 {
    let (mut moves, mut flips, mut passes) = (0, 0, 2);
    for &(colour, disks) in layers.iter().rev() {
        passes = if disks > 1 && colour == ["R", "B"][passes as usize - 1] { 2 } else { 1 };
        moves = (moves + u128::from(disks) * (flips + passes)) % PRIME;
        flips = (2 * flips + passes) % PRIME;
    }
    (moves + PRIME + 1 - passes) % PRIME
}

pub fn moves(folder: &Path) {
    const COUNT: usize = 100_000_000;
    let (tower, copy) = (largest_tower(folder), folder.join("moves"));
    let list = |count: usize| {
        let mut command = whywa(&format!("hanoi moves --count {count}"));
        command.arg(&tower);
        command
    };
    assert!(list(COUNT).stdout(File::create(&copy).unwrap()).status().unwrap().success());
    File::open(&copy).unwrap().sync_all().unwrap();
    let replay = whywa("hanoi replay --lang en").arg(&tower).arg(&copy).output().unwrap().stdout;
    assert!(replay.starts_with(b"Not solved after 100000000 moves"), "all must be legal");

    let piped = |mut command: Command| command.stdout(Stdio::piped()).spawn().unwrap();
    let drain = |command: Command| {
        let mut child = piped(command);
        assert_eq!(count_bytes(child.stdout.take().unwrap()), 4 * COUNT);
        assert!(child.wait().unwrap().success());
    };
    let [ours, copied] = race(9, [&|| drain(list(COUNT)), &|| drain(cat(&copy))]);
    time_row("`hanoi moves`, 10^8 into a pipe", ours, "`cat`", copied);

    let peak = |count: usize| {
        let mut child = piped(list(count));
        let pipe = child.stdout.take().unwrap();
        let reader = std::thread::spawn(|| count_bytes(pipe));
        let peak = peak_memory(&child);
        assert!(reader.join().unwrap() == 4 * count && child.wait().unwrap().success());
        peak
    };
    memory_row("`hanoi moves`, 10^8 into a pipe", peak(COUNT), "10^7 moves", peak(COUNT / 10));
}

fn count_bytes(mut pipe: impl Read) -> usize {
    let mut buffer = vec![0; 1 << 17];
    std::iter::from_fn(|| Some(pipe.read(&mut buffer).unwrap()).filter(|&count| count > 0)).sum()
}
