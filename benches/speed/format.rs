//! Making and checking 10^6 values, against `wc -w`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::*;

const ROUNDS: usize = 7;
/// `SIZE` is the number of values.
const FORMATS: [(&str, &str); 6] = [
    ("an array", "N; A_1 ... A_N; 1 <= N <= SIZE; 1 <= A_i <= 10^9"),
    ("a permutation", "N; P_1 ... P_N; 1 <= N <= SIZE; P is a permutation"),
    ("a tree", "N; N-1 times: u v; 2 <= N <= SIZE/2; 1 <= u, v <= N; (u, v) is a tree"),
    (
        "a simple graph",
        "N M; M times: u v; 2 <= N <= SIZE/5; 0 <= M <= SIZE/2; 1 <= u < v <= N; (u, v) is a simple graph",
    ),
    ("a string", "S; 1 <= |S| <= SIZE; S consists of [a-z]"),
    (
        "test cases",
        "T; T times: { N; A_1 ... A_N }; SIZE/100 <= T <= SIZE/100; 1 <= N <= SIZE; sum of N <= SIZE; |A_i| <= 10^9",
    ),
];

pub fn against_wc(folder: &Path) {
    for (name, format) in FORMATS {
        let [small, large] = [100_000, 1_000_000].map(|size| {
            let [file, input] = ["txt", "in"].map(|end| folder.join(format!("{size}.{end}")));
            fs::write(&file, format.replace("SIZE", &size.to_string())).unwrap();
            let make = format!("gen {} --family limits", file.display());
            let text = output(&mut whywa(&make)) + "\n";
            assert!(text.len() > size);
            fs::write(&input, text).unwrap();
            // `validate` checks what was made, as it exits with 0 only on a valid input.
            let check = format!("validate {} {}", file.display(), input.display());
            race(
                ROUNDS,
                [&|| discard(&mut whywa(&make)), &|| discard(&mut whywa(&check)), &|| {
                    discard(Command::new("wc").arg("-w").arg(&input))
                }],
            )
        });
        for (at, work) in ["making", "checking"].into_iter().enumerate() {
            time_row(&format!("{work} {name} of 10^6 values"), large[at], "`wc -w`", large[2]);
            time_row("the same", large[at], "10^5 values", small[at]);
        }
    }
}
