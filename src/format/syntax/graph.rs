//! Constraints on graphs, and which values "the graph" means.

use super::parser::Parser;
use super::predicate::Subjects;
use super::{Condition, Fact, GraphKind, Item, Layout, Name, Repeat, Term};
use crate::format::expr::Relation;

impl Parser<'_> {
    /// The rest of `(u, v) is a tree`.
    pub(super) fn graph_of_pair(&mut self, subjects: &Subjects) -> Option<()> {
        let [pair] = &subjects.items[..] else { return None };
        let [from, to] = &pair[..] else { return None };
        self.graph_kind([from.name()?.clone(), to.name()?.clone()], false)
    }

    /// `the graph is a tree`, as the table of phrases puts it.
    pub(super) fn the_graph(&mut self) -> Option<()> {
        self.expect("the graph")?;
        let (ends, count) = self.layout.edges()?;
        let fact = if self.eat("has no loops") {
            Condition::compare(ends[0].term(), Relation::Differs, ends[1].term()).fact()
        } else if self.eat("is distinct") {
            Fact::Distinct(vec![ends.to_vec()], None)
        } else if self.eat("is strongly connected") {
            // Over one-way roads, that asks for more than a connected graph. A tree has none of those.
            (count.split().1 == -1).then_some(Fact::Graph {
                ends,
                kind: GraphKind::Connected,
                guessed: true,
            })?
        } else {
            return self.expect("is").and_then(|()| self.graph_kind(ends, true));
        };
        self.facts.push(fact);
        Some(())
    }

    fn graph_kind(&mut self, ends: [Name; 2], guessed: bool) -> Option<()> {
        let kinds = [
            ("a tree", GraphKind::Tree),
            ("a simple graph", GraphKind::Simple),
            ("connected", GraphKind::Connected),
            ("a DAG", GraphKind::Acyclic),
        ];
        let kind = self.choose(&kinds)?;
        self.facts.push(Fact::Graph { ends, kind, guessed });
        Some(())
    }
}

impl Layout {
    /// The two ends of an edge and the number of edges, if only one part of the layout looks like that.
    fn edges(&self) -> Option<([Name; 2], &Term)> {
        let mut found = Vec::new();
        for block in &self.blocks {
            let Repeat::Counted { last, .. } = &block.repeat else { continue };
            let names: Vec<&str> = (block.body.iter())
                .filter_map(|item| {
                    if let Item::Value(slot) = item {
                        Some(self.variables[*slot].name.base.as_str())
                    } else {
                        None
                    }
                })
                .collect();
            let named = names.windows(2).find(|pair| {
                pair[0].eq_ignore_ascii_case("u") && pair[1].eq_ignore_ascii_case("v")
            });
            let counts =
                |letter: &str| last.word().is_some_and(|word| word.eq_ignore_ascii_case(letter));
            if let Some(pair) = named.or(names.get(..2)).filter(|_| !counts("Q") && !block.is_case)
            {
                let rank = (counts("M") || last.split().1 == -1, named.is_some());
                found.push((rank, [Name::bare(pair[0]), Name::bare(pair[1])], last));
            }
        }
        found.sort_by_key(|(rank, ..)| *rank);
        let (rank, ends, count) = found.pop()?;
        found.last().is_none_or(|second| second.0 < rank).then_some((ends, count))
    }
}
