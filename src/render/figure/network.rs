//! Graphs and trees.

use std::collections::HashMap;
use std::f64::consts::TAU;

use maud::{Markup, html};

/// All lengths are in pixels.
const RADIUS: f64 = 15.0;
const SPACING: f64 = 58.0;
/// Around the vertices' centres, with room for a loop.
const MARGIN: f64 = 46.0;

type Place = [f64; 2];

pub(crate) struct Network {
    vertices: Vec<(String, Place)>,
    edges: Vec<Edge>,
    is_directed: bool,
}

#[derive(Clone)]
pub(crate) struct Edge {
    /// Places in the list of vertices.
    pub ends: [usize; 2],
    pub label: String,
}

impl Network {
    /// On a circle, no edge runs through a vertex.
    pub(crate) fn graph(names: Vec<String>, edges: Vec<Edge>, is_directed: bool) -> Self {
        let count = names.len() as f64;
        let radius = (count * SPACING / TAU).max(count.min(6.0) * 12.0 + 28.0);
        let place = |nth: usize| direction(TAU * (nth as f64 / count + 0.5)).map(|it| it * radius);
        let vertices = names.into_iter().enumerate().map(|(nth, name)| (name, place(nth)));
        Self { vertices: vertices.collect(), edges, is_directed }
    }

    /// The `edges` must be those of a tree. The first vertex is its root.
    pub(crate) fn tree(names: Vec<String>, mut edges: Vec<Edge>) -> Self {
        let mut places = vec![[0.0; 2]; names.len()];
        hang(&edges, [0, 0], 0.0, &mut 0.0, &mut places);
        // A label stands nearer to the first end, and there is more room by the child.
        edges.iter_mut().for_each(|edge| edge.ends.sort_by_key(|&end| -places[end][1] as i32));
        Self { vertices: names.into_iter().zip(places).collect(), edges, is_directed: false }
    }

    /// Level by level, with None for a child that is missing.
    pub(crate) fn binary_tree(levels: &[Option<String>]) -> Self {
        let (mut names, mut edges) = (Vec::new(), Vec::new());
        let mut children: Vec<[Option<usize>; 2]> = Vec::new();
        for (slot, name) in levels.iter().enumerate() {
            let Some(name) = name else { continue };
            if let Some(slot) = slot.checked_sub(1) {
                let Some([left, right]) = children.get_mut(slot / 2) else { break };
                *(if slot % 2 == 0 { left } else { right }) = Some(names.len());
                edges.push(Edge { ends: [slot / 2, names.len()], label: String::new() });
            }
            names.push(name.clone());
            children.push([None; 2]);
        }
        let mut places = vec![[0.0; 2]; names.len()];
        in_order(&children, (!names.is_empty()).then_some(0), 0.0, &mut 0.0, &mut places);
        Self { vertices: names.into_iter().zip(places).collect(), edges, is_directed: false }
    }

    pub(super) fn draw(&self, name: &str) -> Markup {
        let along = |axis: usize| self.vertices.iter().map(move |(_, place)| place[axis]);
        let [left, top] = [0, 1].map(|axis| along(axis).fold(0.0, f64::min) - MARGIN);
        let [right, bottom] = [0, 1].map(|axis| along(axis).fold(0.0, f64::max) + MARGIN);
        let [left, top, width, height] =
            [left, top, right - left, bottom - top].map(|it| it as i32);
        let mut seen = HashMap::new();
        let edges = Vec::from_iter(self.edges.iter().map(|edge| {
            let [from, to] = edge.ends;
            let twins = seen.entry([from.min(to), from.max(to)]).and_modify(|it| *it += 1);
            self.edge(edge, *twins.or_insert(0))
        }));
        html! {
            svg.network role="img" aria-label=(name) width=(width) viewBox={ (left) " " (top) " " (width) " " (height) } {
                @for (line, _) in &edges { (line) }
                @for (_, label) in &edges { (label) }
                @for (name, [x, y]) in &self.vertices {
                    circle cx=(*x as i32) cy=(*y as i32) r=(RADIUS) {}
                    text x=(*x as i32) y=(*y as i32) { (name) }
                }
            }
        }
    }

