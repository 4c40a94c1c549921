//! Lines of two numbers or more, which may be edges, intervals or points.

use std::collections::BTreeSet;

use super::MOST;
use crate::engine::{Anatomy, Extent, Specimen, Variable};
use crate::render::figure::{Edge, Figure, Network};
use crate::text::{Text, catalogue};

/// The usual names of the two numbers, for each thing that they can be.
const ONLY_EDGES: &str = "u v, from to, fr to, src dst, parent child";
const EDGES: &str = "a b, x y, s e, s t, p c, p q, start end, i j";
const INTERVALS: &str = "l r, s e, s t, s f, start end, begin end, left right, lo hi, i j";
const POINTS: &str = "x y";
const PARENTS: [&str; 4] = ["p", "par", "parent", "parents"];

/// Columns of numbers that stand side by side.
pub(super) struct Table {
    /// That of its first column, among the input's variables.
    pub place: usize,
    /// Empty where nothing names them.
    pub names: Vec<String>,
    pub rows: Vec<Vec<i64>>,
    /// The single number that may count the vertices.
    pub size: Option<i64>,
}

impl Table {
    pub(super) fn all_in(input: &Specimen) -> Vec<Self> {
        let number = |token: &str| token.parse().ok();
        let line = |line: &str| line.split_ascii_whitespace().map(number).collect();
        let lines: Vec<Option<Vec<i64>>> = input.text.lines().map(line).collect();
        let (mut tables, mut place) = (Vec::new(), 0);
        for columns in input.variables.chunk_by(shares_a_row) {
            let sizes = input.variables[..place].iter().filter(|it| it.values.len() == 1);
            let is_a_size = |it: &&Variable| {
                it.name.spelling().is_none_or(|name| ["n", "v"].contains(&&*name.to_lowercase()))
            };
            let size = sizes.clone().find(is_a_size).map(|it| it.values[0]);
            let names = Vec::from_iter(columns.iter().filter_map(|it| it.name.spelling()));
            let rows = rows_of(columns, &names, size, &lines);
            let names = names.into_iter().map(String::from).collect();
            tables.extend(rows.map(|rows| Self { place, names, rows, size }));
            place += columns.len();
        }
        tables
    }

    pub(super) fn title(&self) -> String {
        if self.names.len() > 1 {
            format!("({})", self.names.join(", "))
        } else {
            self.names.concat()
        }
    }

    /// By the names, and by what holds here and in every sample.
    pub(super) fn views(&self, anatomy: &Anatomy) -> Vec<(Text, Figure)> {
        let samples = anatomy.samples.iter().flat_map(Self::all_in);
        let samples = Vec::from_iter(samples.filter(|it| it.place == self.place));
        let always = |test: &dyn Fn(&Self) -> bool| samples.iter().chain([self]).all(test);
        let is_borne_out = samples.iter().any(|it| it.rows.len() > 2);
        let pair = self.names.iter().take(2).map(|name| name.to_lowercase());
        let pair = Vec::from_iter(pair).join(" ");
        let is_among = |names: &str| names.split(", ").any(|it| it == pair);

        let is_declared = anatomy.edges.iter().any(|ends| self.names.starts_with(ends));
        let has_vertices = always(&Self::is_within_its_size);
        let are_edges = is_declared || (is_among(ONLY_EDGES) && has_vertices);
        let may_be_edges = has_vertices && (is_among(EDGES) || (pair.is_empty() && is_borne_out));
        let first = i64::from(always(&|it| it.pairs().flatten().all(|end| end != 0)));
        let is_a_tree = always(&|it| it.graph(first).is_some_and(|it| it.is_a_tree()))
            && (are_edges || self.names.len() == 1 || (may_be_edges && is_borne_out));
        let is_ordered = always(&|it| it.pairs().all(|[from, to]| from <= to));

        let graph = self.graph(first).filter(|_| is_a_tree || are_edges || may_be_edges);
        let is_directed = pair.starts_with("fr") || pair.starts_with("src");
        let graphs = graph.map(|it| it.views(is_a_tree, is_directed)).unwrap_or_default();
        if are_edges || is_a_tree {
            return graphs;
        }
        let intervals = (is_among(INTERVALS) && is_ordered).then(|| self.as_intervals());
        let points = is_among(POINTS).then(|| self.as_points());
        let are_the_points_counted = always(&|it| it.size == Some(it.rows.len() as i64));
        let (early, late) =
            if is_borne_out && !are_the_points_counted { (None, points) } else { (points, None) };
        intervals.into_iter().chain(early).chain(graphs).chain(late).collect()
    }

