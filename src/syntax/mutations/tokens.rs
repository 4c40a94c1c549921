//! One token is another: an operator, a word or a variable.

use super::{LIKELY, POSSIBLE, RARE, REMOTE, Slips};
use crate::syntax::scope::{is_integer, is_number};
use crate::syntax::tree::Node;

const ORDERS: [&str; 4] = ["<", "<=", ">", ">="];
/// Operators that are mistaken for each other.
const OPERATORS: [(&[&str], f64); 13] = [
    (&["<", "<="], LIKELY),
    (&[">", ">="], LIKELY),
    (&["<", "<=", ">", ">=", "==", "!="], POSSIBLE),
    (&["and", "or"], POSSIBLE),
    (&["&&", "||"], POSSIBLE),
    (&["in", "not in"], RARE),
    (&["+", "-"], POSSIBLE),
    (&["+", "-", "*", "/", "%"], RARE),
    (&["&", "|", "^"], POSSIBLE),
    (&["=", "+=", "-="], RARE),
    (&["+=", "-="], POSSIBLE),
    (&["=", "|=", "*="], REMOTE),
    (&["++", "--"], RARE),
];

const WORDS: [(&[&str], f64); 17] = [
    (&["min", "max"], POSSIBLE),
    (&["any", "all"], POSSIBLE),
    (&["floor", "ceil", "round"], POSSIBLE),
    (&["bisect_left", "bisect_right"], LIKELY),
    (&["bisect", "bisect_left"], LIKELY),
    (&["lower_bound", "upper_bound"], LIKELY),
    (&["pop", "popleft"], RARE),
    (&["append", "appendleft"], RARE),
    (&["pollFirst", "pollLast"], RARE),
    (&["addFirst", "addLast"], RARE),
    (&["front", "back"], RARE),
    (&["first", "second"], POSSIBLE),
    (&["combinations", "permutations", "combinations_with_replacement"], POSSIBLE),
    (&["strip", "lstrip", "rstrip"], RARE),
    (&["True", "False"], RARE),
    (&["true", "false"], RARE),
    (&["break", "continue"], POSSIBLE),
];

impl Slips<'_> {
    pub(super) fn of_token(&mut self, node: Node) {
        self.operators(node);
        self.names(node);
        self.words(node);
    }

    fn words(&mut self, node: Node) {
        let is_endless = node.statement().is_some_and(|it| it.is_loop() && it.test().is_none());
        let is_free = match node.word() {
            "true" | "True" => !is_endless,
            "break" => node.enclosing_loop().is_some(),
            "pop" | "append" => self.is_python(),
            "first" | "second" => self.scope.is_number(node.parent()),
            _ => self.scope.variable(node).is_none(),
        };
        for (group, likelihood) in
            WORDS.iter().filter(|(it, _)| is_free && it.contains(&node.word()))
        {
            self.add(node, *likelihood, *group);
        }
    }

    fn operators(&mut self, node: Node) {
        let (parent, word) = (node.parent(), node.text());
        // The brackets of `vector<int>` compare nothing, and a declaration has only `=`.
        let is_an_operator = node.role().starts_with("operator")
            || (["=", "++", "--"].contains(&word)
                && ["assignment", "update_expression"].contains(&parent.kind()));
        if !is_an_operator
            || parent.kind().starts_with("unary")
            || parent.kind().starts_with("pointer")
            || (word == "=" && self.sets_what_may_be_refused(parent))
        {
            return;
        }
        let kinds = Vec::from_iter(parent.parts().filter_map(|part| self.scope.kind_of(part)));
        let are_numbers = kinds.iter().all(|kind| is_number(kind) || kind == "char");
        // Whatever has one order has the others, and Java subtracts nothing but numbers.
        let is_telling =
            ORDERS.contains(&word) || (self.is_java() && ["-", "*", "/"].contains(&word));
        let takes_any = !self.scope.is_typed || is_telling || (are_numbers && !kinds.is_empty());
        // Only integers have remainders and bits.
        let are_whole = kinds.len() == 2 && kinds.iter().all(|kind| is_integer(kind));
        let fits = |other: &&&str| match **other {
            "==" | "!=" | "&&" | "||" => true,
            "%" | "|=" => are_whole,
            _ => takes_any,
        };
        for (group, likelihood) in OPERATORS.iter().filter(|(group, _)| group.contains(&word)) {
            self.add(node, *likelihood, group.iter().filter(fits));
        }
        match word {
            "/" | "/=" if self.is_python() => self.add(node, LIKELY, [format!("/{word}")]),
            "//" => self.add(node, RARE, ["/", "%", "*"]),
            "*" if self.is_python() => self.add(node, RARE, ["**", "//"]),
            "%" if self.is_python() => self.add(node, RARE, ["//"]),
            "&" | "^" if self.is_python() => self.add(node, RARE, ["%", "**"]),
            "==" if parent.parent().kind() == "expression_statement" => {
                self.add(node, LIKELY, ["="])
            }
            _ => {}
        }
    }

    fn names(&mut self, node: Node) {
        let Some(kind) = self.scope.used(node).map(|it| it.kind.clone()) else { return };
        if !kind.is_empty() && !(node.is_written() && (self.is_java() || node.is_read_into())) {
            self.other_variables(node, &kind, 8, POSSIBLE);
        }
        if is_number(&kind) && !node.is_written() {
            ["0", "1"].into_iter().for_each(|number| self.put_number(node, REMOTE, number));
        }
    }

    /// One that is used close by is the likeliest.
    pub(super) fn other_variables(&mut self, node: Node, kind: &str, most: u32, likelihood: f64) {
        let is_strict = node.is_written() || node.call().is_some() || self.is_java();
        let fits = |other: &str| {
            other == kind
                || (!is_strict && is_integer(kind) && is_integer(other))
                || (self.is_java() && kind == "long" && other == "int")
        };
        let others = self.nearby(node).into_iter().filter(|it| fits(&it.kind));
        let names = Vec::from_iter(others.map(|it| it.name.text()).filter(|it| *it != node.text()));
        for (rank, name) in (0..most).zip(names) {
            self.add(node, likelihood / f64::from(2 + rank).sqrt(), [name]);
        }
    }
}