    /// Its line and its label. It bends clear of the `earlier` edges between the same vertices.
    fn edge(&self, Edge { ends, label }: &Edge, earlier: u32) -> (Markup, Markup) {
        let [from, to] = ends.map(|end| self.vertices[end].1);
        let (path, middle, arrow) = if ends[0] == ends[1] {
            // Each further loop is turned aside, to the left and to the right in turn.
            let side = if earlier.is_multiple_of(2) { 1.0 } else { -1.0 };
            let [along, aside] = direction(side * f64::from(earlier.div_ceil(2)));
            let outwards = towards([0.0; 2], from);
            let out = step(step([0.0; 2], outwards, along), across(outwards), aside);
            let pull = |side: f64| at(step(step(from, out, 48.0), across(out), side * 28.0));
            let path = format!("M{} C{} {} {}", at(from), pull(1.0), pull(-1.0), at(from));
            (path, step(from, out, 36.0), None)
        } else {
            let side = if earlier.is_multiple_of(2) == (ends[0] < ends[1]) { 1.0 } else { -1.0 };
            let bend = side * 36.0 * f64::from(earlier.div_ceil(2));
            let centre = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
            let pull = step(centre, across(towards(from, to)), bend);
            // Short of the middle, where the edges of a circle cross.
            let middle = [0, 1].map(|it| 0.36 * from[it] + 0.48 * pull[it] + 0.16 * to[it]);
            let back = towards(to, pull);
            let corner = |side| at(step(step(to, back, RADIUS + 10.0), across(back), side));
            let arrow =
                format!("M{} {} {}Z", at(step(to, back, RADIUS)), corner(4.5), corner(-4.5));
            (format!("M{} Q{} {}", at(from), at(pull), at(to)), middle, Some(arrow))
        };
        let arrow = arrow.filter(|_| self.is_directed);
        (
            html! { path.edge d=(path) {} @if let Some(arrow) = arrow { path.arrow d=(arrow) {} } },
            html! { @if !label.is_empty() { text.weight x=(middle[0] as i32) y=(middle[1] as i32) { (label) } } },
        )
    }
}

/// Each leaf takes the `next` column, and a parent stands over the middle of its children.
fn hang(edges: &[Edge], [own, parent]: [usize; 2], y: f64, next: &mut f64, places: &mut [Place]) {
    let first = *next;
    let neighbours = edges.iter().filter(|it| it.ends.contains(&own));
    for child in neighbours.map(|it| it.ends[0] + it.ends[1] - own).filter(|&it| it != parent) {
        hang(edges, [child, own], y + SPACING, next, places);
    }
    *next = next.max(first + SPACING);
    places[own] = [(first + *next - SPACING) / 2.0, y];
}

/// So that a left child stands to the left even where it is the only one.
fn in_order(
    children: &[[Option<usize>; 2]],
    own: Option<usize>,
    y: f64,
    next: &mut f64,
    places: &mut [Place],
) {
    let Some(own) = own else { return };
    in_order(children, children[own][0], y + SPACING, next, places);
    places[own] = [*next, y];
    *next += SPACING * 0.6;
    in_order(children, children[own][1], y + SPACING, next, places);
}

/// A tiny turn, doubled many times. A sine would link the maths library, which slows every start.
fn direction(angle: f64) -> Place {
    (0..20).fold([1.0, angle / f64::from(1 << 20)], |[x, y], _| [x * x - y * y, 2.0 * x * y])
}

/// Of length 1.
fn towards(from: Place, to: Place) -> Place {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    [x, y].map(|it| it / (x * x + y * y).sqrt())
}

fn across([x, y]: Place) -> Place {
    [-y, x]
}

fn step(from: Place, direction: Place, length: f64) -> Place {
    [0, 1].map(|axis| from[axis] + direction[axis] * length)
}

fn at([x, y]: Place) -> String {
    format!("{x:.1},{y:.1}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(count: usize) -> Vec<String> {
        (0..count).map(|it| it.to_string()).collect()
    }

    #[test]
    fn no_two_vertices_of_a_graph_touch() {
        for count in 2..40 {
            let Network { vertices, .. } = Network::graph(names(count), Vec::new(), false);
            for (at, (_, one)) in vertices.iter().enumerate() {
                let is_clear = |(_, other): &(String, Place)| {
                    (one[0] - other[0]).hypot(one[1] - other[1]) > 3.0 * RADIUS
                };
                assert!(vertices[..at].iter().all(is_clear), "{count}");
            }
        }
    }

    #[test]
    fn a_parent_stands_over_its_children_and_a_lone_child_to_its_side() {
        let places = |it: Network| Vec::from_iter(it.vertices.iter().map(|(_, place)| *place));
        let edges = [[1, 0], [1, 2], [3, 1]].map(|ends| Edge { ends, label: String::new() });
        assert_eq!(
            places(Network::tree(names(4), edges.into())),
            [[29.0, 0.0], [29.0, 58.0], [0.0, 116.0], [58.0, 116.0]]
        );
        let levels = [Some("1"), None, Some("2"), Some("3")].map(|it| it.map(String::from));
        let [root, right, left] = places(Network::binary_tree(&levels))[..] else { panic!() };
        assert!(root[0] < left[0] && left[0] < right[0] && right[1] < left[1]);
    }
}
