//! A number or a text is not quite the right one.

use super::precedence::is_printed_by_a_stream;
use super::{LIKELY, POSSIBLE, RARE, REMOTE, Slips};
use crate::syntax::LEAST_INFINITY;
use crate::syntax::tree::Node;

/// Where the compiler must know a number, so that no variable can stand for it.
const CONSTANT_PLACES: [&str; 3] = ["array_declarator", "template_argument_list", "switch_label"];

impl Slips<'_> {
    pub(super) fn of_literal(&mut self, node: Node) {
        self.infinity(node);
        self.number(node);
        self.text(node);
    }

    /// A minimum or a maximum starts too near.
    fn infinity(&mut self, node: Node) {
        let Some(value) = node.constant() else { return };
        let owner = self.scope.find(node.owner().unwrap_or_default(), node.range().start);
        let huge = match owner.is_some_and(|it| it.kind.contains("long")) {
            _ if self.is_python() => "10**18",
            true if self.is_java() => "(long) 1e18",
            true => "1e18",
            false => "1000000000",
        };
        if value.abs() >= LEAST_INFINITY && (self.is_python() || node.is_start_value()) {
            self.add(node, POSSIBLE, [huge]);
        } else if node.parent().text() == "-1" && node.is_start_value() {
            self.add(node, RARE, [huge]);
        } else if value == 0
            && node.is_start_value()
            && !node.statement().is_some_and(Node::is_loop)
        {
            self.add(node, RARE, [&format!("-{huge}"), huge]);
        }
    }

    fn number(&mut self, node: Node) {
        let Some(value) = node.integer().filter(|value| value.abs() < 1 << 64) else { return };
        let suffix = &node.text()[node.text().trim_end_matches(['l', 'L']).len()..];
        let most = if self.is_java() && suffix.is_empty() { i32::MAX.into() } else { i64::MAX };
        let is_a_power = node.role() == "right" && node.parent().constant().is_some();
        let is_a_size = self.code.language.array_size(node.parent()) == Some(node);
        // A sign would meet the operator before it.
        let takes_a_sign = !(node.parent().kind().starts_with("unary") || node.role() == "right");
        let mut add = |likelihood, values: &[i128]| {
            let values =
                values.iter().filter(|&&it| it <= most.into() && (it >= 0 || takes_a_sign));
            values.for_each(|it| self.put_number(node, likelihood, &format!("{it}{suffix}")));
        };
        // Nearly every loop begins at 0, and rightly.
        add(if value == 0 { POSSIBLE } else { LIKELY }, &[value + 1, value - 1]);
        match value {
            _ if is_a_power => add(POSSIBLE, &[value * 2, value + 2, 18, 60]),
            10.. if is_a_size => add(POSSIBLE, &[2, 10, 100, 1000].map(|factor| value * factor)),
            10.. => add(POSSIBLE, &[value * 10, value * 2, value / 10, value * value.min(1 << 26)]),
            _ => add(RARE, &[value + 2, 0, 1, -1, value * 10]),
        }
        // To a function of C, a 0 may be a pointer.
        let is_passed = self.scope.is_typed && node.call().is_some();
        if !(is_a_power || is_passed || node.is_inside(&CONSTANT_PLACES)) {
            self.other_variables(node, "int", 3, RARE);
        }
    }

    /// Nobody writes `n / 1` or `0 << n`, so such an operation becomes what it comes to.
    pub(super) fn put_number(&mut self, node: Node, likelihood: f64, number: &str) {
        let operation = node.parent();
        match (node.role(), operation.field_text("operator"), number) {
            _ if number == node.text() => {}
            ("left" | "right", "+", "0")
            | ("left" | "right", "*", "1")
            | ("right", "-" | "<<" | ">>", "0")
            | ("right", "/" | "//" | "**", "1")
                if !is_printed_by_a_stream(node) =>
            {
                self.reduce(operation, likelihood, operation.parts().filter(|it| *it != node));
            }
            ("left" | "right", "*", "0")
            | ("left", "/" | "//" | "%" | "<<" | ">>", "0")
            | ("right", "%", "1") => self.put_number(operation, likelihood, "0"),
            ("right", "/" | "//" | "%", "0") => {}
            _ => self.add(node, likelihood, [number]),
        }
    }

    /// It becomes a word of the right output or of the input, or has two letters turned round.
    fn text(&mut self, node: Node) {
        let Some(old) = node.quoted() else { return };
        let (start, old) = (node.text().len() - old.len() - 1, old.trim_end_matches(r"\n"));
        let (before, after) = (&node.text()[..start], &node.text()[start + old.len()..]);
        let with = |word: &str| format!("{before}{word}{after}");
        let fits = |word: &&&str| {
            (word.len() == 1 || !node.kind().starts_with("char"))
                && (word.parse::<u64>().is_err() || old.parse::<i64>().is_ok())
                && !old.contains('%')
        };
        for word in self.material.words.iter().filter(fits).take(6) {
            let starts = word.get(..2).zip(old.get(..2));
            let is_close = starts.is_some_and(|(one, other)| one.eq_ignore_ascii_case(other));
            self.add(node, if is_close { LIKELY } else { RARE }, [with(word)]);
        }
        if !old.contains(['\\', '%', '{']) {
            self.add(node, RARE, [&old.to_lowercase(), &old.to_uppercase(), " "].map(with));
        }
        if old.len() <= 30 && old.bytes().all(|it| it.is_ascii_alphanumeric()) {
            let turned = |at: usize| {
                [&old[..at - 1], &old[at..=at], &old[at - 1..at], &old[at + 1..]].concat()
            };
            self.add(node, REMOTE, (1..old.len()).map(|at| with(&turned(at))));
        }
    }
}
