//! A number that is stored, returned or printed should have been bounded or reduced first.

use super::precedence::{Binding, is_printed_by_a_stream};
use super::{LIKELY, POSSIBLE, RARE, REMOTE, Slips};
use crate::syntax::scope::is_integer;
use crate::syntax::source::SourceLanguage;
use crate::syntax::tree::Node;

pub(super) const PRINTERS: [&str; 5] = ["print", "println", "printf", "puts", "write"];

/// Or added to a text or a list, which is mostly printed in the end.
pub(in crate::syntax) fn is_printed(node: Node) -> bool {
    let callee = node.call().map_or("", Node::callee);
    is_printed_by_a_stream(node) || PRINTERS.contains(&callee) || callee == "append"
}

impl Slips<'_> {
    /// `node` is a number of this `kind`.
    pub(super) fn of_result(&mut self, node: Node, kind: &str) {
        let (around, text) = (node.parent().kind(), node.text());
        let is_stored = ["right", "value"].contains(&node.role())
            && (around.contains("assignment") || around.ends_with("declarator"));
        let is_a_result = is_stored || is_printed(node) || around == "return_statement";
        let is_a_difference = node.field_text("operator") == "-";
        if (is_a_result || is_a_difference) && kind != "size_t" && !kind.starts_with('u') {
            let abs = format!("{}abs({text})", if self.is_java() { "Math." } else { "" });
            let at_least_0 = self.extreme("max", ("0", "int"), (text, kind));
            // A call needs no brackets around it.
            let is_bracketed =
                around == "parenthesized_expression" && node.parent().role() != "condition";
            self.add(
                if is_bracketed { node.parent() } else { node },
                if is_a_difference { POSSIBLE } else { RARE },
                at_least_0.into_iter().chain([abs]),
            );
        }
        if !is_a_result {
            return;
        }
        self.replace(node, REMOTE, Binding::Sign, format!("-{}", Binding::Atom.operand(node)));
        if is_printed(node) && self.is_python() {
            self.add(node, POSSIBLE, [format!("int({text})")]);
        }
        // Each pair may have been counted from both of its ends.
        if is_printed(node) && is_integer(kind) {
            let halving = if self.is_python() { "//" } else { "/" };
            let half = format!("{} {halving} 2", Binding::Product.operand(node));
            self.replace(node, RARE, Binding::Product, half);
        }
        if let Some(old) = node.parent().field("left").filter(|left| left.is_overwritten())
            && !self.sets_what_may_be_refused(old)
        {
            let own = self.scope.kind_of(old).unwrap_or_default();
            let extremes =
                ["max", "min"].map(|name| self.extreme(name, (old.text(), &own), (text, kind)));
            self.add(node, POSSIBLE, extremes.into_iter().flatten());
        }
        if let Some(modulus) = self.modulus_at(node).filter(|_| is_integer(kind)) {
            let likelihood = if is_printed(node) { LIKELY } else { POSSIBLE };
            let reduced = format!("{} % {modulus}", Binding::Product.operand(node));
            self.replace(node, likelihood, Binding::Product, reduced);
            // Only in Python is a remainder never negative.
            if !self.is_python() {
                let positive = format!("({} + {modulus}) % {modulus}", Binding::Sum.operand(node));
                self.replace(node, POSSIBLE, Binding::Product, positive);
            }
        }
    }

    /// The larger or the smaller of two numbers, each with its type. C has no such function.
    fn extreme(&self, name: &str, one: (&str, &str), other: (&str, &str)) -> Option<String> {
        let function = match self.code.source.language {
            SourceLanguage::Python => name.into(),
            SourceLanguage::Java => format!("Math.{name}"),
            SourceLanguage::Cpp if self.code.tree.text.contains("using namespace std") => {
                // A type that is inferred here may not be the compiler's.
                let is_plain =
                    |(text, kind): (&str, &str)| kind == other.1 && !text.contains(['(', ' ']);
                let kind = if is_integer(other.1) { "long long" } else { other.1 };
                if is_plain(one) && is_plain(other) {
                    name.into()
                } else {
                    format!("{name}<{kind}>")
                }
            }
            _ => return None,
        };
        Some(format!("{function}({}, {})", one.0, other.0))
    }
}
