//! `whywa hanoi …` and `whywa rabbit …`.

use whywa::hanoi::Tower;

use crate::support::*;

const SAMPLE: &str = "problems/hanoi/samples/1.in";

#[test]
fn the_move_list_is_the_librarys_from_any_point() {
    let tower: Tower = format!("16 B3 {}", "R2 G1 B2 ".repeat(5)).parse().unwrap();
    let lines: Vec<String> =
        tower.solution().unwrap().moves().map(|step| format!("{step}\n")).collect();
    let workspace = Workspace::new().with("tower", tower.to_string());
    assert!(workspace.run("whywa hanoi moves tower").passes() == lines.concat());
    for (skip, count) in [(0, 0), (1, 7), (16_383, 40_000), (lines.len() - 2, 5), (lines.len(), 1)]
    {
        let printed = workspace
            .run(&format!("whywa 23240 moves tower --skip {skip} --count {count}"))
            .passes();
        assert!(printed == lines[skip..lines.len().min(skip + count)].concat(), "{skip} {count}");
    }
    assert_says(
        &workspace.run("whywa hanoi moves tower | whywa hanoi replay tower -").passes(),
        "that is the minimum",
    );
}

#[test]
fn the_state_names_each_disk() {
    assert_eq!(
        run(&format!("whywa hanoi state {SAMPLE} --after 1")).passes(),
        "1: 2.3 2.2 2.1\n2:\n3: 1.1\n"
    );
    // In the ordinary puzzle, the smallest disk makes every odd move, always the same way round.
    let workspace = Workspace::new().with("tower", format!("400 {}", "G1 ".repeat(400)));
    assert_eq!(
        workspace.run(&format!("whywa hanoi moves tower --skip 1{:0100} --count 1", 0)).passes(),
        "3 1\n"
    );
}

#[test]
fn a_replay_says_what_became_of_the_moves() {
    let replay = |tower: &str, moves: &str| {
        Workspace::new()
            .with("tower", tower)
            .with("moves", moves)
            .run("whywa hanoi replay tower moves")
    };
    for (tower, moves, status, words) in [
        ("1 B2", "\u{feff}1 2\r\n\r\n 1\t3 \r\n2 3", 0, "Solved in 3 moves: that is the minimum"),
        ("1 B2", "1 2\n1 2\n2 3\n2 3\n", 0, "1 over the minimum of 3"),
        ("1 B2", "1 3\n1 3\n", 1, "layer 1 (blue, must end as it began) is in the wrong order"),
        ("1 R2", "1 2\n1 3\n2 3\n", 1, "layer 1 (red, must end reversed) is in the wrong order"),
        ("1 B2", "1 3\n", 1, "rod 3 lacks 1 disk"),
        ("1 B2", "", 1, "after 0 moves"),
        (
            "2 G1 G1",
            "1 3\n1 3\n2 1\n",
            1,
            "Move 2 (1 3) is illegal: disk 2.1 would rest on the smaller disk 1.1",
        ),
        ("1 G1", "2 3\n", 1, "Move 1 (2 3) is illegal: rod 2 is empty"),
        ("1 G1", "1 1\n", 1, "Move 1 (1 1) is illegal"),
    ] {
        assert_says(&replay(tower, moves).exits(status), words);
    }
    for (moves, place) in [
        ("1 2\n1\n3\n", "line 2, column 2"),
        ("1 2 3\n", "line 1, column 5"),
        ("1 4\n", "from 1 to 3"),
        ("A C\n", "found 'A'"),
    ] {
        replay("1 B2", moves).refuses(place);
    }
    run("whywa hanoi replay - -").refuses("only one");
}

#[test]
fn cells_are_found_both_ways_in_the_largest_matrix() {
    let (size, last) = (10u64.pow(18), 10u128.pow(36));
    assert_eq!(
        run(&format!("whywa rabbit cell {size} {size} {size}")).passes(),
        format!("{last}\n")
    );
    assert_eq!(
        run(&format!("whywa 3101 locate {size} {last}")).passes(),
        format!("{size} {size}\n")
    );
    assert_eq!(
        run("whywa rabbit grid 4").passes(),
        " 1  2  6  7\n 3  5  8 13\n 4  9 12 14\n10 11 15 16\n"
    );
}

#[test]
fn an_argument_out_of_range_gets_the_range() {
    for (arguments, range) in [
        ("rabbit cell 4 0 1", "a row from 1 to 4"),
        ("rabbit cell 4 1 -2", "a column from 1 to 4"),
        ("rabbit cell 99999999999999999999999 1 1", "(10^18)"),
        ("rabbit locate 4 17", "from 1 to 16"),
        ("rabbit locate 4 many", "from 1 to 16"),
        ("rabbit grid 1001", "from 1 to 1000"),
        (&format!("hanoi state {SAMPLE} --after 10"), "from 0 to 9"),
        (&format!("hanoi moves {SAMPLE} --skip -1"), "from 0 to 9"),
    ] {
        run(&format!("whywa {arguments}")).refuses(range);
    }
}
