//! A condition says too much, too little, or the opposite.

use std::collections::HashSet;

use super::precedence::Binding;
use super::{POSSIBLE, RARE, REMOTE, Slips};
use crate::syntax::scope::{Variable, is_number};
use crate::syntax::tree::Node;

const TERMS: usize = 4;
/// Methods that need a container with something in it.
const TAKERS: [&str; 7] = ["top", "front", "back", "pop", "popleft", "peek", "poll"];

impl<'a> Slips<'a> {
    pub(super) fn of_condition(&mut self, node: Node<'a>) {
        if matches!(Binding::of(node), Binding::And | Binding::Or) {
            self.reduce(node, POSSIBLE, node.parts());
        }
        let chosen_by = (node.kind() == "conditional_expression" && self.is_python())
            .then(|| node.parts().nth(1));
        let Some(test) = chosen_by.flatten().or(node.test()) else { return };
        let [and, or, not, always] = match self.is_python() {
            true => ["and", "or", "not ", "True"],
            false => ["&&", "||", "!", if self.is_java() { "true" } else { "1" }],
        };
        if !node.is_loop() {
            let operand = if self.is_python() { Binding::Comparison } else { Binding::Atom };
            self.add(test, RARE, [format!("{not}{}", operand.operand(test)), always.into()]);
        }
        let [narrow, wide] = [Binding::And, Binding::Or].map(|binding| binding.operand(test));
        for (likelihood, guard) in self.guards(test) {
            self.add(test, likelihood, [format!("{guard} {and} {narrow}")]);
        }
        if !node.is_loop() {
            // What is left on a stack at the end is often forgotten.
            let stacks = self.nearby(test).into_iter().filter(|it| self.is_a_stack(it));
            for stack in Vec::from_iter(stacks.take(2).map(|it| it.name.text())) {
                let [empty, filled] = self.emptiness(stack);
                self.add(
                    test,
                    RARE,
                    [format!("{narrow} {and} {empty}"), format!("{wide} {or} {filled}")],
                );
            }
            let terms = self.terms(test);
            let zeros = terms.iter().map(|term| format!("{term} == 0"));
            let equals = pairs(&terms).filter(|(a, b)| a < b).map(|(a, b)| format!("{a} == {b}"));
            let orders = pairs(&terms).map(|(a, b)| format!("{a} < {b}"));
            self.add(
                test,
                REMOTE,
                zeros.chain(equals).chain(orders).map(|case| format!("{wide} {or} {case}")),
            );
        }
    }

    /// Tests that a program tends to lack at `node`.
    pub(super) fn guards(&self, node: Node<'a>) -> Vec<(f64, String)> {
        let (names, mut guards) = (self.terms(node), Vec::new());
        let statement = node.statement().unwrap_or(node);
        // An index or a difference that falls below 0, and a container that is empty.
        for part in statement.descendants().take(200) {
            let is_known = |it: Node| {
                self.scope.variable(it).is_none_or(|it| self.is_visible(it.name.text(), node))
            };
            if !part.descendants().all(is_known) {
                continue;
            }
            if let Some((left, right)) = part.field("left").zip(part.field("right"))
                && part.field_text("operator") == "-"
                && self.scope.is_number(part)
            {
                guards.push((RARE, format!("{} >= {}", left.text(), right.text())));
            }
            let member = part.field("function").unwrap_or(part);
            if let Some(holder) = member.field("object").or(member.field("argument"))
                && TAKERS.contains(&part.callee())
            {
                let [_, filled] = self.emptiness(holder.text());
                guards.push((RARE, filled));
            }
        }
        guards.truncate(4);
        guards.extend(
            names
                .iter()
                .flat_map(|name| [(RARE, format!("{name} > 0")), (REMOTE, format!("{name} > 1"))]),
        );
        for (one, other) in pairs(&names) {
            guards.push((REMOTE, format!("{one} < {other}")));
            guards.extend((one < other).then(|| (REMOTE, format!("{one} != {other}"))));
        }
        guards
    }

    fn is_a_stack(&self, variable: &Variable) -> bool {
        let is_taken_from =
            |it: &Node| it.ancestors().take(3).any(|it| TAKERS.contains(&it.callee()));
        let is_a_holder = |it: &&Node| ["object", "argument"].contains(&it.role());
        self.uses
            .iter()
            .filter(is_a_holder)
            .any(|it| it.text() == variable.name.text() && is_taken_from(it))
    }

    /// The tests that a container is empty, and that it is not.
    fn emptiness(&self, holder: &str) -> [String; 2] {
        let method = if self.is_java() { "isEmpty" } else { "empty" };
        match self.is_python() {
            true => [format!("not {holder}"), holder.into()],
            false => ["", "!"].map(|not| format!("{not}{holder}.{method}()")),
        }
    }

    /// The numbers that a test at `node` may be about: those that it compares, and variables nearby.
    fn terms(&self, node: Node<'a>) -> Vec<&'a str> {
        let is_compared = |it: &Node| {
            Binding::of(it.parent()) == Binding::Comparison
                && Binding::of(*it) == Binding::Atom
                && it.integer().is_none()
                && self.scope.is_number(*it)
        };
        let compared = node.descendants().skip(1).filter(is_compared).map(Node::text);
        let nearby =
            self.nearby(node).into_iter().filter(|it| is_number(&it.kind)).map(|it| it.name.text());
        let mut seen = HashSet::new();
        compared
            .take(TERMS - 1)
            .chain(nearby)
            .filter(|term| seen.insert(*term))
            .take(TERMS)
            .collect()
    }
}

/// In both orders.
fn pairs<'a>(names: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    names
        .iter()
        .flat_map(move |one| names.iter().map(move |other| (*one, *other)))
        .filter(|(a, b)| a != b)
}
