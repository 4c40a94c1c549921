//! The rabbit against `cat`, and against a plain loop.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::*;

type Jumps<'a> = &'a dyn Fn() -> Vec<u8>;

pub const PLAIN_LOOP: &str = "--plain-loop";
const JUMPS: usize = 1 << 28;
const HUGE: u64 = 10u64.pow(18);

/// The closed form for each jump, with the same checks and no branch on the letter.
pub fn plain_loop(input: impl Read) -> u128 {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let mut header = String::new();
    input.read_line(&mut header).unwrap();
    let size: u64 = header.split(' ').next().unwrap().parse().unwrap();
    let mut steps = [None; 256];
    for (letter, step) in b"UDLR".iter().zip([(-1, 0), (1, 0), (0, -1), (0, 1)]) {
        steps[usize::from(*letter)] = Some(step);
    }
    let (mut row, mut column, mut sum) = (0u64, 0u64, 1);
    while let chunk @ [_, ..] = input.fill_buf().unwrap() {
        for &letter in chunk {
            let Some((down, right)) = steps[usize::from(letter)] else { return sum };
            (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            assert!(row < size && column < size);
            let diagonal = row + column;
            let along = if diagonal % 2 == 1 { row } else { column };
            let past = u128::from(diagonal.saturating_sub(size - 1));
            sum += u128::from(diagonal) * u128::from(diagonal + 1) / 2 + u128::from(along + 1)
                - past * past;
        }
        let length = chunk.len();
        input.consume(length);
    }
    sum
}

pub fn contest(folder: &Path) {
    let file = folder.join("input");
    let jumps = "R".repeat(99_999) + &"D".repeat(99_999) + &"LR".repeat(50_001);
    fs::write(&file, format!("100000 300000\n{jumps}\n")).unwrap();
    let [ours, copy] =
        race(1001, [&|| solves(&file, "2000015000049998"), &|| discard(&mut cat(&file))]);
    time_row("rabbit, largest contest input", ours, "`cat`", copy);
}

pub fn long_walks(folder: &Path) {
    let file = folder.join("input");
    let write = |size: u64, jumps: &[u8]| {
        fs::write(&file, [format!("{size} {JUMPS}\n").as_bytes(), jumps, b"\n"].concat()).unwrap();
        // Writing it back to the disk during the race would take a core.
        fs::File::open(&file).unwrap().sync_all().unwrap();
    };
    let across = b"D".repeat(999_999).into_iter().chain(b"RRRLLLUUUDDD".iter().copied().cycle());
    let walks: [(&str, u64, Jumps); 4] = [
        ("random in a huge matrix", HUGE, &|| random_walk(HUGE)),
        ("N = 3", 3, &|| random_walk(3)),
        ("along a wall", HUGE, &|| vec![b'R'; JUMPS]),
        ("across the longest diagonal", 1_000_000, &|| across.clone().take(JUMPS).collect()),
    ];
    for (name, size, jumps) in walks {
        write(size, &jumps());
        let plain =
            || output(Command::new(std::env::current_exe().unwrap()).arg(PLAIN_LOOP).arg(&file));
        let answer = plain();
        let [ours, copy, scalar] = race(
            9,
            [&|| solves(&file, &answer), &|| discard(&mut cat(&file)), &|| {
                assert_eq!(plain(), answer)
            }],
        );
        time_row(&format!("2^28 jumps, {name}"), ours, "`cat`", copy);
        println!(
            "| | | plain loop: {scalar:.2?} | {:.1} × as fast |",
            scalar.div_duration_f64(ours)
        );
    }

    let jumps = random_walk(HUGE);
    write(HUGE, &jumps);
    let answer = plain_loop(fs::File::open(&file).unwrap()).to_string();
    let wrapped = jumps.chunks(80).collect::<Vec<_>>().join(&b"\r\n"[..]);
    for (name, text) in
        [("lower case", jumps.to_ascii_lowercase()), ("wrapped at 80, CRLF", wrapped)]
    {
        write(HUGE, &text);
        let [ours, copy] = race(9, [&|| solves(&file, &answer), &|| discard(&mut cat(&file))]);
        time_row(&format!("2^28 random jumps, {name}"), ours, "`cat`", copy);
    }
}

pub fn memory(_: &Path) {
    let peak = |jumps: u64| {
        let mut child =
            whywa("solve rabbit").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        std::thread::spawn(move || {
            writeln!(pipe, "3 {jumps}").unwrap();
            let block = b"DU".repeat(1 << 15);
            (0..jumps >> 16).for_each(|_| pipe.write_all(&block).unwrap());
        });
        let peak = peak_memory(&child);
        // The start, and then a 3 and a 1 for each pair.
        assert_eq!(
            child.wait_with_output().unwrap().stdout,
            format!("{}\n", 1 + 2 * jumps).as_bytes()
        );
        peak
    };
    memory_row("2^30 jumps through a pipe", peak(1 << 30), "2^26 jumps", peak(1 << 26));
}

fn solves(file: &Path, answer: &str) {
    assert_eq!(output(whywa("solve rabbit").arg(file)), answer);
}

fn random_walk(size: u64) -> Vec<u8> {
    let mut place = [0u64; 2];
    let stays_inside = |choice: &usize| {
        let next = place[choice / 2].wrapping_add_signed([-1, 1][choice % 2]);
        (next < size).then(|| place[choice / 2] = next).is_some()
    };
    let choices = noise().map(|bits| (bits >> 62) as usize).filter(stays_inside);
    choices.map(|choice| b"UDLR"[choice]).take(JUMPS).collect()
}
