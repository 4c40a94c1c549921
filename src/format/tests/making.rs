//! What is made, held against checks that share no code with the format.

use std::collections::HashSet;

use super::format;
use crate::choices::Complexity;
use crate::format::Family;

fn numbers(text: &str) -> Vec<i64> {
    text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

/// The largest degree and the greatest depth from vertex 1, if the graph is simple and connected.
fn measure(vertices: usize, ends: &[i64]) -> Option<(usize, usize)> {
    let mut neighbours = vec![Vec::new(); vertices + 1];
    let mut seen = HashSet::new();
    for edge in ends.chunks(2) {
        let (low, high) = (edge[0].min(edge[1]) as usize, edge[0].max(edge[1]) as usize);
        (1 <= low && low < high && high <= vertices && seen.insert((low, high))).then_some(())?;
        neighbours[low].push(high);
        neighbours[high].push(low);
    }
    let (mut reached, mut level, mut depth) = (HashSet::from([1]), vec![1], 0);
    while !level.is_empty() {
        level = level
            .iter()
            .flat_map(|&vertex| neighbours[vertex].clone())
            .filter(|&next| reached.insert(next))
            .collect();
        depth += 1;
    }
    (reached.len() == vertices).then(|| (neighbours.iter().map(Vec::len).max().unwrap(), depth - 1))
}

#[test]
fn trees_reach_their_limit_as_random_ones_paths_and_stars() {
    let format = format("N; N-1 times: u v; 2 <= N <= 50000; 1 <= u < v <= N; (u, v) is a tree");
    let shapes = [0, 1, 2].map(|index| {
        let values = numbers(&format.make(Family::Limits, index, 0).unwrap().text);
        assert_eq!(values.len(), 99_999);
        measure(50_000, &values[1..]).unwrap()
    });
    assert!(shapes[0].0 < 100 && shapes[0].1 < 100);
    assert_eq!(shapes[1..], [(2, 49_999), (49_999, 1)]);
}

#[test]
fn graphs_are_simple_and_connected_even_when_they_are_complete() {
    let format = format(
        "N M; M times: u v; 1 <= N <= 40; 0 <= M <= 10^5; 1 <= u, v <= N; (u, v) is a simple graph; (u, v) is connected",
    );
    assert!(format.make(Family::Limits, 0, 0).unwrap().text.starts_with("40 780\n"));
    for (family, index) in
        Family::ALL.into_iter().flat_map(|family| (0..60).map(move |index| (family, index)))
    {
        let text = format.make(family, index, 5).unwrap().text;
        let shrunk = format
            .items(&text)
            .into_iter()
            .filter_map(|items| items.without(items.len() / 2..items.len() / 2 + 1));
        for values in shrunk.chain([text.clone()]).map(|text| numbers(&text)) {
            assert!(
                values.len() as i64 == 2 + 2 * values[1]
                    && measure(values[0] as usize, &values[2..]).is_some(),
                "{values:?}"
            );
        }
    }
}

#[test]
fn sets_orders_and_sums_are_built_at_their_limits() {
    type Holds = fn(&[i64]) -> bool;
    let kinds: [(&str, Holds); 4] = [
        ("1 <= A_i <= N; A is distinct", |row| HashSet::<&i64>::from_iter(row).len() == row.len()),
        ("1 <= A_i <= 20003; A is increasing", |row| {
            row.is_sorted_by(|one, next| one < next) && row[row.len() - 1] <= 20_003
        }),
        ("A is a permutation; A_i != i", |row| {
            (1..).zip(row).all(|(index, &value)| index != value)
        }),
        ("1 <= A_i <= 10^9; sum of A = 10^6", |row| row.iter().sum::<i64>() == 1_000_000),
    ];
    for (constraint, holds) in kinds {
        let format = format(&format!("N; A_1 ... A_N; 2 <= N <= 20000; {constraint}"));
        for index in 0..3 {
            let values = numbers(&format.make(Family::Limits, index, 0).unwrap().text);
            assert!(values.len() == 20_001 && holds(&values[1..]), "{constraint}, {index}");
        }
    }
}

#[test]
fn a_shared_total_goes_to_one_huge_case_or_to_many_tiny_ones() {
    let format =
        format("T; T times: { N; A_1 ... A_N }; 1 <= T, N <= 3000; 1 <= A <= 9; sum of N <= 3000");
    let starts =
        Vec::from_iter((0..format.count(Family::Limits)).map(|index| {
            numbers(&format.make(Family::Limits, index, 0).unwrap().text)[..2].to_vec()
        }));
    assert!(starts.contains(&vec![1, 3000]) && starts.contains(&vec![3000, 1]), "{starts:?}");
    assert!(format.warnings().is_empty());
}

#[test]
fn only_constraints_that_allow_over_64_megabytes_get_a_note() {
    let notes = |text: &str| format(text).warnings().len();
    assert_eq!(notes("T; T times: { N; A_1 ... A_N }; 1 <= T, N, A <= 10^5"), 1);
    assert_eq!(notes("T; T times: { N; A_1 ... A_N }; 1 <= T, N, A <= 10^5; sum of N <= 10^6"), 0);
    assert_eq!(notes("H W; H times: A_1 ... A_W; 1 <= H, W, A <= 10^6; H*W <= 10^6"), 0);
}

#[test]
fn the_smallest_inputs_are_all_there_and_in_order() {
    let (inputs, complete_below) =
        format("N; A_1 ... A_N; 1 <= N <= 100; -1 <= A_i <= 2; A is sorted").smallest();
    assert!(
        inputs.iter().map(|input| Complexity::of(input)).is_sorted() && complete_below.size > 6
    );
    for length in 1..complete_below.size - 1 {
        // The multisets of that many values out of four.
        let expected = (length + 1) * (length + 2) * (length + 3) / 6;
        let found: HashSet<_> = inputs
            .iter()
            .map(|input| numbers(input))
            .filter(|values| values[0] as u64 == length && values[1..].is_sorted())
            .collect();
        assert_eq!(found.len() as u64, expected);
    }
    // Cayley's formula gives 1, 1, 3 and 16 trees, each with its edges in any order.
    let trees =
        format("N; N-1 times: u v; 1 <= N <= 4; 1 <= u < v <= N; (u, v) is a tree").smallest();
    assert_eq!((trees.0.len(), trees.1), (1 + 1 + 3 * 2 + 16 * 6, Complexity::ENDLESS));
    let wide = format("a b; |a|, |b| <= 10^9").smallest();
    assert_eq!((wide.0[0].as_str(), wide.1.size), ("0 0\n", 2));
    // Within a size that is too large to list, none that is simpler than the bound is missing.
    let pairs = (-99..=99).flat_map(|a| (-99..=99).map(move |b| format!("{a} {b}\n")));
    let simpler = Vec::from_iter(pairs.filter(|text| Complexity::of(text) < wide.1));
    assert!(simpler.len() > 40 && simpler.iter().all(|text| wide.0.contains(text)));
}

#[test]
fn what_names_an_item_is_renumbered_when_another_goes() {
    let without_second =
        |text: &str, input: &str| format(text).items(input)[0].without(1..2).unwrap();
    assert_eq!(
        without_second("N; P_1 ... P_N; 1 <= N <= 9; P is a permutation", "4\n4 2 1 3\n"),
        "3\n3 1 2\n"
    );
    assert_eq!(
        without_second("N; P_2 ... P_N; 1 <= N <= 9; 1 <= P_i < i", "4\n1 2 3\n"),
        "3\n1 2\n"
    );
    let tree =
        "N; A_1 ... A_N; N-1 times: u v w; 1 <= u, v <= N <= 9; 1 <= A, w <= 99; (u, v) is a tree";
    assert_eq!(
        without_second(tree, "4\n10 20 30 40\n1 3 5\n3 2 6\n4 3 7\n"),
        "3\n10 20 40\n1 2 6\n3 1 7\n"
    );
}

#[test]
fn an_input_comes_apart_into_named_columns() {
    let columns = format("N; N times: S x; 1 <= N, x, |S| <= 9; S consists of [ab]")
        .columns("2\nab 5\nb 6\n")
        .unwrap();
    let columns = Vec::from_iter(
        columns
            .iter()
            .map(|column| (column.name.as_str(), column.row.is_some(), &column.values[..])),
    );
    assert_eq!(columns, [("N", false, &[2][..]), ("S", true, &[97, 98, 98]), ("x", true, &[5, 6])]);
}

#[test]
fn one_input_at_the_limits_has_every_value_in_turn() {
    let format = format("N; A_1 ... A_N; 1 <= N <= 50; 0 <= A_i <= 10^9");
    let mut rows = (0..format.count(Family::Limits))
        .map(|index| numbers(&format.make(Family::Limits, index, 0).unwrap().text));
    assert!(rows.any(|values| values[1..] == Vec::from_iter(0..50)));
}
