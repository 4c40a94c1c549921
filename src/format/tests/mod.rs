mod arguments;
mod exercise;
mod making;
mod reading;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[track_caller]
fn format(text: &str) -> Format {
    Format::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

const PIECES: &str = "N|M|A|S|u|v|i|_1|_i|_N|_{i,j}|_{N-1}|[i]|...|;|\n|\n  |  | |,|<=|<|=|!=|1|0|9|5000|10^18|-|+|*|/|%|^|(|)|{|}|:|times:|\
    times one of:|until 0:|is|a|tree|distinct|sorted|permutation|sum of|consists of [ab]|matches (a|b)*|has exactly|'a'|\
    min(|$|\\frac|\\le|≤|⁵|`|\u{200b}| \n|#|2.5|or|if|∑";
const WHOLE: [&str; 4] = [
    "N M; A_1 ... A_N; M times: u v; 1 <= N <= 9; 0 <= M <= 9; |A_i| <= 9; 1 <= u < v <= N; (u, v) is connected",
    "T; T times: { N; S }; 1 <= T, N <= 9; |S| = N; S consists of [ab]; sum of N <= 9; S has exactly 1 'a'",
    "N\nN times one of:\n  1 u\n  2 u v\n1 <= u, v <= N <= 9",
    "N; M_1 A_{1,1} ... A_{1,M_1}; ...; M_N A_{N,1} ... A_{N,M_N}; 0 <= M_i < i; 1 <= A_{i,j} <= N <= 9; A is increasing",
];

fn piece() -> impl Strategy<Value = &'static str> {
    prop::sample::select(PIECES.split('|').chain(["|"]).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_text_is_taken_or_refused(text in prop::collection::vec(any::<char>(), 0..60), pieces in prop::collection::vec(piece(), 0..30)) {
        exercise::exercise(&String::from_iter(text));
        exercise::exercise(&pieces.concat());
    }

    #[test]
    fn a_damaged_format_is_refused_or_makes_what_it_takes(whole in prop::sample::select(&WHOLE[..]), at: prop::sample::Index, cut in 0..4_usize, piece in piece()) {
        let at = at.index(whole.len());
        exercise::exercise(&[&whole[..at], piece, &whole[(at + cut).min(whole.len())..]].concat());
    }
}
