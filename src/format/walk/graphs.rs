//! Whether a list of edges is connected, a tree, or free of cycles.

use super::{Breach, State};
use crate::format::model::Graph;

pub(super) fn check(state: &State, graph: &Graph) -> Result<(), Breach> {
    if graph.connected.or(graph.acyclic).is_none() {
        return Ok(());
    }
    let run = |slot: usize| state.values.run(state.model.variables[slot].scope);
    let [from, to] = graph.ends.map(|slot| &state.values.columns[slot][run(slot).repeats()]);
    if let Some(claim) = graph.connected {
        let [first, last] = graph.vertices.each_ref().map(|end| state.evaluate(end).unwrap_or(0));
        let count = usize::try_from(last - first + 1).ok().filter(|&count| count <= from.len() + 1);
        let mut parents: Vec<usize> = (0..count.ok_or(Breach::Breaks(claim))?).collect();
        let mut parts = parents.len();
        for (nth, (&from, &to)) in from.iter().zip(to).enumerate() {
            let blame = |claim| Breach::Edge(claim, graph.ends[0], run(graph.ends[0]).start + nth);
            let [Some(one), Some(other)] =
                [from, to].map(|end| root(&mut parents, i128::from(end) - first))
            else {
                return Err(blame(claim));
            };
            if let Some(claim) = graph.tree.filter(|_| one == other) {
                return Err(blame(claim));
            }
            parts -= usize::from(one != other);
            parents[one.max(other)] = one.min(other);
        }
        if parts > 1 {
            return Err(Breach::Breaks(claim));
        }
    }
    match graph.acyclic {
        Some(claim) if has_cycle(from, to) => Err(Breach::Breaks(claim)),
        _ => Ok(()),
    }
}

/// The root of a vertex in a disjoint-set forest, halving the path to it.
fn root(parents: &mut [usize], vertex: i128) -> Option<usize> {
    let mut vertex = usize::try_from(vertex).ok().filter(|&vertex| vertex < parents.len())?;
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    Some(vertex)
}

/// Kahn's algorithm: edges remain if no vertex is left without one that enters it.
fn has_cycle(from: &[i64], to: &[i64]) -> bool {
    let mut vertices = [from, to].concat();
    vertices.sort_unstable();
    vertices.dedup();
    let is_dense = vertices
        .first()
        .zip(vertices.last())
        .is_some_and(|(first, last)| last.abs_diff(*first) as usize == vertices.len() - 1);
    let number = |vertex: &i64| {
        if is_dense {
            vertex.abs_diff(vertices[0]) as usize
        } else {
            vertices.partition_point(|other| other < vertex)
        }
    };
    let mut entering = vec![0_u32; vertices.len()];
    // The edges that leave a vertex, as a linked list.
    let mut latest = vec![None; vertices.len()];
    let mut edges = Vec::with_capacity(from.len());
    for (from, to) in from.iter().map(number).zip(to.iter().map(number)) {
        entering[to] += 1;
        edges.push((to, latest[from].replace(edges.len())));
    }
    let mut free: Vec<usize> =
        (0..vertices.len()).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for edge in std::iter::successors(latest[vertex], |&edge| edges[edge].1) {
            let to = edges[edge].0;
            entering[to] -= 1;
            free.extend((entering[to] == 0).then_some(to));
        }
    }
    entering.iter().any(|&count| count > 0)
}
