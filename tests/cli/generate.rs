//! `gen` and `validate`.

use crate::support::*;

#[test]
fn every_family_gives_valid_inputs_that_follow_from_the_seed() {
    for problem in PROBLEMS {
        let script = format!(
            "for family in $(whywa gen {problem} --list); do for seed in 0 1 5 14 77 18446744073709551615; do
                whywa gen {problem} --family $family --seed $seed > input && whywa validate {problem} input > /dev/null || exit 1
                cksum < input
            done | cksum | sed \"s/^/$family /\"; done"
        );
        // The sums pin the bytes: a seed must mean the same on every platform.
        assert_snapshot(&format!("families-{problem}"), &run(&script).passes());
    }
    run("whywa gen hanoi --family walls").refuses("expected one of: limits,");
}

#[test]
fn the_default_search_is_valid_and_reaches_what_it_should() {
    let [towers, walks] = PROBLEMS.map(|problem| {
        let workspace = Workspace::new();
        let recorder = format!("tee input >> all; whywa validate {problem} input >&2 && whywa solve {problem} input | tee -a answers");
        assert_eq!(workspace.check(&format!("{problem} --jobs 1 -- sh -c '{recorder}'"))["verdict"], "AC");
        (workspace.read("all"), workspace.read("answers").lines().map(|answer| answer.parse::<u64>().unwrap()).max().unwrap())
    });
    assert_eq!(towers.1, 754_974_755);
    assert!(["\n1\nB 50\n", "\n25\n", "\n24\n"].iter().all(|input| towers.0.contains(input)));
    assert!(walks.1 > 2 * 10u64.pow(15));
    assert!(
        ["\n100000 300000\n", "\n100000 1\n", "\n2 300000\n", "\n99999 299999\n"]
            .iter()
            .all(|header| walks.0.contains(header))
    );

    let lines: Vec<&str> = walks.0.lines().collect();
    let small: std::collections::HashSet<_> = lines.chunks(2).take(170).collect();
    let size = |walk: &[&str]| {
        walk[0].split(' ').map(|number| number.parse::<u32>().unwrap()).sum::<u32>()
    };
    assert!(small.len() == 170 && small.iter().all(|walk| size(walk) <= 7));
    assert!(lines.chunks(2).take(170).is_sorted_by_key(size));
}

pub const NEAR_MISSES: [(&str, &str, &str); 16] = [
    ("hanoi", "1\nR 1", "line 2, column 4"),
    ("hanoi", "1\r\nR 1\r\n", "line 1, column 2"),
    ("hanoi", "\u{feff}1\nR 1\n", "byte-order mark"),
    ("hanoi", "1\nr 1\n", "line 2, column 1"),
    ("hanoi", "1\nR  1\n", "line 2, column 3"),
    ("hanoi", "1\nR1\n", "expected a space"),
    ("hanoi", "1\nR 01\n", "leading zeros"),
    ("hanoi", "1\nR 1\n\n", "line 3, column 1"),
    ("hanoi", "26\n", "from 1 to 25"),
    ("hanoi", "2\nR 25\nB 26\n", "at most 50 disks"),
    ("rabbit", "2 0\n\n", "from 1 to 300000"),
    ("rabbit", "100001 1\nD\n", "from 1 to 100000"),
    ("rabbit", "2 1 \nD\n", "line 1, column 4"),
    ("rabbit", "2 2\nD\nR\n", "line 2, column 2"),
    ("rabbit", "2 1\nDR\n", "line 2, column 2"),
    ("rabbit", "2 2\nDD\n", "jump 2"),
];

#[test]
fn validate_says_where_a_text_is_not_a_contest_input() {
    for (problem, text, words) in NEAR_MISSES {
        assert_says(
            &Workspace::new()
                .with("input", text)
                .run(&format!("whywa validate {problem} input"))
                .exits(1),
            words,
        );
    }
    run("whywa validate hanoi problems").refuses("cannot be read");
}
