//! Brackets where an edit needs them, and nowhere else.

use crate::syntax::tree::Node;

/// How tightly an expression holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Loose,
    Or,
    And,
    Comparison,
    /// The languages disagree on these, and so do readers.
    Bits,
    Sum,
    Product,
    Sign,
    Atom,
}

impl Binding {
    pub(super) fn of(node: Node) -> Self {
        let is_unary = node.kind().starts_with("unary") || node.kind() == "cast_expression";
        match (node.kind(), node.field_text("operator")) {
            ("comparison_operator" | "not_operator", _) => Self::Comparison,
            ("conditional_expression" | "ternary_expression" | "lambda" | "expression_list", _) => {
                Self::Loose
            }
            (kind, _) if kind.contains("assignment") => Self::Loose,
            _ if is_unary => Self::Sign,
            (_, "or" | "||") => Self::Or,
            (_, "and" | "&&") => Self::And,
            (_, "<" | "<=" | ">" | ">=" | "==" | "!=") => Self::Comparison,
            (_, "&" | "|" | "^" | "<<" | ">>") => Self::Bits,
            (_, "+" | "-") => Self::Sum,
            (_, "*" | "/" | "//" | "%") => Self::Product,
            (_, "**") => Self::Sign,
            _ => Self::Atom,
        }
    }

    /// `node` as an operand of an operator that binds like this.
    pub(super) fn operand(self, node: Node) -> String {
        bracketed(node.text(), Self::of(node) < self || Self::of(node) == Self::Bits)
    }

    /// `text`, which binds like this, in the place of `node`.
    pub(super) fn in_place_of(self, node: Node, text: &str) -> String {
        let (parent, around) = (node.parent(), Self::of(node.parent()));
        let needs_brackets = match around {
            Self::Atom => {
                ["object", "value", "argument", "array"].contains(&node.role())
                    && !parent.kind().ends_with("declarator")
                    && !["condition_clause", "keyword_argument", "pair"].contains(&parent.kind())
            }
            Self::Bits => !is_printed_by_a_stream(node) || self < Self::Sum,
            _ if around == self => {
                node.role() == "right"
                    && !["+", "and", "or", "&&", "||"].contains(&parent.field_text("operator"))
            }
            _ => around > self,
        };
        bracketed(text, needs_brackets && self != Self::Atom)
    }
}

pub(super) fn is_printed_by_a_stream(node: Node) -> bool {
    node.parent().field_text("operator") == "<<"
        && node.parent().text().trim_start_matches("std::").starts_with("cout")
}

fn bracketed(text: &str, is_needed: bool) -> String {
    if is_needed { format!("({text})") } else { text.into() }
}
