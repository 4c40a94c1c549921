//! The runtimes of generators, in Python and in C++, replay a script by one rule.

use crate::support::*;

/// Each prints a count, a row, and a last number, which come from the sites 0, 1 and 2.
const PYTHON: &str = "import generator
from random import randint
n = randint(1, 2000)
print(n, *[randint(5, 10**9) for _ in range(n)], randint(-9, -3))";
const CPP: &str = r#"#include "testlib.h"
int main(int argc, char* argv[]) {
    registerGen(argc, argv, 1);
    const int n = rnd.next(1, 2000);
    printf("%d", n);
    for (int at = 0; at < n; at++) printf(" %d", rnd.next(5, 1000000000));
    printf(" %d\n", rnd.next(-9, -3));
}"#;

/// The values that it drew, or None if it gave up. It must have recorded just those.
fn draws(workspace: &Workspace, command: &str) -> Option<Vec<[i64; 4]>> {
    let outcome = workspace.run(command);
    (outcome.status == 0).then(|| {
        let bytes = std::fs::read(workspace.path("choices.out")).unwrap();
        let numbers = Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| i64::from_le_bytes(it)));
        let choices = numbers.as_chunks::<4>().0.to_vec();
        let printed = outcome.out.split_whitespace().map(|word| word.parse::<i64>().unwrap());
        assert!(printed.eq(choices.iter().map(|choice| choice[3])), "{command}");
        choices
    })
}

#[test]
#[ignore = "needs Python and g++"]
fn both_runtimes_replay_alike() {
    let workspace = Workspace::new().with("gen.py", PYTHON).with("gen.cpp", CPP);
    let build = r#"cp "$ROOT"/src/parts/generator.py . && testlib="$ROOT"/src/testlib &&
        g++ -std=c++17 -I "$testlib"/include gen.cpp "$testlib"/runtime/runtime.cpp -o gen"#;
    workspace.run(build).passes();
    for program in ["python3 gen.py", "./gen"] {
        let own = draws(&workspace, &format!("WHYWA_DRAW=own {program} 1")).unwrap();
        let sites = [own[0][0], own[1][0], own[own.len() - 1][0]];
        let replay = |script: &[(usize, i64)]| {
            let fields = script.iter().flat_map(|&(site, value)| [sites[site], 0, 0, value]);
            let bytes = Vec::from_iter(fields.flat_map(i64::to_le_bytes));
            std::fs::write(workspace.path("choices.in"), bytes).unwrap();
            let choices = draws(&workspace, &format!("WHYWA_DRAW=replay {program} 1"))?;
            Some(Vec::from_iter(choices.iter().map(|choice| choice[3])))
        };
        for (rule, script, values) in [
            ("as given", &[(0, 2), (1, 7), (1, 8), (2, -4)][..], &[2, 7, 8, -4][..]),
            ("a row's rest drops out", &[(0, 1), (1, 7), (1, 8), (2, -4)], &[1, 7, -4]),
            ("a miss keeps its place", &[(0, 2), (1, 7), (2, -4)], &[2, 7, 5, -4]),
            ("no way back", &[(2, -4), (0, 1), (1, 7)], &[1, 7, -3]),
            ("within bounds", &[(0, -1), (1, i64::MAX), (2, i64::MIN)], &[1, 1_000_000_000, -9]),
            ("the simplest", &[], &[1, 5, -3]),
        ] {
            assert_eq!(replay(script).unwrap(), values, "{program}: {rule}");
        }
        // With the last number, these have 1,010 misses and 1,011.
        let row = &replay(&[(0, 1009)]).unwrap()[1..=1009];
        assert_eq!(row.iter().rposition(|&value| value == 5), Some(99), "{program}");
        assert_eq!(replay(&[(0, 1010)]), None, "{program}");
    }
}
