mod exercise;
mod pages;

use proptest::prelude::*;

use self::pages::PAGES;
use super::*;
use crate::format::Format;
use crate::testing::seeded;

/// A `/` in a sample stands for a line break.
fn read(prose: &str, samples: &[&str]) -> Reading {
    let samples = Vec::from_iter(samples.iter().map(|sample| sample.replace('/', "\n")));
    let samples = Vec::from_iter(samples.iter().map(String::as_str));
    Reading::new(&Page::read(prose), &samples, &[]).unwrap_or_else(|| panic!("{prose}"))
}

fn takes(format: &str, input: &str) -> bool {
    Format::parse(format).unwrap().check(&input.replace('/', "\n")).is_ok()
}

#[test]
fn each_page_yields_what_it_says_with_no_guess() {
    for (prose, sample, valid, invalid) in PAGES {
        let reading = read(prose, &[sample]);
        assert!(reading.guesses.is_empty() && reading.unread.is_empty(), "{prose}\n{reading:#?}");
        for (inputs, fits) in [(valid, true), (invalid, false)] {
            for input in *inputs {
                assert_eq!(takes(&reading.format(), input), fits, "{}{input}", reading.format());
            }
        }
    }
}

#[test]
fn a_sentence_that_is_not_understood_is_kept_and_stops_nothing() {
    for (prose, unread) in [
        ("첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 50) A와 B는 서로소이다.", "A와 B는 서로소이다."),
        (
            "The line holds two integers a and b (1 ≤ a, b ≤ 50). It is guaranteed that a lamp exists.",
            "It is guaranteed that a lamp exists.",
        ),
        (
            "The line holds a and b (1 ≤ a, b ≤ 50). Their product fits in an 8-bit integer.",
            "Their product fits in an 8-bit integer.",
        ),
        (
            "Input\nThe line holds a and b.\nConstraints\n1 ≤ a, b ≤ 50\nEach b is in a.",
            "Each b is in a.",
        ),
        ("첫째 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 50) K는 N! 이하이다.", "K는 N! 이하이다."),
        // The sample breaks it, so it was misread.
        ("The only line contains a and b (1 ≤ a, b ≤ 50). Here a > b.", "Here a > b."),
    ] {
        let reading = read(prose, &["3 8/"]);
        assert_eq!(reading.unread, [unread]);
        assert!(
            takes(&reading.format(), "50 50/") && !takes(&reading.format(), "51 1/"),
            "{prose}"
        );
    }
}

#[test]
fn the_last_subtask_gives_the_limits() {
    let prose = "The only line contains n. In subtask 1, 1 ≤ n ≤ 30. In subtask 2, 1 ≤ n ≤ 900.";
    let format = read(prose, &["7/"]).format();
    assert!(takes(&format, "900/") && !takes(&format, "901/"), "{format}");
}

#[test]
fn a_row_and_its_values_are_one_subject() {
    let prose = "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_i ≤ 50, all a_i are distinct).";
    let format = read(prose, &["3/4 9 2/"]).stated;
    assert!(takes(&format, "2/1 2/") && !takes(&format, "2/1 1/"), "{format}");
}

#[test]
fn a_sum_is_bounded_beside_its_values() {
    let prose = "첫째 줄에 상자의 수 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 상자의 무게가 주어진다. 무게는 70 이하의 자연수이고, 무게의 합은 70을 넘지 않는다.";
    let format = read(prose, &["3/4 9 2/"]).stated;
    assert!(takes(&format, "2/69 1/") && !takes(&format, "2/69 2/"), "{format}");
}

#[test]
fn brackets_that_must_match_are_not_taken_for_any_brackets() {
    let prose = "The only line is a string s — a regular bracket sequence (2 ≤ |s| ≤ 50).";
    assert_eq!(read(prose, &["(())/"]).unread.len(), 1);
}

