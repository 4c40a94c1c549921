//! Sentences about graphs, and which values "the given graph" means.

use super::parser::Parser;
use super::sentence::Subjects;
use super::tokens::Lexeme;
use super::{Condition, Fact, GraphKind, Item, Layout, Name, Repeat, Term};
use crate::format::expr::Relation;

/// Words that would make "it is possible to travel between any two cities" say something else.
const QUALIFIERS: &str =
    "not|no|most|least|exactly|without|only|within|unique|one|if|even|but|directly";

impl Parser<'_> {
    /// `(u, v) is a tree`.
    pub(super) fn graph_of_pair(&mut self, subjects: &Subjects) -> Option<()> {
        let [pair] = &subjects.items[..] else { return None };
        let [from, to] = &pair[..] else { return None };
        self.eat("form|forms a?");
        self.graph_properties([from.name()?.clone(), to.name()?.clone()], false)
    }

    pub(super) fn graph_sentence(&mut self) -> Option<()> {
        if self.eat_any(&["it is possible to", "one|you|we can"]) {
            return self.reachability();
        }
        let is_named = self.sees("G") && self.layout.named("G").next().is_none();
        (self.eat("the given|input? undirected? graph|edges G?") || (is_named && self.eat("G")))
            .then_some(())?;
        self.eat("given? in the? input");
        self.graph_properties(self.layout.edges()?.0, true)
    }

    fn reachability(&mut self) -> Option<()> {
        let (ends, count) = self.layout.edges()?;
        self.expect("travel|get|go|move|reach")?;
        // Over one-way roads, "from any to any" would ask for more than a connected graph.
        let is_two_way = self.sees("between") || count.split().1 == -1;
        let start = self.at;
        while self.take(Lexeme::Word).is_some() {}
        let words = &self.tokens[start..self.at];
        let has = |texts| words.iter().any(|word| word.is_any(texts));
        (is_two_way && has("any|every|all") && !has(QUALIFIERS)).then_some(())?;
        self.facts.push(Fact::Graph { ends, kind: GraphKind::Connected, guessed: true });
        Some(())
    }

    fn graph_properties(&mut self, ends: [Name; 2], guessed: bool) -> Option<()> {
        let kinds = [
            ("tree", GraphKind::Tree),
            ("simple", GraphKind::Simple),
            ("connected", GraphKind::Connected),
            ("DAG", GraphKind::Acyclic),
            ("directed acyclic", GraphKind::Acyclic),
        ];
        let first = self.facts.len();
        let no_loops = Condition::compare(ends[0].term(), Relation::Differs, ends[1].term()).fact();
        let graph = |kind| Fact::Graph { ends: ends.clone(), kind, guessed };
        let mut end = self.at;
        loop {
            self.skip(&["is|are|form|forms|a|an|and|,"]);
            if self.eat_any(&["simple directed", "directed simple"]) {
                self.facts.extend([no_loops.clone(), Fact::Distinct(vec![ends.to_vec()], None)]);
            } else if let Some(kind) = self.choose(&kinds) {
                self.facts.push(graph(kind));
            } else if self.eat_any(&[
                "has|have|contains|with no",
                "does not have|contain",
                "without",
            ]) {
                let banned = [
                    ("self -? loop|loops", false),
                    ("multi|multiple|parallel -? edge|edges", true),
                ];
                let banned = self.list(&[",? or|and|nor no?"], |parser| parser.choose(&banned))?;
                // Repeated edges are not banned on their own, and a simple graph has none.
                self.facts.push(if banned.contains(&true) {
                    graph(GraphKind::Simple)
                } else {
                    no_loops.clone()
                });
            } else if !self.eat("undirected|graph") && self.attempt(Self::size_of_graph).is_none() {
                self.at = end;
                return (self.facts.len() > first).then_some(());
            }
            end = self.at;
        }
    }

    /// "with N vertices and M edges", which the layout says already.
    fn size_of_graph(&mut self) -> Option<()> {
        self.expect("with")?;
        self.list(&["and"], |parser| parser.term().filter(|_| parser.eat("vertices|edges")))
            .map(drop)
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
