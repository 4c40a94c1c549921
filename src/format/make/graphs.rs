//! Plans the edges of a graph: a tree of some shape, and then any further edges.

use super::random::Random;
use super::rows;
use super::tree::Tree;
use crate::choices::Style;
use crate::format::expr::Relation;
use crate::format::model::{Interval, Slot};
use crate::format::walk::State;

/// More vertices than this keep their numbers, as a table of new ones would be too large.
const MAX_RENUMBERED: usize = 1 << 22;

/// Plans both ends of all edges, if `slot` is the first end of a graph's. For its second end, that is done already.
pub(super) fn plan(random: &mut Random, state: &State, slot: Slot) -> Option<()> {
    use Tree::*;
    let graph = state.model.graphs.iter().find(|graph| graph.ends.contains(&slot))?;
    let [first, last] =
        graph.vertices.each_ref().map(|end| i64::try_from(state.evaluate(end)?).ok());
    let (first, last) = first.zip(last).filter(|(first, last)| first < last)?;
    let is_square =
        graph.ends.iter().map(|&end| state.steady_range(end)).all(|range| {
            range.least <= i128::from(first) + 1 && range.most >= i128::from(last) - 1
        });
    let set = state.model.sets.iter().find(|set| {
        set.members[0].len() == 2
            && set.members[0]
                .iter()
                .all(|part| part.slot().is_some_and(|end| graph.ends.contains(&end)))
    });
    let (vertices, count) = (
        usize::try_from(last.checked_sub(first)?).ok()? + 1,
        state.values.run(state.model.variables[slot].scope).count,
    );
    is_square.then_some(())?;
    if graph.ends.iter().any(|&end| end < slot) {
        return Some(());
    }
    let rng = &mut *random.rng;
    let tree = random.styling.tree.unwrap_or_else(|| {
        rng.pick(&[Random, Random, Random, Random, Path, Star, Caterpillar, Binary, Deep])
    });
    let has_tree = graph.connected.is_some() || tree != Random;
    let mut edges: Vec<[usize; 2]> = (1..vertices.min(count + 1))
        .take_while(|_| has_tree)
        .map(|vertex| [tree.parent(vertex, rng), vertex])
        .collect();

    let order = graph.relation.filter(|relation| relation.is_order());
    let is_two_way =
        order.is_none() && graph.acyclic.is_none() && set.is_none_or(|set| !set.is_unordered);
    let has_loops = graph.relation.is_none_or(|relation| relation.holds(&0, &0));
    let is_allowed = |from, to| if from == to { has_loops } else { from < to || is_two_way };
    let all = [Interval::new(0, vertices as i128 - 1); 2];
    if set.is_some() && edges.len() < count {
        let is_in_tree = |from: usize, to: usize| to > 0 && edges.get(to - 1) == Some(&[from, to]);
        let is_new = |pair: &rows::Tuple| {
            is_allowed(pair[0], pair[1]) && !is_in_tree(pair[0] as usize, pair[1] as usize)
        };
        let styles = [if rng.one_in(4) { Style::Near(3) } else { Style::Even }; 2];
        let further = rows::distinct(rng, &all, &styles, count - edges.len(), is_new);
        edges.extend(further.iter().map(|pair| [pair[0] as usize, pair[1] as usize]));
    }
    while edges.len() < count {
        let [from, to] = [rng.index(vertices), rng.index(vertices)];
        edges.extend(is_allowed(from as i64, to as i64).then_some([from, to]));
    }

    // A path that keeps its numbers begins at vertex 1, which makes it deepest from there.
    let is_mixed =
        tree == Random || if random.styling.tree.is_some() { tree == Deep } else { rng.one_in(2) };
    let mut numbers: Vec<usize> =
        (0..vertices).take_while(|_| is_mixed && vertices <= MAX_RENUMBERED).collect();
    rng.shuffle(&mut numbers);
    if is_mixed {
        rng.shuffle(&mut edges);
    }
    let may_turn = is_mixed && graph.acyclic.is_none() && set.is_none_or(|set| set.is_unordered);
    for edge in &mut edges {
        *edge = edge.map(|vertex| numbers.get(vertex).copied().unwrap_or(vertex));
        if order
            .map_or(may_turn && rng.one_in(2), |order: Relation| !order.holds(&edge[0], &edge[1]))
        {
            edge.reverse();
        }
    }
    for (part, end) in graph.ends.into_iter().enumerate() {
        random.plan(end, edges.iter().map(|edge| first + edge[part] as i64));
    }
    Some(())
}
