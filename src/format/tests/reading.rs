//! What a format's text means, and how it is refused.

use super::format;
use crate::format::error::{Defect, Warning};
use crate::format::{Family, Format};

/// Each format, with texts that it takes and texts that it does not. A `/` stands for a line break.
const MEANINGS: &[(&str, &[&str], &[&str])] = &[
    (
        "N M; S; T; 1<=N,M<=3; S and T are strings of length N and M, respectively, consisting of digits",
        &["1 2/0/07/"],
        &["1 2/07/0/"],
    ),
    (
        "H; S_1; ...; S_H; 1<=H,|S|<=3; S consists of [ab]; Each S_i has exactly one 'a'",
        &["2/ab/a/"],
        &["2/ab/b/"],
    ),
    (
        "Q; Q times one of: {1 x; 2 y}; 1<=Q,y<=3; For queries of the first type, 4<=x<=5",
        &["2/1 4/2 3/"],
        &["1/1 3/"],
    ),
    (
        "N; A_0 ... A_{N-1}; 0<=N<=3; |A|<=5",
        &["0//", "2/-5 0/"],
        &["0/", "1/1 /", "1/01/", "1/-0/", "1/+1/", "1/6/", "1/1"],
    ),
    (
        "N; N times: S; 2<=N<=3; 1<=|S|<=3; S consists of [ab]; |S_i| != |S_j| (i != j)",
        &["2/ab/a/", "3/a/aaa/aa/"],
        &["2/ab/ba/", "3/a/ab/b/"],
    ),
    (r"N; c_1\ldotsc_N; 1\leqN\leq3; c_i is . or #.", &["2/.#/"], &["2/. #/", "4/..../"]),
    ("c d; c is o, x or -; d is # or .", &["o ./", "- #/"], &["a #/"]),
    (r"N; c_1 \dotsc_N; 1\leq N,c\leq3", &["2/1 3/"], &["2/1/"]),
    (
        "A B; -231 ≤ A ≤ 231-1; 1 ≤ B ≤ 1012",
        &["-2147483648 1000000000000/"],
        &["2147483648 1/", "0 1000000000001/"],
    ),
    (
        "A B C; 1 ≤ A ≤ 105; 1 <= B <= 105; 1 ≤ C ≤ 231",
        &["100000 105 231/"],
        &["1 106 1/", "1 1 232/"],
    ),
    ("A B; 1 ≤ A ≤ 105; 1 ≤ B ≤ 10^2", &["105 100/"], &["106 1/"]),
    ("A B; 1 ≤ A ≤ 104,000; 1 ≤ B ≤ 1,105", &["104000 1105/"], &["104001 1/", "1 1106/"]),
    ("N; P_2 ... P_N; 2<=N<=9; 1<=P_i<i", &["3/1 2/"], &["3/1 3/", "3/2 1/"]),
    ("N; A_1 ... A_{2N}; 1<=N<=2; 1<=A_i<=9; A_i<=A_{i+1}", &["1/3 3/"], &["1/3 2/", "1/3/"]),
    ("N; x_1 y_1; ...; x_N y_N; 1<=N,x,y<=3; (x,y) is distinct", &["2/1 2/2 1/"], &["2/1 2/1 2/"]),
    (
        "N; K_1 B_{1,1} ... B_{1,K_1}; :; K_N B_{N,1} ... B_{N,K_N}; 1<=N<=3; 0<=K,B<=3; B_{i,j} != B_{i,k} (j != k)",
        &["3/0/2 1 2/1 1/"],
        &["1/2 1 1/", "1/0 /"],
    ),
    (
        "N; A_{1,1}; A_{2,1} A_{2,2}; ...; A_{N,1} ... A_{N,N}; 1<=N,A<=3",
        &["2/1/2 3/"],
        &["2/1 1/2 3/"],
    ),
    (
        "H W; C_{1,1}C_{1,2}...C_{1,W}; ...; C_{H,1}C_{H,2}...C_{H,W}; 1<=H,W<=3; C consists of [.G]; C has exactly 1 'G'; C_{1,1} = '.'",
        &["2 2/../.G/"],
        &["1 2/. G/", "2 2/.G/.G/", "1 2/G./"],
    ),
    (
        "T; T times: { N; A_1 ... A_N }; 1<=T,N,A<=3; A is distinct; sum of N <= 3",
        &["2/1/1/2/1 2/"],
        &["1/2/1 1/", "2/2/1 2/2/1 2/"],
    ),
    (
        "N Q\nQ times one of:\n  1 i x\n  \"ask\" l r\n1<=N,Q,x<=5\n1<=i<=N\n1<=l<=r<=N",
        &["2 2/1 2 5/ask 1 2/"],
        &["2 1/1 3 5/", "2 1/ask 2 1/", "2 1/2 1 1/"],
    ),
    ("until 0 0: a b; 0<=a,b<=5", &["0 1/0 0/"], &["0 0/", "1 1/", "1 1/0 0/1 1/"]),
    (r#"T; T times: { ""; N }; 1<=T,N<=3"#, &["2//1//3/"], &["1/1/"]),
    ("S T; 0<=|S|,|T|<=2; S consists of [a]; T consists of [b]", &["a b/", "a/"], &["b/"]),
    ("x_A x_B; 1 <= x_A < x_B <= 3", &["1 2/"], &["2 2/"]),
    ("S; S is a permutation of 'a', 'b', ..., 'd'", &["dbca/"], &["abc/", "abca/"]),
    (
        "S; S is a string of length between 1 and 2 consisting of digits from 1 through 3",
        &["13/"],
        &["4/", "111/"],
    ),
    ("N; A_1 ... A_N; 1<=N<=3; A is a permutation of (0, 1, ..., N-1)", &["2/1 0/"], &["2/1 2/"]),
    (
        "N M; M times: u v; 2<=N<=3; 1<=M,u,v<=N; The given graph is a DAG",
        &["2 1/2 1/"],
        &["2 2/1 2/2 1/"],
    ),
    (
        "T; T times: { N; A_1 ... A_N }; 1<=T,N,A<=3; The sum of N over all test cases does not exceed 3",
        &["2/1/3/2/1 1/"],
        &["2/2/1 1/2/1 1/"],
    ),
    ("until end: a; 1<=a<=5", &["1/2/"], &["", "1//"]),
    ("N M; 1 <= N <= 100, 1 <= M <= 1,000", &["100 1000/"], &["101 1/", "1 1001/"]),
    ("a b c d; 1<=a,b,c,d<=9; a<=b, c<=d", &["5 6 1 2/"], &["5 6 2 1/"]),
    ("N M; 1<=N<=9; 0<=M<=N(N-1)/2; N % 2 = 0", &["4 6/"], &["4 7/", "3 1/"]),
    ("N K; 1<=N<=9; 0<=K<N/2", &["5 2/"], &["4 2/"]),
    ("N K; 1<=N<=200; 0<=K<2^N", &["64 18446744073709551615/"], &["64 18446744073709551616/"]),
    (
        "X; -10^40<=X<=10^40",
        &["-10000000000000000000000000000000000000000/"],
        &["10000000000000000000000000000000000000001/"],
    ),
    ("N; A_1 ... A_N; X; 1<=N,X<=5; 1<=A_i<X", &["2/1 3/4/"], &["2/3 1/3/"]),
    (
        "N M; X_1 ... X_M; 1<=M<=N<=5; 1 <= X_1 < ... < X_M <= N",
        &["3 2/1 3/"],
        &["3 2/1 1/", "3 2/1 4/"],
    ),
    ("N; P_1 ... P_N; 1<=N<=5; P is a permutation", &["2/2 1/"], &["2/0 1/", "2/1 3/", "2/1 1/"]),
    ("N; P_1 ... P_N; 1<=N<=5; 0<=P_i<N; P is a permutation", &["2/0 1/"], &["2/2 1/"]),
    (
        "N; N times: S; 1<=N,|S|<=3; S consists of [ab]; sum of |S| <= 4; S is distinct",
        &["2/ab/ba/"],
        &["2/a/a/", "2/aaa/bb/", "1/c/"],
    ),
    (
        "S op; S matches [1-9][0-9]{0,2}; op is one of push pop",
        &["100 pop/"],
        &["010 pop/", "1000 pop/", "1 po/"],
    ),
    ("x; 0.5<=x<=2; x has 3 decimals", &["0.500/", "2.000/"], &["0.499/", "1.5/", "1/"]),
    (
        "N; N-1 times: u v; 1<=u,v<=N<=5; (u,v) is a tree",
        &["1/", "3/2 1/2 3/"],
        &["3/1 2/2 1/", "2/1 1/"],
    ),
    (
        "N M; M times: u v; 1<=N<=5; 0<=M<=5; 0<=u,v<N; (u,v) is a simple graph; (u,v) is connected",
        &["1 0/", "3 2/0 1/2 1/"],
        &["4 3/0 1/1 2/0 2/", "3 3/0 1/1 0/1 2/"],
    ),
    (
        "N M; M times: u v; 1<=N,M<=5; 1<=u,v<=N; (u,v) is a DAG",
        &["3 3/3 1/1 2/3 2/"],
        &["3 3/3 1/1 2/2 3/"],
    ),
    ("L_1 R_1 L_2 R_2; 0<=L_i<R_i<=9", &["5 6 1 2/"], &["5 6 2 2/"]),
    (
        "S T; S and T are different strings of length between 1 and 2, inclusive, consisting of `a` and `;`",
        &["a; a/"],
        &["a a/", "aaa a/"],
    ),
    (
        "N; u_1 v_1; ⋮; u_{N−1} v_{N−1}; 2≦N≦9; 1≤u_i,v_i≤N; The given graph is a tree.",
        &["3/1 2/3 1/"],
        &["3/1 2/2 1/"],
    ),
    ("N; A1 ... AN; 1<=N<=3; 1<=Ai<=5; A_i ≠ A_j if i ≠ j", &["2/1 2/"], &["2/2 2/"]),
    ("N K; A_1 ... A_N; 1<=N,K<=9; 0<=A_i; A_1 + ... + A_N = K", &["2 5/1 4/"], &["2 5/1 3/"]),
];

#[test]
fn each_form_takes_what_it_says_and_no_more() {
    for (text, valid, invalid) in MEANINGS {
        let first = format(text);
        // The plain form must mean the same.
        for format in [&first, &format(&first.to_string())] {
            for (inputs, fits) in [(valid, true), (invalid, false)] {
                for input in inputs.iter().map(|input| input.replace('/', "\n")) {
                    assert_eq!(format.check(&input).is_ok(), fits, "{format}{input:?}");
                    let again =
                        format.take_apart(&input).and_then(|apart| format.replay(&apart.choices));
                    assert_eq!(again.map(|again| again.text), fits.then_some(input), "{format}");
                }
            }
        }
        for (family, index) in Family::ALL
            .into_iter()
            .filter(|_| !text.contains("until"))
            .flat_map(|family| (0..12).map(move |index| (family, index)))
        {
            assert_eq!(
                first.make(family, index, 1).map(|input| first.check(&input.text)),
                Some(Ok(())),
                "{text}"
            );
        }
    }
}

#[test]
fn pasted_forms_read_as_the_plain_one() {
    let plain = "N\nA_1 ... A_N\n\n1 <= N <= 2*10^5\n-5 <= A_i <= N*(N-1)/2\nA_i is distinct\n";
    let pasted = [
        "### Constraints\n- $1\\leqq N\\le 2\\times 10 ^ {5}$\n* $-5 \\leq A _ i \\leq \\frac{N(N-1)}{2}$\n- $A_i \\neq A_j\\ (i \\neq j)$\n\
         - All input values are integers.\n\nInput is given from Standard Input in the following format:\n```\n$N$\n$A_1$ $\\cdots$ $A_N$\n```\n",
        "\u{feff}`N`\r\n> A₁ ⋯ A_N \r\n１ ≤ N\u{a0}≦ 2⋅10⁵\r\n• −5 &lt;= A[i] ≤ N(N−1)/2\r\nA[i] are pairwise distinct.",
        "Constraints\n1≤N≤2×10 \n5\n \n−5≤A \ni\n\u{200b}\n ≤ \n2\nN(N−1)\n\u{200b}\n \nA \ni\n\u{200b}\n \n\u{e020}\n=A \nj\n\u{200b}\n  if \ni\n\u{e020}\n=j\n\
         Input\nN\nA \n1\n\u{200b}\n  \n… \nA \nN\n\u{200b}\n ",
    ];
    for (text, is_katex) in pasted.into_iter().zip([false, false, true]) {
        assert_eq!((format(text).to_string().as_str(), format(text).is_katex()), (plain, is_katex));
    }
}

#[test]
fn queries_that_are_described_below_the_layout_become_a_block() {
    let text = "Q\nquery_1\n:\nquery_Q\nEach query is in one of the following formats:\n1 x\n2\n1<=Q,x<=9\nThere is at least one query of type 2.";
    assert_eq!(
        format(text).to_string(),
        "Q\nQ times one of:\n  1 x\n  2\n\n1 <= Q, x <= 9\nquery has at least 1 '2'\n"
    );
    assert!(format(text).check("2\n1 5\n2\n").is_ok() && format(text).check("1\n1 5\n").is_err());
}

#[test]
fn nothing_is_dropped_in_silence() {
    let name = |name: &str| name.to_owned();
    let refused = [
        (
            "N\n1<=N<=9\nNo three points are on the same line.",
            3,
            Defect::NotUnderstood("A is distinct"),
        ),
        ("N\n1<=N<=9 and so on", 2, Defect::NotUnderstood("1 <= N <= 10^5")),
        ("N\nM\n1<=N<=9\n0<=M", 2, Defect::NoBounds(name("M"))),
        ("N\n1<=N<=9\n1<=n<=9", 3, Defect::UnknownName(name("n"))),
        ("N\n1<=N<=9\nN>9", 3, Defect::CannotHold(name("N"))),
        ("A B\n1<=A<B<=10^9\nB<A", 3, Defect::CannotHold(name("B"))),
        ("A_1 ... A_5\n1<=A<=4\nA is distinct", 3, Defect::CannotHold(name("A"))),
        ("A_1 ... A_N\nN\n1<=N,A<=9", 1, Defect::UnknownCount(name("N"))),
        ("N\nA_1 ... B_N", 2, Defect::LooseDots),
        ("S\n1<=|S|<=9", 1, Defect::NoAlphabet(name("S"))),
        ("N\n1<=N<=2×105", 2, Defect::Flattened(name("105"))),
        ("N\n1<=N<=10^10^7", 2, Defect::NumberTooLarge),
        ("T\nT times:\nN", 2, Defect::EmptyBlock),
        (&format!("N\n1<=N<={}9{}", "(".repeat(17), ")".repeat(17)), 2, Defect::TooDeep),
        (&format!("N\n{}A", "N times: ".repeat(17)), 2, Defect::TooDeep),
    ];
    for (text, line, defect) in refused {
        let error = Format::parse(text).unwrap_err();
        assert_eq!((error.line.unwrap().0, error.defect), (line, defect), "{text}");
    }
    assert_eq!(Format::parse(&"#".repeat(70_000)).unwrap_err().defect, Defect::TooLong);
    assert_eq!(
        format("N\n1<=N<=1018").warnings,
        [Warning::Flattened { line: 2, number: name("1018") }]
    );
}

#[test]
fn a_sentence_is_refused_if_a_word_of_it_is_not_understood() {
    for sentence in [
        "N is even or M is odd",
        "N is not even",
        "N is at most M or at least 5",
        "if N is even, M is odd",
        "N is at most twice M",
        "one of N and M is even",
        "N and M are coprime",
        "The given graph is a forest",
        "It is possible to travel from any town to any other",
        "It is possible to travel between any two towns without a ferry",
    ] {
        let error = Format::parse(&format!("N M; M times: u v; 1<=u,v<=N<=9; 1<=M<=9; {sentence}"));
        assert!(matches!(error.unwrap_err().defect, Defect::NotUnderstood(_)), "{sentence}");
    }
}

#[test]
fn a_misfit_has_its_place() {
    let format = format("N; N-1 times: u v; 1<=u,v<=N<=9; (u,v) is a tree");
    for (text, place) in [
        ("3\n1 2\n1 4\n", (3, 3)),
        ("4\n1 2\n2 1\n3 4\n", (3, 1)),
        ("2\r\n", (1, 2)),
        ("2\n1 2\n\n", (3, 1)),
    ] {
        let misfit = format.check(text).unwrap_err();
        assert_eq!((misfit.line, misfit.column), place, "{text:?}");
    }
}

#[test]
fn samples_settle_the_spaces_between_characters() {
    let spaced =
        format("H W; C_{1,1} ... C_{1,W}; ...; C_{H,1} ... C_{H,W}; 1<=H,W<=3; C is one of . #");
    assert_eq!((spaced.warnings().len(), spaced.check("1 2\n. #\n")), (1, Ok(())));
    let glued = spaced.fitted_to(&["1 2\n.#\n"]);
    assert!(
        glued.warnings().is_empty()
            && glued.check("1 2\n#.\n").is_ok()
            && glued.check("1 2\n. #\n").is_err()
    );
}
