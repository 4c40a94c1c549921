//! The shrinker against exhaustive search.

use super::*;
use crate::choices::{Input, Rng};
use crate::engine::clock::{Clock, Step};
use crate::engine::fake::{ARRAY, Drawing, numbers};
use crate::engine::parts::Answer;

type Predicate = fn(&[i64]) -> bool;

const TWO_NUMBERS: Drawing = Drawing(|draw| (0..2).for_each(|site| _ = draw(site, 0, 200)));
const THREE_NUMBERS: Drawing = Drawing(|draw| (0..3).for_each(|site| _ = draw(site, -20, 20)));
const FIVE_IN_A_ROW: Drawing = Drawing(|draw| (0..5).for_each(|_| _ = draw(0, 1, 9)));
const TWO_ROWS: Drawing = Drawing(|draw| {
    let count = draw(0, 1, 12);
    (1..=2).for_each(|site| (0..count).for_each(|_| _ = draw(site, 1, 9)));
});
const TEST_CASES: Drawing = Drawing(|draw| {
    (0..draw(0, 1, 8)).for_each(|_| (0..draw(1, 1, 8)).for_each(|_| _ = draw(2, 0, 9)));
});
const GRID: Drawing =
    Drawing(|draw| (0..draw(0, 1, 8) * draw(1, 1, 8)).for_each(|_| _ = draw(2, 0, 2)));
const GRAPH: Drawing = Drawing(|draw| {
    let vertices = draw(0, 1, 7);
    (0..draw(1, 0, 15)).for_each(|_| (2..4).for_each(|site| _ = draw(site, 1, vertices)));
});
const TREE: Drawing = Drawing(|draw| (1..draw(0, 1, 20)).for_each(|child| _ = draw(1, 1, child)));

fn test_cases(mut values: &[i64]) -> Vec<&[i64]> {
    let mut cases = Vec::new();
    while let [count, rest @ ..] = values {
        cases.push(&rest[..*count as usize]);
        values = &rest[*count as usize..];
    }
    cases
}

fn any_pair(values: &[i64], holds: impl Fn(i64, i64) -> bool) -> bool {
    (0..values.len()).any(|later| values[..later].iter().any(|&first| holds(first, values[later])))
}

fn edges(graph: &[i64]) -> &[[i64; 2]] {
    graph[2..].as_chunks().0
}

fn depth(tree: &[i64], vertex: i64) -> usize {
    if vertex == 1 { 0 } else { 1 + depth(tree, tree[vertex as usize - 1]) }
}

const FAULTS: &[(&str, Drawing, Predicate)] = &[
    ("a negative value", ARRAY, |a| a[1..].iter().any(|&x| x < 0)),
    ("all negative", ARRAY, |a| a[1..].iter().all(|&x| x < 0)),
    ("one exact value", ARRAY, |a| a[1..].contains(&13)),
    ("a large sum", ARRAY, |a| a[1..].iter().sum::<i64>() > 37),
    ("an exact sum", ARRAY, |a| a[1..].iter().sum::<i64>() == 20),
    ("two equal values", ARRAY, |a| any_pair(&a[1..], |x, y| x == y && x > 4)),
    ("a difference", ARRAY, |a| any_pair(&a[1..], |x, y| y - x == 3 && x > 2)),
    ("opposites", ARRAY, |a| any_pair(&a[1..], |x, y| x + y == 0 && x > 5)),
    ("not sorted", ARRAY, |a| !a[1..].is_sorted()),
    ("a peak", ARRAY, |a| a[1..].windows(3).any(|w| w[0] < w[1] && w[1] > w[2])),
    ("an even length", ARRAY, |a| a[0] % 2 == 0 && a[1..].contains(&7)),
    ("the last is the largest", ARRAY, |a| {
        a[0] > 1 && a[1..a.len() - 1].iter().all(|x| x < &a[a.len() - 1])
    }),
    ("a value equals the length", ARRAY, |a| a[0] > 2 && a[1..].contains(&a[0])),
    ("a remainder", TWO_NUMBERS, |a| a[0] % 7 == 3 && a[0] > 50),
    ("a product", TWO_NUMBERS, |a| a[0] * a[1] > 1000),
    ("a ratio", TWO_NUMBERS, |a| a[0] > 0 && a[1] == 3 * a[0]),
    ("neighbours", TWO_NUMBERS, |a| a[0] > 20 && a[0] == a[1] + 1),
    ("both past a threshold", TWO_NUMBERS, |a| a[0] >= 50 && a[1] >= 50),
    ("either past a threshold", TWO_NUMBERS, |a| a[0] >= 150 || a[1] >= 90),
    ("a carry", TWO_NUMBERS, |a| a[0] % 10 + a[1] % 10 >= 10),
    ("a common divisor", TWO_NUMBERS, |a| a[0] > a[1] && a[1] > 0 && a[0] % 6 + a[1] % 6 == 0),
    ("a flat triangle", THREE_NUMBERS, |a| a[0] > 0 && a[1] > 0 && a[0] + a[1] == a[2]),
    ("a negative product", THREE_NUMBERS, |a| a[0] * a[1] * a[2] < -20),
    ("the middle is the largest", THREE_NUMBERS, |a| a[1] > a[0] && a[1] > a[2] && a[0] != a[2]),
    ("three of a kind", FIVE_IN_A_ROW, |a| {
        (3..=9).any(|x| a.iter().filter(|&&y| y == x).count() >= 3)
    }),
    ("all different", FIVE_IN_A_ROW, |a| !any_pair(a, |x, y| x == y)),
    ("a full sum", FIVE_IN_A_ROW, |a| a.iter().sum::<i64>() >= 31 && a[0] < a[4]),
    ("a tie between rows", TWO_ROWS, |a| {
        (1..=a[0] as usize).any(|i| a[i] == a[i + a[0] as usize] && a[i] > 3)
    }),
    ("crossing pairs", TWO_ROWS, |a| {
        let (first, second) = a[1..].split_at(a[0] as usize);
        (0..first.len()).any(|i| (0..i).any(|j| first[j] < first[i] && second[j] > second[i]))
    }),
    ("one bad test case", TEST_CASES, |a| {
        test_cases(&a[1..]).iter().any(|case| case.ends_with(&[8]) && case.len() > 1)
    }),
    ("state between test cases", TEST_CASES, |a| {
        test_cases(&a[1..]).windows(2).any(|two| two[0].iter().max() > two[1].iter().max())
    }),
    ("a wide grid", GRID, |a| a[1] > a[0] && a[2..].contains(&2)),
    ("cells above each other", GRID, |a| {
        a[2..].iter().zip(&a[2 + a[1] as usize..]).any(|(&x, &y)| x == 2 && y == 1)
    }),
    ("a self-loop", GRAPH, |a| edges(a).iter().any(|[u, v]| u == v && *u > 1)),
    ("a double edge", GRAPH, |a| {
        edges(a).iter().any(|&[u, v]| u != v && edges(a).contains(&[v, u]))
    }),
    ("a path", GRAPH, |a| {
        edges(a)
            .iter()
            .any(|&[u, v]| edges(a).iter().any(|&[w, x]| v == w && u != v && x != u && x != v))
    }),
    ("a deep tree", TREE, |a| (1..=a[0]).any(|vertex| depth(a, vertex) >= 4)),
    ("three children", TREE, |a| {
        (2..=a[0]).any(|vertex| a[1..].iter().filter(|&&parent| parent == vertex).count() >= 3)
    }),
];