    pub(super) fn as_intervals(&self) -> (Text, Figure) {
        (intervals(), Figure::Intervals(self.pairs().collect()))
    }

    pub(super) fn as_points(&self) -> (Text, Figure) {
        (points(), Figure::Points(self.pairs().collect()))
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = [i64; 2]> {
        self.rows.iter().map(|row| [row[0], row[1]])
    }

    fn is_within_its_size(&self) -> bool {
        self.size.is_some_and(|size| self.pairs().flatten().all(|end| (0..=size).contains(&end)))
    }

    /// With every vertex from the `first` on, if they are few, and else with those on an edge.
    pub(super) fn graph(&self, first: i64) -> Option<Graph> {
        let size = self.size.filter(|size| (1..=MOST as i64).contains(size)).unwrap_or(0);
        let all = BTreeSet::from_iter(self.pairs().flatten().chain(first..first + size));
        let vertices = Vec::from_iter(all);
        let edge = |row: &Vec<i64>| Edge {
            ends: [0, 1].map(|end| vertices.partition_point(|&it| it < row[end])),
            label: Vec::from_iter(row[2..].iter().map(i64::to_string)).join(", "),
        };
        let edges = self.rows.iter().map(edge).collect();
        let names = vertices.iter().map(i64::to_string).collect();
        (1..=MOST).contains(&vertices.len()).then_some(Graph { names, edges })
    }
}

pub(super) fn shares_a_row(one: &Variable, other: &Variable) -> bool {
    matches!(one.extent, Extent::List { row: Some(_) }) && one.extent == other.extent
}

/// None unless they are whole lines, one after the other, as those of two test cases are not.
fn rows_of(
    columns: &[Variable],
    names: &[&str],
    size: Option<i64>,
    lines: &[Option<Vec<i64>>],
) -> Option<Vec<Vec<i64>>> {
    let rows: Vec<Vec<i64>> = match (columns, names) {
        ([only], [name]) if PARENTS.contains(&&*name.to_lowercase()) => {
            // They begin with that of vertex 2, as the root has none.
            let edges = (2..).zip(&only.values).map(|(child, &parent)| vec![parent, child]);
            return (size? == only.values.len() as i64 + 1).then(|| edges.collect());
        }
        ([only], []) if only.extent == Extent::List { row: None } => {
            lines.get(1..)?.iter().cloned().collect::<Option<_>>()?
        }
        ([first, _, ..], _) => (0..first.values.len())
            .map(|row| columns.iter().map(|it| it.values.get(row).copied()).collect())
            .collect::<Option<_>>()?,
        _ => return None,
    };
    let width = rows.first()?.len();
    let is_even = (2..=4).contains(&width) && rows.iter().all(|row| row.len() == width);
    let is_here =
        |run: &[Option<Vec<i64>>]| run.iter().map(Option::as_ref).eq(rows.iter().map(Some));
    (is_even && rows.len() <= 2 * MOST && lines.windows(rows.len()).any(is_here)).then_some(rows)
}

pub(super) struct Graph {
    names: Vec<String>,
    edges: Vec<Edge>,
}

impl Graph {
    pub(super) fn is_a_tree(&self) -> bool {
        let mut parts = Vec::from_iter(0..self.names.len());
        for edge in &self.edges {
            let [one, other] = edge.ends.map(|end| parts[end]);
            parts.iter_mut().filter(|part| **part == one).for_each(|part| *part = other);
        }
        self.edges.len() + 1 == parts.len() && parts.iter().all(|&part| part == parts[0])
    }

    /// An input does not show whether its edges have a direction, so there are both views.
    pub(super) fn views(self, is_a_tree: bool, is_directed: bool) -> Vec<(Text, Figure)> {
        let Self { names, edges } = self;
        let arrows = (directed(), Network::graph(names.clone(), edges.clone(), true));
        let plain = match is_a_tree {
            true => (tree(), Network::tree(names, edges)),
            false => (graph(), Network::graph(names, edges, false)),
        };
        let views = if is_directed && !is_a_tree { [arrows, plain] } else { [plain, arrows] };
        views.map(|(title, network)| (title, Figure::Network(network))).into()
    }
}

catalogue! {
    graph() => "graph", "그래프";
    directed() => "directed graph", "방향 그래프";
    tree() => "tree", "트리";
    intervals() => "intervals", "구간";
    points() => "points", "좌표";
}