#[test]
fn a_guess_is_kept_apart_from_what_is_stated() {
    let reading = read(
        "첫째 줄에 상자의 수 N(1 ≤ N ≤ 700)이 주어진다. 둘째 줄에 상자의 무게가 주어진다.",
        &["3/41 7 41/"],
    );
    assert_eq!(
        (reading.stated.as_str(), &reading.guesses[..]),
        ("N\nA_1 ... A_N\n\n1 <= N <= 700\n", &["1 <= A <= 50".to_owned()][..])
    );
    let cautious = reading.cautious.unwrap();
    assert!(takes(&cautious, "1/7/") && !takes(&cautious, "1/42/"));
}

#[test]
fn a_guessed_order_lets_equal_values_in_but_the_cautious_format_does_not() {
    let reading = read("", &["3/10 40/25 30/5 45/"]);
    assert!(takes(&reading.format(), "1/30 30/") && !takes(&reading.cautious.unwrap(), "1/30 30/"));
}

#[test]
fn an_unread_sentence_keeps_the_shape_that_it_seems_to_be_about() {
    let roads = "The first line contains n and m (2 ≤ n, m ≤ 9). Each of the next m lines contains u and v (1 ≤ u, v ≤ n).";
    let (sample, apart) = ("4 4/1 2/2 3/3 4/1 3/", "4 2/1 2/3 4/");
    assert!(takes(&read(roads, &[sample]).format(), apart));
    let reading =
        read(&format!("{roads} It is guaranteed that a guard can reach the gate."), &[sample]);
    assert!(
        !takes(&reading.format(), apart)
            && reading.guesses.contains(&"(u, v) is connected".to_owned())
    );
}

#[test]
fn prose_alone_gives_a_format_too() {
    let prose = "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, a_2, ..., a_n (0 ≤ a_i ≤ 5).";
    assert_eq!(read(prose, &[]).format(), "n\na_1 ... a_n\n\n1 <= n <= 9\n0 <= a_i <= 5\n");
}

#[test]
fn samples_alone_give_counts_indices_and_shapes() {
    let guesses: [(&[&str], &[&str]); 8] = [
        (&["3/5 -7 40/", "2/8 8/"], &["A_1 ... A_N", "-50 <= A <= 50"]),
        (&["4/1 2/3 2/2 4/"], &["N-1 times: a b", "(a, b) is a tree"]),
        (&["2 3/#../.##/"], &["N times: S", "|S| = M", "S consists of [#.]"]),
        (&["2/3/10 30 20/2/70 40/"], &["T times:", "  A_1 ... A_N"]),
        (&["4/2 4 1 3/"], &["A is a permutation"]),
        (&["3/push 70/pop/push 80/"], &["N times one of:", "  'pop'"]),
        (&["1 2/30 4/0 0/", "5 6/0 0/"], &["until 0 0:"]),
        (&["3/2/10 30//3/70 40 5//2/6 6/"], &["T times:", WITHOUT_EMPTY_LINES]),
    ];
    for (samples, lines) in guesses {
        let draft = read("", samples).format();
        assert!(lines.iter().all(|wanted| draft.lines().any(|line| line == *wanted)), "{draft}");
    }
}

fn page(nth: prop::sample::Index) -> String {
    let (prose, sample, ..) = nth.get(PAGES);
    let heading = if prose.starts_with('#') { "" } else { "## Input\n" };
    format!("{heading}{prose}\n## Sample Input 1\n```\n{}```\n", sample.replace('/', "\n"))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_text_is_read_or_refused(text in prop::collection::vec(any::<char>(), 0..80)) {
        exercise::exercise(&String::from_iter(text));
    }

    #[test]
    fn the_samples_fit_whatever_is_made_of_a_damaged_page(one: prop::sample::Index, other: prop::sample::Index, at: prop::sample::Index, from: prop::sample::Index, cut in 0..12_usize, put in 0..40_usize) {
        prop_assert!(exercise::exercise(&page(one)).is_some());
        let [mut text, other] = [one, other].map(|nth| Vec::from_iter(page(nth).chars()));
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), other.iter().skip(from.index(other.len())).take(put).copied());
        exercise::exercise(&String::from_iter(text));
    }
}