/// Tries every input of one value, then of two, and so on.
fn simplest_failure(shape: Drawing, fails: Predicate) -> Complexity {
    fn below(
        shape: Drawing,
        fails: Predicate,
        start: &mut Vec<i64>,
        length: usize,
    ) -> Option<Complexity> {
        let (mut drawn, mut next) = (0, None);
        (shape.0)(&mut |_, least, most| {
            drawn += 1;
            start.get(drawn - 1).copied().unwrap_or_else(|| {
                next.get_or_insert(least..=most);
                least
            })
        });
        let Some(values) = next else {
            let text = || start.iter().map(|value| format!("{value} ")).collect::<String>();
            return fails(start).then(|| Complexity::of(&text()));
        };
        let with = |value| {
            start.push(value);
            let found = below(shape, fails, start, length);
            start.pop();
            found
        };
        values.filter(|_| drawn <= length).filter_map(with).min()
    }
    (1..).find_map(|length| below(shape, fails, &mut Vec::new(), length)).unwrap()
}

fn shrunk(shape: Drawing, start: Input, fault: impl Fn(&[i64]) -> bool) -> (String, usize) {
    let (problem, mut runs) = (shape.problem(|_| Answer::TooHeavy), 0);
    let mut fails = |text: &str| {
        runs += 1;
        Ok(fault(&numbers(text)))
    };
    let start = Case { input: start, source: Some(0), extreme: false };
    let clock = Clock::default();
    let mut shrinker =
        Shrinker::new(&problem, start, &mut fails, clock.allow(Step::Shrinking, None));
    assert!(shrinker.shrink(Effort::Thorough).is_ok());
    (shrinker.best().input.text.clone(), runs)
}

#[test]
fn every_fault_shrinks_to_its_simplest_input_from_every_seed() {
    let mut missed = Vec::new();
    for &(name, shape, fault) in FAULTS {
        let simplest = simplest_failure(shape, fault);
        let miss = (0..20).find_map(|seed| {
            let mut rng = Rng::new(seed);
            let mut inputs = std::iter::repeat_with(|| shape.random(&mut rng));
            let start = inputs.find(|input| fault(&numbers(&input.text))).unwrap();
            let (text, _) = shrunk(shape, start, fault);
            assert!(fault(&numbers(&text)), "{name}: {text}");
            (Complexity::of(&text) != simplest).then_some(text)
        });
        missed.extend(miss.map(|text| (name, text)));
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_long_row_of_large_values_takes_few_runs() {
    let shape =
        Drawing(|draw| (0..draw(0, 1, 200_000)).for_each(|_| _ = draw(1, 1, 1_000_000_000)));
    let mut rng = Rng::new(0);
    let start = shape
        .input(|site, _, most| if site == 0 { most } else { rng.between(1, 1_000_000) as i64 });

    let needle = numbers(&start.text)[123_456];
    let (text, runs) = shrunk(shape, start.clone(), |values| values[1..].contains(&needle));
    assert_eq!((numbers(&text), runs < 200), (vec![1, needle], true), "{runs}");

    let (text, runs) = shrunk(shape, start, |values| values[1..].iter().sum::<i64>() >= 1 << 31);
    let values = numbers(&text);
    assert_eq!((values[0], values[1..].iter().sum(), runs < 1000), (3, 1i64 << 31, true), "{runs}");
}
