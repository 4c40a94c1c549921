//! An expression lacks a part, has one too many, or has its parts in the wrong order.

use super::precedence::Binding;
use super::{LIKELY, MutationKind, POSSIBLE, RARE, Slips};
use crate::syntax::scope::is_number;
use crate::syntax::tree::Node;

/// Calls that can be left out, and leave a value of the same kind.
const WRAPPERS: [&str; 9] =
    ["abs", "min", "max", "int", "round", "ceil", "sorted", "set", "reversed"];
const LISTS: [&str; 5] =
    ["argument_list", "tuple", "expression_list", "pattern_list", "initializer_list"];
const INDEXED: [&str; 3] = ["subscript", "subscript_expression", "array_access"];

impl Slips<'_> {
    pub(super) fn of_expression(&mut self, node: Node) {
        self.out_of_order(node);
        self.library_traps(node);
        let is_declared = self.scope.variable(node).is_some_and(|it| it.name == node);
        if node.is_written() || is_declared || node.parent().kind() == "expression_statement" {
            return;
        }
        let kind = self.scope.kind_of(node).filter(|kind| is_number(kind));
        if let Some(kind) = kind.as_ref().filter(|_| node.integer().is_none()) {
            self.off_by_one(node);
            self.of_result(node, kind);
        }
        if node.kind().starts_with("unary") || node.kind() == "not_operator" {
            self.add(node, RARE, node.parts().map(Node::text));
        } else if kind.is_some() || self.is_python() {
            self.of_operands(node);
        }
        if self.is_python() {
            self.of_sequence(node);
        }
    }

    /// `text` binds as `binding` says.
    pub(super) fn replace(&mut self, node: Node, likelihood: f64, binding: Binding, text: String) {
        self.add(node, likelihood, [binding.in_place_of(node, &text)]);
    }

    /// It becomes one of its own `parts`.
    pub(super) fn reduce<'n>(
        &mut self,
        node: Node,
        likelihood: f64,
        parts: impl Iterator<Item = Node<'n>>,
    ) {
        self.add(node, likelihood, parts.map(|it| Binding::of(it).in_place_of(node, it.text())));
    }

    fn off_by_one(&mut self, node: Node) {
        if Binding::of(node) == Binding::Sum && node.field_text("right") == "1" {
            return self.reduce(node, LIKELY, node.field("left").into_iter());
        }
        // The whole sum gets the same edit.
        let around = node.ancestors().skip(1).find(|it| it.kind() != "parenthesized_expression");
        if around.is_some_and(|it| Binding::of(it) == Binding::Sum) {
            return;
        }
        let is_a_bound = node.call().is_some_and(|call| call.callee() == "range")
            || Binding::of(node.parent()) == Binding::Comparison;
        let likelihood = if is_a_bound || node.call().is_some() { POSSIBLE } else { RARE };
        for sign in ['+', '-'] {
            let text = format!("{} {sign} 1", Binding::Sum.operand(node));
            self.replace(node, likelihood, Binding::Sum, text);
        }
        if is_a_bound && node.statement().is_some_and(Node::is_loop) {
            let text = format!("2 * {}", Binding::Sign.operand(node));
            self.replace(node, RARE, Binding::Product, text);
        }
    }

    fn of_operands(&mut self, node: Node) {
        let (operator, binding) = (node.field_text("operator"), Binding::of(node));
        if WRAPPERS.contains(&node.callee()) {
            self.reduce(node, RARE, node.arguments());
        }
        let Some((left, right)) = node.field("left").zip(node.field("right")) else { return };
        if !(Binding::Bits..Binding::Atom).contains(&binding) {
            return;
        }
        self.reduce(node, RARE, [left, right].into_iter());
        let [first, second] = [left, right].map(|it| Binding::Sign.operand(it));
        if ["-", "/", "//", "%", "**"].contains(&operator) || (operator == "+" && self.is_python())
        {
            self.add(node, RARE, [format!("{second} {operator} {first}")]);
        }
        if ["/", "//"].contains(&operator) {
            self.add(node, POSSIBLE, [format!("({first} + {second} - 1) {operator} {second}")]);
        }
        // `a + b / c` was meant as `(a + b) / c`, or the other way round.
        if let Some(inner) = right.field("left").filter(|_| Binding::of(right) > binding) {
            let rest = &right.text()[inner.text().len()..];
            let text = format!("({} {operator} {}){rest}", left.text(), inner.text());
            self.add(node, POSSIBLE, [text]);
        }
        for bracketed in
            [left, right].into_iter().filter(|it| it.kind() == "parenthesized_expression")
        {
            let needs_them = |it: &Node| (Binding::Bits..=binding).contains(&Binding::of(*it));
            self.add(bracketed, RARE, bracketed.parts().filter(needs_them).map(Node::text));
        }
    }

    /// Two neighbours in a list, or the two indices of `a[i][j]`.
    fn out_of_order(&mut self, node: Node) {
        let (parts, is_indexed) =
            (Vec::from_iter(node.parts()), |it: Node| INDEXED.contains(&it.kind()));
        let is_alike = |&(one, other): &(Node, Node)| {
            !self.scope.is_typed
                || self.scope.kind_of(one).is_some_and(|it| Some(it) == self.scope.kind_of(other))
        };
        let pairs = match parts[..] {
            [row, index] if is_indexed(node) && is_indexed(row) => {
                Vec::from_iter(row.parts().nth(1).zip(Some(index)))
            }
            _ if ["min", "max"].contains(&node.parent().callee()) => return,
            _ if LISTS.contains(&node.kind()) && parts.len() <= 6 => {
                parts.windows(2).map(|pair| (pair[0], pair[1])).filter(is_alike).collect()
            }
            _ => return,
        };
        for (one, other) in pairs.into_iter().filter(|(one, other)| one.text() != other.text()) {
            let edits = vec![one.becomes(other.text()), other.becomes(one.text())];
            self.push(MutationKind::Local, one, RARE, edits);
        }
    }

    fn library_traps(&mut self, node: Node) {
        let has_kind = |it: Node, test: fn(&str) -> bool| {
            self.scope.kind_of(it).is_some_and(|kind| test(&kind))
        };
        let are_objects =
            || node.parts().all(|it| has_kind(it, |kind| kind.starts_with(char::is_uppercase)));
        let holder = node.field("function").and_then(|it| it.field("argument"));
        // In Java, `==` asks whether two objects are one and the same.
        if let operator @ ("==" | "!=") = node.field_text("operator")
            && self.is_java()
            && are_objects()
        {
            let (not, [left, right]) = (
                operator.strip_suffix('=').filter(|it| *it == "!"),
                ["left", "right"].map(|it| node.field_text(it)),
            );
            self.add(node, LIKELY, [format!("{}{left}.equals({right})", not.unwrap_or_default())]);
        // Erasing a value from a multiset erases all that equal it.
        } else if let Some((set, value)) = holder.zip(node.first_argument())
            && node.callee() == "erase"
            && has_kind(set, |kind| kind.starts_with("multiset"))
            && (value.text().starts_with('*') || self.scope.is_number(value))
        {
            self.add(value, LIKELY, [format!("{}.find({})", set.text(), value.text())]);
        }
    }
}
