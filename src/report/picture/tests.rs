use super::*;
use crate::Lang;
use crate::engine::Source;
use crate::parts::format::{FormatSource, FormatText, Role};
use crate::signature::Signature;

/// Each picture as its name and the titles of its views.
fn titles(anatomy: &Anatomy) -> String {
    let title = |Picture { name, views }: Picture| {
        let views = Text::join(views.into_iter().map(|(title, _)| title), ", ");
        format!("{}: {}", name.get(Lang::English), views.get(Lang::English))
    };
    Vec::from_iter(of(anatomy).into_iter().map(title)).join("; ")
}

fn drawn(format: &str, input: &str, sample: Option<&str>) -> String {
    let text = FormatText { name: String::new(), text: format.into(), samples: Vec::new() };
    let named = text.parse(&[], None).ok().unwrap();
    let source = FormatSource { named, others: Default::default(), role: Role::Whole };
    let specimen = |text: &str| {
        let text = text.replace('/', "\n") + "\n";
        Specimen { variables: source.variables(&text).unwrap(), text }
    };
    let samples = Vec::from_iter(sample.map(specimen));
    titles(&Anatomy { own: specimen(input), samples, edges: source.edges(), signature: None })
}

fn pairs(count: &str, [one, other]: [&str; 2], rules: &str) -> String {
    let lines = format!("{one}_1 {other}_1; ...; {one}_{{{count}}} {other}_{{{count}}}");
    format!("N M; {lines}; 1 <= N, M <= 9; {rules}")
}

#[test]
fn lists_are_arrays_and_grids() {
    let array = "N K; A_1 ... A_N; 1 <= N, K, A_i <= 9";
    assert_eq!(drawn(array, "2 2/2 2", None), "A: array");
    let maze = "H W; S_1; ...; S_H; 1 <= H, W <= 9; |S_i| = W; S_i consists of [xo]";
    assert_eq!(drawn(maze, "2 3/oxo/xoo", None), "S: grid");
    assert_eq!(drawn("A B; 1 <= A, B <= 9", "1 2", None), "");
}

#[test]
fn pairs_are_what_their_names_and_the_samples_bear_out() {
    let tree = pairs("N-1", ["x", "y"], "1 <= x_i, y_i <= N; (x, y) is a tree");
    assert_eq!(drawn(&tree, "3 1/1 2/3 1", None), "(x, y): tree, directed graph");
    let graph = pairs("M", ["u", "v"], "1 <= u_i, v_i <= N");
    let path = "3 2/1 2/2 3";
    assert_eq!(drawn(&graph, path, Some("3 3/1 2/2 3/3 1")), "(u, v): graph, directed graph");
    assert_eq!(
        drawn(&pairs("M", ["l", "r"], "1 <= l_i <= r_i <= N"), path, None),
        "(l, r): intervals"
    );
    let points = pairs("N", ["x", "y"], "-9 <= x_i, y_i <= 9");
    assert_eq!(drawn(&points, "2 1/1 2/2 1", Some("3 1/0 0/-4 5/9 9")), "(x, y): points");
    assert_eq!(drawn(&pairs("M", ["W", "V"], "1 <= W_i, V_i <= 9"), path, None), "");
}

#[test]
fn parents_are_a_tree() {
    let format = "N; P_2 ... P_N; 2 <= N <= 9; 1 <= P_i < i";
    assert_eq!(drawn(format, "4/1 1 2", None), "P: tree, directed graph, array");
}

#[test]
fn the_edges_of_two_test_cases_are_not_one_graph() {
    let format = "T; T times: { N M; M times: u v }; 1 <= T, N, M <= 9; 1 <= u, v <= N";
    assert_eq!(drawn(format, "1/3 1/1 2", None), "(u, v): graph, directed graph");
    assert_eq!(drawn(format, "2/3 1/1 2/3 1/2 3", None), "");
}

#[test]
fn arguments_are_drawn_by_their_types_and_names() {
    let own = Specimen {
        text: "3\n[[0,1],[1,2],[2,0]]\n[1,null,2]\n[\"#.\",\"..\"]\n[[1,4],[2,3]]\n".into(),
        variables: Vec::new(),
    };
    let signature =
        Signature::parse("int n, int[][] edges, TreeNode root, string[] maze, int[][] intervals");
    assert_eq!(
        titles(&Anatomy { own, signature, ..Anatomy::default() }),
        "edges: graph, directed graph, grid; root: tree; maze: grid; intervals: intervals, grid"
    );
}
