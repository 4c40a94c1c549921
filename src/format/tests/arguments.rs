use super::*;

/// A format, an input that it takes, and some that it does not. A `/` stands for a line break.
const FORMATS: [(&str, &str, &[&str]); 13] = [
    (
        "char[] a; 1 <= a.length <= 3; a[i] in {'x', 'o'}",
        r#"["o","x"]"#,
        &[r#"["y"]"#, r#"["xo"]"#],
    ),
    (
        "char[][] a; 1 <= a.length, a[i].length <= 3; a[i][j] consists of [01]",
        r#"[["0","1"]]"#,
        &[r#"[["2"]]"#],
    ),
    (
        "int[] a, int k; 1 <= k <= len(a) <= 5; |a[i]| <= 9; a is sorted",
        "[-1, 4]/2",
        &["[4,1]/1", "[1]/2", "[1.5]/1"],
    ),
    (
        "int[] a, string s; n == a.length == s.length; 0 <= n <= 3; 0 <= a[i] < 2; s consists of [a \"]",
        r#"[1,0]/" \"""#,
        &[r#"[1]/"""#],
    ),
    (
        "int n, int[][] edges; edges[i] = [u, v, w]; edges.length == n - 1; 1 <= n <= 9; 0 <= u, v < n; w = 7; edges is a tree",
        "3/[[0,2,7],[1,2,7]]",
        &["3/[[0,1,7],[1,0,7]]", "2/[]", "2/[[0,1]]"],
    ),
    (
        "char[][] grid; 1 <= grid.length, grid[i].length <= 3; grid[i][j] in {'x', 'o'}; grid[0][0] = 'o'",
        r#"[["o","x"],["x","x"]]"#,
        &[r#"[["x"]]"#, r#"[["o"],["x","x"]]"#],
    ),
    (
        "string[] rows, bool wrap; rows[i].length == rows[0].length; 1 <= rows.length, rows[i].length <= 3; rows[i] consists of [#.]",
        r##"["#.",".."]/true"##,
        &[r##"["#",".."]/true"##, r#"["."]/1"#],
    ),
    (
        "double[][] rows; rows[i].length varies; 1 <= rows.length <= 3; 0 <= rows[i].length <= 2; 0 <= rows[i][j] <= 1",
        "[[],[0.25,1]]",
        &["[[2]]"],
    ),
    (
        "int[][][] a; 1 <= a.length <= 2; 1 <= a[i].length <= 2; 0 <= a[i][j].length <= 2; 1 <= a[i][j][k] <= 3",
        "[[[1],[]],[[2,3]]]",
        &["[[]]", "[[[4]]]"],
    ),
    (
        "ListNode[] lists; 0 <= lists.length <= 3; 0 <= lists[i].length <= 3; 1 <= Node.val <= 9",
        "[[1,2],[]]",
        &["[[0]]"],
    ),
    (
        "string[] log; log[i].split() = [op, n]; 1 <= log.length <= 3; op in {'in', 'out'}; 1 <= n <= 20",
        r#"["in 20","out 3"]"#,
        &[r#"["in 21"]"#, r#"["in"]"#, r#"["in 2 2"]"#],
    ),
    (
        "string[] ids, string[] votes, string me; votes[i].split() = [a, b]; a in ids; b in ids; me in ids; a != b; 2 <= ids.length, votes.length <= 3; ids[i] consists of [a-c]; 1 <= me.length <= 2",
        r#"["ab","c"]/["c ab","ab c"]/"c""#,
        &[
            r#"["a","b"]/["a b","a c"]/"a""#,
            r#"["a","b"]/["a b","a a"]/"a""#,
            r#"["a","b"]/["a b","a b"]/"c""#,
        ],
    ),
    (
        "TreeNode root; 0 <= root.length <= 9; 1 <= root.val <= 20; root is a binary search tree",
        "[2,1,5,null,null,3]",
        &["[2,3]", "[2,1,5,null,null,1]"],
    ),
];

#[test]
fn constraints_hold_for_json_and_all_that_is_made_keeps_them() {
    for (text, valid, invalid) in FORMATS {
        let text = format!("arguments: {text}");
        let check = |input: &str| format(&text).check(&input.replace('/', "\n"));
        assert_eq!(check(valid), Ok(()), "{text}");
        invalid.iter().for_each(|input| assert!(check(input).is_err(), "{text}: {input}"));
        assert!(format(&text).can_make(), "{text}");
        exercise::exercise(&text);
    }
}

#[test]
fn there_are_as_many_trees_as_catalan_says() {
    let trees = |nodes| {
        format(&format!("arguments: TreeNode t; t.length = {nodes}; t.val = 0")).smallest().0.len()
    };
    assert_eq!([0, 1, 2, 3].map(trees), [1, 1, 2, 5]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_one_is_refused_or_makes_what_it_takes(row in prop::sample::select(&FORMATS[..]), at: prop::sample::Index, cut in 0..4_usize, piece in piece()) {
        let (whole, at) = (row.0, at.index(row.0.len()));
        exercise::exercise(&["arguments: ", &whole[..at], piece, &whole[(at + cut).min(whole.len())..]].concat());
    }
}
